use super::*;
use fyrox::scene::animation::absm::AnimationBlendingStateMachine;
use night_arcade::render::{Motion, placement, project};

#[test]
fn a_flap_shows_in_the_first_frame_after_its_tick() {
    let mut play = open(1).started();
    play.wait(45);
    assert!(
        play.script::<Bat>().pitch < -10.0,
        "the nose drops in a fall"
    );
    let mut motion = Motion::default();
    motion.remember(play.graph());
    play.key(KeyCode::Space);
    // Even a frame drawn at the very start of the tick has the nose up.
    let nose = motion
        .local(play.node("Model"), 0.0)
        .transform_vector(&Vector3::x());
    assert!(nose.y > 0.4, "{nose:?}");
    assert!(!play.emitter("Puff").particles().is_empty());
    assert!(peak(&play.listen(0.1)) > 0.05);
}

#[test]
fn flying_loops_and_then_fades_into_death() {
    let wing = |play: &Play| **play.node("WingLeft").local_transform().rotation();
    let layer = |play: &Play| {
        play.node("Animator")
            .cast::<AnimationBlendingStateMachine>()
            .unwrap()
            .machine()
            .layers()[0]
            .clone()
    };
    let mut play = open(1);
    play.wait(100);
    let before = wing(&play);
    let swing = (0..24)
        .map(|_| (play.tick(), wing(&play).angle_to(&before)).1)
        .fold(0.0, f32::max);
    assert!(swing > 0.4);
    assert!(wing(&play).angle_to(&before) < 0.05);

    play.act(Action::Start);
    let camera = **play.node("Camera").local_transform().position();
    crash(&mut play);
    play.wait(4);
    assert!(layer(&play).active_transition().is_some());
    assert_ne!(
        **play.node("Camera").local_transform().position(),
        camera,
        "the crash shakes"
    );
    assert!(peak(&play.listen(0.3)) > 0.2);
    play.wait(60);
    assert_eq!(
        layer(&play).state(layer(&play).active_state()).name,
        "Death"
    );
    assert_eq!(**play.node("Camera").local_transform().position(), camera);
    let dead = wing(&play);
    play.wait(17);
    assert_eq!(wing(&play), dead);
}

#[test]
fn orbs_flare_and_a_point_sounds_as_the_bat_passes() {
    let mut play = open(1).started();
    play.listen(1.0);
    glide_to_score(&mut play, 1);
    glide(&mut play);
    let sizes: Vec<_> = play
        .graph()
        .linear_iter()
        .filter(|node| node.name() == "Upper orb")
        .map(|orb| orb.local_transform().scale().x)
        .collect();
    assert_eq!(sizes.iter().filter(|size| **size > 2.0).count(), 1);
    assert!(peak(&play.listen(0.3)) > 0.1);
}

/// That renderer, which is also FyroxEd's, draws from far to near by origins, and a glow leaves no depth.
#[test]
fn the_engines_renderer_draws_the_orbs_after_the_hills() {
    let play = open(1).started();
    let depths = |names: &[&str]| -> Vec<f32> {
        let nodes = play
            .graph()
            .linear_iter()
            .filter(|node| names.contains(&node.name()));
        nodes
            .map(|node| placement(play.graph(), node.handle()).m34)
            .collect()
    };
    let orbs = depths(&["Aura", "Core"]);
    let scenery = depths(&["Hills", "Ground", "Clouds"]);
    assert!(!orbs.is_empty());
    assert!(!scenery.is_empty());
    assert!(
        orbs.iter()
            .all(|orb| scenery.iter().all(|behind| orb > behind)),
        "{orbs:?} {scenery:?}"
    );
}

#[test]
fn pines_move_slower_than_the_towers() {
    let mut play = open(1).started();
    let x = |play: &Play| play.node("Pine 8").local_transform().position().x;
    let before = x(&play);
    play.wait(30);
    assert!((0.1..4.2 * 0.5 * 0.9).contains(&(before - x(&play))));
}

#[test]
fn from_9_by_21_to_21_by_9_all_that_matters_is_in_view_and_nothing_pops() {
    for (width, height) in [
        (360.0, 840.0),
        (390.0, 844.0),
        (800.0, 800.0),
        (1280.0, 720.0),
        (2520.0, 1080.0),
    ] {
        let mut play = open(1).started();
        play.resize(width, height);
        let in_view = |x: f32, y: f32, z: f32| {
            let pixel = project(play.graph(), play.screen(), Vector3::new(x, y, z)).unwrap();
            (0.0..=width).contains(&pixel.x) && (0.0..=height).contains(&pixel.y)
        };
        assert!(
            in_view(-2.9, -4.2, 0.0),
            "the bat's whole range, at {width}x{height}"
        );
        assert!(
            in_view(-2.9, 5.4, 0.0),
            "the bat's whole range, at {width}x{height}"
        );
        // The next pair, at the moment that the last is behind.
        assert!(in_view(-2.2 - 0.83 + 4.4 + 0.55, 4.8, 0.0));
        let moon = placement(play.graph(), play.node("Crescent").handle());
        assert!(moon[12] > 0.0);
        assert!(in_view(
            moon[12] + moon[0] / 2.0,
            moon[13] + moon[5] / 2.0,
            moon[14]
        ));
        assert!(!in_view(*play.script::<Towers>().horizon - 0.6, 0.0, -0.6));
        for (node, layer) in play
            .graph()
            .linear_iter()
            .filter_map(|node| Some((node, node.try_get_script::<Parallax>()?)))
        {
            let depth = node.local_transform().position().z;
            assert!(
                depth == 0.0 || !in_view(*layer.period / 2.0 - 1.0, -4.0, depth),
                "{} wraps in view",
                node.name()
            );
        }
    }
}

#[test]
fn in_a_wide_window_the_bat_is_near_the_left() {
    let play = Setup::game(&GAME, 1).shipped().open();
    let (camera, lens) = play.graph().first::<night_arcade::render::Lens>().unwrap();
    let wide = Vector2::new(1280.0, 720.0);
    let middle = camera.local_transform().position().x + lens.shift(wide);
    assert_near(
        0.5 + (play.number("/bat/x") - middle) / lens.sees(wide).x,
        0.2,
        0.06,
    );
}
