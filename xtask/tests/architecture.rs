//! Holds `game/src` to its design: imports run one way, and each type has its `impl` in one file.
#![expect(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};
use syn::{Item, UseTree, Visibility, visit::Visit};

/// A module may import only those before it. Any module that is not named is a game, and stands at `*`.
const ORDER: &str = "engine problem ron_file run position replay save audio effects ui script render guides levels input game * \
                     GAMES blueprint code catalog validate records session menus maker app platform";

/// The game that is large enough to be held to the same rule as the shared code.
const LAYERED_GAME: &str = "zenith_cube";

type Names = Vec<String>;

/// What one file declares and mentions. Paths are from the crate's root.
#[derive(Default)]
struct Module {
    path: Names,
    /// What each name that it imports or re-exports stands for.
    aliases: BTreeMap<String, Names>,
    /// Every path that its code uses. A re-export is no use.
    uses: Vec<Names>,
    /// The types that have an inherent `impl` here.
    impls: Vec<String>,
}

impl Module {
    fn absolute(&self, names: Names) -> Names {
        let ups = names.iter().take_while(|name| *name == "super").count();
        match names[0].as_str() {
            "crate" => names[1..].to_vec(),
            _ => [&self.path[..self.path.len() - ups], &names[ups..]].concat(),
        }
    }

    fn note_use(&mut self, tree: &UseTree, mut prefix: Names, re_export: bool) {
        let (name, alias) = match tree {
            UseTree::Path(path) => {
                prefix.push(path.ident.to_string());
                return self.note_use(&path.tree, prefix, re_export);
            }
            UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|tree| self.note_use(tree, prefix.clone(), re_export));
            }
            UseTree::Name(name) => (name.ident.to_string(), name.ident.to_string()),
            UseTree::Rename(name) => (name.ident.to_string(), name.rename.to_string()),
            UseTree::Glob(_) => ("self".to_owned(), "*".to_owned()),
        };
        prefix.extend((name != "self").then_some(name));
        let path = self.absolute(prefix);
        if !re_export {
            self.uses.push(path.clone());
        }
        self.aliases.insert(alias, path);
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(import) => self.note_use(
                &import.tree,
                Vec::new(),
                !matches!(import.vis, Visibility::Inherited),
            ),
            Item::Mod(module) if module.content.is_some() => {}
            _ => syn::visit::visit_item(self, item),
        }
    }

    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
        if let (None, syn::Type::Path(owner)) = (&block.trait_, &*block.self_ty) {
            self.impls
                .push(owner.path.segments.last().unwrap().ident.to_string());
        }
        syn::visit::visit_item_impl(self, block);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names: Names = path
            .segments
            .iter()
            .map(|segment| segment.ident.to_string())
            .collect();
        if names.len() > 1 {
            let imported = self
                .aliases
                .get(&names[0])
                .map(|base| [base, &names[1..]].concat());
            self.uses
                .push(imported.unwrap_or_else(|| self.absolute(names)));
        }
        syn::visit::visit_path(self, path);
    }
}

struct Crate(BTreeMap<Names, Module>);

impl Crate {
    /// The game crate, with some text added to one of its files.
    fn read_with(changed: &str, addition: &str) -> Self {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("game/src");
        let files = walkdir::WalkDir::new(&source)
            .into_iter()
            .map(|file| file.unwrap().into_path());
        let read = |file: std::path::PathBuf| {
            let relative = file.strip_prefix(&source).unwrap();
            let text = fs::read_to_string(&file).unwrap()
                + if relative == Path::new(changed) {
                    addition
                } else {
                    ""
                };
            let mut path: Names = relative
                .with_extension("")
                .iter()
                .map(|name| name.to_str().unwrap().to_owned())
                .collect();
            path.retain(|name| name != "mod" && name != "lib");
            let mut module = Module {
                path: path.clone(),
                ..Module::default()
            };
            module.visit_file(&syn::parse_file(&text).unwrap());
            (path, module)
        };
        Self(
            files
                .filter(|file| file.extension().is_some_and(|kind| kind == "rs"))
                .map(read)
                .collect(),
        )
    }

    /// The file that declares what a path names, through any re-exports. `GAMES` counts as a file of its own.
    fn home(&self, path: &[String]) -> Names {
        let length = (0..=path.len())
            .rev()
            .find(|length| self.0.contains_key(&path[..*length]))
            .unwrap();
        let module = &self.0[&path[..length]];
        let rest = &path[length..];
        match rest.first().and_then(|name| module.aliases.get(name)) {
            // A name from another crate is taken for one of this file's, and may stand for itself, as `anyhow::anyhow` does.
            Some(target) if !target.starts_with(&path[..=length]) => {
                self.home(&[target, &rest[1..]].concat())
            }
            _ if length == 0 => path[..1].to_vec(),
            _ => module.path.clone(),
        }
    }

