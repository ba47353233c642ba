//! One run: what was asked for, who drives it, its phases and its recording.

mod admission;
mod catch_up;
mod challenge;
mod driver;
mod fingerprint;
mod game_over;
mod level;
mod pause;
mod recorder;
mod request;
mod restore;
mod scorekeeper;
#[expect(
    clippy::module_inception,
    reason = "the type is `Session`, and this file only lists the folder"
)]
mod session;
mod setup;
mod shared_files;
mod snapshot;
mod stage;
mod tuning;

pub use challenge::{Challenge, LevelMessage};
pub use driver::Driver;
pub use fingerprint::fingerprint;
pub(crate) use game_over::{autopilot_plays_again, demo_is_over};
pub(crate) use level::{Level, LevelRequest, broken_level_notice};
pub(crate) use request::{Purpose, RunRequest, Seed};
pub(crate) use session::Session;
pub(crate) use setup::start;
pub(crate) use snapshot::Snapshot;
pub use stage::Stage;
