//! The scene of the level that is open: its scenery, its motion and its guides. Its scripts never run.

use super::camera::Camera;
use crate::{
    blueprint::Kit,
    engine::*,
    guides::Guides,
    levels::{Theme, level_root, place_of},
    render::{Lens, placement},
    run::TICK,
    script::Scripts,
};
use fyrox::{
    core::math::{Rect, aabb::AxisAlignedBoundingBox},
    scene::{debug::Line, dim2::rectangle::Rectangle, mesh::Mesh},
};

/// For a piece to pop into place, in seconds.
const POP_TIME: f32 = 0.28;
/// The share of the view that the last piece may be from its start.
const LAST_PIECE_AT: f32 = 0.25;

/// In the plane of play.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub ends: [Vector2<f32>; 2],
    pub color: Color,
}

#[derive(Default)]
pub struct View {
    pub camera: Camera,
    /// The nodes of the blueprint's pieces, in its order.
    pub pieces: Vec<Handle<Node>>,
    /// Those of the whole level, such as its floor.
    pub guides: Vec<Stroke>,
    /// The nodes that go along with the camera.
    scenery: Vec<Handle<Node>>,
    /// Each piece that is popping, with the seconds since it began.
    pops: Vec<(Handle<Node>, f32)>,
    seconds: f32,
}

impl View {
    /// Takes up a scene that has just been built. The camera stays where it was in the level.
    pub fn adopt(&mut self, scene: &mut Scene, kit: &Kit) {
        scene.enabled.set_value_silent(false);
        scene.graph.physics.enabled.set_value_silent(false);
        scene.graph.physics2d.enabled.set_value_silent(false);
        let graph = &scene.graph;
        let scripts = kit.game.all_scripts();
        let is_in_play = |node: &Node| {
            node.has_script::<Lens>()
                || scripts
                    .iter()
                    .any(|script| script.is_rule && (script.is_on)(node))
        };
        self.scenery = graph[level_root(graph)].children().to_vec();
        self.scenery.retain(|group| {
            !graph
                .traverse_iter(*group)
                .any(|(_, node)| is_in_play(node))
        });
        self.pops.clear();
        self.follow_edit(scene, kit);
    }

    pub fn follow_edit(&mut self, scene: &mut Scene, kit: &Kit) {
        if let Some(theme) = scene.graph.first::<Theme>().map(|(_, theme)| theme.clone()) {
            theme.dress(scene);
        }
        let graph = &mut scene.graph;
        kit.game.level_tools.pose(graph);
        self.pieces = kit.pieces(graph);
        self.guides = strokes(graph, |guides| _ = (kit.game.guides)(graph, guides));
    }

    /// One that holds others stays as it is, since their places would change with its size.
    pub fn pop(&mut self, piece: Handle<Node>, graph: &Graph, kit: &Kit) {
        let holds_others = graph[piece]
            .children()
            .iter()
            .any(|child| kit.game.is_piece(&graph[*child]));
        if !holds_others {
            self.pops.push((piece, 0.0));
        }
    }

    /// Brings every piece to its full size, before an edit.
    pub fn settle(&mut self, graph: &mut Graph) {
        self.grow(graph, POP_TIME);
    }

    fn grow(&mut self, graph: &mut Graph, seconds: f32) {
        self.pops.retain_mut(|(piece, age)| {
            *age += seconds;
            let Ok(node) = graph.try_get_node_mut(*piece) else {
                return false;
            };
            let is_popping = *age < POP_TIME;
            let size = lerpf(0.4, 1.0, simple_easing::back_out(*age / POP_TIME));
            node.set_scale(Vector3::repeat(if is_popping { size } else { 1.0 }));
            is_popping
        });
    }

    /// How far the view can scroll.
    pub fn farthest(&self, graph: &Graph, kit: &Kit) -> f32 {
        let workspace = &kit.workspace;
        let Some(axis) = workspace.scrolls else {
            return 0.0;
        };
        let placed = self
            .pieces
            .iter()
            .filter(|piece| graph.is_valid_handle(**piece));
        let last = placed
            .map(|piece| place_of(graph, *piece)[axis])
            .fold(0.0, f32::max);
        (last - workspace.window.position[axis] - self.camera.seen(workspace) * LAST_PIECE_AT)
            .max(0.0)
    }

    /// One tick.
    pub fn advance(&mut self, graph: &mut Graph, kit: &Kit, screen: Vector2<f32>, is_still: bool) {
        self.seconds = if is_still { 0.0 } else { self.seconds + TICK };
        self.grow(graph, if is_still { POP_TIME } else { TICK });
        self.aim(graph, kit, screen);
        (kit.workspace.animate)(graph, self.seconds);
        graph.update_hierarchical_data();
        graph.update(screen, TICK, Default::default());
    }

    pub fn aim(&mut self, graph: &mut Graph, kit: &Kit, screen: Vector2<f32>) {
        let way = self.camera.aim(graph, screen, &kit.workspace);
        let Some((axis, way)) = kit.workspace.scrolls.zip(way) else {
            return;
        };
        for group in &self.scenery {
            graph[*group]
                .local_transform_mut()
                .offset(Vector3::ith(axis, way[axis]));
        }
        (kit.workspace.scroll_scenery)(graph, way[axis]);
    }
}

/// What some guides draw.
pub fn strokes(graph: &Graph, draw: impl FnOnce(&mut Guides)) -> Vec<Stroke> {
    let mut guides = Guides::empty(graph);
    draw(&mut guides);
    let to_level = placement(graph, level_root(graph))
        .try_inverse()
        .unwrap_or_default();
    let flat = |point: Vector3<f32>| to_level.transform_point(&point.into()).coords.xy();
    let stroke = |line: &Line| Stroke {
        ends: [line.begin, line.end].map(flat),
        color: line.color,
    };
    guides.lines.iter().map(stroke).collect()
}

/// What is drawn of a piece, in the plane of play. The pieces that it holds are left out.
pub fn outlines(graph: &Graph, piece: Handle<Node>, kit: &Kit) -> Vec<Rect<f32>> {
    let to_level = placement(graph, level_root(graph))
        .try_inverse()
        .unwrap_or_default();
    let flat = |bounds: AxisAlignedBoundingBox| Rect::from_points(bounds.min.xy(), bounds.max.xy());
    let mut found = Vec::new();
    let mut parts = vec![piece];
    while let Some(part) = parts.pop() {
        let node = &graph[part];
        if !node.visibility() || part != piece && kit.game.is_piece(node) {
            continue;
        }
        if node.cast::<Mesh>().is_some() || node.cast::<Rectangle>().is_some() {
            found.push(flat(
                node.local_bounding_box()
                    .transform(&(to_level * placement(graph, part))),
            ));
        }
        parts.extend(node.children());
    }
    found
}
