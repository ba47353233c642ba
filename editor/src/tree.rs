//! `editor tree`: a file's nodes, scripts and field values, as text.

use crate::project::Project;
use anyhow::Result;
use fyrox::{
    asset::{manager::ResourceManager, untyped::UntypedResource},
    gui::{UiNode, UserInterface},
    resource::model::Model,
};
use night_arcade::script::prelude::*;
use std::{fmt::Write, path::Path};

pub fn run(project: &Project, file: &Path, all: bool) -> Result<String> {
    let file = project.load_whole(&project.find(file)?)?;
    let mut text = String::new();
    if let Some(model) = file.try_cast::<Model>() {
        let model = model.data_ref();
        let graph = &model.get_scene().graph;
        Printer {
            resources: project.resources(),
            graph: Some(graph),
            ui: None,
            all,
        }
        .node(&mut text, &graph[graph.root()], 0)?;
    } else if let Some(ui) = file.try_cast::<UserInterface>() {
        let ui = ui.data_ref();
        let printer = Printer {
            resources: project.resources(),
            graph: None,
            ui: Some(&ui),
            all,
        };
        printer.widget(&mut text, ui.node(ui.root()), 0)?;
        for list in ui.user_data.0.iter() {
            writeln!(text, "User data: {}", kind(&*list.0))?;
            printer.fields(&mut text, &*list.0, 1)?;
        }
    }
    Ok(text)
}

pub struct Printer<'a> {
    pub resources: &'a ResourceManager,
    pub graph: Option<&'a Graph>,
    pub ui: Option<&'a UserInterface>,
    pub all: bool,
}

impl Printer<'_> {
    fn node(&self, text: &mut String, node: &Node, depth: usize) -> Result<()> {
        write!(
            text,
            "{:1$}{2} ({3}) at {4}",
            "",
            depth * 2,
            node.name(),
            kind(node),
            self.value(node.local_transform().position())
        )?;
        match node.resource().filter(|_| node.is_resource_instance_root()) {
            Some(prefab) => writeln!(text, ", from {}", self.value(&prefab))?,
            None => writeln!(text)?,
        }
        self.own_fields(text, node, depth + 1)?;
        for script in node.scripts() {
            writeln!(text, "{:1$}script {2}", "", depth * 2 + 2, kind(&**script))?;
            self.fields(text, script, depth + 2)?;
        }
        let children = node
            .children()
            .iter()
            .filter_map(|child| self.graph?.try_get_node(*child).ok());
        children
            .into_iter()
            .try_for_each(|child| self.node(text, child, depth + 1))
    }

    fn widget(&self, text: &mut String, widget: &UiNode, depth: usize) -> Result<()> {
        writeln!(
            text,
            "{:1$}{2} ({3})",
            "",
            depth * 2,
            widget.name(),
            kind(widget)
        )?;
        self.own_fields(text, widget, depth + 1)?;
        let children = widget
            .children()
            .iter()
            .filter_map(|child| self.ui?.try_get_node(*child).ok());
        children
            .into_iter()
            .try_for_each(|child| self.widget(text, child, depth + 1))
    }

    fn own_fields(&self, text: &mut String, owner: &dyn Reflect, depth: usize) -> Result<()> {
        let ours = owner.type_name().starts_with("night_arcade");
        if ours || self.all {
            self.fields(text, owner, depth)
        } else {
            Ok(())
        }
    }

    fn fields(&self, text: &mut String, owner: &dyn Reflect, depth: usize) -> Result<()> {
        for (name, value) in self.field_values(owner) {
            if self.all || !["base", "widget"].contains(&name.as_str()) {
                writeln!(text, "{:1$}{name} = {value}", "", depth * 2)?;
            }
        }
        Ok(())
    }

    fn field_values(&self, owner: &dyn Reflect) -> Vec<(String, String)> {
        let mut values = Vec::new();
        owner.fields_ref(&mut |fields| {
            let printed = fields.iter().map(|field| {
                (
                    field.name.to_owned(),
                    self.value(field.value.field_value_as_reflect()),
                )
            });
            values.extend(printed);
        });
        values
    }

    /// In the form that `editor set` reads, where it can set the type at all.
    pub fn value(&self, value: &dyn Reflect) -> String {
        let mut text = None;
        value.as_inheritable_variable(&mut |field| {
            text = field.map(|field| self.value(field.inner_value_ref()))
        });
        value.as_any(&mut |any| text = text.take().or_else(|| self.plain(any)));
        value.as_array(&mut |items| {
            if let Some(items) = items.filter(|_| text.is_none()) {
                let items = (0..items.reflect_len()).filter_map(|at| items.reflect_index(at));
                text = Some(format!(
                    "[{}]",
                    items
                        .map(|item| self.value(item))
                        .collect::<Vec<_>>()
                        .join(", ")
                ));
            }
        });
        // Sorted and without keys, since a model's animation tracks get new ids at each load.
        value.as_hash_map(&mut |map| {
            if let Some(map) = map.filter(|_| text.is_none()) {
                let entries = (0..map.reflect_len()).filter_map(|at| map.reflect_get_at(at));
                let mut values: Vec<_> = entries.map(|(_, value)| self.value(value)).collect();
                values.sort();
                text = Some(format!("{{{}}}", values.join(", ")));
            }
        });
        text.unwrap_or_else(|| match &self.field_values(value)[..] {
            [] => format!("{value:?}"),
            // An option, or a typed resource.
            [(_, only)]
                if value.type_name().contains("Option<")
                    || value.type_name().contains("Resource<") =>
            {
                only.clone()
            }
            fields => format!(
                "({})",
                fields
                    .iter()
                    .map(|(name, value)| format!("{name}: {value}"))
                    .collect::<Vec<_>>()
                    .join(", ")
            ),
        })
    }

    fn plain(&self, value: &dyn std::any::Any) -> Option<String> {
        let name =
            |found: Option<&str>| found.map_or("nothing".to_owned(), |name| format!("-> {name}"));
        let file = |file: &UntypedResource| {
            self.resources
                .resource_path(file)
                .map_or("embedded".to_owned(), |path| path.display().to_string())
        };
        None.or(value.downcast_ref::<Handle<Node>>().map(|node| {
            name(
                self.graph
                    .and_then(|graph| Some(graph.try_get_node(*node).ok()?.name())),
            )
        }))
        .or(value.downcast_ref::<Handle<UiNode>>().map(|widget| {
            name(
                self.ui
                    .and_then(|ui| Some(ui.try_get_node(*widget).ok()?.name())),
            )
        }))
        .or(value.downcast_ref::<UntypedResource>().map(file))
        .or(value
            .downcast_ref::<Color>()
            .map(|color| format!("{:?}", (color.r, color.g, color.b, color.a))))
        .or(value
            .downcast_ref::<Vector2<f32>>()
            .map(|pair| format!("{:?}", (pair.x, pair.y))))
        .or(value
            .downcast_ref::<Vector3<f32>>()
            .map(|point| format!("{:?}", (point.x, point.y, point.z))))
    }
}

fn kind(value: &dyn Reflect) -> &'static str {
    value.type_name().rsplit("::").next().unwrap_or_default()
}
