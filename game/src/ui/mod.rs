//! The widgets that the `.ui` files are built from, and the calls that scripts drive them with.
//!
//! A `.ui` file lists the widgets that its script needs in its user data, as handles. The script
//! writes their whole state on every tick, and the calls here skip whatever has not changed.

mod button;
mod cards;
mod collage;
mod confetti;
mod dock;
mod equal_row;
mod gesture;
mod lettering;
mod lines;
mod modal;
mod page;
mod phase_pages;
mod plate;
mod prelude;
mod qr_code;
mod region;
mod scaler;
mod sideways;
mod widgets;

pub(crate) use button::Mood;
pub use button::{Command, CommandButton};
pub use cards::Cards;
pub use collage::{Collage, Cutting};
pub use confetti::Confetti;
pub use dock::Dock;
pub use equal_row::EqualRow;
pub use gesture::Gesture;
pub use lettering::space_letters_evenly;
pub use lines::{Line, Lines};
pub use modal::{buttons, covered, has_page_to_close};
pub use page::Page;
pub use phase_pages::PhasePages;
pub use plate::Plate;
pub use qr_code::QrCode;
pub use region::Region;
pub use scaler::{Scaler, pixel_scale};
pub use sideways::{SidewaysColumns, SidewaysShift};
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
    widgets.add::<Collage>();
    widgets.add::<CommandButton>();
    widgets.add::<Confetti>();
    widgets.add::<Dock>();
    widgets.add::<EqualRow>();
    widgets.add::<Lines>();
    widgets.add::<Page>();
    widgets.add::<Plate>();
    widgets.add::<QrCode>();
    widgets.add::<Region>();
    widgets.add::<Scaler>();
    widgets.add::<SidewaysColumns>();
    widgets.add::<SidewaysShift>();
}

pub(crate) fn register_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<Command, _>();
    editors.register_inheritable_inspectable::<PhasePages>();
}

/// A live copy of a loaded file. Every page starts hidden, whichever the designer left showing.
pub(crate) fn instantiate(file: &Resource<UserInterface>) -> UserInterface {
    let mut ui = file.data_ref().clone();
    for handle in ui
        .nodes()
        .pair_iter()
        .map(|(handle, _)| handle)
        .collect::<Vec<_>>()
    {
        let node = ui.node_mut(handle);
        if node.cast::<Page>().is_some() {
            node.set_visibility(false);
        }
        node.invalidate_layout();
        node.invalidate_visual();
    }
    ui
}

/// Shows or hides every button with a command, inside a page or any other widget.
pub(crate) fn offer(ui: &mut UserInterface, inside: Widget, command: Command, offered: bool) {
    let changing =
        buttons_with(ui, inside, command).filter(|button| button.visibility() != offered);
    for button in changing.map(|button| button.handle).collect::<Vec<_>>() {
        ui.node_mut(button).set_visibility(offered);
    }
}

/// Gives a button another label, which is its caption.
pub(crate) fn relabel(ui: &mut UserInterface, button: Widget, label: &str) -> GameResult {
    let button = ui.try_get_mut_of_type::<CommandButton>(button)?;
    if button.name() == label {
        return Ok(());
    }
    button.set_name(label);
    let caption = *button.caption;
    ui.set_text(caption, label)
}

/// Whether they are shown or not.
pub(crate) fn buttons_with(
    ui: &UserInterface,
    inside: Widget,
    command: Command,
) -> impl Iterator<Item = &CommandButton> {
    let all = ui
        .traverse_iter(inside)
        .filter_map(|(_, node)| node.cast::<CommandButton>());
    all.filter(move |button| *button.command == command)
}

/// Tells an interface how many pixels make a point, and how many at each edge a camera cut-out hides.
pub(crate) fn fit_device(ui: &mut UserInterface, pixel_ratio: f32, cut_out: fyrox::gui::Thickness) {
    let root = ui
        .node(ui.root())
        .children()
        .iter()
        .copied()
        .find(|child| ui.node(*child).cast::<Scaler>().is_some());
    if let Some(scaler) = root.and_then(|root| ui.node_mut(root).cast_mut::<Scaler>()) {
        scaler.fit_device(pixel_ratio, cut_out);
    }
}
