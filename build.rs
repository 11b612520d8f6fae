//! Sets up what the compile-time macros read: sqlx's query descriptions and migrations, and the Fluent messages.

use std::{
    collections::BTreeSet,
    env, fs, io,
    path::{Path, PathBuf},
};

const ENGLISH: &str = "locales/en/bondi.ftl";

fn main() -> io::Result<()> {
    let root = cargo_path("CARGO_MANIFEST_DIR");
    let out = cargo_path("OUT_DIR");
    println!("cargo:rustc-env=BONDI_ROOT={}", root.display());
    println!("cargo:rerun-if-changed={ENGLISH}");
    println!("cargo:rerun-if-changed=client/dist");

    let english = fs::read_to_string(ENGLISH)?;
    fs::write(out.join("takes_no_arguments.rs"), takes_no_arguments(&english))?;

    choose_query_source(&root);
    create_macro_manifest_dir(&root, &out.join("home"))
}

fn cargo_path(variable: &str) -> PathBuf {
    PathBuf::from(env::var_os(variable).expect("Cargo sets it"))
}

/// Queries are checked against `.sqlx/`, whatever `DATABASE_URL` says. Only `.ci/queries` checks them against a
/// database.
fn choose_query_source(root: &Path) {
    println!("cargo:rerun-if-env-changed=BONDI_SCHEMA_URL");
    println!("cargo:rustc-env=SQLX_OFFLINE_DIR={}", root.join(".sqlx").display());

    let schema = env::var("BONDI_SCHEMA_URL").unwrap_or_default();
    println!("cargo:rustc-env=SQLX_OFFLINE={}", schema.is_empty());
    if !schema.is_empty() {
        println!("cargo:rustc-env=DATABASE_URL={schema}");
    }
}

/// sqlx's macros read the `.env` beside the manifest. They fail on one that the bot accepts, such as one with a
/// byte-order mark or `Bot ` before the token, and quote its line. So `CARGO_MANIFEST_DIR` points all macros at a
/// folder that has no `.env`.
fn create_macro_manifest_dir(root: &Path, manifest_dir: &Path) -> io::Result<()> {
    println!("cargo:rerun-if-changed=migrations");

    let _ = fs::remove_dir_all(manifest_dir);
    fs::create_dir_all(manifest_dir.join("migrations"))?;
    for migration in fs::read_dir("migrations")? {
        let path = migration?.path();
        fs::copy(&path, manifest_dir.join(&path))?;
    }

    fs::write(manifest_dir.join("Cargo.toml"), "[package]\nname = 'bondi'\n[lib]\npath = 'none.rs'\n[workspace]\n")?;
    fs::write(
        manifest_dir.join("i18n.toml"),
        format!("fallback_language = 'en'\nfluent.assets_dir = {:?}\n", root.join("locales")),
    )?;

    println!("cargo:rustc-env=CARGO_MANIFEST_DIR={}", manifest_dir.display());
    Ok(())
}

/// Writes a macro that fails to compile for the key of a message with variables. It is needed because `fl!`
/// checks arguments only if it is given some.
fn takes_no_arguments(messages: &str) -> String {
    let mut key = "";
    let mut keys_with_variables = BTreeSet::new();
    for line in messages.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            key = line.split([' ', '=']).next().unwrap_or(line);
        }
        if line.contains("{ $") || line.contains("{$") {
            keys_with_variables.insert(key);
        }
    }

    let arms =
        keys_with_variables.iter().map(|key| format!(r#"("{key}") => {{ compile_error!("{key} needs arguments") }};"#));
    format!("macro_rules! takes_no_arguments {{ {} ($key:tt) => {{}}; }}", arms.collect::<String>())
        + "pub(crate) use takes_no_arguments;"
}
