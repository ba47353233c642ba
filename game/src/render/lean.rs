//! The forward pass, and what it keeps on the GPU.

use super::{
    Lens, Motion,
    bloom::{self, Bloom},
    collect::{self, Helpers},
    finish::{Finish, Style},
    interface, lens,
    programs::{Programs, uniform_pages},
    target::{self, Target},
    widget_pictures,
};
use crate::script::prelude::*;
use anyhow::anyhow;
use fyrox::{
    asset::manager::ResourceManager,
    core::sstorage::ImmutableString,
    engine::GraphicsContext,
    graphics::error::FrameworkError,
    gui::{UiContainer, draw::RenderData},
    plugin::PluginContext,
    renderer::{
        Renderer,
        bundle::BundleRenderContext,
        cache::{DynamicSurfaceCache, geometry::GeometryCache, uniform::UniformMemoryAllocator},
    },
    scene::{
        SceneContainer,
        mesh::{
            Mesh,
            surface::{SurfaceData, SurfaceResource},
        },
    },
};

pub struct LeanRenderer {
    /// In the latest frame. The last pass is an interface, and so the engine counts it.
    pub draw_calls: usize,
    finish: Finish,
    helpers: Helpers,
    motion: Motion,
    scene: Handle<Scene>,
    gpu: Option<Gpu>,
}

/// How one frame is to be drawn.
struct Shot {
    /// In pixels.
    window: Vector2<f32>,
    /// The scene has not been drawn before.
    fresh: bool,
    between: f32,
    /// Other renderers draw the same meshes, as in FyroxEd.
    shares_meshes: bool,
    /// With one, the picture is drawn smaller than the window.
    pixel_ratio: Option<f32>,
}

/// What is lost with the graphics context.
struct Gpu {
    picture: Target,
    bloom: Bloom,
    geometry: GeometryCache,
    batches: DynamicSurfaceCache,
    programs: Programs,
    uniforms: UniformMemoryAllocator,
}

impl LeanRenderer {
    /// Call it before any other interface is added, so that the picture lies under them all.
    pub fn new(interfaces: &mut UiContainer, resources: &ResourceManager) -> Self {
        Self {
            draw_calls: 0,
            finish: Finish::new(interfaces),
            helpers: Helpers::new(resources),
            motion: Motion::default(),
            scene: Handle::NONE,
            gpu: None,
        }
    }

    pub fn lose_context(&mut self) {
        self.gpu = None;
    }

    /// Draws a scene that stands still, for a window of this size.
    pub(super) fn draw_still(
        &mut self,
        scene: &Scene,
        window: Vector2<f32>,
        interfaces: &mut UiContainer,
        renderer: &mut Renderer,
        resources: &ResourceManager,
    ) -> Result<(), FrameworkError> {
        self.finish.show(interfaces, true);
        self.draw_scene(
            scene,
            Shot {
                window,
                fresh: true,
                shares_meshes: true,
                between: 1.0,
                pixel_ratio: None,
            },
            renderer,
            resources,
        )
    }

    /// Call it before a frame whose interfaces have been updated since the frame before.
    pub(crate) fn tidy(&mut self) {
        self.helpers.atlas.make_room();
    }

    /// Makes an interface's draw calls as few as it can.
    pub(crate) fn join_widgets(&mut self, drawing: &mut RenderData, screen: Vector2<f32>) {
        widget_pictures::move_to_atlas(drawing, &mut self.helpers.atlas);
        interface::batch(drawing, screen);
    }

    /// Notes where everything is, before a tick moves it.
    pub fn remember(&mut self, scene: Handle<Scene>, scenes: &SceneContainer) {
        if let Ok(scene) = scenes.try_get(scene) {
            self.motion.remember(&scene.graph);
        }
    }

    /// Draws the scene as it stands `between` the last tick (0) and this one (1). Until a fresh
    /// scene is `ready` the last picture stays up. A `reduced` picture has fewer pixels than the window.
    pub fn draw(
        &mut self,
        scene: Handle<Scene>,
        ready: bool,
        between: f32,
        reduced: bool,
        ctx: &mut PluginContext,
    ) -> anyhow::Result<()> {
        if ready || scene.is_none() {
            self.finish.show(ctx.user_interfaces, ready);
        }
        let (GraphicsContext::Initialized(graphics), true) = (&mut *ctx.graphics_context, ready)
        else {
            return Ok(());
        };
        let fresh = std::mem::replace(&mut self.scene, scene) != scene;
        let pixel_ratio = reduced.then(|| graphics.window.scale_factor() as f32);
        let shot = Shot {
            window: graphics.renderer.get_frame_bounds(),
            fresh,
            shares_meshes: false,
            between,
            pixel_ratio,
        };
        self.draw_scene(
            &ctx.scenes[scene],
            shot,
            &mut graphics.renderer,
            ctx.resource_manager,
        )
        .map_err(|error| anyhow!("drawing failed: {error}"))
    }

