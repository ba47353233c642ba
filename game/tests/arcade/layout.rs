//! Every page at every size: no small or cut text, nothing that overlaps, and no small button.

use crate::{
    finite_levels::{first_levels, follow_proof, on},
    harness::*,
};
use fyrox::{
    core::math::Rect,
    gui::{Thickness, UiNode, UserInterface, text::Text},
};
use night_arcade::{
    GAMES,
    app::Download,
    save::{Board, Entry},
    ui::{self, CommandButton, Page, buttons, space_letters_evenly},
    zenith_cube::{self, Event},
};

/// In points, each with its pixels to a point. The second and third are where one layout gives way to another.
const WINDOWS: [(f32, f32, f32); 12] = [
    (360.0, 640.0, 1.0),
    (640.0, 360.0, 1.0),
    (640.0, 640.0, 1.0),
    (800.0, 480.0, 1.0),
    (800.0, 600.0, 1.0),
    (844.0, 390.0, 1.0),
    (844.0, 390.0, 3.0),
    (1280.0, 720.0, 1.0),
    (2560.0, 1080.0, 1.0),
    (3840.0, 2160.0, 1.0),
    (390.0, 844.0, 3.0),
    (390.0, 844.0, 1.0),
];
/// A phone on its side and an upright one, with what their cut-outs hide at the left, top, right and bottom.
const CUT_WINDOWS: [(f32, f32, [f32; 4]); 2] = [
    (844.0, 390.0, [48.0, 0.0, 32.0, 0.0]),
    (390.0, 844.0, [0.0, 48.0, 0.0, 32.0]),
];
const LEAST_TEXT: f32 = 12.0;
const LEAST_TARGET: f32 = 44.0;

/// A button, or the letters of a text.
struct Mark {
    name: String,
    bounds: Rect<f32>,
    /// The button that it is, or is part of.
    button: Option<Handle<UiNode>>,
}

/// The widgets that are being read: those that are up, and not under a modal page.
fn in_view(ui: &UserInterface) -> Vec<&UiNode> {
    let shown: Vec<_> = ui
        .traverse_iter(ui.root())
        .filter(|(handle, _)| ui.is_shown(*handle))
        .collect();
    let modal = shown
        .iter()
        .rev()
        .find(|(_, node)| node.cast::<Page>().is_some_and(|page| *page.modal));
    let inside = ui.traverse_iter(modal.map_or(ui.root(), |(handle, _)| *handle));
    inside
        .filter(|(handle, _)| ui.is_shown(*handle))
        .map(|(_, node)| node)
        .collect()
}

fn letters(label: &Text) -> Option<Rect<f32>> {
    let text = label.formatted_text.borrow();
    let mut inked = text
        .get_glyphs()
        .iter()
        .map(|glyph| glyph.bounds)
        .filter(|bounds| bounds.w() > 0.0);
    let mut all = inked.next()?;
    inked.for_each(|bounds| all.extend_to_contain(bounds));
    Some(all.transform(label.visual_transform()))
}

fn holds(outer: Rect<f32>, inner: Rect<f32>, slack: f32) -> bool {
    let outer = outer.inflate(slack, slack);
    outer.contains(inner.left_top_corner()) && outer.contains(inner.right_bottom_corner())
}

