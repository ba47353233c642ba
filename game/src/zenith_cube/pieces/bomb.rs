//! A bomb, to shoot or to place.

use super::Glass;
use crate::guides::DEADLY;
use crate::zenith_cube::cubes::{Corridor, Cube, Event, Hit, Kind, Motion, Shape, Shattered};
use crate::{
    audio::{Cue, PlayCue},
    run::reached,
    script::prelude::*,
};
use crate::{levels::PieceKind, script::ScriptKind};

/// A merge this near lights it, in cubes.
pub const BESIDE: f32 = 1.25;

/// Goes beside a Cube script. It is lit when it is shot, when it is struck, and by a merge beside it.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "dc4b45e4-9918-4a04-bd51-d43159f48fa4")]
#[visit(optional)]
pub struct Bomb {
    /// It destroys the cubes and the glass this near, and lights other bombs, in cubes. Stone stays.
    #[default(1.6.into())]
    #[reflect(min_value = 1.1, max_value = 5.0, step = 0.1)]
    pub reach: Field<f32>,
    /// In seconds.
    #[default(0.3.into())]
    #[reflect(min_value = 0.05, max_value = 2.0, step = 0.05)]
    pub fuse: Field<f32>,
    /// Of its blast.
    #[default(Color::opaque(255, 110, 40).into())]
    pub color: Field<Color>,
    /// Played as it goes off.
    pub sound: Cue,
    /// Seconds since it was lit.
    #[reflect(hidden)]
    pub lit_for: Option<f32>,
}

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<Bomb>("Zenith Cube: Bomb"),
    prefabs: &["bomb"],
    fields: &["reach", "fuse"],
    shape: Shape::Special(Kind::Bomb),
    guide: |graph, node, guides| {
        let reach = node
            .try_get_script::<Bomb>()
            .map_or(0.0, |piece| *piece.reach);
        guides.circle(guides.place(graph, node.handle()), reach, DEADLY);
    },
};

script!(Bomb, hears: Event, Hit);

impl Bomb {
    fn light(&mut self) {
        self.lit_for.get_or_insert(0.0);
    }

    fn explode(&self, corridor: Handle<Node>, ctx: &mut RuleContext) -> GameResult {
        let place = ctx.position().xy();
        let graph = &ctx.scene.graph;
        let blocks = graph
            .script::<Corridor>(corridor)?
            .blocks
            .iter()
            .map(|block| block.node);
        let near = graph[corridor].children().iter().copied().chain(blocks);
        let is_near = |node: &Handle<Node>| {
            (graph[*node].local_transform().position().xy() - place).norm() <= *self.reach
        };
        for node in near.filter(is_near).collect::<Few<_>>() {
            let victim = ctx.get(node)?;
            if let Some(other) = victim.try_get_script_mut::<Self>() {
                other.light();
            } else if let Some(glass) = victim.try_get_script::<Glass>().cloned() {
                glass.shatter(node, ctx)?;
            } else if let Some(value) = victim
                .try_get_script::<Cube>()
                .map(|cube| cube.kind().value())
            {
                let place = victim.local_transform().position().xy();
                ctx.send(Event::Destroyed { place, value });
                ctx.scene.graph.remove_node(node);
            }
        }
        ctx.send(Shattered {
            place,
            color: *self.color,
            size: *self.reach,
        });
        ctx.send(PlayCue(self.sound.clone()));
        Ok(())
    }
}

impl Rule for Bomb {
    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        let corridor = ctx.get(ctx.node)?.parent();
        match ctx.scene.graph.script::<Cube>(ctx.node)?.motion {
            Motion::Shot => self.light(),
            _ if ctx.playing() => self.lit_for = self.lit_for.map(|seconds| seconds + TICK),
            _ => {}
        }
        // A chain ends first, so that no cube hops to one that is gone.
        let is_hopping = |(.., cube): (_, _, &Cube)| cube.motion == Motion::Hopping;
        let is_due = self
            .lit_for
            .is_some_and(|seconds| reached(seconds, *self.fuse));
        if is_due
            && !ctx
                .scene
                .graph
                .children_with::<Cube>(corridor)
                .any(is_hopping)
        {
            self.explode(corridor, ctx)?;
        }
        Ok(())
    }

    fn show(&mut self, ctx: &mut Context) -> GameResult {
        let swell = self
            .lit_for
            .map_or(0.0, |seconds| (seconds / *self.fuse).min(1.0));
        let mesh = *ctx.scene.graph.script::<Cube>(ctx.node)?.mesh;
        ctx.scene
            .graph
            .try_get_mut(mesh)?
            .set_scale(Vector3::repeat(1.0 + 0.5 * swell));
        Ok(())
    }
}

impl RuleListener<Hit> for Bomb {
    fn hear(&mut self, hit: &Hit, ctx: &mut RuleContext) -> GameResult {
        if hit.is_on(ctx) {
            self.light();
        }
        Ok(())
    }
}

impl RuleListener<Event> for Bomb {
    fn hear(&mut self, event: &Event, ctx: &mut RuleContext) -> GameResult {
        if matches!(*event, Event::Merged { place, .. } if (place - ctx.position().xy()).norm() <= BESIDE)
        {
            self.light();
        }
        Ok(())
    }
}
