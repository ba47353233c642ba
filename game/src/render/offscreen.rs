//! Draws a scene and its interfaces into a texture, for FyroxEd's Game panel and for pictures.

use super::{
    LeanRenderer,
    programs::{Programs, uniform_pages},
    target::Target,
};
use crate::{script::prelude::*, ui::space_letters_evenly};
use fyrox::{
    asset::manager::ResourceManager,
    graphics::{error::FrameworkError, framebuffer::ReadTarget, gpu_texture::PixelKind},
    gui::UiContainer,
    renderer::{Renderer, ui_renderer::UiRenderContext},
    resource::texture::TextureResource,
};

pub struct Offscreen {
    lean: LeanRenderer,
    /// Has only the last pass.
    finish: UiContainer,
    /// Those of the interfaces, which the engine compiles into a cache that it keeps to itself.
    programs: Programs,
    target: Option<Target>,
}

impl Offscreen {
    pub fn new(resources: &ResourceManager) -> Self {
        let mut finish = UiContainer::new();
        Self {
            lean: LeanRenderer::new(&mut finish, resources),
            finish,
            programs: Programs::default(),
            target: None,
        }
    }

    /// The `interfaces` go on top, and are laid out for this size already. The texture's rows run from the bottom up.
    pub fn draw(
        &mut self,
        scene: &Scene,
        interfaces: &mut UiContainer,
        (width, height): (u32, u32),
        renderer: &mut Renderer,
        resources: &ResourceManager,
    ) -> Result<TextureResource, FrameworkError> {
        let server = renderer.server.clone();
        let window = Vector2::new(width as f32, height as f32);
        self.lean
            .draw_still(scene, window, &mut self.finish, renderer, resources)?;
        // It takes the engine one update to show a widget, and one more to lay it out.
        for _ in 0..3 {
            let ui = self.finish.first_mut();
            ui.update(window, TICK, &Default::default());
            while ui.poll_message().is_some() {}
        }
        let target = match self
            .target
            .take()
            .filter(|target| target.size == (width, height))
        {
            Some(target) => self.target.insert(target),
            None => self.target.insert(Target::new(
                &*server,
                (width, height),
                PixelKind::RGBA8,
                true,
            )?),
        };
        let mut uniforms = uniform_pages(&*server);
        for ui in self.finish.iter_mut().chain(interfaces.iter_mut()) {
            space_letters_evenly(ui);
            target
                .buffer
                .clear(target.viewport(), None, Some(0.0), Some(0));
            let commands = ui.drawing_context.get_commands().iter();
            commands.for_each(|command| self.programs.prepare(&*server, &command.material));
            self.programs.with_cache(|render_pass_cache| {
                renderer.ui_renderer.render(UiRenderContext {
                    server: &*server,
                    viewport: target.viewport(),
                    frame_buffer: &target.buffer,
                    frame_width: window.x,
                    frame_height: window.y,
                    drawing_context: &ui.drawing_context,
                    renderer_resources: &renderer.renderer_resources,
                    texture_cache: &mut renderer.texture_cache,
                    uniform_buffer_cache: &mut renderer.uniform_buffer_cache,
                    render_pass_cache,
                    uniform_memory_allocator: &mut uniforms,
                    resource_manager: resources,
                })
            })?;
        }
        target.publish(renderer)
    }

    /// What was drawn last, as RGBA from the bottom row up.
    pub fn pixels(&self) -> Option<Vec<u8>> {
        self.target
            .as_ref()?
            .buffer
            .read_pixels(ReadTarget::Color(0))
    }
}
