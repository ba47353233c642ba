//! Points a level's own camera so that a part of the level fills the room between the Maker's panels.

use crate::{
    engine::*,
    levels::{Workspace, level_root},
    render::{Lens, placement},
    script::Scripts,
};
use fyrox::{
    core::{
        algebra::{Matrix3, Matrix4, Point2},
        math::{Matrix4Ext, Rect},
    },
    scene::camera::{self, Projection},
};

/// What is left of a flick's speed after a tick.
const GLIDE: f32 = 0.93;

#[derive(Default)]
pub struct Camera {
    /// How far the view is from the level's start, in units.
    pub scroll: f32,
    /// In units a tick, after a flick.
    pub glide: f32,
    /// The room for the level, in pixels.
    pub area: Rect<f32>,
    /// Pixels to a unit.
    pub scale: f32,
    /// From the plane of play to pixels, and back.
    to_pixels: Matrix3<f32>,
    to_places: Matrix3<f32>,
}

impl Camera {
    pub fn pixel(&self, place: Vector2<f32>) -> Vector2<f32> {
        self.to_pixels.transform_point(&Point2::from(place)).coords
    }

    pub fn place(&self, pixel: Vector2<f32>) -> Vector2<f32> {
        self.to_places.transform_point(&Point2::from(pixel)).coords
    }

    /// The length of the level that is in view, along the way that it scrolls.
    pub fn seen(&self, workspace: &Workspace) -> f32 {
        workspace
            .scrolls
            .map_or(0.0, |axis| self.area.size[axis] / self.scale.max(1.0))
    }

    /// Goes on after a flick, and stays between the start and `farthest`.
    pub fn coast(&mut self, farthest: f32) {
        self.scroll = (self.scroll + self.glide).clamp(0.0, farthest);
        self.glide *= GLIDE;
    }

    /// Scrolls as little as it takes to have a place well in view.
    pub fn reveal(&mut self, place: Vector2<f32>, workspace: &Workspace) {
        let Some(axis) = workspace.scrolls else {
            return;
        };
        let along = place[axis] - workspace.window.position[axis];
        let seen = self.seen(workspace);
        self.scroll = self
            .scroll
            .clamp(along - seen * 0.8, along - seen * 0.2)
            .max(0.0);
        self.glide = 0.0;
    }

    /// Moves the scene's camera, and returns how far that went.
    pub fn aim(
        &mut self,
        graph: &mut Graph,
        screen: Vector2<f32>,
        workspace: &Workspace,
    ) -> Option<Vector2<f32>> {
        let (node, _) = graph
            .first::<Lens>()
            .filter(|_| self.area.size.min() > 0.0)?;
        let distance = node.local_transform().position().z;
        let node = node.handle();
        // Straight on, since a tilted view would lean wherever it is not in the window's middle.
        graph[node].set_rotation_y(std::f32::consts::PI);
        self.scale = self.area.size.component_div(&workspace.window.size).min();
        let half_height = screen.y / self.scale / 2.0;
        match graph[node].cast_mut::<camera::Camera>()?.projection_mut() {
            Projection::Perspective(view) => view.fov = 2.0 * libm::atanf(half_height / distance),
            Projection::Orthographic(view) => view.vertical_size = half_height,
        }
        let mut middle = workspace.window.center();
        if let Some(axis) = workspace.scrolls {
            middle[axis] =
                workspace.window.position[axis] + self.scroll + self.seen(workspace) / 2.0;
        }
        self.measure(graph, node, screen)?;
        let way = middle - self.place(self.area.center());
        // Less than can be seen would only be the noise of rounding.
        let way = if way.amax() * self.scale < 0.05 {
            Vector2::zeros()
        } else {
            way
        };
        graph[node].local_transform_mut().offset(way.push(0.0));
        self.measure(graph, node, screen)?;
        Some(way)
    }

    fn measure(&mut self, graph: &Graph, node: Handle<Node>, screen: Vector2<f32>) -> Option<()> {
        let pose = placement(graph, node);
        let eye = pose.position();
        let view = Matrix4::look_at_rh(&eye.into(), &(eye + pose.look()).into(), &pose.up());
        let projection = graph[node]
            .cast::<camera::Camera>()?
            .projection()
            .matrix(screen);
        let to_clip = projection * view * placement(graph, level_root(graph));
        let without_depth = [0, 1, 3];
        let flat =
            Matrix3::from_fn(|row, column| to_clip[(without_depth[row], without_depth[column])]);
        let half = screen / 2.0;
        self.to_pixels =
            Matrix3::new(half.x, 0.0, half.x, 0.0, -half.y, half.y, 0.0, 0.0, 1.0) * flat;
        self.to_places = self.to_pixels.try_inverse()?;
        Some(())
    }
}
