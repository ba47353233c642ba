//! The Problems panel: what `check` finds in the open file. A click selects the node.

use super::{
    draft::Draft,
    job::Job,
    layout::{self, PROBLEMS, paragraph},
};
use crate::{
    check::{Findings, examine},
    project::Project,
    source::Source,
};
use fyrox::gui::{
    BuildContext, Thickness, UiNode, UserInterface,
    button::ButtonBuilder,
    scroll_viewer::ScrollViewerBuilder,
    stack_panel::StackPanelBuilder,
    widget::{WidgetBuilder, WidgetMessage},
};
use fyroxed_base::{Editor, message::Message};
use night_arcade::script::prelude::*;

#[derive(Default)]
pub struct ProblemsPanel {
    list: Handle<UiNode>,
    /// Each row, with the node that it is about.
    rows: Vec<(Handle<UiNode>, Option<Handle<Node>>)>,
    /// The latest draft, until the check of an earlier one is done.
    waiting: Option<Draft>,
    checking: Job<(Draft, Findings)>,
    /// The way that the level's proof takes.
    pub trail: Vec<Vector2<f32>>,
}

impl ProblemsPanel {
    pub fn build(ctx: &mut BuildContext) -> Self {
        let list = StackPanelBuilder::new(WidgetBuilder::new())
            .build(ctx)
            .to_base();
        let scroller = ScrollViewerBuilder::new(WidgetBuilder::new())
            .with_content(list)
            .with_horizontal_scroll_allowed(false);
        layout::panel(PROBLEMS, scroller.build(ctx).to_base(), ctx);
        Self {
            list,
            ..Self::default()
        }
    }

    pub fn check(&mut self, draft: Option<Draft>, ui: &mut UserInterface) {
        if draft.is_none() {
            self.show(Vec::new(), ui);
        }
        self.waiting = draft;
    }

    /// What is listed is about another scene's nodes.
    pub fn clear(&mut self, ui: &mut UserInterface) {
        self.waiting = None;
        self.checking = Job::default();
        self.trail.clear();
        self.show(Vec::new(), ui);
    }

    pub fn update(&mut self, source: &Source, editor: &mut Editor) {
        if let Some((draft, found)) = self.checking.finished() {
            let listed = found.problems.iter().chain(&found.warnings);
            let rows = listed.map(|problem| (problem.to_string(), draft.node_of(problem)));
            let last = verdict(&found).map(|text| (text.to_owned(), None));
            let lines = rows.chain(last).collect();
            self.trail = found.trail;
            self.show(lines, editor.engine.user_interfaces.first_mut());
        }
        if let Some(draft) = self.waiting.take_if(|_| !self.checking.is_running()) {
            let data = source.data.clone();
            self.checking = Job::start(move || {
                let project = Source::open(&data).and_then(|source| {
                    source.set_draft(&draft.path, draft.bytes.clone());
                    Project::open(&source)
                });
                let failed = |error| Findings {
                    problems: vec![Problem::of_file(format!("{error:#}"))],
                    ..Findings::default()
                };
                let found = project.map_or_else(failed, |project| examine(&project, &draft.path));
                (draft, found)
            });
        }
    }

    pub fn is_checking(&self) -> bool {
        self.waiting.is_some() || self.checking.is_running()
    }

    pub fn click(&self, button: Handle<UiNode>, editor: &Editor) {
        if let Some(&(_, Some(node))) = self.rows.iter().find(|(row, _)| *row == button) {
            editor.message_sender.send(Message::SelectObject {
                handle: node.into(),
            });
            editor.message_sender.send(Message::LocateObject {
                handle: node.into(),
            });
        }
    }

    fn show(&mut self, lines: Vec<(String, Option<Handle<Node>>)>, ui: &mut UserInterface) {
        self.rows
            .drain(..)
            .for_each(|(row, _)| ui.send(row, WidgetMessage::Remove));
        for (text, node) in lines {
            let ctx = &mut ui.build_ctx();
            let mut row = paragraph(&text, WidgetBuilder::new(), ctx);
            if node.is_some() {
                row = ButtonBuilder::new(WidgetBuilder::new().with_margin(Thickness::uniform(1.0)))
                    .with_content(row)
                    .build(ctx)
                    .to_base();
            }
            ui.send(row, WidgetMessage::LinkWith(self.list));
            self.rows.push((row, node));
        }
    }
}

/// The last line for a file that passes `check`.
fn verdict(found: &Findings) -> Option<&'static str> {
    if !found.problems.is_empty() {
        None
    } else if !found.warnings.is_empty() {
        Some("Its proof earns three stars all the same.")
    } else if !found.trail.is_empty() {
        Some("No problems. Its proof earns three stars.")
    } else {
        Some("No problems.")
    }
}
