//! The lean renderer: one forward pass over the scene graph, then one pass to the screen.
//!
//! Engine workaround: it replaces a pipeline that always runs a G-buffer, ambient light, luminance and tone mapping.
//!
//! The scene is drawn in linear light to a target of its own. A full-screen image in an interface
//! of its own then anti-aliases it, adds the bloom and encodes it to sRGB.

mod assemblies;
mod atlas;
mod bloom;
mod collect;
mod crowds;
mod finish;
mod interface;
mod lean;
mod lens;
mod motion;
mod offscreen;
mod programs;
mod slices;
mod sprites;
mod stand_ins;
mod switches;
mod target;
mod widget_pictures;

pub use interface::batch;
pub use lean::LeanRenderer;
pub use lens::{Framing, Lens, Shake, project, unproject};
pub use motion::{Motion, placement};
pub use offscreen::Offscreen;

use fyrox::plugin::PluginRegistrationContext;

pub(crate) fn register(ctx: &PluginRegistrationContext) {
    ctx.serialization_context
        .script_constructors
        .add::<Lens>("Lens");
}
