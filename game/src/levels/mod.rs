//! What authored levels are made of in every game: their title and marks, their pieces, their theme,
//! and the looks that stars unlock.

mod info;
mod looks;
mod piece_kind;
mod pieces;
mod reserve;
mod spot;
mod theme;
mod tools;
mod workspace;

pub use info::{LevelInfo, Marks};
pub use looks::{Look, Looks};
pub use piece_kind::{PieceKind, PieceKinds, no_guide, shapes_of};
pub use pieces::{
    adopt, copy_into, is_under, level_root, piece_at, pieces, pieces_where, place_in, place_of,
    samples,
};
pub use reserve::Reserve;
pub use spot::{Group, Spot, snap};
pub use theme::{MaterialSwap, Theme, Tint};
pub use tools::{LONGEST_LEVEL, LevelTools, Move, Next, PRESS_TICKS, Preview, too_long};
pub use workspace::{LevelField, Stamp, StarMarks, Workspace};

use fyrox::{
    gui::inspector::editors::PropertyEditorDefinitionContainer, plugin::PluginRegistrationContext,
};

pub(crate) fn register(ctx: &PluginRegistrationContext) {
    ctx.serialization_context
        .script_constructors
        .add::<LevelInfo>("Level")
        .add::<Looks>("Looks")
        .add::<Theme>("Theme");
}

pub(crate) fn register_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_inspectable::<Look>();
    editors.register_inheritable_vec_collection::<Look>();
    editors.register_inheritable_inspectable::<MaterialSwap>();
    editors.register_inheritable_vec_collection::<MaterialSwap>();
    editors.register_inheritable_inspectable::<Tint>();
    editors.register_inheritable_vec_collection::<Tint>();
}
