//! The great skull: it comes after a night's last wave, drops its attacks in turn, and is beaten by catching.

mod face;
mod omens;

use super::pieces::Shape;
use super::playfield::PIXELS_PER_UNIT;
use super::{
    Event, Falling, SIZE, Sparkle, Spawner,
    pieces::swing,
    playfield::{to_pixels, to_world},
    waves::{self, Entering},
};
use crate::guides::{DEADLY, Guides};
use crate::{
    audio::{Cue, PlayCue},
    render::Shake,
    run::reached,
    script::prelude::*,
};
use crate::{levels::PieceKind, script::ScriptKind};
use fyrox::scene::dim2::rectangle::Rectangle;

/// The heights at which it patrols and at which its attacks leave its mouth, in playfield pixels.
const PATROL: f32 = 200.0;
pub const MOUTH: f32 = 250.0;
/// The share of the playfield's width that it keeps from each side.
const PATROL_MARGIN: f32 = 0.22;
/// In seconds: to come down, to rest after an attack, and to fall apart.
pub const ARRIVAL: f32 = 1.5;
pub const REST: f32 = 1.4;
const COLLAPSE: f32 = 1.4;

#[derive(Visit, Debug, Clone, Copy, Default, PartialEq)]
pub enum Stage {
    #[default]
    Away,
    Arriving,
    Warning,
    Dropping,
    Resting,
    Collapsing,
    Gone,
}

/// The waves under its node are its attacks. It takes as many catches as they have gems, and repeats them until then.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "bc092c91-cdcb-49c2-9eba-ee607f25ab7d")]
#[visit(optional)]
pub struct GreatSkull {
    /// For how long it shows an attack before dropping it, in seconds.
    #[default(1.3.into())]
    #[reflect(min_value = 1.0, max_value = 5.0, step = 0.1)]
    pub warning: Field<f32>,
    /// From one side to the other and back, in seconds.
    #[default(7.0.into())]
    #[reflect(min_value = 2.0, max_value = 30.0, step = 0.5)]
    pub patrol_time: Field<f32>,
    /// The rectangle that shows it.
    pub sprite: Field<Handle<Rectangle>>,
    /// A node that shrinks sideways as it is beaten.
    pub health_bar: Field<Handle<Node>>,
    /// The prefab that shows where a gem will come.
    pub gem_omen: Field<Option<ModelResource>>,
    /// The prefab that shows where a skull will come.
    pub skull_omen: Field<Option<ModelResource>>,
    /// Played as it shows an attack.
    pub roar: Cue,
    /// Played at each catch.
    pub hurt: Cue,
    /// Played when it is beaten.
    pub fall: Cue,
    #[reflect(hidden)]
    pub stage: Stage,
    /// The catches that beat it, and those made so far.
    #[reflect(hidden)]
    pub health: u32,
    #[reflect(hidden)]
    pub hits: u32,
    /// Each gem that is missed comes again, and still counts against the stars.
    #[reflect(hidden)]
    pub(super) missed: u32,
    #[reflect(hidden)]
    attacks: Vec<Handle<Node>>,
    #[reflect(hidden)]
    omens: Vec<Handle<Node>>,
    /// Seconds in this stage, in the fight, and of wincing still to do.
    #[reflect(hidden)]
    timer: f32,
    #[reflect(hidden)]
    clock: f32,
    #[reflect(hidden)]
    wince: f32,
}

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<GreatSkull>("Gem Catcher: Great skull"),
    prefabs: &["great_skull"],
    fields: &["warning", "patrol_time"],
    shape: Shape::Group,
    guide,
};

script!(GreatSkull, hears: Event);

impl GreatSkull {
    /// Gives the great skull on `node` its attacks, as the level is gathered.
    pub(super) fn arm(
        graph: &mut Graph,
        node: Handle<Node>,
        attacks: Vec<Handle<Node>>,
    ) -> GameResult {
        let (_, health) = waves::count(graph, &attacks);
        let skull = graph.script_mut::<Self>(node)?;
        skull.attacks = attacks;
        skull.health = health;
        Ok(())
    }

    pub(super) fn attacks(&self) -> &[Handle<Node>] {
        &self.attacks
    }

    fn enter(&mut self, stage: Stage) {
        self.stage = stage;
        self.timer = 0.0;
    }

