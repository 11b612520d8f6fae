//! Extracts one person's decisions in a round from the log, for a review.

use super::{Entry, Match, Mover};
use crate::rules::{Move, Round, Ruleset, Seat, SeatView};

/// A move that a person chose, with what they could see at the time.
#[derive(Clone)]
pub struct Decision {
    pub view: SeatView,
    pub played: Move,
}

/// A finished round, and the choices that one seat's person made in it.
pub struct Decisions {
    pub round: Round,
    /// The round's number, counted from 1.
    pub number: u8,
    pub seat: Seat,
    pub choices: Vec<Decision>,
}

impl Decisions {
    /// `number` counts from 1. `None` unless the log holds that round to its end.
    pub fn in_round(rules: Ruleset, log: &[Entry], number: u8, seat: Seat) -> Option<Decisions> {
        let mut deals = log.iter().enumerate().filter_map(|(index, entry)| match entry {
            Entry::Deal(deal) => Some((index, deal)),
            _ => None,
        });
        let (start, deal) = deals.nth(usize::from(number).checked_sub(1)?)?;

        // Replaying the match gives the round its score, so that each view is the one that a hint was given on.
        let mut game = Match::replay(rules, deal.hands.len(), &log[..=start]).ok()?;

        // Each choice comes with the number of moves before it, by which an undo drops it again.
        let mut choices: Vec<(usize, Decision)> = Vec::new();
        for entry in &log[start + 1..] {
            let before = game.round()?;
            if let &Entry::Move(step, Mover::Person) = entry
                && before.position().board.turn == seat
                && is_by(step, seat)
            {
                choices.push((before.moves().len(), Decision { view: before.seat_view(seat), played: step }));
            }
            game.apply(entry).ok()?;

            let round = game.round()?;
            choices.retain(|(moves_before, _)| *moves_before < round.moves().len());
            if round.position().board.loser().is_some() {
                let choices = choices.into_iter().map(|(_, decision)| decision).collect();
                return Some(Decisions { round: round.clone(), number, seat, choices });
            }
        }
        None
    }
}

/// On a seat's own turn, only a take can be someone else's move.
fn is_by(step: Move, seat: Seat) -> bool {
    !matches!(step, Move::Take(taker) if taker != seat)
}
