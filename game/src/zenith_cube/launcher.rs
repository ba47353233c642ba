//! Aims and shoots.

use super::{
    Corridor, Cube, Event, Motion, PowerUp, Rows, Setting, Shot, aim::Cluster, cube::DESTROYER, lanes, pieces::ramp,
    settings::setting, shot::queue,
};
use crate::{run::reached, script::prelude::*};
use fyrox::scene::dim2::rigidbody::RigidBody;

/// The longest that a puzzle's launcher waits for the cubes to settle, in seconds, so that no jam can lock it.
const LONGEST_WAIT: f32 = 8.0;

/// Shots leave from its node. The loaded cube is only a picture, so nothing can merge with it.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a97edef6-988d-4b3d-879f-308123153cbc")]
#[visit(optional)]
pub struct Launcher {
    /// Between shots, in seconds.
    #[default(0.3.into())]
    #[reflect(min_value = 0.05, max_value = 5.0, step = 0.05)]
    pub cooldown: Field<f32>,
    /// The values that it is loaded from, evenly, unless the level has shots placed in it.
    #[default(vec![2, 4, 8].into())]
    #[reflect(min_value = 2.0, max_value = 2_048.0)]
    pub values: Field<Vec<u32>>,
    /// The node with the Corridor script.
    #[reflect(tag = "Corridor")]
    pub corridor: Field<Handle<Node>>,
    /// The node with the Settings script.
    #[reflect(tag = "Settings")]
    pub settings: Field<Handle<Node>>,
    #[reflect(hidden)]
    pub loaded: u32,
    #[reflect(hidden)]
    pub next: u32,
    /// Destroy cubes that go before the loaded one.
    #[reflect(hidden)]
    pub destroyers: u32,
    #[reflect(hidden)]
    pub shots: u32,
    /// Seconds since the last shot.
    #[reflect(hidden)]
    pub since_shot: f32,
    /// Of a level's own shots, the number that are still to be fired.
    #[reflect(hidden)]
    pub left: Option<u32>,
    /// Those that come after the next one, the last first.
    #[reflect(hidden)]
    queue: Vec<u32>,
    /// The nodes that show a level's own shots, the last first.
    #[reflect(hidden)]
    pub(super) lineup: Vec<Handle<Node>>,
    /// In a puzzle, the last shot is still at work.
    #[reflect(hidden)]
    pub waiting: bool,
    #[reflect(hidden)]
    calm_ticks: u32,
}

script!(Launcher, hears: Event);

impl Launcher {
    pub fn is_ready(&self) -> bool {
        reached(self.since_shot, *self.cooldown) && self.left != Some(0) && !self.waiting
    }

    /// The value of the cube that the next shot fires.
    pub fn on_top(&self) -> u32 {
        if self.destroyers > 0 { DESTROYER } else { self.loaded }
    }

    /// The x at `Aim(-1)` and at `Aim(1)`.
    pub fn reach(&self, graph: &Graph) -> Result<(f32, f32), GameError> {
        let bounds = graph.script::<Corridor>(*self.corridor)?.bounds(graph);
        Ok((bounds.left + 0.5, bounds.right - 0.5))
    }

    /// The aim that puts the launcher as near to `x` as it can go.
    pub fn aim_at(&self, graph: &Graph, x: f32) -> f32 {
        self.reach(graph).map_or(0.0, |(left, right)| ((x - left) / (right - left) * 2.0 - 1.0).clamp(-1.0, 1.0))
    }

    /// The node of the level's own shot that is fired next.
    pub(super) fn loaded_shot(&self) -> Option<Handle<Node>> {
        self.lineup.get((self.left? as usize).checked_sub(1)?).copied().filter(|_| self.destroyers == 0)
    }

    fn move_to(&self, mut x: f32, ctx: &mut RuleContext) -> GameResult {
        if ctx.run.progress.is_some() {
            x = lanes::nearest_column(
                &ctx.scene.graph.script::<Corridor>(*self.corridor)?.column_places(&ctx.scene.graph),
                x,
            );
        }
        ctx.move_to(Vector2::new(x, ctx.position().y));
        Ok(())
    }

    /// Whether a puzzle's cubes have come to rest. What a merge sets off is heard only after its tick, so it takes two.
    pub(super) fn is_calm(&self) -> bool {
        self.calm_ticks >= 2
    }

