//! Checks that no statement builds a tuple or an array only to take it apart, as `let (a, b) = (x, y);` does.
//!
//! `match (x, y)` and `if let` are allowed, since they test several values at once. `syn` does not parse the
//! arguments of a macro, so statements inside one are not checked.

use std::{
    fs,
    path::{Path, PathBuf},
};

use syn::{
    Expr, ExprAssign, Ident, ImplItemFn, ItemFn, Local, Pat, TraitItemFn,
    visit::{self, Visit},
};

const SOURCE_FOLDERS: [&str; 5] = ["src", "tests", "benches", "examples", "sandbox"];
/// Folders of build output and of other people's code.
const SKIPPED_FOLDERS: [&str; 2] = ["target", "node_modules"];

#[derive(Default)]
struct JoinedBindingFinder {
    /// The functions around the code being visited, outermost first.
    enclosing_functions: Vec<String>,
    /// For each joined binding, the name of the function that holds it.
    found: Vec<String>,
}

impl JoinedBindingFinder {
    fn within_function(&mut self, name: &Ident, visit_body: impl FnOnce(&mut Self)) {
        self.enclosing_functions.push(name.to_string());
        visit_body(self);
        self.enclosing_functions.pop();
    }

    fn record(&mut self) {
        let function = self.enclosing_functions.last().map_or("(no function)", String::as_str);
        self.found.push(function.to_owned());
    }
}

impl Visit<'_> for JoinedBindingFinder {
    fn visit_item_fn(&mut self, function: &ItemFn) {
        self.within_function(&function.sig.ident, |finder| visit::visit_item_fn(finder, function));
    }

    fn visit_impl_item_fn(&mut self, function: &ImplItemFn) {
        self.within_function(&function.sig.ident, |finder| visit::visit_impl_item_fn(finder, function));
    }

    fn visit_trait_item_fn(&mut self, function: &TraitItemFn) {
        self.within_function(&function.sig.ident, |finder| visit::visit_trait_item_fn(finder, function));
    }

    fn visit_local(&mut self, local: &Local) {
        let builds_literal = local.init.as_ref().is_some_and(|init| is_tuple_or_array(&init.expr));
        if builds_literal && takes_apart(&local.pat) {
            self.record();
        }
        visit::visit_local(self, local);
    }

    fn visit_expr_assign(&mut self, assignment: &ExprAssign) {
        if is_tuple_or_array(&assignment.left) && is_tuple_or_array(&assignment.right) {
            self.record();
        }
        visit::visit_expr_assign(self, assignment);
    }
}

fn is_tuple_or_array(expression: &Expr) -> bool {
    match expression {
        Expr::Tuple(_) | Expr::Array(_) => true,
        Expr::Reference(reference) => is_tuple_or_array(&reference.expr),
        _ => false,
    }
}

fn takes_apart(pattern: &Pat) -> bool {
    match pattern {
        Pat::Tuple(_) | Pat::Slice(_) => true,
        Pat::Type(typed) => takes_apart(&typed.pat),
        _ => false,
    }
}

/// The name of the function around each joined binding in the file.
fn joined_bindings(file: &syn::File) -> Vec<String> {
    let mut finder = JoinedBindingFinder::default();
    finder.visit_file(file);
    finder.found
}

fn rust_files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let is_skipped = SKIPPED_FOLDERS.iter().any(|name| path.ends_with(name));
        if path.is_dir() && !is_skipped {
            files.extend(rust_files_under(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

#[test]
fn no_tuple_or_array_is_built_only_to_be_taken_apart() {
    let root = Path::new(env!("BONDI_ROOT"));
    let folders = SOURCE_FOLDERS.iter().map(|name| root.join(name)).filter(|folder| folder.is_dir());
    let paths: Vec<PathBuf> = folders.flat_map(|folder| rust_files_under(&folder)).collect();
    assert!(!paths.is_empty(), "there is no source under {}", root.display());

    let mut offences = Vec::new();
    for path in paths {
        let name = path.strip_prefix(root).unwrap().display();
        let text = fs::read_to_string(&path).unwrap();
        let file = syn::parse_file(&text).unwrap_or_else(|error| panic!("can't parse {name}: {error}"));
        for function in joined_bindings(&file) {
            offences.push(format!("{name}, in {function}"));
        }
    }

    assert!(offences.is_empty(), "give each binding its own statement:\n{}", offences.join("\n"));
}

#[test]
fn a_joined_binding_is_caught_and_its_function_named() {
    let check = |statement: &str| {
        let source = format!("impl Table {{ fn deal() {{ fn helper() {{}} {statement} }} }}");
        joined_bindings(&syn::parse_file(&source).unwrap())
    };

    for joined in [
        "let (a, b) = (x, y);",
        "let (a, b): (u8, u8) = (x, y);",
        "let [a, b] = [x, y];",
        "let (Some(a), Some(b)) = (x, y) else { return };",
        "(a, b) = (b, a);",
        "run(|| { [a, b] = [x, y] });",
    ] {
        assert_eq!(check(joined), ["deal"], "{joined}");
    }

    for allowed in ["let (a, b) = pair();", "let pair = (x, y);", "pair = (x, y);", "match (x, y) { (a, b) => {} }"] {
        assert!(check(allowed).is_empty(), "{allowed}");
    }
}
