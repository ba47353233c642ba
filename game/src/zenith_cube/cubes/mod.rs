//! What the endless game and the puzzles share. Nothing here knows which of the two is being played.

mod cluster;
mod corridor;
pub mod cube;
mod dots;
mod event;
mod kind;
mod launcher;
pub mod merge;
mod mode;
mod neighbours;
mod palette;
mod power_ups;
mod referee;
mod route;
mod rows;
mod settings;

pub use cluster::{Cluster, IN_LINE};
pub use corridor::{Corridor, lowest_edge};
pub use cube::{Cube, Hop, Motion};
pub use dots::draw_dots;
pub use event::{Event, Hit, PowerUp, Shattered};
pub use kind::{Block, Kind, Shape, ZENITH};
pub use launcher::Launcher;
pub use mode::Mode;
pub use palette::{Palette, SCHEME_NAMES};
pub use power_ups::{PowerUpNews, PowerUps};
pub use referee::Referee;
pub use route::{Route, Turn};
pub use rows::Rows;
pub use settings::{Setting, Settings, setting};
