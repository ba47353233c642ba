//! Android's EGL, over Mesa's with no display. A window's surface is a buffer off screen, and there is only OpenGL ES.

use crate::{log, window::Window};
use std::{
    collections::BTreeMap,
    ffi::{CStr, c_char, c_void},
    sync::{
        LazyLock, Mutex,
        atomic::{AtomicI32, Ordering::Relaxed},
    },
    time::Duration,
};

const NONE: i32 = 0x3038;
const SURFACE_TYPE: i32 = 0x3033;
const PBUFFER_BIT: i32 = 1;
const WIDTH: i32 = 0x3057;
const HEIGHT: i32 = 0x3056;
const OPENGL_ES_API: u32 = 0x30a0;
const EXTENSIONS: i32 = 0x3055;
const PLATFORM_SURFACELESS: u32 = 0x31dd;
const GL_READ_FRAMEBUFFER: u32 = 0x8ca8;
const GL_READ_FRAMEBUFFER_BINDING: u32 = 0x8caa;
const GL_RGBA: u32 = 0x1908;
const GL_UNSIGNED_BYTE: u32 = 0x1401;
/// Stands for the wait for the screen, and leaves other threads a core.
const SWAP_TIME: Duration = Duration::from_millis(4);

/// A display, a configuration, a context or a surface.
type Object = usize;

static SURFACES: Mutex<BTreeMap<Object, &Window>> = Mutex::new(BTreeMap::new());
/// How many have been made and not destroyed.
pub static CONTEXTS: AtomicI32 = AtomicI32::new(0);

fn mesa_function(name: *const c_char) -> *const c_void {
    type Find = extern "C" fn(*const c_char) -> *const c_void;
    // SAFETY: the names are C strings, and that is the function's type.
    static FIND: LazyLock<Find> = LazyLock::new(|| unsafe {
        let mesa = libc::dlopen(c"libEGL.so.1".as_ptr(), libc::RTLD_NOW);
        std::mem::transmute::<*mut c_void, Option<Find>>(libc::dlsym(
            mesa,
            c"eglGetProcAddress".as_ptr(),
        ))
        .unwrap()
    });
    FIND(name)
}

/// Calls a function of Mesa's, with arguments of the types that its specification gives.
macro_rules! mesa {
    ($name:literal($($argument:expr => $kind:ty),*) -> $result:ty) => {{
        type Function = extern "C" fn($($kind),*) -> $result;
        // SAFETY: that is the function's type.
        let function = unsafe { std::mem::transmute::<*const c_void, Function>(mesa_function($name.as_ptr())) };
        function($($argument),*)
    }};
}

/// The caller finds by this all that is not defined below.
#[unsafe(no_mangle)]
extern "C" fn eglGetProcAddress(name: *const c_char) -> *const c_void {
    mesa_function(name)
}

#[unsafe(no_mangle)]
extern "C" fn eglQueryString(display: Object, name: i32) -> *const c_char {
    const CLIENT_EXTENSIONS: &CStr = c"EGL_EXT_client_extensions EGL_KHR_platform_android";
    if (display, name) == (0, EXTENSIONS) {
        return CLIENT_EXTENSIONS.as_ptr();
    }
    mesa!(c"eglQueryString"(display => Object, name => i32) -> *const c_char)
}

#[unsafe(no_mangle)]
extern "C" fn eglGetPlatformDisplay(_: u32, _: usize, _: usize) -> Object {
    mesa!(c"eglGetPlatformDisplay"(PLATFORM_SURFACELESS => u32, 0 => usize, 0 => usize) -> Object)
}

#[unsafe(no_mangle)]
extern "C" fn eglBindAPI(api: u32) -> u32 {
    let known = if api == OPENGL_ES_API { api } else { 0 };
    mesa!(c"eglBindAPI"(known => u32) -> u32)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn eglChooseConfig(
    display: Object,
    mut wanted: *const [i32; 2],
    out: usize,
    room: i32,
    count: usize,
) -> u32 {
    let mut list = vec![SURFACE_TYPE, PBUFFER_BIT];
    // SAFETY: the list is pairs of a name and a value, and ends at the name NONE.
    unsafe {
        while *wanted.cast::<i32>() != NONE {
            if (*wanted)[0] != SURFACE_TYPE {
                list.extend(*wanted);
            }
            wanted = wanted.add(1);
        }
    }
    list.push(NONE);
    mesa!(c"eglChooseConfig"(display => Object, list.as_ptr() => *const i32, out => usize, room => i32, count => usize) -> u32)
}

#[unsafe(no_mangle)]
extern "C" fn eglCreateContext(
    display: Object,
    config: Object,
    shared: Object,
    wanted: usize,
) -> Object {
    let context = mesa!(c"eglCreateContext"(display => Object, config => Object, shared => Object, wanted => usize) -> Object);
    CONTEXTS.fetch_add((context != 0).into(), Relaxed);
    context
}

#[unsafe(no_mangle)]
extern "C" fn eglDestroyContext(display: Object, context: Object) -> u32 {
    CONTEXTS.fetch_sub(1, Relaxed);
    mesa!(c"eglDestroyContext"(display => Object, context => Object) -> u32)
}

#[unsafe(no_mangle)]
extern "C" fn eglCreatePlatformWindowSurface(
    display: Object,
    config: Object,
    window: &'static Window,
    _: usize,
) -> Object {
    if window.has_surface.swap(true, Relaxed) {
        log::misuse("a window is given a second surface");
    }
    // A square, so that the window can be turned.
    let [width, height] = *window.size.lock().unwrap();
    let size = [WIDTH, width.max(height), HEIGHT, width.max(height), NONE];
    let surface = mesa!(c"eglCreatePbufferSurface"(display => Object, config => Object, size.as_ptr() => *const i32) -> Object);
    SURFACES.lock().unwrap().insert(surface, window);
    surface
}

#[unsafe(no_mangle)]
extern "C" fn eglDestroySurface(display: Object, surface: Object) -> u32 {
    let window = SURFACES.lock().unwrap().remove(&surface).unwrap();
    window.has_surface.store(false, Relaxed);
    mesa!(c"eglDestroySurface"(display => Object, surface => Object) -> u32)
}

#[unsafe(no_mangle)]
extern "C" fn eglSwapBuffers(_: Object, surface: Object) -> u32 {
    let window = SURFACES.lock().unwrap()[&surface];
    if window.has_ended.load(Relaxed) {
        log::misuse("a window is drawn into after its end");
    }
    let size = *window.size.lock().unwrap();
    read_frame(size, &mut window.picture.lock().unwrap());
    window.frames.fetch_add(1, Relaxed);
    std::thread::sleep(SWAP_TIME);
    1
}

fn read_frame([width, height]: [i32; 2], pixels: &mut Vec<u8>) {
    pixels.resize((4 * width * height) as usize, 0);
    let bind =
        |buffer| mesa!(c"glBindFramebuffer"(GL_READ_FRAMEBUFFER => u32, buffer => u32) -> ());
    let mut bound = 0;
    mesa!(c"glGetIntegerv"(GL_READ_FRAMEBUFFER_BINDING => u32, &mut bound => &mut u32) -> ());
    bind(0);
    mesa!(c"glReadPixels"(0 => i32, 0 => i32, width => i32, height => i32, GL_RGBA => u32, GL_UNSIGNED_BYTE => u32, pixels.as_mut_ptr() => *mut u8) -> ());
    bind(bound);
}
