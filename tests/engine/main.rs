//! The rules, the record format and the command line.

mod application;
mod architecture;
mod cases;
mod hostile_input;
mod locales;
mod offline;
mod properties;
mod terminal;

use std::{
    io::Write,
    process::{Command, Stdio},
    thread,
};

pub struct Ran {
    pub succeeded: bool,
    pub out: String,
    pub err: String,
}

/// Runs the binary with this on standard input.
pub fn bondi(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bondi"));
    command.args(args).env("BONDI_PACE_MS", "0").env("NO_COLOR", "1");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may stop reading early.
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { succeeded: output.status.success(), out: text(output.stdout), err: text(output.stderr) }
}
