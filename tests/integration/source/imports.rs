//! Which file of src/ imports which, following re-exports to the file that defines an item.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree};

type Path = Vec<String>;
/// Each file, with the files that it imports.
pub type Graph = BTreeMap<String, BTreeSet<String>>;

#[derive(Default)]
struct Module {
    file: String,
    /// What each name that a `use` brings in stands for.
    names: BTreeMap<String, Path>,
    paths: Vec<Path>,
}

impl Module {
    fn add(&mut self, mut path: Path, tree: &UseTree) {
        let (item, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add(path, &step.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add(path.clone(), tree));
            }
            UseTree::Glob(_) => return self.paths.push([path, vec!["*".to_owned()]].concat()),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        path.extend((item != "self").then(|| item.to_string()));
        self.names.insert(name.unwrap_or_else(|| path.last().unwrap().clone()), path.clone());
        self.paths.push(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add(Path::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths
                .push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    // `pub(super)` imports nothing, and an inline module holds tests.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
    fn visit_item_mod(&mut self, _: &ItemMod) {}
}

/// Every path that a file imports or writes out, outside its tests.
pub fn paths(text: &str) -> Vec<Path> {
    let mut module = Module::default();
    module.visit_file(&syn::parse_file(text).unwrap());
    module.paths
}

/// The graph of these files, each a path from src/ and its text.
pub fn graph(files: &BTreeMap<String, String>) -> Graph {
    let mut modules = BTreeMap::new();
    for (file, text) in files {
        let steps =
            file.trim_end_matches(".rs").split('/').filter(|step| !["mod", "lib"].contains(step));
        let mut module = Module { file: file.clone(), ..Module::default() };
        module.visit_file(&syn::parse_file(text).unwrap());
        // `system` is unix.rs or windows.rs.
        modules.insert(steps.map(|step| step.replace("unix", "system")).collect::<Path>(), module);
    }
    let edges = modules.iter().map(|(place, module)| {
        let imported =
            module.paths.iter().filter_map(|path| resolve(&modules, place.clone(), path));
        let others = imported.filter(|file| *file != module.file).map(str::to_owned);
        (module.file.clone(), others.collect())
    });
    edges.collect()
}

/// The file that defines what `path` names in the module at `place`. `None` for a whole module.
fn resolve<'a>(
    modules: &'a BTreeMap<Path, Module>,
    mut place: Path,
    path: &[String],
) -> Option<&'a str> {
    for (index, step) in path.iter().enumerate() {
        let child = [&place[..], std::slice::from_ref(step)].concat();
        match (step.as_str(), modules[&place].names.get(step)) {
            ("crate", _) => place.clear(),
            ("super", _) => drop(place.pop()),
            ("self", _) => {}
            _ if modules.contains_key(&child) => place = child,
            (_, Some(target)) if target[0] != *step => {
                return resolve(modules, place, &[target, &path[index + 1..]].concat());
            }
            _ => return Some(&modules[&place].file),
        }
    }
    None
}

/// The files that import themselves, directly or through others.
pub fn in_a_circle(graph: &Graph) -> Vec<&String> {
    let reaches_itself = |file: &&String| {
        let (mut seen, mut next) = (BTreeSet::new(), Vec::from_iter(&graph[*file]));
        while let Some(found) = next.pop() {
            if seen.insert(found) {
                next.extend(&graph[found]);
            }
        }
        seen.contains(*file)
    };
    graph.keys().filter(reaches_itself).collect()
}

#[test]
fn a_circle_is_found_through_re_exports_and_plain_paths() {
    let files = [
        ("lib.rs", "mod a; mod d;"),
        ("a/mod.rs", "mod b; mod c; pub use {b::B, c::C};"),
        ("a/b.rs", "use super::C; pub struct B;"),
        ("a/c.rs", "pub struct C(crate::d::D);"),
        ("d.rs", "use crate::a::{self}; pub struct D(a::B);"),
    ];
    let graph = graph(&files.map(|(name, text)| (name.to_owned(), text.to_owned())).into());
    assert_eq!(in_a_circle(&graph), ["a/b.rs", "a/c.rs", "d.rs"]);
}
