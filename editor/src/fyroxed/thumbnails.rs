//! Pictures of prefabs, for the Pieces panel and the Asset Browser. FyroxEd's own look at them from behind, and come out black.

use fyrox::{
    asset::{
        manager::ResourceManager,
        untyped::{ResourceKind, UntypedResource},
    },
    core::{TypeUuidProvider, futures::executor::block_on, math::aabb::AxisAlignedBoundingBox},
    engine::{Engine, GraphicsContext},
    gui::UiContainer,
    resource::{
        model::{Model, ModelResourceExtension},
        texture::{TextureKind, TexturePixelKind, TextureResource, TextureResourceExtension},
    },
    scene::{
        base::BaseBuilder,
        camera::{Camera, CameraBuilder, PerspectiveProjection, Projection},
        dim2::rectangle::Rectangle,
        mesh::Mesh,
    },
};
use fyroxed_base::{
    Editor,
    asset::preview::{AssetPreviewGenerator, AssetPreviewTexture},
};
use night_arcade::{
    GAMES, catalog,
    render::{Offscreen, placement},
    script::prelude::*,
};
use std::{cell::RefCell, f32::consts::PI};

const SIDE: u32 = 120;
/// A prefab that reaches farther up and down than this is not shown whole, in units.
const LONG: f32 = 2.0;
const BACKGROUND: Color = Color::opaque(52, 56, 92);

thread_local! {
    /// A generator must be `Send`, and what is on the GPU is not.
    static OFFSCREEN: RefCell<Option<Offscreen>> = const { RefCell::new(None) };
}

/// Holds FyroxEd's own, for all but the picture.
struct Thumbnails(Box<dyn AssetPreviewGenerator>);

pub fn install(editor: &mut Editor) {
    let all = &mut editor.asset_browser.preview_generators.map;
    let kind = <Model as TypeUuidProvider>::type_uuid();
    all.remove(&kind)
        .into_iter()
        .for_each(|usual| _ = all.insert(kind, Box::new(Thumbnails(usual))));
}

/// The boxes of all that is drawn of a node and its descendants, in the world.
pub fn bounds(graph: &Graph, node: Handle<Node>) -> impl Iterator<Item = AxisAlignedBoundingBox> {
    let drawn = graph.traverse_iter(node).filter(|(_, node)| {
        node.global_visibility()
            && (node.cast::<Mesh>().is_some() || node.cast::<Rectangle>().is_some())
    });
    drawn.map(|(handle, node)| {
        node.local_bounding_box()
            .transform(&placement(graph, handle))
    })
}

/// A piece that only holds others, as a wave does, is shown with a few of them.
fn fill_group(group: &Node, scene: &mut Scene, resources: &ResourceManager) -> Option<()> {
    let game = GAMES.into_iter().find(|game| game.is_piece(group))?;
    let names = game.pieces.kinds().first()?.prefabs;
    for (step, name) in (0..3_u8).zip(names) {
        let prefab = block_on(resources.request::<Model>(game.prefab(name))).ok()?;
        let place = Vector3::new(1.0, 1.0, 0.0) * 0.3 * f32::from(step);
        prefab
            .begin_instantiation(scene)
            .with_position(place)
            .finish();
    }
    Some(())
}

/// The middle of what tells a prefab apart, and how far that reaches to each side.
fn framing(graph: &Graph) -> Option<(Vector3<f32>, f32)> {
    let parts: Vec<_> = bounds(graph, graph.root()).collect();
    let all = parts.iter().copied().reduce(|mut all, next| {
        all.add_box(next);
        all
    })?;
    let half = all.half_extents();
    if half.y < LONG || half.y < half.x * 2.0 {
        return Some((all.center() + Vector3::z() * half.z, half.xy().max()));
    }
    // A tower or a chain goes on far out of any window, so only what is round its node is shown.
    let gap = parts
        .iter()
        .map(|part| part.min.y.max(-part.max.y))
        .fold(f32::MAX, f32::min);
    Some((
        Vector3::z() * half.z,
        if gap > 0.0 {
            gap + 2.0
        } else {
            half.x.clamp(0.8, 1.5)
        },
    ))
}

/// A prefab before a camera that just holds it, or a level as its own camera sees it.
fn staged(model: &ModelResource, resources: &ResourceManager) -> Scene {
    let mut scene = model.data_ref().get_scene().clone();
    if !scene.graph.linear_iter().any(|node| node.is_camera()) {
        scene = Scene::new();
        scene.rendering_options.clear_color = Some(BACKGROUND);
        scene.rendering_options.ambient_lighting_color = Color::WHITE;
        let root = model.instantiate(&mut scene);
        catalog::pose(&mut scene.graph);
        scene.graph.update_hierarchical_data();
        if framing(&scene.graph).is_none() {
            fill_group(&scene.graph[root].clone_box(), &mut scene, resources);
            scene.graph.update_hierarchical_data();
        }
        let (middle, reach) = framing(&scene.graph).unwrap_or((Vector3::zeros(), 1.0));
        let camera = CameraBuilder::new(BaseBuilder::new())
            .with_projection(Projection::Perspective(PerspectiveProjection {
                fov: PI / 6.0,
                ..Default::default()
            }))
            .build(&mut scene.graph);
        scene.graph[camera].set_position(middle + Vector3::z() * reach * 4.0);
        scene.graph[camera].set_rotation_y(PI);
    }
    scene
        .graph
        .update(Vector2::repeat(SIDE as f32), 0.0, Default::default());
    scene
}

/// Its rows run from the bottom up.
pub fn picture(model: &ModelResource, engine: &mut Engine) -> Option<TextureResource> {
    let resources = &engine.resource_manager;
    let scene = staged(model, resources);
    let GraphicsContext::Initialized(graphics) = &mut engine.graphics_context else {
        return None;
    };
    let pixels = OFFSCREEN.with_borrow_mut(|offscreen| {
        let offscreen = offscreen.get_or_insert_with(|| Offscreen::new(resources));
        offscreen
            .draw(
                &scene,
                &mut UiContainer::new(),
                (SIDE, SIDE),
                &mut graphics.renderer,
                resources,
            )
            .ok()?;
        offscreen.pixels()
    })?;
    let kind = TextureKind::Rectangle {
        width: SIDE,
        height: SIDE,
    };
    TextureResource::from_bytes(
        Uuid::new_v4(),
        kind,
        TexturePixelKind::RGBA8,
        pixels,
        ResourceKind::Embedded,
    )
}

impl AssetPreviewGenerator for Thumbnails {
    fn generate_scene(
        &mut self,
        file: &UntypedResource,
        resources: &ResourceManager,
        scene: &mut Scene,
        camera: Handle<Camera>,
    ) -> Handle<Node> {
        self.0.generate_scene(file, resources, scene, camera)
    }

    fn generate_preview(
        &mut self,
        file: &UntypedResource,
        engine: &mut Engine,
    ) -> Option<AssetPreviewTexture> {
        let texture = picture(
            &file.try_cast::<Model>().filter(|model| model.is_ok())?,
            engine,
        )?;
        Some(AssetPreviewTexture {
            texture,
            flip_y: true,
            color: Color::WHITE,
        })
    }

    fn simple_icon(
        &self,
        file: &UntypedResource,
        resources: &ResourceManager,
    ) -> Option<TextureResource> {
        self.0.simple_icon(file, resources)
    }
}
