//! Where each step's randomness comes from: the operating system, or a file that a test writes.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use rand::{SeedableRng, rngs::StdRng};
use serde::Deserialize;

use crate::{ai::Effort, cards::Hand, table::Chance};

const SCRIPTED_PLAYOUTS: u32 = 100;

#[derive(Clone)]
pub struct ChanceSource(Option<Arc<Path>>);

#[derive(Deserialize)]
struct Script {
    seed: u64,
    /// Each seat's hand in a match's first deal.
    hands: Option<Vec<Hand>>,
}

impl ChanceSource {
    pub const fn system() -> ChanceSource {
        ChanceSource(None)
    }

    /// For tests only. The file is read anew each time, and one that can't be read is a panic.
    pub fn scripted(path: PathBuf) -> ChanceSource {
        ChanceSource(Some(path.into()))
    }

    /// The randomness for one step or one computer's decision, at a table that has reached this turn.
    pub fn at(&self, turn: u32) -> Chance {
        // `rand::rng` is ChaCha12, seeded and reseeded by the operating system.
        let Some(path) = &self.0 else { return Chance::new(StdRng::from_rng(&mut rand::rng())) };

        let script = fs::read(path).expect("the chance file can be read");
        let Script { seed, hands } = serde_json::from_slice(&script).expect("the chance file holds a script");

        let chance = Chance::new(StdRng::seed_from_u64(seed << 32 | u64::from(turn)));
        match hands {
            Some(hands) if turn == 0 => chance.stacked(hands),
            _ => chance,
        }
    }

    /// Ultra's effort under a script, where a move must not depend on the machine's speed.
    pub fn fixed_effort(&self) -> Option<Effort> {
        self.0.as_ref().map(|_| Effort::playouts(SCRIPTED_PLAYOUTS))
    }
}
