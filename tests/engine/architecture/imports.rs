//! Which file of the crate uses which, with re-exports followed to where each name is defined.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{ItemMod, ItemUse, UseTree, Visibility, visit::Visit};

type ItemPath = Vec<String>;

struct Source {
    /// The file's path under `src/`.
    file: String,
    text: String,
    /// Each name that a `use` brings in, with its path as written.
    names: BTreeMap<String, ItemPath>,
    /// Every path in the file as written, except those of re-exports and tests.
    used: Vec<ItemPath>,
}

/// The crate's source files, by module path.
pub struct Sources(BTreeMap<ItemPath, Source>);

impl Visit<'_> for Source {
    fn visit_item_use(&mut self, item: &ItemUse) {
        for (name, path) in imported_names(&item.tree, Vec::new()) {
            let is_re_export = !matches!(item.vis, Visibility::Inherited);
            if !is_re_export {
                self.used.push(path.clone());
            }
            self.names.insert(name, path);
        }
    }

    /// Skips inline modules, which hold tests or re-exports.
    fn visit_item_mod(&mut self, _: &ItemMod) {}

    /// Skips the path in `pub(in path)`, which is not an import.
    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.used.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        syn::visit::visit_path(self, path);
    }
}

/// Flattens a `use` tree into the names that it brings in, each with its full path.
fn imported_names(tree: &UseTree, path: ItemPath) -> Vec<(String, ItemPath)> {
    let path_to = |name: &syn::Ident| [path.clone(), vec![name.to_string()]].concat();
    match tree {
        UseTree::Path(step) => imported_names(&step.tree, path_to(&step.ident)),
        UseTree::Group(group) => group.items.iter().flat_map(|tree| imported_names(tree, path.clone())).collect(),
        UseTree::Name(leaf) if leaf.ident == "self" => vec![(path[path.len() - 1].clone(), path)],
        UseTree::Name(leaf) => vec![(leaf.ident.to_string(), path_to(&leaf.ident))],
        UseTree::Rename(leaf) => vec![(leaf.rename.to_string(), path_to(&leaf.ident))],
        UseTree::Glob(_) => vec![("*".into(), path)],
    }
}

/// Every file under `folder`, as its path relative to `root` and its text.
fn files_under(folder: &Path, root: &Path) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path, root));
        } else {
            let relative_path = path.strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/");
            files.push((relative_path, fs::read_to_string(&path).unwrap()));
        }
    }
    files
}

impl Sources {
    pub fn of_the_crate() -> Sources {
        let root = Path::new(env!("BONDI_ROOT")).join("src");
        let files = files_under(&root, &root);
        let shipped = files.iter().filter(|(file, _)| !file.contains("/tests") && file != "main.rs");
        Sources::of(shipped.map(|(file, text)| (file.as_str(), text.as_str())))
    }

    /// Parses files that are given as a path under `src/` and a text.
    pub fn of<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Sources {
        let mut by_module = BTreeMap::new();
        for (file, text) in files {
            let mut source = Source { file: file.into(), text: text.into(), names: BTreeMap::new(), used: Vec::new() };
            for item in &syn::parse_file(text).unwrap().items {
                source.visit_item(item);
            }

            let module = file.trim_end_matches(".rs").split('/').filter(|part| !["mod", "lib"].contains(part));
            by_module.insert(module.map(String::from).collect(), source);
        }
        Sources(by_module)
    }

    /// Each file without its comments and tests.
    pub fn shipped_code(&self) -> impl Iterator<Item = (&str, String)> {
        self.0.values().map(|source| {
            let shipped = source.text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let lines = shipped.lines().filter(|line| !line.trim_start().starts_with("//"));
            (source.file.as_str(), lines.collect::<Vec<_>>().join("\n"))
        })
    }

    /// Finds the module that defines what `path` names when it is written in `module`. Returns `None` for an item of
    /// another crate, or of `module` itself.
    fn resolve(&self, module: &[String], path: &[String]) -> Option<ItemPath> {
        let mut current = module.to_vec();
        for (index, name) in path.iter().enumerate() {
            let child = [current.clone(), vec![name.clone()]].concat();
            match name.as_str() {
                "crate" => current.clear(),
                "super" => _ = current.pop(),
                "self" => {}
                _ if self.0.contains_key(&child) => current = child,
                _ => match self.0[&current].names.get(name).filter(|origin| origin[0] != *name) {
                    Some(origin) => return self.resolve(&current, &[origin, &path[index + 1..]].concat()),
                    None => return (index > 0).then_some(current),
                },
            }
        }
        Some(current)
    }

    /// Every pair of a file and another file that it uses. Going through a `mod.rs` re-export is not a use of that
    /// `mod.rs`.
    pub fn imports(&self) -> BTreeSet<(String, String)> {
        let mut imports = BTreeSet::new();
        for (module, source) in &self.0 {
            for used_module in source.used.iter().filter_map(|path| self.resolve(module, path)) {
                let used_file = &self.0[&used_module].file;
                if *used_file != source.file {
                    imports.insert((source.file.clone(), used_file.clone()));
                }
            }
        }
        imports
    }

    /// The import cycles: groups of files in which each file reaches all the others.
    pub fn cycles(&self) -> Vec<Vec<String>> {
        let reachable = self.transitive_imports();

        let mut cycles = BTreeSet::new();
        for (file, reached) in &reachable {
            let leads_back = |other: &&String| reachable.get(*other).is_some_and(|onward| onward.contains(file));
            let cycle: Vec<String> = reached.iter().filter(leads_back).cloned().collect();
            if !cycle.is_empty() {
                cycles.insert(cycle);
            }
        }
        cycles.into_iter().collect()
    }

    /// For each file, every file that it uses directly or indirectly (Warshall's algorithm).
    fn transitive_imports(&self) -> BTreeMap<String, BTreeSet<String>> {
        let mut reachable: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for (file, used) in self.imports() {
            reachable.entry(file).or_default().insert(used);
        }

        let files: Vec<String> = reachable.keys().cloned().collect();
        for via in files {
            let onward = reachable[&via].clone();
            for reached in reachable.values_mut().filter(|reached| reached.contains(&via)) {
                reached.extend(onward.clone());
            }
        }
        reachable
    }
}
