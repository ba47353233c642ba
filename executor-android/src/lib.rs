//! Night Arcade for Android.
#![cfg(target_os = "android")]

mod assets;
mod engine_sound;
mod inbox;
mod java;
mod natives;
mod phone;
mod relay;

use anyhow::{Context, Result};
use assets::Assets;
use fyrox::{
    core::{io::ANDROID_APP, log::Log},
    event_loop::EventLoop,
    platform::android::{
        EventLoopBuilderExtAndroid,
        activity::{AndroidApp, InputStatus},
    },
    window::WindowAttributes,
};
use night_arcade::{
    app::{Options, Shell},
    platform,
    save::Folder,
};
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};

/// It is called once in a process and never returns, because the game outlives its activities. See [`relay`].
#[expect(unsafe_code, reason = "Android finds the entry point by its name")]
#[unsafe(no_mangle)]
fn android_main(app: AndroidApp) {
    Log::set_log_info(false);
    panic::set_hook(Box::new(|panic| java::fail(&cause_of(panic))));
    if let Ok(Err(error)) = panic::catch_unwind(AssertUnwindSafe(|| run(app.clone()))) {
        java::fail(&format!("{error:#}"));
    }
    // The player is reading why the game has stopped. Android would hang on events that nobody takes.
    loop {
        app.poll_events(None, |_| {});
        if let Ok(mut events) = app.input_events_iter() {
            while events.next(|_| InputStatus::Unhandled) {}
        }
    }
}

fn run(app: AndroidApp) -> Result<()> {
    ANDROID_APP.get_or_init(|| app.clone());
    let saves = Folder(app.internal_data_path().context("the app has no storage")?);
    let event_loop = EventLoop::builder().with_android_app(app.clone()).build()?;
    let assets = Assets(app);
    let asked = phone::take_link().unwrap_or_default();
    let options = Options {
        hold: true,
        ..asked
    };
    let phone = phone::Phone::new(&assets);
    let shell = Shell::new(options, Box::new(saves), Box::new(phone));
    let executor = platform::executor(shell, event_loop, WindowAttributes::default());
    platform::use_files(&executor.resource_manager, assets);
    executor.run();
    Ok(())
}

/// For the player. The log gets the panic's place too.
fn cause_of(panic: &PanicHookInfo) -> String {
    eprintln!("{panic}");
    let message = panic.payload_as_str().unwrap_or_default();
    if platform::is_graphics_failure(panic) {
        let needed = "OpenGL ES 3.2, or 3.0 with EXT_color_buffer_float";
        format!("This device's graphics cannot run the game, which needs {needed}.\n\n{message}")
    } else {
        message.to_owned()
    }
}
