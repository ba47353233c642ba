//! A texture to draw into.

use fyrox::{
    core::math::Rect,
    graphics::{
        error::FrameworkError,
        framebuffer::{Attachment, GpuFrameBuffer},
        gpu_texture::{GpuTexture, PixelKind},
        server::GraphicsServer,
    },
    renderer::Renderer,
    resource::texture::{
        TextureMagnificationFilter, TextureMinificationFilter, TextureResource,
        TextureResourceExtension, TextureWrapMode,
    },
};

/// OpenGL ES 3.0 can draw into it only with `EXT_color_buffer_float`, without which the engine does not start.
pub const FINE: PixelKind = PixelKind::RGBA16F;
/// Half the bytes. It has no light past white, and the darkest colours are up to two steps off. With eight
/// bits of linear light a night sky would show bands.
pub const CHEAP: PixelKind = PixelKind::RGB10A2;

pub struct Target {
    pub size: (u32, u32),
    pub kind: PixelKind,
    pub buffer: GpuFrameBuffer,
    /// The name under which materials can sample it.
    pub texture: TextureResource,
}

impl Target {
    pub fn new(
        server: &dyn GraphicsServer,
        size: (u32, u32),
        kind: PixelKind,
        with_depth: bool,
    ) -> Result<Self, FrameworkError> {
        let width = size.0.max(1);
        let height = size.1.max(1);
        let attachment =
            |kind| server.create_2d_render_target("Lean", kind, width as usize, height as usize);
        let depth = with_depth
            .then(|| attachment(PixelKind::D24S8))
            .transpose()?;
        let color = Attachment::color(attachment(kind)?);
        let texture = TextureResource::new_render_target(width, height);
        {
            let mut sampler = texture.data_ref();
            sampler.set_minification_filter(TextureMinificationFilter::Linear);
            sampler.set_magnification_filter(TextureMagnificationFilter::Linear);
            sampler.set_s_wrap_mode(TextureWrapMode::ClampToEdge);
            sampler.set_t_wrap_mode(TextureWrapMode::ClampToEdge);
            sampler.set_anisotropy_level(1.0);
        }
        let buffer =
            server.create_frame_buffer(depth.map(Attachment::depth_stencil), vec![color])?;
        Ok(Self {
            size,
            kind,
            buffer,
            texture,
        })
    }

    pub fn viewport(&self) -> Rect<i32> {
        Rect::new(0, 0, self.size.0 as i32, self.size.1 as i32)
    }

    pub fn color(&self) -> &GpuTexture {
        &self.buffer.color_attachments()[0].texture
    }

    /// Lets the engine's own passes sample the target.
    pub fn publish(&self, renderer: &mut Renderer) -> Result<TextureResource, FrameworkError> {
        renderer.texture_cache.try_register(
            &*renderer.server,
            &self.texture,
            self.color().clone(),
        )?;
        Ok(self.texture.clone())
    }
}
