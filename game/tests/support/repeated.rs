//! Makes a long level out of a shipped one.

use night_arcade::{
    Game,
    levels::{copy_into, place_of},
    moon_flap::{Roost, Towers},
    script::prelude::*,
};

/// Lays a course's or a night's pieces out so many `times`, one stretch after another.
pub fn repeat(game: &Game, graph: &mut Graph, times: u8) {
    let mut pieces = game.placed(graph);
    let farthest = pieces
        .iter()
        .map(|piece| place_of(graph, *piece))
        .fold(Vector2::zeros(), |a, b| a.sup(&b));
    let mut stretch = Vector3::y() * (farthest.y + 4.0);
    if let Ok((_, towers)) = graph.first_mut::<Towers>() {
        // Each stretch is then as hard as the first.
        *towers.speed_per_point = 0.0;
        stretch = Vector3::x() * (farthest.x + 4.0);
    }
    pieces.retain(|piece| !game.is_piece(&graph[graph[*piece].parent()]));
    for piece in pieces {
        if graph[piece].has_script::<Roost>() {
            graph[piece]
                .local_transform_mut()
                .offset(stretch * f32::from(times - 1));
            continue;
        }
        let alone = Graph::from_hierarchy(piece, graph);
        for time in 1..times {
            let copy = copy_into(&alone, alone.root(), graph, graph[piece].parent());
            graph[copy]
                .local_transform_mut()
                .offset(stretch * f32::from(time));
        }
    }
}
