//! The lean renderer: one forward pass over the scene graph, then one pass to the screen.
//!
//! The scene is drawn in linear light to a half-float target. A full-screen image in an interface
//! of its own then anti-aliases it, adds the bloom and encodes it to sRGB.

mod bloom;
mod collect;
mod lens;
mod motion;
mod programs;
mod stand_ins;
mod target;

pub use lens::{Lens, Shake, project, unproject};
pub use motion::{Motion, placement};

use crate::script::prelude::*;
use anyhow::anyhow;
use bloom::Bloom;
use fyrox::{
    asset::{manager::ResourceManager, untyped::ResourceKind},
    core::{sstorage::ImmutableString, uuid::Uuid},
    engine::GraphicsContext,
    graphics::error::FrameworkError,
    gui::{
        UiContainer, UiNode, UserInterface,
        image::ImageBuilder,
        screen::ScreenBuilder,
        widget::{WidgetBuilder, WidgetMaterial},
    },
    material::{
        Material, MaterialResource,
        shader::{ShaderResource, ShaderResourceExtension},
    },
    plugin::{PluginContext, PluginRegistrationContext},
    renderer::{
        Renderer,
        bundle::BundleRenderContext,
        cache::{DynamicSurfaceCache, geometry::GeometryCache, uniform::UniformMemoryAllocator},
    },
    scene::SceneContainer,
};
use programs::Programs;
use stand_ins::StandIns;
use target::Target;

pub(crate) fn register(ctx: &PluginRegistrationContext) {
    ctx.serialization_context.script_constructors.add::<Lens>("Lens");
}

pub struct LeanRenderer {
    interface: Handle<UserInterface>,
    image: Handle<UiNode>,
    to_screen: MaterialResource,
    /// Whether `to_screen` was made to anti-alias, and to add bloom.
    finish: Option<[bool; 2]>,
    stand_ins: StandIns,
    motion: Motion,
    scene: Handle<Scene>,
    gpu: Option<Gpu>,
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
        let to_screen = MaterialResource::new_embedded(Material::standard_widget());
        let mut ui = UserInterface::default();
        let widget = WidgetBuilder::new().with_visibility(false).with_material(WidgetMaterial(to_screen.clone()));
        let image = ImageBuilder::new(widget).build(&mut ui.build_ctx());
        ScreenBuilder::new(WidgetBuilder::new().with_child(image)).build(&mut ui.build_ctx());
        Self {
            interface: interfaces.add(ui),
            image: image.to_base(),
            to_screen,
            finish: None,
            stand_ins: StandIns::new(resources),
            motion: Motion::default(),
            scene: Handle::NONE,
            gpu: None,
        }
    }

    pub fn lose_context(&mut self) {
        self.gpu = None;
    }

    /// Notes where everything is, before a tick moves it.
    pub fn remember(&mut self, scene: Handle<Scene>, scenes: &SceneContainer) {
        if let Ok(scene) = scenes.try_get(scene) {
            self.motion.remember(&scene.graph);
        }
    }

    /// Draws the scene as it stands `between` the last tick (0) and this one (1). Until a fresh
    /// scene is `ready` the last picture stays up.
    pub fn draw(
        &mut self,
        scene: Handle<Scene>,
        ready: bool,
        between: f32,
        ctx: &mut PluginContext,
    ) -> anyhow::Result<()> {
        if ready || scene.is_none() {
            ctx.user_interfaces[self.interface].node_mut(self.image).set_visibility(ready);
        }
        let (GraphicsContext::Initialized(graphics), true) = (&mut *ctx.graphics_context, ready) else {
            return Ok(());
        };
        if std::mem::replace(&mut self.scene, scene) != scene
            && let Some(gpu) = &mut self.gpu
        {
            gpu.batches = DynamicSurfaceCache::new();
        }
        self.draw_scene(&ctx.scenes[scene], between, &mut graphics.renderer, ctx.resource_manager)
            .map_err(|error| anyhow!("drawing failed: {error}"))
    }

    fn draw_scene(
        &mut self,
        scene: &Scene,
        between: f32,
        renderer: &mut Renderer,
        resources: &ResourceManager,
    ) -> Result<(), FrameworkError> {
        let server = renderer.server.clone();
        let size = renderer.get_frame_size();
        let gpu = match &mut self.gpu {
            Some(gpu) => gpu,
            None => self.gpu.insert(Gpu::new(renderer)?),
        };
        if gpu.picture.size != size {
            renderer.unload_texture(&gpu.picture.texture);
            gpu.picture = Target::new(&*server, size, true)?;
        }
        gpu.uniforms.clear();
        gpu.batches.clear();
        gpu.geometry.update(TICK);
        server.invalidate_resource_bindings_cache();

        let options = &scene.rendering_options;
        let viewport = gpu.picture.viewport();
        // The target is linear, and a clear colour is not converted by any shader.
        let clear = options.clear_color.unwrap_or(Color::BLACK).srgb_to_linear();
        gpu.picture.buffer.clear(viewport, Some(clear), Some(1.0), Some(0));
        let pass = ImmutableString::new("Forward");
        let frame = collect::Frame { graph: &scene.graph, motion: &self.motion, between, pass: &pass };
        let Some((bundles, lens)) = frame.collect(renderer.get_frame_bounds(), &mut self.stand_ins, &mut gpu.batches)
        else {
            return Err(FrameworkError::Custom("the level has no enabled camera".to_owned()));
        };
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
        _ = gpu.programs.with_cache(&bundles, |shaders| {
            bundles.render_to_frame_buffer(&*server, &mut gpu.geometry, shaders, |_| true, |_| true, context)
        })?;

        let (antialias, bloom) = lens.map_or((true, 0.0), |lens| (*lens.antialias, *lens.bloom));
        let glow = if bloom > 0.0 { Some(gpu.bloom.draw(&gpu.picture, renderer)?) } else { None };
        let mut material = self.to_screen.data_ref();
        let finish = [antialias, glow.is_some()];
        if self.finish.replace(finish) != Some(finish) {
            *material = to_screen_material(finish)?;
        }
        material.bind("picture", gpu.picture.publish(renderer)?);
        material.bind("glow", glow);
        material.set_property("bloom", bloom);
        Ok(())
    }
}

fn to_screen_material([antialias, bloom]: [bool; 2]) -> Result<Material, FrameworkError> {
    let source = include_str!("shaders/to_screen.shader")
        .replace("ANTIALIAS", &antialias.to_string())
        .replace("BLOOM", &bloom.to_string());
    let shader = ShaderResource::from_str(Uuid::new_v4(), &source, ResourceKind::Embedded);
    shader.map(Material::from_shader).map_err(|error| FrameworkError::Custom(format!("to_screen.shader: {error}")))
}

impl Gpu {
    fn new(renderer: &Renderer) -> Result<Self, FrameworkError> {
        let server = &*renderer.server;
        let limits = server.capabilities();
        Ok(Self {
            picture: Target::new(server, renderer.get_frame_size(), true)?,
            bloom: Bloom::new(server)?,
            geometry: GeometryCache::default(),
            batches: DynamicSurfaceCache::new(),
            programs: Programs::default(),
            uniforms: UniformMemoryAllocator::new(
                limits.max_uniform_block_size,
                limits.uniform_buffer_offset_alignment,
            ),
        })
    }
}
