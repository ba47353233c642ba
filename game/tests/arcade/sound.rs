//! Measures the baked files as the engine decodes them, and the mixer's output in play.

use crate::{
    gem_catcher::{calm, catch, lose},
    harness::*,
};
use fyrox_sound::buffer::{DataSource, SoundBuffer};
use night_arcade::{GAMES, audio::Music, gem_catcher, zenith_cube};
use std::{f32::consts::TAU, fs, path::Path};

const RATE: f32 = 44_100.0;
/// Notes as semitones from A4.
const C2: i32 = -33;
const F3: i32 = -16;
const A3: i32 = -12;
const C4: i32 = -9;
const E4: i32 = -5;
const G4: i32 = -2;
const C5: i32 = 3;
const E5: i32 = 7;
const B5: i32 = 14;

fn decode(path: &Path) -> Vec<f32> {
    let buffer = SoundBuffer::raw_generic(DataSource::from_memory(
        fs::read(data().join(path)).unwrap(),
    ))
    .unwrap();
    assert_eq!(buffer.sample_rate(), 44_100);
    assert_eq!(buffer.channel_count(), 1);
    buffer.samples().to_vec()
}

/// The strongest note in the `step`th tenth of a second.
fn note(samples: &[f32], step: usize) -> i32 {
    let window = &samples[step * 4410 + 300..(step * 4410 + 4300).min(samples.len())];
    let strength = |note: i32| {
        let turn = TAU * 440.0 * libm::exp2f(note as f32 / 12.0) / RATE;
        let waves = window.iter().enumerate().map(|(i, sample)| {
            Vector2::new(libm::cosf(turn * i as f32), libm::sinf(turn * i as f32)) * *sample
        });
        waves.sum::<Vector2<f32>>().norm()
    };
    (-40..40)
        .max_by(|a, b| strength(*a).total_cmp(&strength(*b)))
        .unwrap()
}

#[test]
fn the_cues_play_the_pages_notes() {
    for (file, first_step, notes) in [
        ("gem_catcher/sounds/gem.ogg", 0, &[E5, B5][..]),
        ("gem_catcher/sounds/skull.ogg", 1, &[C2]),
        ("gem_catcher/sounds/life_lost.ogg", 0, &[G4, E4, C4, A3, F3]),
        ("gem_catcher/sounds/level_up.ogg", 0, &[C4, E4, G4, C5, E5]),
        ("shared/sounds/button.ogg", 0, &[C5]),
    ] {
        let samples = decode(Path::new(file));
        assert_eq!(
            (first_step..)
                .take(notes.len())
                .map(|step| note(&samples, step))
                .collect::<Vec<_>>(),
            notes,
            "{file}"
        );
    }
}

#[test]
fn every_score_is_baked_loud_enough_and_with_headroom() {
    let folders = fs::read_dir(data())
        .unwrap()
        .flat_map(|game| fs::read_dir(game.unwrap().path()))
        .flatten();
    let files = folders
        .flat_map(|folder| fs::read_dir(folder.unwrap().path()))
        .flatten()
        .map(|file| file.unwrap().path());
    let scores: Vec<_> = files
        .filter(|path| path.extension().is_some_and(|kind| kind == "ron"))
        .collect();
    assert!(scores.len() >= 22);
    for score in scores {
        let decibels = 20.0 * libm::log10f(peak(&decode(&score.with_extension("ogg"))));
        assert!(
            (-14.0..-2.0).contains(&decibels),
            "{score:?} peaks at {decibels} dB"
        );
    }
}

