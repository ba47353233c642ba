//! A program written against the first release: a script, a fourth game and an executor. It is never brought up to
//! date, because it must compile and run as it is.

use crate::{
    Arcade, GAMES, Game,
    audio::{Cue, Mixer, Music},
    effects::{Burst, Emitter, LEAST_DETAIL, Scatter, Shape, adapt_detail, faded},
    guides::Guides,
    input::{Autopilot, Control, Controls, Gamepads, Held, Input, KeyCode, Keys, Pointer, Touch, View, WindowInput},
    render::{LeanRenderer, Lens, Motion, Shake},
    replay::{Marks, Outcome, Playback, Replay, first_change, marks},
    run::{Dice, Run, Stream, Tuning},
    save::{self, Board, Entry, Folder, GameSave, Memory, Parsed, Preferences, Quality, Record, Save, Saves, Storage},
    script::prelude::*,
    shell::{
        self, Challenge, DataFolder, Driver, Files, Headless, Host, Options, PanelRow, PanelWidgets, Reloader,
        Services, Shell, ShellWidgets, Stage,
    },
    ui::{Cards, Command, CommandButton, Gesture, Navigator, Page, PhasePages, Plate, Reading, Scaler, Widget},
};

/// Turns its node.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0b0c6f0e-5a0e-4c58-9d0b-7f1f3a1c2d01")]
#[visit(optional)]
pub struct Spin {
    /// In degrees per second.
    #[default(90.0.into())]
    #[reflect(min_value = -720.0, max_value = 720.0)]
    pub rate: Field<f32>,
    pub cue: Cue,
    #[reflect(hidden)]
    angle: f32,
}

script!(Spin, hears: Shake);

impl Behaviour for Spin {
    fn tick(&mut self, ctx: &mut Context) -> GameResult {
        self.angle += self.rate.to_radians() * ctx.run.dt();
        ctx.scene.graph[ctx.node].set_rotation_z(self.angle);
        // With no wildcard, so that a new variant would not compile.
        let shakes = |action: &Action| match action {
            Action::Flap => true,
            Action::Start | Action::Steer(_) | Action::Aim(_) | Action::Launch | Action::PowerUp(_) => false,
            Action::PlayOn | Action::Tune(..) | Action::Untune(_) => false,
        };
        if ctx.run.actions.iter().any(shakes) {
            ctx.send(Shake { strength: 0.01, seconds: 0.1 });
        }
        Ok(())
    }
}

impl Listener<Shake> for Spin {
    fn hear(&mut self, _: &Shake, ctx: &mut Context) -> GameResult {
        ctx.run.score += 1;
        ctx.services.vibration = 40;
        ctx.play(&self.cue, 0.0);
        Ok(())
    }
}

struct AnyKey(bool);

impl Controls for AnyKey {
    fn feed(&mut self, input: Input, _: &View) {
        self.0 |= matches!(input, Input::Press(_));
    }

    fn actions(&mut self, _: &View) -> Vec<Action> {
        std::mem::take(&mut self.0).then_some(Action::Flap).into_iter().collect()
    }

    fn release(&mut self) {}
}

impl Autopilot for AnyKey {
    fn actions(&mut self, _: &Graph) -> Vec<Action> {
        vec![Action::Flap]
    }
}

static GAME: Game = Game {
    id: "star-catcher",
    folder: "gem_catcher",
    start_keys: &[],
    tap_starts: false,
    first_settings: Default::default,
    register: |ctx| {
        ctx.serialization_context.script_constructors.add::<Spin>("Star Catcher: Spin");
        ctx.dyn_type_constructors.add::<PanelRow, Arcade>("Star Catcher: widgets");
        Ok(())
    },
    register_editors: |_| {},
    controls: || Box::new(AnyKey(false)),
    autopilot: |_| Box::new(AnyKey(false)),
    novice: |_| Box::new(AnyKey(false)),
    expert: |_| Box::new(AnyKey(false)),
    survey: (30, 300),
    rules: || vec![Spin::type_uuid()],
    conflicts: |_| Vec::new(),
    guides: |_, _| None,
    has_ghost: false,
    state: |graph, _| serde_json::json!({ "angle": graph.first::<Spin>().map(|(_, spin)| spin.angle) }),
};

