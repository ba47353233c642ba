//! Several changes to the open level, which one Ctrl+Z takes back.

use super::open_level::OpenLevel;
use anyhow::Result;
use fyrox::{
    core::{algebra::Point3, futures::executor::block_on},
    resource::model::{Model, ModelResourceExtension},
};
use fyroxed_base::{
    Editor,
    command::{Command, CommandContext, CommandGroup, CommandTrait},
    message::Message,
    scene::{
        Selection,
        commands::{
            ChangeSelectionCommand, GameSceneContext,
            graph::{AddModelCommand, DeleteSubGraphCommand},
        },
    },
    world::selection::GraphSelection,
};
use night_arcade::{
    levels::{Group, is_under, place_of},
    render::placement,
    script::prelude::*,
};
use std::path::Path;

/// Trades a node's name, parent and position for the ones that it holds.
#[derive(Debug)]
struct Rearrange {
    node: Handle<Node>,
    name: String,
    parent: Handle<Node>,
    position: Vector3<f32>,
}

impl Rearrange {
    fn of(node: &Node) -> Self {
        Self {
            node: node.handle(),
            name: node.name_owned(),
            parent: node.parent(),
            position: **node.local_transform().position(),
        }
    }
}

impl CommandTrait for Rearrange {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        format!("Move {}", self.name)
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        let wanted = std::mem::replace(self, Self::of(&graph[self.node]));
        if wanted.parent != self.parent {
            graph.link_nodes(self.node, wanted.parent);
        }
        graph[self.node].set_name(wanted.name);
        graph[self.node].set_position(wanted.position);
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}

/// Each change is made at once, so that the next can depend on it.
pub struct Edit<'a> {
    pub editor: &'a mut Editor,
    pub level: OpenLevel,
    commands: usize,
}

impl<'a> Edit<'a> {
    pub fn begin(editor: &'a mut Editor, level: OpenLevel) -> Self {
        Self {
            editor,
            level,
            commands: 0,
        }
    }

    /// The command that FyroxEd has just done is then a part of it.
    pub fn extend_last(editor: &'a mut Editor, level: OpenLevel) -> Self {
        Self {
            editor,
            level,
            commands: 1,
        }
    }

    pub fn graph(&self) -> &Graph {
        self.level.graph(self.editor)
    }

    fn run(&mut self, command: impl CommandTrait) {
        let entry = self.editor.scenes.current_scene_entry_mut();
        entry.has_unsaved_changes |= command.is_significant();
        entry.controller.do_command(
            &mut entry.command_stack,
            Command::new(command),
            &mut entry.selection,
            &mut self.editor.engine,
        );
        self.commands += 1;
    }

    /// Takes in a node that has been put into the scene behind FyroxEd's back.
    pub fn adopt(&mut self, node: Handle<Node>) {
        let graph = &mut self.level.scene_mut(self.editor).graph;
        graph.link_nodes(node, self.level.root);
        let taken = graph.take_reserve_sub_graph(node);
        self.run(AddModelCommand::new(taken));
    }

    pub fn add(&mut self, prefab: &Path) -> Result<Handle<Node>> {
        let node = load(self.editor, prefab)?.instantiate(self.level.scene_mut(self.editor));
        self.adopt(node);
        Ok(node)
    }

    pub fn delete(&mut self, node: Handle<Node>) {
        self.select(Vec::new());
        self.run(DeleteSubGraphCommand::new(node));
    }

    pub fn select(&mut self, nodes: Vec<Handle<Node>>) {
        let selection = Selection::new(GraphSelection::from_list(nodes));
        self.run(ChangeSelectionCommand::new(selection));
    }

    /// Puts a node at a place of the level, as a child of `parent`.
    pub fn move_to(&mut self, node: Handle<Node>, place: Vector2<f32>, parent: Handle<Node>) {
        let graph = self.graph();
        self.run(Rearrange {
            parent,
            position: position_under(graph, self.level, node, place, parent),
            ..Rearrange::of(&graph[node])
        });
    }

    /// Names a piece after its prefab, with a number that no other has.
    pub fn number(&mut self, piece: Handle<Node>) {
        let graph = self.graph();
        let kind = designed(&graph[piece], |root| root.name_owned());
        let others = graph.linear_iter().filter(|node| node.handle() != piece);
        let numbers =
            others.filter_map(|node| node.name().strip_prefix(&kind)?.trim().parse::<u32>().ok());
        let number = numbers.max().unwrap_or(0).saturating_add(1);
        self.run(Rearrange {
            name: format!("{kind} {number}"),
            ..Rearrange::of(&graph[piece])
        });
    }

