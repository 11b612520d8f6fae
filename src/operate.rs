//! `bondi doctor` and `bondi backup`.

use std::path::Path;

use anyhow::{Context, ensure};
use tokio::runtime::Runtime;

use crate::{
    app,
    config::{Config, Variables},
    discord,
};

/// Runs every check that it can, so that one run shows all that is wrong.
pub fn doctor() -> anyhow::Result<()> {
    let (variables, runtime) = (Variables::load()?, Runtime::new()?);
    let mut problems = 0;
    let mut report = |subject: &str, finding: anyhow::Result<String>| match finding {
        Ok(fact) => println!("ok       {subject}: {fact}"),
        Err(problem) => {
            problems += 1;
            println!("problem  {subject}: {problem:#}");
        }
    };
    let wrong = variables.problems();
    if wrong.is_empty() {
        report("settings", Ok("every variable is valid".into()));
    }
    wrong.into_iter().for_each(|problem| report("settings", Err(problem)));
    if let Ok(url) = variables.database_url() {
        report("database", runtime.block_on(app::describe_database(&url)).context(url));
    }
    if let Ok(config) = Config::from(&variables) {
        let link = runtime.block_on(discord::invite_link(&config));
        report("token", link.map(|link| format!("Discord accepts it. Invite the bot with {link}")));
    }
    ensure!(problems == 0, "found {problems} problem(s)");
    Ok(())
}

pub fn backup(target: &Path) -> anyhow::Result<()> {
    let url = Variables::load()?.database_url()?;
    let copied = Runtime::new()?.block_on(app::back_up(&url, target));
    copied.with_context(|| format!("can't copy {url} to {}", target.display()))?;
    println!("copied {url} to {}", target.display());
    Ok(())
}
