//! The list in which a player chooses among the looks that their stars have unlocked.

use super::{
    list::{Menu, Row},
    overlay::Reply,
};
use crate::{
    Game,
    levels::{Look, Looks},
    script::{Scripts, Services},
    session::{Session, Stage},
    ui::Gesture,
};

#[derive(Clone)]
pub struct LooksMenu {
    game: &'static Game,
    pub looks: Vec<Look>,
    /// The player's, in this game.
    stars: u32,
}

impl LooksMenu {
    pub fn new(session: &Session, stars: u32, stage: &Stage) -> Self {
        let looks = stage.scenes[session.scene()]
            .graph
            .first::<Looks>()
            .map(|(_, all)| all.looks.to_vec());
        Self {
            game: session.request().game(),
            looks: looks.unwrap_or_default(),
            stars,
        }
    }
}

impl Menu for LooksMenu {
    fn title(&self) -> &'static str {
        "LOOKS"
    }

    fn rows(&self, services: &Services) -> Vec<Row> {
        let stars = self.stars;
        let row = |(index, look): (u32, &Look)| match index == services.look() {
            true => Row::button(&look.name, "Worn").marked(true),
            false if stars >= look.stars => Row::button(&look.name, "Wear"),
            false => Row::button(&look.name, format!("{stars} of {} stars", look.stars)),
        };
        (0..)
            .zip(&self.looks)
            .map(|(index, look)| row((index, look)).pictured(look.picture.clone()))
            .collect()
    }

    fn choose(&mut self, index: usize, _: Gesture, services: &mut Services) -> Reply {
        if self.stars >= self.looks[index].stars {
            services
                .saves
                .change(|save| save.game_mut(self.game.id).look = index as u32);
        }
        Reply::Stay
    }
}
