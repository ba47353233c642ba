//! Shows the page on which a level is built.

use super::{
    art::Art,
    bench::Bench,
    board_buttons::tray,
    inspector,
    keys::Cursor,
    lesson::Lesson,
    miniature::Miniature,
    names::in_words,
    overlay::MISTAKE,
    view::Stroke,
    widgets::{BarWidgets, BoardWidgets, InspectorWidgets},
};
use crate::{
    blueprint::Piece,
    engine::*,
    levels::LevelInfo,
    ui::{Collage, Line, Lines, Widget, Widgets},
};
use fyrox::gui::UserInterface;

/// The opacity of a button that would do nothing.
const IDLE: f32 = 0.35;
/// Of a picture in the strip, in points.
const STRIP_PICTURE: f32 = 15.0;
/// The hand's fingertip, as shares of its picture.
const FINGERTIP: Vector2<f32> = Vector2::new(0.4, 0.08);

pub fn show_bar(
    bench: &Bench,
    art: &Art,
    widgets: &BarWidgets,
    ui: &mut UserInterface,
) -> GameResult {
    let draft = &bench.work.draft;
    let count = draft.blueprint().pieces.len();
    let most = bench.kit.workspace.most_pieces;
    let is_cleared = draft.level.clear.is_some();
    ui.keep_text(widgets.title, &draft.blueprint().title)?;
    let standing = if is_cleared { "Cleared" } else { "Not cleared" };
    ui.keep_text(widgets.count, format_args!("{standing} · {count}/{most}"))?;
    ui.show(widgets.star, is_cleared)?;
    ui.set_fill(widgets.meter, count as f32 / most as f32)?;
    ui.set_opacity(widgets.undo, if draft.can_undo() { 1.0 } else { IDLE })?;
    ui.set_opacity(widgets.redo, if draft.can_redo() { 1.0 } else { IDLE })?;
    ui.show(widgets.strip, bench.kit.workspace.scrolls.is_some())?;
    show_strip(bench, art, widgets, ui)
}

/// The units of the level that the strip holds.
pub fn strip_length(bench: &Bench) -> f32 {
    let view = &bench.work.view;
    (view.farthest(&bench.scene.graph, bench.kit) + view.camera.seen(&bench.kit.workspace)).max(1.0)
}

fn show_strip(
    bench: &Bench,
    art: &Art,
    widgets: &BarWidgets,
    ui: &mut UserInterface,
) -> GameResult {
    let workspace = &bench.kit.workspace;
    let blueprint = bench.work.draft.blueprint();
    let size = ui.try_get_node(widgets.miniature)?.actual_local_size();
    let miniature = Miniature {
        workspace,
        size,
        length: strip_length(bench),
    };
    let cuttings = miniature.cuttings(blueprint, art, STRIP_PICTURE);
    ui.try_get_mut_of_type::<Collage>(widgets.miniature)?
        .show(cuttings);
    let camera = &bench.work.view.camera;
    let x = |units: f32| (units / miniature.length * size.x).clamp(1.0, (size.x - 1.0).max(1.0));
    let left = x(camera.scroll);
    let right = x(camera.scroll + camera.seen(workspace));
    let bottom = size.y - 1.0;
    let corners = [
        (left, 1.0),
        (right, 1.0),
        (right, bottom),
        (left, bottom),
        (left, 1.0),
    ];
    let corners = corners.map(|(x, y)| Vector2::new(x, y));
    let side = |ends: &[Vector2<f32>]| Line {
        ends: [ends[0], ends[1]],
        color: Color::WHITE,
    };
    let mut lines: Vec<_> = corners.windows(2).map(side).collect();
    for piece in bench
        .work
        .mistakes
        .iter()
        .filter_map(|mistake| blueprint.pieces.get(mistake.piece?))
    {
        let x = miniature.shares(piece.place()).x * size.x;
        lines.push(Line {
            ends: [0.0, size.y].map(|y| Vector2::new(x, y)),
            color: MISTAKE,
        });
    }
    ui.try_get_mut_of_type::<Lines>(widgets.marks)?.show(lines);
    Ok(())
}

