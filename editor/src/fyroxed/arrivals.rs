//! Finds a place for whatever FyroxEd itself adds to a level: a prefab from the Asset Browser, or a pasted piece.

use super::{
    edit::{Edit, position_under},
    flat_view,
    guides::open_scene,
    open_level::OpenLevel,
    scenery::Scenery,
    view::View,
};
use anyhow::Result;
use fyrox::{
    core::log::Log,
    engine::ApplicationLoopController,
    gui::{message::UiMessage, widget::WidgetMessage},
};
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin};
use night_arcade::{
    levels::{is_under, place_of},
    script::prelude::*,
};
use std::collections::HashSet;

#[derive(Default)]
pub struct Arrivals {
    /// The level's nodes before the command that is being done.
    before: Option<HashSet<Handle<Node>>>,
    /// Where something has just been dropped.
    dropped_at: Option<Vector2<f32>>,
}

impl EditorPlugin for Arrivals {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if let Some(WidgetMessage::Drop(_)) = message.data_from(editor.scene_viewer.frame()) {
            self.dropped_at = flat_view::pointer(editor);
        }
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        match (message, OpenLevel::of(editor)) {
            (Message::DoCommand(_), Some(level)) if self.before.is_none() => {
                self.before = Some(
                    level
                        .graph(editor)
                        .traverse_handle_iter(level.root)
                        .collect(),
                );
            }
            (Message::UndoCurrentSceneCommand | Message::RedoCurrentSceneCommand, _) => {
                self.before = None
            }
            _ => {}
        }
    }

    fn on_scene_changed(&mut self, _: &mut Editor) {
        self.before = None;
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        let (Some(before), Some(level)) = (self.before.take(), OpenLevel::of(editor)) else {
            return;
        };
        let graph = level.graph(editor);
        let new = graph
            .traverse_iter(level.root)
            .filter(|(handle, node)| !before.contains(handle) && before.contains(&node.parent()));
        let new: Vec<_> = new.map(|(handle, _)| handle).collect();
        if !new.is_empty()
            && let Err(error) = settle(
                new,
                self.dropped_at,
                &before,
                Edit::extend_last(editor, level),
            )
        {
            Log::err(format!("{error:#}"));
        }
    }

    /// FyroxEd holds a dragged prefab against whatever is under the pointer, even the sky.
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.dropped_at = None;
        let dragged =
            open_scene(editor).and_then(|open| Some(open.preview_instance.as_ref()?.instance));
        if let (Some(dragged), Some(level), Some(pointer)) =
            (dragged, OpenLevel::of(editor), flat_view::pointer(editor))
        {
            let graph = &mut level.scene_mut(editor).graph;
            let position = position_under(graph, level, dragged, pointer, level.root);
            graph[dragged].set_position(position);
        }
    }
}

fn settle(
    mut new: Vec<Handle<Node>>,
    dropped_at: Option<Vector2<f32>>,
    old: &HashSet<Handle<Node>>,
    mut edit: Edit,
) -> Result<()> {
    let level = edit.level;
    let mut selection = new.clone();
    for node in &selection {
        if let Some(scenery) = Scenery::of_node(*node, level, edit.editor) {
            scenery.keep_only(Some(*node), &mut edit);
            new.retain(|other| other != node);
        }
    }
    let graph = edit.graph();
    let mut pieces = level.pieces(edit.editor);
    pieces.retain(|piece| !old.contains(piece));
    let middle = flat_view::view(edit.editor)
        .map(|view| view.middle)
        .unwrap_or_default();
    let originals: Vec<_> = new
        .iter()
        .map(|node| original_of(*node, graph, old).filter(|_| dropped_at.is_none()))
        .collect();
    let shift = beside(&new, &originals, &edit);
    for (node, original) in new.into_iter().zip(originals) {
        let graph = edit.graph();
        let place = original.map_or(dropped_at.unwrap_or(middle), |original| {
            place_of(graph, original) + shift
        });
        let inside: Vec<_> = pieces
            .iter()
            .copied()
            .filter(|piece| *piece != node && is_under(graph, *piece, node))
            .collect();
        if level.game.is_piece(&graph[node]) {
            edit.put_new(node, place)?;
        } else if !inside.is_empty() || dropped_at.is_some() {
            edit.move_to(node, place, level.root);
        }
        inside.into_iter().for_each(|piece| edit.number(piece));
    }
    if !pieces.is_empty() {
        edit.move_end();
    }
    edit.select(Vec::new());
    selection.retain(|node| edit.graph().is_valid_handle(*node));
    edit.select(selection);
    Ok(())
}

/// The node that a pasted one was copied from.
fn original_of(
    copy: Handle<Node>,
    graph: &Graph,
    old: &HashSet<Handle<Node>>,
) -> Option<Handle<Node>> {
    let looks = |node: &Node| (node.name_owned(), **node.local_transform().position());
    let wanted = looks(&graph[copy]);
    let mut all = graph.linear_iter();
    all.find(|node| old.contains(&node.handle()) && looks(node) == wanted)
        .map(|node| node.handle())
}

/// The least shift that takes copies clear of their originals, and of any other piece. Along the level comes first.
fn beside(
    copies: &[Handle<Node>],
    originals: &[Option<Handle<Node>>],
    edit: &Edit,
) -> Vector2<f32> {
    let graph = edit.graph();
    let level = edit.level;
    let mut copied = level.pieces(edit.editor);
    copied.retain(|piece| {
        originals
            .iter()
            .flatten()
            .any(|original| is_under(graph, *piece, *original))
    });
    let places = || copied.iter().map(|piece| place_of(graph, *piece));
    let span = places().reduce(|a, b| a.sup(&b)).unwrap_or_default()
        - places().reduce(|a, b| a.inf(&b)).unwrap_or_default();
    let step = span.add_scalar(1.0);
    let along = if View::of_whole(level, edit.editor).is_wide() {
        Vector2::x() * (span.x + 3.0)
    } else {
        Vector2::y() * step.y
    };
    let ways = [
        along,
        Vector2::x() * step.x,
        Vector2::y() * -step.y,
        Vector2::x() * -step.x,
    ];
    let is_free = |shift: &Vector2<f32>| {
        copies.iter().zip(originals).all(|(copy, original)| {
            original
                .filter(|_| level.game.is_piece(&graph[*copy]))
                .is_none_or(|original| {
                    let spot = level.game.level_tools.spot(
                        graph,
                        *copy,
                        place_of(graph, original) + shift,
                    );
                    spot.occupant
                        .is_none_or(|occupant| copies.contains(&occupant))
                })
        })
    };
    let mut shifts = (1..=50_u8).flat_map(|times| ways.map(|way| way * f32::from(times)));
    shifts.find(is_free).unwrap_or(along)
}
