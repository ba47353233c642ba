//! Calls `ArcadeActivity`, which does the few things that only Java can.

use fyrox::core::{log::Log, parking_lot::Mutex};
use jni::{
    JNIEnv, JavaVM,
    errors::Result,
    objects::{GlobalRef, JObject, JValueOwned},
};
use std::sync::Arc;

/// The activity that was made last.
static ACTIVITY: Mutex<Option<(Arc<JavaVM>, GlobalRef)>> = Mutex::new(None);

pub fn use_activity(java: &JNIEnv, activity: &JObject) -> Result<()> {
    *ACTIVITY.lock() = Some((java.get_java_vm()?.into(), java.new_global_ref(activity)?));
    Ok(())
}

pub fn vibrate(milliseconds: u32) {
    call("vibrate", "(I)V", |_| {
        Ok(vec![(milliseconds as i32).into()])
    });
}

/// Opens the system's sheet.
pub fn share(text: &str) {
    call_with_text("share", text);
}

pub fn copy(text: &str) {
    call_with_text("copy", text);
}

/// The clipboard's text comes to the inbox.
pub fn ask_for_paste() {
    call("askForPaste", "()V", |_| Ok(Vec::new()));
}

pub fn give_file(name: &str, content: &[u8]) {
    call("giveFile", "(Ljava/lang/String;[B)V", |java| {
        let name = java.new_string(name)?;
        Ok(vec![
            name.into(),
            java.byte_array_from_slice(content)?.into(),
        ])
    });
}

pub fn ask_for_file() {
    call("askForFile", "()V", |_| Ok(Vec::new()));
}

/// Opens a dialog, whose answer comes to the inbox.
pub fn edit_text(index: usize, label: &str, text: &str) {
    call(
        "editText",
        "(ILjava/lang/String;Ljava/lang/String;)V",
        |java| {
            Ok(vec![
                (index as i32).into(),
                java.new_string(label)?.into(),
                java.new_string(text)?.into(),
            ])
        },
    );
}

pub fn leave() {
    call("leave", "()V", |_| Ok(Vec::new()));
}

/// Tells the player why the game has stopped. The process ends when they have read it.
pub fn fail(cause: &str) {
    eprintln!("Night Arcade has stopped: {cause}");
    call_with_text("fail", cause);
}

fn call_with_text(method: &str, text: &str) {
    call(method, "(Ljava/lang/String;)V", |java| {
        Ok(vec![java.new_string(text)?.into()])
    });
}

fn call(
    method: &str,
    signature: &str,
    arguments: impl for<'a> FnOnce(&mut JNIEnv<'a>) -> Result<Vec<JValueOwned<'a>>>,
) {
    let Some((vm, activity)) = ACTIVITY.lock().clone() else {
        return;
    };
    let outcome = vm.attach_current_thread_permanently().and_then(|mut java| {
        let outcome = java.with_local_frame(4, |java| {
            let owned = arguments(java)?;
            let lent: Vec<_> = owned.iter().map(JValueOwned::borrow).collect();
            java.call_method(&activity, method, signature, &lent)
                .map(drop)
        });
        // An exception left pending would abort the next call into Java.
        java.exception_clear().and(outcome)
    });
    if let Err(error) = outcome {
        Log::warn(format!("The activity's {method} failed: {error}"));
    }
}
