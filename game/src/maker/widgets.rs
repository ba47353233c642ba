//! The handles that each `maker.ui` keeps in its user data.

use crate::{engine::*, ui::Widget};
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;

/// The widgets of a `maker.ui`.
#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "e8b401d3-e669-444c-b008-12a5b21370b6")]
#[visit(optional)]
pub struct MakerWidgets {
    pub library: LibraryWidgets,
    pub board: BoardWidgets,
    pub inspector: InspectorWidgets,
    pub level: LevelWidgets,
}

/// The list of a player's levels.
#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "3f4d274d-b581-4559-8c49-aca310db9ef4")]
#[visit(optional)]
pub struct LibraryWidgets {
    pub page: Widget,
    pub heading: Widget,
    pub cards: Vec<LibraryCard>,
    /// Shown when there is no card.
    pub advice: Widget,
    pub back: Widget,
    pub earlier: Widget,
    pub later: Widget,
    pub new: Widget,
    pub copy: Widget,
    pub paste: Widget,
    pub delete: Widget,
    /// Brings a deleted level back.
    pub undo: Widget,
}

/// One level in that list.
#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "4d4595d0-5276-4ac1-ac0b-91f0b079ed30")]
#[visit(optional)]
pub struct LibraryCard {
    pub button: Widget,
    /// For a shipped level.
    pub picture: Widget,
    /// A Collage, for a made one.
    pub miniature: Widget,
    pub title: Widget,
    /// Shown on a level that is cleared.
    pub star: Widget,
    /// Shown on a level that was sent. It holds the text of the player's best.
    pub sent: Widget,
    pub best: Widget,
}

/// The page on which a level is built.
#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "71fc989c-a539-4535-a99a-9800121dac60")]
#[visit(optional)]
pub struct BoardWidgets {
    pub page: Widget,
    /// The part of the window that is left for the level.
    pub area: Widget,
    /// A Lines widget that fills the window.
    pub lines: Widget,
    /// For the main field of the selected piece.
    pub handle: Widget,
    /// Points, in the first lesson.
    pub hand: Widget,
    pub skip: Widget,
    pub status: Widget,
    pub bar: BarWidgets,
    pub tray: Vec<TrayTile>,
    /// Switches to selecting several pieces.
    pub select: Widget,
    pub select_mark: Widget,
    /// Lays pieces along the trail.
    pub lay: Widget,
    /// Plays from the start, and `try_here` from the part on screen.
    pub play: Widget,
    pub try_here: Widget,
    /// Shown once the level is cleared.
    pub share: Widget,
}

/// What is above the level.
#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "6a6586c2-a801-48f5-b81d-27bc6c650608")]
#[visit(optional)]
pub struct BarWidgets {
    pub back: Widget,
    /// Opens the page of the whole level.
    pub level: Widget,
    pub title: Widget,
    pub count: Widget,
    /// Shown once the level is cleared.
    pub star: Widget,
    /// Shows how full it is.
    pub meter: Widget,
    pub undo: Widget,
    pub redo: Widget,
    /// A slider, which jumps to any part.
    pub strip: Widget,
    /// A Collage in the strip.
    pub miniature: Widget,
    /// A Lines widget over that.
    pub marks: Widget,
}

/// One piece in the tray.
#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "a9113f18-21b8-4738-83d4-eb9cee88074f")]
#[visit(optional)]
pub struct TrayTile {
    pub button: Widget,
    pub picture: Widget,
    /// For a piece with no picture.
    pub label: Widget,
    /// Shown on the piece that taps place.
    pub mark: Widget,
}

/// The row that changes the selected pieces.
#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "01de8bf5-330a-4c5f-9a59-10fa98c8dd1a")]
#[visit(optional)]
pub struct InspectorWidgets {
    /// Shown while nothing is in hand.
    pub idle: Widget,
    /// The part of that which is only for a keyboard.
    pub keys: Widget,
    pub stepper: Stepper,
    /// Turns to the next field.
    pub next: Widget,
    pub copy: Widget,
    pub delete: Widget,
}

/// A value with its two buttons.
#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "0bb0672e-47f0-4951-99f6-74ce8f212f1c")]
#[visit(optional)]
pub struct Stepper {
    pub row: Widget,
    pub name: Widget,
    pub value: Widget,
    pub less: Widget,
    pub more: Widget,
}

/// The page of what holds for a whole level.
#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "3e028713-963c-4d93-889e-4cdb81607d58")]
#[visit(optional)]
pub struct LevelWidgets {
    pub page: Widget,
    pub title_button: Widget,
    pub title: Widget,
    /// Draws another name.
    pub dice: Widget,
    pub hint_button: Widget,
    pub hint: Widget,
    pub steppers: Vec<Stepper>,
    pub copy: Widget,
    pub delete: Widget,
    pub done: Widget,
}

pub(crate) fn register_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_inspectable::<MakerWidgets>();
    editors.register_inheritable_inspectable::<LibraryWidgets>();
    editors.register_inheritable_inspectable::<LibraryCard>();
    editors.register_inheritable_inspectable::<BoardWidgets>();
    editors.register_inheritable_inspectable::<BarWidgets>();
    editors.register_inheritable_inspectable::<TrayTile>();
    editors.register_inheritable_inspectable::<InspectorWidgets>();
    editors.register_inheritable_inspectable::<Stepper>();
    editors.register_inheritable_inspectable::<LevelWidgets>();
    editors.register_inheritable_vec_collection::<LibraryCard>();
    editors.register_inheritable_vec_collection::<TrayTile>();
    editors.register_inheritable_vec_collection::<Stepper>();
}
