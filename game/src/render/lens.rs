//! Fits a camera to any window, and shakes it.

use crate::{script::prelude::*, ui::pixel_scale};
use fyrox::{
    core::algebra::{Matrix4, Point3},
    scene::camera::{Camera, Projection},
};

/// Goes on a camera.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "ef3ea657-3102-4c75-a125-9d04f2f6df77")]
#[visit(optional)]
pub struct Lens {
    /// Width and height, in units, that every window shows at the focus distance.
    #[default(Vector2::new(7.0, 11.0).into())]
    #[reflect(min_value = 0.1, max_value = 1_000.0)]
    pub must_see: Field<Vector2<f32>>,
    /// Distance from the camera to the play, in units.
    #[default(22.0.into())]
    #[reflect(min_value = 0.1, max_value = 1000.0, step = 0.5)]
    pub focus_distance: Field<f32>,
    /// Of the width that a window shows beyond that, the share that is on the left.
    #[default(0.5.into())]
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub spare_on_left: Field<f32>,
    /// Size of one pixel of pixel art, in units, or 0. The zoom then keeps those pixels square.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.01)]
    pub art_pixel: Field<f32>,
    /// Smooths edges. Leave it off for pixel art.
    #[default(true.into())]
    pub antialias: Field<bool>,
    /// Strength of the glow around whatever is brighter than white; 0 skips the pass.
    #[reflect(min_value = 0.0, max_value = 4.0, step = 0.05)]
    pub bloom: Field<f32>,
    /// Set by a script that brings part of the level near.
    #[reflect(hidden)]
    pub close_up: Option<Framing>,
    /// A phone on its side has no height to spare, so there pixel art takes all of it.
    #[reflect(hidden)]
    fills_height: bool,
    #[reflect(hidden)]
    rest: Option<Vector3<f32>>,
    #[reflect(hidden)]
    shake: f32,
    #[reflect(hidden)]
    shake_left: f32,
}

/// What a camera shows in place of its usual view, in units.
#[derive(Visit, Debug, Clone, Copy, Default)]
pub struct Framing {
    /// From the usual middle up to this one's.
    pub rise: f32,
    pub height: f32,
}

/// Asks the camera to shake.
#[derive(Debug, ScriptMessagePayload)]
pub struct Shake {
    /// As a fraction of the screen.
    pub strength: f32,
    pub seconds: f32,
}

script!(Lens, hears: Shake);

impl Lens {
    /// Width and height in units that a window shows at the focus distance.
    pub fn sees(&self, screen: Vector2<f32>) -> Vector2<f32> {
        let height = self
            .close_up
            .map_or(self.must_see.y, |framing| framing.height);
        let fit = screen
            .component_div(&Vector2::new(self.must_see.x, height))
            .min();
        let art_pixel = *self.art_pixel;
        screen
            / if art_pixel > 0.0 && !self.fills_height {
                pixel_scale(fit * art_pixel) / art_pixel
            } else {
                fit
            }
    }

    /// How far the camera moves to the right in a window, in units.
    pub fn shift(&self, screen: Vector2<f32>) -> f32 {
        (self.sees(screen).x - self.must_see.x) * (0.5 - *self.spare_on_left)
    }
}

impl Behaviour for Lens {
    fn tick(&mut self, ctx: &mut Context) -> GameResult {
        self.shake_left -= ctx.run.dt();
        Ok(())
    }

    fn show(&mut self, ctx: &mut Context) -> GameResult {
        self.fills_height = ctx.services.is_sideways_phone();
        let seen = self.sees(ctx.services.screen);
        let rest = *self.rest.get_or_insert(ctx.position());
        let shaking = self.shake_left > TICK / 20.0 && !ctx.services.reduced_motion;
        let reach = if shaking {
            seen * self.shake
        } else {
            Vector2::zeros()
        };
        let jolt = reach.map(|reach| ctx.run.decoration.spread(reach));
        let camera = ctx.scene.graph.try_get_mut_of_type::<Camera>(ctx.node)?;
        camera.set_position(
            rest + jolt.push(0.0)
                + Vector3::new(
                    self.shift(ctx.services.screen),
                    self.close_up.map_or(0.0, |framing| framing.rise),
                    0.0,
                ),
        );
        match camera.projection_mut() {
            Projection::Perspective(view) => {
                view.fov = 2.0 * libm::atanf(seen.y / 2.0 / *self.focus_distance)
            }
            Projection::Orthographic(view) => view.vertical_size = seen.y / 2.0,
        }
        Ok(())
    }
}

impl Listener<Shake> for Lens {
    fn hear(&mut self, shake: &Shake, _: &mut Context) -> GameResult {
        if self.shake_left <= 0.0 || shake.strength >= self.shake {
            // One tick goes by before the first jolt shows.
            self.shake = shake.strength;
            self.shake_left = shake.seconds + TICK;
        }
        Ok(())
    }
}

pub(super) fn camera(graph: &Graph) -> Option<&Camera> {
    let mut cameras = graph.linear_iter().filter_map(|node| node.cast::<Camera>());
    cameras.find(|camera| camera.is_enabled() && camera.is_globally_enabled())
}

fn to_clip(graph: &Graph, screen: Vector2<f32>) -> Option<Matrix4<f32>> {
    camera(graph).map(|camera| camera.projection().matrix(screen) * camera.view_matrix())
}

/// The pixel at which a point in the world is drawn.
pub fn project(graph: &Graph, screen: Vector2<f32>, point: Vector3<f32>) -> Option<Vector2<f32>> {
    let clip = to_clip(graph, screen)?.transform_point(&point.into());
    Some(Vector2::new(1.0 + clip.x, 1.0 - clip.y).component_mul(&screen) / 2.0)
}

/// The point of the plane z = 0 that is drawn at a pixel.
pub fn unproject(graph: &Graph, screen: Vector2<f32>, pixel: Vector2<f32>) -> Option<Vector2<f32>> {
    let to_world = to_clip(graph, screen)?.try_inverse()?;
    let clip = pixel.component_div(&screen) * 2.0;
    let [near, far] =
        [-1.0, 1.0].map(|z| to_world.transform_point(&Point3::new(clip.x - 1.0, 1.0 - clip.y, z)));
    Some(
        near.coords
            .lerp(&far.coords, near.z / (near.z - far.z))
            .xy(),
    )
    .filter(|point| point.x.is_finite())
}
