//! The Maker, in which a player builds levels. It knows a game only by its pieces and its `Workspace`.
//!
//! A level that is open is a scene whose scripts never run. Each edit changes that scene, and the blueprint is then read
//! from it. A try is an ordinary run, on a scene that is built from the blueprint.

mod art;
mod bench;
mod board_buttons;
mod board_page;
mod camera;
mod draft;
mod editor;
mod edits;
mod files;
mod inspector;
mod keys;
mod lesson;
mod level_page;
mod library;
#[expect(
    clippy::module_inception,
    reason = "the type is `Maker`, and this file only lists the folder"
)]
mod maker;
mod miniature;
mod mistakes;
mod names;
mod open_level;
mod overlay;
mod pointer;
mod text_field;
mod tool;
mod trial;
mod view;
mod widgets;
mod work;

pub(crate) use files::Source;
pub(crate) use maker::{Maker, Outcome};
pub use text_field::{TextField, Typed};
pub(crate) use trial::is_over;
pub use widgets::*;
