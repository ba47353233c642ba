//! What a corridor holds besides numbered cubes.

pub mod bomb;
mod glass;
mod list;
pub mod ramp;
mod shot;
mod stone;
pub mod wild;

pub use bomb::Bomb;
pub use glass::Glass;
pub use list::{PIECES, blocks, fires, queue, special_kind};
pub use ramp::Ramp;
pub use shot::Shot;
pub use stone::Stone;
pub use wild::Wild;
