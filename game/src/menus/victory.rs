//! The page of a level that is won: its stars, and NEXT.

use super::{
    finite_levels::FiniteLevels,
    looks::LooksMenu,
    overlay::{Outcome, Overlay, part},
    stars::show_stars,
};
use crate::{
    engine::*,
    input::{Intent, RunChoice},
    run::{Progress, Run, TICK, grouped},
    script::Services,
    session::{Session, Stage},
    ui::{Gesture, Widget, Widgets},
};
use fyrox::gui::UserInterface;
use std::path::PathBuf;

pub const PAGE: &str = "Victory";
const STARS_A_SECOND: f32 = 3.5;

pub struct Victory {
    levels: FiniteLevels,
    level: PathBuf,
    /// By the names of their widgets.
    texts: [(&'static str, String); 3],
    stars: u32,
    seconds: f32,
}

impl Victory {
    pub fn new(session: &Session, run: &Run, services: &Services, stage: &Stage) -> Self {
        let (game, Progress { tally, stars, advice, .. }) =
            (session.request().game, run.progress.clone().unwrap_or_default());
        let earned = run.stars_before + 1..=services.saves.get().total_stars(game.id);
        let unlocked = LooksMenu::new(session, stage).looks.into_iter().rfind(|look| earned.contains(&look.stars));
        let remark = match unlocked.filter(|_| run.by_player) {
            _ if run.custom => "These stars are not saved".to_owned(),
            Some(look) => format!("New look in LEVELS: {}", look.name),
            None if advice.is_empty() => "Perfect!".to_owned(),
            None => format!("{advice} for the next star"),
        };
        let score = format!("{} {}", if run.new_best() { "New best" } else { "Score" }, grouped(run.score));
        let title = session.level_info().map(|info| (*info.title).clone()).unwrap_or_default();
        Self {
            levels: FiniteLevels::read(game, stage.resources),
            level: session.request().level.clone(),
            texts: [
                ("Title", title),
                ("Tally", if tally.is_empty() { score } else { format!("{tally}  ·  {score}") }),
                ("Remark", remark),
            ],
            stars,
            seconds: 0.0,
        }
    }
}

impl Overlay for Victory {
    fn show(&mut self, ui: &mut UserInterface, _: &Services) -> Result<Widget, GameError> {
        let page = part(ui, ui.root(), PAGE)?;
        self.seconds += TICK;
        show_stars(ui, page, (self.seconds * STARS_A_SECOND - 0.5).min(self.stars as f32))?;
        self.texts.iter().try_for_each(|(name, text)| ui.set_text(part(ui, page, name)?, text))?;
        Ok(page)
    }

    /// NEXT is the one button that has no command of its own. After the last level it opens the level select.
    fn press(&mut self, _: Widget, _: Gesture, _: &UserInterface, _: &mut Services) -> Outcome {
        // A level that FyroxEd plays has a whole path.
        let levels = self.levels.get().unwrap_or_default().into_iter();
        let next = levels.skip_while(|level| level.path.file_name() != self.level.file_name()).nth(1);
        Outcome::Shell(next.map_or(Intent::LevelSelect, |level| Intent::NewRun(RunChoice::Picked(level.path))))
    }
}