fn faults(play: &Play) -> Vec<String> {
    let point = play.arcade.shell.services.pixel_ratio;
    let cut_out = play.told.borrow().cut_out;
    let clear = play.screen() - cut_out.axes_margin();
    let window = Rect::new(cut_out.left, cut_out.top, clear.x, clear.y);
    let mut found = Vec::new();
    let mut marks = Vec::new();
    // A list hides the HUD. Otherwise the banner is seen along with it.
    let interfaces = play.arcade.engine.user_interfaces.iter();
    let shell = play.arcade.engine.user_interfaces.iter().last().unwrap();
    for ui in interfaces.filter(|ui| std::ptr::eq(*ui, play.ui()) || !ui::covered(shell)) {
        for node in in_view(ui) {
            let button = ui
                .find_component_up::<CommandButton>(node.handle())
                .map(|(handle, _)| handle);
            if let Some((label, bounds)) = node
                .cast::<Text>()
                .and_then(|label| Some((label, letters(label)?)))
            {
                let name = format!("{:?}", label.text());
                let text = label.formatted_text.borrow();
                let size = text.super_sampled_font_size() / point;
                found
                    .extend((size < LEAST_TEXT - 0.01).then(|| format!("{name} is {size} points")));
                let has_ellipsis = text
                    .get_glyphs()
                    .iter()
                    .any(|glyph| glyph.source_char_index >= label.text().chars().count());
                let is_trimmed = has_ellipsis
                    || text.get_glyphs().len() < label.text().replace('\n', "").chars().count()
                    || text
                        .get_lines()
                        .iter()
                        .any(|line| line.width > label.actual_local_size().x + 4.0);
                let is_clipped =
                    !holds(label.clip_bounds(), bounds, point) || !holds(window, bounds, 0.0);
                found.extend((is_trimmed || is_clipped).then(|| format!("{name} is cut")));
                marks.push(Mark {
                    name,
                    bounds,
                    button,
                });
            } else if node.cast::<CommandButton>().is_some() {
                let name = node.name().to_owned();
                let bounds = node.screen_bounds();
                let size = bounds.size / point;
                found.extend(
                    (size.min() < LEAST_TARGET - 0.01)
                        .then(|| format!("{name} is {} by {}", size.x, size.y)),
                );
                found.extend(
                    (!holds(window, bounds, point)).then(|| format!("{name} is off the screen")),
                );
                marks.push(Mark {
                    name,
                    bounds,
                    button,
                });
            }
        }
    }
    for (index, mark) in marks.iter().enumerate() {
        let is_label = |other: &Mark| {
            other.button.is_some() && other.button == mark.button && !other.name.starts_with('"')
        };
        let met = marks[..index]
            .iter()
            .filter(|other| other.bounds.deflate(point, point).intersects(mark.bounds));
        found.extend(
            met.filter(|other| !is_label(other))
                .map(|other| format!("{} overlaps {}", mark.name, other.name)),
        );
    }
    found
}

/// Looks at what is up in every window, and ends in an upright one.
fn look(play: &mut Play, page: &str, found: &mut Vec<String>) {
    for (width, height, [left, top, right, bottom]) in CUT_WINDOWS {
        play.told.borrow_mut().cut_out = Thickness {
            left,
            top,
            right,
            bottom,
        };
        play.arcade.shell.services.pixel_ratio = 1.0;
        play.resize(width, height);
        let named = |fault| format!("{page} at {width}x{height} with cut-outs: {fault}");
        found.extend(faults(play).into_iter().map(named));
    }
    play.told.borrow_mut().cut_out = Thickness::zero();
    for (width, height, ratio) in WINDOWS {
        play.arcade.shell.services.pixel_ratio = ratio;
        play.resize(width * ratio, height * ratio);
        found.extend(
            faults(play)
                .into_iter()
                .map(|fault| format!("{page} at {width}x{height}x{ratio}: {fault}")),
        );
    }
    let has_default = buttons(play.ui()).iter().any(|button| *button.is_default);
    found.extend(
        (play.phase() != Phase::Playing && !has_default)
            .then(|| format!("{page} has no default button")),
    );
}

fn visit(play: &mut Play, button: &str, found: &mut Vec<String>) {
    play.tap_button(button);
    look(play, button, found);
    play.key(KeyCode::Escape);
    play.wait(30);
}

#[track_caller]
fn assert_none(found: &[String]) {
    assert!(found.is_empty(), "{}", found.join("\n"));
}

/// A player with long numbers everywhere, at a lower speed, whose platform can share.
fn veteran(mut setup: Setup) -> Play {
    let mut save = read_save(NO_TUTORIAL.as_bytes()).unwrap();
    save.preferences.speed = 0.7;
    for (game, run) in GAMES
        .iter()
        .flat_map(|game| (1..=10).map(move |run| (game, run)))
    {
        let score = if game.id == "zenith-cube" {
            888_888
        } else {
            888
        };
        let entry = Entry {
            score,
            highlight: 2048,
            date: "2026-12-28".into(),
            run,
            slowed: Some(70),
            custom: false,
        };
        save.raise_best(game.id, score);
        save.game_mut(game.id).enter(&Board::Standard, entry);
    }
    setup = setup.with_save(&save.to_ron().unwrap());
    let mut play = setup.open();
    play.told.borrow_mut().can_share = true;
    play.wait(30);
    play
}

