//! The first run's lessons. Each ends when the player has done it.

use crate::zenith_cube::{
    cubes::{Corridor, Event, Kind, Launcher, Rows},
    hud::HudWidgets,
};
use crate::{
    input::with_key_names,
    run::{Run, TutorialState},
    script::prelude::*,
    ui::Widgets,
};

/// The setting that is 1 while the tutorial is wanted.
pub const SETTING: &str = "tutorial";
/// The farthest that a cube may be from the one that it is to hop to, with room to spare.
const SURE_HOP: f32 = 2.7;
/// For how long the tutorial says that it is done, in ticks.
const FAREWELL_TICKS: u32 = 240;

#[derive(Visit, Debug, Clone, Copy, Default, PartialEq)]
pub enum Lesson {
    #[default]
    Aim,
    Shoot,
    Merge,
    Chain,
    Line,
    Done,
}

impl Lesson {
    fn text(self, has_keyboard: bool) -> &'static str {
        match self {
            Self::Aim if has_keyboard => {
                "AIM\nMove the mouse, press {Left} or {Right}, or slide a finger in the frame"
            }
            Self::Aim => "AIM\nHold a finger in the frame below, and slide it",
            Self::Shoot if has_keyboard => "SHOOT\nClick, press {Action}, or lift your finger",
            Self::Shoot => "SHOOT\nLift your finger",
            Self::Merge => "MERGE\nHit the marked cube: it has the same number",
            Self::Chain => "CHAIN\nA merged cube hops to its equal. Hit the marked cube",
            Self::Done => {
                "WELL DONE\nThat was practice. Now a fresh run begins, and its score counts"
            }
            Self::Line => "THE LINE\nNew rows press down. Keep every cube above the red line",
        }
    }
}

#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "833730ad-87d8-4aec-ba34-f7044aec3b8b")]
#[visit(optional)]
pub struct Tutorial {
    /// The node with the Launcher script.
    #[reflect(tag = "Launcher")]
    pub launcher: Field<Handle<Node>>,
    /// The node with the Rows script.
    #[reflect(tag = "Rows")]
    pub rows: Field<Handle<Node>>,
    /// Shown on the cube to hit.
    pub marker: Field<Handle<Node>>,
    #[reflect(hidden)]
    pub lesson: Lesson,
    /// The cube to hit, and where to shoot from.
    #[reflect(hidden)]
    pub target: Option<Vector2<f32>>,
    #[reflect(hidden)]
    pub shoot_from: f32,
    /// The lesson has been put to the player, so what follows is not luck left over from the last.
    #[reflect(hidden)]
    tried: bool,
    /// The tick at which the last lesson was learnt.
    #[reflect(hidden)]
    done_at: Option<u32>,
}

script!(Tutorial, hears: Event);

pub fn skip() -> Action {
    Action::Tune(SETTING.to_owned(), 0.0)
}

impl Tutorial {
    fn is_on(&self, run: &Run) -> bool {
        self.lesson != Lesson::Done && run.tuning.get(SETTING) == Some(&1.0)
    }

    fn begin(&mut self, lesson: Lesson) {
        self.lesson = lesson;
        self.tried = false;
    }

    /// Finds a cube that teaches the lesson, and loads its equal. False if the corridor has none.
    fn set_up_shot(&mut self, graph: &mut Graph) -> Result<bool, GameError> {
        let launcher = graph.script::<Launcher>(*self.launcher)?;
        let cluster = Corridor::cluster_of(graph, *launcher.corridor)?;
        let reach = launcher.reach(graph)?;
        let chains = |value: u32, place: Vector2<f32>| {
            cluster.cubes.iter().any(|(other, double)| {
                *double == Kind::Number(value * 2) && (other - place).norm() < SURE_HOP
            })
        };
        let shot = [launcher.loaded.value(), 2, 4, 8, 16, 32, 64]
            .into_iter()
            .find_map(|value| {
                let mut openings = cluster.openings(Kind::Number(value), reach).into_iter();
                Some((
                    value,
                    openings
                        .find(|(_, place)| self.lesson == Lesson::Merge || chains(value, *place))?,
                ))
            });
        if let Some((value, (x, place))) = shot {
            graph.script_mut::<Launcher>(*self.launcher)?.loaded = Kind::Number(value);
            self.shoot_from = x;
            self.target = Some(place);
        }
        Ok(shot.is_some())
    }
}

