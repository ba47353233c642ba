//! The engine's sprite sheet animation, for our sheets.

use fyrox::{
    core::algebra::Vector2,
    scene::animation::spritesheet::{SpriteSheetAnimation, SpriteSheetFramesContainer},
};

pub type SpriteSheet = SpriteSheetAnimation;

/// A looping animation of a texture whose frames lie side by side.
pub fn sprite_strip(frames: u32, frames_per_second: f32) -> SpriteSheet {
    // Engine workaround: `new_from_image_parameters` puts frames on the wrong row unless the sheet is square.
    let mut strip = SpriteSheetFramesContainer::default();
    let frames = frames.max(1);
    strip.set_size(Vector2::new(frames, 1));
    (0..frames).for_each(|frame| strip.push(Vector2::new(frame, 0)));
    let mut sheet = SpriteSheet::with_container(strip);
    // A hair faster, or rounding would show a frame that is due on a tick one tick late, in every loop.
    sheet.set_speed(frames_per_second * 1.0001);
    if frames_per_second > 0.0 {
        sheet.play();
    }
    sheet
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::core::math::Rect;

    #[test]
    fn the_frames_of_a_strip_lie_side_by_side_within_the_texture() {
        let frames: Vec<_> = (0..5)
            .filter_map(|frame| sprite_strip(4, 0.0).frame_uv_rect(frame))
            .collect();
        assert_eq!(
            frames,
            [0.0, 0.25, 0.5, 0.75].map(|x| Rect::new(x, 0.0, 0.25, 1.0))
        );
    }
}
