//! Each fault or gap of the engine that the arcade works around, shown on the bare engine. When one of these fails, the
//! engine has changed, and the code marked "Engine workaround" for it can be looked at again.

use crate::harness::*;
use fyrox::{
    engine::{ApplicationLoopController, executor::Executor},
    scene::{
        base::BaseBuilder,
        dim2::{
            collider::{ColliderBuilder, ColliderShape},
            rigidbody::RigidBodyBuilder,
        },
        pivot::PivotBuilder,
        rigidbody::RigidBodyType,
    },
    script::{ScriptContext, ScriptTrait},
};
use fyrox_sound::buffer::{DataSource, SoundBuffer};
use std::{cell::Cell, fs};

/// Those that need a window, a device or a dynamic library cannot be shown here, and are held by the version.
#[test]
fn the_engine_is_the_version_that_every_workaround_was_checked_against() {
    let lock = fs::read_to_string(data().with_file_name("Cargo.lock"))
        .unwrap()
        .replace('\r', "");
    for part in ["impl", "ui", "sound", "resource", "graphics-gl"] {
        assert!(
            lock.contains(&format!("name = \"fyrox-{part}\"\nversion = \"1.0.1\"")),
            "fyrox-{part}"
        );
    }
}

#[test]
fn copy_node_inplace_copies_each_child_twice() {
    let mut graph = Graph::new();
    let child = PivotBuilder::new(BaseBuilder::new()).build(&mut graph);
    let parent = PivotBuilder::new(BaseBuilder::new().with_child(child)).build(&mut graph);
    let before = graph.node_count();
    graph.copy_node_inplace(parent.to_base(), &mut |_, _| true);
    assert_eq!(graph.node_count(), before + 3);
}

#[test]
fn a_sprite_sheet_from_image_parameters_leaves_a_texture_that_is_not_square() {
    use fyrox::scene::animation::spritesheet::prelude::{ImageParameters, SpriteSheetAnimation};
    let strip = ImageParameters {
        width: 2,
        height: 1,
        frame_width: 1,
        frame_height: 1,
        first_frame: 0,
        last_frame: 2,
        column_major: false,
    };
    assert_eq!(
        SpriteSheetAnimation::new_from_image_parameters(strip)
            .frame_uv_rect(1)
            .unwrap()
            .y(),
        1.0
    );
}

#[test]
fn the_ogg_decoder_keeps_the_padding_at_the_end_of_a_file() {
    let play = Setup::game(&night_arcade::zenith_cube::GAME, 1).open();
    let music = &play.script::<night_arcade::zenith_cube::Sounds>().music;
    let loaded = music.sound.as_ref().unwrap().data_ref().samples().len();
    let file = fs::read(data().join("zenith_cube/sounds/music.ogg")).unwrap();
    let decoded = SoundBuffer::raw_generic(DataSource::from_memory(file)).unwrap();
    assert!(decoded.samples().len() > loaded);
    // The length of its score: 128 beats at 105 a minute.
    assert_eq!(
        loaded,
        (128.0 * 60.0 / 105.0 * 44_100.0_f64).round() as usize
    );
}

#[test]
fn continuous_collision_lets_a_body_slower_than_its_size_a_tick_sink_in() {
    let mut graph = Graph::new();
    graph.physics2d.gravity.set_value_silent(Vector2::zeros());
    let mut cube = |y: f32, kind, speed: f32| {
        let collider = ColliderBuilder::new(BaseBuilder::new())
            .with_shape(ColliderShape::cuboid(0.5, 0.5))
            .build(&mut graph);
        let body = RigidBodyBuilder::new(BaseBuilder::new().with_child(collider))
            .with_body_type(kind)
            .with_ccd_enabled(true);
        let body = body.with_lin_vel(Vector2::y() * speed).build(&mut graph);
        graph[body].set_position_xyz(0.0, y, 0.0);
        body
    };
    cube(5.3, RigidBodyType::Static, 0.0);
    let shot = cube(0.0, RigidBodyType::Dynamic, 50.0);
    let heights = (0..20).map(|_| {
        graph.update(Vector2::repeat(1.0), TICK, Default::default());
        graph[shot].local_transform().position().y
    });
    assert!(
        heights.fold(0.0, f32::max) > 4.5,
        "it stops at the touch, which is at 4.3"
    );
}

#[test]
fn with_no_window_a_scripts_error_stops_nothing() {
    #[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
    #[type_uuid(id = "5b6b0a2e-77b5-4f0b-8a49-1f0f4f6c9d11")]
    struct Failing {
        updates: u32,
    }
    impl ScriptTrait for Failing {
        fn on_update(&mut self, _: &mut ScriptContext) -> GameResult {
            self.updates += 1;
            Err(GameError::str("meant"))
        }
    }
    let mut engine = Executor::new(None);
    let mut scene = Scene::new();
    let running = Cell::new(true);
    PivotBuilder::new(BaseBuilder::new().with_script(Failing::default())).build(&mut scene.graph);
    let scene = engine.scenes.add(scene);
    engine.register_scripted_scene(scene);
    for _ in 0..3 {
        engine.pre_update(
            TICK,
            ApplicationLoopController::Headless { running: &running },
            &mut 0.0,
            Default::default(),
        );
    }
    assert_eq!(
        engine.scenes[scene]
            .graph
            .first::<Failing>()
            .unwrap()
            .1
            .updates,
        3
    );
    assert!(running.get());
}