#[test]
fn music_loops_on_the_beat_with_no_click_or_gap() {
    let mut gems = calm();
    let cubes = Setup::game(&zenith_cube::GAME, 1).open();
    let sounds = gems.script::<gem_catcher::Sounds>();
    let pieces: [(Music, f32, f32); 3] = [
        ((*sounds.play_music).clone(), 64.0, 130.0),
        ((*sounds.game_over_music).clone(), 64.0, 60.0),
        (
            (*cubes.script::<zenith_cube::Sounds>().music).clone(),
            128.0,
            105.0,
        ),
    ];
    for (piece, beats, bpm) in pieces {
        let seam = (beats * 60.0 / bpm * RATE).round() as usize;
        gems.arcade.shell.services.mixer.set_music(Some(&piece));
        let heard = gems.listen(seam as f32 / RATE + 1.0);
        assert_eq!(
            heard[..40_000],
            heard[seam..seam + 40_000],
            "the loop is {beats} beats to the sample"
        );
        let steps: Vec<_> = heard[seam - 200..seam + 200]
            .windows(2)
            .map(|two| two[1] - two[0])
            .collect();
        assert!(
            steps[199].abs() <= peak(&steps[..190]).max(peak(&steps[210..])),
            "a click at {bpm} bpm"
        );
        assert!(
            heard[seam - 2000..seam + 2000]
                .chunks(200)
                .all(|chunk| peak(chunk) > 0.001),
            "a gap at {bpm} bpm"
        );
    }
}

#[test]
fn a_catch_chimes_and_the_chime_rises_with_a_streak() {
    let mut play = calm();
    play.arcade.shell.services.mixer.set_music(None);
    assert_eq!(peak(&play.listen(0.2)), 0.0);
    let mut chime = |skull| {
        catch(&mut play, skull);
        note(&play.listen(1.0), 0)
    };
    assert_eq!([chime(false), chime(false)], [E5, E5 + 3]);
    chime(true);
    assert_eq!(chime(false), E5);
}

#[test]
fn mute_by_key_or_button_silences_music_and_effects_and_is_kept() {
    let mut play = calm();
    play.key(KeyCode::KeyM);
    catch(&mut play, false);
    assert_eq!(peak(&play.listen(1.0)), 0.0);
    assert!(play.saved().muted);
    assert!(play.find_widget("Sound off").is_some());
    let reopened = Setup {
        storage: play.storage.clone(),
        ..Setup::game(GAMES[0], 1)
    }
    .open();
    assert_eq!(reopened.state()["muted"], true);
    lose(&mut play);
    play.wait(40);
    play.tap_button("Mute");
    assert!(peak(&play.listen(1.0)) > 0.02);
    assert!(!play.saved().muted);
}

#[test]
fn music_starts_with_the_run_changes_at_game_over_and_stops_at_restart_with_a_click() {
    let mut play = Setup::game(&gem_catcher::GAME, 1).open();
    play.wait(30);
    assert_eq!(peak(&play.listen(0.5)), 0.0);
    play.act(Action::Start);
    let play_music = play.listen(3.0);
    assert!(peak(&play_music) > 0.1);
    lose(&mut play);
    play.wait(60);
    let game_over = play.listen(3.0);
    assert!(peak(&game_over[88_200..]) > 0.02);
    assert_ne!(game_over[88_200..], play_music[88_200..]);
    play.tap_button("PLAY AGAIN");
    let again = play.listen(3.0);
    assert_eq!(again[22_050..], play_music[22_050..]);
    let click: Vec<_> = again
        .iter()
        .zip(&play_music)
        .map(|(again, first)| again - first)
        .collect();
    assert_eq!(note(&click, 0), C5);
}

#[test]
fn with_no_device_voices_do_not_pile_up_and_a_busy_mix_does_not_clip() {
    let mut play = Setup::game(&zenith_cube::GAME, 1)
        .driven_by(Driver::Autopilot)
        .open();
    play.wait(1800);
    assert!(play.number("/shots") > 20.0);
    assert!(play.arcade.shell.services.mixer.voices() <= 17);
    play.listen(4.0);
    let loudest = (0..3600)
        .map(|_| (play.tick(), peak(&play.listen(TICK))).1)
        .fold(0.0, f32::max);
    assert!((0.2..=1.0).contains(&loudest), "{loudest}");
}
