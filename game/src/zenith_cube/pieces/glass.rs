//! Glass, which a merge beside it breaks.

use crate::guides::HIT;
use crate::zenith_cube::cubes::{Block, Event, Kind, Shape, Shattered};
use crate::{
    audio::{Cue, PlayCue},
    script::prelude::*,
};
use crate::{levels::PieceKind, script::ScriptKind};

/// Until it breaks it is like stone.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "502a3d89-16f2-4bae-bdb9-70d4e2b128d0")]
#[visit(optional)]
pub struct Glass {
    /// A merge this near breaks it, in cubes. From 1.5 on, that takes in the corners.
    #[default(1.25.into())]
    #[reflect(min_value = 1.1, max_value = 4.0, step = 0.25)]
    pub reach: Field<f32>,
    /// Of its shards.
    #[default(Color::opaque(170, 235, 255).into())]
    pub color: Field<Color>,
    /// Played as it breaks.
    pub sound: Cue,
}

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<Glass>("Zenith Cube: Glass"),
    prefabs: &["glass"],
    fields: &["reach"],
    shape: Shape::Block {
        kind: Kind::Glass,
        way: |_| 0.0,
    },
    guide: |graph, node, guides| {
        let reach = node
            .try_get_script::<Glass>()
            .map_or(0.0, |piece| *piece.reach);
        guides.circle(guides.place(graph, node.handle()), reach, HIT);
    },
};

script!(Glass, hears: Event);

impl Glass {
    /// Broken glass is only switched off, so that an undo can mend it.
    pub fn set_whole(node: &mut Node, is_whole: bool) {
        node.set_enabled(is_whole);
        node.set_visibility(is_whole);
    }

    /// Breaks the glass on `node`, which has this script.
    pub(super) fn shatter(&self, node: Handle<Node>, ctx: &mut RuleContext) -> GameResult {
        let pane = ctx.get(node)?;
        if pane.is_enabled() {
            Self::set_whole(pane, false);
            let place = pane.local_transform().position().xy();
            ctx.send(Shattered {
                place,
                color: *self.color,
                size: 1.0,
            });
            ctx.send(PlayCue(self.sound.clone()));
        }
        Ok(())
    }

    /// The broken panes of a level, and all of them.
    pub fn count(graph: &Graph, blocks: &[Block]) -> (u32, u32) {
        let panes = blocks
            .iter()
            .filter(|block| block.kind == Kind::Glass)
            .map(|block| &graph[block.node]);
        panes.fold((0, 0), |(broken, all), pane| {
            (broken + u32::from(!pane.is_enabled()), all + 1)
        })
    }
}

impl Rule for Glass {}

impl RuleListener<Event> for Glass {
    fn hear(&mut self, event: &Event, ctx: &mut RuleContext) -> GameResult {
        match *event {
            Event::Merged { place, .. } if (place - ctx.position().xy()).norm() <= *self.reach => {
                self.shatter(ctx.node, ctx)
            }
            _ => Ok(()),
        }
    }
}
