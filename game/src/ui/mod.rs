//! The widgets that the `.ui` files are built from, and the calls that scripts drive them with.
//!
//! A `.ui` file lists the widgets that its script needs in its user data, as handles. The script
//! writes their whole state on every tick, and the calls here skip whatever has not changed.

mod button;
mod cards;
mod navigator;
mod page;
mod phase_pages;
mod plate;
mod scaler;

pub use button::{Command, CommandButton};
pub use cards::Cards;
pub use navigator::{Gesture, Navigator, Reading, buttons, covered};
pub use page::Page;
pub use phase_pages::PhasePages;
pub use plate::Plate;
pub use scaler::{Scaler, pixel_scale};

use crate::{run::Run, script::prelude::*};
use fyrox::{
    asset::Resource,
    core::{algebra::Matrix3, dyntype::DynType},
    gui::{
        UiNode, UserInterface, brush::Brush, image::Image, inspector::editors::PropertyEditorDefinitionContainer,
        text::Text,
    },
    plugin::PluginRegistrationContext,
    resource::texture::TextureResource,
};

pub type Widget = Handle<UiNode>;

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

/// Shows or hides every button with a command.
pub(crate) fn offer(ui: &mut UserInterface, command: &Command, offered: bool) {
    let buttons = ui.nodes().iter().filter_map(|node| node.cast::<CommandButton>());
    let changing = buttons.filter(|button| *button.command == *command && button.visibility() != offered);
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

impl Context<'_> {
    /// The game's `hud.ui`, the list of widgets in its user data, and the run to show in them.
    pub fn hud<W: DynType + Clone>(&mut self) -> Result<(&mut UserInterface, W, &Run), GameError> {
        let ui = self.interfaces.try_get_mut(self.services.hud)?;
        let widgets = ui.user_data.data_ref::<W>()?.clone();
        Ok((ui, widgets, self.run))
    }
}

pub trait Widgets {
    /// Shows or hides a widget. A [`Page`] fades.
    fn show(&mut self, widget: Widget, shown: bool) -> GameResult;
    fn is_shown(&self, widget: Widget) -> bool;
    fn set_text(&mut self, widget: Widget, text: impl ToString) -> GameResult;
    fn set_text_color(&mut self, widget: Widget, color: Color) -> GameResult;
    fn set_picture(&mut self, widget: Widget, picture: &Option<TextureResource>) -> GameResult;
    fn set_opacity(&mut self, widget: Widget, opacity: f32) -> GameResult;
    /// Fills a [`Plate`] from the left, from 0 to 1.
    fn set_fill(&mut self, widget: Widget, fill: f32) -> GameResult;
    fn set_plate_color(&mut self, widget: Widget, color: Color) -> GameResult;
    /// Shifts a widget, and scales it about its middle, without moving its neighbours.
    fn set_pose(&mut self, widget: Widget, shift: Vector2<f32>, scale: f32) -> GameResult;
}

impl Widgets for UserInterface {
    fn show(&mut self, widget: Widget, shown: bool) -> GameResult {
        let node = self.try_get_node_mut(widget)?;
        match node.cast_mut::<Page>() {
            Some(page) => page.shown = shown,
            None => _ = node.set_visibility(shown),
        }
        Ok(())
    }

    fn is_shown(&self, widget: Widget) -> bool {
        self.try_get_node(widget).is_ok_and(|node| {
            node.cast::<Page>().map_or(node.visibility(), |page| page.shown)
                && (node.parent().is_none() || self.is_shown(node.parent()))
        })
    }

    fn set_text(&mut self, widget: Widget, text: impl ToString) -> GameResult {
        let (label, text) = (self.try_get_of_type::<Text>(widget)?, text.to_string());
        if label.text() != text {
            label.formatted_text.borrow_mut().set_text(text);
            label.invalidate_layout();
            label.invalidate_visual();
        }
        Ok(())
    }

    fn set_text_color(&mut self, widget: Widget, color: Color) -> GameResult {
        let node = self.try_get_node_mut(widget)?;
        if node.foreground() != Brush::Solid(color) {
            node.set_foreground(Brush::Solid(color)).invalidate_visual();
        }
        Ok(())
    }

    fn set_picture(&mut self, widget: Widget, picture: &Option<TextureResource>) -> GameResult {
        let image = self.try_get_mut_of_type::<Image>(widget)?;
        if *image.texture != *picture {
            image.texture.set_value_silent(picture.clone());
            image.invalidate_visual();
        }
        Ok(())
    }

    fn set_opacity(&mut self, widget: Widget, opacity: f32) -> GameResult {
        // A widget's own opacity replaces its page's, so a solid one must have none.
        let opacity = Some(opacity).filter(|opacity| *opacity < 1.0);
        let node = self.try_get_node_mut(widget)?;
        if node.opacity() != opacity {
            node.set_opacity(opacity);
            redraw(self, widget);
        }
        Ok(())
    }

    fn set_fill(&mut self, widget: Widget, fill: f32) -> GameResult {
        let plate = self.try_get_mut_of_type::<Plate>(widget)?;
        if plate.fill.set_value_silent(fill) != fill {
            plate.invalidate_visual();
        }
        Ok(())
    }

    fn set_plate_color(&mut self, widget: Widget, color: Color) -> GameResult {
        let plate = self.try_get_mut_of_type::<Plate>(widget)?;
        if (plate.top_color.set_value_silent(color), plate.bottom_color.set_value_silent(color)) != (color, color) {
            plate.invalidate_visual();
        }
        Ok(())
    }

    fn set_pose(&mut self, widget: Widget, shift: Vector2<f32>, scale: f32) -> GameResult {
        // Text gets a glyph atlas for every scale that it is drawn at.
        let scale = (scale * 20.0).round() / 20.0;
        let node = self.try_get_node_mut(widget)?;
        let pose =
            Matrix3::new_scaling(scale).append_translation(&(shift + node.actual_local_size() * (1.0 - scale) / 2.0));
        if *node.render_transform() != pose {
            node.set_render_transform(pose);
        }
        Ok(())
    }
}

/// Widgets keep what they drew, opacity included, until they are told otherwise.
fn redraw(ui: &UserInterface, widget: Widget) {
    ui.traverse_iter(widget).for_each(|(_, node)| node.invalidate_visual());
}

/// Offers a widget in FyroxEd's Create menu, and makes it a widget in the engine's eyes.
macro_rules! widget {
    ($widget:ident) => {
        fyrox::gui::define_widget_deref!($widget);

        impl fyrox::graph::constructor::ConstructorProvider<UiNode, UserInterface> for $widget {
            fn constructor() -> fyrox::graph::constructor::GraphNodeConstructor<UiNode, UserInterface> {
                let name = stringify!($widget);
                fyrox::graph::constructor::GraphNodeConstructor::new::<Self>().with_group("Night Arcade").with_variant(
                    name,
                    move |ui| {
                        let builder = fyrox::gui::widget::WidgetBuilder::new().with_name(name).with_need_update(true);
                        let widget = builder.build(&ui.build_ctx());
                        ui.add_node(UiNode::new(Self { widget, ..Self::default() })).into()
                    },
                )
            }
        }
    };
}
use widget;

/// The imports that every widget needs.
mod prelude {
    pub(super) use super::widget;
    pub use crate::script::prelude::*;
    pub use fyrox::{
        core::math::Rect,
        gui::{Control, UiNode, UserInterface, draw::DrawingContext, message::UiMessage, widget::Widget},
    };
}
