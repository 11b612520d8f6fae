use std::{
    collections::BTreeSet,
    env, fs, io,
    path::{Path, PathBuf},
};

const ENGLISH: &str = "locales/en/bondi.ftl";

fn main() -> io::Result<()> {
    let [root, out] =
        ["CARGO_MANIFEST_DIR", "OUT_DIR"].map(|name| PathBuf::from(env::var_os(name).expect("Cargo sets it")));
    println!("cargo:rustc-env=BONDI_ROOT={}", root.display());
    println!("cargo:rerun-if-changed={ENGLISH}");
    println!("cargo:rerun-if-changed=client/dist");
    fs::write(out.join("takes_no_arguments.rs"), takes_no_arguments(&fs::read_to_string(ENGLISH)?))?;
    choose_query_source(&root);
    give_macros_a_home(&root, &out.join("home"))
}

/// Queries are checked against `.sqlx/`, whatever `DATABASE_URL` says. Only `.ci/queries` checks them against a database.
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
/// byte-order mark or `Bot ` before the token, and quote its line. So all macros are shown a folder without it.
fn give_macros_a_home(root: &Path, home: &Path) -> io::Result<()> {
    println!("cargo:rerun-if-changed=migrations");
    let _ = fs::remove_dir_all(home);
    fs::create_dir_all(home.join("migrations"))?;
    for migration in fs::read_dir("migrations")? {
        let path = migration?.path();
        fs::copy(&path, home.join(&path))?;
    }
    fs::write(home.join("Cargo.toml"), "[package]\nname = 'bondi'\n[lib]\npath = 'none.rs'\n[workspace]\n")?;
    fs::write(
        home.join("i18n.toml"),
        format!("fallback_language = 'en'\nfluent.assets_dir = {:?}\n", root.join("locales")),
    )?;
    println!("cargo:rustc-env=CARGO_MANIFEST_DIR={}", home.display());
    Ok(())
}

/// A macro that refuses the key of a message with variables. `fl!` checks arguments only if it is given some.
fn takes_no_arguments(messages: &str) -> String {
    let (mut key, mut refused) = ("", BTreeSet::new());
    for line in messages.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            key = line.split([' ', '=']).next().unwrap_or(line);
        }
        if line.contains("{ $") || line.contains("{$") {
            refused.insert(key);
        }
    }
    let arms = refused.iter().map(|key| format!(r#"("{key}") => {{ compile_error!("{key} needs arguments") }};"#));
    format!("macro_rules! takes_no_arguments {{ {} ($key:tt) => {{}}; }}", arms.collect::<String>())
        + "pub(crate) use takes_no_arguments;"
}
