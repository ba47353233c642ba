//! Drops gems and skulls.

use super::{
    Basket, Event, Falling, Referee,
    fairness::{Threat, escapable},
    playfield::{SIZE, to_pixels, to_world},
    waves::{Entering, first_speed, put_away},
};
use crate::{levels::Reserve, run::reached, script::prelude::*};

/// Places to try for a skull before it is given up.
const TRIES: usize = 8;
/// Room to spare around a skull, in playfield pixels.
const SLACK: f32 = 8.0;

/// What falls is its children.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b00ccb65-8875-4e8b-9800-03909edeab58")]
#[visit(optional)]
pub struct Spawner {
    /// Prefabs with a Falling script, all equally likely.
    pub gems: Field<Vec<Option<ModelResource>>>,
    /// The prefab of a skull. It needs a Falling script.
    pub skull: Field<Option<ModelResource>>,
    /// The share of skulls, from 0 to 1.
    #[default(0.15.into())]
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01)]
    pub skull_chance: Field<f32>,
    /// Between drops at the first level, in seconds.
    #[default(1.2.into())]
    #[reflect(min_value = 0.05, max_value = 10.0, step = 0.05)]
    pub first_interval: Field<f32>,
    /// What each level takes from it, in seconds.
    #[default(0.1.into())]
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub interval_per_level: Field<f32>,
    /// In seconds.
    #[default(0.4.into())]
    #[reflect(min_value = 0.05, max_value = 10.0, step = 0.05)]
    pub shortest_interval: Field<f32>,
    /// What each level multiplies the fall speed by.
    #[default(1.15.into())]
    #[reflect(min_value = 1.0, max_value = 3.0, step = 0.01)]
    pub speed_per_level: Field<f32>,
    /// In playfield pixels per second.
    #[default(400.0.into())]
    #[reflect(min_value = 10.0, max_value = 2000.0, step = 10.0)]
    pub top_speed: Field<f32>,
    /// Moves, or leaves out, any skull that the basket could not avoid.
    #[default(true.into())]
    pub keep_fair: Field<bool>,
    /// Nodes whose children are a pattern of gems and skulls. They are dropped first, in this order. Nodes
    /// with a Wave script follow, and then any other gems and skulls in the level, as one pattern.
    pub waves: Field<Vec<Handle<Node>>>,
    /// The share of later drops that are one of those waves again, from 0 to 1.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01)]
    pub wave_chance: Field<f32>,
    /// The node with the Basket script.
    #[reflect(tag = "Basket")]
    pub basket: Field<Handle<Node>>,
    /// The node with the Referee script.
    #[reflect(tag = "Referee")]
    pub referee: Field<Handle<Node>>,
    /// Gems that hang in the sky in the editor and behind the title. A run removes them.
    pub samples: Field<Handle<Node>>,
    #[reflect(hidden)]
    pub(super) since_drop: f32,
    #[reflect(hidden)]
    waves_dropped: u32,
    #[reflect(hidden)]
    pub(super) entering: Entering,
    /// Where the great skull spits items from. Without it they come in at the top.
    #[reflect(hidden)]
    pub(super) mouth: Option<Vector2<f32>>,
    #[reflect(hidden)]
    pub(super) reserve: Reserve,
    /// Those that have come in so far.
    #[reflect(hidden)]
    pub(super) wave_items: u32,
}

script!(Spawner, hears: Event);

impl Rule for Spawner {
    fn start(&mut self, ctx: &mut RuleContext) -> GameResult {
        self.waves
            .iter()
            .try_for_each(|wave| ctx.get(*wave).map(put_away))
    }

    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        if !ctx.playing() {
            return Ok(());
        }
        let level = ctx
            .scene
            .graph
            .script::<Referee>(*self.referee)?
            .level(ctx.run.score);
        if let Some(item) = self.entering.next() {
            let speed = self.reserve.read(&ctx.scene.graph, |whole| {
                first_speed(whole, whole[item].parent(), item)
            })?;
            return self.let_in(self.speed_at(level, speed), ctx);
        }
        let interval = self.interval_at(level);
        self.since_drop += ctx.run.dt();
        if reached(self.since_drop, interval) {
            self.since_drop -= interval;
            match self.next_wave(ctx) {
                Some(wave) => {
                    self.entering = self
                        .reserve
                        .read(&ctx.scene.graph, |whole| Entering::of(whole, wave));
                }
                None if ctx.run.has_end() => {}
                None => self.drop_one(level, ctx)?,
            }
        }
        Ok(())
    }
}

