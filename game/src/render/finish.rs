//! The last pass: a full-screen image, in an interface of its own, that shows the picture.

use crate::script::prelude::*;
use fyrox::{
    asset::untyped::ResourceKind,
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
    resource::texture::TextureResource,
};

/// The engine drops a program that it has not drawn with for a minute. This many frames are sooner.
const KEEP_WARM_EVERY: u32 = 200;

/// What the pass is compiled to do.
#[derive(Clone, Copy, PartialEq)]
pub struct Style {
    pub antialias: bool,
    pub bloom: bool,
}

pub struct Finish {
    interface: Handle<UserInterface>,
    /// The whole screen, and one pixel that keeps the program for the other quality linked.
    images: [(Handle<UiNode>, MaterialResource); 2],
    /// For a picture at full size, and for a smaller one.
    shaders: Option<(Style, [ShaderResource; 2])>,
    frames: u32,
}

impl Finish {
    pub fn new(interfaces: &mut UiContainer) -> Self {
        let mut ui = UserInterface::default();
        let images = [
            WidgetBuilder::new(),
            WidgetBuilder::new().with_width(1.0).with_height(1.0),
        ]
        .map(|widget| {
            let material = MaterialResource::new_embedded(Material::standard_widget());
            let widget = widget
                .with_visibility(false)
                .with_material(WidgetMaterial(material.clone()));
            (
                ImageBuilder::new(widget)
                    .build(&mut ui.build_ctx())
                    .to_base(),
                material,
            )
        });
        ScreenBuilder::new(WidgetBuilder::new().with_children([images[1].0, images[0].0]))
            .build(&mut ui.build_ctx());
        Self {
            interface: interfaces.add(ui),
            images,
            shaders: None,
            frames: 0,
        }
    }

    pub fn show(&mut self, interfaces: &mut UiContainer, shown: bool) {
        self.frames = if shown { self.frames + 1 } else { 0 };
        let ui = &mut interfaces[self.interface];
        ui.node_mut(self.images[0].0).set_visibility(shown);
        // For a few frames, since not every frame has a layout before it.
        ui.node_mut(self.images[1].0)
            .set_visibility(shown && self.frames % KEEP_WARM_EVERY < 12);
    }

    pub fn set(
        &mut self,
        style: Style,
        reduced: bool,
        picture: TextureResource,
        glow: Option<(TextureResource, f32)>,
    ) -> Result<(), FrameworkError> {
        let shaders = match self.shaders.take() {
            Some((made_for, shaders)) if made_for == style => shaders,
            _ => [shader(style, false)?, shader(style, true)?],
        };
        for ((_, material), variant) in self.images.iter().zip([reduced, !reduced]) {
            let mut material = material.data_ref();
            let shader = &shaders[usize::from(variant)];
            if material.shader() != shader {
                *material = Material::from_shader(shader.clone());
            }
            material.bind("picture", picture.clone());
            material.bind("glow", glow.as_ref().map(|glow| glow.0.clone()));
            material.set_property("bloom", glow.as_ref().map_or(0.0, |glow| glow.1));
        }
        self.shaders = Some((style, shaders));
        Ok(())
    }
}

/// A smaller picture is smoothed by its stretching, unless it is pixel art.
fn shader(style: Style, reduced: bool) -> Result<ShaderResource, FrameworkError> {
    let source = include_str!("shaders/to_screen.shader")
        .replace("ANTIALIAS", &(style.antialias && !reduced).to_string())
        .replace("STRETCH", &(style.antialias && reduced).to_string())
        .replace("BLOOM", &style.bloom.to_string());
    let shader = ShaderResource::from_str(Uuid::new_v4(), &source, ResourceKind::Embedded);
    shader.map_err(|error| FrameworkError::Custom(format!("to_screen.shader: {error}")))
}
