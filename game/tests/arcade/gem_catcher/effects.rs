use super::*;
use fyrox::scene::dim2::rectangle::Rectangle;
use night_arcade::{effects::Scatter, render::project, ui::Plate};

fn sprite(play: &Play, owner: Handle<Node>) -> &Rectangle {
    play.graph()[play.graph()[owner].children()[0]]
        .cast()
        .unwrap()
}

/// Of the gem that `hang` and `catch` use.
fn gem_color(play: &Play) -> Color {
    let prefab = play.script::<Spawner>().gems[0]
        .as_ref()
        .unwrap()
        .data_ref();
    *prefab.get_scene().graph.first::<Falling>().unwrap().1.color
}

#[test]
fn a_falling_gem_sheds_a_spark_in_its_colour_every_120_ms() {
    let mut play = calm();
    let gem = hang(&mut play, false, Vector2::new(40.0, 100.0));
    play.graph_mut().script_mut::<Falling>(gem).unwrap().speed = 150.0;
    play.wait(28);
    assert_eq!(play.emitter("Gem glow").particles().len(), 3);
    play.tick();
    let colors: Vec<_> = play
        .emitter("Gem glow")
        .particles()
        .iter()
        .map(|spark| spark.color)
        .collect();
    assert_eq!(colors, [gem_color(&play); 4]);
}

#[test]
fn gems_and_skulls_rock_and_flicker_at_their_own_rates() {
    for (skull, degrees, swing_ticks, changes_a_second) in [(false, 5.0, 36, 4), (true, 8.0, 48, 3)]
    {
        let mut play = calm();
        let node = hang(&mut play, skull, Vector2::new(40.0, 100.0));
        let look = |_| {
            play.tick();
            let sprite = sprite(&play, node);
            (
                sprite
                    .local_transform()
                    .rotation()
                    .euler_angles()
                    .2
                    .to_degrees(),
                sprite.uv_rect().x(),
            )
        };
        let seen: Vec<_> = (0..122).map(look).collect();
        assert_near(seen[swing_ticks / 2 - 1].0, degrees, 0.01);
        assert_near(seen[swing_ticks * 3 / 2 - 1].0, -degrees, 0.01);
        assert_eq!(
            seen.windows(2).filter(|two| two[0].1 != two[1].1).count(),
            2 * changes_a_second
        );
    }
}

#[test]
fn a_catch_throws_ten_sparkles_and_a_plus_one_that_rises_50_pixels_in_700_ms() {
    let mut play = calm();
    catch(&mut play, false);
    let sparkles = play.emitter("Sparkles").particles();
    assert_eq!(sparkles.len(), 10);
    assert!(
        sparkles
            .iter()
            .all(|sparkle| sparkle.color == gem_color(&play))
    );
    play.wait(41);
    assert_near(
        to_pixels(play.emitter("Plus one").particles()[0].place).y,
        BASKET.y - 50.0,
        0.1,
    );
    play.tick();
    assert!(play.emitter("Plus one").particles().is_empty());
    assert!(play.shows("1"));
}

#[test]
fn a_skull_bursts_shakes_for_150_ms_and_flashes_for_200() {
    let mut play = calm();
    let rest = **play.node("Camera").local_transform().position();
    catch(&mut play, true);
    let reds = play.emitter("Skull burst").colors.to_vec();
    let burst = play.emitter("Skull burst").particles();
    assert_eq!(burst.len(), 12);
    assert!(burst.iter().all(|particle| reds.contains(&particle.color)));
    let mut shaken = 0;
    let mut flashed = 0;
    for _ in 0..40 {
        play.tick();
        // At this size a unit is 66.7 pixels.
        let jolt = (**play.node("Camera").local_transform().position() - rest)
            .xy()
            .abs()
            .component_div(&play.screen())
            * 200.0
            / 3.0;
        assert!(jolt.max() <= 0.008);
        shaken += u32::from(jolt.max() > 0.0);
        if let Some(flash) = play.find_widget("Flash") {
            assert_eq!(
                flash.cast::<Plate>().unwrap().top_color.to_opaque(),
                play.script::<Hud>().flash_color.to_opaque()
            );
            flashed += 1;
        }
    }
    assert_eq!(shaken, 9);
    assert_eq!(flashed, 12);
}

#[test]
fn a_lost_heart_swells_shakes_and_dims() {
    for reduced_motion in [false, true] {
        let mut play = calm();
        play.told.borrow_mut().reduced_motion = reduced_motion;
        catch(&mut play, true);
        let poses: Vec<_> = (0..40)
            .map(|_| (play.tick(), *play.widget("Heart 3").render_transform()).1)
            .collect();
        assert_eq!(poses.iter().map(|pose| pose[0]).fold(0.0, f32::max), 1.5);
        let sideways =
            |pose: &fyrox::core::algebra::Matrix3<f32>| pose[6] - 11.0 * (1.0 - pose[0]) / 2.0;
        assert_eq!(
            [1.0, -1.0].map(|way| poses.iter().any(|pose| way * sideways(pose) > 0.9)),
            [!reduced_motion; 2]
        );
        assert_near(play.widget("Heart 3").opacity().unwrap(), 0.2, 1e-6);
        assert_eq!(play.widget("Heart 2").opacity(), None);
        assert!(play.find_widget("Heart 4").is_none());
    }
}

