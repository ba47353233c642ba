//! A level that is open: takes its input, and shows its two pages.

use super::{
    art::Art,
    bench::Bench,
    board_buttons::{self, Exit, Order},
    board_page,
    keys::{self, Cursor},
    level_page::{self, LevelPage},
    overlay::overlay,
    pointer::Grip,
    widgets::MakerWidgets,
    work::Work,
};
use crate::{
    engine::*,
    input::{Input, KeyCode, Navigator, Pointer, Reading, Touch},
    run::TICK,
    script::Services,
    ui::{Gesture, Widget, Widgets},
};
use fyrox::gui::UserInterface;

/// A player who is still tapping as a try ends must not change the level.
const TICKS_AFTER_TRY: u32 = 20;

#[derive(Default)]
pub struct Editor {
    grip: Option<Grip>,
    cursor: Cursor,
    pub page: Option<LevelPage>,
    /// Ticks until presses count again.
    deaf_ticks: u32,
    ticks: u32,
}

/// What is left for the Maker to do.
pub enum Reply {
    Close,
    /// From this piece, or else from the start.
    Try(Option<Handle<Node>>),
    Type(usize),
    Copy,
    Delete,
    Share,
}

/// The interface, with what works its buttons.
pub struct Panel<'a> {
    pub ui: &'a UserInterface,
    pub widgets: &'a MakerWidgets,
    pub navigator: &'a mut Navigator,
}

impl Panel<'_> {
    pub fn read(&mut self, input: Input) -> Option<(Widget, Gesture)> {
        let Reading::Used(button, _, gesture) = self.navigator.read(self.ui, input, true) else {
            return None;
        };
        Some((button, gesture))
    }
}

impl Editor {
    pub fn come_back(&mut self, by_itself: bool) {
        self.deaf_ticks = if by_itself { TICKS_AFTER_TRY } else { 0 };
    }

    pub fn input(&mut self, input: Input, panel: &mut Panel, bench: &mut Bench) -> Option<Reply> {
        if self.page.is_some() {
            return self.on_level_page(input, panel, bench);
        }
        let exit = match input {
            Input::Press(_) | Input::Pointer(_, Touch::Down, _) if self.deaf_ticks > 0 => None,
            Input::Pointer(pointer, touch, at) => self.point(pointer, touch, at, panel, bench),
            Input::Press(key) if self.grip.is_none() => self.press(key, input, panel, bench),
            Input::Repeat(key) if self.grip.is_none() && keys::repeats(key) => {
                self.press(key, input, panel, bench)
            }
            Input::Focus(false) => {
                self.grip.take()?.cancel(bench);
                None
            }
            _ => None,
        }?;
        bench.put_down();
        self.cursor.is_on_buttons = false;
        panel.navigator.reset();
        match exit {
            Exit::Library => Some(Reply::Close),
            Exit::TryHere => Some(Reply::Try(bench.start_piece())),
            Exit::TryFromStart => Some(Reply::Try(None)),
            Exit::Share => Some(Reply::Share),
            Exit::LevelPage => {
                self.page = Some(LevelPage::open(bench.kit));
                None
            }
        }
    }

    fn on_level_page(
        &mut self,
        input: Input,
        panel: &mut Panel,
        bench: &mut Bench,
    ) -> Option<Reply> {
        let (button, _) = panel.read(input)?;
        match self
            .page
            .as_mut()?
            .press(button, &panel.widgets.level, bench)
        {
            level_page::Reply::Stay => None,
            level_page::Reply::Type(index) => Some(Reply::Type(index)),
            level_page::Reply::Copy => Some(Reply::Copy),
            level_page::Reply::Delete => Some(Reply::Delete),
            level_page::Reply::Close => {
                self.page = None;
                panel.navigator.reset();
                None
            }
        }
    }

    fn press(
        &mut self,
        key: KeyCode,
        input: Input,
        panel: &mut Panel,
        bench: &mut Bench,
    ) -> Option<Exit> {
        match keys::shortcut(key, bench) {
            Some(Order::SelectSeveral)
                if bench.work.tool.selects_several && !bench.work.tool.selection.is_empty() =>
            {
                self.cursor.carry_selection(bench);
                return None;
            }
            Some(order @ (Order::Choose(_) | Order::SelectSeveral)) => {
                self.cursor.wake(bench);
                return board_buttons::obey(order, bench);
            }
            Some(order) => return board_buttons::obey(order, bench),
            None => {}
        }
        if !self.cursor.is_on_buttons {
            let exit = self.cursor.press(key, bench);
            if self.cursor.is_on_buttons {
                panel.navigator.focus(panel.widgets.board.try_here);
            }
            return exit;
        }
        if key == KeyCode::Escape {
            self.leave_buttons(panel, bench);
            return None;
        }
        let (button, gesture) = panel.read(input)?;
        let order = board_buttons::order_of(button, panel.widgets, bench);
        if order == Some(Order::SelectSeveral)
            && bench.work.tool.selects_several
            && !bench.work.tool.selection.is_empty()
        {
            self.leave_buttons(panel, bench);
            self.cursor.carry_selection(bench);
            return None;
        }
        if matches!(order, Some(Order::Choose(_) | Order::SelectSeveral)) {
            self.leave_buttons(panel, bench);
        }
        self.work(button, gesture, panel.widgets, bench)
    }

    fn leave_buttons(&mut self, panel: &mut Panel, bench: &mut Bench) {
        self.cursor.is_on_buttons = false;
        self.cursor.wake(bench);
        panel.navigator.reset();
    }

