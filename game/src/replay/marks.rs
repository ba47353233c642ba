//! The numbers that a level's rules run on, so that a replay can tell when they have changed.

use crate::{Game, script::prelude::*};
use fyrox::core::reflect::GetField;
use std::{any::Any, collections::BTreeMap};

/// Each value as text, by `Node.field`.
pub type Marks = BTreeMap<String, String>;

/// The places and Inspector fields of the nodes with a rule script, and of the prefabs that they spawn.
pub fn marks(game: &Game, level: &ModelResource) -> Marks {
    let mut walk = Walk { rules: (game.rules)(), marks: Marks::new(), seen: vec![level.clone()] };
    let mut next = 0;
    while let Some(file) = walk.seen.get(next).cloned() {
        if let Some(model) = file.state().data_ref() {
            let graph = &model.get_scene().graph;
            walk.node(graph, graph.root(), &samples(graph));
        }
        next += 1;
    }
    walk.marks
}

/// The first recorded value that the level no longer has. Fields added since do not count.
pub fn first_change(recorded: &Marks, now: &Marks) -> Option<String> {
    recorded.iter().find_map(|(name, was)| match now.get(name) {
        Some(is) => (is != was).then(|| format!("{name} was {was} and is now {is}")),
        None => Some(format!("{name} is gone")),
    })
}

struct Walk {
    rules: Vec<Uuid>,
    marks: Marks,
    seen: Vec<ModelResource>,
}

impl Walk {
    fn node(&mut self, graph: &Graph, handle: Handle<Node>, samples: &[Handle<Node>]) {
        let (node, rules) = (&graph[handle], self.rules.clone());
        for script in node.scripts().filter(|script| rules.contains(&script.id())) {
            let mut names = (1..).map(|twin| format!("{}{}", node.name(), "'".repeat(twin - 1)));
            let name = names.find(|name| !self.marks.contains_key(name)).unwrap_or_default();
            let ruled = node.children().iter().filter(|&&child| graph[child].has_scripts_assigned()).count();
            self.marks.insert(name.clone(), format!("{} over {ruled} nodes", place(node)));
            script.fields_ref(&mut |fields| {
                for field in fields {
                    let text = self.text(graph, field.value.field_value_as_any_ref());
                    self.marks.extend(text.map(|text| (format!("{name}.{}", field.name), text)));
                    if let Some(listed) = get::<Vec<Handle<Node>>>(field.value.field_value_as_any_ref()) {
                        let places: Vec<_> =
                            listed.iter().filter_map(|node| graph.try_get_node(*node).ok()).map(place).collect();
                        self.marks.insert(format!("{name}.{} places", field.name), places.join(", "));
                    }
                }
            });
        }
        for &child in node.children().iter().filter(|child| !samples.contains(child)) {
            self.node(graph, child, samples);
        }
    }

    fn text(&mut self, graph: &Graph, value: &dyn Any) -> Option<String> {
        let prefabs = get::<Vec<Option<ModelResource>>>(value).map(Vec::as_slice);
        if let Some(prefabs) = prefabs.or(get::<Option<ModelResource>>(value).map(std::slice::from_ref)) {
            for prefab in prefabs.iter().flatten() {
                if !self.seen.contains(prefab) {
                    self.seen.push(prefab.clone());
                }
            }
            return Some(format!("{} prefabs", prefabs.len()));
        }
        None.or(get::<f32>(value).map(f32::to_string))
            .or(get::<u32>(value).map(u32::to_string))
            .or(get::<bool>(value).map(bool::to_string))
            .or(get::<Vec<u32>>(value).map(|list| format!("{list:?}")))
            .or(get::<Vector2<f32>>(value).map(|pair| format!("({}, {})", pair.x, pair.y)))
            .or(get::<Vec<Handle<Node>>>(value).map(|nodes| format!("{} nodes", nodes.len())))
            .or_else(|| graph.try_get_node(*get::<Handle<Node>>(value)?).ok().map(place))
    }
}

fn get<T: 'static>(value: &dyn Any) -> Option<&T> {
    value.downcast_ref::<Field<T>>().map(|field| &**field)
}

fn place(node: &Node) -> String {
    let position = node.local_transform().position();
    format!("at ({}, {})", position.x, position.y)
}

/// The groups that only show the look in the editor.
fn samples(graph: &Graph) -> Vec<Handle<Node>> {
    let mut groups = Vec::new();
    for script in graph.linear_iter().flat_map(|node| node.scripts()) {
        script.get_field::<Handle<Node>>("samples", &mut |group| groups.extend(group));
    }
    groups
}