#[test]
fn a_script_and_a_fourth_game_play_and_keep_a_record() {
    fyrox::core::log::Log::set_log_info(false);
    let options = Options {
        game: Some(&GAME),
        level: None,
        seed: Some(1),
        daily: false,
        to_beat: None,
        to_beat_slowed: None,
        driver: Driver::Player,
        ticks: None,
        engine_renderer: false,
        record: false,
        files_change: false,
    };
    let storage = Memory::default();
    let mut arcade =
        Headless::new(Shell::new(options, Box::new(storage.clone()), Box::new(())), &crate::data()).unwrap();
    crate::register(&GAME, &arcade);
    let graph = &mut arcade.unstarted_scene().unwrap().graph;
    let pivot =
        fyrox::scene::pivot::PivotBuilder::new(fyrox::scene::base::BaseBuilder::new().with_script(Spin::default()));
    pivot.build(graph);
    arcade.finish_loading().unwrap();
    arcade.shell.services.requests.push(Action::Start);
    for _ in 0..3 {
        arcade.tick().unwrap();
        arcade.shell.input(Keys::default().translate(Input::Press(KeyCode::KeyX)));
    }
    arcade.shell.hush();
    arcade.shell.look_away().unwrap();
    arcade.shell.file_run().unwrap();
    assert!(!arcade.shell.resting());
    assert!(arcade.state()["angle"].as_f64() > Some(0.0));
    assert_eq!(Saves::open(Box::new(storage)).get().best("star-catcher"), 2);
}

#[test]
fn the_functions_that_have_moved_answer_at_their_old_paths() {
    fyrox::core::log::Log::set_log_info(false);
    let game = Game::named("moon-flap").unwrap();
    assert_eq!(Game::owning(&game.path("level.rgs")).unwrap().id, GAMES[0].id);
    assert_eq!(shell::daily_seed(game, chrono::NaiveDate::from_ymd_opt(2027, 1, 2).unwrap()), 2027010205);
    assert!(Replay::parse(br#"(version: 1, game: "pong", seed: 1, inputs: [])"#).is_err());
    assert_eq!(save::parse_ron::<Save>(b"(version: 1, moonflap_best: 3)", 1, 100).unwrap().moonflap_best, 3);
    assert!(save::trial(&Memory::default()).unwrap().read(save::FILE).unwrap().is_some());

    let options = Options { game: Some(game), ..Options::default() };
    let arcade =
        Headless::start(Shell::new(options, Box::new(Memory::default()), Box::new(())), &crate::data()).unwrap();
    let (resources, scene) = (&arcade.engine.resource_manager, &arcade.engine.scenes[arcade.shell.scene()]);
    let (path, level) = (game.path("level.rgs"), resources.request(game.path("level.rgs")));
    let now: Marks = marks(game, &level);
    assert_eq!(first_change(&now, &Marks::new()).unwrap(), "Bat is gone");
    assert_eq!(shell::problems(level.data_ref().get_scene()), [""; 0]);
    assert_eq!(shell::scene_problems(&path, level.data_ref().get_scene()), [""; 0]);
    assert_eq!(shell::file_problems(&path, &level.into(), resources), [""; 0]);
    assert!(!Guides::of(&scene.graph).lines.is_empty());
}

/// The rest of the release's names, and the types whose fields or variants are all public.
#[expect(dead_code, reason = "it only has to compile")]
fn names(stage: Stage, save: Save, replay: Replay, challenge: Challenge, driver: Driver, command: Command) {
    type Shared = (Mixer, Music, Burst, Emitter, Scatter, Shape, LeanRenderer, Lens, Motion, Dice, Run, Stream, Tuning);
    type Inputs = (Control, Gamepads, Held, Pointer, Touch, WindowInput, Navigator, Reading, Gesture);
    type Stored = (Outcome, Playback, Board, Entry, Folder, GameSave, Parsed, Quality, Record);
    type Frame = (DataFolder, Box<dyn Files>, Box<dyn Host>, PanelWidgets, Reloader, Services, ShellWidgets);
    type Widgets = (Cards, CommandButton, Page, PhasePages, Plate, Scaler, Widget);
    let _ = (LEAST_DETAIL, adapt_detail, faded, shell::executor, shell::bare_executor, shell::use_data_folder);
    let _ = (shell::use_files as fn(_, DataFolder), Arcade::new, Arcade::reloadable, Arcade::default().guides);
    let Stage { scenes: _scenes, interfaces: _interfaces, resources: _resources } = stage;
    let Save { version: _, moonflap_best: _, gem_catcher_muted: _, best: _, games: _, preferences } = save;
    let Preferences { music: _, effects: _, speed: _, haptics: _, reduced_motion: _, quality: _, keys: _ } =
        preferences;
    let Replay { version: _, game: _, seed: _, level: _, outcome: _, tuning: _, inputs: _, made_with: _ } = replay;
    let Challenge { game: _, level: _, seed: _, result: Record { score: _, slowed: _ } } = challenge;
    let (Driver::Player | Driver::Autopilot | Driver::Bot(_) | Driver::Replay(_)) = driver;
    use Command::*;
    let (Script | Slider | Start | Pause | Resume | Menu | Leave | Mute | Open(_) | Settings | Levels | Daily | Share) =
        command;
}
