//! The game's sound as a PulseAudio server of its own receives it. `cargo xtask test --platforms` runs these.

use crate::{
    desk::{Desk, Running, Window},
    *,
};
use std::{
    io::{Read, Write},
    process::Stdio,
    sync::mpsc::{Receiver, channel},
    thread,
    time::{Duration, Instant},
};

/// The recording comes in pieces of this many samples, which is 2 ms.
const PIECE: usize = 88;
const PIECES_A_SECOND: usize = 500;

/// A server with a null sink, and all that the sink gets.
struct Server {
    pieces: Receiver<(Instant, [i16; PIECE])>,
    _programs: [Running; 2],
}

impl Server {
    fn start(desk: &mut Desk) -> Self {
        let socket = desk.folder.path().join("pulse.socket");
        let alsa = desk.folder.path().join("alsa.conf");
        fs::write(&alsa, "pcm.!default { type pulse }").unwrap();
        desk.variables = vec![
            ("PULSE_SERVER", format!("unix:{}", socket.display())),
            ("ALSA_CONFIG_PATH", alsa.display().to_string()),
        ];
        Self::restart(desk)
    }

    fn restart(desk: &Desk) -> Self {
        let home = desk.folder.path();
        let socket = desk.folder.path().join("pulse.socket");
        fs::remove_file(&socket).ok();
        let program = |name: &str| {
            let mut program = Command::new(name);
            program
                .envs(desk.variables.clone())
                .env("HOME", home)
                .env("XDG_RUNTIME_DIR", home)
                .stderr(Stdio::null());
            program
        };
        let modules = [
            "module-null-sink rate=44100".to_owned(),
            format!(
                "module-native-protocol-unix auth-anonymous=1 socket={}",
                socket.display()
            ),
        ];
        let mut server = program("pulseaudio");
        server
            .args(["-n", "--exit-idle-time=-1", "--use-pid-file=no"])
            .args(modules.map(|module| format!("--load={module}")));
        let server = Running(server.spawn().expect("pulseaudio"));
        while !socket.exists() {
            thread::sleep(Duration::from_millis(20));
        }
        let flags = [
            "--device=null.monitor",
            "--format=s16le",
            "--channels=1",
            "--latency-msec=4",
        ];
        let mut recorder = Running(
            program("parec")
                .args(flags)
                .stdout(Stdio::piped())
                .spawn()
                .expect("parec"),
        );
        let (sender, pieces) = channel();
        let mut output = recorder.0.stdout.take().unwrap();
        thread::spawn(move || {
            let mut bytes = [0; 2 * PIECE];
            while output.read_exact(&mut bytes).is_ok() {
                sender
                    .send((
                        Instant::now(),
                        std::array::from_fn(|at| i16::from_le_bytes(bytes.as_chunks().0[at])),
                    ))
                    .ok();
            }
        });
        Self {
            pieces,
            _programs: [recorder, server],
        }
    }

    /// The loudest sample of each piece in the coming seconds.
    fn listen(&self, seconds: usize) -> Vec<u16> {
        self.pieces.try_iter().count();
        self.pieces
            .iter()
            .take(seconds * PIECES_A_SECOND)
            .map(|(_, piece)| loudest(&piece))
            .collect()
    }

    /// When the next sound comes.
    fn first_sound(&self) -> Instant {
        self.pieces
            .iter()
            .take(60 * PIECES_A_SECOND)
            .find(|(_, piece)| loudest(piece) > 0)
            .expect("no sound came")
            .0
    }
}

fn loudest(piece: &[i16]) -> u16 {
    piece
        .iter()
        .map(|sample| sample.unsigned_abs())
        .max()
        .unwrap()
}

/// A level with music from its start, in a window so small that software GL leaves the sound a core.
fn open(desk: &Desk) -> Window<'_> {
    desk.open_unsized(&format!(
        "--size 130x280 --data {} --game zenith-cube --level first_chain",
        data().display()
    ))
}

#[test]
#[ignore = "needs PulseAudio"]
fn sound_has_no_gap_and_no_clipping_stops_when_muted_or_paused_and_outlives_its_server() {
    let mut desk = Desk::new(&[]);
    let server = Server::start(&mut desk);
    let _window = play_until_the_server_ends(&desk, server);
    Server::restart(&desk).first_sound();
}

/// Wine never goes back to a server that has ended.
#[test]
#[ignore = "needs PulseAudio, Wine and a build for Windows"]
fn under_wine_sound_has_no_gap_and_a_lost_device_does_not_freeze_the_game() {
    let mut desk = Desk::new(&[]);
    desk.windows_build = Some(std::env::var_os("WINDOWS_BUILD").unwrap().into());
    let server = Server::start(&mut desk);
    play_until_the_server_ends(&desk, server);
}

fn play_until_the_server_ends(desk: &Desk, server: Server) -> Window<'_> {
    let mut window = open(desk);
    window.xdotool("key space");
    window.until_phase("playing");
    server.first_sound();
    window.xdotool("key --delay 150 Left space space");
    let heard = server.listen(8);
    assert_eq!(
        heard.iter().filter(|peak| **peak == 0).count(),
        0,
        "pieces with no sound"
    );
    assert!(
        (2_000..32_000).contains(heard.iter().max().unwrap()),
        "{:?}",
        heard.iter().max()
    );

    for key in ["m", "p"] {
        window.xdotool(&format!("key {key}"));
        window.until(|_, state| state["muted"] == true || state["phase"] == "paused");
        assert_eq!(
            server.listen(2)[PIECES_A_SECOND..].iter().max(),
            Some(&0),
            "after {key}"
        );
        window.xdotool(&format!("key {key}"));
        server.first_sound();
    }

    drop(server);
    let tick = window.wait(120)["tick"].as_u64();
    assert!(window.wait(120)["tick"].as_u64() > tick);
    window
}

/// It measures and does not judge. The key is the one that ends a mute, which takes the same way as any other.
#[test]
#[ignore = "needs PulseAudio"]
fn the_time_from_a_key_to_its_sound_is_printed() {
    let mut desk = Desk::new(&[]);
    let server = Server::start(&mut desk);
    let _window = open(&desk);
    server.first_sound();
    let keys = Running(
        Command::new("xdotool")
            .arg("-")
            .env("DISPLAY", &desk.display)
            .stdin(Stdio::piped())
            .spawn()
            .unwrap(),
    );
    let press = || {
        keys.0
            .stdin
            .as_ref()
            .unwrap()
            .write_all(b"key m\n")
            .map(|()| Instant::now())
            .unwrap()
    };
    let mut times: Vec<_> = (0..20)
        .map(|_| {
            press();
            assert_eq!(server.listen(1).last(), Some(&0));
            let pressed = press();
            server.first_sound() - pressed
        })
        .collect();
    times.sort();
    println!(
        "From key to sound: least {:?}, median {:?}, most {:?}",
        times[0], times[10], times[19]
    );
}