pub fn show_tools(
    bench: &Bench,
    art: &Art,
    widgets: &BoardWidgets,
    ui: &mut UserInterface,
) -> GameResult {
    let tool = &bench.work.tool;
    let (kinds, has_more) = tray(bench, widgets.tray.len());
    for (index, tile) in widgets.tray.iter().enumerate() {
        let kind = kinds.get(index);
        let is_more = has_more && index + 1 == widgets.tray.len();
        let in_hand = tool
            .brush
            .clone()
            .filter(|brush| Some(&brush.kind.as_str()) == kind);
        ui.show(tile.mark, in_hand.is_some())?;
        let piece = in_hand.or(kind.map(|kind| Piece::of_kind(kind)));
        let picture = piece.and_then(|piece| art.picture(&piece));
        let name = kind.map_or("More".to_owned(), |kind| in_words(kind));
        ui.show(tile.button, kind.is_some() || is_more)?;
        ui.show(tile.picture, picture.is_some())?;
        ui.set_picture(tile.picture, &picture)?;
        ui.show(tile.label, picture.is_none())?;
        ui.keep_text(tile.label, name.chars().take(4).collect::<String>())?;
        ui.try_get_node_mut(tile.button)?.set_name(name);
    }
    ui.show(widgets.select_mark, tool.selects_several)?;
    ui.show(widgets.share, bench.work.draft.level.clear.is_some())?;
    ui.show(widgets.lay, bench.can_lay_along_trail())?;
    ui.show(widgets.play, bench.start_piece().is_some())
}

pub fn show_inspector(
    bench: &Bench,
    widgets: &InspectorWidgets,
    ui: &mut UserInterface,
) -> GameResult {
    let tool = &bench.work.tool;
    ui.show(widgets.idle, tool.is_empty())?;
    ui.show(widgets.copy, !tool.selection.is_empty())?;
    ui.show(widgets.delete, !tool.selection.is_empty())?;
    let settings = inspector::settings(bench);
    ui.show(widgets.stepper.row, !settings.is_empty())?;
    let Some(index) = tool.field.checked_rem(settings.len()) else {
        return Ok(());
    };
    let setting = &settings[index];
    match settings.len() {
        1 => ui.keep_text(widgets.stepper.name, &setting.label)?,
        count => ui.keep_text(
            widgets.stepper.name,
            format_args!("{} · {}/{count}", setting.label, index + 1),
        )?,
    }
    ui.keep_text(widgets.stepper.value, &setting.text)
}

pub fn show_lines(
    strokes: &[Stroke],
    bench: &Bench,
    widgets: &BoardWidgets,
    ui: &mut UserInterface,
) -> GameResult {
    let canvas = ui.try_get_mut_of_type::<Lines>(widgets.lines)?;
    let to_local = canvas.visual_transform().try_inverse().unwrap_or_default();
    let local = |place| {
        to_local
            .transform_point(&bench.work.view.camera.pixel(place).into())
            .coords
    };
    let line = |stroke: &Stroke| Line {
        ends: stroke.ends.map(local),
        color: stroke.color,
    };
    let mut lines: Vec<_> = strokes.iter().map(line).collect();
    // Each run of one colour is one command to draw.
    lines.sort_by_key(|line| (line.color.a, line.color.r, line.color.g, line.color.b));
    canvas.show(lines);
    let knob = inspector::knob(bench);
    ui.show(widgets.handle, knob.is_some())?;
    knob.map_or(Ok(()), |knob| {
        put_at(widgets.handle, Vector2::repeat(0.5), knob.pixel, ui)
    })
}

/// Shifts a widget from its parent's corner, so that the point at these `shares` of it is on a pixel.
fn put_at(
    widget: Widget,
    shares: Vector2<f32>,
    pixel: Vector2<f32>,
    ui: &mut UserInterface,
) -> GameResult {
    let node = ui.try_get_node(widget)?;
    let place = ui.try_get_node(node.parent())?.screen_to_local(pixel);
    let corner = place - shares.component_mul(&Vector2::new(node.width(), node.height()));
    ui.set_pose(widget, corner.map(f32::round), 1.0)
}

