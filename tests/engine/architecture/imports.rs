//! Which file of the crate uses which, with re-exports followed to where each name is defined.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{Item, ItemMod, ItemUse, UseTree, Visibility, visit::Visit};

type ItemPath = Vec<String>;

struct Source {
    /// Under `src/`.
    file: String,
    text: String,
    /// Each name that a `use` brings in, with its path as written.
    names: BTreeMap<String, ItemPath>,
    /// Every path in it as written, except those of re-exports and tests.
    used: Vec<ItemPath>,
}

/// By the module's path.
pub struct Sources(BTreeMap<ItemPath, Source>);

impl Visit<'_> for Source {
    fn visit_item_use(&mut self, item: &ItemUse) {
        for (name, path) in leaves(&item.tree, Vec::new()) {
            self.used.extend(matches!(item.vis, Visibility::Inherited).then(|| path.clone()));
            self.names.insert(name, path);
        }
    }

    fn visit_item_mod(&mut self, _: &ItemMod) {}

    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.used
            .extend((path.segments.len() > 1).then(|| path.segments.iter().map(|it| it.ident.to_string()).collect()));
        syn::visit::visit_path(self, path);
    }
}

fn leaves(tree: &UseTree, path: ItemPath) -> Vec<(String, ItemPath)> {
    let and = |name: &syn::Ident| [path.clone(), vec![name.to_string()]].concat();
    match tree {
        UseTree::Path(step) => leaves(&step.tree, and(&step.ident)),
        UseTree::Group(group) => group.items.iter().flat_map(|tree| leaves(tree, path.clone())).collect(),
        UseTree::Name(leaf) if leaf.ident == "self" => vec![(path[path.len() - 1].clone(), path)],
        UseTree::Name(leaf) => vec![(leaf.ident.to_string(), and(&leaf.ident))],
        UseTree::Rename(leaf) => vec![(leaf.rename.to_string(), and(&leaf.ident))],
        UseTree::Glob(_) => vec![("*".into(), path)],
    }
}

fn files_under(folder: &Path, root: &Path) -> Vec<(String, String)> {
    let read = |path: &Path| match path.is_dir() {
        true => files_under(path, root),
        false => vec![(
            path.strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/"),
            fs::read_to_string(path).unwrap(),
        )],
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(&entry.unwrap().path())).collect()
}

impl Sources {
    pub fn of_the_crate() -> Sources {
        let root = Path::new(env!("BONDI_ROOT")).join("src");
        let files = files_under(&root, &root);
        let shipped = files.iter().filter(|(file, _)| !file.contains("/tests") && file != "main.rs");
        Sources::of(shipped.map(|(file, text)| (file.as_str(), text.as_str())))
    }

    pub fn of<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Sources {
        let read = |(file, text): (&str, &str)| {
            let mut source = Source { file: file.into(), text: text.into(), names: BTreeMap::new(), used: Vec::new() };
            syn::parse_file(text).unwrap().items.iter().for_each(|item: &Item| source.visit_item(item));
            let module = file.trim_end_matches(".rs").split('/').filter(|part| !["mod", "lib"].contains(part));
            (module.map(String::from).collect(), source)
        };
        Sources(files.into_iter().map(read).collect())
    }

    /// Each file without its comments and tests.
    pub fn shipped_code(&self) -> impl Iterator<Item = (&str, String)> {
        self.0.values().map(|source| {
            let shipped = source.text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let lines = shipped.lines().filter(|line| !line.trim_start().starts_with("//"));
            (source.file.as_str(), lines.collect::<Vec<_>>().join("\n"))
        })
    }

    /// The module that defines what the path names in `module`. `None` for another crate's, or the module's own.
    fn resolve(&self, module: &[String], path: &[String]) -> Option<ItemPath> {
        let mut at = module.to_vec();
        for (index, name) in path.iter().enumerate() {
            let child = [at.clone(), vec![name.clone()]].concat();
            match name.as_str() {
                "crate" => at.clear(),
                "super" => _ = at.pop(),
                "self" => {}
                _ if self.0.contains_key(&child) => at = child,
                _ => match self.0[&at].names.get(name).filter(|origin| origin[0] != *name) {
                    Some(origin) => return self.resolve(&at, &[origin, &path[index + 1..]].concat()),
                    None => return (index > 0).then_some(at),
                },
            }
        }
        Some(at)
    }

    /// Each file with each other file that it uses. A folder's list of re-exports is not itself used.
    pub fn imports(&self) -> BTreeSet<(String, String)> {
        let of_one = |(module, source): (&ItemPath, &Source)| {
            let used = source.used.iter().filter_map(|path| self.resolve(module, path));
            used.map(|used| (source.file.clone(), self.0[&used].file.clone())).collect::<Vec<_>>()
        };
        self.0.iter().flat_map(of_one).filter(|(file, used)| file != used).collect()
    }

    /// The groups of files that each reach all the others.
    pub fn circles(&self) -> Vec<Vec<String>> {
        let mut reach: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        self.imports().into_iter().for_each(|(file, used)| _ = reach.entry(file).or_default().insert(used));
        for (via, _) in reach.clone() {
            let onward = reach[&via].clone();
            reach.values_mut().filter(|reached| reached.contains(&via)).for_each(|it| it.extend(onward.clone()));
        }
        let circle = |(file, reached): (&String, &BTreeSet<String>)| -> Vec<String> {
            reached.iter().filter(|other| reach.get(*other).is_some_and(|back| back.contains(file))).cloned().collect()
        };
        let circles: BTreeSet<_> = reach.iter().map(circle).filter(|circle| !circle.is_empty()).collect();
        circles.into_iter().collect()
    }
}
