//! What is on screen, as far as input needs to know.

use super::screen::Screen;
use crate::{
    input::Situation,
    menus::{LevelPage, OpenRun, ShellUi},
    run::{Phase, Run},
    session::Purpose,
    ui::{self, Command},
};
use fyrox::gui::UserInterface;

pub fn situation<'a>(
    screen: &Screen,
    run: &'a Run,
    open: Option<OpenRun>,
    shell_ui: &ShellUi,
    front: Option<&'a UserInterface>,
) -> Situation<'a> {
    let is_uncovered = match shell_ui.level_page() {
        Some(_) => !shell_ui.has_list(),
        None => !shell_ui.has_list() && !front.is_some_and(ui::covered),
    };
    let undo = open
        .filter(OpenRun::may_undo)
        .and_then(|open| open.session.request().game().undo);
    Situation {
        run,
        game: screen.start_inputs(),
        in_demo: screen.is_for(Purpose::Demo),
        in_maker: matches!(screen, Screen::Maker(_, None)) && !shell_ui.has_list(),
        lists: shell_ui.lists(),
        start_command: open.filter(|_| is_uncovered).and_then(start_command),
        is_too_soon: is_too_soon(run),
        undo_key: undo.map(|undo| undo.key()),
        ui: front,
    }
}

/// Whether the run has ended so lately that its result takes no press yet.
pub fn is_too_soon(run: &Run) -> bool {
    let takes_presses = if run.has_end() {
        LevelPage::takes_presses(run)
    } else {
        run.may_restart
    };
    run.phase == Phase::Over && !takes_presses
}

/// A press with no thought behind it replaces no unfinished run, and leaves no win.
fn start_command(open: OpenRun) -> Option<Command> {
    match open.run.phase {
        Phase::Menu if open.continuable.is_some() => Some(Command::Continue),
        Phase::Menu => Some(Command::Start),
        Phase::Over if open.run.stars() == 0 && !open.may_undo() => Some(Command::Start),
        _ => None,
    }
}
