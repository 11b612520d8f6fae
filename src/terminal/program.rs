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

/// Far longer than any move, so a program that never ends its line is refused at once.
const LONGEST_ANSWER: u64 = 80;

pub struct Program {
    name: String,
    child: Child,
    records: Sender<String>,
    answers: Receiver<String>,
    patience: Duration,
}

impl Program {
    /// The command is split into words as a shell would, but no shell runs it.
    pub fn start(command: &str, patience: Duration) -> anyhow::Result<Program> {
        let words = shlex::split(command).with_context(|| format!("`{command}` has an unclosed quote"))?;
        let (path, arguments) = words.split_first().context("exec: needs a command after it")?;
        let started = Command::new(path).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = started.with_context(|| format!("`{command}` could not be started"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let ((records, to_write), (heard, answers)) = (mpsc::channel(), mpsc::channel());
        // A pipe has no time-out, so a thread does the waiting.
        thread::spawn(move || converse(input, output, &to_write, &heard));
        Ok(Program { name: command.into(), child, records, answers, patience })
    }

    /// The move of the seat to move, checked against the rules.
    pub fn ask(&mut self, round: &Round) -> anyhow::Result<Move> {
        let record = serde_json::to_string(&Record::of(round))?;
        _ = self.records.send(format!("{record}\n"));
        self.hear(round).with_context(|| format!("`{}` made no move for {record}", self.name))
    }

    fn hear(&mut self, round: &Round) -> anyhow::Result<Move> {
        let line = match self.answers.recv_timeout(self.patience) {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => bail!("it printed no line within {} s", self.patience.as_secs_f32()),
            Err(RecvTimeoutError::Disconnected) => bail!("it stopped"),
        };
        let (step, position) = (line.parse()?, round.position());
        if matches!(step, Move::Take(taker) if taker != position.board.turn) {
            bail!("\"{step}\" is another seat's move");
        }
        position.check(step).with_context(|| format!("\"{step}\" is not allowed"))?;
        Ok(step)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// Ends when either side does.
fn converse(
    mut input: ChildStdin,
    output: ChildStdout,
    records: &Receiver<String>,
    answers: &Sender<String>,
) -> Option<()> {
    let mut output = BufReader::new(output);
    loop {
        input.write_all(records.recv().ok()?.as_bytes()).ok()?;
        let mut line = Vec::new();
        output.by_ref().take(LONGEST_ANSWER).read_until(b'\n', &mut line).ok().filter(|&read| read > 0)?;
        answers.send(String::from_utf8_lossy(&line).trim().into()).ok()?;
    }
}
