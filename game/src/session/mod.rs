//! One run: what was asked for, who drives it, its phases and its recording.

mod catch_up;
mod driver;
mod fingerprint;
mod game_over;
mod level;
mod level_list;
mod pause;
mod recorder;
mod request;
#[expect(clippy::module_inception, reason = "the type is `Session`, and this file only lists the folder")]
mod session;
mod snapshot;
mod stage;
mod start_point;
mod tuning;

pub use driver::Driver;
pub use fingerprint::fingerprint;
pub(crate) use game_over::{autopilot_plays_again, demo_is_over};
pub(crate) use level::{Level, LevelFiles, broken_level_notice, find_level, level_name, level_title};
pub use level_list::{ListedLevel, is_open, list_levels};
pub(crate) use request::{Purpose, RunRequest, Seed};
pub use session::Challenge;
pub(crate) use session::Session;
pub(crate) use snapshot::Snapshot;
pub use stage::Stage;
