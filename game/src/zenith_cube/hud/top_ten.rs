//! The top-ten screen.

use super::{HudWidgets, sub_page::follow_buttons};
use crate::{run::grouped, script::prelude::*, ui::Widgets};

#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c6dd5e30-a6e3-428b-a4f8-7d1c867e31e0")]
pub struct TopTen {}

script!(TopTen);

impl Behaviour for TopTen {
    fn show(&mut self, ctx: &mut Context) -> GameResult {
        ctx.with_hud(
            |HudWidgets {
                 top_ten: widgets, ..
             },
             ctx| {
                if !follow_buttons(ctx, widgets.page, &widgets.open_buttons, widgets.close)? {
                    return Ok(());
                }
                let ui = ctx.interfaces.try_get_mut(ctx.services.hud)?;
                let entries = ctx
                    .services
                    .saves
                    .get()
                    .top_ten(ctx.services.game, &ctx.services.board);
                for (place, line) in widgets.lines.iter().enumerate() {
                    let entry = entries.get(place);
                    ui.set_text(
                        line.score,
                        entry.map_or("–".to_owned(), |entry| grouped(entry.score)),
                    )?;
                    let cube = entry
                        .map(|entry| entry.highlight)
                        .filter(|value| *value > 0);
                    ui.set_text(
                        line.cube,
                        cube.map_or(String::new(), |value| format!("Cube {value}")),
                    )?;
                    ui.set_text(line.date, entry.map_or("", |entry| &entry.date))?;
                    let slowed = entry
                        .and_then(|entry| entry.slowed)
                        .map(|percent| format!("{percent}% speed"));
                    let remark = entry
                        .filter(|entry| entry.custom)
                        .map(|_| "custom".to_owned())
                        .or(slowed);
                    ui.show(line.custom, remark.is_some())?;
                    ui.set_text(line.custom, remark.unwrap_or_default())?;
                }
                Ok(())
            },
        )
    }
}
