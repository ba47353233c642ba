//! `cargo xtask bake`: renders each score in `data`, `NAME.ron`, to `NAME.ogg`.

mod score;
mod synth;

use anyhow::{Context, Result};
use score::Score;
use std::{
    fs,
    num::{NonZeroU8, NonZeroU32},
    path::{Path, PathBuf},
};
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

/// On Vorbis's scale of 0 to 1. Music is a third of the web site, and at this quality takes about 45 kbit/s.
const MUSIC_QUALITY: f32 = 0.05;
const EFFECT_QUALITY: f32 = 0.3;

/// Bakes the given scores, or all of them.
pub fn run(root: &Path, chosen: Vec<PathBuf>) -> Result<()> {
    for path in if chosen.is_empty() {
        scores(root)?
    } else {
        chosen
    } {
        bake(&path).with_context(|| path.display().to_string())?;
    }
    Ok(())
}

fn scores(root: &Path) -> Result<Vec<PathBuf>> {
    let mut scores = crate::assets::files(&root.join("data"))?;
    // The other RON files there are the levels' proofs.
    scores.retain(|path| {
        path.extension().is_some_and(|kind| kind == "ron")
            && !path.to_string_lossy().ends_with(".proof.ron")
    });
    Ok(scores)
}

fn read(path: &Path) -> Result<Score> {
    Ok(ron::from_str(
        fs::read_to_string(path)?.trim_start_matches('\u{feff}'),
    )?)
}

fn bake(path: &Path) -> Result<()> {
    let score = read(path)?;
    let rendering = synth::render(&score)?;
    let baked = path.with_extension("ogg");
    fs::write(
        &baked,
        encode(
            &rendering.samples,
            if score.looped {
                MUSIC_QUALITY
            } else {
                EFFECT_QUALITY
            },
        )?,
    )?;
    let seconds = rendering.samples.len() as f32 / synth::SAMPLE_RATE as f32;
    println!("{} ({seconds:.5} s)", baked.display());
    for (voice, level) in score.voices.iter().zip(rendering.voice_levels) {
        println!("  {level:6.1} dB  {}", voice.name);
    }
    Ok(())
}

/// Mono samples as an Ogg file.
pub fn encode(samples: &[f32], target_quality: f32) -> Result<Vec<u8>> {
    let rate = NonZeroU32::try_from(synth::SAMPLE_RATE)?;
    // A fixed stream serial keeps an unchanged score's file unchanged.
    let mut encoder = VorbisEncoderBuilder::new_with_serial(rate, NonZeroU8::MIN, Vec::new(), 1)
        .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr { target_quality })
        .build()?;
    for block in samples.chunks(1024) {
        encoder.encode_audio_block([block])?;
    }
    Ok(encoder.finish()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_piece_of_music_is_sixteen_bars_with_every_voice_audible() {
        let mut pieces = 0;
        for path in scores(&crate::root()).unwrap() {
            let score = read(&path).unwrap();
            if !score.looped {
                continue;
            }
            pieces += 1;
            let beats = score
                .voices
                .iter()
                .map(score::Voice::beats)
                .fold(0.0, f32::max);
            assert!(beats >= 16.0 * 4.0, "{path:?} is {beats} beats");
            let levels = synth::render(&score).unwrap().voice_levels;
            for (voice, level) in score.voices.iter().zip(levels) {
                assert!(level > -26.0, "{path:?}: {} is at {level} dB", voice.name);
                assert_eq!(
                    beats % voice.beats(),
                    0.0,
                    "{path:?}: {} ends mid-loop",
                    voice.name
                );
            }
        }
        assert!(pieces >= 3);
    }
}