    fn patrol(&mut self, spawner: Handle<Node>, ctx: &mut RuleContext) -> GameResult {
        self.clock += ctx.run.dt();
        let x = SIZE.x
            * lerpf(
                PATROL_MARGIN,
                1.0 - PATROL_MARGIN,
                swing(0.25 + self.clock / *self.patrol_time),
            );
        let to_come = simple_easing::cubic_in(1.0 - (self.clock / ARRIVAL).min(1.0));
        ctx.move_to(to_world(Vector2::new(x, PATROL - SIZE.y * 0.7 * to_come)));
        ctx.scene.graph.script_mut::<Spawner>(spawner)?.mouth =
            Some(to_world(Vector2::new(x, MOUTH)));
        Ok(())
    }

    fn collapse(&mut self, spawner: Handle<Node>, ctx: &mut RuleContext) -> GameResult {
        self.enter(Stage::Collapsing);
        ctx.send(PlayCue(self.fall.clone()));
        ctx.send(Shake {
            strength: 0.012,
            seconds: COLLAPSE,
        });
        let mut left_over = std::mem::take(&mut self.omens);
        for (node, place, item) in ctx.scene.graph.children_with::<Falling>(spawner) {
            ctx.send(Sparkle(to_pixels(place), *item.color));
            left_over.push(node);
        }
        ctx.scene.graph.remove_nodes(&left_over);
        ctx.scene.graph.script_mut::<Spawner>(spawner)?.entering = Entering::default();
        Ok(())
    }
}

impl Rule for GreatSkull {
    fn start(&mut self, ctx: &mut RuleContext) -> GameResult {
        self.attacks
            .iter()
            .try_for_each(|attack| ctx.get(*attack).map(waves::put_away))
    }

    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        let Some((node, spawner)) = ctx.scene.graph.first::<Spawner>().filter(|_| ctx.playing())
        else {
            return Ok(());
        };
        let is_spent = spawner.is_spent();
        let is_clear = node.children().is_empty();
        let spawner = node.handle();
        self.timer += ctx.run.dt();
        self.wince -= ctx.run.dt();
        match self.stage {
            Stage::Away if is_spent && is_clear => self.enter(Stage::Arriving),
            Stage::Collapsing if reached(self.timer, COLLAPSE) => self.enter(Stage::Gone),
            Stage::Away | Stage::Collapsing | Stage::Gone => return Ok(()),
            _ if self.hits >= self.health => return self.collapse(spawner, ctx),
            Stage::Arriving | Stage::Resting
                if reached(self.timer, REST) && reached(self.clock, ARRIVAL) =>
            {
                self.omens = omens::show(self.attacks[0], [&self.gem_omen, &self.skull_omen], ctx)?;
                ctx.send(PlayCue(self.roar.clone()));
                self.enter(Stage::Warning);
            }
            Stage::Warning if reached(self.timer, *self.warning) => {
                let graph = &mut ctx.scene.graph;
                graph.remove_nodes(&std::mem::take(&mut self.omens));
                graph.script_mut::<Spawner>(spawner)?.entering =
                    Entering::of(graph, self.attacks[0]);
                self.attacks.rotate_left(1);
                self.enter(Stage::Dropping);
            }
            Stage::Dropping if is_spent => self.enter(Stage::Resting),
            _ => {}
        }
        self.patrol(spawner, ctx)
    }

    fn show(&mut self, ctx: &mut Context) -> GameResult {
        face::show(self, ctx)
    }
}

impl RuleListener<Event> for GreatSkull {
    fn hear(&mut self, event: &Event, ctx: &mut RuleContext) -> GameResult {
        match *event {
            _ if self.stage == Stage::Away || self.hits >= self.health || !ctx.playing() => {}
            Event::GemCaught(_, color) => {
                self.hits += 1;
                self.wince = 0.12;
                ctx.send(Sparkle(to_pixels(ctx.position().xy()), color));
                ctx.send(PlayCue(self.hurt.clone()));
            }
            Event::GemMissed => self.missed += 1,
            _ => {}
        }
        Ok(())
    }
}

/// How far it roams, and for how long it warns.
fn guide(graph: &Graph, node: &Node, guides: &mut Guides) {
    let Some(skull) = node.try_get_script::<GreatSkull>() else {
        return;
    };
    let y = guides.place(graph, node.handle()).y;
    let sweep = SIZE.x / PIXELS_PER_UNIT * (0.5 - PATROL_MARGIN);
    guides.rule(y, (-sweep, sweep), DEADLY);
    guides.number(
        &format!("{:.1}", *skull.warning),
        Vector2::new(sweep + 0.1, y),
        0.2,
        DEADLY,
    );
}
