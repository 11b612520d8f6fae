//! An outside program that speaks the protocol of `bondi advise`.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use anyhow::{Context, bail};

use crate::{
    game::Record,
    rules::{Move, Round},
};

/// The limit on an answer's length. It is far above any move's, and refuses at once a program that never ends its
/// line.
const MAX_ANSWER_BYTES: u64 = 80;

/// A running child process, which is sent round records and answers each with a move. It is killed on drop.
pub struct Program {
    name: String,
    child: Child,
    records: Sender<String>,
    answers: Receiver<String>,
    timeout: Duration,
}

impl Program {
    /// Starts the program, which then has `timeout` for each move. The command is split into words as a shell would
    /// split it, but no shell runs it.
    pub fn start(command: &str, timeout: Duration) -> anyhow::Result<Program> {
        let words = shlex::split(command).with_context(|| format!("`{command}` has an unclosed quote"))?;
        let (path, arguments) = words.split_first().context("exec: needs a command after it")?;
        let started = Command::new(path).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = started.with_context(|| format!("`{command}` could not be started"))?;

        let input = child.stdin.take().expect("standard input is piped");
        let output = child.stdout.take().expect("standard output is piped");
        let (records, record_receiver) = mpsc::channel();
        let (answer_sender, answers) = mpsc::channel();
        // A pipe has no time-out, so a thread does the waiting.
        thread::spawn(move || relay(input, output, &record_receiver, &answer_sender));

        Ok(Program { name: command.into(), child, records, answers, timeout })
    }

    /// Asks the program for the move of the seat whose turn it is, and checks that move against the rules.
    pub fn ask(&mut self, round: &Round) -> anyhow::Result<Move> {
        let record = serde_json::to_string(&Record::of(round))?;
        _ = self.records.send(format!("{record}\n"));
        self.receive_move(round).with_context(|| format!("`{}` made no move for {record}", self.name))
    }

    fn receive_move(&mut self, round: &Round) -> anyhow::Result<Move> {
        let line = match self.answers.recv_timeout(self.timeout) {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => bail!("it printed no line within {} s", self.timeout.as_secs_f32()),
            Err(RecvTimeoutError::Disconnected) => bail!("it stopped"),
        };

        let chosen_move: Move = line.parse()?;
        let position = round.position();
        if matches!(chosen_move, Move::Take(taker) if taker != position.board.turn) {
            bail!("\"{chosen_move}\" is another seat's move");
        }
        position.check(chosen_move).with_context(|| format!("\"{chosen_move}\" is not allowed"))?;
        Ok(chosen_move)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// Writes each record to the program and passes back one line of its output, until a pipe or a channel closes.
fn relay(
    mut input: ChildStdin,
    output: ChildStdout,
    records: &Receiver<String>,
    answers: &Sender<String>,
) -> Option<()> {
    let mut output = BufReader::new(output);
    loop {
        let record = records.recv().ok()?;
        input.write_all(record.as_bytes()).ok()?;

        let mut line = Vec::new();
        let length = output.by_ref().take(MAX_ANSWER_BYTES).read_until(b'\n', &mut line).ok()?;
        if length == 0 {
            return None;
        }
        answers.send(String::from_utf8_lossy(&line).trim().into()).ok()?;
    }
}
