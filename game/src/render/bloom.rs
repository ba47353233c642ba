//! Bloom: whatever is brighter than white, blurred at a low resolution.

use super::target::{FINE, Target};
use fyrox::{
    core::{algebra::Vector2, sstorage::ImmutableString},
    graphics::{error::FrameworkError, gpu_texture::PixelKind, server::GraphicsServer},
    renderer::{
        Renderer,
        cache::shader::{PropertyGroup, RenderMaterial, RenderPassContainer, binding, property},
        make_viewport_matrix,
    },
    resource::texture::TextureResource,
};

/// Rows in the blurred picture. Fixed, so that the glow has the same reach in any window.
const ROWS: u32 = 160;
/// For a slow device. The blur keeps its reach.
const FEWER_ROWS: u32 = 100;
/// Its picture stops at white, so what reaches white stands for this many times the light.
const CLIPPED_BOOST: f32 = 3.0;
pub const PASSES: usize = 3;

pub struct Bloom {
    shader: RenderPassContainer,
    targets: [Target; 2],
}

impl Bloom {
    pub fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        let shader = RenderPassContainer::from_str(server, include_str!("shaders/bloom.shader"))?;
        Ok(Self {
            shader,
            targets: targets(server, (1, 1), FINE)?,
        })
    }

    pub fn draw(
        &mut self,
        picture: &Target,
        renderer: &mut Renderer,
    ) -> Result<TextureResource, FrameworkError> {
        let rows = if picture.kind == FINE {
            ROWS
        } else {
            FEWER_ROWS
        };
        let boost = if picture.kind == FINE {
            1.0
        } else {
            CLIPPED_BOOST
        };
        let size = (
            (picture.size.0 * rows / picture.size.1.max(1)).clamp(1, 4 * rows),
            rows,
        );
        if (self.targets[0].size, self.targets[0].kind) != (size, picture.kind) {
            renderer.unload_texture(&self.targets[0].texture);
            self.targets = targets(&*renderer.server, size, picture.kind)?;
        }
        let texel = Vector2::new(1.0 / size.0 as f32, 1.0 / size.1 as f32);
        let step = texel * rows as f32 / ROWS as f32;
        let [glow, scratch] = &self.targets;
        for (pass, from, to, stride) in [
            ("Bright", picture, glow, texel),
            ("Blur", glow, scratch, Vector2::new(step.x, 0.0)),
            ("Blur", scratch, glow, Vector2::new(0.0, step.y)),
        ] {
            let matrix = make_viewport_matrix(to.viewport());
            let properties = PropertyGroup::from([
                property("toClip", &matrix),
                property("stride", &stride),
                property("boost", &boost),
            ]);
            let material = RenderMaterial::from([
                binding(
                    "source",
                    (
                        from.color(),
                        &renderer.renderer_resources.linear_clamp_sampler,
                    ),
                ),
                binding("properties", &properties),
            ]);
            _ = self.shader.run_pass(
                1,
                &ImmutableString::new(pass),
                &to.buffer,
                &renderer.renderer_resources.quad,
                to.viewport(),
                &material,
                &mut renderer.uniform_buffer_cache,
                Default::default(),
                None,
            )?;
        }
        glow.publish(renderer)
    }
}

fn targets(
    server: &dyn GraphicsServer,
    size: (u32, u32),
    kind: PixelKind,
) -> Result<[Target; 2], FrameworkError> {
    Ok([
        Target::new(server, size, kind, false)?,
        Target::new(server, size, kind, false)?,
    ])
}
