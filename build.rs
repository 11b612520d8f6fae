use std::{collections::BTreeSet, env, fs, io, path::Path};

const ENGLISH: &str = "locales/en/bondi.ftl";

fn main() -> io::Result<()> {
    // `sqlx::migrate!` embeds the folder, but can't tell Cargo to notice a new file in it.
    println!("cargo:rerun-if-changed=migrations");
    println!("cargo:rerun-if-changed={ENGLISH}");
    let out = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&out).join("takes_no_arguments.rs"), takes_no_arguments(&fs::read_to_string(ENGLISH)?))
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
