//! Keeps the Game and Problems panels up with each edit, and works their buttons.

use super::{
    draft::{Draft, beginning, selected},
    game_panel::GamePanel,
    guides,
    job::Job,
    layout, play_from,
    problems_panel::ProblemsPanel,
};
use crate::{solve, source::Source};
use anyhow::Result;
use fyrox::{engine::ApplicationLoopController, gui::message::UiMessage};
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin};
use night_arcade::{guides::Guides, script::prelude::*};
use std::time::{Duration, Instant};

/// Edits that come faster than this, as in a drag, are shown as one.
const CALM: Duration = Duration::from_millis(150);
const TRAIL: Color = Color::opaque(255, 120, 255);

/// What a button does once the scene has been saved.
enum Task {
    Solve,
    Play,
}

pub struct Panels {
    source: Source,
    game: GamePanel,
    problems: ProblemsPanel,
    draft: Option<Draft>,
    /// When the scene or the selection last changed, until the panels show it.
    changed: Option<Instant>,
    just_saved: bool,
    /// FyroxEd must update once more after that, to hear what the panels were sent.
    was_busy: bool,
    task: Option<Task>,
    solving: Job<Result<String>>,
    playing: Job<Result<String>>,
}

impl Panels {
    pub fn new(source: &Source) -> Self {
        let (game, problems, solving, playing) = Default::default();
        Self {
            source: source.clone(),
            game,
            problems,
            draft: None,
            changed: None,
            just_saved: false,
            was_busy: false,
            task: None,
            solving,
            playing,
        }
    }

    fn refresh(&mut self, editor: &mut Editor) {
        let draft = Draft::take(editor);
        let is_new = draft != self.draft;
        if is_new {
            draft
                .iter()
                .for_each(|draft| self.source.set_draft(&draft.path, draft.bytes.clone()));
            self.problems
                .check(draft.clone(), editor.engine.user_interfaces.first_mut());
            self.game
                .say(String::new(), editor.engine.user_interfaces.first());
            self.draft = draft;
        }
        self.game.show(
            self.draft.as_ref(),
            is_new,
            std::mem::take(&mut self.just_saved),
            &self.source,
            editor,
        );
        let (Some(task), Some(draft)) = (self.task.take(), &self.draft) else {
            return;
        };
        let source = self.source.clone();
        let path = draft.path.clone();
        match task {
            Task::Solve => self.solving = Job::start(move || solve::run(&source, &path)),
            Task::Play => {
                self.playing = Job::start(play_from::game(
                    &editor.settings,
                    &path,
                    selected(editor).or(beginning(editor)),
                ))
            }
        }
        let doing = if matches!(task, Task::Solve) {
            "Solving…"
        } else {
            "Playing…"
        };
        self.game
            .say(doing.to_owned(), editor.engine.user_interfaces.first());
    }

    fn save_and(&mut self, task: Task, editor: &Editor) {
        let entry = editor.scenes.current_scene_entry_ref();
        if let Some(path) = entry.path.clone() {
            editor
                .message_sender
                .send(Message::SaveScene { id: entry.id, path });
            self.task = Some(task);
        }
    }
}

impl EditorPlugin for Panels {
    fn on_start(&mut self, editor: &mut Editor) {
        let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        self.game = GamePanel::build(ctx);
        self.problems = ProblemsPanel::build(ctx);
    }

    fn on_sync_to_model(&mut self, _: &mut Editor) {
        self.changed = Some(Instant::now());
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.game.forget_files();
        self.problems
            .clear(editor.engine.user_interfaces.first_mut());
        self.draft = None;
        self.changed = Some(Instant::now());
    }

    fn on_message(&mut self, message: &Message, _: &mut Editor) {
        // FyroxEd's Play button saves too.
        if matches!(
            message,
            Message::SaveScene { .. }
                | Message::SaveAllScenes
                | Message::SwitchMode
                | Message::SwitchToBuildMode { .. }
        ) {
            self.just_saved = true;
            self.changed = Some(Instant::now());
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        match layout::clicked(message) {
            Some(button) if button == self.game.solve && !self.solving.is_running() => {
                self.save_and(Task::Solve, editor)
            }
            Some(button) if button == self.game.play_from_here => self.save_and(Task::Play, editor),
            Some(button) if self.game.choose_shape(button) => self.changed = Some(Instant::now()),
            Some(button) => self.problems.click(button, editor),
            None => {}
        }
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.was_busy =
            self.changed.is_some() || self.solving.is_running() || self.problems.is_checking();
        if self
            .changed
            .take_if(|since| since.elapsed() > CALM)
            .is_some()
        {
            self.refresh(editor);
        }
        let solved = self.solving.finished();
        if solved.is_some() {
            self.problems.check(
                self.draft.clone(),
                editor.engine.user_interfaces.first_mut(),
            );
        }
        if let Some(outcome) = solved.or_else(|| self.playing.finished()) {
            let text = outcome.unwrap_or_else(|error| error.root_cause().to_string());
            self.game.say(text, editor.engine.user_interfaces.first());
        }
        self.problems.update(&self.source, editor);
        self.game.fit(editor.engine.user_interfaces.first());
    }

    /// Keeps FyroxEd from falling asleep.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.changed.is_some() || self.was_busy
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        guides::draw(editor, |graph| {
            Guides::path_in(graph, self.problems.trail.iter().copied(), TRAIL)
        });
    }
}
