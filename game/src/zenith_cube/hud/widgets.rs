//! The handles that `hud.ui` keeps in its user data.

use crate::{
    script::prelude::*,
    ui::{PhasePages, Widget},
    zenith_cube::cubes::Setting,
};
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;

#[derive(Debug, Clone, Default, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "aa92073a-5c04-42c7-9fbe-159428bb8831")]
#[visit(optional)]
pub struct HudWidgets {
    pub pages: PhasePages,
    pub menu_best: Widget,
    pub score: Widget,
    pub target_meter: Widget,
    pub target: Widget,
    pub combo_panel: Widget,
    pub combo: Widget,
    pub combo_meter: Widget,
    pub next_plate: Widget,
    pub next: Widget,
    pub row_time: Widget,
    pub row_meter: Widget,
    /// By slot.
    pub power_up_buttons: Vec<Widget>,
    pub power_up_counts: Vec<Widget>,
    pub undo: Widget,
    pub undo_key: Widget,
    pub give_up: Widget,
    pub tip_panel: Widget,
    pub tip: Widget,
    pub toast: Widget,
    pub warning_panel: Widget,
    pub warning_meter: Widget,
    pub result_title: Widget,
    pub result_remark: Widget,
    pub result_score: Widget,
    pub result_details: Widget,
    pub play_on: Widget,
    pub tutorial_page: Widget,
    pub tutorial_text: Widget,
    pub tutorial_skip: Widget,
    pub tutorial_skip_label: Widget,
    /// The frame in which a finger aims, and the finger that slides in it.
    pub touch_zone: Widget,
    pub finger: Widget,
    pub edit_mode: EditModeWidgets,
    pub top_ten: TopTenWidgets,
}

#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "df6cc655-0232-47b2-99ac-2f3d5c18491d")]
#[visit(optional)]
pub struct EditModeWidgets {
    pub page: Widget,
    pub open_buttons: Vec<Widget>,
    pub close: Widget,
    pub reset: Widget,
    pub remark: Widget,
    pub sliders: Vec<Slider>,
    /// Each child is a colour scheme: its chips of colour, and last a ring for when it is chosen.
    pub swatches: Widget,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "834a3d7d-7021-4144-8841-be5ad1063efc")]
#[visit(optional)]
pub struct Slider {
    pub setting: Setting,
    pub button: Widget,
    pub meter: Widget,
    pub value: Widget,
}

#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "97025229-e58d-431a-b6f2-2964e0704169")]
#[visit(optional)]
pub struct TopTenWidgets {
    pub page: Widget,
    pub open_buttons: Vec<Widget>,
    pub close: Widget,
    pub lines: Vec<TopTenLine>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "6c7ad507-3750-4924-b112-b1d1ca452e9b")]
#[visit(optional)]
pub struct TopTenLine {
    pub score: Widget,
    pub cube: Widget,
    pub date: Widget,
    /// Shown for a run with changed rules or a lower speed.
    pub custom: Widget,
}

pub fn register_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_inspectable::<HudWidgets>();
    editors.register_inheritable_inspectable::<EditModeWidgets>();
    editors.register_inheritable_inspectable::<TopTenWidgets>();
    editors.register_inheritable_inspectable::<Slider>();
    editors.register_inheritable_vec_collection::<Slider>();
    editors.register_inheritable_inspectable::<TopTenLine>();
    editors.register_inheritable_vec_collection::<TopTenLine>();
    editors.register_inheritable_enum::<Setting, _>();
}
