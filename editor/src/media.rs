//! What `check` finds in pictures, sounds and their options, whether a scene uses them yet or not.

use crate::project::Project;
use fyrox::resource::texture::{Texture, TextureImportOptions, TexturePixelKind};
use night_arcade::{
    has_extension,
    validate::{failure, unreadable_kind},
};
use std::path::Path;

const PICTURES: [&str; 9] = [
    "png", "jpg", "jpeg", "tga", "bmp", "dds", "gif", "tif", "tiff",
];

fn is_picture(path: &Path) -> bool {
    PICTURES.iter().any(|kind| has_extension(path, kind))
}

pub fn problem(project: &Project, path: &Path) -> Option<String> {
    if let Some(fault) = unreadable_kind(path) {
        return Some(format!("{} {fault}", path.display()));
    }
    if has_extension(path, "options") && is_picture(&path.with_extension("")) {
        // The engine would use its defaults, and say nothing.
        let error =
            ron::from_str::<TextureImportOptions>(&project.source.text(path).ok()?).err()?;
        return Some(format!("{}: {error}", path.display()));
    }
    let is_media = is_picture(path) || has_extension(path, "ogg") || has_extension(path, "wav");
    let file = is_media.then(|| project.load(path))?;
    if let Some(cause) = failure(&file, project.resources()) {
        return Some(cause);
    }
    // OpenGL ES, on the web and Android, draws other kinds of pixel wrongly or not at all.
    let kind = file.try_cast::<Texture>()?.data_ref().pixel_kind();
    (!matches!(kind, TexturePixelKind::RGB8 | TexturePixelKind::RGBA8)).then(|| {
        let advice = "save it as 8-bit RGB or RGBA, with no compression in its options";
        format!(
            "{}: its pixels are {kind:?}, which the web and Android cannot draw; {advice}",
            path.display()
        )
    })
}
