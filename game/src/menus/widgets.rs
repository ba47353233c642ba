//! The handles that `shell.ui` and each `pages.ui` keep in their user data.

use crate::{engine::*, ui::Widget};
use fyrox::{
    gui::inspector::editors::PropertyEditorDefinitionContainer, plugin::PluginRegistrationContext,
};

/// The widgets of `shell.ui`.
#[derive(Debug, Clone, Default, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "8828b851-ad72-45ea-b1a1-23c157298b37")]
#[visit(optional)]
pub struct ShellWidgets {
    pub launcher_page: Widget,
    pub loading_page: Widget,
    pub loading_caption: Widget,
    pub progress_bar: Widget,
}

/// The widgets of a `pages.ui`.
#[derive(Debug, Clone, Default, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "4d90b7e3-a16c-4f58-83d2-7c5e19f0a6b4")]
#[visit(optional)]
pub struct PageWidgets {
    pub notice_page: Widget,
    pub notice_text: Widget,
    /// Says what is special about the run, such as that it is the daily challenge.
    pub banner_page: Widget,
    pub banner_text: Widget,
    /// The banner starts a new line rather than have more letters in one.
    pub banner_letters: u32,
    pub in_play: InPlayWidgets,
    pub panel: PanelWidgets,
    pub level_select: LevelSelectWidgets,
    pub level_start: LevelStartWidgets,
    pub level_result: LevelResultWidgets,
    pub ending: EndingWidgets,
    pub share: ShareWidgets,
}

/// The panel that the settings, the keys and the looks are all listed in.
#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "641a894e-3ac7-4825-88c2-eceba3977823")]
#[visit(optional)]
pub struct PanelWidgets {
    pub page: Widget,
    pub title: Widget,
    pub rows: Vec<PanelRow>,
    /// Turns to the next rows, when there are more than fit.
    pub more: Widget,
    pub done: Widget,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "e5a2ca19-1f23-426f-8cd0-1d8992cf30c4")]
#[visit(optional)]
pub struct PanelRow {
    pub button: Widget,
    pub name: Widget,
    pub value: Widget,
    /// Shown for a row that has a picture.
    pub picture: Widget,
    /// Shown for a slider. It holds the meter.
    pub track: Widget,
    pub meter: Widget,
    /// Shown on the choice that holds now.
    pub mark: Widget,
}

/// What the shell shows over a run in play.
#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "0c5d7e92-63a1-4b48-9f27-d81e4a6b3c05")]
#[visit(optional)]
pub struct InPlayWidgets {
    pub countdown_page: Widget,
    pub countdown_digit: Widget,
    pub goal_page: Widget,
    pub goal_meter: Widget,
    pub hint_page: Widget,
    pub hint_text: Widget,
    /// Shows the controls until they have been used.
    pub controls_page: Widget,
    /// The part of it that is only for a keyboard.
    pub controls_keys: Widget,
    pub controls_hand: Widget,
    /// How far the hand moves to each side, in points.
    pub hand_reach: Vector2<f32>,
}

/// A chapter of levels.
#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "a71f3c08-d5b2-4e96-8c14-5e09b7d2f6a3")]
#[visit(optional)]
pub struct LevelSelectWidgets {
    pub page: Widget,
    pub chapter: Widget,
    pub total: Widget,
    pub earlier: Widget,
    pub later: Widget,
    pub cards: Vec<LevelCard>,
    pub looks: Widget,
    pub more: Widget,
}

/// One level in the level select.
#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5e28b9d4-07fc-4a31-b6d8-93c1f0a47e52")]
#[visit(optional)]
pub struct LevelCard {
    pub button: Widget,
    pub picture: Widget,
    pub title: Widget,
    pub best: Widget,
    /// Its children are the three stars.
    pub stars: Widget,
    pub lock: Widget,
    /// Shown on the level that is open.
    pub mark: Widget,
}

