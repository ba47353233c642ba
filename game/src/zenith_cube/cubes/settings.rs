//! The eight values that Edit Mode lets a player change.

use crate::{input::SettingKind, run::Run, script::prelude::*};
use fyrox::core::log::Log;
use strum::IntoEnumIterator;
use strum_macros::{AsRefStr, EnumIter, EnumString, VariantNames};

/// Its name in snake case is its key in saves and replays.
#[derive(
    Visit,
    Reflect,
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    TypeUuidProvider,
    AsRefStr,
    EnumIter,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "7d004a16-f41d-4b65-be6c-76d64b1483d0")]
#[strum(serialize_all = "snake_case")]
pub enum Setting {
    #[default]
    Friction,
    ShotImpulse,
    ExplosionForce,
    GravityScale,
    PushInterval,
    StartingRows,
    ColorScheme,
    ParticleIntensity,
}

impl Setting {
    /// The least value, the most, and the step between.
    pub fn range(self) -> (f32, f32, f32) {
        match self {
            Self::Friction => (0.1, 1.0, 0.05),
            Self::ShotImpulse => (20.0, 100.0, 5.0),
            Self::ExplosionForce => (5.0, 30.0, 1.0),
            Self::GravityScale => (-2.0, 2.0, 0.1),
            Self::PushInterval => (3.0, 10.0, 0.5),
            Self::StartingRows => (2.0, 6.0, 1.0),
            Self::ColorScheme => (0.0, 3.0, 1.0),
            Self::ParticleIntensity => (0.5, 2.0, 0.1),
        }
    }

    pub fn clamp(self, value: f32) -> f32 {
        let (least, most, step) = self.range();
        if step == 1.0 { value.round() } else { value }.clamp(least, most)
    }

    pub fn kind(self) -> SettingKind {
        if matches!(self, Self::ColorScheme | Self::ParticleIntensity) {
            SettingKind::Look
        } else {
            SettingKind::Rule
        }
    }

    /// Whether it can still change a run that has come this far.
    fn is_rule_at(self, tick: u32) -> bool {
        self.kind() == SettingKind::Rule && (self != Self::StartingRows || tick == 0)
    }
}

/// The level's own values, which hold until a player changes them.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "dcaa2046-3854-4fb9-9e11-c290a35fe58b")]
#[visit(optional)]
pub struct Settings {
    /// Between cubes. The walls have none.
    #[default(0.5.into())]
    #[reflect(min_value = 0.1, max_value = 1.0, step = 0.05)]
    pub friction: Field<f32>,
    /// Launch speed, in cubes per second.
    #[default(50.0.into())]
    #[reflect(min_value = 20.0, max_value = 100.0, step = 5.0)]
    pub shot_impulse: Field<f32>,
    /// The impulse at the middle of a merge's shockwave.
    #[default(15.0.into())]
    #[reflect(min_value = 5.0, max_value = 30.0, step = 1.0)]
    pub explosion_force: Field<f32>,
    /// In g. Below 0 cubes drift up; above it the whole cluster sinks.
    #[default((-0.5).into())]
    #[reflect(min_value = -2.0, max_value = 2.0, step = 0.1)]
    pub gravity_scale: Field<f32>,
    /// Between rows at the start of a run, in seconds.
    #[default(5.0.into())]
    #[reflect(min_value = 3.0, max_value = 10.0, step = 0.5)]
    pub push_interval: Field<f32>,
    /// Rows at the start, when no cubes are placed in the corridor.
    #[default(3.into())]
    #[reflect(min_value = 2.0, max_value = 6.0)]
    pub starting_rows: Field<u32>,
    /// 0 is Thermal, 1 Ocean, 2 Forest and 3 Sunset.
    #[reflect(min_value = 0.0, max_value = 3.0)]
    pub color_scheme: Field<u32>,
    /// Multiplies the number of particles.
    #[default(1.0.into())]
    #[reflect(min_value = 0.5, max_value = 2.0, step = 0.1)]
    pub particle_intensity: Field<f32>,
}

script!(Settings);

impl Settings {
    /// The value in force: the player's if it is a number, else the level's, and always in range.
    pub fn get(&self, setting: Setting, run: &Run) -> f32 {
        let chosen = run
            .tuning
            .get(setting.as_ref())
            .copied()
            .filter(|value| !value.is_nan());

        setting.clamp(chosen.unwrap_or(self.own(setting)))
    }

    /// Whether any rule now differs from the level's.
    pub fn are_custom(&self, run: &Run) -> bool {
        Setting::iter().any(|setting| {
            setting.is_rule_at(run.tick)
                && (self.get(setting, run) - self.own(setting)).abs() > 1e-4
        })
    }

    fn own(&self, setting: Setting) -> f32 {
        match setting {
            Setting::Friction => *self.friction,
            Setting::ShotImpulse => *self.shot_impulse,
            Setting::ExplosionForce => *self.explosion_force,
            Setting::GravityScale => *self.gravity_scale,
            Setting::PushInterval => *self.push_interval,
            Setting::StartingRows => *self.starting_rows as f32,
            Setting::ColorScheme => *self.color_scheme as f32,
            Setting::ParticleIntensity => *self.particle_intensity,
        }
    }
}

impl Rule for Settings {
    fn start(&mut self, ctx: &mut RuleContext) -> GameResult {
        for setting in Setting::iter() {
            let name = setting.as_ref();
            let used = self.get(setting, ctx.run);
            match ctx.run.tuning.get(name) {
                Some(value) if value.is_nan() => Log::warn(format!(
                    "The setting {name} is not a number; using its default, {used}"
                )),
                Some(value) if *value != used => Log::warn(format!(
                    "The setting {name} cannot be {value}; using {used}"
                )),
                _ => {}
            }
        }
        Ok(())
    }

    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        ctx.run.custom |= ctx.playing() && self.are_custom(ctx.run);
        Ok(())
    }
}

/// The value in force, from the [`Settings`] on the node `settings`.
pub fn setting<S, U>(
    ctx: &Context<S, U>,
    settings: Handle<Node>,
    setting: Setting,
) -> Result<f32, GameError> {
    Ok(ctx
        .scene
        .graph
        .script::<Settings>(settings)?
        .get(setting, ctx.run))
}
