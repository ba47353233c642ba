//! The engine's sprite sheet animation, for our sheets.

use fyrox::scene::animation::spritesheet::prelude::{ImageParameters, SpriteSheetAnimation};

pub type SpriteSheet = SpriteSheetAnimation;

/// A looping animation of a texture whose frames lie side by side.
pub fn sprite_strip(frames: u32, frames_per_second: f32) -> SpriteSheet {
    let frames = frames.max(1);
    // Only the ratios count, so a frame may as well be one pixel.
    let mut sheet = SpriteSheet::new_from_image_parameters(ImageParameters {
        width: frames,
        height: 1,
        frame_width: 1,
        frame_height: 1,
        first_frame: 0,
        last_frame: frames,
        column_major: false,
    });
    // A hair faster, or rounding would show a frame that is due on a tick one tick late, in every loop.
    sheet.set_speed(frames_per_second * 1.0001);
    if frames_per_second > 0.0 {
        sheet.play();
    }
    sheet
}
