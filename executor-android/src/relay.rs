//! Lets the game outlive its activity.
//!
//! Android destroys an activity and makes another in the same process, as after a change of wallpaper, and winit allows
//! one event loop in a process. So winit is given a stand-in that lasts for ever. Each real activity passes its events on
//! to the stand-in, all but its end, and to the game a new activity is only a new window.
#![expect(unsafe_code, reason = "NativeActivity has only a C interface")]

use ndk_sys::{AInputQueue, ANativeActivity, ANativeActivityCallbacks, ANativeWindow, ARect};
use std::{
    cell::Cell,
    ffi::{CStr, CString, c_int, c_void},
    ptr::{null, null_mut},
};

type Activity = *mut ANativeActivity;

// Android makes all these calls on Java's main thread.
thread_local! {
    static STAND_IN: Cell<Activity> = const { Cell::new(null_mut()) };
    /// An activity that is on its way out may still report after the next has been made.
    static CURRENT: Cell<Activity> = const { Cell::new(null_mut()) };
    static WINDOW: Cell<*mut ANativeWindow> = const { Cell::new(null_mut()) };
    static INPUT: Cell<*mut AInputQueue> = const { Cell::new(null_mut()) };
}

unsafe extern "C" {
    /// The entry point of the `android-activity` crate, which starts `android_main`.
    fn ANativeActivity_onCreate(activity: Activity, saved: *const c_void, length: usize);
}

/// A callback that calls the stand-in's own of that name, and then runs a block.
macro_rules! pass_on {
    ($name:ident($($argument:ident: $kind:ty),*) $($then:block)?) => {{
        unsafe extern "C" fn callback(activity: Activity $(, $argument: $kind)*) {
            if activity == CURRENT.get() {
                let stand_in = STAND_IN.get();
                // SAFETY: the stand-in is never freed, and the arguments are those that Android gave.
                unsafe {
                    if let Some(own) = (*(*stand_in).callbacks).$name {
                        own(stand_in $(, $argument)*);
                    }
                }
                $($then)?
            }
        }
        Some(callback)
    }};
}

const CALLBACKS: ANativeActivityCallbacks = ANativeActivityCallbacks {
    onStart: pass_on!(onStart()),
    onResume: pass_on!(onResume()),
    onPause: pass_on!(onPause()),
    onStop: pass_on!(onStop()),
    onConfigurationChanged: pass_on!(onConfigurationChanged()),
    onLowMemory: pass_on!(onLowMemory()),
    onWindowFocusChanged: pass_on!(onWindowFocusChanged(has_focus: c_int)),
    onContentRectChanged: pass_on!(onContentRectChanged(content: *const ARect)),
    onNativeWindowResized: pass_on!(onNativeWindowResized(window: *mut ANativeWindow)),
    onNativeWindowRedrawNeeded: pass_on!(onNativeWindowRedrawNeeded(window: *mut ANativeWindow)),
    onNativeWindowCreated: pass_on!(onNativeWindowCreated(window: *mut ANativeWindow) { WINDOW.set(window) }),
    onNativeWindowDestroyed: pass_on!(onNativeWindowDestroyed(window: *mut ANativeWindow) { WINDOW.set(null_mut()) }),
    onInputQueueCreated: pass_on!(onInputQueueCreated(queue: *mut AInputQueue) { INPUT.set(queue) }),
    onInputQueueDestroyed: pass_on!(onInputQueueDestroyed(queue: *mut AInputQueue) { INPUT.set(null_mut()) }),
    // The game keeps its own state.
    onSaveInstanceState: None,
    onDestroy: Some(on_destroy),
};

/// The manifest names this as the library's entry point.
#[unsafe(no_mangle)]
unsafe extern "C" fn night_arcade_on_create(activity: Activity, _: *const c_void, _: usize) {
    // SAFETY: Android gives a valid activity, with room for its callbacks.
    unsafe {
        if STAND_IN.get().is_null() {
            STAND_IN.set(lasting_copy(&*activity));
            ANativeActivity_onCreate(STAND_IN.get(), null(), 0);
        }
        let_go_of_current();
        *(*activity).callbacks = CALLBACKS;
    }
    CURRENT.set(activity);
}

extern "C" fn on_destroy(activity: Activity) {
    if activity == CURRENT.get() {
        let_go_of_current();
    }
}

/// Takes from the game whatever it still has of the current activity.
fn let_go_of_current() {
    let activity = CURRENT.get();
    // SAFETY: the window and the queue are valid until Android reports their end, which clears them.
    unsafe {
        if let Some(destroyed) = CALLBACKS.onNativeWindowDestroyed
            && !WINDOW.get().is_null()
        {
            destroyed(activity, WINDOW.get());
        }
        if let Some(destroyed) = CALLBACKS.onInputQueueDestroyed
            && !INPUT.get().is_null()
        {
            destroyed(activity, INPUT.get());
        }
    }
    CURRENT.set(null_mut());
}

/// Its Java object and its assets are the first activity's, and are read only while that one is being made.
unsafe fn lasting_copy(first: &ANativeActivity) -> Activity {
    // SAFETY: the path is a C string.
    let storage = unsafe { CStr::from_ptr(first.internalDataPath) };
    Box::into_raw(Box::new(ANativeActivity {
        // `android-activity` writes its own over these.
        callbacks: Box::into_raw(Box::new(CALLBACKS)),
        internalDataPath: CString::from(storage).into_raw(),
        externalDataPath: null(),
        obbPath: null(),
        ..*first
    }))
}