    fn work(
        &mut self,
        button: Widget,
        gesture: Gesture,
        widgets: &MakerWidgets,
        bench: &mut Bench,
    ) -> Option<Exit> {
        let length = board_page::strip_length(bench);
        let camera = &mut bench.work.view.camera;
        let seen = camera.seen(&bench.kit.workspace);
        camera.scroll = match gesture {
            Gesture::Click => {
                return board_buttons::obey(
                    board_buttons::order_of(button, widgets, bench)?,
                    bench,
                );
            }
            Gesture::Slide(share) => share * length - seen / 2.0,
            Gesture::Nudge(way) => camera.scroll + way * seen / 2.0,
        };
        camera.glide = 0.0;
        self.cursor.place = None;
        None
    }

    fn point(
        &mut self,
        pointer: Pointer,
        touch: Touch,
        at: Vector2<f32>,
        panel: &mut Panel,
        bench: &mut Bench,
    ) -> Option<Exit> {
        let input = Input::Pointer(pointer, touch, at);
        let Some(grip) = &mut self.grip else {
            let reading = panel.navigator.read(panel.ui, input, true);
            if touch == Touch::Down {
                self.take_hold(
                    pointer,
                    at,
                    matches!(reading, Reading::Passed),
                    panel,
                    bench,
                );
            }
            let Reading::Used(button, _, gesture) = reading else {
                return None;
            };
            return self.work(button, gesture, panel.widgets, bench);
        };
        if grip.pointer != pointer {
            return None;
        }
        grip.move_to(at, bench);
        let used = if grip.is_on_tile() {
            panel.read(input)
        } else {
            None
        };
        if !grip.is_on_tile() {
            panel.navigator.release();
        }
        match touch {
            Touch::Up => self.grip.take()?.lift(bench),
            Touch::Cancel => self.grip.take()?.cancel(bench),
            Touch::Down | Touch::Move => {}
        }
        let (button, gesture) = used?;
        self.work(button, gesture, panel.widgets, bench)
    }

    fn take_hold(
        &mut self,
        pointer: Pointer,
        at: Vector2<f32>,
        is_beside_buttons: bool,
        panel: &Panel,
        bench: &mut Bench,
    ) {
        self.cursor = Cursor::default();
        bench.put_down();
        let tiles = &panel.widgets.board.tray;
        let is_under = |button: Widget| {
            panel.ui.is_shown(button) && panel.ui.node(button).screen_bounds().contains(at)
        };
        let (kinds, _) = board_buttons::tray(bench, tiles.len());
        if let Some((_, kind)) = tiles
            .iter()
            .zip(kinds)
            .find(|(tile, _)| is_under(tile.button))
        {
            self.grip = Some(Grip::on_tile(pointer, at, kind));
        } else if is_beside_buttons && bench.work.view.camera.area.contains(at) {
            self.grip = Some(Grip::on_level(pointer, at, bench));
        }
    }

    /// The mouse's wheel, in pixels towards the level's end.
    pub fn wheel(&mut self, pixels: f32, work: &mut Work) {
        let camera = &mut work.view.camera;
        camera.scroll += pixels / camera.scale.max(1.0);
        camera.glide = 0.0;
        self.cursor.place = None;
    }

    /// The scene has been built anew, so nothing that was held is there any more.
    pub fn let_go(&mut self) {
        self.grip = None;
    }

    pub fn advance(&mut self, bench: &mut Bench) {
        self.ticks += 1;
        self.deaf_ticks = self.deaf_ticks.saturating_sub(1);
        if let Some(grip) = &mut self.grip {
            grip.follow(bench);
        }
        let view = &mut bench.work.view;
        let workspace = &bench.kit.workspace;
        let mut farthest = view.farthest(&bench.scene.graph, bench.kit);
        if let Some((place, axis)) = self.cursor.place.zip(workspace.scrolls) {
            farthest = farthest.max(place[axis] - workspace.window.position[axis]);
        }
        if self.grip.as_ref().is_some_and(Grip::is_scrolling) {
            view.camera.scroll = view.camera.scroll.clamp(0.0, farthest);
        } else {
            view.camera.coast(farthest);
        }
    }

    pub fn show(
        &self,
        bench: &Bench,
        art: &Art,
        services: &Services,
        widgets: &MakerWidgets,
        ui: &mut UserInterface,
    ) -> GameResult {
        ui.show(widgets.level.page, self.page.is_some())?;
        ui.show(widgets.board.page, self.page.is_none())?;
        if let Some(page) = &self.page {
            return page.show(bench, &widgets.level, ui);
        }
        let board = &widgets.board;
        let frame = self.grip.as_ref().and_then(|grip| grip.frame(bench));
        let cursor = self.cursor.place.filter(|_| !self.cursor.is_on_buttons);
        let beat = if services.reduced_motion {
            0.0
        } else {
            libm::sinf(self.ticks as f32 * TICK * 7.0)
        };
        board_page::show_bar(bench, art, &board.bar, ui)?;
        board_page::show_tools(bench, art, board, ui)?;
        ui.show(widgets.inspector.keys, services.has_keyboard)?;
        board_page::show_inspector(bench, &widgets.inspector, ui)?;
        board_page::show_lines(&overlay(bench, cursor, frame), bench, board, ui)?;
        board_page::show_advice(bench, &self.cursor, beat, board, ui)
    }
}
