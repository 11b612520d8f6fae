//! `bondi advise` and `bondi arena`, as another program would run them.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
};

const IN_PLAY: &str = r#"{"format": 1, "hands": [["2H", "9H"], ["5H", "3D"]], "leader": 0}"#;
const FINISHED: &str = r#"{"format": 1, "hands": [["2H"], ["5H"]], "leader": 0, "moves": ["2H", "5H"]}"#;
const DRAW_DUE: &str = r#"{"format": 1, "rules": {"draw": "duel"}, "hands": [["9H"], ["5H", "3D"]], "leader": 0,
    "moves": ["9H", "5H"]}"#;

const BONDI: &str = env!("CARGO_BIN_EXE_bondi");

fn start(arguments: &str) -> Child {
    let mut command = Command::new(BONDI);
    command.args(shlex::split(arguments).unwrap()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

struct RunOutput {
    succeeded: bool,
    stdout: String,
    stderr: String,
}

fn run(arguments: &str, input: &str) -> RunOutput {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    RunOutput {
        succeeded: output.status.success(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

#[test]
fn advise_answers_each_record_before_the_next_is_written() {
    let mut child = start("advise --level ultra --playouts 20 --seed 1");
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();

    for _ in 0..2 {
        writeln!(input, "{IN_PLAY}").unwrap();
        assert_eq!(lines.next().unwrap().unwrap(), "2H");
    }

    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn advise_reports_records_with_no_move_and_answers_the_rest() {
    let RunOutput { succeeded, stdout: moves, stderr: errors } =
        run("advise --level ultra --playouts 20 --seed 1", &[FINISHED, DRAW_DUE, IN_PLAY].concat());
    assert_eq!((succeeded, moves.as_str()), (false, "2H\n"));
    assert!(
        errors.contains("record 1: the round is over") && errors.contains("record 2: seat 0 must draw"),
        "{errors}"
    );
}

#[test]
fn a_seeded_arena_repeats_on_any_number_of_cores() {
    let report_with_threads = |threads: u8| {
        let options = "--preset donkey --seats 3 --take anyone --rounds 10 --seed 5 --playouts 4";
        let arena = run(&format!("arena ultra easy hard {options} --threads {threads}"), "");
        assert!(arena.succeeded, "{}", arena.stderr);
        arena.stdout.lines().filter(|line| !line.starts_with("time")).collect::<Vec<_>>().join("\n")
    };

    let one = report_with_threads(1);
    let two = report_with_threads(2);
    assert_eq!(one, two);
    assert!(one.starts_with("ultra against easy, hard\nrounds         12 of donkey, seed 5\nlost"), "{one}");
}

#[test]
fn an_outside_program_plays_as_the_level_that_it_speaks_for() {
    let outsider = format!(r#""exec:'{}' advise --level hard""#, BONDI.replace('\\', "/"));
    let report_for = |player: &str| {
        let arena = run(&format!("arena {player} simple {player} --preset getaway --rounds 8 --seed 5"), "");
        assert!(arena.succeeded, "{}", arena.stderr);
        arena.stdout.lines().skip(1).filter(|line| !line.starts_with("time")).collect::<Vec<_>>().join("\n")
    };

    let inside = report_for("hard");
    let outside = report_for(&outsider);
    assert_eq!(inside, outside);
    assert!(inside.contains("\nruts           3 or more in ") && inside.ends_with("(par 1.250)"), "{inside}");
}

#[cfg(unix)]
#[test]
fn an_outside_program_that_fails_is_named_with_the_reason() {
    for (command, reason) in [
        ("", "needs a command"),
        ("no-such-player", "could not be started"),
        ("true", "it stopped"),
        ("sleep 60", "no line within 1 s"),
        ("yes banana", "is not a card"),
        ("yes 2H", "is not allowed"),
        ("yes take 9", "another seat's move"),
    ] {
        let RunOutput { succeeded, stdout: report, stderr: errors } =
            run(&format!("arena 'exec:{command}' easy --rounds 1 --seed 1 --patience 1"), "");
        assert!(!succeeded && report.is_empty() && errors.contains(command) && errors.contains(reason), "{errors}");
    }
}
