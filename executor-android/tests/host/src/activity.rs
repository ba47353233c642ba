//! The native methods of `host.Native`, by which the system's Java classes reach the app's library.

use crate::{
    assets::AAssetManager_fromJava,
    audio, egl,
    input::{Event, Queue},
    log,
    looper::{ALooper_pollOnce, ALooper_prepare, ALooper_wake, Looper},
    window::Window,
};
use jni::{
    JNIEnv,
    objects::{JClass, JObject, JString},
};
use ndk_sys::{ANativeActivity, ANativeActivityCallbacks};
use std::{
    ffi::{CString, c_void},
    ptr::{from_ref, null, null_mut},
    sync::{OnceLock, atomic::Ordering::Relaxed},
};

/// Java holds a pointer to it. It is never freed.
#[repr(C)]
struct Activity {
    native: ANativeActivity,
    callbacks: ANativeActivityCallbacks,
    window: Option<&'static Window>,
    input: Option<&'static Queue>,
}

static MAIN_LOOPER: OnceLock<&Looper> = OnceLock::new();
/// The handle of the app's library.
static LIBRARY: OnceLock<usize> = OnceLock::new();

fn c_string(java: &mut JNIEnv, text: &JString) -> CString {
    CString::new(String::from(java.get_string(text).unwrap())).unwrap()
}

/// Calls one of the app's callbacks, if it has set that one.
macro_rules! tell {
    ($activity:ident.$name:ident($($argument:expr),*)) => {
        if let Some(callback) = $activity.callbacks.$name {
            // SAFETY: the callback gets its own activity, and live objects.
            unsafe { callback(&raw mut $activity.native $(, $argument)*) };
        }
    };
}

/// The library must look for the C library's functions in its own `libc.so` first, and Java's loader cannot say so.
#[unsafe(no_mangle)]
extern "system" fn Java_host_Native_start(mut java: JNIEnv, _: JClass, library: JString) {
    MAIN_LOOPER.get_or_init(|| ALooper_prepare(0));
    let library = c_string(&mut java, &library);
    // SAFETY: the name is a C string, and so is the error after a failure.
    unsafe {
        let handle = libc::dlopen(library.as_ptr(), libc::RTLD_NOW | libc::RTLD_DEEPBIND);
        assert!(
            !handle.is_null(),
            "{:?}",
            std::ffi::CStr::from_ptr(libc::dlerror())
        );
        LIBRARY.get_or_init(|| handle as usize);
    }
}

#[unsafe(no_mangle)]
extern "system" fn Java_host_Native_waitForWake(_: JNIEnv, _: JClass) {
    ALooper_pollOnce(-1, None, None, None);
}

#[unsafe(no_mangle)]
extern "system" fn Java_host_Native_wake(_: JNIEnv, _: JClass) {
    ALooper_wake(MAIN_LOOPER.wait());
}

#[unsafe(no_mangle)]
extern "system" fn Java_host_Native_note(mut java: JNIEnv, _: JClass, line: JString) {
    log::note(&String::from(java.get_string(&line).unwrap()));
}

#[unsafe(no_mangle)]
extern "system" fn Java_host_Native_create(
    mut java: JNIEnv,
    _: JClass,
    object: JObject,
    entry: JString,
    storage: JString,
) -> &'static mut Activity {
    type Entry = unsafe extern "C" fn(*mut ANativeActivity, *const c_void, usize);
    let object = Box::leak(Box::new(java.new_global_ref(object).unwrap()));
    let activity = Box::leak(Box::new(Activity {
        native: ANativeActivity {
            callbacks: null_mut(),
            vm: java.get_java_vm().unwrap().get_java_vm_pointer().cast(),
            env: java.get_raw().cast(),
            clazz: object.as_raw().cast(),
            internalDataPath: c_string(&mut java, &storage).into_raw(),
            externalDataPath: null(),
            sdkVersion: 36,
            instance: null_mut(),
            assetManager: AAssetManager_fromJava(0, 0).as_ptr().cast(),
            obbPath: null(),
        },
        // SAFETY: each callback is an optional pointer.
        callbacks: unsafe { std::mem::zeroed() },
        window: None,
        input: None,
    }));
    activity.native.callbacks = &raw mut activity.callbacks;
    let entry = c_string(&mut java, &entry);
    // SAFETY: the manifest names a function of that type.
    unsafe {
        let entry = libc::dlsym(*LIBRARY.wait() as _, entry.as_ptr());
        std::mem::transmute::<*mut c_void, Option<Entry>>(entry).unwrap()(
            &raw mut activity.native,
            null(),
            0,
        );
    }
    activity
}

