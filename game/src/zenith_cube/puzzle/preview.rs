//! Draws over a puzzle all that decides its next shot.

use super::{Forecast, lanes};
use crate::{
    effects::{Mark, Marks},
    script::prelude::*,
    zenith_cube::{
        cubes::{Corridor, Launcher, Palette, Rows},
        pieces::Shot,
    },
};

/// The frames of `marks.png`. The numbers from 2 to 1024 follow them.
#[derive(Clone, Copy)]
enum Frame {
    Brackets,
    Cross,
    Arrowhead,
    Dot,
    Plate,
    Next,
    Numbers,
}

const MERGE: Color = Color::WHITE;
const HOP: Color = Color::opaque(255, 226, 110);
const BLAST: Color = Color::opaque(255, 60, 50);
const LABEL: Color = Color::opaque(120, 245, 255);
/// From one dot of a hop's arrow to the next, in cubes.
const DOT_SPACING: f32 = 0.24;

/// Goes on a Marks node in front of the cubes. It draws nothing in the endless game.
#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6a1d83f4-52c9-4e07-b8a6-0f93d7c41e25")]
#[visit(optional)]
pub struct Preview {}

script!(Preview);

impl Behaviour for Preview {
    fn show(&mut self, ctx: &mut Context) -> GameResult {
        let mut marks = std::mem::take(
            &mut ctx
                .scene
                .graph
                .try_get_mut_of_type::<Marks>(ctx.node)?
                .marks,
        );
        marks.clear();
        let graph = &ctx.scene.graph;
        if let Some((_, launcher)) = graph
            .first::<Launcher>()
            .filter(|(_, launcher)| launcher.left.is_some() && ctx.run.phase != Phase::Over)
        {
            let corridor = graph.script::<Corridor>(*launcher.corridor)?;
            let mut canvas = Canvas {
                marks: &mut marks,
                graph,
                corridor,
            };
            canvas.next_shot(launcher);
            canvas.next_row(launcher)?;
            if let Some(forecast) = Forecast::of(graph).filter(|_| ctx.run.phase != Phase::Menu) {
                canvas.forecast(&forecast);
            }
        }
        ctx.scene
            .graph
            .try_get_mut_of_type::<Marks>(ctx.node)?
            .marks = marks;
        Ok(())
    }
}

struct Canvas<'a> {
    marks: &'a mut Vec<Mark>,
    graph: &'a Graph,
    corridor: &'a Corridor,
}

fn square(frame: Frame, middle: Vector2<f32>, side: f32, color: Color) -> Mark {
    Mark {
        frame: frame as u32,
        middle,
        size: Vector2::repeat(side),
        angle: 0.0,
        color,
    }
}

impl Canvas<'_> {
    fn next_shot(&mut self, launcher: &Launcher) {
        if launcher.left > Some(1) {
            let place = Shot::place_in_column(self.corridor.bounds(self.graph).left, 1.0)
                + Vector2::y() * launcher.shown_lift;
            self.marks.push(square(
                Frame::Next,
                place - Vector2::new(0.0, 0.66),
                1.1,
                LABEL,
            ));
        }
    }

    /// It is faint until it comes after the very next shot, and fainter in a column that a block keeps it out of.
    fn next_row(&mut self, launcher: &Launcher) -> GameResult {
        let Some((_, rows)) = self
            .graph
            .first::<Rows>()
            .filter(|(_, rows)| rows.slid.is_none())
        else {
            return Ok(());
        };
        let palette = self.graph.script::<Palette>(*self.corridor.palette)?;
        let y = self.corridor.bounds(self.graph).ceiling + 0.75;
        for (x, &value) in self
            .corridor
            .columns(self.graph)
            .into_iter()
            .zip(&rows.coming)
        {
            let opacity = match rows.shots_to_row(launcher.shots) {
                _ if !self.corridor.takes_row_at(self.graph, x) => 45,
                Some(..=1) => 255,
                _ => 150,
            };
            let place = Vector2::new(x, y);
            let color = palette.color(value);
            let number = square(
                Frame::Numbers,
                place,
                0.85,
                Palette::ink_on(color).with_new_alpha(opacity),
            );
            self.marks.push(square(
                Frame::Plate,
                place,
                0.9,
                color.with_new_alpha(opacity),
            ));
            self.marks.push(Mark {
                frame: number.frame + value.clamp(2, 1024).ilog2() - 1,
                ..number
            });
        }
        Ok(())
    }

    fn forecast(&mut self, forecast: &Forecast) {
        self.marks.extend(
            forecast
                .blast
                .iter()
                .chain(&forecast.panes)
                .map(|place| square(Frame::Cross, *place, 1.05, BLAST)),
        );
        let Some((from, _)) = forecast.merge else {
            return;
        };
        self.outline_reach(from, forecast.hop_range);
        self.marks.push(square(Frame::Brackets, from, 1.2, MERGE));
        if let Some(to) = forecast.hop {
            self.marks.push(square(Frame::Brackets, to, 1.2, HOP));
            self.arrow(from, to);
        }
    }

    /// It stops short of both middles, so that their numbers can be read.
    fn arrow(&mut self, from: Vector2<f32>, to: Vector2<f32>) {
        let way = (to - from).normalize();
        let tip = to - way * 0.5;
        let dots = ((tip - from).norm() - 0.35) / DOT_SPACING;
        self.marks.extend(
            (1..=dots as u32)
                .map(|dot| square(Frame::Dot, tip - way * DOT_SPACING * dot as f32, 0.26, HOP)),
        );
        self.marks.push(Mark {
            angle: libm::atan2f(way.y, way.x),
            ..square(Frame::Arrowhead, tip, 0.6, HOP)
        });
    }

    /// Runs a line round the places of the grid that a hop can reach.
    fn outline_reach(&mut self, from: Vector2<f32>, range: f32) {
        let bounds = self.corridor.bounds(self.graph);
        let cell = Vector2::new(*self.corridor.pitch, 1.0);
        let place = |step: Vector2<i32>| from + cell.component_mul(&step.cast());
        let is_in_reach = |step| {
            lanes::on_grid((place(step) - from).norm()) <= range && bounds.holds(place(step))
        };
        let most = range as i32 + 1;
        let steps = (-most..=most).flat_map(|y| (-most..=most).map(move |x| Vector2::new(x, y)));
        for step in steps.filter(|step| is_in_reach(*step)) {
            for way in [Vector2::x(), Vector2::y(), -Vector2::x(), -Vector2::y()] {
                if !is_in_reach(step + way) {
                    let size = if way.x == 0 {
                        Vector2::new(cell.x + 0.1, 0.08)
                    } else {
                        Vector2::new(0.08, cell.y + 0.1)
                    };
                    self.marks.push(Mark {
                        size,
                        ..square(
                            Frame::Plate,
                            place(step).lerp(&place(step + way), 0.5),
                            0.0,
                            HOP,
                        )
                    });
                }
            }
        }
    }
}
