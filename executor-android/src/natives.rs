//! The native methods of the Java classes.
#![expect(unsafe_code, reason = "Java finds them by their names")]

use crate::{assets::Assets, inbox::inbox, java};
use anyhow::{Context, Result, ensure};
use fyrox::{
    core::{io::ANDROID_APP, log::Log},
    gui::Thickness,
};
use jni::{
    JNIEnv,
    objects::{JByteArray, JClass, JObject, JString},
};
use night_arcade::{
    app::{Shell, link},
    platform::{HEADLESS_TICKS, Headless},
    records::MAX_PROGRESS_BYTES,
    save::Memory,
};

fn text(java: &mut JNIEnv, text: &JString) -> String {
    java.get_string(text).map(String::from).unwrap_or_default()
}

fn outcome(java: &mut JNIEnv, problem: &JString) -> Result<()> {
    let problem = text(java, problem);
    ensure!(problem.is_empty(), problem);
    Ok(())
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_nightarcade_app_ArcadeActivity_opened(
    mut java: JNIEnv,
    activity: JObject,
    query: JString,
) {
    Log::verify(java::use_activity(&java, &activity));
    let query = text(&mut java, &query);
    inbox().link = (!query.is_empty()).then_some(query);
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_nightarcade_app_ArcadeActivity_typed(
    mut java: JNIEnv,
    _: JClass,
    index: i32,
    typed: JString,
) {
    let typed = text(&mut java, &typed);
    inbox().typed = Some((index as usize, typed));
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_nightarcade_app_ArcadeActivity_pasted(
    mut java: JNIEnv,
    _: JClass,
    pasted: JString,
) {
    let pasted = text(&mut java, &pasted);
    inbox().pasted = Some(pasted);
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_nightarcade_app_ArcadeActivity_cutOutChanged(
    _: JNIEnv,
    _: JClass,
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
) {
    let [left, top, right, bottom] = [left, top, right, bottom].map(|pixels| pixels as f32);
    inbox().cut_out = Thickness {
        left,
        top,
        right,
        bottom,
    };
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_nightarcade_app_ArcadeActivity_motionChanged(
    _: JNIEnv,
    _: JClass,
    is_reduced: u8,
) {
    inbox().reduced_motion = is_reduced != 0;
}

/// The open game's state object, or with a query the one in which that run ends.
#[unsafe(no_mangle)]
extern "system" fn Java_games_nightarcade_app_ArcadeActivity_state<'a>(
    mut java: JNIEnv<'a>,
    _: JClass,
    query: JString,
) -> JString<'a> {
    let state = match text(&mut java, &query).as_str() {
        "" => inbox().state.to_string(),
        query => play_unseen(query).unwrap_or_else(|error| format!("night-arcade: {error:#}")),
    };
    java.new_string(state).unwrap_or_default()
}

/// As the desktop's `--headless` does, but with a save of its own.
fn play_unseen(query: &str) -> Result<String> {
    let mut options = link::options(query)?;
    options.ticks.get_or_insert(HEADLESS_TICKS);
    let mut shell = Shell::new(options, Box::new(Memory::default()), Box::new(()));
    shell.services.presenting = false;
    let app = ANDROID_APP.get().context("the game has not started")?;
    let mut arcade = Headless::with_files(shell, Assets(app.clone()))?;
    arcade.play_out()?;
    Ok(arcade.state().to_string())
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_nightarcade_app_ProgressFiles_mostBytes(_: JNIEnv, _: JClass) -> i32 {
    MAX_PROGRESS_BYTES as i32
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_nightarcade_app_ProgressFiles_saved(
    mut java: JNIEnv,
    _: JClass,
    problem: JString,
) {
    inbox().saved = Some(outcome(&mut java, &problem));
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_nightarcade_app_ProgressFiles_loaded(
    mut java: JNIEnv,
    _: JClass,
    content: JByteArray,
    problem: JString,
) {
    let content = outcome(&mut java, &problem).and_then(|()| Ok(java.convert_byte_array(content)?));
    inbox().loaded = Some(content);
}
