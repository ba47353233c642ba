//! Finds the mistakes in a level that would otherwise surface in mid-run.

use crate::script::prelude::*;

/// Each script field that is an empty handle or a number outside its range, with its node.
pub fn problems(scene: &Scene) -> Vec<String> {
    let mut problems = Vec::new();
    for node in scene.graph.linear_iter() {
        for script in node.scripts() {
            script.fields_ref(&mut |fields| {
                for field in fields {
                    if let Some(problem) = field_problem(field, &scene.graph) {
                        problems.push(format!("{}.{} {problem}", node.name(), field.name));
                    }
                }
            });
        }
    }
    if !scene.graph.linear_iter().any(|node| node.has_scripts_assigned()) {
        problems.push("no node has a script, so this is not a level".to_owned());
    }
    problems
}

fn field_problem(field: &FieldRef, graph: &Graph) -> Option<String> {
    let value = field.value.field_value_as_any_ref();
    if let Some(handle) = value.downcast_ref::<Field<Handle<Node>>>() {
        return (!graph.is_valid_handle(**handle)).then(|| "points at no node".to_owned());
    }
    let whole = value.downcast_ref::<Field<u32>>().map(|number| **number as f32);
    let number = whole.or(value.downcast_ref::<Field<f32>>().map(|number| **number))?;
    let (least, most) = (field.min_value? as f32, field.max_value? as f32);
    (!(least..=most).contains(&number)).then(|| format!("is {number}, outside {least} to {most}"))
}
