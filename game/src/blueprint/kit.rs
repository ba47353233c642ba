//! A game's prefabs, which turn a blueprint into a scene, and a scene into a blueprint.

use super::{
    Blueprint, Dial, FINENESS, Piece, Scenery, Values, level_dials, read_dials, set_level_dials,
    write_dials,
};
use crate::{
    Game,
    engine::*,
    levels::{
        LevelField, LevelInfo, PieceKind, StarMarks, Workspace, adopt, level_root, place_of,
        samples,
    },
    script::Scripts,
};
use anyhow::{Context, Result, ensure};
use fyrox::{
    asset::manager::ResourceManager,
    graph::NodeMapping,
    resource::model::{Model, ModelResourceExtension},
};
use std::{collections::HashMap, path::PathBuf};

/// The small level that a new one starts from. It is the game's `world.rgs`, with what every level of the game adds.
const TEMPLATE: &str = "new_level";

pub struct Kit {
    pub game: &'static Game,
    pub workspace: Workspace,
    /// Every field that is set on a piece of any kind.
    pub piece_fields: Vec<LevelField>,
    /// Those that a blueprint holds for its whole level.
    level_fields: Vec<LevelField>,
    template: ModelResource,
    prefabs: Vec<(&'static str, ModelResource)>,
    resources: ResourceManager,
}

/// A blueprint's scene.
pub struct Built {
    pub scene: Scene,
    /// The node of each of its pieces.
    pub pieces: Vec<Handle<Node>>,
}

impl Built {
    /// As if it had been loaded from a file.
    pub fn into_level(self) -> ModelResource {
        ModelResource::new_embedded(Model::new(NodeMapping::UseHandles, self.scene))
    }
}

fn prefab_names(game: &Game) -> impl Iterator<Item = &'static str> {
    game.pieces
        .kinds()
        .into_iter()
        .flat_map(|kind| kind.prefabs)
        .copied()
}

fn values(dials: Vec<Dial>) -> Values {
    dials
        .into_iter()
        .map(|dial| (dial.name, dial.value))
        .collect()
}

fn check_values(values: &Values, dials: &[Dial]) -> Result<()> {
    for (name, value) in values {
        let dial = dials.iter().find(|dial| dial.name == *name);
        let dial = dial.context("it sets a field that this version of the game does not have")?;
        ensure!(
            dial.allows(*value),
            "its {} is out of range",
            name.replace('_', " ")
        );
    }
    Ok(())
}

impl Kit {
    /// What has to be loaded before a kit is made.
    pub fn files(game: &Game) -> Vec<PathBuf> {
        prefab_names(game)
            .chain([TEMPLATE])
            .map(|name| game.prefab(name))
            .collect()
    }

    /// The same, before a blueprint is built.
    pub fn scenery_files(&self, blueprint: &Blueprint) -> Result<Vec<PathBuf>> {
        let named = [
            (Scenery::Theme, &blueprint.theme),
            (Scenery::Backdrop, &blueprint.backdrop),
        ];
        let mut files = Vec::new();
        for (kind, name) in named {
            let Some(name) = name else { continue };
            let file = self.game.path(name);
            ensure!(
                Scenery::of_file(&file, self.game) == Some(kind),
                "{name:?} is no scenery"
            );
            files.push(file);
        }
        Ok(files)
    }

    pub fn new(game: &'static Game, resources: &ResourceManager) -> Self {
        let workspace = game.level_tools.workspace();
        let of_kind = |kind: PieceKind| {
            kind.fields
                .iter()
                .map(move |name| ((kind.script.id)(), *name))
        };
        Self {
            game,
            piece_fields: game.pieces.kinds().into_iter().flat_map(of_kind).collect(),
            level_fields: [
                game.level_tools.level_fields(),
                workspace.kept_fields.clone(),
            ]
            .concat(),
            workspace,
            template: resources.request(game.prefab(TEMPLATE)),
            prefabs: prefab_names(game)
                .map(|name| (name, resources.request(game.prefab(name))))
                .collect(),
            resources: resources.clone(),
        }
    }

