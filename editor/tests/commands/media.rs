//! Pictures, sounds and texts as people really save them.

use crate::*;
use std::process::Command;

/// Writes a picture with ImageMagick.
fn draw(copy: &Copy, size: &str, kind: &str, file: &str) {
    let target = format!("{kind}:{}", copy.path(file).display());
    let status = Command::new("convert")
        .args(["-size", size, "xc:red", "-depth", "8", &target])
        .status();
    assert!(status.unwrap().success());
}

#[test]
fn a_picture_or_a_sound_that_cannot_be_used_is_refused_with_its_true_cause() {
    let copy = Copy::of_shipped();
    draw(&copy, "4000x8", "PNG32", "gem_catcher/textures/ruby.png");
    draw(&copy, "8x8", "WEBP", "gem_catcher/textures/skull.png");
    fs::write(
        copy.path("gem_catcher/textures/heart.png.options"),
        "(minification_filter: Neerest)",
    )
    .unwrap();
    fs::write(copy.path("gem_catcher/sounds/heart.ogg"), b"ID3\x04\0\0").unwrap();
    fs::write(copy.path("gem_catcher/sounds/song.mp3"), b"ID3\x04\0\0").unwrap();
    let (code, text) = copy.run(&["check"]);
    assert_eq!(code, 1, "{text}");
    for parts in [
        ["ruby.png", "4000x8 pixels, and the limit is 2048"],
        ["skull.png", "it is a WebP picture"],
        ["heart.png.options", "Neerest"],
        ["heart.ogg", "it is an MP3"],
        ["song.mp3", "save it as Ogg Vorbis or WAV"],
    ] {
        assert_says(&text, &parts);
    }
}

#[test]
fn a_file_with_a_byte_order_mark_reads_like_a_clean_one_and_resave_keeps_its_id() {
    let copy = Copy::of_shipped();
    let before = (
        copy.editor(&["tree", "gem_catcher/prefabs/ruby.rgs"]),
        copy.play(GAMES[1], 300),
    );
    let registry = fs::read(copy.path("resources.registry")).unwrap();
    for file in [
        "prefabs/ruby.rgs",
        "prefabs/ruby.rgs.meta",
        "materials/ruby.material",
        "textures/ruby.png.options",
    ] {
        let path = copy.path(&format!("gem_catcher/{file}"));
        fs::write(
            &path,
            format!("\u{feff}{}", fs::read_to_string(&path).unwrap()),
        )
        .unwrap();
    }
    let level = copy.path("gem_catcher/level.rgs");
    let wide: Vec<_> = format!("\u{feff}{}", fs::read_to_string(&level).unwrap())
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    fs::write(level, wide).unwrap();

    copy.editor(&["check"]);
    assert_eq!(
        (
            copy.editor(&["tree", "gem_catcher/prefabs/ruby.rgs"]),
            copy.play(GAMES[1], 300)
        ),
        before
    );
    copy.editor(&["resave"]);
    let entries = |file: Vec<u8>| {
        String::from_utf8(file)
            .unwrap()
            .lines()
            .map(|line| line.trim().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        entries(fs::read(copy.path("resources.registry")).unwrap()),
        entries(registry)
    );
}

#[test]
fn a_text_in_the_engines_own_font_is_named() {
    let copy = Copy::of_shipped();
    let meta = fs::read_to_string(copy.path("shared/fonts/nunito_bold.ttf.meta")).unwrap();
    let hud = copy.path("moon_flap/hud.ui");
    let text = fs::read_to_string(&hud).unwrap();
    fs::write(
        hud,
        text.replace(
            meta.split('"').nth(1).unwrap(),
            "77260e8e-f6fa-429c-8009-13dda2673925",
        ),
    )
    .unwrap();
    assert_refused(&copy, &["hud.ui", "font is the engine's default"]);
}
