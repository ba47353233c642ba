//! A few fields of some scripts, with the Inspector's own editors, ranges and tooltips.

use super::open_level::OpenLevel;
use fyrox::gui::{
    BuildContext, UiNode,
    inspector::{
        Inspector, InspectorBuilder, InspectorContext, InspectorContextArgs, InspectorMessage,
    },
    message::UiMessage,
    stack_panel::StackPanelBuilder,
    widget::{WidgetBuilder, WidgetMessage},
};
use fyroxed_base::{
    Editor, command::make_command, plugins::inspector::EditorEnvironment,
    scene::commands::GameSceneContext,
};
use night_arcade::script::prelude::*;
use std::sync::Arc;

/// Of the fields' names, in pixels.
const NAME_WIDTH: f32 = 105.0;

#[derive(Clone, PartialEq)]
pub struct Fields {
    /// The first is shown, and a change goes to all.
    pub nodes: Vec<Handle<Node>>,
    pub script: Uuid,
    pub names: Vec<&'static str>,
}

#[derive(Default)]
pub struct FieldForm {
    pub panel: Handle<UiNode>,
    /// The tab that the sections belong to.
    level: Option<Uuid>,
    sections: Vec<(Fields, Handle<Inspector>)>,
}

impl FieldForm {
    pub fn build(ctx: &mut BuildContext) -> Self {
        Self {
            panel: StackPanelBuilder::new(WidgetBuilder::new())
                .build(ctx)
                .to_base(),
            ..Self::default()
        }
    }

    pub fn show(&mut self, wanted: Vec<Fields>, editor: &mut Editor) {
        let level = OpenLevel::of(editor);
        let id = level.map(|level| level.id);
        if std::mem::replace(&mut self.level, id) != id
            || !self.sections.iter().map(|(fields, _)| fields).eq(&wanted)
        {
            for (_, inspector) in self.sections.drain(..) {
                editor
                    .engine
                    .user_interfaces
                    .first()
                    .send(inspector, WidgetMessage::Remove);
            }
        }
        let Some(level) = level else { return };
        for (index, fields) in wanted.into_iter().enumerate() {
            let node = &level.graph(editor)[fields.nodes[0]];
            let Some(script) = node
                .scripts()
                .find(|script| script.id() == fields.script)
                .cloned()
            else {
                continue;
            };
            let ui = editor.engine.user_interfaces.first_mut();
            if let Some((_, inspector)) = self.sections.get(index) {
                let context = ui[*inspector].context().clone();
                // It fails only for a script that a hot reload has changed, until another piece is selected.
                context
                    .sync(&script, ui, 0, false, Default::default(), String::new())
                    .ok();
            } else {
                let inspector = section(&script, &fields.names, editor);
                editor
                    .engine
                    .user_interfaces
                    .first()
                    .send(inspector, WidgetMessage::LinkWith(self.panel));
                self.sections.push((fields, inspector));
            }
        }
    }

    pub fn handle(&self, message: &UiMessage, editor: &Editor) {
        for (fields, inspector) in &self.sections {
            let Some(InspectorMessage::PropertyChanged(change)) = message.data_from(*inspector)
            else {
                continue;
            };
            let id = fields.script;
            let commands = fields.nodes.iter().filter_map(|&node| {
                make_command(change, move |context| {
                    let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
                    let mut scripts = graph.try_get_node_mut(node).ok()?.scripts_mut();
                    Some(scripts.find(|script| script.id() == id)? as &mut dyn Reflect)
                })
            });
            editor
                .message_sender
                .do_command_group_with_inheritance(commands.collect(), change);
        }
    }
}

fn section(script: &dyn Reflect, names: &[&str], editor: &mut Editor) -> Handle<Inspector> {
    let engine = &mut editor.engine;
    let environment = EditorEnvironment {
        resource_manager: engine.resource_manager.clone(),
        serialization_context: engine.serialization_context.clone(),
        dyn_type_constructors: engine.dyn_type_constructors.clone(),
        available_animations: Vec::new(),
        sender: editor.message_sender.clone(),
        icon_request_sender: editor.asset_browser.preview_sender.clone(),
        style: None,
    };
    let ctx = &mut engine.user_interfaces.first_mut().build_ctx();
    let context = InspectorContext::from_object(InspectorContextArgs {
        object: script,
        ctx,
        definition_container: editor.property_editors.clone(),
        environment: Some(Arc::new(environment)),
        layer_index: 0,
        generate_property_string_values: false,
        filter: Default::default(),
        name_column_width: NAME_WIDTH,
        base_path: String::new(),
        has_parent_object: false,
    });
    for entry in &context.entries {
        ctx[entry.property_container].set_visibility(names.contains(&&*entry.property_name));
    }
    InspectorBuilder::new(WidgetBuilder::new())
        .with_context(context)
        .build(ctx)
}
