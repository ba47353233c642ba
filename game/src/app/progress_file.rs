//! Saves progress to a file and merges one back, and says how that went.

use super::Host;
use crate::{
    catalog::LevelIndex,
    records::{export_progress, follow_renames, merge_progress, progress_file_name},
    script::Services,
};
use anyhow::Result;
use chrono::NaiveDate;

pub fn save(today: NaiveDate, host: &mut dyn Host, services: &mut Services) {
    match export_progress(&mut services.saves) {
        Ok(text) => host.give_file(&progress_file_name(today), &text),
        Err(error) => report_saved(Err(error), services),
    }
}

pub fn report_saved(place: Result<String>, services: &mut Services) {
    services.saves.notice = Some(match place {
        Ok(place) => format!("Your progress is saved as {place}."),
        Err(error) => format!("Your progress could not be saved: {error:#}."),
    });
}

pub fn merge(
    file: Result<Vec<u8>>,
    levels: &LevelIndex,
    today: NaiveDate,
    services: &mut Services,
) {
    let saves = &mut services.saves;
    let stars_before = levels.all_stars(saves.get());
    if let Err(error) = file.and_then(|bytes| merge_progress(&bytes, today, saves)) {
        saves.notice = Some(format!(
            "No progress was loaded: {error:#}. Nothing has changed."
        ));
        return;
    }
    follow_renames(levels, saves);
    let stars = levels.all_stars(saves.get());
    services.notify(match stars.earned - stars_before.earned {
        0 => "Progress loaded. Each record is now the better of the two.".to_owned(),
        _ => format!("Progress loaded. You now have {} stars.", stars.earned),
    });
}