#[test]
fn the_launcher_and_the_shells_pages_fit() {
    let mut play = veteran(Setup::launcher());
    let mut found = Vec::new();
    look(&mut play, "launcher", &mut found);
    play.tap_button("Settings");
    look(&mut play, "settings", &mut found);
    play.tap_row("Keys");
    look(&mut play, "keys", &mut found);
    play.tap_button("MORE");
    look(&mut play, "more keys", &mut found);
    (0..2).for_each(|_| play.key(KeyCode::Escape));
    play.wait(30);
    play.told.borrow_mut().download = Some(Download::Waiting);
    play.key(KeyCode::Enter);
    look(&mut play, "download", &mut found);
    assert_none(&found);
}

#[test]
fn each_games_pages_fit() {
    let mut found = Vec::new();
    for game in GAMES {
        let mut setup = Setup::game(game, 1);
        setup.options.to_beat = Some(888);
        setup.options.to_beat_slowed = Some(70);
        let mut play = veteran(setup).started();
        play.set_score(play.saved().best(game.id) + 1);
        play.wait(3);
        play.key(KeyCode::KeyP);
        look(&mut play, &format!("{} paused", game.id), &mut found);

        let mut menu = Setup {
            storage: play.storage.clone(),
            ..Setup::game(game, 1)
        }
        .open();
        look(&mut menu, &format!("{} menu", game.id), &mut found);
        menu.assert_shows(&["CONTINUE"]);
        let own: &[&str] = if game.id == "zenith-cube" {
            &["EDIT MODE", "TOP TEN"]
        } else {
            &[]
        };
        own.iter()
            .chain(&["LEVELS"])
            .for_each(|button| visit(&mut menu, button, &mut found));

        play.key(KeyCode::KeyP);
        look(&mut play, &format!("{} in play", game.id), &mut found);
        play.until(40_000, |play| play.phase() == Phase::Over);
        play.wait(130);
        look(&mut play, &format!("{} result", game.id), &mut found);
    }
    assert_none(&found);
}

#[test]
fn zenith_cubes_lessons_tips_and_victory_fit() {
    let mut play = Setup::game(&zenith_cube::GAME, 1).open().started();
    let mut found = Vec::new();
    use zenith_cube::Lesson::*;
    for lesson in [Aim, Shoot, Merge, Chain, Line] {
        play.script_mut::<zenith_cube::Tutorial>().lesson = lesson;
        look(&mut play, &format!("{lesson:?}"), &mut found);
    }
    let mut play = veteran(Setup::game(&zenith_cube::GAME, 1)).started();
    for value in [256, 256, 256, 2048] {
        let sender = &play.arcade.engine.script_processor.scripted_scenes[0].message_sender;
        sender.send_global(Event::Merged {
            place: Vector2::zeros(),
            value,
            link: 2,
        });
        play.wait(if value == 2048 { 130 } else { 20 });
        look(&mut play, &format!("a merge of {value}"), &mut found);
    }
    play.assert_shows(&["VICTORY", "PLAY ON"]);
    assert_none(&found);
}

