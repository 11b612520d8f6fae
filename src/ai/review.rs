//! Finds the decisions of a finished round that cost a player most.
//!
//! A quick first pass looks at every decision, and a second pass measures the worst few more carefully.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Effort, Reason,
    explain::{SMALLEST_GAP, explain},
    hint::hinted_card,
    search::{self, Comparison, Search, rng_for},
};
use crate::{
    game::Decision,
    rules::{Move, SeatView, Trick},
};

const MOST_MISTAKES: usize = 3;
/// The first pass takes as long as this many moves, however long the round was.
const FIRST_PASS_MOVES: u32 = 8;
/// This many suspects get the second pass, which takes as long as two moves for each.
const MOST_SUSPECTS: usize = 5;
/// A gap must be this many standard errors wide.
const CONFIDENCE: f32 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// The trick's number, counted from 1.
    pub trick: u32,
    /// The trick as it lay before the move.
    pub open_trick: Trick,
    pub played: Move,
    /// The estimated chance of losing the round after `played`, from 0 to 1.
    pub played_loss: f32,
    pub better: Move,
    pub better_loss: f32,
    /// Why `better` is better than `played`, if there is a plain reason.
    pub reason: Option<Reason>,
}

impl Mistake {
    pub fn played_percent(&self) -> u8 {
        percent(self.played_loss)
    }

    pub fn better_percent(&self) -> u8 {
        percent(self.better_loss)
    }

    fn cost(&self) -> f32 {
        self.played_loss - self.better_loss
    }
}

/// A chance from 0 to 1, as a whole percentage.
pub fn percent(chance: f32) -> u8 {
    (100.0 * f64::from(chance)).round() as u8
}

/// A decision at which the first pass preferred another move.
struct Suspect<'a> {
    decision: &'a Decision,
    preferred: Move,
    rough_cost: f32,
}

/// The three costliest decisions at most, costliest first. Each is judged only on its own view.
///
/// The same decisions always get the same review, and it never blames a card that `hint` names at this effort.
pub fn review<'a>(decisions: &'a [Decision], effort: Effort) -> Vec<Mistake> {
    let effort = effort.untimed();
    let real_choices: Vec<_> = decisions.iter().filter(|decision| had_alternatives(decision)).collect();
    let first_pass_effort = effort.share(FIRST_PASS_MOVES, real_choices.len());

    let mut suspects: Vec<Suspect> =
        real_choices.into_iter().filter_map(|decision| first_pass(decision, first_pass_effort)).collect();
    suspects.sort_by(|a, b| b.rough_cost.total_cmp(&a.rough_cost));
    suspects.truncate(MOST_SUSPECTS);

    let confirm = |suspect: &Suspect<'a>| Some((&suspect.decision.view, second_pass(suspect, effort)?));
    let mut mistakes = Vec::from_iter(suspects.iter().filter_map(confirm));
    mistakes.sort_by(|(_, a), (_, b)| b.cost().total_cmp(&a.cost()));
    mistakes.truncate(MOST_MISTAKES);

    let with_reason = |(view, mistake): (&SeatView, Mistake)| Mistake {
        reason: explain(view, mistake.played, mistake.better, effort),
        ..mistake
    };
    mistakes.into_iter().map(with_reason).collect()
}

/// The seat's chance of losing after a legal move, from 0 to 1, judged only on its view.
pub fn chance_of_losing(view: &SeatView, step: Move, effort: Effort) -> f32 {
    let rng = &mut rng_for(view);
    Search::new(view, effort.untimed(), rng).compare([step; 2], rng).losses[0]
}

fn had_alternatives(decision: &Decision) -> bool {
    let view = &decision.view;
    match decision.played {
        Move::Play(card) => view.playable().contains(card) && (view.playable().len() > 1 || view.may_take()),
        // A take out of turn has no other move to be compared with.
        Move::Take(taker) => taker == view.seat && view.may_take() && !view.playable().is_empty(),
        Move::Draw(_) => false,
    }
}

/// Spends two thirds of `effort` on finding the best move, and the rest on comparing it with the move played.
fn first_pass(decision: &Decision, effort: Effort) -> Option<Suspect<'_>> {
    let view = &decision.view;
    let rng = &mut rng_for(view);
    let preferred = search::best_move(view, effort.share(2, 3), rng);
    if preferred == decision.played {
        return None;
    }

    let mut search = Search::new(view, effort.share(1, 3), rng);
    let [played_loss, preferred_loss] = search.compare([decision.played, preferred], rng).losses;
    Some(Suspect { decision, preferred, rough_cost: played_loss - preferred_loss })
}

/// Measures the move played against the hint, or against a take if that is what the first pass preferred.
fn second_pass(suspect: &Suspect, effort: Effort) -> Option<Mistake> {
    let view = &suspect.decision.view;
    let played = suspect.decision.played;
    let hinted = Move::Play(hinted_card(view, effort).best);
    if played == hinted {
        return None;
    }

    let prefers_take = matches!(suspect.preferred, Move::Take(_));
    let better = if prefers_take { suspect.preferred } else { hinted };

    // The largest of many noisy gaps is too large, so the figures that are shown come from fresh deals.
    let rng = &mut Xoshiro256PlusPlus::from_rng(&mut rng_for(view));
    let mut search = Search::new(view, effort, rng);
    let Comparison { losses: [played_loss, better_loss], standard_error } = search.compare([played, better], rng);

    let board = &view.public.board;
    let mistake = Mistake {
        trick: board.tricks_played + 1,
        open_trick: board.trick,
        played,
        played_loss,
        better,
        better_loss,
        reason: None,
    };
    let is_significant = mistake.cost() >= SMALLEST_GAP.max(CONFIDENCE * standard_error);
    is_significant.then_some(mistake)
}