    /// Puts a piece on the grid near `pointer`, and in the group that the game asks for, or else in `usual`.
    /// Returns the piece that was there.
    pub fn put(
        &mut self,
        piece: Handle<Node>,
        pointer: Vector2<f32>,
        usual: Handle<Node>,
    ) -> Result<Option<Handle<Node>>> {
        let game = self.level.game;
        let spot = game.level_tools.spot(self.graph(), piece, pointer);
        let parent = match spot.group {
            Group::Any => usual,
            Group::Existing(group) => group,
            Group::New(prefab) => {
                let group = self.add(&game.prefab(prefab))?;
                self.number(group);
                self.put(group, spot.place, self.level.root)?;
                group
            }
        };
        self.move_to(piece, spot.place, parent);
        Ok(spot.occupant)
    }

    /// Numbers a new piece, and puts it in the group of its nearest neighbour. It replaces the piece that was there.
    pub fn put_new(&mut self, piece: Handle<Node>, pointer: Vector2<f32>) -> Result<()> {
        let graph = self.graph();
        let place = self
            .level
            .game
            .level_tools
            .spot(graph, piece, pointer)
            .place;
        let distance = |other: &Handle<Node>| (place_of(graph, *other) - place).norm();
        let others = self.level.pieces(self.editor).into_iter();
        let nearest = others
            .filter(|other| {
                !is_under(graph, *other, piece) && graph[*other].parent() != self.level.root
            })
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let group = nearest.map_or(self.level.root, |other| graph[other].parent());
        if let Some(occupant) = self.put(piece, pointer, group)? {
            self.delete(occupant);
        }
        self.number(piece);
        Ok(())
    }

    /// Keeps the level's end past the pieces that have been put down.
    pub fn move_end(&mut self) {
        if let Some((end, place)) = self.level.game.level_tools.move_end(self.graph()) {
            self.move_to(end, place, self.graph()[end].parent());
        }
    }
}

impl Drop for Edit<'_> {
    fn drop(&mut self) {
        let stack = &mut self.editor.scenes.current_scene_entry_mut().command_stack;
        if self.commands > 1 {
            let done = stack
                .commands
                .split_off(stack.commands.len().saturating_sub(self.commands));
            let group = CommandGroup::from(done).with_custom_name("Edit the level");
            stack.top = Some(stack.commands.len());
            stack.commands.push(Command::new(group));
        }
        // Engine workaround: a node is not moved if one that was moved and removed in this frame had its slot.
        let graph = &mut self.level.scene_mut(self.editor).graph;
        graph.update_hierarchical_data();
        self.editor.message_sender.send(Message::ForceSync);
    }
}

pub fn load(editor: &Editor, prefab: &Path) -> Result<ModelResource> {
    block_on(editor.engine.resource_manager.request::<Model>(prefab))
        .map_err(|error| anyhow::anyhow!("{}: {error}", prefab.display()))
}

/// Looks at the root of a node's prefab, or at the node itself if it has none.
fn designed<T>(node: &Node, look: impl FnOnce(&Node) -> T) -> T {
    match node
        .resource()
        .filter(|prefab| node.is_resource_instance_root() && prefab.is_ok())
    {
        Some(prefab) => {
            let model = prefab.data_ref();
            let graph = &model.get_scene().graph;
            look(&graph[graph.root()])
        }
        None => look(node),
    }
}

/// The position that puts a child of `parent` at a place of the level, at the depth that it was designed for.
pub fn position_under(
    graph: &Graph,
    level: OpenLevel,
    node: Handle<Node>,
    place: Vector2<f32>,
    parent: Handle<Node>,
) -> Vector3<f32> {
    let depth = designed(&graph[node], |root| root.local_transform().position().z);
    let to_parent =
        placement(graph, parent).try_inverse().unwrap_or_default() * placement(graph, level.root);
    let position = to_parent.transform_point(&Point3::from(place.push(depth)));
    position
        .coords
        .map(|value| (value * 1000.0).round() / 1000.0 + 0.0)
}
