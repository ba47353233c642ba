//! File > Export Web Site: solves and checks the project, writes its site, and serves that to this machine for a try.

use super::job::Job;
use crate::{check::all_problems, kit, project::Project, solve, source::Source};
use anyhow::{Context, Result, anyhow, bail};
use fyrox::{
    core::{pool::Handle, uuid::Uuid},
    engine::ApplicationLoopController,
    gui::{
        menu::{MenuItem, MenuItemMessage},
        message::UiMessage,
        messagebox::{MessageBox, MessageBoxBuilder, MessageBoxButtons, MessageBoxMessage},
        widget::WidgetBuilder,
        window::WindowBuilder,
    },
};
use fyroxed_base::{Editor, menu::create_menu_item, message::Message, plugin::EditorPlugin};
use std::{
    io::{BufRead, BufReader},
    process::{Child, Stdio},
    time::{Duration, Instant},
};

const TIME_TO_SAVE: Duration = Duration::from_millis(500);

/// Stops serving when it is dropped.
struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

pub struct Export {
    source: Source,
    item: Handle<MenuItem>,
    notice: Handle<MessageBox>,
    /// When it was asked for. It begins once the open scenes and their pictures have been saved.
    asked: Option<Instant>,
    job: Job<Result<(Server, String)>>,
    server: Option<Server>,
}

impl Export {
    pub fn new(source: &Source) -> Self {
        Self {
            source: source.clone(),
            item: Handle::NONE,
            notice: Handle::NONE,
            asked: None,
            job: Job::default(),
            server: None,
        }
    }

    fn say(&self, text: String, editor: &Editor) {
        println!("{text}");
        let message = MessageBoxMessage::Open {
            title: Some("Export Web Site".to_owned()),
            text: Some(text),
        };
        editor
            .engine
            .user_interfaces
            .first()
            .send(self.notice, message);
    }
}

fn save_changed_scenes(editor: &Editor) {
    for tab in editor.scenes.iter().filter(|tab| tab.has_unsaved_changes) {
        if let Some(path) = tab.path.clone() {
            editor
                .message_sender
                .send(Message::SaveScene { id: tab.id, path });
        }
    }
}

/// Returns once the site is served, with what to tell the designer.
fn export(data: &std::path::Path) -> Result<(Server, String)> {
    let project = Project::open(&Source::open(data)?)?;
    solve::all(&project).map_err(|error| anyhow!("Nothing was exported. {error:#}"))?;
    if let [first, rest @ ..] = &all_problems(&project).0[..] {
        bail!(
            "Nothing was exported. {first}{}",
            if rest.is_empty() {
                String::new()
            } else {
                format!(" ({} more)", rest.len())
            }
        );
    }
    let mut server = Server(
        kit::export_command()
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .context("the exporter did not start")?,
    );
    let mut said = BufReader::new(
        server
            .0
            .stdout
            .take()
            .context("the exporter has no output")?,
    )
    .lines()
    .map_while(Result::ok);
    let (folder, address) = said
        .next()
        .zip(said.next())
        .context("the export failed; the terminal has the cause")?;
    Ok((
        server,
        format!("Upload the folder {folder} to any web host.\nUntil FyroxEd closes, {address}"),
    ))
}

impl EditorPlugin for Export {
    fn on_start(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        let ctx = &mut ui.build_ctx();
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(460.0).with_height(160.0))
            .open(false);
        self.notice = MessageBoxBuilder::new(window)
            .with_buttons(MessageBoxButtons::Ok)
            .build(ctx);
        self.item = create_menu_item("Export Web Site", Uuid::new_v4(), Vec::new(), ctx);
        ui.send(
            editor.menu.file_menu.menu,
            MenuItemMessage::AddItem(self.item),
        );
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if matches!(message.data_from(self.item), Some(MenuItemMessage::Click))
            && !self.job.is_running()
        {
            save_changed_scenes(editor);
            self.asked = Some(Instant::now());
            self.say(
                "Solving and checking every level, and writing the site…".to_owned(),
                editor,
            );
        }
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if self
            .asked
            .take_if(|since| since.elapsed() > TIME_TO_SAVE)
            .is_some()
        {
            let data = self.source.data.clone();
            self.server = None;
            self.job = Job::start(move || export(&data));
        }
        match self.job.finished() {
            Some(Ok((server, text))) => {
                self.server = Some(server);
                self.say(text, editor);
            }
            Some(Err(error)) => self.say(format!("{error:#}"), editor),
            None => {}
        }
    }

    /// Keeps FyroxEd from falling asleep.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.asked.is_some() || self.job.is_running()
    }

    fn on_exit(&mut self, _: &mut Editor) {
        self.server = None;
    }
}
