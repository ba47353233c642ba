//! Contrast, flashes, small targets and cut-outs.

use crate::harness::*;
use fyrox::{
    gui::{UiNode, brush::Brush, image::Image, nine_patch::NinePatch, text::Text},
    resource::texture::{
        CompressionOptions, Texture, TextureImportOptions, TexturePixelKind, TextureResource,
    },
    scene::light::BaseLight,
};
use night_arcade::{GAMES, ui::Plate};

/// The lightest large area behind a game's text: the colour that a fifth of its reference picture is lighter than.
fn lightest_scenery(game: &Game) -> Color {
    let file = data().with_file_name(format!("executor/tests/pictures/{}-play.png", game.id));
    let options =
        TextureImportOptions::default().with_compression(CompressionOptions::NoCompression);
    let picture = TextureResource::new_embedded(
        Texture::load_from_memory(&std::fs::read(file).unwrap(), options).unwrap(),
    );
    let places = (0..2500).map(|cell| Vector2::new(cell % 50, cell / 50).cast::<f32>() / 50.0);
    let mut colors: Vec<_> = places.map(|at| texel(&picture, at)).collect();
    colors.sort_by(|a, b| lightness(*b).total_cmp(&lightness(*a)));
    colors[colors.len() / 5]
}

/// WCAG's relative luminance, with its allowance for stray light.
fn lightness(color: Color) -> f32 {
    color
        .srgb_to_linear_f32()
        .xyz()
        .dot(&Vector3::new(0.2126, 0.7152, 0.0722))
        + 0.05
}

fn texel(picture: &TextureResource, at: Vector2<f32>) -> Color {
    let picture = picture.data_ref();
    let size = picture.kind().rectangle_size().unwrap();
    let [x, y] = [0, 1].map(|axis| ((at[axis] * size[axis] as f32) as u32).min(size[axis] - 1));
    let index = (y * size.x + x) as usize;
    let bytes = picture.mip_level_data(0);
    match picture.pixel_kind() {
        TexturePixelKind::RGBA8 => Color::from_rgba(
            bytes[index * 4],
            bytes[index * 4 + 1],
            bytes[index * 4 + 2],
            bytes[index * 4 + 3],
        ),
        TexturePixelKind::RGB8 => {
            Color::opaque(bytes[index * 3], bytes[index * 3 + 1], bytes[index * 3 + 2])
        }
        TexturePixelKind::LuminanceAlpha8 => {
            Color::repeat(bytes[index * 2]).with_new_alpha(bytes[index * 2 + 1])
        }
        other => panic!("{other:?}"),
    }
}

fn solid(brush: Brush) -> Color {
    if let Brush::Solid(color) = brush {
        color
    } else {
        panic!("{brush:?}")
    }
}

/// What a widget paints at a pixel.
fn paint(widget: &UiNode, pixel: Vector2<f32>) -> Option<Color> {
    let bounds = Some(widget.screen_bounds()).filter(|bounds| bounds.contains(pixel))?;
    let at = (pixel - bounds.position).component_div(&bounds.size);
    let (tint, picture) = match (
        widget.cast::<Plate>(),
        widget.cast::<Image>(),
        widget.cast::<NinePatch>(),
    ) {
        (Some(plate), ..) if at.x <= *plate.fill => (
            plate.top_color.lerp(*plate.bottom_color, at.y),
            &*plate.picture,
        ),
        (_, Some(image), _) => (solid(widget.background()), &*image.texture),
        (.., Some(patch)) => return Some(texel(patch.texture.as_ref()?, Vector2::repeat(0.5))),
        _ => return None,
    };
    let texel = picture
        .as_ref()
        .map_or(Color::WHITE, |picture| texel(picture, at));
    Some(tint.as_frgba().component_mul(&texel.as_frgba()).into())
}

