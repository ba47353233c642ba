//! What happens to a data folder in real life.

use crate::*;

#[test]
fn gits_conflict_markers_are_refused_with_their_line() {
    let copy = Copy::new();
    let file = copy.path("moon_flap/level.rgs");
    let mut lines: Vec<_> = fs::read_to_string(&file)
        .unwrap()
        .lines()
        .map(str::to_owned)
        .collect();
    lines.splice(
        22..22,
        ["<<<<<<< HEAD", "=======", ">>>>>>> theirs"].map(str::to_owned),
    );
    fs::write(file, lines.join("\n")).unwrap();
    assert_refused(
        &copy,
        &["moon_flap/level.rgs", "line 23 has git's conflict marker"],
    );
    assert!(format!("{:#}", copy.open(GAMES[0], "level").err().unwrap()).contains("line 23"));
}

#[test]
fn an_asset_that_was_copied_with_its_meta_is_named_and_resave_gives_the_copy_a_new_id_and_rewrites_nothing_else()
 {
    let copy = Copy::of_shipped();
    for end in ["rgs", "rgs.meta"] {
        fs::copy(
            copy.path(&format!("gem_catcher/prefabs/ruby.{end}")),
            copy.path(&format!("gem_catcher/prefabs/amber.{end}")),
        )
        .unwrap();
    }
    assert_refused(&copy, &["amber.rgs has the same id as", "ruby.rgs"]);
    copy.editor(&["resave"]);
    copy.editor(&["check"]);
    let untouched = Copy::of_shipped();
    let shipped = walkdir::WalkDir::new(untouched.path(""))
        .into_iter()
        .flatten()
        .filter(|file| file.file_type().is_file());
    for file in shipped.filter(|file| file.file_name() != "resources.registry") {
        let name = file
            .path()
            .strip_prefix(untouched.path(""))
            .unwrap()
            .to_str()
            .unwrap();
        assert!(
            fs::read(file.path()).unwrap() == fs::read(copy.path(name)).unwrap(),
            "{name}"
        );
    }
}

#[test]
fn files_that_systems_leave_behind_are_ignored_and_an_extension_may_be_in_capitals() {
    let copy = Copy::of_shipped();
    for name in ["._level.rgs", ".DS_Store", "level.rgs~", ".#level.rgs"] {
        fs::write(copy.path("moon_flap").join(name), b"\0\x05\x16\x07").unwrap();
    }
    fs::copy(
        copy.path("moon_flap/castle_stairs.rgs"),
        copy.path("moon_flap/Boss.RGS"),
    )
    .unwrap();
    copy.editor(&["resave"]);
    copy.editor(&["check"]);
    let levels = copy.editor(&["levels", "moon-flap"]);
    assert!(
        levels.contains("Boss.RGS") && !levels.contains("_level"),
        "{levels}"
    );
    assert_eq!(
        copy.open(GAMES[0], "Boss").unwrap().state()["level_name"],
        "Boss"
    );
}

#[test]
fn two_towers_that_no_bat_can_fly_through_are_both_named() {
    let copy = Copy::new();
    copy.edit("moon_flap/castle_stairs.rgs", |graph| {
        node(graph, "Gallery 2").set_position_xyz(29.4, -2.5, 0.0)
    });
    assert_refused(
        &copy,
        &["Gallery 2.position is out of reach: no bat can fly through it from Gallery 1"],
    );
}

#[test]
fn a_title_in_a_script_that_no_font_has_is_named() {
    let copy = Copy::of_shipped();
    copy.editor(&["new", "zenith-cube", "Moon 月"]);
    assert_refused(
        &copy,
        &["Title and stars.title has letters that no bundled font has: 月"],
    );
}

#[test]
fn a_lights_handle_where_a_camera_belongs_is_refused_with_both_kinds() {
    let copy = Copy::new();
    copy.edit("moon_flap/level.rgs", |graph| {
        let light = node(graph, "Moonlight").handle();
        let moon = graph
            .first::<night_arcade::moon_flap::Moon>()
            .unwrap()
            .0
            .handle();
        *graph
            .script_mut::<night_arcade::moon_flap::Moon>(moon)
            .unwrap()
            .camera = light;
    });
    assert_refused(
        &copy,
        &["Moon.camera needs a node of kind Lens", "DirectionalLight"],
    );
}

#[test]
fn a_typo_in_a_shader_is_named_with_its_line() {
    let copy = Copy::new();
    let file = copy.path("shared/shaders/sprite.shader");
    let whole = fs::read_to_string(&file).unwrap();
    for (right, wrong, cause) in [
        (
            "properties.brightness",
            "properties.brightnes",
            "nothing is named brightnes",
        ),
        ("texture(", "textre(", "nothing is named textre"),
        ("in vec3 position;", "in vec3 position", "this is not GLSL"),
        ("depth_write: false", "depth_write: flase", ""),
    ] {
        let line = whole[..whole.find(right).unwrap()].matches('\n').count() + 1;
        fs::write(&file, whole.replacen(right, wrong, 1)).unwrap();
        assert_refused(&copy, &["sprite.shader", &format!("{line}:"), cause]);
    }
}

#[test]
fn a_grey_or_16_bit_picture_is_refused_because_the_web_would_draw_it_wrongly() {
    let copy = Copy::new();
    for (name, format) in [
        (
            "ruby",
            "-colorspace Gray -alpha off -define png:color-type=0",
        ),
        ("skull", "-define png:bit-depth=16 -define png:color-type=6"),
    ] {
        let file = copy.path(&format!("gem_catcher/textures/{name}.png"));
        assert!(
            std::process::Command::new("mogrify")
                .args(format.split(' '))
                .arg(file)
                .status()
                .unwrap()
                .success()
        );
    }
    assert_refused(&copy, &["ruby.png", "Luminance8", "8-bit RGB"]);
    assert_refused(&copy, &["skull.png", "RGBA16"]);
}
