//! `bondi advise`: a computer player's move for each round record on standard input.

use std::io::{self, Write};

use anyhow::bail;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{RecordReader, effort::EffortArgs};
use crate::{
    ai::{self, Level},
    rules::{Move, Phase, Round},
};

#[derive(clap::Args)]
pub struct Args {
    /// easy, normal, hard or ultra
    #[arg(long, value_parser = parse_level)]
    level: Level,
    /// Start each record's random choices from this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    effort: EffortArgs,
}

fn parse_level(name: &str) -> Result<Level, &'static str> {
    name.parse().map_err(|_| "use easy, normal, hard or ultra")
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    let mut read = 0;
    let mut refused = 0;

    for round in RecordReader::new(io::stdin().lock()) {
        read += 1;
        let advised = round.map_err(anyhow::Error::from).and_then(|round| advice(args, &round, read));
        match advised {
            Ok(chosen_move) => {
                writeln!(out, "{chosen_move}")?;
                out.flush()?;
            }
            Err(error) => {
                refused += 1;
                anstream::eprintln!("bondi: {error}");
            }
        }
    }

    if read == 0 {
        bail!("standard input holds no round record");
    }
    if refused > 0 {
        bail!("{refused} of {read} records got no advice");
    }
    Ok(())
}

/// Chooses the move of the seat whose turn it is. `number` is the record's position in the input, for errors.
fn advice(args: &Args, round: &Round, number: usize) -> anyhow::Result<Move> {
    let board = &round.position().board;
    match board.phase {
        Phase::Over => bail!("record {number}: the round is over, so nobody has a move"),
        Phase::Draw(_) => {
            bail!("record {number}: seat {} must draw, which is chance's move: add \"draw CARD\"", board.turn)
        }
        Phase::Play => {
            // A fresh generator keeps each answer independent of the records before it.
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(args.seed.unwrap_or_else(rand::random));
            let effort = args.effort.resolve();
            Ok(ai::choose(args.level, &round.seat_view(board.turn), effort, &mut rng))
        }
    }
}
