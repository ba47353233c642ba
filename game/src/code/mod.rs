//! A level and a run that wins it, as letters and digits that fit in a link. `docs/reference.md` has the format.

mod envelope;
mod layout;
mod numbers;
mod range_coder;
mod shared_level;
mod winning_run;
mod words;

pub use envelope::{LONGEST_TEXT, link, seal};
pub use shared_level::SharedLevel;
pub use winning_run::{WinningRun, rules_hash};
