//! The script that gives a level its title, its place and its end.

use crate::script::prelude::*;

/// A level with this script can be won, and one without it is endless.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b4f0a7c2-6e19-4d83-9c5a-27d1e8f3b640")]
#[visit(optional)]
pub struct LevelInfo {
    /// Shown in the level select. Up to 28 letters.
    pub title: Field<String>,
    /// One line, shown before the level begins. Up to 60 letters.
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
    /// In Gem Catcher, three stars can be earned even with a life lost.
    pub forgives_lost_life: Field<bool>,
}

script!(LevelInfo);

/// What a game's star marks count.
#[derive(Clone, Copy)]
pub enum Marks {
    /// The percent to catch, so that more is harder.
    Shares,
    /// The most shots, so that fewer is harder.
    Shots,
}

impl Behaviour for LevelInfo {}

impl LevelInfo {
    pub const LONGEST_TITLE: usize = 28;
    pub const LONGEST_HINT: usize = 60;

    pub fn of(graph: &Graph) -> Result<&Self, GameError> {
        graph
            .first()
            .map(|(_, info)| info)
            .ok_or_else(|| GameError::str("no node has a Level script"))
    }

    /// For [`crate::run::Run::win`], in a game whose marks are shares of `all` the `things`.
    pub fn marks_for_catching(&self, caught: u32, all: u32, things: &str) -> [(bool, String); 2] {
        [*self.two_stars, *self.three_stars]
            .map(|percent| (all * percent).div_ceil(100))
            .map(|needed| match needed {
                1 => (
                    caught >= 1,
                    format!("Catch 1 {}", things.trim_end_matches('s')),
                ),
                _ => (caught >= needed, format!("Catch {needed} {things}")),
            })
    }

    /// Reads it from a scene's text, or from a part that has the script. Parsing all of a scene takes far longer.
    pub fn in_file(bytes: &[u8]) -> Option<Self> {
        let text = str::from_utf8(bytes).ok()?;
        let mut lines = text[text.find(&format!("[TypeUuid<uuid:{}>]", Self::type_uuid()))?..]
            .lines()
            .skip(1);
        let mut script = "FTAX:0;\n__ROOT__[]\n".to_owned();
        let mut depth = 0;
        loop {
            let line = lines.next()?.trim();
            script.extend([line, "\n"]);
            depth += i32::from(line == "{") - i32::from(line == "}");
            if depth <= 0 {
                break;
            }
        }
        let mut file = Visitor::load_from_memory(script.as_bytes()).ok()?;
        let mut info = Self::default();
        info.visit("Data", &mut *file.enter_region("ScriptData").ok()?)
            .ok()?;
        Some(info)
    }

    /// Star marks that ask for nothing, for the impossible, or for more at two stars than at three.
    pub fn mark_problems(graph: &Graph, marks: Marks) -> Option<Problem> {
        let (node, info) = graph.first::<Self>()?;
        let two = *info.two_stars;
        let three = *info.three_stars;
        let (field, text) = match marks {
            _ if two == 0 => ("two_stars", "is 0, and must be at least 1".to_owned()),
            _ if three == 0 => ("three_stars", "is 0, and must be at least 1".to_owned()),
            Marks::Shares if two <= three => return None,
            Marks::Shots if two >= three => return None,
            _ => (
                "two_stars",
                format!("is {two}, which is harder than the {three} for three stars"),
            ),
        };
        Some(Problem::new(node.name(), field, text))
    }

    /// What would keep the level select from showing it.
    pub fn problems(graph: &Graph) -> Vec<Problem> {
        let mut found = Vec::new();
        let all = graph
            .linear_iter()
            .filter_map(|node| Some((node, node.try_get_script::<Self>()?)));
        for (index, (node, info)) in all.enumerate() {
            let mut note = |field, text: &str| found.push(Problem::new(node.name(), field, text));
            if index > 0 {
                note(
                    "scripts",
                    "has a second Level script, and a level needs only one",
                );
            }
            if info.title.trim().is_empty() {
                note("title", "is empty");
            }
            let texts = [
                ("title", &info.title, Self::LONGEST_TITLE),
                ("hint", &info.hint, Self::LONGEST_HINT),
            ];
            for (field, text, most) in texts {
                let letters = text.chars().count();
                if letters > most {
                    note(field, &format!("has {letters} letters, and {most} fit"));
                }
            }
        }
        found
    }
}
