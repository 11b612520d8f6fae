//! The operator's commands: `bondi doctor`, `backup`, `restore` and `status`.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anstream::println;
use anyhow::{Context, ensure};
use tokio::runtime::Runtime;

use crate::{
    app::{self, Clock},
    config::{Config, HOW_TO_GET_A_TOKEN, Variables},
    discord, web,
};

/// Runs every check that it can, so that one run shows all that is wrong.
pub fn doctor(variables: &Variables) -> anyhow::Result<()> {
    let runtime = Runtime::new()?;
    let mut problems = 0;
    let mut report = |subject: &str, finding: anyhow::Result<String>| match finding {
        Ok(fact) => println!("ok       {subject}: {fact}"),
        Err(problem) => {
            problems += 1;
            println!("problem  {subject}: {problem:#}");
        }
    };

    let invalid_settings = variables.problems();
    if invalid_settings.is_empty() {
        report("settings", Ok("every variable is valid".into()));
    }
    for problem in invalid_settings {
        report("settings", Err(problem));
    }

    let mut running_site = None;
    if let Ok(url) = variables.database_url() {
        report("database", runtime.block_on(app::describe_database(&url)).context(url.clone()));
        // The check above has reported a database that can't be read.
        running_site = runtime.block_on(app::running_site(&url)).ok().flatten();
    }

    if !variables.has_token() {
        let is_for_browsers = variables.is_web_only() || running_site.is_some();
        let finding = is_for_browsers.then(|| "none is set, so the browser table runs alone".into());
        report(
            "token",
            finding.with_context(|| format!("DISCORD_TOKEN is not set, and no site is running. {HOW_TO_GET_A_TOKEN}")),
        );
    }

    if let Ok(config) = Config::for_serving(variables) {
        let mut findings = Vec::new();
        if config.token().is_some() {
            findings.extend(runtime.block_on(discord::diagnose(&config)));
        }
        if let Some(options) = &config.web {
            findings.extend(runtime.block_on(web::diagnose(options, running_site)));
        }
        for (subject, finding) in findings {
            report(subject, finding);
        }
    }

    ensure!(problems == 0, "found {problems} problem(s)");
    Ok(())
}

pub fn backup(variables: &Variables, target: &Path) -> anyhow::Result<()> {
    let url = variables.database_url()?;
    let copied = Runtime::new()?.block_on(app::back_up(&url, target));
    copied.with_context(|| format!("can't copy {url} to {}", target.display()))?;
    println!("copied {url} to {}", target.display());
    Ok(())
}

pub fn restore(variables: &Variables, file: &Path) -> anyhow::Result<()> {
    let url = variables.database_url()?;
    let name = file.display();

    // Recent writes may still be in SQLite's write-ahead log, and copying the main file alone would lose them.
    let mut wal = file.as_os_str().to_owned();
    wal.push("-wal");
    let is_wal_empty = Path::new(&wal).metadata().map_or(true, |wal| wal.len() == 0);
    ensure!(
        is_wal_empty,
        "part of {name} is in {name}-wal; make one file of the two with DATABASE_URL={name} bondi backup FILE"
    );

    let backup: Box<dyn Read> = match file.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(file).with_context(|| format!("can't open {name}"))?),
    };
    let restored = Runtime::new()?.block_on(app::restore(&url, backup, Clock::system().now()));
    let replaced = restored.with_context(|| format!("can't restore {name} to {url}"))?;

    println!("restored {name} to {url}");
    if let Some(old) = replaced {
        println!("the database that it replaced is now {}", old.display());
    }
    Ok(())
}

pub fn status(variables: &Variables) -> anyhow::Result<()> {
    let database = variables.database()?;
    let lines = Runtime::new()?.block_on(app::status(&database, Clock::system().now())).context(database.url)?;
    for (subject, state) in &lines {
        println!("{subject:12} {state}");
    }
    Ok(())
}
