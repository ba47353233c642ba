//! The report: one HTML page that needs no other file.

use super::{BotRun, PLAYERS, Survey, charts};
use anyhow::Result;
use std::{collections::BTreeSet, fmt::Write};

const STYLE: &str = "body{max-width:1040px;margin:2em auto;padding:0 1em;background:#0d0e26;color:#e6e2fa;\
font:16px system-ui,sans-serif}svg{max-width:100%;height:auto}table{border-collapse:collapse;width:100%}\
th,td{padding:.4em .8em;text-align:left;border-bottom:1px solid #2c2e5c}small{color:#a9a3d1}\
figure{display:inline-block;margin:0}figcaption{text-align:center}h2{margin-top:1.4em}";

/// A figure for each player, with the previous survey's after it.
type Figure<'a> = &'a dyn Fn(&[BotRun]) -> String;

fn median(runs: &[BotRun], of: fn(&BotRun) -> f32) -> String {
    let mut values: Vec<_> = runs.iter().map(of).collect();
    values.sort_by(f32::total_cmp);
    format!("{:.0}", values.get(values.len() / 2).unwrap_or(&0.0))
}

fn median_score(runs: &[BotRun]) -> String {
    median(runs, |run| run.score as f32)
}

fn median_seconds(runs: &[BotRun]) -> String {
    median(runs, |run| run.seconds)
}

/// For the terminal.
pub fn summary(now: &Survey, previous: Option<&Survey>) -> String {
    let line = |(player, name): (usize, &&str)| {
        let figures = |survey: &Survey| {
            format!(
                "{} points in {} s",
                median_score(&survey.runs[player]),
                median_seconds(&survey.runs[player])
            )
        };
        let was = previous
            .map(|previous| format!(" (was {})", figures(previous)))
            .unwrap_or_default();
        format!("{name}: a median of {}{was}\n", figures(now))
    };
    PLAYERS.iter().enumerate().map(line).collect()
}

pub fn html(
    name: &str,
    most_seconds: u32,
    now: &Survey,
    previous: Option<&Survey>,
) -> Result<String> {
    let name = escaped(name);
    let legend = std::array::from_fn::<_, 3, _>(|player| {
        let color = charts::COLORS[player];
        format!(
            "<b style='color:rgb({},{},{})'>{}</b>",
            color.0, color.1, color.2, PLAYERS[player]
        )
    });
    let heading = format!("<table><tr><th><th>{}", legend.join("<th>"));
    let row = |label: &str, figure: Figure| {
        let cell = |player: usize| {
            let was = previous
                .map(|previous| format!(" <small>was {}</small>", figure(&previous.runs[player])));
            format!(
                "<td>{}{}",
                figure(&now.runs[player]),
                was.unwrap_or_default()
            )
        };
        format!("<tr><th>{}{}", escaped(label), [0, 1, 2].map(cell).concat())
    };

    let mut page =
        format!("<!doctype html><html lang=en><meta charset=utf-8><title>Balance: {name}</title>");
    let runs = now.runs[0].len();
    write!(
        page,
        "<style>{STYLE}</style><h1>Balance: {name}</h1><p>Three built-in players, on seeds 1 to {runs}, "
    )?;
    write!(
        page,
        "for at most {most_seconds} seconds a run. {}",
        previous.map_or(String::new(), |previous| changes(now, previous))
    )?;
    write!(
        page,
        "{heading}{}{}",
        row("Median score", &median_score),
        row("Median seconds", &median_seconds)
    )?;
    write!(
        page,
        "{}</table>",
        row("Best score", &|runs| runs
            .iter()
            .map(|run| run.score)
            .max()
            .unwrap_or(0)
            .to_string())
    )?;
    write!(
        page,
        "<h2>Survival</h2><p>{}</p>{}<h2>Scores</h2>",
        legend.join(" · "),
        charts::survival(now, previous, most_seconds)?
    )?;
    for (player, caption) in legend.iter().enumerate() {
        write!(
            page,
            "<figure>{}<figcaption>{caption}</figcaption></figure>",
            charts::scores(now, previous, player)?
        )?;
    }
    write!(page, "<h2>Causes of death, and other endings</h2>{heading}")?;
    let all = previous
        .into_iter()
        .chain([now])
        .flat_map(|survey| survey.runs.iter().flatten());
    for cause in all.map(|run| &run.cause).collect::<BTreeSet<_>>() {
        page += &row(cause, &|runs| {
            format!(
                "{}%",
                100 * runs.iter().filter(|run| run.cause == *cause).count() / runs.len().max(1)
            )
        });
    }
    Ok(page + "</table>\n")
}

fn changes(now: &Survey, previous: &Survey) -> String {
    let names: BTreeSet<_> = now.tuning.keys().chain(previous.tuning.keys()).collect();
    let shown = |survey: &Survey, name: &String| {
        survey
            .tuning
            .get(name)
            .map_or("nothing".to_owned(), |value| escaped(value))
    };
    let changed = names
        .into_iter()
        .filter(|name| now.tuning.get(*name) != previous.tuning.get(*name));
    let items: String = changed
        .map(|name| {
            format!(
                "<li>{}: {} → {}",
                escaped(name),
                shown(previous, name),
                shown(now, name)
            )
        })
        .collect();
    let since = if items.is_empty() {
        "No field has changed since.".to_owned()
    } else {
        format!("Changed since:<ul>{items}</ul>")
    };
    format!("Dashed lines are the previous report. {since}")
}

fn escaped(text: &str) -> String {
    html_escape::encode_text(text).into_owned()
}
