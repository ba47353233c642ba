//! `AInputQueue` and its events: keys, and one finger.

use crate::{
    log,
    looper::{ALooper_addFd, Looper, Signal},
};
use ndk_sys::{AINPUT_EVENT_TYPE_KEY, AINPUT_EVENT_TYPE_MOTION, ALooper_callbackFunc};
use std::{collections::VecDeque, ffi::c_int, sync::Mutex};

pub struct Event {
    /// Without one it is a touch.
    pub key: Option<i32>,
    pub action: i32,
    pub place: [f32; 2],
}

pub struct Queue {
    events: Mutex<VecDeque<Event>>,
    has_events: Signal,
    looper: Mutex<Option<&'static Looper>>,
}

impl Queue {
    pub fn new() -> Self {
        Self {
            events: Mutex::default(),
            has_events: Signal::new(),
            looper: Mutex::default(),
        }
    }

    pub fn push(&self, event: Event) {
        let mut events = self.events.lock().unwrap();
        events.push_back(event);
        self.has_events.raise();
    }

    /// Android frees a queue once it has reported its end.
    pub fn end(&self) {
        if self.looper.lock().unwrap().is_some() {
            log::misuse("an input queue is still attached after its end");
        }
    }
}

#[unsafe(no_mangle)]
extern "C" fn AInputQueue_attachLooper(
    queue: &Queue,
    looper: &'static Looper,
    ident: c_int,
    callback: ALooper_callbackFunc,
    data: usize,
) {
    *queue.looper.lock().unwrap() = Some(looper);
    ALooper_addFd(looper, queue.has_events.0, ident, 1, callback, data);
}

#[unsafe(no_mangle)]
extern "C" fn AInputQueue_detachLooper(queue: &Queue) {
    if let Some(looper) = queue.looper.lock().unwrap().take() {
        looper.forget(queue.has_events.0);
    }
}

#[unsafe(no_mangle)]
extern "C" fn AInputQueue_getEvent(queue: &Queue, out: &mut *mut Event) -> i32 {
    let mut events = queue.events.lock().unwrap();
    let Some(event) = events.pop_front() else {
        queue.has_events.lower();
        return -libc::EAGAIN;
    };
    *out = Box::into_raw(Box::new(event));
    0
}

/// There is no input method to take it first.
#[unsafe(no_mangle)]
extern "C" fn AInputQueue_preDispatchEvent(_: &Queue, _: &Event) -> i32 {
    0
}

#[unsafe(no_mangle)]
extern "C" fn AInputQueue_finishEvent(_: &Queue, event: Box<Event>, handled: c_int) {
    if let (Some(key), 0) = (event.key, handled) {
        log::note(&format!("system: takes key {key}"));
    }
}

#[unsafe(no_mangle)]
extern "C" fn AInputEvent_getType(event: &Event) -> u32 {
    match event.key {
        Some(_) => AINPUT_EVENT_TYPE_KEY,
        None => AINPUT_EVENT_TYPE_MOTION,
    }
}

/// The system's own virtual keyboard.
#[unsafe(no_mangle)]
extern "C" fn AInputEvent_getDeviceId(_: &Event) -> i32 {
    -1
}

#[unsafe(no_mangle)]
extern "C" fn AKeyEvent_getAction(event: &Event) -> i32 {
    event.action
}

#[unsafe(no_mangle)]
extern "C" fn AKeyEvent_getKeyCode(event: &Event) -> i32 {
    event.key.unwrap()
}

#[unsafe(no_mangle)]
extern "C" fn AKeyEvent_getMetaState(_: &Event) -> i32 {
    0
}

#[unsafe(no_mangle)]
extern "C" fn AKeyEvent_getRepeatCount(_: &Event) -> i32 {
    0
}

#[unsafe(no_mangle)]
extern "C" fn AMotionEvent_getAction(event: &Event) -> i32 {
    event.action
}

#[unsafe(no_mangle)]
extern "C" fn AMotionEvent_getPointerCount(_: &Event) -> usize {
    1
}

#[unsafe(no_mangle)]
extern "C" fn AMotionEvent_getPointerId(_: &Event, _: usize) -> i32 {
    0
}

/// The axes begin with x, y and pressure.
#[unsafe(no_mangle)]
extern "C" fn AMotionEvent_getAxisValue(event: &Event, axis: u32, _: usize) -> f32 {
    event.place.get(axis as usize).copied().unwrap_or(1.0)
}
