//! The rules, the record format and the command line.

mod application;
mod architecture;
mod cases;
mod hostile_input;
mod locales;
mod offline;
mod properties;
mod puzzles;
mod terminal;

use std::{
    io::Write,
    process::{Command, Stdio},
    thread,
};

pub struct RunOutput {
    pub succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

/// Runs the binary with `input` on its standard input.
pub fn bondi(args: &[&str], input: impl AsRef<[u8]>) -> RunOutput {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bondi"));
    command.args(args).env("BONDI_PACE_MS", "0").env("NO_COLOR", "1");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();

    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref().to_vec();
    // The program may stop reading early, so a thread writes the input and its error is ignored.
    thread::spawn(move || stdin.write_all(&input));

    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    RunOutput { succeeded: output.status.success(), stdout: text(output.stdout), stderr: text(output.stderr) }
}
