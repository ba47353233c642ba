//! What a cube does when it meets another: merge, hop on, or destroy.
//!
//! Of two cubes only the striker acts, and it removes itself, so no cube can be spent twice.

use super::{Corridor, Cube, Event, Motion, Setting, ZENITH, cube::Hop, settings::setting};
use crate::{run::reached, script::prelude::*};
use fyrox::scene::{dim2::rigidbody::RigidBody, rigidbody::RigidBodyType};

/// Cubes whose middles are this far apart on both axes meet only at a corner, which is no touch.
pub const IN_LINE: f32 = 0.99;

impl Cube {
    fn can_merge(&self) -> bool {
        matches!(self.motion, Motion::Free | Motion::Shot) && !self.awaited && *self.value < ZENITH
    }

    pub(super) fn meet_neighbours(&mut self, ctx: &mut Context) -> GameResult {
        if self.is_destroyer() {
            return self.destroy_what_it_strikes(ctx);
        }
        if !self.can_merge() {
            return Ok(());
        }
        // The striker is a shot, or else the lower cube.
        let rank =
            |cube: &Cube, place: Vector2<f32>, node: Handle<Node>| (cube.motion != Motion::Shot, place.y, node.index());
        let own_rank = rank(self, ctx.position().xy(), ctx.node);
        let equal = self.nearest_touching(ctx, |node, place, other| {
            *other.value == *self.value && other.can_merge() && own_rank < rank(other, place, node)
        });
        match equal {
            Some((struck, _)) => self.merge_into(struck, 1, ctx),
            None => Ok(()),
        }
    }

    pub(super) fn fly_hop(&mut self, ctx: &mut Context) -> GameResult {
        self.hop.elapsed += TICK;
        if reached(self.hop.elapsed, *self.hop_time) {
            return self.merge_into(self.hop.target, self.hop.link + 1, ctx);
        }
        let target = ctx.get(self.hop.target)?.local_transform().position().xy();
        ctx.move_to(self.hop.from.lerp(&target, self.hop.elapsed / *self.hop_time));
        Ok(())
    }

    fn nearest_touching(
        &self,
        ctx: &Context,
        wanted: impl Fn(Handle<Node>, Vector2<f32>, &Cube) -> bool,
    ) -> Option<(Handle<Node>, Vector2<f32>)> {
        let (graph, here, reach) = (&ctx.scene.graph, ctx.position().xy(), 1.0 + *self.touch_distance);
        let corridor = &graph[graph[ctx.node].parent()];
        let mut neighbours = corridor.try_get_script::<Corridor>()?.neighbours.borrow_mut();
        neighbours.refresh(corridor, graph, ctx.run.tick);
        let touching = neighbours.near(here, reach).filter(|(place, _)| (place - here).amin() < IN_LINE);
        touching
            .map(|(place, rank)| (corridor.children()[rank], place, rank))
            .filter(|&(node, place, _)| graph[node].try_get_script().is_some_and(|other| wanted(node, place, other)))
            .min_by(|a, b| (a.1 - here).norm_squared().total_cmp(&(b.1 - here).norm_squared()).then(a.2.cmp(&b.2)))
            .map(|(node, place, _)| (node, place))
    }

    fn destroy_what_it_strikes(&self, ctx: &mut Context) -> GameResult {
        let here = ctx.position().xy();
        let above = |place: Vector2<f32>| place.y > here.y + 0.5 && (place.x - here.x).abs() < 1.0;
        let victim = self.nearest_touching(ctx, |_, place, other| above(place) && other.motion == Motion::Free);
        if let Some((node, place)) = victim {
            let victim = ctx.scene.graph.script::<Cube>(node)?;
            if victim.awaited {
                return Ok(());
            }
            ctx.send(Event::Destroyed { place, value: *victim.value });
            ctx.scene.graph.remove_node(node);
        } else if self.motion == Motion::Shot {
            return Ok(());
        } else {
            ctx.send(Event::Destroyed { place: here, value: 0 });
        }
        ctx.scene.graph.remove_node(ctx.node);
        Ok(())
    }

    fn merge_into(&self, struck: Handle<Node>, link: u32, ctx: &mut Context) -> GameResult {
        let corridor = ctx.get(ctx.node)?.parent();
        let force = setting(ctx, *ctx.scene.graph.script::<Corridor>(corridor)?.settings, Setting::ExplosionForce)?;
        let (graph, value) = (&mut ctx.scene.graph, *self.value * 2);
        graph.remove_node(ctx.node);
        let place = graph.try_get_node(struck)?.local_transform().position().xy();
        let merged = graph.script_mut::<Cube>(struck)?;
        (*merged.value, merged.pop, merged.awaited) = (value, 1.0, false);
        let mass = merged.mass();
        graph.try_get_mut_of_type::<RigidBody>(struck)?.set_mass(mass);
        self.send_shockwave(graph, corridor, place, force)?;

        let next = graph
            .children_with::<Cube>(corridor)
            .filter(|(node, _, other)| {
                *node != struck && *other.value == value && other.can_merge() && other.motion == Motion::Free
            })
            .map(|(node, other, _)| (node, (other - place).norm()))
            .filter(|(_, distance)| *distance <= *self.hop_range)
            .min_by(|a, b| a.1.total_cmp(&b.1));
        if let Some((target, _)) = next {
            begin_hop(graph, struck, Hop { from: place, target, elapsed: 0.0, link })?;
            ctx.send(Event::Hopped);
        }
        ctx.send(Event::Merged { place, value, link });
        Ok(())
    }

    fn send_shockwave(
        &self,
        graph: &mut Graph,
        corridor: Handle<Node>,
        middle: Vector2<f32>,
        force: f32,
    ) -> GameResult {
        let cluster = graph.children_with::<Cube>(corridor).filter(|(.., cube)| cube.motion == Motion::Free);
        let offsets: Vec<_> = cluster.map(|(node, place, _)| (node, place - middle)).collect();
        for (node, offset) in offsets {
            let strength = 1.0 - offset.norm() / *self.shock_radius;
            if let Some(away) = offset.try_normalize(1e-3).filter(|_| strength > 0.0) {
                // Never towards the danger line.
                let impulse = Vector2::new(away.x, away.y.max(0.0)) * force * strength;
                graph.try_get_mut_of_type::<RigidBody>(node)?.apply_impulse(impulse);
                graph.script_mut::<Cube>(node)?.wobble = strength.sqrt();
            }
        }
        Ok(())
    }
}

fn begin_hop(graph: &mut Graph, node: Handle<Node>, hop: Hop) -> GameResult {
    graph.script_mut::<Cube>(hop.target)?.awaited = true;
    let cube = graph.script_mut::<Cube>(node)?;
    (cube.motion, cube.hop) = (Motion::Hopping, hop);
    // It leaves the physics for good: a hop always ends in a merge.
    let collider = *cube.collider;
    graph.try_get_node_mut(collider)?.set_enabled(false);
    let body = graph.try_get_mut_of_type::<RigidBody>(node)?;
    body.set_body_type(RigidBodyType::KinematicVelocityBased);
    body.set_lin_vel(Vector2::zeros());
    Ok(())
}
