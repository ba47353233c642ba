//! `ALooper`, over `poll`.

use ndk_sys::{
    ALOOPER_POLL_CALLBACK, ALOOPER_POLL_TIMEOUT, ALOOPER_POLL_WAKE, ALooper_callbackFunc,
};
use std::{
    cell::Cell,
    ffi::{c_int, c_void},
    sync::Mutex,
};

/// A file descriptor that is readable from when it is raised until it is lowered.
pub struct Signal(pub c_int);

impl Signal {
    pub fn new() -> Self {
        // SAFETY: this and the calls below pass only numbers, and a pointer to a live one.
        Self(unsafe { libc::eventfd(0, libc::EFD_NONBLOCK) })
    }

    pub fn raise(&self) {
        unsafe { libc::eventfd_write(self.0, 1) };
    }

    pub fn lower(&self) {
        unsafe { libc::eventfd_read(self.0, &mut 0) };
    }
}

#[derive(Clone, Copy)]
struct Watch {
    file: c_int,
    ident: c_int,
    callback: ALooper_callbackFunc,
    /// The caller's pointer.
    data: usize,
}

/// It is never freed.
pub struct Looper {
    wake: Signal,
    watches: Mutex<Vec<Watch>>,
}

thread_local! {
    static OWN: Cell<Option<&'static Looper>> = const { Cell::new(None) };
}

impl Looper {
    pub fn forget(&self, file: c_int) {
        self.watches
            .lock()
            .unwrap()
            .retain(|watch| watch.file != file);
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn ALooper_prepare(_: c_int) -> &'static Looper {
    let own = OWN.get().unwrap_or_else(|| {
        Box::leak(Box::new(Looper {
            wake: Signal::new(),
            watches: Mutex::default(),
        }))
    });
    OWN.set(Some(own));
    own
}

#[unsafe(no_mangle)]
extern "C" fn ALooper_forThread() -> Option<&'static Looper> {
    OWN.get()
}

#[unsafe(no_mangle)]
extern "C" fn ALooper_acquire(_: &Looper) {}

#[unsafe(no_mangle)]
extern "C" fn ALooper_release(_: &Looper) {}

#[unsafe(no_mangle)]
pub extern "C" fn ALooper_wake(looper: &Looper) {
    looper.wake.raise();
}

#[unsafe(no_mangle)]
pub extern "C" fn ALooper_addFd(
    looper: &Looper,
    file: c_int,
    ident: c_int,
    _events: c_int,
    callback: ALooper_callbackFunc,
    data: usize,
) -> c_int {
    looper.forget(file);
    looper.watches.lock().unwrap().push(Watch {
        file,
        ident,
        callback,
        data,
    });
    1
}

/// As the documents warn, a wake that comes along with another event is not reported.
#[unsafe(no_mangle)]
pub extern "C" fn ALooper_pollOnce(
    milliseconds: c_int,
    file: Option<&mut c_int>,
    events: Option<&mut c_int>,
    data: Option<&mut usize>,
) -> c_int {
    let looper = OWN.get().unwrap();
    let watches = looper.watches.lock().unwrap().clone();
    let files = watches
        .iter()
        .map(|watch| watch.file)
        .chain([looper.wake.0]);
    let mut polled: Vec<_> = files
        .map(|fd| libc::pollfd {
            fd,
            events: libc::POLLIN,
            revents: 0,
        })
        .collect();
    // SAFETY: the pointer and the length are those of a live vector.
    if unsafe { libc::poll(polled.as_mut_ptr(), polled.len() as _, milliseconds) } == 0 {
        return ALOOPER_POLL_TIMEOUT;
    }
    looper.wake.lower();
    let Some((watch, _)) = watches.iter().zip(polled).find(|(_, it)| it.revents != 0) else {
        return ALOOPER_POLL_WAKE;
    };
    let readable = ndk_sys::ALOOPER_EVENT_INPUT as c_int;
    if let Some(callback) = watch.callback {
        // SAFETY: the callback gets the pointer that was given with it.
        if unsafe { callback(watch.file, readable, watch.data as *mut c_void) } == 0 {
            looper.forget(watch.file);
        }
        return ALOOPER_POLL_CALLBACK;
    }
    file.into_iter().for_each(|out| *out = watch.file);
    events.into_iter().for_each(|out| *out = readable);
    data.into_iter().for_each(|out| *out = watch.data);
    watch.ident
}
