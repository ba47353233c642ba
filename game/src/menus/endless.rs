//! The list behind the level select: a game's endless levels and its daily challenge.

use super::{
    list::{Menu, Row},
    overlay::Reply,
};
use crate::{
    catalog::{LevelIndex, ListedLevel},
    input::{Intent, RunChoice},
    save::{Board, Saves},
    script::Services,
    session::RunRequest,
    ui::Gesture,
};
use chrono::NaiveDate;

#[derive(Clone)]
pub struct EndlessMenu {
    /// Each row's name, its value, and the run that it starts.
    rows: Vec<(String, String, RunChoice)>,
    /// The choice that would open what is open now.
    open: RunChoice,
}

impl EndlessMenu {
    pub fn new(
        open: &RunRequest,
        today: NaiveDate,
        saves: &Saves,
        levels: &LevelIndex,
        is_unfinished: impl Fn(&Board) -> bool,
    ) -> Self {
        let game = open.game();
        let daily = RunRequest::daily(levels.standard(game), today);
        let remark = |board: &Board| match is_unfinished(board) {
            true => "Unfinished".to_owned(),
            false => format!("Best {}", saves.get().record(game.id, board)),
        };
        let row = |level: &ListedLevel| {
            (
                level.title(),
                remark(&level.board()),
                RunChoice::Level(level.id),
            )
        };
        let mut rows: Vec<_> = levels
            .of(game)
            .filter(|level| level.info.is_none())
            .map(row)
            .collect();

        rows.push((
            "Daily challenge".to_owned(),
            remark(&daily.board),
            RunChoice::Daily,
        ));
        if let Some(best) = daily.best_replay(saves) {
            rows.push((
                "Watch daily".to_owned(),
                best.record().to_string(),
                RunChoice::WatchDaily,
            ));
        }
        Self {
            rows,
            open: if open.board == daily.board {
                RunChoice::Daily
            } else {
                RunChoice::Level(open.level.id)
            },
        }
    }
}

impl Menu for EndlessMenu {
    fn title(&self) -> &'static str {
        "ENDLESS"
    }

    fn rows(&self, _: &Services) -> Vec<Row> {
        self.rows
            .iter()
            .map(|(name, value, choice)| Row::button(name, value).marked(*choice == self.open))
            .collect()
    }

    fn choose(&mut self, index: usize, _: Gesture, _: &mut Services) -> Reply {
        Reply::Shell(Intent::NewRun(self.rows[index].2.clone()))
    }
}
