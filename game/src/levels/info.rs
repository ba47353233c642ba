//! The script that gives a level its title, its place and its end.

use crate::script::prelude::*;

/// A level with this script can be won, and one without it is endless. It goes on a pivot.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b4f0a7c2-6e19-4d83-9c5a-27d1e8f3b640")]
#[visit(optional)]
pub struct LevelInfo {
    /// Shown in the level select. Up to 28 letters.
    pub title: Field<String>,
    /// One line, shown as the level begins. Up to 60 letters.
    pub hint: Field<String>,
    /// From 1. A level in no chapter, 0, is a designer's own: it is always open, and needs no proof.
    #[reflect(min_value = 0.0, max_value = 99.0)]
    pub chapter: Field<u32>,
    /// Its place in the chapter.
    #[default(1.into())]
    #[reflect(min_value = 1.0, max_value = 99.0)]
    pub place: Field<u32>,
    /// The mark for two stars: the percent of moths or gems to catch, or the most shots.
    #[default(50.into())]
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub two_stars: Field<u32>,
    /// The same for three stars. In Gem Catcher they also ask that no life is lost.
    #[default(100.into())]
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub three_stars: Field<u32>,
}

script!(LevelInfo);

impl Behaviour for LevelInfo {}

impl LevelInfo {
    pub const LONGEST_TITLE: usize = 28;
    const LONGEST_HINT: usize = 60;

    pub fn of(graph: &Graph) -> Result<&Self, GameError> {
        graph.first().map(|(_, info)| info).ok_or_else(|| GameError::str("no node has a Level script"))
    }

    /// For [`crate::run::Run::win`], in a game whose marks are shares of `all` the `things`.
    pub fn marks_for_catching(&self, caught: u32, all: u32, things: &str) -> [(bool, String); 2] {
        [*self.two_stars, *self.three_stars]
            .map(|percent| (all * percent).div_ceil(100))
            .map(|needed| (caught >= needed, format!("Catch {needed} {things}")))
    }

    /// Reads it from a scene's file. Loading the scene would load all of its art and music too.
    pub fn in_file(bytes: &[u8]) -> Option<Self> {
        let mut file = Visitor::load_from_memory(bytes).ok()?;
        inside(&mut file, &["Scene", "Graph", "Pool", "Records"], &|records| {
            let mut count = 0u32;
            count.visit("Length", records).ok()?;
            (0..count).find_map(|index| {
                let script = [&format!("Item{index}"), "Payload", "Data", "NodeData", "Scripts", "Item0"];
                inside(records, &script, &Self::in_script)
            })
        })
    }

    fn in_script(script: &mut Visitor) -> Option<Self> {
        let (mut kind, mut info) = (Uuid::nil(), Self::default());
        kind.visit("TypeUuid", script).ok().filter(|()| kind == Self::type_uuid())?;
        info.visit("Data", &mut *script.enter_region("ScriptData").ok()?).ok().map(|()| info)
    }

    /// What would keep the level select from showing it.
    pub fn problems(graph: &Graph) -> Vec<String> {
        let mut found = Vec::new();
        let all = graph.linear_iter().filter_map(|node| Some((node, node.try_get_script::<Self>()?)));
        for (index, (node, info)) in all.enumerate() {
            let name = node.name();
            if index > 0 {
                found.push(format!("{name}.scripts has a second Level script, and a level needs only one"));
            }
            let comes_first = node.scripts().next().is_some_and(|script| script.cast::<Self>().is_some());
            if !node.is_pivot() || !comes_first {
                found.push(format!("{name}.scripts: Level must be the first script of a pivot"));
            }
            if info.title.trim().is_empty() {
                found.push(format!("{name}.title is empty"));
            }
            for (field, text, most) in
                [("title", &info.title, Self::LONGEST_TITLE), ("hint", &info.hint, Self::LONGEST_HINT)]
            {
                let letters = text.chars().count();
                found.extend((letters > most).then(|| format!("{name}.{field} has {letters} letters, and {most} fit")));
            }
        }
        found
    }
}

fn inside<T>(file: &mut Visitor, path: &[&str], read: &dyn Fn(&mut Visitor) -> Option<T>) -> Option<T> {
    match path.split_first() {
        Some((region, rest)) => inside(&mut *file.enter_region(region).ok()?, rest, read),
        None => read(file),
    }
}
