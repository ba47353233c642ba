//! A page that opens over the menu or the pause.

use crate::{
    script::prelude::*,
    ui::{Widget, Widgets},
};

/// Opens and closes a page by its buttons, and says whether it is up. Play closes it.
pub fn follow_buttons(
    ctx: &mut Context,
    page: Widget,
    open: &[Widget],
    close: Widget,
) -> Result<bool, GameError> {
    let opened = ctx.services.clicked(open);
    let closed = ctx.services.clicked(&[close]) || ctx.playing();
    let ui = ctx.interfaces.try_get_mut(ctx.services.hud)?;
    let shown = (ui.is_shown(page) || opened) && !closed;
    ui.show(page, shown).map(|()| shown)
}
