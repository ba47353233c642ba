//! Buttons and sliders. Engine workaround: its own buttons lose track of a second finger, and its sliders take no touch.

use super::{plate::Outline, prelude::*};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// What a button does. A `.ui` file stores the variant's index, so a new one goes last.
#[derive(
    Visit,
    Reflect,
    Debug,
    Clone,
    Default,
    PartialEq,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "4672c0b2-e09d-4f33-85ed-7b10e59d01c3")]
pub enum Command {
    /// Whatever the game's HUD script makes of it.
    #[default]
    Script,
    /// A slider for the game's HUD script, which is dragged, or nudged with Left and Right.
    Slider,
    /// Starts a run, or a new one. In a menu that offers CONTINUE, a `StartOver` button takes its place.
    Start,
    Pause,
    Resume,
    /// Goes to the menu of the endless game.
    Menu,
    /// Goes to the launcher.
    Leave,
    /// Toggles sound. The button shows its last child when muted, and the one before it when not.
    Mute,
    /// Opens the game with this name.
    Open(String),
    /// Opens the arcade's settings.
    Settings,
    /// Lists the game's levels, its daily challenge and its best run.
    Levels,
    /// Starts today's challenge.
    Daily,
    /// Shares the result as a link. The button is hidden where that cannot be done.
    Share,
    /// Carries on the unfinished run. The button is hidden while there is none.
    Continue,
    /// Starts a new run in spite of the unfinished one. The button is hidden while there is none.
    StartOver,
    /// Goes to the level after this one.
    Next,
    /// Takes back the move that lost a level.
    Undo,
    /// Plays the tutorial, on the standard level.
    Tutorial,
    /// Goes to the first level that is still to be won. The button is hidden when every star is earned.
    NextToWin,
    /// Plays the replay of the best run. The button is hidden while there is none.
    Watch,
    /// Starts a run beside the ghost of the best one. The button is hidden while there is none.
    Race,
    /// Lists the looks that stars unlock.
    Looks,
    /// Opens the Maker.
    Make,
    /// Goes back to the Maker from a try. In a try it takes the place of `Pause`, and otherwise it is hidden.
    Edit,
}

/// Makes its children into a button that works by touch, mouse, keys and gamepad.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "70461aee-d625-44af-9b63-b3231b0c0d15")]
#[reflect(derived_type = "UiNode")]
#[visit(optional, post_visit_method = "upgrade")]
pub struct CommandButton {
    pub widget: Widget,
    pub command: Field<Command>,
    /// Has the keys' focus when its page comes up.
    pub is_default: Field<bool>,
    /// Esc presses it.
    pub is_back: Field<bool>,
    #[reflect(hidden)]
    continues: Format1Continues,
    /// Of the highlight, in points.
    #[reflect(min_value = 0.0, max_value = 500.0)]
    pub corner_radius: Field<f32>,
    /// Width of the focus ring, in points.
    #[default(2.5.into())]
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub ring_width: Field<f32>,
    /// For `Open`, the text that shows the game's best score; for `Continue`, the text that names the run; for
    /// `NextToWin`, the text that numbers the level; for `Slider`, its track.
    pub caption: Field<Handle<UiNode>>,
    /// For `Open` and `Levels`, the text that counts the game's stars; for `NextToWin`, the text that names the level.
    pub detail: Field<Handle<UiNode>>,
    /// In play a finger on it steers too, and only a brief tap between moves presses it.
    pub yields_to_play: Field<bool>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) mood: Mood,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Mood {
    pub focused: bool,
    pub hovered: bool,
    pub pressed: bool,
}

/// In format 1 of interfaces, CONTINUE was `Start` with this switch on. It is read, and never written.
#[derive(Debug, Clone, Default)]
struct Format1Continues(bool);

impl Visit for Format1Continues {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        if visitor.is_reading() {
            let mut stored = Field::<bool>::default();
            stored.visit(name, visitor)?;
            self.0 = *stored;
        }
        Ok(())
    }
}

widget!(CommandButton);

impl CommandButton {
    fn upgrade(&mut self, _: &mut Visitor) {
        if std::mem::take(&mut self.continues.0) {
            *self.command = Command::Continue;
        }
    }
}

impl Control for CommandButton {
    fn post_draw(&self, drawing: &mut DrawingContext) {
        let outline = Outline::new(self, self.bounding_rect(), *self.corner_radius);
        let Mood {
            focused,
            hovered,
            pressed,
        } = self.mood;
        if hovered || pressed {
            let veil = Color::WHITE.with_new_alpha(if pressed { 46 } else { 20 });
            outline.fill(drawing, veil, veil, &None);
        }
        if focused {
            outline.stroke(
                drawing,
                *self.ring_width * 1.8,
                *self.ring_width,
                Color::opaque(255, 244, 214),
            );
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
