//! Inspector fields that are wrong by themselves.

use crate::{
    Problem,
    engine::*,
    script::{
        fields::{handles, values},
        short_type_name,
    },
};
use fyrox::{
    core::reflect::FieldRef,
    gui::{UserInterface, font::BUILT_IN_FONT, text::Text},
};

/// Each field of a script or of one of our nodes that is empty, out of range or points at the wrong kind of node.
pub fn field_problems(graph: &Graph) -> Vec<Problem> {
    let mut problems = Vec::new();
    for node in graph.linear_iter() {
        let mut check = |fields: &[FieldRef]| {
            let found = fields
                .iter()
                .filter_map(|field| Some((field.name, field_problem(field, graph)?)));
            problems
                .extend(found.map(|(field, problem)| Problem::new(node.name(), field, problem)));
        };
        node.scripts()
            .for_each(|script| script.fields_ref(&mut check));
        if is_ours(node) {
            node.fields_ref(&mut check);
        }
    }
    problems
}

fn is_ours(node: &dyn Reflect) -> bool {
    node.type_name().starts_with(env!("CARGO_CRATE_NAME"))
}

fn field_problem(field: &FieldRef, graph: &Graph) -> Option<String> {
    if let Some(problem) = handles(field)
        .into_iter()
        .find_map(|(handle, kind)| handle_problem(handle, kind, graph))
    {
        return Some(problem);
    }
    if let Some(prefabs) = values::<Option<ModelResource>>(field) {
        return (prefabs.is_empty() || prefabs.contains(&None)).then(|| "has no prefab".to_owned());
    }
    range_problem(field)
}

fn handle_problem(handle: Handle<Node>, wanted: &str, graph: &Graph) -> Option<String> {
    let Ok(node) = graph.try_get_node(handle) else {
        return Some("points at no node".to_owned());
    };
    let kind = short_type_name(Reflect::type_name(node));
    // By the end of the name, so that any of the engine's three lights is a Light.
    let fits = wanted == "Node"
        || kind.ends_with(wanted)
        || node
            .scripts()
            .any(|script| short_type_name(Reflect::type_name(script)) == wanted);
    (!fits).then(|| {
        format!(
            "needs a node of kind {wanted}, but points at {}, of kind {kind}",
            node.name()
        )
    })
}

fn range_problem(field: &FieldRef) -> Option<String> {
    let least = field.min_value? as f32;
    let most = field.max_value? as f32;
    let whole =
        values::<u32>(field).map(|numbers| numbers.iter().map(|number| *number as f32).collect());
    let pair = values::<Vector2<f32>>(field).map(|pairs| pairs.iter().flatten().copied().collect());
    let numbers: Vec<f32> = whole
        .or(pair)
        .or(values::<f32>(field).map(<[f32]>::to_vec))?;
    let outside = numbers
        .into_iter()
        .find(|number| !(least..=most).contains(number))?;
    Some(format!("is {outside}, outside {least} to {most}"))
}

/// Each handle in an interface's user data that is empty, and each field of our widgets that is out of range.
pub fn interface_problems(ui: &UserInterface) -> Vec<Problem> {
    let mut found = Vec::new();
    ui.user_data
        .0
        .iter()
        .for_each(|list| empty_widgets("User data", &*list.0, ui, &mut found));
    for widget in ui.nodes().iter().filter(|widget| is_ours(*widget)) {
        widget.fields_ref(&mut |fields| {
            let outside = fields
                .iter()
                .filter_map(|field| Some((field.name, range_problem(field)?)));
            found.extend(
                outside.map(|(field, problem)| Problem::new(widget.name(), field, problem)),
            );
        });
    }
    found
}

/// Each text in the engine's own font, which the web build does without.
pub fn default_fonts(ui: &UserInterface) -> Vec<Problem> {
    let default = BUILT_IN_FONT.resource();
    let texts = ui.nodes().iter().filter_map(|widget| widget.cast::<Text>());
    let advice =
        "is the engine's default, which the web build lacks; choose one from data/shared/fonts";
    texts
        .filter(|text| text.font().resource_uuid() == default.resource_uuid())
        .map(|text| Problem::new(text.name(), "font", advice))
        .collect()
}

/// The handles in an interface's list of widgets that point at nothing.
fn empty_widgets(name: &str, value: &dyn Reflect, ui: &UserInterface, found: &mut Vec<Problem>) {
    let mut is_handle = false;
    value.downcast_ref::<crate::ui::Widget>(&mut |handle| {
        is_handle = handle.is_some();
        found.extend(
            handle
                .filter(|handle| !ui.is_valid_handle(**handle))
                .map(|_| Problem::of_file(format!("{name} points at no widget"))),
        );
    });
    value.as_array(&mut |items| {
        let items = items
            .into_iter()
            .flat_map(|items| (0..items.reflect_len()).filter_map(|at| items.reflect_index(at)));
        items
            .enumerate()
            .for_each(|(at, item)| empty_widgets(&format!("{name}[{at}]"), item, ui, found));
    });
    if !is_handle {
        value.fields_ref(&mut |fields| {
            for field in fields {
                empty_widgets(
                    &format!("{name}.{}", field.name),
                    field.value.field_value_as_reflect(),
                    ui,
                    found,
                );
            }
        });
    }
}