impl RuleListener<Event> for Spawner {
    fn hear(&mut self, event: &Event, ctx: &mut RuleContext) -> GameResult {
        if let Event::Started = event {
            ctx.scene.graph.remove_node(*self.samples);
        }
        Ok(())
    }
}

impl Spawner {
    pub fn interval_at(&self, level: u32) -> f32 {
        (*self.first_interval - *self.interval_per_level * (level - 1) as f32)
            .max(*self.shortest_interval)
    }

    pub fn speed_at(&self, level: u32, first_speed: f32) -> f32 {
        // Multiplied out, because `powi` may round differently from one platform to the next.
        (1..level)
            .fold(first_speed, |speed, _| speed * *self.speed_per_level)
            .min(*self.top_speed)
    }

    /// Whether every wave has come in.
    pub(super) fn is_spent(&self) -> bool {
        self.waves_dropped as usize >= self.waves.len() && self.entering.next().is_none()
    }

    fn next_wave(&mut self, ctx: &mut RuleContext) -> Option<Handle<Node>> {
        if let Some(&wave) = self.waves.get(self.waves_dropped as usize) {
            self.waves_dropped += 1;
            return Some(wave);
        }
        // A level with no waves draws nothing here.
        let again =
            !self.waves.is_empty() && !ctx.run.has_end() && ctx.run.rules.chance(*self.wave_chance);
        again
            .then(|| ctx.run.rules.pick(&self.waves).copied())
            .flatten()
    }

    /// Drops copies of the wave's items, so that it can come again.
    fn let_in(&mut self, speed: f32, ctx: &mut RuleContext) -> GameResult {
        let top = self
            .mouth
            .map_or(to_world(Vector2::new(SIZE.x / 2.0, 0.0)), |mouth| {
                Vector2::y() * mouth.y
            });
        for (item, offset) in self.entering.fall(speed * ctx.run.dt()) {
            let graph = &mut ctx.scene.graph;
            let copy = self.reserve.copy(item, graph, ctx.node);
            graph[copy].set_position((top + offset).push(0.0));
            let falling = graph.script_mut::<Falling>(copy)?;
            match self.mouth {
                Some(mouth) => falling.throw(mouth - top - offset, speed),
                None => falling.speed = speed,
            }
            self.wave_items += 1;
        }
        Ok(())
    }

    fn drop_one(&self, level: u32, ctx: &mut RuleContext) -> GameResult {
        let prefab = match ctx.run.rules.chance(*self.skull_chance) {
            true => &*self.skull,
            false => ctx.run.rules.pick(&self.gems).unwrap_or(&None),
        };
        let node = ctx.spawn(prefab, ctx.node, Vector2::zeros())?;
        let item = ctx.scene.graph.script_mut::<Falling>(node)?;
        item.speed = self.speed_at(level, *item.first_speed);
        let size = *item.size * SIZE.x;
        let harmless = !*item.deadly || !*self.keep_fair;
        for _ in 0..TRIES {
            let place = Vector2::new(ctx.run.rules.between(size, SIZE.x - size), 0.0);
            ctx.get(node)?.set_position(to_world(place).push(0.0));
            if harmless || self.is_fair(ctx)? {
                return Ok(());
            }
        }
        ctx.scene.graph.remove_node(node);
        Ok(())
    }

    fn is_fair(&self, ctx: &RuleContext) -> Result<bool, GameError> {
        let graph = &ctx.scene.graph;
        let basket = graph.script::<Basket>(*self.basket)?;
        let place = to_pixels(graph[*self.basket].local_transform().position().xy());
        let skulls = graph
            .children_with::<Falling>(ctx.node)
            .filter(|(_, _, item)| *item.deadly && item.speed > 0.0);
        let threats: Few<_> = skulls
            .map(|(_, skull, item)| {
                let skull = to_pixels(skull);
                let reach = ((basket.hit_size() + item.hit_size()) / 2.0).add_scalar(SLACK);
                let drop = place.y - skull.y;
                Threat {
                    during: ((drop - reach.y) / item.speed, (drop + reach.y) / item.speed),
                    between: (skull.x - reach.x, skull.x + reach.x),
                }
            })
            .collect();
        // A player who is already doomed by an earlier skull gets no more until it has landed.
        Ok(escapable(place.x, *basket.speed, basket.range(), &threats))
    }
}
