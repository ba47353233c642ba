//! The fields of the piece in hand, or of those that are selected, one at a time.

use super::{
    bench::Bench,
    names::{field_label, in_words},
};
use crate::{
    blueprint::{Dial, Values, read_dials, write_dials},
    engine::*,
};

/// The handle is this many points to the right of its piece.
const HANDLE_ASIDE: f32 = 46.0;
/// A handle for a field that is no height moves this many points for each step.
const POINTS_A_STEP: f32 = 18.0;

pub struct Setting {
    pub label: String,
    pub text: String,
    target: Target,
}

enum Target {
    Stamp,
    Brush(Dial),
    Pieces(Vec<Handle<Node>>, Dial),
}

fn useful_dials(node: &Node, bench: &Bench) -> Vec<Dial> {
    let mut dials = read_dials(node, &bench.kit.piece_fields);
    dials.retain(|dial| !(bench.kit.workspace.is_idle)(node, &dial.name));
    dials
}

pub fn settings(bench: &Bench) -> Vec<Setting> {
    let Bench {
        work, kit, scene, ..
    } = bench;
    let label = |dial: &Dial| field_label(&dial.name, &kit.workspace);
    let mut all = Vec::new();
    if let Some(brush) = &work.tool.brush {
        if !kit.workspace.stamps.is_empty() {
            all.push(Setting {
                label: "Pattern".to_owned(),
                text: work
                    .tool
                    .stamp
                    .map_or("One", |index| kit.workspace.stamps[index].name)
                    .to_owned(),
                target: Target::Stamp,
            });
        }
        for mut dial in kit
            .with_root(&brush.kind, |root| useful_dials(root, bench))
            .unwrap_or_default()
        {
            dial.value = brush.fields.get(&dial.name).copied().unwrap_or(dial.value);
            all.push(Setting {
                label: label(&dial),
                text: dial.text(),
                target: Target::Brush(dial),
            });
        }
    }
    let graph = &scene.graph;
    let Some(first) = work.tool.selection.first() else {
        return all;
    };
    let kind = kit.kind_of(&graph[*first]);
    let mut alike = work.tool.selection.clone();
    alike.retain(|piece| kit.kind_of(&graph[*piece]) == kind);
    for dial in useful_dials(&graph[*first], bench) {
        all.push(Setting {
            label: label(&dial),
            text: dial.text(),
            target: Target::Pieces(alike.clone(), dial),
        });
    }
    let group = &graph[graph[*first].parent()];
    if let Some(kind) = kit.kind_of(group).filter(|_| kit.is_group(group)) {
        all.extend(useful_dials(group, bench).into_iter().map(|dial| Setting {
            label: format!("{} {}", in_words(kind), label(&dial).to_lowercase()),
            text: dial.text(),
            target: Target::Pieces(vec![group.handle()], dial),
        }));
    }
    all
}

/// Steps the field that is shown up or down.
pub fn turn(bench: &mut Bench, steps: i32) {
    let mut all = settings(bench);
    if all.is_empty() {
        return;
    }
    let tool = &mut bench.work.tool;
    match all.swap_remove(tool.field % all.len()).target {
        Target::Stamp => {
            let choices = bench.kit.workspace.stamps.len() as i32 + 1;
            let now = tool.stamp.map_or(0, |index| index as i32 + 1);
            tool.stamp = ((now + steps).rem_euclid(choices) as usize).checked_sub(1);
        }
        Target::Brush(dial) => {
            if let Some(brush) = &mut tool.brush {
                brush.fields.insert(dial.name.clone(), dial.turned(steps));
            }
        }
        Target::Pieces(pieces, dial) => {
            set(bench, &pieces, &dial, steps);
            // A piece that the keys are carrying is committed as it is put down.
            if bench.work.tool.carry.is_none() {
                bench.commit(Ok(()));
            }
        }
    }
}

/// Changes the scene, and is no step until it is committed.
pub fn set(bench: &mut Bench, pieces: &[Handle<Node>], dial: &Dial, steps: i32) {
    let values = Values::from([(dial.name.clone(), dial.turned(steps))]);
    for piece in pieces {
        write_dials(
            &mut bench.scene.graph[*piece],
            &bench.kit.piece_fields,
            &values,
        );
    }
    bench.kit.game.level_tools.pose(&mut bench.scene.graph);
}

/// What sets the first field of a piece by a drag up or down.
#[derive(Clone)]
pub struct Knob {
    pub piece: Handle<Node>,
    pub dial: Dial,
    pub pixel: Vector2<f32>,
    pub pixels_a_step: f32,
}

/// Only a piece that is selected by itself has one.
pub fn knob(bench: &Bench) -> Option<Knob> {
    let tool = &bench.work.tool;
    let (&[piece], None) = (&tool.selection[..], &tool.carry) else {
        return None;
    };
    let dial = useful_dials(&bench.scene.graph[piece], bench)
        .into_iter()
        .next()?;
    let camera = &bench.work.view.camera;
    let height = bench
        .kit
        .workspace
        .heights
        .iter()
        .find(|(field, _)| *field == dial.name);
    let rise = height.map(|(_, rise)| rise * camera.scale);
    let middle = camera.pixel(bench.place_of(piece));
    let aside = HANDLE_ASIDE * bench.point;
    let has_room = middle.x + aside * 1.5 < camera.area.right_bottom_corner().x;
    Some(Knob {
        piece,
        pixel: middle
            + Vector2::new(
                if has_room { aside } else { -aside },
                -rise.unwrap_or(0.0) * dial.number(),
            ),
        pixels_a_step: rise.map_or(POINTS_A_STEP * bench.point, |rise| rise * dial.step()),
        dial,
    })
    .filter(|knob| camera.area.contains(knob.pixel))
}