    fn draw_scene(
        &mut self,
        scene: &Scene,
        Shot {
            window,
            fresh,
            shares_meshes,
            between,
            pixel_ratio,
        }: Shot,
        renderer: &mut Renderer,
        resources: &ResourceManager,
    ) -> Result<(), FrameworkError> {
        let server = renderer.server.clone();
        let gpu = match &mut self.gpu {
            Some(gpu) => gpu,
            None => self.gpu.insert(Gpu::new(renderer)?),
        };
        self.helpers.stand_ins.begin_frame();
        if fresh {
            gpu.batches = DynamicSurfaceCache::new();
            // What is hidden for now, as the ghost is, must not be linked in mid-run.
            let meshes = scene
                .graph
                .linear_iter()
                .filter_map(|node| node.cast::<Mesh>());
            for surface in meshes.flat_map(Mesh::surfaces) {
                gpu.programs.prepare(
                    &*server,
                    &self.helpers.stand_ins.resolve(surface.material()).0,
                );
            }
        }
        let lens = lens::camera(&scene.graph).and_then(|camera| camera.try_get_script::<Lens>());
        let (antialias, bloom) = lens.map_or((true, 0.0), |lens| (*lens.antialias, *lens.bloom));
        let scale = pixel_ratio.map_or(1.0, |ratio| reduced_scale(ratio, antialias));
        let size = window.map(|side| (side * scale).round() as u32);
        let kind = if pixel_ratio.is_some() {
            target::CHEAP
        } else {
            target::FINE
        };
        if (gpu.picture.size, gpu.picture.kind) != ((size.x, size.y), kind) {
            renderer.unload_texture(&gpu.picture.texture);
            gpu.picture = Target::new(&*server, (size.x, size.y), kind, true)?;
        }
        gpu.uniforms.clear();
        gpu.batches.clear();
        gpu.geometry.update(TICK);
        server.invalidate_resource_bindings_cache();

        let options = &scene.rendering_options;
        let viewport = gpu.picture.viewport();
        // The target is linear, and a clear colour is not converted by any shader.
        let clear = options.clear_color.unwrap_or(Color::BLACK).srgb_to_linear();
        gpu.picture
            .buffer
            .clear(viewport, Some(clear), Some(1.0), Some(0));
        let pass = ImmutableString::new("Forward");
        let frame = collect::Frame {
            graph: &scene.graph,
            motion: &self.motion,
            between,
            pass: &pass,
        };
        let Some(mut bundles) = frame.collect(window, &mut self.helpers, &mut gpu.batches) else {
            return Err(FrameworkError::Custom(
                "the level has no enabled camera".to_owned(),
            ));
        };
        bundles
            .bundles
            .iter()
            .for_each(|bundle| gpu.programs.prepare(&*server, &bundle.material));
        if !gpu.programs.broken.is_empty() {
            bundles.bundles.retain(|bundle| {
                !gpu.programs
                    .broken
                    .contains(&bundle.material.data_ref().shader().key())
            });
        }
        if shares_meshes {
            gpu.geometry.clear();
            bundles
                .bundles
                .iter_mut()
                .for_each(|bundle| bundle.data = unshared(&bundle.data));
        }
        let context = BundleRenderContext {
            texture_cache: &mut renderer.texture_cache,
            render_pass_name: &pass,
            frame_buffer: &gpu.picture.buffer,
            viewport,
            uniform_memory_allocator: &mut gpu.uniforms,
            resource_manager: resources,
            use_pom: false,
            light_position: &Vector3::zeros(),
            ambient_light: options.ambient_lighting_color,
            scene_depth: None,
            renderer_resources: &renderer.renderer_resources,
        };
        let drawn = gpu.programs.with_cache(|shaders| {
            bundles.render_to_frame_buffer(
                &*server,
                &mut gpu.geometry,
                shaders,
                |_| true,
                |_| true,
                context,
            )
        })?;

        let glow = (bloom > 0.0)
            .then(|| gpu.bloom.draw(&gpu.picture, renderer))
            .transpose()?;
        self.draw_calls = drawn.draw_calls + if glow.is_some() { bloom::PASSES } else { 0 };
        let style = Style {
            antialias,
            bloom: glow.is_some(),
        };
        self.finish.set(
            style,
            scale < 1.0,
            gpu.picture.publish(renderer)?,
            glow.map(|glow| (glow, bloom)),
        )
    }
}

/// Engine workaround: a mesh remembers one slot in one cache, so with two caches it is drawn as some other mesh.
fn unshared(mesh: &SurfaceResource) -> SurfaceResource {
    let mesh = mesh.data_ref();
    SurfaceResource::new_embedded(SurfaceData::new(
        mesh.vertex_buffer.clone(),
        mesh.geometry_buffer.clone(),
    ))
}

/// The denser the screen, the more of its pixels can go unseen. Pixel art keeps a whole number of them.
fn reduced_scale(pixel_ratio: f32, smooth: bool) -> f32 {
    if smooth {
        0.75 / pixel_ratio.max(1.0).sqrt()
    } else {
        1.0 / pixel_ratio.floor().max(1.0)
    }
}

impl Gpu {
    fn new(renderer: &Renderer) -> Result<Self, FrameworkError> {
        let server = &*renderer.server;
        Ok(Self {
            picture: Target::new(server, renderer.get_frame_size(), target::FINE, true)?,
            bloom: Bloom::new(server)?,
            geometry: GeometryCache::default(),
            batches: DynamicSurfaceCache::new(),
            programs: Programs::default(),
            uniforms: uniform_pages(server),
        })
    }
}
