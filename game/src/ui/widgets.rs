//! The calls that scripts drive an interface with.

use super::{Page, Plate, prelude::redraw};
use crate::engine::*;
use fyrox::{
    core::algebra::Matrix3,
    gui::{UiNode, UserInterface, brush::Brush, image::Image, text::Text},
    resource::texture::TextureResource,
};
use std::fmt::{self, Display, Write};

pub type Widget = Handle<UiNode>;

pub trait Widgets {
    /// Shows or hides a widget. A [`Page`] fades.
    fn show(&mut self, widget: Widget, shown: bool) -> GameResult;
    fn is_shown(&self, widget: Widget) -> bool;
    fn set_text(&mut self, widget: Widget, text: impl ToString) -> GameResult;
    /// The same for every tick: with `format_args!` it allocates only when the text changes.
    fn keep_text(&mut self, widget: Widget, text: impl Display) -> GameResult {
        self.set_text(widget, text)
    }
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
            Some(page) => page.show(shown),
            None => _ = node.set_visibility(shown),
        }
        Ok(())
    }

    fn is_shown(&self, widget: Widget) -> bool {
        self.try_get_node(widget).is_ok_and(|node| {
            node.cast::<Page>()
                .map_or(node.visibility(), |page| page.shown)
                && (node.parent().is_none() || self.is_shown(node.parent()))
        })
    }

    fn set_text(&mut self, widget: Widget, text: impl ToString) -> GameResult {
        let label = self.try_get_of_type::<Text>(widget)?;
        let text = text.to_string();
        if label.text() != text {
            label.formatted_text.borrow_mut().set_text(text);
            label.invalidate_layout();
            label.invalidate_visual();
        }
        Ok(())
    }

    fn keep_text(&mut self, widget: Widget, text: impl Display) -> GameResult {
        let is_same = reads_as(
            self.try_get_of_type::<Text>(widget)?
                .formatted_text
                .borrow()
                .get_raw_text(),
            &text,
        );
        if is_same {
            Ok(())
        } else {
            self.set_text(widget, text)
        }
    }

    fn set_text_color(&mut self, widget: Widget, color: Color) -> GameResult {
        let node = self.try_get_node_mut(widget)?;
        if node.foreground() != Brush::Solid(color) {
            node.set_foreground(Brush::Solid(color)).invalidate_visual();
        }
        Ok(())
    }

    fn set_picture(&mut self, widget: Widget, picture: &Option<TextureResource>) -> GameResult {
        if let Ok(plate) = self.try_get_mut_of_type::<Plate>(widget) {
            if plate.picture.set_value_silent(picture.clone()) != *picture {
                plate.invalidate_visual();
            }
            return Ok(());
        }
        let image = self.try_get_mut_of_type::<Image>(widget)?;
        if *image.texture != *picture {
            image.texture.set_value_silent(picture.clone());
            image.invalidate_visual();
        }
        Ok(())
    }

    fn set_opacity(&mut self, widget: Widget, opacity: f32) -> GameResult {
        // A widget's own opacity replaces its page's, so a solid one must have none.
        let opacity = (opacity < 1.0).then_some(opacity);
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
        if (
            plate.top_color.set_value_silent(color),
            plate.bottom_color.set_value_silent(color),
        ) != (color, color)
        {
            plate.invalidate_visual();
        }
        Ok(())
    }

    fn set_pose(&mut self, widget: Widget, shift: Vector2<f32>, scale: f32) -> GameResult {
        // Text gets a glyph atlas for every scale that it is drawn at.
        let scale = (scale * 20.0).round() / 20.0;
        let node = self.try_get_node_mut(widget)?;
        let pose = Matrix3::new_scaling(scale)
            .append_translation(&(shift + node.actual_local_size() * (1.0 - scale) / 2.0));
        if *node.render_transform() != pose {
            node.set_render_transform(pose);
        }
        Ok(())
    }
}

fn reads_as(letters: &[char], text: impl Display) -> bool {
    struct Expected<'a>(std::slice::Iter<'a, char>);
    impl Write for Expected<'_> {
        fn write_str(&mut self, part: &str) -> fmt::Result {
            part.chars()
                .all(|letter| self.0.next() == Some(&letter))
                .then_some(())
                .ok_or(fmt::Error)
        }
    }
    let mut rest = Expected(letters.iter());
    write!(rest, "{text}").is_ok() && rest.0.next().is_none()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_text_that_is_longer_shorter_or_different_is_not_the_same() {
        let same = ["×1", "×", "×12", "×2"].map(|text| super::reads_as(&['×', '1'], text));
        assert_eq!(same, [true, false, false, false]);
    }
}
