//! Takes back a puzzle's shots.

use crate::zenith_cube::{
    cubes::{Corridor, Launcher, PowerUps, Referee, Rows},
    pieces::Glass,
};
use crate::{
    audio::Cue,
    input::KeyCode,
    levels::copy_into,
    run::{Dice, OwnAction},
    script::prelude::*,
};
use fyrox::script::ScriptTrait;
use std::sync::{Arc, Mutex};

pub const UNDO: OwnAction = OwnAction::new("Undo", KeyCode::KeyZ);

/// All that a shot can change, as it was while the cubes were at rest.
#[derive(Debug, Clone)]
struct Position {
    /// Copies of the cubes, as the children of its root.
    cubes: Arc<Mutex<Graph>>,
    whole_blocks: Vec<bool>,
    value_out: u64,
    scripts: (Launcher, Rows, Referee, PowerUps),
    score: u32,
    best_cube: u32,
    dice: Dice,
}

/// An undo is an action like any other, so a run with undos replays and resumes.
#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "f4aefbf6-eec6-4e01-ae79-69e31261493f")]
#[visit(optional)]
pub struct Undo {
    /// Played at each undo.
    pub sound: Cue,
    /// Each with the number of shots that were gone. A hot reload forgets the earlier ones.
    #[visit(skip)]
    #[reflect(hidden)]
    history: Vec<(u32, Position)>,
    /// Its sound is yet to be played.
    #[reflect(hidden)]
    is_unheard: bool,
}

script!(Undo);

fn copy_of<S: ScriptTrait + Clone>(graph: &Graph) -> Option<S> {
    graph.first::<S>().map(|(_, script)| script.clone())
}

fn put_back<S: ScriptTrait + Clone>(graph: &mut Graph, saved: &S) {
    graph
        .linear_iter_mut()
        .filter_map(|node| node.try_get_script_mut::<S>())
        .for_each(|script| script.clone_from(saved));
}

impl Position {
    fn of(ctx: &RuleContext) -> Option<Self> {
        let graph = &ctx.scene.graph;
        let mut cubes = Graph::new();
        let (node, corridor) = graph.first::<Corridor>()?;
        let root = cubes.root();
        node.children()
            .iter()
            .for_each(|cube| _ = copy_into(graph, *cube, &mut cubes, root));
        Some(Self {
            cubes: Arc::new(Mutex::new(cubes)),
            whole_blocks: corridor
                .blocks
                .iter()
                .map(|block| graph[block.node].is_enabled())
                .collect(),
            value_out: corridor.value_out,
            scripts: (
                copy_of(graph)?,
                copy_of(graph)?,
                copy_of(graph)?,
                copy_of(graph)?,
            ),
            score: ctx.run.score,
            best_cube: ctx.run.highlight,
            dice: ctx.run.rules.clone(),
        })
    }

    fn restore(&self, ctx: &mut RuleContext) -> GameResult {
        let graph = &mut ctx.scene.graph;
        let (launcher, rows, referee, power_ups) = &self.scripts;
        let node = *launcher.corridor;
        let cubes = self
            .cubes
            .lock()
            .map_err(|_| GameError::str("the position to go back to is lost"))?;
        let shot_at = graph[node].children().to_vec();
        graph.remove_nodes(&shot_at);
        cubes[cubes.root()]
            .children()
            .iter()
            .for_each(|cube| _ = copy_into(&cubes, *cube, graph, node));
        let corridor = graph.script_mut::<Corridor>(node)?;
        // Each copy adds its own value as it starts.
        corridor.value_in = self.value_out;
        corridor.value_out = self.value_out;
        for (block, is_whole) in corridor.blocks.clone().into_iter().zip(&self.whole_blocks) {
            Glass::set_whole(&mut graph[block.node], *is_whole);
        }
        put_back(graph, launcher);
        put_back(graph, rows);
        put_back(graph, referee);
        put_back(graph, power_ups);
        ctx.run.score = self.score;
        ctx.run.highlight = self.best_cube;
        ctx.run.rules = self.dice.clone();
        Ok(())
    }
}

impl Rule for Undo {
    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        let launcher = ctx
            .scene
            .graph
            .first::<Launcher>()
            .filter(|(_, launcher)| launcher.left.is_some());
        let Some((fired, is_waiting)) =
            launcher.map(|(_, launcher)| (launcher.shots, launcher.waiting))
        else {
            return Ok(());
        };
        if !is_waiting && self.history.last().is_none_or(|(shots, _)| *shots < fired) {
            self.history
                .extend(Position::of(ctx).map(|position| (fired, position)));
        }
        let earlier = self.history.iter().rposition(|(shots, _)| *shots < fired);
        // A win on this very tick stands.
        let is_asked_for = ctx.run.value_of(UNDO).is_some() && ctx.playing();
        if let Some(index) = earlier.filter(|_| is_asked_for) {
            self.history.truncate(index + 1);
            self.history[index].1.restore(ctx)?;
            ctx.run.is_rewound = true;
            self.is_unheard = true;
        }
        Ok(())
    }

    fn show(&mut self, ctx: &mut Context) -> GameResult {
        if std::mem::take(&mut self.is_unheard) {
            ctx.play(&self.sound, 0.0);
        }
        Ok(())
    }
}
