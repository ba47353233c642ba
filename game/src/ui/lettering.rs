//! Even spacing between letters.
//!
//! Engine workaround: it starts every letter on a whole point, so that gaps differ by up to a point, and by more on a
//! large screen. This moves the letters that it has drawn to where their font puts them.

use super::prelude::*;
use fyrox::gui::{UiUpdateSwitches, draw::Vertex, formatted_text::FormattedText, text::Text};

/// Call it after the interface's update, and before it is rendered.
pub fn space_letters_evenly(ui: &mut UserInterface) {
    let texts = ui
        .nodes()
        .iter()
        .filter(|node| node.is_globally_visible())
        .filter_map(|node| node.cast::<Text>());
    if texts.filter(|text| respace(text)).count() > 0 {
        // This updates no widget, and only gathers again what each has drawn.
        ui.update(
            ui.screen_size(),
            0.0,
            &UiUpdateSwitches {
                node_overrides: Some(Default::default()),
            },
        );
    }
}

/// Says whether anything moved.
fn respace(label: &Text) -> bool {
    let text = label.formatted_text.borrow();
    let mut drawn = label.render_data_set.borrow_mut();
    let quads = drawn.draw_result.vertex_buffer.as_chunks_mut::<4>().0;
    let count = text.get_glyphs().len();
    // A shadow is a first layer of the same letters. Runs of several styles are left as they are.
    if quads.is_empty() || !quads.len().is_multiple_of(count) || !text.runs().is_empty() {
        return false;
    }
    // The colour of a letter comes from its brush, and the engine leaves its vertices white.
    if quads[0][0].color == DONE {
        return false;
    }
    for (index, shift) in shifts(&text, label.screen_position().x).enumerate() {
        quads
            .iter_mut()
            .skip(index)
            .step_by(count)
            .for_each(|quad| place(quad, shift, &text));
    }
    quads[0][0].color = DONE;
    true
}

/// Marks the vertices that have been moved. It cannot be told from white.
const DONE: Color = Color::opaque(255, 255, 254);

/// How far each letter is from its place, in points. A line begins on a whole pixel, which keeps a pixel font sharp.
fn shifts(text: &FormattedText, left_in_pixels: f32) -> impl Iterator<Item = f32> {
    let font = text.get_font();
    let scale = text.super_sampling_scale();
    text.get_lines().iter().flat_map(move |line| {
        let font = font.clone();
        let mut pen = line.x_offset.floor();
        let start = left_in_pixels + pen * scale;
        let to_pixel = ((start + 0.501).floor() - start) / scale;
        let glyphs = text
            .get_glyphs()
            .iter()
            .filter(|glyph| (line.begin..line.end).contains(&glyph.source_char_index));
        glyphs.map_while(move |glyph| {
            // A tick sets its texts after the layout, so for one frame the glyphs may be those of a longer text.
            let letter = *text.get_raw_text().get(glyph.source_char_index)?;
            let shift = pen - pen.floor() + to_pixel;
            pen += font
                .data_ref()
                .glyph_advance(letter, text.super_sampled_font_size())
                * (1.0 / scale);
            Some(shift)
        })
    })
}

/// Between pixels a letter reaches into one more, so its quad takes in the empty pixel around it in the atlas.
fn place(quad: &mut [Vertex; 4], shift: f32, text: &FormattedText) {
    let width = quad[1].pos.x - quad[0].pos.x;
    let span = quad[1].tex_coord.x - quad[0].tex_coord.x;
    let margin = if width > 0.0 {
        1.0 / text.super_sampling_scale()
    } else {
        0.0
    };
    for (vertex, outwards) in quad.iter_mut().zip([-margin, margin, margin, -margin]) {
        vertex.pos.x += shift + outwards;
        vertex.tex_coord.x += outwards * span / width.max(f32::EPSILON);
    }
}