#[test]
fn the_tenth_point_rains_gold_and_announces_the_level() {
    let mut play = calm();
    (0..9).for_each(|_| catch(&mut play, false));
    assert!(play.emitter("Level up").particles().is_empty());
    catch(&mut play, false);
    let rain = play.emitter("Golden rain").particles();
    assert_eq!(rain.len(), 30);
    assert!(rain.iter().all(|drop| to_pixels(drop.place).y < 50.0));
    assert!((to_pixels(play.emitter("Level up").particles()[0].place) - SIZE / 2.0).norm() < 2.0);
}

#[test]
fn the_basket_bobs_when_idle_and_tilts_the_way_it_moves() {
    let mut play = calm();
    let basket = play.node_of::<Basket>();
    let heights: Vec<_> = (0..180)
        .map(|_| {
            (
                play.tick(),
                sprite(&play, basket).local_transform().position().y * 100.0,
            )
                .1
        })
        .collect();
    assert_near(heights.iter().copied().fold(0.0, f32::max), 2.0, 0.01);
    (0..90).for_each(|tick| assert_near(heights[tick], heights[tick + 90], 0.001));
    for (steering, frame) in [(-1.0, 0.5), (1.0, 0.75), (0.0, 0.0)] {
        play.act(Action::Steer(steering));
        assert_eq!(sprite(&play, basket).uv_rect().x(), frame);
    }
}

#[test]
fn stars_drift_left_and_one_shoots_every_3_to_8_seconds() {
    let mut play = calm();
    let drift = |play: &Play| {
        ["Near stars", "Far stars"]
            .map(|name| play.node(name).cast::<Scatter>().unwrap().travelled().x * 100.0)
    };
    let before = drift(&play);
    play.wait(60);
    assert_near(drift(&play)[0] - before[0], -8.0, 0.01);
    assert_near(drift(&play)[1] - before[1], -3.0, 0.01);
    play.until(480, |play| play.node("Shooting star").visibility());
    for _ in 0..8 {
        let flight = play.until(60, |play| !play.node("Shooting star").visibility());
        assert!(!play.emitter("Star trail").particles().is_empty());
        assert!(
            (179..=482).contains(
                &(flight + play.until(480, |play| play.node("Shooting star").visibility()))
            )
        );
    }
}

#[test]
fn the_game_over_screen_slides_in_and_counts_up() {
    for (score, ticks) in [(6, 18), (80, 60)] {
        let mut play = calm();
        play.resize(540.0, 960.0);
        play.set_score(score);
        lose(&mut play);
        let mut heights = Vec::new();
        let mut counted_at = None;
        for tick in 0..90 {
            play.tick();
            heights.push(play.widget("Title").render_transform()[7]);
            counted_at = counted_at.or(play.shows(&score.to_string()).then_some(tick));
        }
        assert_eq!(counted_at, Some(ticks));
        assert!(heights[0] < -50.0, "a back ease-out");
        assert!(
            heights.iter().any(|height| *height > 3.0),
            "a back ease-out"
        );
        assert_eq!(heights[89], 0.0, "a back ease-out");
        play.assert_shows(&["GAME OVER", "NEW BEST!", &format!("BEST {score}")]);
        assert_near(play.widget("Panel").screen_bounds().h(), 240.0, 1.0);
        assert_near(
            play.button("PLAY AGAIN").screen_bounds().center().y,
            960.0 * 0.65,
            2.0,
        );
    }
}

#[test]
fn no_points_on_a_first_run_is_no_record() {
    let mut play = calm();
    lose(&mut play);
    play.wait(5);
    assert!(play.shows("GAME OVER"));
    assert!(!play.shows("NEW BEST!"));
}

#[test]
fn screens_fade_over_350_ms() {
    let mut play = calm();
    play.wait(60);
    lose(&mut play);
    let ticks = play.until(60, |play| {
        play.find_widget("Game over")
            .is_some_and(|page| page.opacity() == Some(1.0))
    });
    assert_near(ticks as f32 * TICK, 0.35, TICK * 1.1);
}

#[test]
fn in_any_window_the_field_is_whole_its_pixels_are_whole_and_the_top_is_clear() {
    for (width, height, scale) in [
        (390.0, 844.0, 2.0),
        (1280.0, 720.0, 2.0),
        (640.0, 1136.0, 3.0),
        (1170.0, 2532.0, 6.0),
        (3840.0, 2160.0, 6.0),
    ] {
        let mut play = calm();
        play.resize(width, height);
        play.wait(30);
        let root = play.node("Level").global_transform();
        let corner = |pixels| {
            project(
                play.graph(),
                play.screen(),
                root.transform_vector(&to_world(pixels).push(0.0)),
            )
            .unwrap()
        };
        let size = corner(SIZE) - corner(Vector2::zeros());
        let origin = corner(Vector2::zeros());
        assert!(
            (size - SIZE / 3.0 * scale).norm() < 0.05,
            "{size:?} at {width}x{height}"
        );
        assert!(origin.min() > -0.05, "{size:?} at {width}x{height}");
        for name in ["Score", "Hearts", "Pause", "Mute"] {
            assert!(
                play.widget(name).screen_bounds().y() >= height * 0.08,
                "{name} at {width}x{height}"
            );
        }
    }
}
