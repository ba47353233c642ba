//! A ramp that turns a shot aside.

use crate::guides::{Guides, HIT};
use crate::zenith_cube::cubes::{
    Corridor, Cube, Event, Hit, Kind, Launcher, Motion, Route, Shape, draw_dots,
};
use crate::{
    audio::{Cue, PlayCue},
    script::prelude::*,
};
use crate::{levels::PieceKind, script::ScriptKind};
use fyrox::scene::dim2::rectangle::Rectangle;
use fyrox::scene::{
    dim2::{collider::Collider, rigidbody::RigidBody},
    rigidbody::RigidBodyType,
};
use std::f32::consts::{FRAC_PI_2, PI};

/// Of a turned shot, on its way up and then sideways, in cubes per second.
const SPEEDS: (f32, f32) = (45.0, 16.0);

/// A shot from below flies on sideways until something stops it, and then rises. To all else it is like stone.
#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "4f176941-b1a8-45df-9bb0-2f51788c1e29")]
#[visit(optional)]
pub struct Ramp {
    /// Which way it turns a shot.
    pub leftwards: Field<bool>,
    /// The child that is turned round to face left.
    pub model: Field<Handle<Node>>,
    /// A rectangle with a repeating dot, which carries the aim line on.
    pub line: Field<Handle<Rectangle>>,
    /// Played as it turns a shot.
    pub sound: Cue,
}

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<Ramp>("Zenith Cube: Ramp"),
    prefabs: &["ramp"],
    fields: &["leftwards"],
    shape: Shape::Block {
        kind: Kind::Stone,
        way: |node| node.try_get_script::<Ramp>().map_or(0.0, Ramp::way),
    },
    guide,
};

script!(Ramp);

impl Ramp {
    /// 1 for right, and -1 for left.
    pub fn way(&self) -> f32 {
        if *self.leftwards { -1.0 } else { 1.0 }
    }

    /// Its model, and that model's angle about the upright.
    pub fn pose(&self) -> (Handle<Node>, f32) {
        (*self.model, if *self.leftwards { PI } else { 0.0 })
    }
}

impl Rule for Ramp {
    fn show(&mut self, ctx: &mut Context) -> GameResult {
        let (model, angle) = self.pose();
        ctx.get(model)?.set_rotation_y(angle);
        let is_aiming = matches!(ctx.run.phase, Phase::Playing | Phase::Paused);
        let graph = &mut ctx.scene.graph;
        let Some((muzzle, launcher)) = graph.first::<Launcher>() else {
            return Ok(());
        };
        let route = Corridor::cluster_of(graph, *launcher.corridor)?
            .route(muzzle.local_transform().position().x);
        let turn = route
            .turn
            .filter(|turn| is_aiming && turn.ramp == ctx.node && launcher.left != Some(0));
        let length = turn.map_or(0.0, |turn| (route.end.x - turn.place.x).abs() - 0.5);
        let line = draw_dots(graph, *self.line, length, 0.4, ctx.run.tick as f32 * TICK)?;
        line.set_visibility(length > 0.0);
        line.set_rotation_z(-self.way() * FRAC_PI_2);
        line.set_position_xyz(self.way() * length / 2.0, 0.0, 0.0);
        Ok(())
    }
}

/// Puts a shot on its route. It is out of the physics until the end, since it passes through the ramp's own place.
pub fn board(graph: &mut Graph, shot: Handle<Node>, route: Route) -> GameResult {
    let cube = graph.script_mut::<Cube>(shot)?;
    cube.route = Some(route);
    let collider = *cube.collider;
    set_solid(graph, shot, collider, false)
}

fn set_solid(
    graph: &mut Graph,
    node: Handle<Node>,
    collider: Handle<Collider>,
    is_solid: bool,
) -> GameResult {
    graph.try_get_mut(collider)?.set_enabled(is_solid);
    let body = graph.try_get_mut_of_type::<RigidBody>(node)?;
    body.set_body_type(if is_solid {
        RigidBodyType::Dynamic
    } else {
        RigidBodyType::KinematicVelocityBased
    });
    body.set_lin_vel(Vector2::zeros());
    Ok(())
}

/// One tick of a shot that a ramp turns. Says whether it has come to touch what stops it.
pub fn ride(cube: &Cube, ctx: &mut RuleContext) -> Result<bool, GameError> {
    let Some(
        route @ Route {
            turn: Some(turn), ..
        },
    ) = cube.route
    else {
        return Ok(false);
    };
    let here = ctx.position().xy();
    let way = Vector2::x() * turn.way;
    if turn.place.y - here.y > SPEEDS.0 * TICK {
        ctx.move_to(here + Vector2::y() * SPEEDS.0 * TICK);
    } else if turn.place.y > here.y {
        ctx.send(PlayCue(
            ctx.scene.graph.script::<Ramp>(turn.ramp)?.sound.clone(),
        ));
        ctx.move_to(turn.place);
    } else if (route.end.x - here.x) * turn.way > SPEEDS.1 * TICK {
        ctx.move_to(here + way * SPEEDS.1 * TICK);
    } else {
        ctx.send(Hit(route.ahead));
        ctx.send(Event::Struck(route.end));
        // Columns are a little wider than a cube, so it goes past its own to touch.
        ctx.move_to(route.ahead - way);
        return Ok(true);
    }
    Ok(false)
}

/// Hands a turned shot back to the physics, unless it has merged.
pub fn get_off(cube: &mut Cube, ctx: &mut RuleContext) -> GameResult {
    let Some(route) = cube
        .route
        .take()
        .filter(|_| ctx.scene.graph.is_valid_handle(ctx.node))
    else {
        return Ok(());
    };
    cube.motion = Motion::Free;
    cube.wobble = 1.0;
    ctx.move_to(route.rest());
    set_solid(&mut ctx.scene.graph, ctx.node, *cube.collider, true)
}

/// The way of a shot that it turns, as far as the wall.
fn guide(graph: &Graph, node: &Node, guides: &mut Guides) {
    let corridor = graph
        .first::<Corridor>()
        .filter(|(_, corridor)| corridor.has_walls(graph));
    let (Some(ramp), Some((_, corridor))) = (node.try_get_script::<Ramp>(), corridor) else {
        return;
    };
    let place = guides.place(graph, node.handle());
    let bounds = corridor.bounds(graph);
    let wall = Vector2::new(
        if *ramp.leftwards {
            bounds.left
        } else {
            bounds.right
        },
        place.y,
    );
    guides.path([place - Vector2::y() * 2.0, place, wall], HIT);
}
