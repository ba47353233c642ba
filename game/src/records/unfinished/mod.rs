//! The runs that a player has not finished, kept so that they can be continued. Each board has at most one.

mod files;
mod migration;
mod run;
mod shelf;

pub use migration::upgrade;
pub use run::{Slot, Summary, UnfinishedRun};
pub use shelf::{adopt, clear, keep, list, load};
