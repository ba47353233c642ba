//! Aiming and shooting.

use super::mode;
use crate::{
    script::prelude::*,
    zenith_cube::{
        cubes::{Corridor, Cube, Event, Kind, Launcher, Motion, PowerUp, Setting, setting},
        pieces::{Shot, queue, ramp},
    },
};
use fyrox::scene::dim2::rigidbody::RigidBody;

script!(Launcher, hears: Event);

impl Rule for Launcher {
    fn start(&mut self, ctx: &mut RuleContext) -> GameResult {
        let shots = queue(&ctx.scene.graph);
        for &(shot, kind) in &shots {
            ctx.scene.graph.script_mut::<Shot>(shot)?.fires = kind;
        }
        self.left = (!shots.is_empty()).then_some(shots.len() as u32);
        self.lineup = shots.iter().rev().map(|(shot, _)| *shot).collect();
        self.queue = shots.iter().rev().map(|(_, kind)| *kind).collect();
        self.waiting = mode(ctx.run).takes_turns();
        self.loaded = draw(self, ctx)?;
        self.next = draw(self, ctx)?;
        self.since_shot = *self.cooldown;
        move_to(self, ctx.position().x, ctx)
    }

    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        for index in 0..ctx.run.actions.len() {
            match ctx.run.actions[index] {
                Action::Aim(aim) => {
                    let (left, right) = self.reach(&ctx.scene.graph)?;
                    move_to(
                        self,
                        lerpf(left, right, (aim.clamp(-1.0, 1.0) + 1.0) / 2.0),
                        ctx,
                    )?;
                }
                Action::Launch if self.is_ready() => launch(self, ctx)?,
                _ => {}
            }
        }
        if ctx.playing() {
            self.since_shot += TICK;
        }
        mode(ctx.run).watch_cubes(self, &ctx.scene.graph)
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

fn move_to(launcher: &Launcher, x: f32, ctx: &mut RuleContext) -> GameResult {
    let graph = &ctx.scene.graph;
    let x = mode(ctx.run).aim(graph.script(*launcher.corridor)?, graph, x);
    ctx.move_to(Vector2::new(x, ctx.position().y));
    Ok(())
}

fn add_shot(
    launcher: &Launcher,
    place: Vector2<f32>,
    ctx: &mut RuleContext,
) -> Result<Handle<Node>, GameError> {
    let Some(own) = launcher.loaded_shot() else {
        return Corridor::add_cube(
            ctx,
            *launcher.corridor,
            launcher.on_top(),
            place,
            Motion::Shot,
        );
    };
    let prefab = (*ctx.scene.graph.script::<Shot>(own)?.cube).clone();
    let shot = ctx.spawn(&prefab, *launcher.corridor, place)?;
    let cube = ctx.scene.graph.script_mut::<Cube>(shot)?;
    cube.set_kind(launcher.loaded);
    cube.motion = Motion::Shot;
    Ok(shot)
}

fn draw(launcher: &mut Launcher, ctx: &mut RuleContext) -> Result<Kind, GameError> {
    if let Some(kind) = launcher.queue.pop() {
        return Ok(kind);
    }
    required(
        &ctx.run.rules.pick(&launcher.values).copied(),
        "a value to load",
    )
    .copied()
    .map(Kind::Number)
}

fn launch(launcher: &mut Launcher, ctx: &mut RuleContext) -> GameResult {
    let place = ctx.position().xy();
    let mut cubes = ctx.scene.graph.children_with::<Cube>(*launcher.corridor);
    if cubes.any(|(_, other, cube)| cube.motion != Motion::Hopping && (other - place).amax() < 1.0)
    {
        ctx.send(Event::Blocked);
        return Ok(());
    }
    drop(cubes);
    let speed = setting(ctx, *launcher.settings, Setting::ShotImpulse)?;
    let route = Corridor::cluster_of(&ctx.scene.graph, *launcher.corridor)?.route(place.x);
    let shot = add_shot(launcher, place, ctx)?;
    ctx.scene
        .graph
        .try_get_mut_of_type::<RigidBody>(shot)?
        .set_lin_vel(Vector2::y() * speed);
    if route.turn.is_some() {
        ramp::board(&mut ctx.scene.graph, shot, route)?;
    }
    if launcher.destroyers > 0 {
        launcher.destroyers -= 1;
    } else {
        launcher.loaded = launcher.next;
        launcher.next = draw(launcher, ctx)?;
        launcher.left = launcher.left.map(|left| left - 1);
    }
    launcher.shots += 1;
    launcher.since_shot = 0.0;
    ctx.send(Event::Launched(place));
    Ok(())
}
