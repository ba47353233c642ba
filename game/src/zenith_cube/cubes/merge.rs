//! What a cube does when it meets another: merge, hop on, or destroy.
//!
//! Of two cubes only the striker acts, and it removes itself, so no cube can be spent twice.

use super::{Corridor, Cube, Event, Hop, IN_LINE, Kind, Mode, Motion, Setting, ZENITH, setting};
use crate::{run::reached, script::prelude::*};
use fyrox::scene::{dim2::rigidbody::RigidBody, rigidbody::RigidBodyType};

pub fn can_merge(cube: &Cube) -> bool {
    matches!(cube.motion, Motion::Free | Motion::Shot)
        && !cube.awaited
        && matches!(cube.kind(), Kind::Number(..ZENITH))
}

pub fn merge_with_equal(cube: &Cube, mode: &dyn Mode, ctx: &mut RuleContext) -> GameResult {
    if !can_merge(cube) {
        return Ok(());
    }
    // The striker is a shot, or else the lower cube.
    let rank = |one: &Cube, place: Vector2<f32>, node: Handle<Node>| {
        (one.motion != Motion::Shot, place.y, node.index())
    };
    let own_rank = rank(cube, ctx.position().xy(), ctx.node);
    let equal = nearest_touching(cube, ctx, |node, place, other| {
        *other.value == *cube.value && can_merge(other) && own_rank < rank(other, place, node)
    });
    match equal {
        Some((struck, _)) if mode.may_merge(cube, ctx)? => merge_into(cube, struck, 1, mode, ctx),
        _ => Ok(()),
    }
}

pub fn fly_hop(cube: &mut Cube, mode: &dyn Mode, ctx: &mut RuleContext) -> GameResult {
    cube.hop.elapsed += TICK;
    if reached(cube.hop.elapsed, *cube.hop_time) {
        return merge_into(cube, cube.hop.target, cube.hop.link + 1, mode, ctx);
    }
    let target = ctx.get(cube.hop.target)?.local_transform().position().xy();
    ctx.move_to(
        cube.hop
            .from
            .lerp(&target, cube.hop.elapsed / *cube.hop_time),
    );
    Ok(())
}

pub fn nearest_touching(
    cube: &Cube,
    ctx: &RuleContext,
    wanted: impl Fn(Handle<Node>, Vector2<f32>, &Cube) -> bool,
) -> Option<(Handle<Node>, Vector2<f32>)> {
    let graph = &ctx.scene.graph;
    let here = ctx.position().xy();
    let reach = 1.0 + *cube.touch_distance;
    let corridor = &graph[graph[ctx.node].parent()];
    let mut neighbours = corridor
        .try_get_script::<Corridor>()?
        .neighbours
        .borrow_mut();
    neighbours.refresh(corridor, graph, ctx.run.tick);
    let touching = neighbours
        .near(here, reach)
        .filter(|(place, _)| (place - here).amin() < IN_LINE);
    touching
        .map(|(place, rank)| (corridor.children()[rank], place, rank))
        .filter(|&(node, place, _)| {
            graph[node]
                .try_get_script()
                .is_some_and(|other| wanted(node, place, other))
        })
        .min_by(|a, b| {
            (a.1 - here)
                .norm_squared()
                .total_cmp(&(b.1 - here).norm_squared())
                .then(a.2.cmp(&b.2))
        })
        .map(|(node, place, _)| (node, place))
}

pub fn destroy_what_it_strikes(cube: &Cube, ctx: &mut RuleContext) -> GameResult {
    let here = ctx.position().xy();
    let above = |place: Vector2<f32>| place.y > here.y + 0.5 && (place.x - here.x).abs() < 1.0;
    let victim = nearest_touching(cube, ctx, |_, place, other| {
        above(place) && other.motion == Motion::Free
    });
    if let Some((node, place)) = victim {
        let victim = ctx.scene.graph.script::<Cube>(node)?;
        if victim.awaited {
            return Ok(());
        }
        ctx.send(Event::Destroyed {
            place,
            value: victim.kind().value(),
        });
        ctx.scene.graph.remove_node(node);
    } else if cube.motion == Motion::Shot {
        return Ok(());
    } else {
        ctx.send(Event::Destroyed {
            place: here,
            value: 0,
        });
    }
    ctx.scene.graph.remove_node(ctx.node);
    Ok(())
}

