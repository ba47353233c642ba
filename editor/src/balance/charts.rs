//! The report's charts, as SVG. The previous survey is drawn thin and dashed.

use super::{BotRun, Survey};
use anyhow::Result;
use plotters::{coord::types::RangedCoordf32, prelude::*};

/// By player. They differ in lightness too, for readers who see no colour.
pub const COLORS: [RGBColor; 3] = [
    RGBColor(255, 214, 102),
    RGBColor(86, 196, 255),
    RGBColor(222, 110, 255),
];
const INK: RGBColor = RGBColor(205, 200, 235);
const BINS: u32 = 12;

type Chart<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf32, RangedCoordf32>>;

fn chart(
    size: (u32, u32),
    axes: [(&str, f32); 2],
    draw: impl FnOnce(&mut Chart) -> Result<()>,
) -> Result<String> {
    let mut svg = String::new();
    {
        let area = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        let mut chart = ChartBuilder::on(&area);
        chart.margin(14).x_label_area_size(42).y_label_area_size(52);
        let mut chart = chart.build_cartesian_2d(0.0..axes[0].1, 0.0..axes[1].1)?;
        let whole = |value: &f32| format!("{value:.0}");
        let mut mesh = chart.configure_mesh();
        mesh.x_desc(axes[0].0)
            .y_desc(axes[1].0)
            .x_labels(6)
            .y_labels(5)
            .max_light_lines(0)
            .bold_line_style(INK.mix(0.12));
        mesh.x_label_formatter(&whole)
            .y_label_formatter(&whole)
            .axis_style(INK)
            .label_style(("sans-serif", 17, &INK))
            .draw()?;
        draw(&mut chart)?;
        area.present()?;
    }
    Ok(svg)
}

/// The share of runs that have not been lost, second by second.
pub fn survival(now: &Survey, previous: Option<&Survey>, most_seconds: u32) -> Result<String> {
    let curve = |runs: &[BotRun]| -> Vec<(f32, f32)> {
        let alive = |time: f32| {
            runs.iter()
                .filter(|run| run.survived || run.seconds > time)
                .count() as f32
        };
        (0..=most_seconds)
            .map(|time| (time as f32, 100.0 * alive(time as f32) / runs.len() as f32))
            .collect()
    };
    chart(
        (1020, 340),
        [("Seconds", most_seconds as f32), ("Not yet lost, %", 101.0)],
        |chart| {
            for (player, color) in COLORS.iter().enumerate() {
                if let Some(previous) = previous {
                    chart.draw_series(DashedLineSeries::new(
                        curve(&previous.runs[player]),
                        5,
                        4,
                        color.into(),
                    ))?;
                }
                chart.draw_series(LineSeries::new(
                    curve(&now.runs[player]),
                    color.stroke_width(3),
                ))?;
            }
            Ok(())
        },
    )
}

/// One player's scores, on a scale that all three share.
pub fn scores(now: &Survey, previous: Option<&Survey>, player: usize) -> Result<String> {
    let all = previous
        .into_iter()
        .chain([now])
        .flat_map(|survey| survey.runs.iter().flatten());
    let width = all.map(|run| run.score).max().unwrap_or(0) / BINS + 1;
    let bars = |runs: &[BotRun]| -> Vec<[(f32, f32); 2]> {
        let share = |bin| {
            100.0 * runs.iter().filter(|run| run.score / width == bin).count() as f32
                / runs.len() as f32
        };
        (0..BINS)
            .map(|bin| {
                [
                    ((bin * width) as f32, share(bin)),
                    (((bin + 1) * width) as f32, share(bin)),
                ]
            })
            .collect()
    };
    chart(
        (340, 240),
        [("Score", (width * BINS) as f32), ("Runs, %", 101.0)],
        |chart| {
            let filled = COLORS[player].mix(0.8).filled();
            chart.draw_series(
                bars(&now.runs[player])
                    .iter()
                    .map(|[left, right]| Rectangle::new([*left, (right.0, 0.0)], filled)),
            )?;
            if let Some(previous) = previous {
                chart.draw_series(DashedLineSeries::new(
                    bars(&previous.runs[player]).concat(),
                    4,
                    3,
                    WHITE.into(),
                ))?;
            }
            Ok(())
        },
    )
}
