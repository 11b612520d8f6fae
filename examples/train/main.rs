//! Trains Ultra's weights from nothing: `cargo run --release --example train`.

mod actor;
mod adam;
mod card_inference;
mod critic;
mod gradient;
mod tables;
mod trainer;

use std::{fs, io, path::PathBuf};

use bondi::internals::{
    ai::learning::{Policy, Style},
    game,
    rules::{Phase, Preset, Round, Seat},
};
use clap::Parser;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::trainer::{ROUNDS_PER_BATCH, Trainer};

const REPORTS: usize = 10;
const ROUNDS_PER_REPORT: u16 = 10_000;

/// Trains Ultra's weights. The defaults reproduce the ones in assets/.
#[derive(Parser)]
struct Args {
    /// Rounds of self-play
    #[arg(long, default_value_t = 8_000_000)]
    rounds: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The folder for policy.bin, value.bin and tells.bin
    #[arg(long, default_value = "assets")]
    out: PathBuf,
}

fn main() -> io::Result<()> {
    let args = Args::parse();
    fs::create_dir_all(&args.out)?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(args.seed);
    let mut trainer = Trainer::new(&mut rng);

    let batches = args.rounds.div_ceil(ROUNDS_PER_BATCH);
    for batch in 1..=batches {
        trainer.step(batch as f32 / batches as f32);
        if batch % batches.div_ceil(REPORTS) == 0 || batch == batches {
            let loss = loss_against_hard(&Policy::new(&trainer.policy.rounded()));
            println!("{:>9} rounds: loses {:.1}% against three Hard", batch * ROUNDS_PER_BATCH, 100.0 * loss);
        }
    }

    let policy = trainer.policy.rounded();
    let tells = card_inference::train(&Policy::new(&policy), &mut Xoshiro256PlusPlus::seed_from_u64(args.seed));
    fs::write(args.out.join("tells.bin"), tells)?;
    fs::write(args.out.join("value.bin"), trainer.value.rounded())?;
    fs::write(args.out.join("policy.bin"), policy)
}

fn loss_against_hard(policy: &Policy) -> f32 {
    let rules = Preset::Bondi.ruleset(4);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);

    let mut losses = 0_u16;
    for _ in 0..ROUNDS_PER_REPORT {
        let round = Round::new(rules, game::deal(&rules, 4, None, &mut rng)).expect("a shuffled deal is valid");
        let mut state = tables::state_of(&round);
        while state.position.board.phase != Phase::Over {
            let style = if state.position.board.turn == Seat(0) { Style::Network } else { Style::Hard };
            state.advance(&mut rng, |observation, rng| style.card(policy, 1.0, observation, rng));
        }
        losses += u16::from(state.position.board.loser() == Some(Seat(0)));
    }
    f32::from(losses) / f32::from(ROUNDS_PER_REPORT)
}
