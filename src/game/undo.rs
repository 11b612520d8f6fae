//! Taking a move back. The log only grows, so the round is played again from its deal up to that move.

use crate::rules::{Round, Ruleset, Scoreboard};

/// Every undo lengthens the log, so a round allows only this many.
const MAX_UNDOS_IN_A_ROUND: u8 = 50;

/// What it takes to undo the moves that people chose in one round.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct UndoStack {
    /// For each chosen move that still stands, how many moves came before it.
    chosen_moves: Vec<u16>,
    undos: u8,
}

impl UndoStack {
    /// Notes that a person chose the round's latest move.
    pub fn push(&mut self, round: &Round) {
        self.chosen_moves.push(round.moves().len() as u16 - 1);
    }

    pub const fn can_undo(&self) -> bool {
        !self.chosen_moves.is_empty() && self.undos < MAX_UNDOS_IN_A_ROUND
    }

    /// The round as it was before the latest chosen move. `None` if there is no such move.
    pub fn pop(&mut self, round: &Round, rules: Ruleset, scores: &Scoreboard) -> Option<Round> {
        let moves_kept = self.chosen_moves.pop()?;
        self.undos = self.undos.saturating_add(1);

        let mut earlier = Round::new(rules, round.deal().clone()).ok()?.with_scores(scores.clone());
        for &step in &round.moves()[..moves_kept.into()] {
            earlier.play(step).ok()?;
        }
        Some(earlier)
    }
}
