//! The window's icon, and its size from one start to the next.

use crate::{Args, args::parse_size};
use anyhow::{Context, Result};
use fyrox::{
    core::log::Log,
    dpi::{LogicalSize, PhysicalSize, Size},
    resource::texture::{CompressionOptions, Texture, TextureImportOptions},
    window::{Icon, Window, WindowAttributes},
};
use night_arcade::save::{Folder, Storage};
use std::path::PathBuf;

/// Beside the save. It holds points, written as for `--size`.
const FILE: &str = "window.txt";
/// A drag has ended when the size has stood for this many ticks.
const SETTLING: u32 = 20;
/// The rest is for the window's frame and the desktop's bars.
const SHARE_OF_SCREEN: f64 = 0.9;

pub fn window(args: &Args) -> Result<WindowAttributes> {
    let kept = Folder(args.save_dir()?).read(FILE).ok().flatten();
    let kept = kept.and_then(|bytes| {
        parse_size(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}')).ok()
    });
    let points = kept.map_or(LogicalSize::new(1280, 720), |size| {
        LogicalSize::new(size.width, size.height)
    });
    let size = args.size.map_or(Size::from(points), Size::from);
    Ok(WindowAttributes::default()
        .with_inner_size(size)
        .with_window_icon(Some(icon()?)))
}

fn icon() -> Result<Icon> {
    let whole = TextureImportOptions::default().with_compression(CompressionOptions::NoCompression);
    let picture = Texture::load_from_memory(include_bytes!("../icon.png"), whole)?;
    let size = picture
        .kind()
        .rectangle_size()
        .context("the icon is not a picture")?;
    Ok(Icon::from_rgba(
        picture.mip_level_data(0).to_vec(),
        size.x,
        size.y,
    )?)
}

/// Puts a new window's size right. Only an open window knows its screen, and on Wayland it learns its scale later still.
pub struct FirstSize {
    asked: Option<PhysicalSize<u32>>,
    scale: Option<f64>,
}

impl FirstSize {
    pub fn new(args: &Args) -> Self {
        Self {
            asked: args.size,
            scale: None,
        }
    }

    /// `--size` is in pixels at any scale. Without it the window shrinks until it fits its screen.
    pub fn apply(&mut self, window: &Window) {
        if self.scale.replace(window.scale_factor()) == Some(window.scale_factor()) {
            return;
        }
        let size = window.inner_size();
        let fitted = window
            .current_monitor()
            .map(|screen| fit(size, screen.size()));
        if let Some(wanted) = self.asked.or(fitted).filter(|wanted| *wanted != size) {
            _ = window.request_inner_size(wanted);
        }
    }
}

fn fit(window: PhysicalSize<u32>, screen: PhysicalSize<u32>) -> PhysicalSize<u32> {
    let room = (f64::from(screen.width) / f64::from(window.width))
        .min(f64::from(screen.height) / f64::from(window.height));
    if room >= 1.0 || room == 0.0 {
        return window;
    }
    let shrunk = |side: u32| (f64::from(side) * room * SHARE_OF_SCREEN) as u32;
    PhysicalSize::new(shrunk(window.width), shrunk(window.height))
}

pub struct SizeKeeper {
    folder: Folder,
    /// A size that is not written yet, and the ticks for which it has stood.
    pending: Option<(LogicalSize<u32>, u32)>,
}

impl SizeKeeper {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder: Folder(folder),
            pending: None,
        }
    }

    pub fn note(&mut self, window: &Window) {
        let chosen = window.fullscreen().is_none() && !window.is_maximized();
        self.pending = chosen.then(|| (window.inner_size().to_logical(window.scale_factor()), 0));
    }

    pub fn tick(&mut self) {
        self.pending.iter_mut().for_each(|(_, ticks)| *ticks += 1);
        if let Some((size, _)) = self.pending.take_if(|(_, ticks)| *ticks > SETTLING)
            && let Err(error) = self
                .folder
                .write_quickly(FILE, format!("{}x{}\n", size.width, size.height).as_bytes())
        {
            // The player hears of a folder that cannot be written when a record is at stake.
            Log::info(format!("{FILE}: {error}"));
        }
    }
}
