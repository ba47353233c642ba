//! The system's clipboard.

use anyhow::{Result, anyhow};
use fyrox::gui::copypasta::{ClipboardContext, ClipboardProvider};

/// It is opened on first use, and then kept: under X11 what was copied lasts only as long as it does.
#[derive(Default)]
pub struct Clipboard(Option<ClipboardContext>);

impl Clipboard {
    fn open(&mut self) -> Result<&mut ClipboardContext> {
        let open = self.0.take().map_or_else(ClipboardContext::new, Ok);
        Ok(self
            .0
            .insert(open.map_err(|_| anyhow!("the clipboard cannot be opened"))?))
    }

    pub fn copy(&mut self, text: &str) -> Result<()> {
        self.open()?
            .set_contents(text.to_owned())
            .map_err(|error| anyhow!(error))
    }

    pub fn paste(&mut self) -> Result<String> {
        self.open()?
            .get_contents()
            .map_err(|_| anyhow!("the clipboard has no text"))
    }
}