#[unsafe(no_mangle)]
extern "system" fn Java_host_Native_tell(
    mut java: JNIEnv,
    _: JClass,
    activity: &mut Activity,
    event: JString,
) {
    match String::from(java.get_string(&event).unwrap()).as_str() {
        "start" => tell!(activity.onStart()),
        "resume" => tell!(activity.onResume()),
        "focus" => tell!(activity.onWindowFocusChanged(1)),
        "blur" => tell!(activity.onWindowFocusChanged(0)),
        "pause" => tell!(activity.onPause()),
        "stop" => tell!(activity.onStop()),
        "turn" => {
            let window = activity.window.unwrap();
            window.size.lock().unwrap().reverse();
            tell!(activity.onConfigurationChanged());
            tell!(activity.onNativeWindowResized(from_ref(window) as _));
            tell!(activity.onNativeWindowRedrawNeeded(from_ref(window) as _));
        }
        "destroy" => {
            if let Some(queue) = activity.input.take() {
                tell!(activity.onInputQueueDestroyed(from_ref(queue) as _));
                queue.end();
            }
            tell!(activity.onDestroy());
            // Android frees it here.
            activity.native.internalDataPath = null();
            activity.native.vm = null_mut();
        }
        other => panic!("there is no event named {other}"),
    }
}

#[unsafe(no_mangle)]
extern "system" fn Java_host_Native_showWindow(
    _: JNIEnv,
    _: JClass,
    activity: &mut Activity,
    width: i32,
    height: i32,
) {
    if activity.input.is_none() {
        let queue = *activity.input.insert(Box::leak(Box::new(Queue::new())));
        tell!(activity.onInputQueueCreated(from_ref(queue) as _));
    }
    let window = Window {
        size: [width, height].into(),
        ..Window::default()
    };
    let window = from_ref(*activity.window.insert(Box::leak(Box::new(window))));
    tell!(activity.onNativeWindowCreated(window as _));
    tell!(activity.onNativeWindowResized(window as _));
    tell!(activity.onNativeWindowRedrawNeeded(window as _));
}

#[unsafe(no_mangle)]
extern "system" fn Java_host_Native_endWindow(_: JNIEnv, _: JClass, activity: &mut Activity) {
    let window = activity.window.take().unwrap();
    tell!(activity.onNativeWindowDestroyed(from_ref(window) as _));
    window.has_ended.store(true, Relaxed);
    *window.picture.lock().unwrap() = Vec::new();
    if window.has_surface.load(Relaxed) {
        log::misuse("a window still has its surface after its end");
    }
}

/// A `key` of 0 is a touch.
#[unsafe(no_mangle)]
extern "system" fn Java_host_Native_input(
    _: JNIEnv,
    _: JClass,
    activity: &Activity,
    key: i32,
    action: i32,
    x: f32,
    y: f32,
) {
    activity.input.unwrap().push(Event {
        key: (key != 0).then_some(key),
        action,
        place: [x, y],
    });
}

/// Writes the window's latest frame to the file `picture`, and returns what the app holds, as JSON.
#[unsafe(no_mangle)]
extern "system" fn Java_host_Native_look<'a>(
    java: JNIEnv<'a>,
    _: JClass,
    activity: &Activity,
) -> JString<'a> {
    let picture = activity
        .window
        .map(|window| window.picture.lock().unwrap().clone());
    std::fs::write("picture", picture.unwrap_or_default()).unwrap();
    let frames = activity
        .window
        .map_or(0, |window| window.frames.load(Relaxed));
    // So that the memory which the process has is what it uses.
    // SAFETY: it takes only a number.
    unsafe { libc::malloc_trim(0) };
    let streams = audio::STREAMS.load(Relaxed);
    let contexts = egl::CONTEXTS.load(Relaxed);
    let facts = format!(r#"{{"frames":{frames},"streams":{streams},"contexts":{contexts}}}"#);
    java.new_string(facts).unwrap()
}

/// It may be called only with an activity that the system made.
#[unsafe(no_mangle)]
extern "C" fn ANativeActivity_finish(_: usize) {
    log::misuse("the library has finished its stand-in for the activity");
}
