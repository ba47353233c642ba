//! The widgets that the `.ui` files are built from, and the calls that scripts drive them with.
//!
//! A `.ui` file lists the widgets that its script needs in its user data, as handles. The script
//! writes their whole state on every tick, and the calls here skip whatever has not changed.

mod button;
mod cards;
mod gesture;
mod modal;
mod page;
mod phase_pages;
mod plate;
mod prelude;
mod scaler;
mod widgets;

pub use crate::released::ui::*;
pub(crate) use button::Mood;
pub use button::{Command, CommandButton};
pub use cards::Cards;
pub use gesture::Gesture;
pub use modal::{buttons, covered};
pub use page::Page;
pub use phase_pages::PhasePages;
pub use plate::Plate;
pub use scaler::{Scaler, pixel_scale};
pub use widgets::{Widget, Widgets};

use crate::engine::*;
use fyrox::{
    asset::Resource,
    gui::{UserInterface, inspector::editors::PropertyEditorDefinitionContainer},
    plugin::PluginRegistrationContext,
};

pub(crate) fn register(ctx: &PluginRegistrationContext) {
    let widgets = ctx.widget_constructors;
    widgets.add::<Cards>();
    widgets.add::<CommandButton>();
    widgets.add::<Page>();
    widgets.add::<Plate>();
    widgets.add::<Scaler>();
}

pub(crate) fn register_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<Command, _>();
    editors.register_inheritable_inspectable::<PhasePages>();
}

/// A live copy of a loaded file. Every page starts hidden, whichever the designer left showing.
pub(crate) fn instantiate(file: &Resource<UserInterface>) -> UserInterface {
    let mut ui = file.data_ref().clone();
    for handle in ui.nodes().pair_iter().map(|(handle, _)| handle).collect::<Vec<_>>() {
        let node = ui.node_mut(handle);
        if node.cast::<Page>().is_some() {
            node.set_visibility(false);
        }
        node.invalidate_layout();
        node.invalidate_visual();
    }
    ui
}

/// Shows or hides every button of a kind.
pub(crate) fn offer(ui: &mut UserInterface, is_kind: fn(&CommandButton) -> bool, offered: bool) {
    let buttons = ui.nodes().iter().filter_map(|node| node.cast::<CommandButton>());
    let changing = buttons.filter(|button| is_kind(button) && button.visibility() != offered);
    for button in changing.map(|button| button.handle).collect::<Vec<_>>() {
        ui.node_mut(button).set_visibility(offered);
    }
}

/// Keeps this many pixels clear at the top, for a camera cut-out.
pub(crate) fn keep_clear(ui: &mut UserInterface, pixels: f32) {
    for child in ui.node(ui.root()).children().to_vec() {
        if let Some(scaler) = ui.node_mut(child).cast_mut::<Scaler>().filter(|scaler| scaler.cut_out != pixels) {
            scaler.cut_out = pixels;
            scaler.invalidate_layout();
        }
    }
}
