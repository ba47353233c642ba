//! Night Arcade for Android.
#![cfg(target_os = "android")]

mod assets;
mod java;

use anyhow::{Context, Result};
use fyrox::{
    core::{io::ANDROID_APP, log::Log},
    event_loop::EventLoop,
    platform::android::{EventLoopBuilderExtAndroid, activity::AndroidApp},
    window::{Window, WindowAttributes},
};
use night_arcade::{
    app::{Host, Options, Shell},
    platform,
    save::Folder,
};
use std::sync::{
    Arc,
    atomic::{AtomicI32, Ordering},
};

const CLEAN_UP_TIME: std::time::Duration = std::time::Duration::from_secs(1);

#[expect(unsafe_code, reason = "Android finds the entry point by its name")]
#[unsafe(no_mangle)]
fn android_main(app: AndroidApp) {
    if let Err(error) = run(app) {
        Log::err(format!("Night Arcade cannot start: {error:#}"));
    }
    // Android would keep the process for the next start, and a process can have only one event loop. Returning from
    // here finishes the activity, which gets to clean up first.
    std::thread::spawn(|| {
        std::thread::sleep(CLEAN_UP_TIME);
        std::process::exit(0);
    });
}

fn run(app: AndroidApp) -> Result<()> {
    Log::set_log_info(false);
    ANDROID_APP.get_or_init(|| app.clone());
    let saves = Folder(app.internal_data_path().context("the app has no storage")?);
    let event_loop = EventLoop::builder().with_android_app(app.clone()).build()?;
    let phone = Phone {
        app: app.clone(),
        cut_out: Arc::default(),
    };
    let shell = Shell::new(Options::default(), Box::new(saves), Box::new(phone));
    let executor = platform::executor(shell, event_loop, WindowAttributes::default());
    platform::use_files(&executor.resource_manager, assets::Assets(app));
    executor.run();
    Ok(())
}

struct Phone {
    app: AndroidApp,
    cut_out: Arc<AtomicI32>,
}

impl Host for Phone {
    fn vibrate(&mut self, milliseconds: u32) {
        if let Err(error) = java::vibrate(&self.app, milliseconds) {
            Log::warn_once(0, format!("No haptics: {error}"));
        }
    }

    /// Each resume brings a new window. Views may be touched only on Java's main thread.
    fn window_changed(&mut self, _: &Window) {
        let app = self.app.clone();
        let cut_out = Arc::clone(&self.cut_out);
        self.app
            .run_on_java_main_thread(Box::new(move || match java::fill_screen(&app) {
                Ok(pixels) => cut_out.store(pixels, Ordering::Relaxed),
                Err(error) => Log::warn(format!("The system's bars stay up: {error}")),
            }));
    }

    /// winit passes over the end of the activity, and Android waits for `android_main` to return.
    fn has_ended(&self) -> bool {
        java::is_destroyed(&self.app).unwrap_or(false)
    }

    fn has_keyboard(&self) -> bool {
        false
    }

    fn cut_out(&self) -> f32 {
        self.cut_out.load(Ordering::Relaxed) as f32
    }

    fn fail(&mut self, error: anyhow::Error) {
        Log::err(format!("Night Arcade has stopped: {error:#}"));
    }
}