    /// The kinds that a player places.
    pub fn tray(&self) -> Vec<&'static str> {
        let all = self.prefabs.iter().map(|(name, _)| *name);
        all.filter(|name| !self.workspace.groups.contains(name))
            .collect()
    }

    /// Looks at the root of a kind's prefab.
    pub fn with_root<T>(&self, kind: &str, look: impl FnOnce(&Node) -> T) -> Result<T> {
        let prefab = self.prefab(kind)?.data_ref();
        let graph = &prefab.get_scene().graph;
        Ok(look(&graph[graph.root()]))
    }

    fn prefab(&self, kind: &str) -> Result<&ModelResource> {
        let found = self.prefabs.iter().find(|(name, _)| *name == kind);
        let (_, prefab) = found.with_context(|| format!("the game has no piece named {kind:?}"))?;
        Ok(prefab)
    }

    /// A piece that a designer has made without a prefab counts as the first prefab of its kind.
    pub fn kind_of(&self, node: &Node) -> Option<&'static str> {
        if !self.game.is_piece(node) {
            return None;
        }
        let source = node.resource();
        let own = self
            .prefabs
            .iter()
            .find(|(_, prefab)| source.as_ref() == Some(prefab));
        own.map(|(name, _)| *name).or_else(|| {
            let kinds = self.game.pieces.kinds();
            let kind = kinds.iter().rfind(|kind| (kind.script.is_on)(node))?;
            kind.prefabs.first().copied()
        })
    }

    pub fn is_group(&self, node: &Node) -> bool {
        self.kind_of(node)
            .is_some_and(|kind| self.workspace.groups.contains(&kind))
    }

    /// Puts one piece into a scene, in no group.
    pub fn add(&self, piece: &Piece, scene: &mut Scene) -> Result<Handle<Node>> {
        let root = level_root(&scene.graph);
        let node = self.prefab(&piece.kind)?.instantiate(scene);
        scene.graph.link_nodes(node, root);
        let depth = scene.graph[node].local_transform().position().z;
        scene.graph[node].set_position(piece.place().push(depth));
        write_dials(&mut scene.graph[node], &self.piece_fields, &piece.fields);
        Ok(node)
    }

    pub fn build(&self, blueprint: &Blueprint) -> Result<Built> {
        blueprint.check_limits(&self.workspace)?;
        let mut scene = self.empty_level();
        set_level_dials(&mut scene.graph, &self.level_fields, &blueprint.fields);
        if let Ok((_, info)) = scene.graph.first_mut::<LevelInfo>() {
            *info.title = blueprint.title.clone();
            *info.hint = blueprint.hint.clone();
            *info.two_stars = blueprint.marks.two_stars;
            *info.three_stars = blueprint.marks.three_stars;
            *info.forgives_lost_life = blueprint.marks.forgives_lost_life;
        }
        let mut pieces = Vec::new();
        for piece in &blueprint.pieces {
            let node = self.add(piece, &mut scene)?;
            // Problems and fingerprints go by names.
            let name = format!("{} {}", scene.graph[node].name(), pieces.len() + 1);
            scene.graph[node].set_name(name);
            if let Some(group) = piece.group {
                adopt(&mut scene.graph, pieces[group], [node]);
                // From the whole numbers, since the least rounding can move a piece's entry by a tick.
                let owner = &blueprint.pieces[group];
                let offset = Vector2::new(piece.x - owner.x, piece.y - owner.y).cast() / FINENESS;
                let depth = scene.graph[node].local_transform().position().z;
                scene.graph[node].set_position(offset.push(depth));
            }
            pieces.push(node);
        }
        // After the pieces, so that scenery changes no piece's place in the order of ticks.
        let root = level_root(&scene.graph);
        for file in self.scenery_files(blueprint)? {
            let prefab = self.resources.request::<Model>(&file);
            ensure!(prefab.is_ok(), "{} did not load", file.display());
            let node = prefab.instantiate(&mut scene);
            scene.graph.link_nodes(node, root);
        }
        scene.graph.update_hierarchical_data();
        Ok(Built { scene, pieces })
    }

    /// Fails if a value is not one that its field can have. `build` would bring it into range, and so change the play.
    pub fn check_values(&self, blueprint: &Blueprint) -> Result<()> {
        let dials = level_dials(
            &self.template.data_ref().get_scene().graph,
            &self.level_fields,
        );
        check_values(&blueprint.fields, &dials)?;
        for piece in &blueprint.pieces {
            let dials = self.with_root(&piece.kind, |root| read_dials(root, &self.piece_fields))?;
            check_values(&piece.fields, &dials)?;
        }
        Ok(())
    }

    fn empty_level(&self) -> Scene {
        let template = self.template.data_ref();
        let template = template.get_scene();
        let (scene, _) = template.clone_ex(
            template.graph.root(),
            false,
            &mut |_, node| !self.game.is_piece(node),
            &mut |_, _| {},
            &mut |_, _, _| {},
        );
        scene
    }

    /// The nodes of a scene's pieces, in a blueprint's order.
    pub fn pieces(&self, graph: &Graph) -> Vec<Handle<Node>> {
        let samples = samples(graph);
        let mut pieces = Vec::new();
        // The engine's own walk takes the last child first.
        let mut waiting = vec![graph.root()];
        while let Some(node) = waiting.pop() {
            if node != samples && graph[node].is_enabled() {
                pieces.extend(self.game.is_piece(&graph[node]).then_some(node));
                waiting.extend(graph[node].children().iter().rev());
            }
        }
        pieces
    }

    /// One piece of a scene, in no group.
    pub fn read_piece(&self, graph: &Graph, node: Handle<Node>) -> Piece {
        let mut piece = Piece {
            kind: self.kind_of(&graph[node]).unwrap_or_default().to_owned(),
            fields: values(read_dials(&graph[node], &self.piece_fields)),
            ..Piece::default()
        };
        piece.set_place(place_of(graph, node));
        piece
    }

    pub fn read_pieces(&self, graph: &Graph) -> Vec<Piece> {
        let nodes = self.pieces(graph);
        let indices: HashMap<_, _> = nodes.iter().copied().zip(0..).collect();
        let read = |node: &Handle<Node>| {
            let above =
                |node: &Handle<Node>| Some(graph[*node].parent()).filter(|parent| parent.is_some());
            let mut ancestors = std::iter::successors(above(node), above);
            Piece {
                group: ancestors.find_map(|ancestor| indices.get(&ancestor).copied()),
                ..self.read_piece(graph, *node)
            }
        };
        nodes.iter().map(read).collect()
    }

    /// The blueprint of a level that is yet to be gathered.
    pub fn read(&self, graph: &Graph) -> Blueprint {
        let info = LevelInfo::of(graph).cloned().unwrap_or_default();
        let files: Vec<_> = graph
            .linear_iter()
            .filter_map(|node| self.prefab_of(node))
            .collect();
        let scenery = |kind: Scenery| files.iter().find_map(|file| kind.name_of(file, self.game));
        Blueprint {
            game: self.game.id.to_owned(),
            title: (*info.title).clone(),
            hint: (*info.hint).clone(),
            theme: scenery(Scenery::Theme),
            backdrop: scenery(Scenery::Backdrop),
            marks: StarMarks {
                two_stars: *info.two_stars,
                three_stars: *info.three_stars,
                forgives_lost_life: *info.forgives_lost_life,
            },
            fields: values(level_dials(graph, &self.level_fields)),
            pieces: self.read_pieces(graph),
        }
    }

    /// What NEW starts from.
    pub fn first_blueprint(&self) -> Blueprint {
        self.read(&self.template.data_ref().get_scene().graph)
    }

    /// The file that a node is the root of an instance of.
    pub fn prefab_of(&self, node: &Node) -> Option<PathBuf> {
        let prefab = node
            .resource()
            .filter(|_| node.is_resource_instance_root())?;
        self.resources.resource_path(prefab)
    }

    pub fn choices(&self, kind: Scenery) -> Vec<String> {
        kind.choices(self.game, &self.resources)
    }
}
