//! Drives `hud.ui`.

mod edit_mode;
mod power_up_tips;
mod readouts;
mod sub_page;
mod top_ten;
mod undo_button;
mod widgets;

pub use edit_mode::EditMode;
pub use readouts::Hud;
pub use top_ten::TopTen;
pub use widgets::{HudWidgets, register_editors};