#[test]
fn the_pages_of_a_level_that_ends_fit() {
    let mut found = Vec::new();
    for (game, level) in first_levels() {
        let mut setup = on(game, &level);
        setup.options.to_beat = Some(888);
        let mut play = veteran(setup);
        look(&mut play, &format!("{} start", level.name), &mut found);
        play.act(Action::Start);
        play.key(KeyCode::KeyP);
        look(&mut play, &format!("{} paused", level.name), &mut found);
        let mut later = Setup {
            storage: play.storage.clone(),
            ..on(game, &level)
        }
        .open()
        .started();
        later.key(KeyCode::KeyP);
        let mut later = Setup {
            storage: play.storage.clone(),
            ..on(game, &level)
        }
        .open();
        look(
            &mut later,
            &format!("{} unfinished", level.name),
            &mut found,
        );
        later.assert_shows(&["CONTINUE"]);
        crate::level_pages::lose(&mut later, &level);
        look(&mut later, &format!("{} lost", level.name), &mut found);
        play.key(KeyCode::KeyP);
        if play.state()["countdown"] != 0.0 {
            look(&mut play, &format!("{} countdown", level.name), &mut found);
        }
        follow_proof(&mut play, &level);
        play.wait(150);
        look(&mut play, &format!("{} won", level.name), &mut found);
        play.tap_button("LEVELS");
        look(&mut play, &format!("{} select", level.name), &mut found);
        visit(&mut play, "LOOKS", &mut found);
    }
    assert_none(&found);
}

#[test]
fn the_makers_pages_fit() {
    let mut found = Vec::new();
    for game in GAMES.into_iter().take(3) {
        let named = |page: &str| format!("{}'s {page}", game.id);
        let mut play = crate::maker::library(game, &Memory::default());
        look(&mut play, &named("empty library"), &mut found);
        play.press("NEW");
        look(&mut play, &named("lesson"), &mut found);
        play.press("SKIP");
        play.tap(crate::maker::pixel(&play, 1));
        look(&mut play, &named("board"), &mut found);
        play.press("TRY");
        play.wait(10);
        play.key(KeyCode::Escape);
        play.key(KeyCode::KeyE);
        play.arcade
            .shell
            .wheel(Vector2::repeat(1.0) * 400.0 + Vector2::x() * 400.0);
        look(&mut play, &named("board after a try"), &mut found);
        for button in ["Level", "Theme up"] {
            play.press(button);
        }
        look(&mut play, &named("level page"), &mut found);
        let level = crate::maker::stored(&play.storage).blueprint;
        (0..7).for_each(|_| crate::maker::store(&level, &play.storage));
        play.press("DELETE");
        look(&mut play, &named("library"), &mut found);
    }
    assert_none(&found);
}

#[test]
fn the_pages_of_a_level_that_was_sent_fit() {
    let mut found = Vec::new();
    for name in ["lantern_lane", "first_shower", "prism"] {
        let level = night_arcade::code::SharedLevel::read(&crate::sharing::fixture(name)).unwrap();
        let mut play = crate::sharing::land(level.code());
        play.told.borrow_mut().address = Some("https://example.org/".to_owned());
        look(&mut play, &format!("{name}'s start"), &mut found);
        crate::finite_levels::follow_inputs(&mut play, &level.run.inputs);
        play.wait(130);
        look(&mut play, &format!("{name}'s result"), &mut found);
        play.press("SHARE");
        look(&mut play, &format!("{name}'s QR code"), &mut found);
        for button in ["DONE", "MAKE", "NEW", "Level", "DELETE"] {
            play.press(button);
        }
        look(&mut play, &format!("{name}'s card"), &mut found);
    }
    let mut play = crate::sharing::friends::cleared_night();
    play.arcade.shell.wheel(Vector2::y() * 400.0);
    look(&mut play, "a cleared level", &mut found);
    assert_none(&found);
}

#[test]
fn the_endings_fit() {
    let all = crate::journey::all_levels();
    let mut found = Vec::new();
    for (index, level) in all.iter().enumerate().filter(|(index, _)| index % 4 == 3) {
        let own = &all[index / 12 * 12..index];
        look(
            &mut crate::journey::win_after(level, own, 2),
            &level.name,
            &mut found,
        );
        if index % 12 == 11 {
            look(
                &mut crate::journey::win_after(level, &all, 1),
                "the arcade",
                &mut found,
            );
        }
    }
    assert_none(&found);
}

#[test]
fn every_shipped_levels_start_fits() {
    let mut found = Vec::new();
    for game in GAMES {
        for level in crate::chapters::in_chapters(game) {
            let mut play = on(game, &level).open();
            play.resize(360.0, 640.0);
            found.extend(
                faults(&play)
                    .into_iter()
                    .map(|fault| format!("{}: {fault}", level.name)),
            );
        }
    }
    assert_none(&found);
}

