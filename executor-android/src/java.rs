//! The few things that only Java can do.

use fyrox::platform::android::activity::AndroidApp;
use jni::{JNIEnv, JavaVM, errors::Result, objects::JObject};

/// `View.SYSTEM_UI_FLAG_`: IMMERSIVE_STICKY, FULLSCREEN and HIDE_NAVIGATION, and the three LAYOUT flags.
const IMMERSIVE: i32 = 0x1000 | 0x4 | 0x2 | 0x700;
/// The first Android that knows of camera cut-outs.
const PIE: i32 = 28;

pub fn vibrate(app: &AndroidApp, milliseconds: u32) -> Result<()> {
    with_activity(app, |java, activity| {
        let name = java.new_string("vibrator")?;
        let signature = "(Ljava/lang/String;)Ljava/lang/Object;";
        let service = java
            .call_method(activity, "getSystemService", signature, &[(&name).into()])?
            .l()?;
        java.call_method(
            service,
            "vibrate",
            "(J)V",
            &[i64::from(milliseconds).into()],
        )
        .map(drop)
    })
}

pub fn is_destroyed(app: &AndroidApp) -> Result<bool> {
    with_activity(app, |java, activity| {
        java.call_method(activity, "isDestroyed", "()Z", &[])?.z()
    })
}

/// Hides the system's bars, and returns the pixels that a cut-out takes from the top of the window.
pub fn fill_screen(app: &AndroidApp) -> Result<i32> {
    with_activity(app, |java, activity| {
        let window = java
            .call_method(activity, "getWindow", "()Landroid/view/Window;", &[])?
            .l()?;
        let view = java
            .call_method(window, "getDecorView", "()Landroid/view/View;", &[])?
            .l()?;
        java.call_method(&view, "setSystemUiVisibility", "(I)V", &[IMMERSIVE.into()])?;
        let insets = java
            .call_method(
                view,
                "getRootWindowInsets",
                "()Landroid/view/WindowInsets;",
                &[],
            )?
            .l()?;
        if AndroidApp::sdk_version() < PIE || insets.is_null() {
            return Ok(0);
        }
        let cut_out = java
            .call_method(
                insets,
                "getDisplayCutout",
                "()Landroid/view/DisplayCutout;",
                &[],
            )?
            .l()?;
        if cut_out.is_null() {
            Ok(0)
        } else {
            java.call_method(cut_out, "getSafeInsetTop", "()I", &[])?
                .i()
        }
    })
}

#[expect(
    unsafe_code,
    reason = "the activity hands out its Java objects as raw pointers"
)]
fn with_activity<T>(
    app: &AndroidApp,
    call: impl FnOnce(&mut JNIEnv, &JObject) -> Result<T>,
) -> Result<T> {
    // SAFETY: both pointers come from the activity, and are valid for as long as it is held.
    let (vm, activity) = unsafe {
        (
            JavaVM::from_raw(app.vm_as_ptr().cast())?,
            JObject::from_raw(app.activity_as_ptr().cast()),
        )
    };
    let mut java = vm.attach_current_thread_permanently()?;
    let outcome = java.with_local_frame(8, |java| call(java, &activity));
    // An exception left pending would abort the next call into Java.
    java.exception_clear().and(outcome)
}
