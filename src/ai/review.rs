//! Finds the decisions of a finished round that cost a player most.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Effort, Reason,
    hint::{hint, luck_of},
    search::{self, Search},
};
use crate::rules::{Move, SeatView, Trick};

const MOST_MISTAKES: usize = 3;
/// The first look at all decisions takes as long as this many moves, however long the round was.
const MOVES_OF_FIRST_LOOK: u32 = 8;
/// The suspects that get a second look, which takes as long as two moves.
const SUSPECTS: usize = 5;
/// A smaller gap in the chance of losing is not worth a player's attention.
const SMALLEST_GAP: f32 = 0.02;
/// A gap must be this many standard errors wide.
const CONFIDENCE: f32 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// Counted from 1.
    pub trick: u32,
    /// The trick as it lay before the move.
    pub open_trick: Trick,
    pub played: Move,
    /// The estimated chance of losing the round after `played`, from 0 to 1.
    pub played_loss: f32,
    pub better: Move,
    pub better_loss: f32,
    /// What speaks for `better`, if it is a card and a plain fact does.
    pub reason: Option<Reason>,
}

impl Mistake {
    fn cost(&self) -> f32 {
        self.played_loss - self.better_loss
    }
}

/// The three costliest decisions at most, costliest first. Each is judged only on its own view.
///
/// The same decisions always get the same review, and it never blames a card that `hint` names at this effort.
pub fn review(decisions: &[(SeatView, Move)], effort: Effort) -> Vec<Mistake> {
    let effort = effort.untimed();
    let open: Vec<_> = decisions.iter().filter(|(view, played)| was_a_choice(view, *played)).collect();
    let first_look = effort.share(MOVES_OF_FIRST_LOOK, open.len());
    let mut suspects = Vec::new();
    for (view, played) in open {
        let rng = &mut luck_of(view);
        let better = search::best_move(view, first_look.share(2, 3), rng);
        if better != *played {
            let ([played_loss, better_loss], _) =
                Search::new(view, first_look.share(1, 3), rng).losses([*played, better], rng);
            suspects.push((played_loss - better_loss, view, *played, better));
        }
    }
    suspects.sort_by(|a, b| b.0.total_cmp(&a.0));
    let suspects = suspects.into_iter().take(SUSPECTS);
    let mut mistakes: Vec<Mistake> =
        suspects.filter_map(|(_, view, played, better)| second_look(view, played, better, effort)).collect();
    mistakes.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
    mistakes.truncate(MOST_MISTAKES);
    mistakes
}

/// From 0 to 1, after a move that the seat may make, and judged only on its view.
pub fn chance_of_losing(view: &SeatView, step: Move, effort: Effort) -> f32 {
    let rng = &mut luck_of(view);
    Search::new(view, effort.untimed(), rng).losses([step; 2], rng).0[0]
}

fn was_a_choice(view: &SeatView, played: Move) -> bool {
    match played {
        Move::Play(card) => view.playable().contains(card) && (view.playable().len() > 1 || view.may_take()),
        // A take out of turn has no other move to be compared with.
        Move::Take(taker) => taker == view.seat && view.may_take() && !view.playable().is_empty(),
        Move::Draw(_) => false,
    }
}

/// Measures the move against the hint, or against a take if that is what the first look `preferred`.
fn second_look(view: &SeatView, played: Move, preferred: Move, effort: Effort) -> Option<Mistake> {
    let hint = Some(hint(view, effort)).filter(|hint| played != Move::Play(hint.card))?;
    let (better, reason) = match preferred {
        Move::Take(_) => (preferred, None),
        _ => (Move::Play(hint.card), Some(hint.reason).filter(|&reason| reason != Reason::BestInSearch)),
    };
    // The largest of many noisy gaps is too large, so the figures that are shown come from fresh deals.
    let rng = &mut Xoshiro256PlusPlus::from_rng(&mut luck_of(view));
    let ([played_loss, better_loss], noise) = Search::new(view, effort, rng).losses([played, better], rng);
    let (trick, open_trick) = (view.public.board.tricks_played + 1, view.public.board.trick);
    let mistake = Mistake { trick, open_trick, played, played_loss, better, better_loss, reason };
    (mistake.cost() >= SMALLEST_GAP.max(CONFIDENCE * noise)).then_some(mistake)
}
