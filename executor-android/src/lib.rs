//! Night Arcade for Android.
#![cfg(target_os = "android")]

use anyhow::{Context, Result};
use fyrox::{
    core::{io::ANDROID_APP, log::Log},
    event_loop::EventLoop,
    platform::android::{EventLoopBuilderExtAndroid, activity::AndroidApp},
    window::WindowAttributes,
};
use jni::{JavaVM, objects::JObject};
use night_arcade::{
    save::Folder,
    shell::{self, Host, Options, Shell},
};

#[expect(unsafe_code, reason = "Android finds the entry point by its name")]
#[unsafe(no_mangle)]
fn android_main(app: AndroidApp) {
    if let Err(error) = run(app) {
        Log::err(format!("Night Arcade cannot start: {error:#}"));
    }
}

fn run(app: AndroidApp) -> Result<()> {
    Log::set_log_info(false);
    // The engine reads the APK's assets through this.
    ANDROID_APP.get_or_init(|| app.clone());
    let saves = Folder(app.internal_data_path().context("the app has no storage")?);
    let event_loop = EventLoop::builder().with_android_app(app.clone()).build()?;
    let shell = Shell::new(Options::default(), Box::new(saves), Box::new(Phone(app)));
    shell::executor(shell, event_loop, WindowAttributes::default()).run();
    Ok(())
}

struct Phone(AndroidApp);

impl Phone {
    #[expect(unsafe_code, reason = "the activity hands out its Java objects as raw pointers")]
    fn buzz(&self, milliseconds: u32) -> jni::errors::Result<()> {
        // SAFETY: both pointers come from the activity, and are valid for as long as it is held.
        let (vm, activity) = unsafe {
            (JavaVM::from_raw(self.0.vm_as_ptr().cast())?, JObject::from_raw(self.0.activity_as_ptr().cast()))
        };
        let mut java = vm.attach_current_thread_permanently()?;
        let buzzed = java.with_local_frame(4, |java| {
            let name = java.new_string("vibrator")?;
            let service = java.call_method(
                &activity,
                "getSystemService",
                "(Ljava/lang/String;)Ljava/lang/Object;",
                &[(&name).into()],
            )?;
            java.call_method(service.l()?, "vibrate", "(J)V", &[i64::from(milliseconds).into()]).map(drop)
        });
        // An exception left pending would abort the next call into Java.
        java.exception_clear().and(buzzed)
    }
}

impl Host for Phone {
    fn vibrate(&mut self, milliseconds: u32) {
        if let Err(error) = self.buzz(milliseconds) {
            Log::warn_once(0, format!("No haptics: {error}"));
        }
    }

    fn fail(&mut self, error: anyhow::Error) {
        Log::err(format!("Night Arcade has stopped: {error:#}"));
    }
}
