//! A private X server.

use anyhow::{Context, Result};
use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

pub struct Screen {
    /// For the DISPLAY variable.
    pub display: String,
    server: Child,
}

impl Screen {
    pub fn open(size: &str) -> Result<Self> {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-noreset",
            "-screen",
            "0",
            &format!("{size}x24"),
        ]);
        let mut server = server
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .context("Xvfb")?;
        let number = BufReader::new(server.stdout.take().context("Xvfb")?)
            .lines()
            .next()
            .context("Xvfb")??;
        Ok(Self {
            display: format!(":{number}"),
            server,
        })
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.server.kill().and_then(|()| self.server.wait()).ok();
    }
}
