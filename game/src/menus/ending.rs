//! The ending of a chapter, a game or the arcade. It stands beside the result of the level that has reached it.

use super::{
    LevelPage, OpenRun, optional_files::OptionalFiles, stars::show_stars, widgets::EndingWidgets,
};
use crate::{
    catalog::{Milestone, StarCount},
    engine::*,
    levels::Theme,
    script::{Scripts, Services},
    ui::{Confetti, Widgets},
};
use fyrox::gui::UserInterface;
use std::path::PathBuf;

const ARCADE_PICTURE: &str = "data/shell/ending/arcade.jpg";

pub fn show(
    milestone: Milestone,
    open: OpenRun,
    graph: &Graph,
    services: &Services,
    files: &mut OptionalFiles,
    widgets: &EndingWidgets,
    ui: &mut UserInterface,
) -> GameResult {
    let game = open.session.request().game();
    let save = services.saves.get();
    let chapter = if let Milestone::Chapter(number) = milestone {
        Some(number)
    } else {
        None
    };
    let is_arcade = matches!(milestone, Milestone::Arcade | Milestone::WholeArcade);
    let in_chapter = || {
        open.levels
            .with_an_end(game)
            .filter(|level| chapter.is_some() && level.chapter() == chapter)
    };
    let StarCount { earned, of } = match chapter {
        Some(_) => StarCount::of(in_chapter(), save),
        None if is_arcade => open.levels.all_stars(save),
        None => open.levels.stars(game, save),
    };
    let heading = match milestone {
        Milestone::Chapter(number) => format!("END OF CHAPTER {number}"),
        Milestone::Game => "THE END".to_owned(),
        Milestone::AllStars => "EVERY STAR".to_owned(),
        Milestone::Arcade => "ARCADE CHAMPION".to_owned(),
        Milestone::WholeArcade => "A PERFECT NIGHT".to_owned(),
    };
    ui.keep_text(widgets.heading, heading)?;
    ui.keep_text(widgets.total, format_args!("{earned} of {of} stars"))?;

    ui.show(widgets.chapter_words, chapter.is_some())?;
    ui.show(widgets.game_words, chapter.is_none() && !is_arcade)?;
    ui.show(widgets.arcade_words, is_arcade)?;
    ui.keep_text(
        widgets.chapter_words,
        graph
            .first::<Theme>()
            .map_or("", |(_, theme)| &theme.ending),
    )?;

    let mut levels = in_chapter();
    for tile in &widgets.levels {
        let level = levels.next();
        ui.show(tile.picture, level.is_some())?;
        if let Some(level) = level {
            ui.set_picture(
                tile.picture,
                &files.get(game, &game.level_picture(&level.name)),
            )?;
            show_stars(ui, tile.stars, level.record(save).stars as f32)?;
        }
    }
    let paths = match is_arcade {
        _ if chapter.is_some() => Vec::new(),
        true => vec![PathBuf::from(ARCADE_PICTURE)],
        false => ["textures/ending.jpg", "textures/ending.png"]
            .map(|file| game.path(file))
            .into(),
    };
    let picture = paths.iter().find_map(|path| files.get(game, path));
    ui.show(widgets.picture, picture.is_some())?;
    ui.set_picture(widgets.picture, &picture)?;

    ui.show(widgets.confetti, !services.reduced_motion)?;
    ui.try_get_mut_of_type::<Confetti>(widgets.confetti)?
        .fall_for(LevelPage::result_seconds(open.run));
    Ok(())
}