impl Rule for Tutorial {
    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        let on = self.is_on(ctx.run) && ctx.playing();
        if on {
            ctx.run.tutorial = TutorialState::Running;
        } else if ctx.run.tutorial == TutorialState::Running
            && ctx.run.tuning.get(SETTING) != Some(&1.0)
        {
            ctx.run.tutorial = TutorialState::Ended;
        }
        self.target = None;
        let mut hold_rows = on && self.lesson != Lesson::Line;
        match self.lesson {
            Lesson::Aim
                if on
                    && ctx
                        .get(*self.launcher)?
                        .local_transform()
                        .position()
                        .x
                        .abs()
                        > 0.5 =>
            {
                self.begin(Lesson::Shoot)
            }
            // With nothing to aim at, rows come and bring something.
            Lesson::Merge | Lesson::Chain if on => {
                hold_rows = self.set_up_shot(&mut ctx.scene.graph)?
            }
            _ => {}
        }
        ctx.scene.graph.script_mut::<Rows>(*self.rows)?.held = hold_rows;
        Ok(())
    }

    fn show(&mut self, ctx: &mut Context) -> GameResult {
        let is_wanted = ctx.run.tuning.get(SETTING) == Some(&1.0);
        let is_done = self.lesson == Lesson::Done;
        if is_wanted
            && is_done
            && ctx.run.tick >= *self.done_at.get_or_insert(ctx.run.tick) + FAREWELL_TICKS
        {
            ctx.services.requests.push(skip());
        }
        // A replay of a first run needs the lessons' rules, but not their words.
        let on = is_wanted && ctx.playing() && ctx.run.by_player();
        let beat = libm::sinf(ctx.run.tick as f32 * TICK * 6.0);
        let marker = ctx.get(*self.marker)?;
        marker.set_visibility(on && self.target.is_some());
        let place = self
            .target
            .unwrap_or_default()
            .push(marker.local_transform().position().z);
        marker
            .local_transform_mut()
            .set_position(place)
            .set_scale(Vector3::repeat(1.65 + 0.12 * beat));
        let text =
            on.then(|| with_key_names(self.lesson.text(ctx.services.has_keyboard), ctx.services));
        let sway = if ctx.services.reduced_motion {
            0.0
        } else {
            libm::sinf(ctx.run.tick as f32 * TICK * 2.5)
        };
        ctx.with_hud(|widgets: &HudWidgets, ctx| {
            let ui = ctx.interfaces.try_get_mut(ctx.services.hud)?;
            ui.show(widgets.tutorial_page, on)?;
            if let Some(text) = text {
                ui.set_text(widgets.tutorial_text, text)?;
                ui.keep_text(
                    widgets.tutorial_skip_label,
                    if is_done { "PLAY" } else { "SKIP" },
                )?;
                ui.show(
                    widgets.touch_zone,
                    matches!(self.lesson, Lesson::Aim | Lesson::Shoot),
                )?;
                ui.set_pose(widgets.finger, Vector2::x() * 70.0 * sway, 1.0)?;
            }
            if ctx.services.clicked(&[widgets.tutorial_skip]) {
                ctx.services.requests.push(skip());
            }
            Ok(())
        })
    }
}

impl RuleListener<Event> for Tutorial {
    fn hear(&mut self, event: &Event, ctx: &mut RuleContext) -> GameResult {
        if !self.is_on(ctx.run) {
            return Ok(());
        }
        match (self.lesson, event) {
            (Lesson::Aim | Lesson::Shoot, Event::Launched(_)) => self.begin(Lesson::Merge),
            (Lesson::Merge | Lesson::Chain, Event::Launched(_))
            | (Lesson::Line, Event::RowAdded) => self.tried = true,
            (Lesson::Merge, Event::Merged { .. }) if self.tried => self.begin(Lesson::Chain),
            (Lesson::Chain, Event::Merged { link: 2, .. }) if self.tried => {
                self.begin(Lesson::Line)
            }
            (Lesson::Line, Event::Launched(_)) if self.tried => self.begin(Lesson::Done),
            _ => {}
        }
        Ok(())
    }
}
