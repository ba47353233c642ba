use super::*;
use fyrox::scene::light::BaseLight;

fn merging(settings: &str, value: u32) -> Play {
    let mut play = laid_out(
        settings,
        &[(value, 0.0, TOP), (512, -1.5, TOP), (1024, 1.5, TOP)],
    );
    shoot(&mut play, value, 0.0);
    play.wait(3);
    assert!(!play.emitter("Trail").particles().is_empty());
    play.until(30, |play| play.score() > 0);
    play
}

#[test]
fn a_merge_glows_rings_pops_flashes_and_throws_shards_that_are_gone_in_0_8_seconds() {
    let mut play = merging("", 8);
    let shards = play.emitter("Debris").particles();
    assert!((10..=15).contains(&shards.len()));
    assert!(
        shards
            .iter()
            .all(|shard| shard.color == play.script::<Palette>().color(16))
    );
    assert!(
        ["Merge glow", "Shockwave"]
            .iter()
            .all(|name| play.emitter(name).particles().len() == 1)
    );
    assert_eq!(play.told.borrow().vibrations.len(), 2);
    let mut largest = 0.0f32;
    let mut lit = 0;
    for _ in 0..47 {
        play.tick();
        largest = largest.max(
            play.graph()[*cubes(&play)[0].2.mesh]
                .local_transform()
                .scale()
                .z,
        );
        lit += u32::from(
            play.node("Merge flash")
                .component_ref::<BaseLight>()
                .unwrap()
                .intensity()
                > 0.0,
        );
        let inside = |shard: Vector2<f32>| {
            cubes(&play)[1..]
                .iter()
                .any(|(_, cube, _)| (cube - shard).amax() < 0.3)
        };
        assert!(
            !play
                .emitter("Debris")
                .particles()
                .iter()
                .any(|shard| inside(shard.place)),
            "shards bounce off cubes"
        );
    }
    assert_near(largest, 1.2, 0.01);
    assert!((5..20).contains(&lit));
    assert!(!play.emitter("Debris").particles().is_empty());
    play.tick();
    assert!(play.emitter("Debris").particles().is_empty());
    assert_eq!(
        play.graph()[*cubes(&play)[0].2.mesh]
            .local_transform()
            .scale()
            .z,
        1.0
    );
}

#[test]
fn particle_intensity_scales_the_debris() {
    let shards = |intensity| {
        merging(&format!(r#""particle_intensity": {intensity}"#), 8)
            .emitter("Debris")
            .particles()
            .len()
    };
    assert!((5..=8).contains(&shards(0.5)));
    assert!((20..=30).contains(&shards(2.0)));
}

#[test]
fn a_larger_merge_shakes_more() {
    let shake = |value| {
        let mut play = merging("", value);
        (0..30)
            .map(|_| {
                (
                    play.tick(),
                    play.node("Camera").local_transform().position().x.abs(),
                )
                    .1
            })
            .sum::<f32>()
    };
    assert!(shake(2) > 0.0);
    assert!(shake(128) > 3.0 * shake(2));
}

#[test]
fn each_value_has_its_place_in_the_colour_scheme() {
    let play = returning(1, "").open();
    let palette = play.script::<Palette>();
    let colors: Vec<_> = (0..11).map(|rank| palette.color(2 << rank)).collect();
    assert_eq!(colors, *palette.thermal);
}

#[test]
fn a_slow_device_gets_fewer_shards() {
    let mut play = laid_out("", &[(8, 0.0, TOP)]);
    play.arcade.shell.services.detail = 0.4;
    shoot(&mut play, 8, 0.0);
    play.until(30, |play| play.score() > 0);
    assert!((4..=6).contains(&play.emitter("Debris").particles().len()));
}