/// A level's page before it begins, and in pause.
#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "d46a0f17-8b3e-4c59-a2f0-7b65e1c8d934")]
#[visit(optional)]
pub struct LevelStartWidgets {
    pub page: Widget,
    pub heading: Widget,
    pub title: Widget,
    pub hint: Widget,
    /// What each of the three stars asks for.
    pub marks: Vec<Widget>,
    /// Its children are the stars beside those.
    pub stars: Widget,
    pub best: Widget,
    pub play: Widget,
    /// Its caption is its label.
    pub watch: Widget,
    pub again: Widget,
}

/// A level's page once it is won or lost.
#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "82c9e6b5-4f70-4d1a-9e3b-1a8d5f2c07e6")]
#[visit(optional)]
pub struct LevelResultWidgets {
    pub page: Widget,
    pub heading: Widget,
    pub title: Widget,
    /// For a win. Its children are the three stars.
    pub stars: Widget,
    /// For a loss. It holds the meter.
    pub track: Widget,
    pub meter: Widget,
    pub tally: Widget,
    pub remark: Widget,
    /// Says where NEXT leads.
    pub next_caption: Widget,
    /// On the button that leads to a new look.
    pub look_picture: Widget,
    /// Holds every button.
    pub buttons: Widget,
    /// The large AGAIN, for when nothing comes before it. Its caption is its label.
    pub main_again: Widget,
    pub again: Widget,
}

/// The ending of a chapter, a game or the arcade.
#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "b6e14a72-0c39-4d8f-95b1-e2f7a3d86c50")]
#[visit(optional)]
pub struct EndingWidgets {
    /// Each of these is shown only with an ending.
    pub parts: Vec<Widget>,
    pub heading: Widget,
    pub total: Widget,
    /// Its text is the Ending of the chapter's Theme.
    pub chapter_words: Widget,
    /// These two keep the text that they are given here.
    pub game_words: Widget,
    pub arcade_words: Widget,
    /// For a chapter.
    pub levels: Vec<LevelTile>,
    /// For any other ending.
    pub picture: Widget,
    pub confetti: Widget,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "1f83d6a5-7b20-4e94-a6c8-50d9b3e2f714")]
#[visit(optional)]
pub struct LevelTile {
    pub picture: Widget,
    /// Its children are the three stars.
    pub stars: Widget,
}

/// The page on which a level is shared.
#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "e9d2674b-3a05-4c81-b7fe-18a4c5903d6e")]
#[visit(optional)]
pub struct ShareWidgets {
    pub page: Widget,
    /// A QrCode.
    pub qr_code: Widget,
    pub title: Widget,
    pub advice: Widget,
    /// Its caption is its label.
    pub send: Widget,
    pub copy_link: Widget,
    pub copy_code: Widget,
}

pub fn register(ctx: &PluginRegistrationContext) {
    ctx.dyn_type_constructors
        .add::<ShellWidgets, ShellWidgets>("Shell widgets")
        .add::<PageWidgets, PageWidgets>("Page widgets");
}

pub fn register_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_inspectable::<ShellWidgets>();
    editors.register_inheritable_inspectable::<InPlayWidgets>();
    editors.register_inheritable_inspectable::<PageWidgets>();
    editors.register_inheritable_inspectable::<EndingWidgets>();
    editors.register_inheritable_inspectable::<LevelTile>();
    editors.register_inheritable_vec_collection::<LevelTile>();
    editors.register_inheritable_inspectable::<PanelWidgets>();
    editors.register_inheritable_inspectable::<PanelRow>();
    editors.register_inheritable_vec_collection::<PanelRow>();
    editors.register_inheritable_inspectable::<LevelSelectWidgets>();
    editors.register_inheritable_inspectable::<LevelCard>();
    editors.register_inheritable_vec_collection::<LevelCard>();
    editors.register_inheritable_inspectable::<LevelStartWidgets>();
    editors.register_inheritable_inspectable::<LevelResultWidgets>();
    editors.register_inheritable_inspectable::<ShareWidgets>();
}
