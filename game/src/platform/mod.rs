//! What an executor needs to run the shell: the plugin, files, the window loop, headless play and hot reload.
//!
//! [`Host`], [`Files`] and [`Storage`] are all that the arcade knows of a platform.

#[cfg(not(target_arch = "wasm32"))]
mod data_folder;
mod debug_view;
mod drawing;
mod files;
mod formats;
#[cfg(not(target_arch = "wasm32"))]
mod headless;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod hot_reload;
mod plugin;
mod sleep;
mod window_loop;

pub use crate::{app::Host, save::Storage};
#[cfg(not(target_arch = "wasm32"))]
pub use data_folder::{DataFolder, use_data_folder};
pub use debug_view::DebugWidgets;
pub use files::{Files, use_files};
pub use formats::without_byte_order_mark;
#[cfg(not(target_arch = "wasm32"))]
pub use headless::{HEADLESS_TICKS, Headless};
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub use hot_reload::Reloader;
pub use plugin::{Arcade, bare_executor, executor, is_graphics_failure};
