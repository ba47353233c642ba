//! Which code the first frames do without: a list of how the paths of such functions begin.
//!
//! A generic function may run for some types and not for others. The idle uses have names of hundreds of letters, so
//! each is listed by a hash of its name.
//! What the list does not name stays in the first module, so new code needs no new profile.

use super::split::LEAST_INSTRUCTIONS;
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use walrus::{
    FunctionKind, Module,
    ir::{MemArg, StoreKind},
};

pub const LIST: &str = "executor-wasm/later-code.txt";
const HEADING: &str =
    "# Written by `cargo xtask web-profile`: the functions that follow the first frame.\n";
/// A line of the list must move this many instructions.
const WORTH_A_LINE: u64 = 500;
/// The same for a hash.
const WORTH_A_HASH: u64 = 50;
const HASH_MARK: char = '=';
/// The games' own code changes too often to be listed.
const OURS: &str = "night_arcade";
/// But for this module, which no game and no link needs.
const MAKER: &str = "night_arcade::maker::";

pub struct Function {
    symbol: String,
    instructions: u64,
}

/// A symbol's path with no generic arguments, so that a line stands for every use of a generic function.
fn path(symbol: &str) -> String {
    let whole = format!("{:#}", rustc_demangle::demangle(symbol)).replace("->", "");
    let mut path = String::new();
    let mut depth = 0;
    for sign in whole.chars() {
        let follows_name =
            path.ends_with(|last: char| last.is_alphanumeric() || "_:".contains(last));
        match sign {
            '<' if depth > 0 || follows_name => depth += 1,
            '>' if depth > 0 => depth -= 1,
            _ if depth == 0 => path.push(sign),
            _ => {}
        }
    }
    path.replace("::::", "::").trim_end_matches("::").to_owned()
}

fn hash_line(symbol: &str) -> String {
    let name = format!("{:#}", rustc_demangle::demangle(symbol));
    format!(
        "{HASH_MARK}{:.10}",
        sha1_smol::Sha1::from(name).digest().to_string()
    )
}

pub struct List<'a> {
    beginnings: Vec<&'a str>,
    hashes: BTreeSet<&'a str>,
}

impl<'a> List<'a> {
    pub fn parse(text: &'a str) -> Self {
        let lines = || text.lines().filter(|line| !line.is_empty());
        Self {
            beginnings: lines()
                .filter(|line| !line.starts_with(HASH_MARK))
                .collect(),
            hashes: lines().filter(|line| line.starts_with(HASH_MARK)).collect(),
        }
    }

    pub fn has(&self, symbol: &str) -> bool {
        let path = path(symbol);
        self.beginnings.iter().any(|line| path.starts_with(line))
            || self.hashes.contains(hash_line(symbol).as_str())
    }
}

/// The same module, in which each of `functions` sets its byte of the memory `marks` when it is called.
pub fn mark_calls(module: &[u8], functions: &mut Vec<Function>) -> Result<Vec<u8>> {
    let mut module = Module::from_buffer(module)?;
    let marks = module.memories.add_local(false, false, 2, None, None);
    module.exports.add("marks", marks);
    for function in module.funcs.iter_mut() {
        if let FunctionKind::Local(code) = &mut function.kind
            && code.size() >= LEAST_INSTRUCTIONS
        {
            let number = i32::try_from(functions.len())?;
            let instructions = code.size();
            functions.push(Function {
                symbol: function.name.clone().unwrap_or_default(),
                instructions,
            });
            let mut body = code.builder_mut().func_body();
            let own = std::mem::take(body.instrs_mut());
            let byte = StoreKind::I32_8 { atomic: false };
            body.i32_const(number).i32_const(1).store(
                marks,
                byte,
                MemArg {
                    align: 1,
                    offset: 0,
                },
            );
            body.instrs_mut().extend(own);
        }
    }
    Ok(module.emit_wasm())
}

/// The list: for each function that has no mark, the shortest beginning that it shares with none that has, or its hash.
pub fn uncalled(functions: &[Function], marks: &[u8]) -> String {
    let paths: Vec<_> = functions
        .iter()
        .map(|function| path(&function.symbol))
        .collect();
    let stays = |index: &usize| {
        marks[*index] != 0 || paths[*index].contains(OURS) && !paths[*index].contains(MAKER)
    };
    let (staying, idle): (Vec<_>, Vec<_>) = (0..functions.len()).partition(stays);
    let first: BTreeSet<_> = staying.iter().map(|index| paths[*index].as_str()).collect();
    let is_free = |beginning: &&str| {
        !first
            .range(*beginning..)
            .next()
            .is_some_and(|path| path.starts_with(beginning))
    };
    let mut lines = BTreeMap::<&str, u64>::new();
    for &index in &idle {
        let path = &paths[index];
        let beginnings = path.match_indices("::").map(|(at, _)| &path[..at + 2]);
        if let Some(line) = beginnings.chain([path.as_str()]).find(is_free) {
            *lines.entry(line).or_default() += functions[index].instructions;
        }
    }
    lines.retain(|_, instructions| *instructions >= WORTH_A_LINE);

    // Two functions may have one name.
    let taken: BTreeSet<_> = staying
        .iter()
        .map(|index| hash_line(&functions[*index].symbol))
        .collect();
    let needs_hash = |index: &&usize| {
        functions[**index].instructions >= WORTH_A_HASH
            && !lines.keys().any(|line| paths[**index].starts_with(line))
    };
    let hashes: BTreeSet<_> = idle
        .iter()
        .filter(needs_hash)
        .map(|index| hash_line(&functions[*index].symbol))
        .collect();
    let all = lines
        .keys()
        .copied()
        .chain(hashes.difference(&taken).map(String::as_str));
    all.fold(HEADING.to_owned(), |list, line| list + line + "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_has_no_generic_arguments() {
        assert_eq!(path("_RINvC1a1fhE"), "a::f");
        assert_eq!(path("_RNvXC1aINtB2_1EhENtB2_1B3fmt"), "<a::E as a::B>::fmt");
    }

    #[test]
    fn the_list_is_as_short_as_it_can_be_and_names_nothing_that_ran() {
        let paths = [
            "a::b::run",
            "a::b::idle",
            "a::c::one",
            "a::c::two",
            "d::one",
            "night_arcade::idle",
            "night_arcade::maker::idle",
        ];
        let functions = paths.map(|path| Function {
            symbol: path.to_owned(),
            instructions: WORTH_A_LINE,
        });
        let list = uncalled(&functions, &[1, 0, 0, 0, 0, 0, 0]);
        assert_eq!(
            list,
            format!("{HEADING}a::b::idle\na::c::\nd::\nnight_arcade::maker::\n")
        );
        assert_eq!(
            paths.map(|path| List::parse(&list).has(path)),
            [false, true, true, true, true, false, true]
        );
    }

    #[test]
    fn an_idle_use_of_a_generic_function_is_listed_without_the_use_that_ran() {
        let symbols = ["_RINvC1a1fhE", "_RINvC1a1ftE"];
        let functions = symbols.map(|symbol| Function {
            symbol: symbol.to_owned(),
            instructions: WORTH_A_HASH,
        });
        let list = uncalled(&functions, &[1, 0]);
        assert_eq!(
            symbols.map(|symbol| List::parse(&list).has(symbol)),
            [false, true]
        );
    }
}
