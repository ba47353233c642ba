//! The debug view: hit shapes, times and the cause of the last death, drawn over the game.

use crate::{
    app::Shell,
    engine::*,
    guides::Guides,
    render::project,
    ui::{self, Line, Lines, Widget, Widgets},
};
use fyrox::{asset::Resource, core::instant::Instant, gui::UserInterface, plugin::PluginContext};

const FILE: &str = "data/shell/debug.ui";
/// The weight of the latest time in a mean.
const SMOOTHING: f32 = 0.05;

/// The user data of `debug.ui`.
#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "c4a7e1f0-9b35-4d62-8e0c-36f5a2d9b718")]
#[visit(optional)]
pub struct DebugWidgets {
    /// A Lines widget that fills the window.
    pub shapes: Widget,
    pub readout: Widget,
}

/// Measures something that happens again and again.
#[derive(Default)]
pub struct Stopwatch {
    since: Option<Instant>,
    mean_ms: Option<f32>,
}

impl Stopwatch {
    pub fn start(&mut self) {
        self.since = Some(Instant::now());
    }

    pub fn stop(&mut self) {
        if let Some(since) = self.since.take() {
            let ms = since.elapsed().as_secs_f32() * 1000.0;
            self.mean_ms = Some(lerpf(self.mean_ms.unwrap_or(ms), ms, SMOOTHING));
        }
    }
}

#[derive(Default)]
pub struct DebugView {
    pub frame: Stopwatch,
    pub tick: Stopwatch,
    file: Option<Resource<UserInterface>>,
    interface: Handle<UserInterface>,
}

impl DebugView {
    /// Call it in each of the engine's steps, since there may be no tick.
    pub fn show(&mut self, shell: &Shell, ctx: &mut PluginContext) -> GameResult {
        if !shell.debugger.is_open {
            if self.interface.is_some() {
                ctx.user_interfaces.remove(self.interface);
                *self = Self::default();
            }
            return Ok(());
        }
        let file = self
            .file
            .get_or_insert_with(|| ctx.resource_manager.request(FILE));
        if self.interface.is_none() && file.is_ok() && shell.ready() {
            self.interface = ctx.user_interfaces.add(ui::instantiate(file));
        }
        let Ok(ui) = ctx.user_interfaces.try_get_mut(self.interface) else {
            return Ok(());
        };
        let widgets = ui.user_data.data_ref::<DebugWidgets>()?.clone();
        let scene = ctx.scenes.try_get(shell.scene()).ok();
        let shapes = scene.map(|scene| hit_shapes(shell, &scene.graph));
        ui.try_get_mut_of_type::<Lines>(widgets.shapes)?
            .show(shapes.unwrap_or_default());
        ui::fit_device(
            ui,
            shell.services.pixel_ratio,
            fyrox::gui::Thickness::zero(),
        );
        ui.set_text(widgets.readout, self.readout(shell))
    }

    fn readout(&self, shell: &Shell) -> String {
        let debugger = &shell.debugger;
        let [frame, tick] = [&self.frame, &self.tick].map(|time| time.mean_ms.unwrap_or(0.0));
        let clock = if debugger.is_stopped {
            "stopped".to_owned()
        } else {
            format!("{}% speed", debugger.speed() * 100.0)
        };
        let death = match &debugger.last_death {
            Some((cause, tick)) => format!("{cause}, on tick {tick}"),
            None => "none yet".to_owned(),
        };
        format!(
            "Frame {frame:.1} ms · Tick {tick:.2} ms\nTick {}, {clock}\nLast death: {death}\n\
             F3 close · F6 stop · F7 step · F8 slow\nA run with this view sets no record",
            shell.run.tick
        )
    }
}

fn hit_shapes(shell: &Shell, graph: &Graph) -> Vec<Line> {
    let mut guides = Guides::empty(graph);
    if let Some(game) = shell.game().filter(|_| shell.ready()) {
        (game.hit_shapes)(graph, &mut guides);
    }
    let on_screen = |point| project(graph, shell.services.screen, point);
    let lines = guides.lines.into_iter().filter_map(|line| {
        Some(Line {
            ends: [on_screen(line.begin)?, on_screen(line.end)?],
            color: line.color,
        })
    });
    lines.collect()
}
