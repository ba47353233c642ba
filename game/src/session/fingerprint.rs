//! Takes a level's fingerprint.

use crate::{
    Game,
    levels::samples,
    replay::{Fingerprint, twin_name},
    script::{
        fields::{handles, value, values},
        prelude::*,
    },
    validate::gathered,
};
use fyrox::core::reflect::FieldRef;
use std::collections::BTreeMap;

/// The places and Inspector fields of the nodes with a rule script, and of the prefabs that they spawn.
pub fn fingerprint(game: &Game, level: &ModelResource) -> Fingerprint {
    let mut walk = Walk {
        rules: game.rules(),
        twins: BTreeMap::new(),
        entries: Fingerprint::new(),
        seen: vec![level.clone()],
    };
    let mut next = 0;
    while let Some(file) = walk.seen.get(next).cloned() {
        if let Some(model) = file.state().data_ref() {
            let level = (next == 0).then(|| gathered(game, model.get_scene()));
            let graph = &level.as_ref().unwrap_or(model.get_scene()).graph;
            walk.node(graph, graph.root(), samples(graph));
        }
        next += 1;
    }
    walk.entries
}

struct Walk {
    rules: Vec<Uuid>,
    entries: Fingerprint,
    /// How many scripts have been noted on nodes of each name.
    twins: BTreeMap<String, usize>,
    seen: Vec<ModelResource>,
}

impl Walk {
    fn node(&mut self, graph: &Graph, handle: Handle<Node>, samples: Handle<Node>) {
        let node = &graph[handle];
        let rules = self.rules.clone();
        for script in node.scripts().filter(|script| rules.contains(&script.id())) {
            let earlier = self.twins.entry(node.name_owned()).or_default();
            let name = twin_name(node.name(), *earlier);
            *earlier += 1;
            let ruled = node
                .children()
                .iter()
                .filter(|&&child| graph[child].has_scripts_assigned())
                .count();
            self.entries
                .insert(name.clone(), format!("{} over {ruled} nodes", place(node)));
            script.fields_ref(&mut |fields| {
                for field in fields {
                    let text = self.text(graph, field);
                    self.entries
                        .extend(text.map(|text| (format!("{name}.{}", field.name), text)));
                    if let Some(listed) = value::<Vec<Handle<Node>>>(field) {
                        let places: Vec<_> = listed
                            .iter()
                            .filter_map(|node| graph.try_get_node(*node).ok())
                            .map(place)
                            .collect();
                        self.entries
                            .insert(format!("{name}.{} places", field.name), places.join(", "));
                    }
                }
            });
        }
        for &child in node.children().iter().filter(|child| **child != samples) {
            self.node(graph, child, samples);
        }
    }

    fn text(&mut self, graph: &Graph, field: &FieldRef) -> Option<String> {
        if let Some(prefabs) = values::<Option<ModelResource>>(field) {
            for prefab in prefabs.iter().flatten() {
                if !self.seen.contains(prefab) {
                    self.seen.push(prefab.clone());
                }
            }
            return Some(format!("{} prefabs", prefabs.len()));
        }
        None.or(value::<f32>(field).map(f32::to_string))
            .or(value::<u32>(field).map(u32::to_string))
            .or(value::<bool>(field).map(bool::to_string))
            .or(value::<Vec<u32>>(field).map(|list| format!("{list:?}")))
            .or(value::<Vector2<f32>>(field).map(|pair| format!("({}, {})", pair.x, pair.y)))
            .or(value::<Vec<Handle<Node>>>(field).map(|nodes| format!("{} nodes", nodes.len())))
            .or_else(|| {
                graph
                    .try_get_node(handles(field).first()?.0)
                    .ok()
                    .map(place)
            })
    }
}

fn place(node: &Node) -> String {
    let position = node.local_transform().position();
    format!("at ({}, {})", position.x, position.y)
}
