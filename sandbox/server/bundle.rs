//! The page's files, which are bundled first if they are missing or stale.

use std::{
    collections::HashMap,
    fs, io,
    path::Path,
    process::{Command, Stdio},
    time::SystemTime,
};

use anyhow::{Context, ensure};
use bytes::Bytes;

const ROOT: &str = env!("BONDI_ROOT");
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// The contents of each file, by file name.
pub type Files = HashMap<String, Bytes>;

pub fn load() -> anyhow::Result<Files> {
    let sandbox = &Path::new(ROOT).join("sandbox");
    if is_stale(sandbox)? {
        eprintln!("Bundling the sandbox's page…");
        // Unlike `npm ci`, this leaves alone the packages of a browser test that has just started the sandbox.
        npm(&["install", "--no-save", "--no-audit", "--no-fund", "--loglevel=error"])?;
        npm(&["run", "--silent", "sandbox"])?;
    }

    let read = |entry: io::Result<fs::DirEntry>| {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let contents = Bytes::from(fs::read(entry.path())?);
        Ok((name, contents))
    };
    fs::read_dir(sandbox.join("dist"))?.map(read).collect()
}

fn is_stale(sandbox: &Path) -> io::Result<bool> {
    let Ok(bundled) = modified(&sandbox.join("dist/main.js")) else { return Ok(true) };

    let manifest = modified(&sandbox.join("../package.json"))?;
    let lock_file = modified(&sandbox.join("../package-lock.json"))?;
    let mut newest = manifest.max(lock_file);
    for source in fs::read_dir(sandbox.join("page"))? {
        newest = newest.max(modified(&source?.path())?);
    }
    Ok(newest > bundled)
}

fn modified(file: &Path) -> io::Result<SystemTime> {
    fs::metadata(file)?.modified()
}

fn npm(arguments: &[&str]) -> anyhow::Result<()> {
    let status = Command::new(NPM).args(arguments).current_dir(ROOT).stdin(Stdio::null()).status();
    let status = status.context("the sandbox needs Node.js 20.19 or later with npm, from https://nodejs.org")?;
    ensure!(status.success(), "`npm {}` failed in {ROOT}", arguments.join(" "));
    Ok(())
}
