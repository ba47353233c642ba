//! `editor set`: moves nodes and changes the fields of scripts and of our own nodes, in a scene or a prefab. Either every change is saved, or none.

use crate::{
    project::{Project, require_writable, scene_text},
    tree::Printer,
};
use anyhow::{Context, Result, anyhow, bail, ensure};
use night_arcade::{script::prelude::*, validate::scene_problems};
use serde::de::DeserializeOwned;
use std::{any::Any, path::Path, str::FromStr};

const POSITION: &str = "position";

#[derive(Clone)]
pub struct Change {
    node: String,
    field: String,
    value: String,
}

impl FromStr for Change {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts = text
            .split_once('=')
            .and_then(|(name, value)| Some((name.rsplit_once('.')?, value)));
        let ((node, field), value) = parts.ok_or("write it like Bat.flap_velocity=9")?;
        Ok(Self {
            node: node.trim().to_owned(),
            field: field.trim().to_owned(),
            value: value.trim().to_owned(),
        })
    }
}

pub fn run(project: &Project, file: &Path, changes: &[Change]) -> Result<String> {
    let path = project.find(file)?;
    ensure!(
        night_arcade::has_extension(&path, "rgs"),
        "{} has no scripts; edit it in FyroxEd",
        path.display()
    );
    let mut scene = project.load_for_editing(&path)?;
    let resources = project.resources();
    let earlier = scene_problems(&path, &scene);
    let mut report = String::new();
    let printer = Printer {
        resources,
        graph: None,
        ui: None,
        all: false,
    };
    for change in changes {
        let name = format!("{}.{}", change.node, change.field);
        let moved = apply(change, &mut scene.graph, &printer)
            .with_context(|| format!("{}: {name}", path.display()))?;
        report += &format!("{name}: {moved}\n");
    }
    // A mistake that was there already must not stand in the way of mending it.
    if let Some(problem) = scene_problems(&path, &scene)
        .into_iter()
        .find(|problem| !earlier.contains(problem))
    {
        bail!("{}: {problem}; nothing was saved", path.display());
    }

    project.source.write(&path, &scene_text(&mut scene)?)?;
    Ok(report)
}

/// Returns the old and the new value.
fn apply(change: &Change, graph: &mut Graph, printer: &Printer) -> Result<String> {
    let named: Vec<_> = graph
        .linear_iter()
        .filter(|node| is_named(graph, node, &change.node))
        .collect();
    ensure!(
        !named.is_empty(),
        "there is no such node; `editor tree` lists them"
    );
    let owners: Vec<_> = named
        .iter()
        .filter(|node| field_names(node).contains(&change.field))
        .collect();
    let node = match owners[..] {
        [owner] => owner.handle(),
        [] => bail!(
            "there is no such field; it has: {}",
            named
                .iter()
                .flat_map(|node| field_names(node))
                .collect::<Vec<_>>()
                .join(", ")
        ),
        _ => bail!(
            "{} nodes have that name; put a parent before it, as Parent/Node, or rename one",
            owners.len()
        ),
    };
    let node = &mut graph[node];
    if change.field == POSITION {
        let (x, y, z): (f32, f32, f32) = ron::from_str(&change.value)
            .ok()
            .filter(|(x, y, z): &(f32, f32, f32)| (x + y + z).is_finite())
            .with_context(|| format!("{:?} is not a place such as (1.5, 2, 0)", change.value))?;
        let old = printer.value(node.local_transform().position());
        node.set_position_xyz(x, y, z);
        return Ok(format!(
            "{old} -> {}",
            printer.value(node.local_transform().position())
        ));
    }
    let mut outcome = Ok(String::new());
    let mut set = |fields: &mut [FieldMut]| {
        for field in fields.iter_mut().filter(|field| field.name == change.field) {
            let old = printer.value(field.value.field_value_as_reflect());
            let written = write(field.value.field_value_as_any_mut(), &change.value);
            outcome = written.map(|()| {
                format!(
                    "{old} -> {}",
                    printer.value(field.value.field_value_as_reflect())
                )
            });
        }
    };
    node.scripts_mut()
        .for_each(|script| script.fields_mut(&mut set));
    if is_ours(node) {
        node.fields_mut(&mut set);
    }
    outcome
}

fn is_ours(node: &Node) -> bool {
    Reflect::type_name(node).starts_with("night_arcade")
}

fn is_named(graph: &Graph, node: &Node, name: &str) -> bool {
    node.name() == name
        || name
            .strip_suffix(node.name())
            .and_then(|rest| rest.strip_suffix('/'))
            .is_some_and(|parents| {
                graph
                    .try_get_node(node.parent())
                    .is_ok_and(|parent| is_named(graph, parent, parents))
            })
}

fn field_names(node: &Node) -> Vec<String> {
    let mut names = Vec::new();
    let mut note = |fields: &[FieldRef]| {
        names.extend(
            fields
                .iter()
                .map(|field| field.name.to_owned())
                .filter(|name| name != "base"),
        )
    };
    node.scripts()
        .for_each(|script| script.fields_ref(&mut note));
    if is_ours(node) {
        node.fields_ref(&mut note);
    }
    [names, vec![POSITION.to_owned()]].concat()
}

fn write(field: &mut dyn Any, text: &str) -> Result<()> {
    /// Nothing, if the field is of another type.
    fn read<Written: DeserializeOwned, T: 'static>(
        field: &mut dyn Any,
        text: &str,
        wanted: &str,
        make: fn(Written) -> T,
    ) -> Option<Result<()>> {
        let field = field.downcast_mut::<Field<T>>()?;
        let value = ron::from_str(text).map_err(|_| anyhow!("{text:?} is not {wanted}"));
        Some(value.map(|value| _ = field.set_value_and_mark_modified(make(value))))
    }
    require_writable(text)?;
    let quoted = ron::to_string(
        text.strip_prefix('"')
            .and_then(|inside| inside.strip_suffix('"'))
            .unwrap_or(text),
    )?;
    read::<f32, _>(field, text, "a number", |number| number)
        .or_else(|| read::<u32, _>(field, text, "a whole number, 0 or more", |number| number))
        .or_else(|| read::<bool, _>(field, text, "true or false", |on| on))
        .or_else(|| read::<String, _>(field, &quoted, "text", |text| text))
        .or_else(|| read::<Vec<u32>, _>(field, text, "a list such as [2, 4, 8]", |list| list))
        .or_else(|| {
            read(
                field,
                text,
                "a pair such as (0.5, 2)",
                |(x, y): (f32, f32)| Vector2::new(x, y),
            )
        })
        .or_else(|| {
            read(
                field,
                text,
                "a colour such as (255, 128, 0, 255)",
                |(r, g, b, a)| Color::from_rgba(r, g, b, a),
            )
        })
        .or_else(|| {
            read(
                field,
                text,
                "three numbers such as (0.5, 2, 0)",
                |(x, y, z): (f32, f32, f32)| Vector3::new(x, y, z),
            )
        })
        .context("a field of this type can be set only in FyroxEd")?
}
