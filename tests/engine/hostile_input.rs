//! The command line, given huge or malformed input, or a closed pipe.

use std::{
    io::{Seek, Write},
    process::{Command, Stdio},
};

fn bondi(args: &[&str], input: Stdio) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bondi"));
    command.args(args).env("BONDI_PACE_MS", "0").stdin(input);
    command
}

fn stdin_with(text: &str) -> Stdio {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(text.as_bytes()).unwrap();
    file.rewind().unwrap();
    file.into()
}

#[test]
fn input_with_no_end_of_line_is_refused() {
    let output = bondi(&["play"], stdin_with(&"\0".repeat(1 << 20))).output().unwrap();
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("not someone typing"));
}

#[test]
fn a_huge_key_or_value_is_not_repeated() {
    let huge = "x".repeat(1_000_000);
    for part in
        [r#""H":1"#, r#""rules":{"preset":"H"}"#, r#""moves":["H"]"#, r#""leader":"H""#, r#""moves":["take H"]"#]
    {
        let record = format!(r#"{{"format":1,"hands":["AS","2S"],{}}}"#, part.replace('H', &huge));
        let output = bondi(&["replay", "-"], stdin_with(&record)).output().unwrap();
        assert!(output.status.code() == Some(1) && output.stderr.len() < 600, "{part}");
    }
}

#[test]
fn a_closed_pipe_is_no_panic() {
    for args in [&["replay", "-"][..], &["advise", "--level", "easy"], &["status"]] {
        let (_, closed) = std::io::pipe().unwrap();
        let status =
            bondi(args, stdin_with("{} {}")).stdout(closed.try_clone().unwrap()).stderr(closed).status().unwrap();
        assert_eq!(status.code(), Some(1), "{args:?}");
    }
}