pub fn merge_into(
    cube: &Cube,
    struck: Handle<Node>,
    link: u32,
    mode: &dyn Mode,
    ctx: &mut RuleContext,
) -> GameResult {
    let corridor = ctx.get(ctx.node)?.parent();
    let force = setting(
        ctx,
        *ctx.scene.graph.script::<Corridor>(corridor)?.settings,
        Setting::ExplosionForce,
    )?;
    let graph = &mut ctx.scene.graph;
    let value = *graph.script::<Cube>(struck)?.value * 2;
    graph.remove_node(ctx.node);
    let place = graph
        .try_get_node(struck)?
        .local_transform()
        .position()
        .xy();
    let merged = graph.script_mut::<Cube>(struck)?;
    *merged.value = value;
    merged.pop = 1.0;
    merged.awaited = false;
    let mass = merged.mass();
    graph
        .try_get_mut_of_type::<RigidBody>(struck)?
        .set_mass(mass);
    send_shockwave(cube, graph, corridor, place, mode.shockwave(force))?;

    let next = graph
        .children_with::<Cube>(corridor)
        .filter(|(node, _, other)| {
            *node != struck
                && *other.value == value
                && can_merge(other)
                && other.motion == Motion::Free
        })
        .map(|(node, other, _)| (node, mode.hop_distance((other - place).norm())))
        .filter(|(_, distance)| *distance <= *cube.hop_range)
        .min_by(|a, b| a.1.total_cmp(&b.1));
    if let Some((target, _)) = next {
        begin_hop(
            graph,
            struck,
            Hop {
                from: place,
                target,
                elapsed: 0.0,
                link,
            },
        )?;
        ctx.send(Event::Hopped);
    }
    ctx.send(Event::Merged { place, value, link });
    Ok(())
}

fn send_shockwave(
    cube: &Cube,
    graph: &mut Graph,
    corridor: Handle<Node>,
    middle: Vector2<f32>,
    force: f32,
) -> GameResult {
    let cluster = graph
        .children_with::<Cube>(corridor)
        .filter(|(.., other)| other.motion == Motion::Free);
    let offsets: Few<_> = cluster
        .map(|(node, place, _)| (node, place - middle))
        .collect();
    for (node, offset) in offsets {
        let strength = 1.0 - offset.norm() / *cube.shock_radius;
        if let Some(away) = offset.try_normalize(1e-3).filter(|_| strength > 0.0) {
            // Never towards the danger line.
            let impulse = Vector2::new(away.x, away.y.max(0.0)) * force * strength;
            graph
                .try_get_mut_of_type::<RigidBody>(node)?
                .apply_impulse(impulse);
            graph.script_mut::<Cube>(node)?.wobble = strength.sqrt();
        }
    }
    Ok(())
}

pub fn begin_hop(graph: &mut Graph, node: Handle<Node>, hop: Hop) -> GameResult {
    graph.script_mut::<Cube>(hop.target)?.awaited = true;
    let cube = graph.script_mut::<Cube>(node)?;
    cube.motion = Motion::Hopping;
    cube.hop = hop;
    // It leaves the physics for good: a hop always ends in a merge.
    let collider = *cube.collider;
    graph.try_get_mut(collider)?.set_enabled(false);
    let body = graph.try_get_mut_of_type::<RigidBody>(node)?;
    body.set_body_type(RigidBodyType::KinematicVelocityBased);
    body.set_lin_vel(Vector2::zeros());
    Ok(())
}
