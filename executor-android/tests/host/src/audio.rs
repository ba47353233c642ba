//! AAudio: a speaker at 48 kHz, whose left channel is added to the file `sound` as floats.

use crate::log;
use ndk_sys::{
    AAUDIO_ERROR_OUT_OF_RANGE, AAUDIO_FORMAT_PCM_FLOAT, AAUDIO_PERFORMANCE_MODE_LOW_LATENCY,
    AAUDIO_STREAM_STATE_STOPPED, AAudioStream_dataCallback,
};
use std::{
    ffi::c_char,
    fs::File,
    io::Write,
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicI32, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

const RATE: i32 = 48_000;
const BURST: i32 = 192;
const BURST_TIME: Duration = Duration::from_millis(4);

/// How many are open.
pub static STREAMS: AtomicI32 = AtomicI32::new(0);

#[derive(Clone, Default)]
pub struct Builder {
    channels: i32,
    format: i32,
    performance: i32,
    callback: AAudioStream_dataCallback,
    /// The caller's pointer.
    data: usize,
}

/// It is never freed.
pub struct Stream {
    asked: Builder,
    is_running: AtomicBool,
    thread: Mutex<Option<JoinHandle<()>>>,
}

impl Stream {
    fn play(&self) {
        let mut speaker = File::options()
            .create(true)
            .append(true)
            .open("sound")
            .unwrap();
        let mut burst = [[0f32; 2]; BURST as usize];
        let mut due = Instant::now();
        let own = std::ptr::from_ref(self).cast_mut().cast();
        while self.is_running.load(Relaxed) {
            // SAFETY: the callback gets its own pointer, and room for the frames that it is asked for.
            unsafe {
                self.asked.callback.unwrap()(
                    own,
                    self.asked.data as _,
                    burst.as_mut_ptr().cast(),
                    BURST,
                )
            };
            speaker
                .write_all(burst.map(|[left, _]| left.to_le_bytes()).as_flattened())
                .unwrap();
            due += BURST_TIME;
            thread::sleep(due.saturating_duration_since(Instant::now()));
        }
    }

    fn wait_for_callback(&self) {
        if let Some(thread) = self.thread.lock().unwrap().take() {
            thread.join().unwrap();
        }
    }
}

#[unsafe(no_mangle)]
extern "C" fn AAudio_createStreamBuilder(out: &mut *mut Builder) -> i32 {
    *out = Box::into_raw(Box::default());
    0
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStreamBuilder_delete(_: Box<Builder>) -> i32 {
    0
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStreamBuilder_setChannelCount(builder: &mut Builder, count: i32) {
    builder.channels = count;
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStreamBuilder_setFormat(builder: &mut Builder, format: i32) {
    builder.format = format;
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStreamBuilder_setPerformanceMode(builder: &mut Builder, mode: i32) {
    builder.performance = mode;
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStreamBuilder_setDataCallback(
    builder: &mut Builder,
    callback: AAudioStream_dataCallback,
    data: usize,
) {
    builder.callback = callback;
    builder.data = data;
}

macro_rules! ignored {
    ($($name:ident)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name() {}
    )*};
}

ignored! {
    AAudioStreamBuilder_setBufferCapacityInFrames AAudioStreamBuilder_setDirection
    AAudioStreamBuilder_setErrorCallback AAudioStreamBuilder_setFramesPerDataCallback
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStreamBuilder_openStream(builder: &Builder, out: &mut *mut Stream) -> i32 {
    if builder.channels < 0 {
        return AAUDIO_ERROR_OUT_OF_RANGE;
    }
    assert_eq!(
        (builder.channels, builder.format),
        (2, AAUDIO_FORMAT_PCM_FLOAT)
    );
    assert_eq!(
        builder.performance,
        AAUDIO_PERFORMANCE_MODE_LOW_LATENCY as i32
    );
    STREAMS.fetch_add(1, Relaxed);
    *out = Box::into_raw(Box::new(Stream {
        asked: builder.clone(),
        is_running: AtomicBool::new(false),
        thread: Mutex::default(),
    }));
    0
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStream_getSampleRate(_: &Stream) -> i32 {
    RATE
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStream_getFramesPerBurst(_: &Stream) -> i32 {
    BURST
}

/// It returns the size that it has set, which is no error.
#[unsafe(no_mangle)]
extern "C" fn AAudioStream_setBufferSizeInFrames(_: &Stream, frames: i32) -> i32 {
    frames
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStream_requestStart(stream: &'static Stream) -> i32 {
    stream.is_running.store(true, Relaxed);
    *stream.thread.lock().unwrap() = Some(thread::spawn(|| stream.play()));
    0
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStream_requestStop(stream: &Stream) -> i32 {
    stream.is_running.store(false, Relaxed);
    0
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStream_waitForStateChange(
    stream: &Stream,
    _: i32,
    next: &mut u32,
    _: i64,
) -> i32 {
    stream.wait_for_callback();
    *next = AAUDIO_STREAM_STATE_STOPPED;
    0
}

#[unsafe(no_mangle)]
extern "C" fn AAudioStream_close(stream: &Stream) -> i32 {
    if stream.thread.lock().unwrap().is_some() {
        log::misuse("a sound stream is closed before it has stopped");
    }
    stream.is_running.store(false, Relaxed);
    stream.wait_for_callback();
    STREAMS.fetch_sub(1, Relaxed);
    0
}

#[unsafe(no_mangle)]
extern "C" fn AAudio_convertResultToText(_: i32) -> *const c_char {
    c"an AAudio error".as_ptr()
}