#[test]
fn each_kind_of_fault_is_found() {
    let mut play = veteran(Setup::game(GAMES[0], 1));
    let front = play.arcade.shell.front_ui();
    let [daily, levels, subtitle, title] =
        ["DAILY", "LEVELS", "Subtitle", "Title"].map(|name| play.widget(name).handle());
    let ui = &mut play.arcade.engine.user_interfaces[front];
    ui.node_mut(daily).set_height(40.0).invalidate_layout();
    ui.node_mut(levels)
        .set_margin(fyrox::gui::Thickness::left(-20.0))
        .invalidate_layout();
    ui.node_mut(title).set_width(100.0).invalidate_layout();
    ui.try_get_of_type::<Text>(subtitle)
        .unwrap()
        .formatted_text
        .borrow_mut()
        .set_font_size(11.0.into());
    play.resize(360.0, 640.0);
    let subtitle = "\"Guide the bat through the night towers\" is 11 points";
    for fault in [
        "\"MOON FLAP\" is cut",
        subtitle,
        "DAILY is 92 by 40",
        "DAILY overlaps LEVELS",
    ] {
        assert!(
            faults(&play).iter().any(|found| found == fault),
            "{fault}: {:?}",
            faults(&play)
        );
    }
}

#[test]
fn equal_letters_are_equally_far_apart_at_every_scale() {
    for (width, height, _) in WINDOWS {
        let mut play = Setup::game(GAMES[0], 1).open();
        play.wait(30);
        let front = play.arcade.shell.front_ui();
        let label = play.widget("Subtitle").handle();
        play.arcade.engine.user_interfaces[front]
            .set_text(label, "llllllllllll")
            .unwrap();
        play.resize(width, height);
        let ui = &mut play.arcade.engine.user_interfaces[front];
        let unevenness = |ui: &UserInterface| {
            let drawn = ui.node(label).render_data_set.borrow();
            let lefts: Vec<_> = drawn
                .draw_result
                .vertex_buffer
                .iter()
                .step_by(4)
                .take(12)
                .map(|at| at.pos.x)
                .collect();
            let gaps = || lefts.windows(2).map(|two| two[1] - two[0]);
            gaps().fold(f32::MIN, f32::max) - gaps().fold(f32::MAX, f32::min)
        };
        assert!(
            unevenness(ui) > 0.9,
            "the engine now spaces letters evenly by itself"
        );
        (0..2).for_each(|_| space_letters_evenly(ui));
        assert!(unevenness(ui) < 0.01, "{width}x{height}");
    }
}

#[test]
fn a_label_may_shrink_between_its_layout_and_the_frame() {
    let mut play = Setup::game(GAMES[0], 1).open();
    play.wait(30);
    let front = play.arcade.shell.front_ui();
    let label = play.widget("Subtitle").handle();
    for shorter in ["Loading", ""] {
        play.arcade.engine.user_interfaces[front]
            .set_text(label, "Downloading")
            .unwrap();
        play.tick();
        let ui = &mut play.arcade.engine.user_interfaces[front];
        ui.set_text(label, shorter).unwrap();
        space_letters_evenly(ui);
        play.tick();
        let text = play
            .widget("Subtitle")
            .cast::<Text>()
            .unwrap()
            .formatted_text
            .borrow();
        assert_eq!(text.get_glyphs().len(), shorter.len());
    }
}

#[test]
fn a_label_that_is_laid_out_and_not_drawn_is_left_alone() {
    let mut play = Setup::game(GAMES[0], 1).open();
    play.wait(30);
    let front = play.arcade.shell.front_ui();
    let label = play.widget("Subtitle").handle();
    let ui = &mut play.arcade.engine.user_interfaces[front];
    space_letters_evenly(ui);
    ui.node(label)
        .render_data_set
        .borrow_mut()
        .draw_result
        .vertex_buffer
        .clear();
    space_letters_evenly(ui);
    assert!(
        ui.node(label)
            .render_data_set
            .borrow()
            .draw_result
            .vertex_buffer
            .is_empty()
    );
}