/// WCAG's ratio for each text that is up, against all that is drawn behind the middle of its box.
fn faint_texts(play: &Play, scenery: Color) -> Vec<String> {
    let ui = play.ui();
    let mut drawn = Vec::new();
    let mut faint = Vec::new();
    let mut pending = vec![ui.root()];
    while let Some(handle) = pending.pop() {
        let widget = ui.node(handle);
        // A dimmed power-up is a control that is switched off, which WCAG leaves out.
        if ui.is_shown(handle) && widget.opacity().is_none_or(|opacity| opacity > 0.5) {
            drawn.push(widget);
            pending.extend(widget.children().iter().rev());
        }
    }
    // What a modal page covers is not being read.
    let front = drawn.iter().rposition(|widget| {
        widget
            .cast::<night_arcade::ui::Page>()
            .is_some_and(|page| *page.modal)
    });
    for (index, widget) in drawn.iter().enumerate().skip(front.unwrap_or(0)) {
        let Some(text) = widget
            .cast::<Text>()
            .map(Text::text)
            .filter(|text| !text.is_empty())
        else {
            continue;
        };
        let layers = drawn[..index]
            .iter()
            .filter_map(|layer| paint(layer, widget.screen_bounds().center()));
        let behind = layers.fold(scenery, |under, over| {
            under.lerp(over, f32::from(over.a) / 255.0)
        });
        let ratio = lightness(solid(widget.foreground())) / lightness(behind);
        if ratio.max(1.0 / ratio) < 4.5 {
            faint.push(format!("{text:?} has {:.1}", ratio.max(1.0 / ratio)));
        }
    }
    faint
}

#[test]
fn all_text_has_a_contrast_of_4_5_to_1() {
    let mut faint = Vec::new();
    let mut look = |play: &mut Play, scenery| {
        play.wait(30);
        faint.extend(faint_texts(play, scenery));
    };
    let mut play = Setup::launcher().open();
    look(&mut play, Color::BLACK);
    play.tap_button("Settings");
    look(&mut play, Color::WHITE);
    for game in GAMES {
        let scenery = lightest_scenery(game);
        let mut play = Setup::game(game, 1).with_save(NO_TUTORIAL).open();
        look(&mut play, scenery);
        for page in ["EDIT MODE", "TOP TEN"]
            .into_iter()
            .filter(|_| game.id == "zenith-cube")
        {
            play.tap_button(page);
            look(&mut play, scenery);
            play.tap_button("DONE");
        }
        for key in [KeyCode::Space, KeyCode::KeyP, KeyCode::KeyP] {
            play.key(key);
            look(&mut play, scenery);
        }
        play.until(40_000, |play| play.phase() == Phase::Over);
        play.wait(100);
        look(&mut play, scenery);
    }
    assert_eq!(faint, Vec::<String>::new());
}

#[test]
fn the_corridor_flashes_at_most_three_times_a_second_however_fast_cubes_merge() {
    let mut play = Setup::game(GAMES[2], 1)
        .driven_by(Driver::Bot(night_arcade::zenith_cube::bots::random))
        .open();
    let light = *play.script::<night_arcade::zenith_cube::Effects>().flash;
    let mut before = 0.0;
    let mut flashes = Vec::new();
    let mut scored = 0;
    let mut merges = Vec::new();
    for tick in 0..1800 {
        play.tick();
        let now = play
            .graph()
            .try_get_of_type::<BaseLight>(light)
            .unwrap()
            .intensity();
        flashes.extend((now > std::mem::replace(&mut before, now)).then_some(tick));
        merges
            .extend((play.score() > std::mem::replace(&mut scored, play.score())).then_some(tick));
    }
    let four_in_a_second = |ticks: &[u32]| ticks.windows(4).any(|four| four[3] - four[0] <= 60);
    assert!(four_in_a_second(&merges), "{flashes:?}");
    assert!(flashes.len() > 10, "{flashes:?}");
    assert!(!four_in_a_second(&flashes), "{flashes:?}");
}

#[test]
fn a_button_that_is_drawn_small_still_takes_a_finger_within_44_points() {
    let mut play = Setup::game(GAMES[2], 1)
        .with_save(NO_TUTORIAL)
        .open()
        .started();
    play.arcade.shell.services.pixel_ratio = 2.0;
    play.resize(800.0, 450.0);
    play.wait(20);
    let pause = play.button("Pause").screen_bounds();
    assert!(pause.size.max() < 70.0);
    play.tap(pause.center() + Vector2::new(-46.0, 46.0));
    assert_eq!(play.phase(), Phase::Playing);
    play.tap(pause.center() + Vector2::new(-43.0, 43.0));
    assert_eq!(play.phase(), Phase::Paused);
}
