//! What runs leave behind: records, the top ten, kept replays and unfinished runs. `save` and `replay` have the formats.

mod daily;
mod kept_replays;
mod made_levels;
mod played_run;
mod progress_file;
mod renames;
mod replay_file;
mod run_records;
mod trial;
pub(crate) mod unfinished;

pub use daily::daily_seed;
pub(crate) use daily::day_of_seed;
pub use made_levels::{Clear, MadeLevel};
pub(crate) use made_levels::{MadeLevels, new_level_name};
pub(crate) use played_run::PlayedRun;
pub use progress_file::{MAX_PROGRESS_BYTES, PROGRESS_FILE_PREFIX};
pub(crate) use progress_file::{export_progress, merge_progress, progress_file_name};
pub(crate) use renames::follow_renames;
pub use replay_file::parse_replay;
pub(crate) use run_records::RunRecords;
pub use trial::trial_save;
