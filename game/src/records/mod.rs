//! What runs leave behind: best scores, the top ten and kept replays. `save` and `replay` have the files' formats.

mod daily;
mod replay_file;
mod run_records;
mod trial;
mod unfinished;

pub use daily::daily_seed;
pub(crate) use daily::day_of_seed;
pub use replay_file::parse_replay;
pub(crate) use run_records::RunRecords;
pub use trial::trial_save;
pub(crate) use unfinished::UnfinishedRun;
