//! The handles that `shell.ui` keeps in its user data.

use crate::{engine::*, ui::Widget};

/// The widgets of `shell.ui`.
#[derive(Debug, Clone, Default, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "8828b851-ad72-45ea-b1a1-23c157298b37")]
#[visit(optional)]
pub struct ShellWidgets {
    pub launcher_page: Widget,
    pub loading_page: Widget,
    pub progress_bar: Widget,
    pub notice_page: Widget,
    pub notice_text: Widget,
    /// Says what is special about the run, such as that it is the daily challenge.
    pub banner_page: Widget,
    pub banner_text: Widget,
    pub panel: PanelWidgets,
}

/// The panel that the settings, the keys and the level select are all listed in.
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
    /// Shown for a slider. It holds the meter.
    pub track: Widget,
    pub meter: Widget,
}