    fn watch_cubes(&mut self, graph: &Graph) -> GameResult {
        self.calm_ticks = if lanes::is_settled(graph, *self.corridor)? { self.calm_ticks + 1 } else { 0 };
        let is_row_due = graph.first::<Rows>().is_some_and(|(_, rows)| rows.shots_to_row(self.shots) == Some(0));
        self.waiting = self.since_shot < LONGEST_WAIT && (!self.is_calm() || is_row_due);
        Ok(())
    }

    fn add_shot(&self, place: Vector2<f32>, ctx: &mut RuleContext) -> Result<Handle<Node>, GameError> {
        let Some(own) = self.loaded_shot() else {
            return Corridor::add_cube(ctx, *self.corridor, self.on_top(), place, Motion::Shot);
        };
        let prefab = (*ctx.scene.graph.script::<Shot>(own)?.cube).clone();
        let shot = ctx.spawn(&prefab, *self.corridor, place)?;
        let cube = ctx.scene.graph.script_mut::<Cube>(shot)?;
        (*cube.value, cube.motion) = (self.loaded, Motion::Shot);
        Ok(shot)
    }

    fn draw(&mut self, ctx: &mut RuleContext) -> Result<u32, GameError> {
        if let Some(value) = self.queue.pop() {
            return Ok(value);
        }
        required(&ctx.run.rules.pick(&self.values).copied(), "a value to load").copied()
    }

    fn launch(&mut self, ctx: &mut RuleContext) -> GameResult {
        let place = ctx.position().xy();
        let mut cubes = ctx.scene.graph.children_with::<Cube>(*self.corridor);
        if cubes.any(|(_, other, cube)| cube.motion != Motion::Hopping && (other - place).amax() < 1.0) {
            ctx.send(Event::Blocked);
            return Ok(());
        }
        drop(cubes);
        let speed = setting(ctx, *self.settings, Setting::ShotImpulse)?;
        let (route, shot) = (Cluster::of(&ctx.scene.graph, *self.corridor)?.route(place.x), self.add_shot(place, ctx)?);
        ctx.scene.graph.try_get_mut_of_type::<RigidBody>(shot)?.set_lin_vel(Vector2::y() * speed);
        if route.turn.is_some() {
            ramp::board(&mut ctx.scene.graph, shot, route)?;
        }
        match self.destroyers {
            0 => (self.loaded, self.next, self.left) = (self.next, self.draw(ctx)?, self.left.map(|left| left - 1)),
            _ => self.destroyers -= 1,
        }
        (self.shots, self.since_shot) = (self.shots + 1, 0.0);
        ctx.send(Event::Launched(place));
        Ok(())
    }
}

impl Rule for Launcher {
    fn start(&mut self, ctx: &mut RuleContext) -> GameResult {
        let (shots, values): (Vec<_>, Vec<_>) = queue(&ctx.scene.graph).into_iter().rev().unzip();
        (self.lineup, self.waiting) = (shots, ctx.run.progress.is_some());
        (self.left, self.queue) = (Some(values.len() as u32).filter(|count| *count > 0), values);
        (self.loaded, self.next) = (self.draw(ctx)?, self.draw(ctx)?);
        self.since_shot = *self.cooldown;
        self.move_to(ctx.position().x, ctx)
    }

    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        for index in 0..ctx.run.actions.len() {
            match ctx.run.actions[index] {
                Action::Aim(aim) => {
                    let (left, right) = self.reach(&ctx.scene.graph)?;
                    self.move_to(lerpf(left, right, (aim.clamp(-1.0, 1.0) + 1.0) / 2.0), ctx)?;
                }
                Action::Launch if self.is_ready() => self.launch(ctx)?,
                _ => {}
            }
        }
        if ctx.playing() {
            self.since_shot += TICK;
        }
        if ctx.run.progress.is_some() { self.watch_cubes(&ctx.scene.graph) } else { Ok(()) }
    }
}

impl RuleListener<Event> for Launcher {
    fn hear(&mut self, event: &Event, _: &mut RuleContext) -> GameResult {
        if let Event::Used(PowerUp::Destroy) = event {
            self.destroyers += 1;
        }
        Ok(())
    }
}
