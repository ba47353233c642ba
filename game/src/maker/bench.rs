//! What a player can do to an open level, by any device.

use super::{
    art::Sound, edits, lesson::Lesson, mistakes, names::in_words, tool::Carry, view::outlines,
    work::Work,
};
use crate::{
    blueprint::{Blueprint, Kit, Piece},
    engine::*,
    levels::place_of,
};
use anyhow::{Result, ensure};

/// A piece is picked within this many points of its middle, however small it is.
const REACH: f32 = 24.0;
/// A part that is wider than this is dragged only once it is selected, so that there is room to scroll. In units.
const WIDEST_GRIP: f32 = 2.2;
/// Between the pieces that are laid along a trail, in units.
const TRAIL_SPACING: f32 = 2.0;

pub struct Bench<'a> {
    pub work: &'a mut Work,
    pub kit: &'a Kit,
    pub scene: &'a mut Scene,
    /// Pixels to a point.
    pub point: f32,
}

impl Bench<'_> {
    pub fn place_of(&self, piece: Handle<Node>) -> Vector2<f32> {
        place_of(&self.scene.graph, piece)
    }

    /// Those that a player sees, which leaves out the groups.
    pub fn visible_pieces(&self) -> impl Iterator<Item = Handle<Node>> {
        let graph = &self.scene.graph;
        let all = self.work.view.pieces.iter().copied();
        all.filter(|piece| {
            graph
                .try_get_node(*piece)
                .is_ok_and(|node| !self.kit.is_group(node))
        })
    }

    /// The pieces at a place, the likeliest first. Only a tap takes a wide piece by its edge.
    pub fn pieces_at(&self, place: Vector2<f32>, is_tap: bool) -> Vec<Handle<Node>> {
        let reach = REACH * self.point / self.work.view.camera.scale;
        let rank = |piece: Handle<Node>| {
            let distance = (self.place_of(piece) - place).norm();
            let parts = (distance < 20.0).then(|| outlines(&self.scene.graph, piece, self.kit))?;
            let is_easy = is_tap || self.work.tool.selection.contains(&piece);
            let is_hit = parts
                .iter()
                .any(|part| part.contains(place) && (is_easy || part.w() < WIDEST_GRIP));
            // Of two in one place, the smaller comes first.
            let size: f32 = parts.iter().map(|part| part.h()).sum();
            (distance < reach || is_hit).then_some((piece, distance + size * 0.001))
        };
        let mut found: Vec<_> = self.visible_pieces().filter_map(rank).collect();
        found.sort_by(|a, b| a.1.total_cmp(&b.1));
        found.into_iter().map(|(piece, _)| piece).collect()
    }

    /// The piece that a try of the part on screen begins at. Nothing while the level's first piece is in view.
    pub fn start_piece(&self) -> Option<Handle<Node>> {
        let axis = self.kit.workspace.scrolls?;
        let edge = self.kit.workspace.window.position[axis] + self.work.view.camera.scroll;
        let mut all: Vec<_> = self
            .visible_pieces()
            .map(|piece| (piece, self.place_of(piece)[axis]))
            .collect();
        all.sort_by(|a, b| a.1.total_cmp(&b.1));
        let passed = all.partition_point(|(_, along)| *along < edge);
        all.get(passed)
            .or(all.last())
            .filter(|_| passed > 0)
            .map(|(piece, _)| *piece)
    }

    /// Makes what has been done to the scene one step, or takes it all back if it has failed.
    pub fn commit(&mut self, outcome: Result<()>) {
        if let Err(error) = outcome.and_then(|()| self.read_scene()) {
            self.work.rebuild();
            self.work.remark = Some(in_words(&error.to_string()));
        }
    }

    fn read_scene(&mut self) -> Result<()> {
        let graph = &mut self.scene.graph;
        self.work.view.settle(graph);
        edits::tidy(graph, self.kit);
        let blueprint = Blueprint {
            pieces: self.kit.read_pieces(graph),
            ..self.work.draft.blueprint().clone()
        };
        self.work.mistakes = mistakes::find(&blueprint, self.kit)?;
        self.work
            .tool
            .selection
            .retain(|piece| graph.is_valid_handle(*piece));
        self.work.view.follow_edit(self.scene, self.kit);
        if self.work.draft.change(blueprint) {
            self.work.remark = None;
        }
        Ok(())
    }

    /// Commits pieces that have just been put down.
    fn land(&mut self, pieces: Result<Vec<Handle<Node>>>) {
        let landed = pieces.as_ref().cloned().unwrap_or_default();
        self.commit(pieces.map(drop));
        if !self.work.is_stale {
            self.greet(&landed);
            // A piece may go elsewhere by itself, as the roost does.
            if let [piece] = landed[..] {
                let place = self.place_of(piece);
                let camera = &mut self.work.view.camera;
                if !camera
                    .area
                    .inflate(camera.scale, camera.scale)
                    .contains(camera.pixel(place))
                {
                    camera.reveal(place, &self.kit.workspace);
                }
            }
        }
    }

    fn greet(&mut self, pieces: &[Handle<Node>]) {
        let graph = &self.scene.graph;
        for piece in pieces.iter().filter(|piece| graph.is_valid_handle(**piece)) {
            self.work.view.pop(*piece, graph, self.kit);
            self.work.sound = Some(Sound::Placed);
        }
    }

    /// Takes a kind from the tray, or puts it back if it is in hand.
    pub fn choose(&mut self, kind: &str) {
        let is_in_hand = self
            .work
            .tool
            .brush
            .as_ref()
            .is_some_and(|brush| brush.kind == kind);
        self.work.tool.let_go();
        self.work.tool.brush = (!is_in_hand).then(|| Piece::of_kind(kind));
        self.work.remark = None;
        self.work.learn(Lesson::Choose);
    }

    /// Adds the piece in hand, or its pattern. It is no step until it is committed.
    fn stamp(&mut self, place: Vector2<f32>) -> Result<Vec<Handle<Node>>> {
        let Some(brush) = self.work.tool.brush.clone() else {
            return Ok(Vec::new());
        };
        let stamp = self
            .work
            .tool
            .stamp
            .and_then(|index| self.kit.workspace.stamps.get(index));
        self.work.view.settle(&mut self.scene.graph);
        self.work.learn(Lesson::Place);
        let mut added = Vec::new();
        for (x, y) in stamp.map_or(&[(0.0, 0.0)][..], |stamp| stamp.places) {
            let piece = self.kit.add(&brush, self.scene)?;
            edits::put(
                self.scene,
                piece,
                place + Vector2::new(*x, *y),
                &[],
                self.kit,
            )?;
            added.push(piece);
        }
        Ok(added)
    }

    /// One dab of a drag that paints. A place that the drag has `painted` already stays as it is.
    pub fn paint(&mut self, place: Vector2<f32>, painted: &mut Vec<Vector2<f32>>) -> Result<()> {
        let stride = self.kit.workspace.stride;
        if painted
            .iter()
            .any(|done| (done - place).component_div(&stride).amax() < 0.6)
        {
            return Ok(());
        }
        let added = self.stamp(place)?;
        let places: Vec<_> = added.iter().map(|piece| self.place_of(*piece)).collect();
        let is_elsewhere = places
            .iter()
            .all(|at| (at - place).component_div(&stride).amax() >= 0.6);
        painted.extend(places.into_iter().chain(is_elsewhere.then_some(place)));
        self.work.view.follow_edit(self.scene, self.kit);
        self.greet(&added);
        Ok(())
    }

    /// Says whether it has placed something.
    pub fn tap(&mut self, place: Vector2<f32>) -> bool {
        let under = self.pieces_at(place, true);
        let is_in_hand = |piece: &&Handle<Node>| {
            let kind = self.kit.kind_of(&self.scene.graph[**piece]);
            let is_near = (self.place_of(**piece) - place)
                .component_div(&self.kit.workspace.stride)
                .amax()
                < 0.6;
            is_near
                && kind
                    == self
                        .work
                        .tool
                        .brush
                        .as_ref()
                        .map(|brush| brush.kind.as_str())
        };
        let twin = under
            .iter()
            .find(is_in_hand)
            .copied()
            .filter(|_| self.kit.workspace.scrolls.is_some());
        let tool = &mut self.work.tool;
        match (twin, under.first()) {
            (Some(twin), _) => tool.select(vec![twin]),
            _ if tool.brush.is_some() => {
                let added = self.stamp(place);
                self.land(added);
                return true;
            }
            (_, Some(piece)) if tool.selects_several && tool.selection.contains(piece) => {
                tool.selection.retain(|other| other != piece);
            }
            (_, Some(piece)) if tool.selects_several => tool.selection.push(*piece),
            // Another tap in one place goes on to the next piece there.
            _ => {
                let now = under.iter().position(|piece| tool.selection == [*piece]);
                let next = now.map_or(0, |now| (now + 1) % under.len());
                tool.select(Vec::from_iter(under.get(next).copied()));
            }
        }
        self.work.remark = None;
        false
    }

    /// Begins to move a piece, with any others that are selected along with it.
    pub fn pick_up(&mut self, lead: Handle<Node>) {
        self.work.view.settle(&mut self.scene.graph);
        if !self.work.tool.selection.contains(&lead) {
            self.work.tool.select(vec![lead]);
        }
        let mut carried = self.kit.pieces(&self.scene.graph);
        carried.retain(|piece| self.work.tool.selection.contains(piece));
        let offset = |piece| (piece, self.place_of(piece) - self.place_of(lead));
        self.work.tool.carry = Some(Carry {
            lead,
            origin: Some(self.place_of(lead)),
            offsets: carried.into_iter().map(offset).collect(),
        });
    }

    /// Begins to drag a new piece in from the tray.
    pub fn pick_up_new(&mut self, kind: &str) -> Result<()> {
        let in_hand = self
            .work
            .tool
            .brush
            .clone()
            .filter(|brush| brush.kind == kind);
        let piece = in_hand.unwrap_or(Piece::of_kind(kind));
        let piece = self.kit.add(&piece, self.scene)?;
        self.work.view.follow_edit(self.scene, self.kit);
        self.work.tool.let_go();
        self.work.learn(Lesson::Place);
        self.pick_up(piece);
        self.work
            .tool
            .carry
            .iter_mut()
            .for_each(|carry| carry.origin = None);
        Ok(())
    }

    pub fn carry_to(&mut self, place: Vector2<f32>) {
        let Some(carry) = &self.work.tool.carry else {
            return;
        };
        let graph = &mut self.scene.graph;
        let place = edits::spot(graph, carry.lead, place, self.kit).place;
        for (piece, offset) in &carry.offsets {
            edits::move_to(graph, *piece, place + offset);
        }
    }

    pub fn put_down(&mut self) {
        let Some(carry) = self.work.tool.carry.take() else {
            return;
        };
        let carried: Vec<_> = carry.offsets.iter().map(|(piece, _)| *piece).collect();
        let outcome = match (carry.origin, &carried[..]) {
            (None, _) => {
                let place = self.place_of(carry.lead);
                edits::put(self.scene, carry.lead, place, &[], self.kit)
            }
            (Some(origin), [piece]) => edits::trade_places(self.scene, *piece, origin, self.kit),
            (Some(_), all) => edits::put_where_free(self.scene, all, self.kit),
        };
        self.land(outcome.map(|()| carried));
    }

    pub fn delete(&mut self) {
        self.work.tool.carry = None;
        for piece in std::mem::take(&mut self.work.tool.selection) {
            edits::remove(&mut self.scene.graph, piece, self.kit);
            self.work.sound = Some(Sound::Removed);
        }
        self.commit(Ok(()));
    }

    /// The copies come after the selection, and are then selected.
    pub fn copy(&mut self) {
        let copies = self.add_copies();
        if let Ok(copies @ [first, ..]) = copies.as_deref() {
            self.work.tool.selection = copies.to_vec();
            let place = self.place_of(*first);
            self.work.view.camera.reveal(place, &self.kit.workspace);
        }
        self.land(copies);
    }

    fn add_copies(&mut self) -> Result<Vec<Handle<Node>>> {
        let workspace = &self.kit.workspace;
        let selection = self.work.tool.selection.iter();
        let originals: Vec<_> = selection
            .map(|piece| self.kit.read_piece(&self.scene.graph, *piece))
            .collect();
        let way = workspace.spacing.normalize();
        let along = || originals.iter().map(|piece| piece.place().dot(&way));
        let length = along().fold(f32::MIN, f32::max) - along().fold(f32::MAX, f32::min);
        let first = way * length + workspace.spacing;
        let mut copies = Vec::new();
        for piece in &originals {
            let below = |rows: u8| Vector2::y() * -workspace.stride.y * f32::from(rows);
            let offsets = (0..12).flat_map(|rows| [first + below(rows), below(rows + 1)]);
            let places = offsets.map(|offset| piece.place() + offset);
            copies.extend(edits::add_where_free(self.scene, piece, places, self.kit)?);
        }
        ensure!(
            copies.len() == originals.len(),
            "there is no room for a copy"
        );
        Ok(copies)
    }

    pub fn can_lay_along_trail(&self) -> bool {
        self.kit.workspace.trail_piece.is_some() && !self.work.trail.places.is_empty()
    }

    /// As far as the level has room, and where there is no such piece yet.
    pub fn lay_along_trail(&mut self) {
        let Some(kind) = self.kit.workspace.trail_piece else {
            return;
        };
        let piece = Piece::of_kind(kind);
        let pieces = &self.work.draft.blueprint().pieces;
        let room = self.kit.workspace.most_pieces.saturating_sub(pieces.len());
        let end = pieces
            .iter()
            .map(|other| other.place().x)
            .fold(0.0, f32::max)
            - TRAIL_SPACING;
        let mut taken: Vec<_> = pieces
            .iter()
            .filter(|other| other.kind == kind)
            .map(Piece::place)
            .collect();
        let before = taken.len();
        for place in &self.work.trail.places {
            let is_apart = taken
                .iter()
                .all(|other| (other - place).norm() >= TRAIL_SPACING);
            if is_apart && place.x < end && self.kit.workspace.bounds.contains(*place) {
                taken.push(*place);
            }
        }
        let add = |place: &Vector2<f32>| {
            edits::add_where_free(self.scene, &piece, [*place], self.kit).transpose()
        };
        let added = taken[before..].iter().take(room).filter_map(add).collect();
        self.land(added);
    }
}
