//! Checks that the source has the layers that `docs/architecture.md` describes.

mod imports;
mod style;

pub use imports::Sources;
use regex::Regex;

/// A module may use only those in later layers. The files directly in `src/` are wiring, and may use any.
const LAYERS: [&[&str]; 17] = [
    FRONT_ENDS,
    &["present"],
    &["wire"],
    &["text"],
    &["app"],
    &["store"],
    &["room"],
    &["tournament"],
    &["coach"],
    &["table"],
    &["ranking"],
    &["calendar"],
    &["people"],
    &["ai"],
    &["game"],
    &["rules"],
    &["cards"],
];
const FRONT_ENDS: &[&str] = &["discord", "offline", "terminal", "web"];
/// The one file of wiring that front ends may use.
const SETTINGS: &str = "config";

/// The module's index in `LAYERS`. A greater index is a lower layer.
fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

fn top_module(file: &str) -> &str {
    file.split(['/', '.']).next().unwrap()
}

#[test]
fn imports_point_down_and_every_module_has_its_layer() {
    for (file, used) in Sources::of_the_crate().imports() {
        let module = top_module(&file);
        let used_module = top_module(&used);
        let is_wiring = !file.contains('/');
        assert!(is_wiring || layer(module).is_some(), "give {module} a layer");

        let allowed = match (module, used_module) {
            _ if module == used_module => true,
            (_, "store") => module == "app",
            _ if is_wiring => true,
            (_, SETTINGS) => FRONT_ENDS.contains(&module),
            _ => layer(used_module) > layer(module),
        };
        assert!(allowed, "{file} uses {used}");
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(Sources::of_the_crate().cycles(), Vec::<Vec<String>>::new());
}

#[test]
fn imports_are_followed_through_re_exports_to_their_files() {
    let sources = Sources::of([
        ("lib.rs", "mod a; mod d;"),
        ("a/mod.rs", "mod b; mod c; pub use b::B; pub use self::c::{C as Other};"),
        ("a/b.rs", "use super::Other; pub struct B; #[cfg(test)] mod tests { use crate::d::D; }"),
        ("a/c.rs", "pub struct C; fn f() { crate::d::g() }"),
        ("d.rs", "use crate::{a::{self, B}}; pub struct D; pub fn g() {}"),
    ]);
    assert_eq!(sources.cycles(), [["a/b.rs", "a/c.rs", "d.rs"]]);
}

#[test]
fn each_outside_concern_stays_in_its_module() {
    /// Whether a pattern is forbidden in the top-level module of this name.
    type AppliesTo = fn(&str) -> bool;

    let io_clock_or_randomness =
        r"\b(tokio|async|Instant|SystemTime|rand::(rng|random\w*)\(|(io|fs|env|thread|process|net)::)";
    let rules: [(&str, AppliesTo); 6] = [
        (io_clock_or_randomness, |module| {
            layer(module) >= layer("room") || ["offline", "present", "wire"].contains(&module)
        }),
        (r"\brand\b", |module| ["cards", "rules"].contains(&module)),
        (r"\bsqlx\b", |module| module != "store"),
        (r"\b(serenity|poise)\b", |module| module != "discord"),
        // The code that shows a round gets only views of it, never the full state with every hand.
        (r"(\w::\{?|, |^ *)(Position|Match|Table|PublicState)[,;}]", |module| {
            FRONT_ENDS.contains(&module) || ["present", "wire", "text"].contains(&module)
        }),
        // A query is checked as it compiles, unless it is one that SQLite can't describe.
        (r#"sqlx::query\w*\(\s*([^"\s]|"[^PV])"#, |_| true),
    ];

    let sources = Sources::of_the_crate();
    for (forbidden, applies_to) in rules {
        let forbidden = Regex::new(&format!("(?m){forbidden}")).unwrap();
        for (file, code) in sources.shipped_code().filter(|(file, _)| applies_to(top_module(file))) {
            assert_eq!(forbidden.find(&code).map(|found| found.as_str()), None, "in {file}");
        }
    }
}
