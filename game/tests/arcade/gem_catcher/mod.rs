mod effects;
mod nights;
mod pieces;
mod rules;
mod steering;

use crate::harness::*;
use fyrox::resource::model::ModelResourceExtension;
use night_arcade::gem_catcher::*;

/// The middle of the basket at the start, in playfield pixels.
const BASKET: Vector2<f32> = Vector2::new(270.0, 960.0 * 0.88);

/// A started run in which nothing falls by itself.
pub fn calm() -> Play {
    let edit = |graph: &mut Graph| *edit::<Spawner>(graph).first_interval = 1e6;
    Setup::game(&GAME, 1).open_edited(edit).started()
}

/// Hangs the first gem, or a skull, at a place in playfield pixels.
fn hang(play: &mut Play, skull: bool, place: Vector2<f32>) -> Handle<Node> {
    let spawner = play.script::<Spawner>();
    let prefab = if skull {
        &*spawner.skull
    } else {
        &spawner.gems[0]
    }
    .clone()
    .unwrap();
    hang_prefab(play, &prefab, place)
}

fn hang_prefab(play: &mut Play, prefab: &ModelResource, place: Vector2<f32>) -> Handle<Node> {
    let parent = play.node_of::<Spawner>();
    let scene = &mut play.arcade.engine.scenes[play.arcade.shell.scene()];
    let node = prefab
        .begin_instantiation(scene)
        .with_position(to_world(place).push(0.0))
        .finish();
    scene.graph.link_nodes(node, parent);
    node
}

pub fn catch(play: &mut Play, skull: bool) {
    hang(
        play,
        skull,
        Vector2::new(play.number("/basket/x") * SIZE.x, BASKET.y),
    );
    play.tick();
}

pub fn lose(play: &mut Play) {
    (0..3).for_each(|_| catch(play, true));
    play.until(40, |play| play.phase() == Phase::Over);
}

fn falling(play: &Play) -> Vec<(Handle<Node>, Vector2<f32>, &Falling)> {
    let items = play
        .graph()
        .children_with::<Falling>(play.node_of::<Spawner>());
    items
        .map(|(node, place, item)| (node, to_pixels(place), item))
        .collect()
}
