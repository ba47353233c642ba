//! Two towers and the gap between them.

use super::Shape;
use crate::guides::{Guides, HIT, ROOM};
use crate::{levels::PieceKind, script::ScriptKind};
use crate::{render::placement, script::prelude::*};
use fyrox::core::math::aabb::AxisAlignedBoundingBox;

/// Its node sits in the middle of the gap.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e6f4f499-d22f-4ae5-abdb-d2f2caddfbba")]
#[visit(optional)]
pub struct TowerPair {
    /// Height of the opening, in units.
    #[default(2.55.into())]
    #[reflect(min_value = 0.5, max_value = 20.0, step = 0.05)]
    pub gap: Field<f32>,
    /// Moved to the gap's upper edge.
    pub upper: Field<Handle<Node>>,
    /// Moved to the gap's lower edge.
    pub lower: Field<Handle<Node>>,
    /// The meshes that the bat can hit. Their own bounds are used, so what is drawn is what hits.
    pub solids: Field<Vec<Handle<Node>>>,
    /// They flare when the bat is through.
    pub orbs: Field<Vec<Handle<Node>>>,
    /// How much the orbs swell, as a multiple of their size.
    #[default(1.6.into())]
    #[reflect(min_value = 0.0, max_value = 5.0, step = 0.1)]
    pub flare_size: Field<f32>,
    #[reflect(hidden)]
    pub passed: bool,
    /// From 1, as the bat goes by, down to 0.
    #[reflect(hidden)]
    pub flare: f32,
}

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<TowerPair>("Moon Flap: Tower pair"),
    prefabs: &["tower_pair"],
    fields: &["gap"],
    shape: Shape::Towers,
    guide,
};

script!(TowerPair);

impl Rule for TowerPair {
    fn start(&mut self, ctx: &mut RuleContext) -> GameResult {
        self.edges()
            .into_iter()
            .try_for_each(|(edge, place)| ctx.get(edge).map(|edge| edge.set_position(place)))
    }

    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        if self.flare > 0.0 {
            self.flare = (self.flare - TICK / 0.5).max(0.0);
            let size = 1.0 + *self.flare_size * simple_easing::quad_in(self.flare);
            for &orb in self.orbs.iter() {
                ctx.get(orb)?
                    .local_transform_mut()
                    .set_scale(Vector3::repeat(size));
            }
        }
        Ok(())
    }
}

impl TowerPair {
    /// The two halves, each with where the gap puts it.
    pub fn edges(&self) -> [(Handle<Node>, Vector3<f32>); 2] {
        [
            (*self.upper, Vector3::y() * *self.gap / 2.0),
            (*self.lower, Vector3::new(0.0, -*self.gap / 2.0, 0.0)),
        ]
    }

    /// The solids' boxes, in the world.
    pub fn boxes<'a>(
        &'a self,
        graph: &'a Graph,
    ) -> impl Iterator<Item = AxisAlignedBoundingBox> + 'a {
        let solids = self
            .solids
            .iter()
            .filter_map(|&solid| graph.try_get_node(solid).ok());
        solids.map(|solid| {
            solid
                .local_bounding_box()
                .transform(&placement(graph, solid.handle()))
        })
    }

    /// Half the width of the widest solid.
    pub fn half_width(&self, graph: &Graph) -> f32 {
        self.boxes(graph)
            .map(|solid| solid.half_extents().x)
            .fold(0.0, f32::max)
    }

    pub fn touches(&self, graph: &Graph, middle: Vector2<f32>, radius: f32) -> bool {
        self.boxes(graph).any(|solid| {
            (middle.sup(&solid.min.xy()).inf(&solid.max.xy()) - middle).norm() <= radius
        })
    }
}

/// The gap as the bat meets it.
fn guide(graph: &Graph, node: &Node, guides: &mut Guides) {
    let Some(pair) = node.try_get_script::<TowerPair>() else {
        return;
    };
    let gap = super::gap_of(node, pair, 0.0);
    let raised = gap.middle - node.local_transform().position().y;
    let size = Vector2::new(pair.half_width(graph) * 2.0, gap.size);
    guides.frame(
        guides.place(graph, node.handle()) + Vector2::y() * raised,
        size,
        HIT,
    );
}

/// Frames how far a pair's gap reaches, when it moves `travel` up and down.
pub fn frame_reach(graph: &Graph, node: &Node, travel: f32, guides: &mut Guides) {
    let Some(pair) = node.try_get_script::<TowerPair>() else {
        return;
    };
    let size = Vector2::new(pair.half_width(graph) * 2.6, *pair.gap + 2.0 * travel);
    guides.frame(guides.place(graph, node.handle()), size, ROOM);
}
