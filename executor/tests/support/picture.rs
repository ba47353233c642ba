//! Compares pictures of a phone's size.

use std::{path::Path, process::Command};

pub const SIZE: (usize, usize) = (390, 844);
/// Pictures are compared by the mean colours of squares of this many pixels a side, so that drivers may differ at edges.
const SQUARE: usize = 13;
/// How far a square's mean may be off in any channel, of 255. The bat is enough to fail a picture.
pub const TOLERANCE: f32 = 10.0;

pub type Pixels = Vec<[u8; 3]>;

pub fn read(file: &Path) -> Pixels {
    Command::new("convert")
        .arg(file)
        .args(["-depth", "8", "rgb:-"])
        .output()
        .unwrap()
        .stdout
        .as_chunks()
        .0
        .to_vec()
}

/// The largest difference between the same square of two pictures.
pub fn difference(a: &[[u8; 3]], b: &[[u8; 3]]) -> f32 {
    assert_eq!(a.len(), b.len());
    let across = SIZE.0.div_ceil(SQUARE);
    let mut sums = vec![[0; 3]; across * SIZE.1.div_ceil(SQUARE)];
    for (index, (a, b)) in a.iter().zip(b).enumerate() {
        let sum = &mut sums[index / SIZE.0 / SQUARE * across + index % SIZE.0 / SQUARE];
        (0..3).for_each(|channel| sum[channel] += i32::from(a[channel]) - i32::from(b[channel]));
    }
    sums.as_flattened()
        .iter()
        .map(|sum| sum.abs())
        .max()
        .unwrap() as f32
        / (SQUARE * SQUARE) as f32
}

pub fn is_blank(picture: &[[u8; 3]]) -> bool {
    difference(picture, &vec![picture[0]; picture.len()]) < 4.0 * TOLERANCE
}