    /// Each file, with the other files that it uses.
    fn imports(&self) -> BTreeMap<&Names, BTreeSet<Names>> {
        let known = |home: &Names| self.0.contains_key(home) || home == &["GAMES"];
        let homes = |module: &Module| {
            module
                .uses
                .iter()
                .map(|path| self.home(path))
                .filter(|home| known(home) && *home != module.path)
                .collect()
        };
        self.0
            .iter()
            .filter(|(path, _)| !path.is_empty())
            .map(|(path, module)| (path, homes(module)))
            .collect()
    }

    fn wrong_way_imports(&self) -> Vec<String> {
        let imports = self.imports();
        let all = imports
            .iter()
            .flat_map(|(from, homes)| homes.iter().map(move |to| (from, to)));
        let wrong = all.filter(|(from, to)| from[0] != to[0] && rank(&to[0]) >= rank(&from[0]));
        wrong
            .map(|(from, to)| format!("{} imports {}", from.join("::"), to.join("::")))
            .collect()
    }

    /// The files that are on a circle of imports. Within a small game, scripts are partners and may name each other.
    fn files_in_circles(&self) -> Vec<String> {
        let mut left = self.imports();
        left.retain(|path, _| rank(&path[0]) != rank("*") || path[0] == LAYERED_GAME);
        // A file that imports none of those left, or that none of them imports, is on no circle.
        while let Some(end) = left.keys().copied().find(|path| {
            !left[path].iter().any(|to| left.contains_key(to))
                || !left.values().any(|homes| homes.contains(*path))
        }) {
            left.remove(end);
        }
        left.keys().map(|path| path.join("::")).collect()
    }

    fn impls_away_from_their_type(&self) -> Vec<String> {
        let modules = self.0.values();
        let imported = modules.flat_map(|module| {
            module
                .impls
                .iter()
                .filter(|name| module.aliases.contains_key(*name))
                .map(move |name| (name, module))
        });
        imported
            .map(|(name, module)| format!("{name} in {}", module.path.join("::")))
            .collect()
    }
}

fn rank(module: &str) -> usize {
    ORDER
        .split(' ')
        .position(|name| name == module)
        .unwrap_or_else(|| rank("*"))
}

fn game_crate() -> Crate {
    Crate::read_with("", "")
}

#[test]
fn imports_run_one_way_and_no_game_imports_another() {
    assert_eq!(game_crate().wrong_way_imports(), [""; 0]);
}

#[test]
fn shared_files_import_each_other_in_no_circle() {
    assert_eq!(game_crate().files_in_circles(), [""; 0]);
}

#[test]
fn a_type_has_its_impl_in_its_own_file() {
    assert_eq!(game_crate().impls_away_from_their_type(), [""; 0]);
}

#[test]
fn shared_code_names_no_games_module() {
    let source = game_crate();
    let mut imports = source.imports();
    imports.retain(|from, homes| {
        rank(&from[0]) != rank("*") && homes.iter().any(|to| rank(&to[0]) == rank("*"))
    });
    assert_eq!(imports, BTreeMap::new());
}

#[test]
fn each_kind_of_breach_is_found() {
    let upwards = Crate::read_with("ui/page.rs", "use crate::{TICK, app::Shell};");
    assert_eq!(upwards.wrong_way_imports(), ["ui::page imports app::shell"]);
    let sideways = Crate::read_with(
        "moon_flap/bat.rs",
        "const SIZE: f32 = crate::gem_catcher::SIZE.x;",
    );
    assert_eq!(
        sideways.wrong_way_imports(),
        ["moon_flap::bat imports gem_catcher::playfield"]
    );
    let circle = Crate::read_with("app/demo.rs", "use super::Shell;");
    assert_eq!(
        circle.files_in_circles(),
        [
            "app::demo",
            "app::director",
            "app::making",
            "app::screens",
            "app::sharing",
            "app::shell",
            "app::state"
        ]
    );
    let spread = Crate::read_with("app/demo.rs", "use super::Options; impl Options {}");
    assert_eq!(
        spread.impls_away_from_their_type(),
        ["Options in app::demo"]
    );
}
