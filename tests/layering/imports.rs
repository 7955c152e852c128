//! Finding what each source file uses, and where that is defined.

use std::{
    collections::{BTreeMap, BTreeSet},
    iter::Peekable,
    sync::LazyLock,
};

use regex_lite::Regex;

use crate::source_files::{self, SourceFile};

/// A module or an item, from the crate's root, such as `club::game::Match`.
pub type Path = Vec<String>;

/// Every module of the crate, apart from its tests.
pub static MODULES: LazyLock<BTreeMap<Path, Module>> = LazyLock::new(read_modules);

pub struct Module {
    pub file: SourceFile,
    /// What each name that the module imports or re-exports stands for.
    imported: BTreeMap<String, Path>,
    /// The paths into this crate that the module mentions, in `use` or elsewhere.
    mentioned: Vec<Path>,
}

impl Module {
    /// All that the module uses of this crate, each by the path at which it is defined.
    pub fn uses(&self) -> impl Iterator<Item = Path> {
        self.mentioned.iter().map(|path| definition_of(path))
    }

    pub fn imports(&self, name: &str) -> bool {
        self.imported.contains_key(name)
    }
}

/// Follows `path` through any re-exports.
pub fn definition_of(path: &[String]) -> Path {
    for (depth, name) in path.iter().enumerate() {
        if MODULES.contains_key(&path[..=depth]) {
            continue;
        }
        let original = MODULES.get(&path[..depth]).and_then(|module| module.imported.get(name));
        return match original {
            Some(original) => definition_of(&[original, &path[depth + 1..]].concat()),
            None => path[..=depth].to_vec(),
        };
    }
    path.to_vec()
}

fn module_path(file: &SourceFile) -> Path {
    let path = file.path.trim_end_matches(".rs").trim_end_matches("/mod");
    path.split('/').map(str::to_owned).collect()
}

fn read_modules() -> BTreeMap<Path, Module> {
    let files = source_files::all();
    let paths: BTreeSet<Path> = files.iter().map(module_path).collect();
    files.into_iter().map(|file| (module_path(&file), read_module(file, &paths))).collect()
}

fn read_module(file: SourceFile, modules: &BTreeSet<Path>) -> Module {
    static USE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?m)^ *(?:pub\S* )?use ([^;]+);").unwrap());
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\w+|::|\S").unwrap());
    static PATH: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\w+(?:::\w+)+").unwrap());
    static VISIBILITY: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"pub\(in [^)]+\)").unwrap());

    let own = module_path(&file);
    let code = VISIBILITY.replace_all(&file.code, "pub");
    let mut imported = BTreeMap::new();
    let mut mentioned = Vec::new();
    for statement in USE.captures_iter(&code) {
        let mut tokens = TOKEN.find_iter(&statement[1]).map(|token| token.as_str()).peekable();
        let mut leaves = Vec::new();
        read_tree(&mut tokens, Vec::new(), &mut leaves);
        for (name, written) in leaves {
            if let Some(path) = from_root(&written, &own, modules) {
                assert!(name != "*" || own[0] != "club", "{} imports with `*`", file.path);
                imported.insert(name, path.clone());
                mentioned.push(path);
            }
        }
    }
    for written in PATH.find_iter(&USE.replace_all(&code, "")) {
        let written: Path = written.as_str().split("::").map(str::to_owned).collect();
        match imported.get(&written[0]) {
            Some(start) => mentioned.push([start, &written[1..]].concat()),
            None => mentioned.extend(from_root(&written, &own, modules)),
        }
    }
    Module { file, imported, mentioned }
}

/// The full form of a path that is written in the module `own`, unless it leaves this crate.
fn from_root(written: &[String], own: &[String], modules: &BTreeSet<Path>) -> Option<Path> {
    match written[0].as_str() {
        "crate" => Some(written[1..].to_vec()),
        "self" => Some([own, &written[1..]].concat()),
        "super" => {
            let steps = written.iter().take_while(|name| *name == "super").count();
            Some([&own[..own.len() - steps], &written[steps..]].concat())
        }
        _ => modules.contains(&[own, &written[..1]].concat()).then(|| [own, written].concat()),
    }
}

/// Adds each leaf of a `use` tree to `leaves`, with the name that it is given.
fn read_tree<'a>(
    tokens: &mut Peekable<impl Iterator<Item = &'a str>>,
    mut path: Path,
    leaves: &mut Vec<(String, Path)>,
) {
    match tokens.next().unwrap() {
        "{" => {
            while tokens.next_if_eq(&"}").is_none() {
                read_tree(tokens, path.clone(), leaves);
                tokens.next_if_eq(&",");
            }
            return;
        }
        "self" if !path.is_empty() => {}
        name => path.push(name.to_owned()),
    }
    if tokens.next_if_eq(&"::").is_some() {
        return read_tree(tokens, path, leaves);
    }
    let name = match tokens.next_if_eq(&"as") {
        Some(_) => tokens.next().unwrap(),
        None => path.last().unwrap(),
    };
    leaves.push((name.to_owned(), path));
}
