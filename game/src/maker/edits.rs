//! Changes to a level's scene, by its game's own rules for where a piece goes.

use crate::{
    blueprint::{Kit, Piece},
    engine::*,
    levels::{Group, Spot, adopt, level_root, place_of},
};
use anyhow::{Result, ensure};

/// Moves a piece within its group.
pub fn move_to(graph: &mut Graph, piece: Handle<Node>, place: Vector2<f32>) {
    let way = place - place_of(graph, piece);
    graph[piece].local_transform_mut().offset(way.push(0.0));
}

/// Where a piece would go that is put down at a place.
pub fn spot(graph: &Graph, piece: Handle<Node>, place: Vector2<f32>, kit: &Kit) -> Spot {
    let bounds = kit.workspace.bounds;
    let inside = place
        .sup(&bounds.position)
        .inf(&(bounds.position + bounds.size));
    kit.game.level_tools.spot(graph, piece, inside)
}

/// Puts a piece down. Whatever stands there makes way, unless it is `spared`.
pub fn put(
    scene: &mut Scene,
    piece: Handle<Node>,
    place: Vector2<f32>,
    spared: &[Handle<Node>],
    kit: &Kit,
) -> Result<()> {
    let Spot {
        place,
        group,
        occupant,
    } = spot(&scene.graph, piece, place, kit);
    ensure!(
        kit.workspace.bounds.inflate(0.2, 0.2).contains(place),
        "there is no room for it there"
    );
    if let Some(occupant) = occupant.filter(|occupant| !spared.contains(occupant)) {
        remove(&mut scene.graph, occupant, kit);
    }
    move_to(&mut scene.graph, piece, place);
    let group = match group {
        Group::Any => return Ok(()),
        Group::Existing(group) => group,
        Group::New(kind) => {
            let mut group = Piece::of_kind(kind);
            group.set_place(Vector2::y() * place.y);
            kit.add(&group, scene)?
        }
    };
    adopt(&mut scene.graph, group, [piece]);
    regroup(&mut scene.graph, group, kit);
    Ok(())
}

/// Puts a piece down where it has been moved to. One that stands there goes to its `origin`.
pub fn trade_places(
    scene: &mut Scene,
    piece: Handle<Node>,
    origin: Vector2<f32>,
    kit: &Kit,
) -> Result<()> {
    let place = place_of(&scene.graph, piece);
    if let Some(other) = spot(&scene.graph, piece, place, kit).occupant {
        put(scene, other, origin, &[piece], kit)?;
    }
    put_where_free(scene, &[piece], kit)
}

/// Puts pieces down where they have been moved to, unless another piece is in the way.
pub fn put_where_free(scene: &mut Scene, pieces: &[Handle<Node>], kit: &Kit) -> Result<()> {
    for piece in pieces {
        let place = place_of(&scene.graph, *piece);
        let occupant = spot(&scene.graph, *piece, place, kit).occupant;
        ensure!(occupant.is_none(), "another piece is in the way");
        put(scene, *piece, place, &[], kit)?;
    }
    Ok(())
}

/// The pieces that it holds stay in the level.
pub fn remove(graph: &mut Graph, piece: Handle<Node>, kit: &Kit) {
    let held = members(graph, piece, kit);
    adopt(graph, level_root(graph), held);
    graph.remove_node(piece);
}

fn members(graph: &Graph, group: Handle<Node>, kit: &Kit) -> Vec<Handle<Node>> {
    let children = graph[group].children().iter().copied();
    children
        .filter(|child| kit.game.is_piece(&graph[*child]))
        .collect()
}

/// A group belongs where its lowest piece is, and one with no piece is gone.
fn regroup(graph: &mut Graph, group: Handle<Node>, kit: &Kit) {
    if !kit.is_group(&graph[group]) {
        return;
    }
    let places = members(graph, group, kit)
        .into_iter()
        .map(|member| place_of(graph, member));
    let Some(lowest) = places.min_by(|a, b| a.y.total_cmp(&b.y)) else {
        return graph.remove_node(group);
    };
    if let Group::Existing(owner) = spot(graph, group, lowest, kit).group {
        adopt(graph, owner, [group]);
    }
}

/// What follows from any edit: groups are brought up to date, and the level's end moves past its last piece.
pub fn tidy(graph: &mut Graph, kit: &Kit) {
    for piece in kit.pieces(graph) {
        if graph.is_valid_handle(piece) {
            regroup(graph, piece, kit);
        }
    }
    if let Some((end, place)) = kit.game.level_tools.move_end(graph) {
        move_to(graph, end, place);
    }
}

/// Adds a piece at the first of some places where nothing has to make way for it.
pub fn add_where_free(
    scene: &mut Scene,
    piece: &Piece,
    places: impl IntoIterator<Item = Vector2<f32>>,
    kit: &Kit,
) -> Result<Option<Handle<Node>>> {
    let node = kit.add(piece, scene)?;
    let is_free = |place: &Vector2<f32>| {
        let spot = spot(&scene.graph, node, *place, kit);
        spot.occupant.is_none() && kit.workspace.bounds.contains(spot.place)
    };
    let Some(place) = places.into_iter().find(is_free) else {
        scene.graph.remove_node(node);
        return Ok(None);
    };
    put(scene, node, place, &[], kit).map(|()| Some(node))
}