/// The line of advice, and the hand that points in the first lesson. That moves with the `beat`, from -1 to 1.
pub fn show_advice(
    bench: &Bench,
    cursor: &Cursor,
    beat: f32,
    widgets: &BoardWidgets,
    ui: &mut UserInterface,
) -> GameResult {
    let lesson = bench.work.lesson;
    let (text, is_mistake) = advice(bench, cursor);
    ui.keep_text(widgets.status, text)?;
    ui.set_text_color(
        widgets.status,
        if is_mistake {
            Color::opaque(255, 160, 165)
        } else {
            Color::WHITE
        },
    )?;
    ui.show(widgets.skip, lesson.is_some())?;
    ui.show(widgets.hand, lesson.is_some())?;
    let target = match lesson {
        None => return Ok(()),
        Some(Lesson::Choose) => widgets.tray.get(1).map_or(widgets.area, |tile| tile.button),
        Some(Lesson::Place) => widgets.area,
        Some(Lesson::Try) => widgets.try_here,
    };
    let pixel = ui.try_get_node(target)?.screen_bounds().center();
    put_at(
        widgets.hand,
        FINGERTIP,
        pixel + Vector2::y() * 4.0 * beat * bench.point,
        ui,
    )
}

/// With whether it tells of a mistake.
fn advice(bench: &Bench, cursor: &Cursor) -> (String, bool) {
    let work = &*bench.work;
    let tool = &work.tool;
    let has_cursor = cursor.place.is_some();
    if let Some(trouble) = &work.trouble {
        return (trouble.clone(), true);
    }
    if let Some(text) = work
        .remark
        .as_deref()
        .or(work.lesson.map(|lesson| lesson.text(has_cursor)))
    {
        return (text.to_owned(), false);
    }
    let is_selected = |piece: usize| {
        work.view
            .pieces
            .get(piece)
            .is_some_and(|piece| tool.selection.contains(piece))
    };
    let own = work
        .mistakes
        .iter()
        .find(|mistake| mistake.piece.is_some_and(is_selected));
    if let Some(mistake) = own.or(work.mistakes.first()) {
        return (mistake.text.clone(), true);
    }
    let selected = tool
        .selection
        .first()
        .and_then(|piece| bench.kit.kind_of(&bench.scene.graph[*piece]));
    let paints = bench.kit.workspace.scrolls.is_none();
    let text = match (&tool.brush, selected, has_cursor) {
        _ if cursor.is_on_buttons => {
            "Arrows choose a button. Esc goes back to the level".to_owned()
        }
        _ if tool.selects_several && has_cursor => {
            "Space selects a piece. V then picks them up".to_owned()
        }
        _ if tool.selects_several => {
            "Tap pieces, or drag a box round them. Drag one to move all".to_owned()
        }
        (Some(brush), _, true) => format!(
            "{}: Space places it. Q and E choose, T tries",
            in_words(&brush.kind)
        ),
        (Some(brush), ..) if paints => format!("{}: tap or drag to paint", in_words(&brush.kind)),
        (Some(brush), ..) => format!("{}: tap where it goes", in_words(&brush.kind)),
        (_, Some(kind), true) => format!(
            "{}: arrows move it, - and = change it, X deletes",
            in_words(kind)
        ),
        (_, Some(kind), false) => format!("{}: drag to move it", in_words(kind)),
        (.., true) => "E chooses a piece, Space picks one up, Enter goes to the buttons".to_owned(),
        _ if work.draft.level.clear.is_some() => {
            "Cleared. SHARE it, or change it and win it again".to_owned()
        }
        _ => format!("{} to clear your level", goal(bench)),
    };
    (text, false)
}

/// What the first star asks for.
fn goal(bench: &Bench) -> String {
    let [goal, ..] = bench
        .kit
        .game
        .level_tools
        .star_marks(&bench.scene.graph, &LevelInfo::default());
    goal
}
