//! Pictures of prefabs in the asset browser. FyroxEd's own look at them from behind, and come out black.

use fyrox::{
    asset::{
        manager::ResourceManager,
        untyped::{ResourceKind, UntypedResource},
    },
    core::TypeUuidProvider,
    engine::{Engine, GraphicsContext},
    gui::UiContainer,
    resource::{
        model::{Model, ModelResourceExtension},
        texture::{TextureKind, TexturePixelKind, TextureResource, TextureResourceExtension},
    },
    scene::{
        base::BaseBuilder,
        camera::{Camera, CameraBuilder},
        dim2::rectangle::Rectangle,
        mesh::Mesh,
    },
};
use fyroxed_base::{
    Editor,
    asset::preview::{AssetPreviewGenerator, AssetPreviewTexture},
};
use night_arcade::{render::Offscreen, script::prelude::*};
use std::{cell::RefCell, f32::consts::PI};

const SIDE: u32 = 96;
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

/// A prefab before a camera that just holds it, or a level as its own camera sees it. Nothing if there is nothing to see.
fn staged(model: &ModelResource) -> Option<Scene> {
    let mut scene = model.data_ref().get_scene().clone();
    let size = Vector2::repeat(SIDE as f32);
    if !scene.graph.linear_iter().any(|node| node.is_camera()) {
        scene = Scene::new();
        scene.rendering_options.clear_color = Some(BACKGROUND);
        scene.rendering_options.ambient_lighting_color = Color::WHITE;
        model.instantiate(&mut scene);
        scene.graph.update_hierarchical_data();
        let drawn = scene
            .graph
            .linear_iter()
            .filter(|node| node.cast::<Mesh>().is_some() || node.cast::<Rectangle>().is_some());
        let boxes = drawn.map(|node| {
            node.local_bounding_box()
                .transform(&node.global_transform())
        });
        let bounds = boxes.reduce(|mut all, next| {
            all.add_box(next);
            all
        })?;
        let camera = CameraBuilder::new(BaseBuilder::new())
            .with_fov(PI / 6.0)
            .build(&mut scene.graph);
        // A tower goes on far out of any window, and what tells it apart is in its middle.
        let distance = bounds.half_extents().xy().max().min(3.5) * 4.2 + bounds.half_extents().z;
        scene.graph[camera].set_position(bounds.center() + Vector3::z() * distance);
        scene.graph[camera].set_rotation_y(PI);
    }
    scene.graph.update(size, 0.0, Default::default());
    Some(scene)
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
        let scene = staged(&file.try_cast::<Model>().filter(|model| model.is_ok())?)?;
        let resources = &engine.resource_manager;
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
        let texture = TextureResource::from_bytes(
            Uuid::new_v4(),
            kind,
            TexturePixelKind::RGBA8,
            pixels,
            ResourceKind::Embedded,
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
