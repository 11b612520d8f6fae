//! Tells how a round or a match has ended.

use std::fmt::Display;

use super::{Narrator, say};
use crate::{
    game::{Finish, HowLost},
    ranking::{MatchOutcome, SeatOutcome},
    rules::{Scoreboard, Scoring, Seat, TieBreak},
};

impl Narrator<'_> {
    pub fn loser(&self, finish: &Finish) -> String {
        let name = self.name(finish.loser);
        let count = finish.cards_left;
        let preset = self.rules.preset.vocabulary().name();

        match (&self.loser_word, self.is_viewer(finish.loser)) {
            (Some(word), true) => say!(self.words, "loser-custom-you", word = word),
            (Some(word), false) => say!(self.words, "loser-custom", name = name, word = word),
            (None, true) => say!(self.words, "loser-you", preset = preset, count = count),
            (None, false) => say!(self.words, "loser", preset = preset, name = name, count = count),
        }
    }

    /// What this game calls its loser, as a title.
    pub fn loser_title(&self) -> String {
        let preset = self.rules.preset.vocabulary().name();
        self.loser_word.clone().unwrap_or_else(|| say!(self.words, "loser-title", preset = preset))
    }

    /// `None` for the usual way to lose, which needs no explaining.
    pub fn why_lost(&self, finish: &Finish) -> Option<String> {
        match finish.how {
            HowLost::LastWithCards => None,
            HowLost::WonTheLastTrick => Some(say!(self.words, "lost-last-trick")),
            HowLost::DrawnCardCut => Some(say!(self.words, "lost-drawn-card")),
            HowLost::Stalemate => Some(say!(self.words, "lost-stalemate")),
        }
    }

    /// The loser, why they lost, and the finishing order.
    pub fn finish(&self, finish: &Finish) -> Vec<String> {
        let order = say!(self.words, "finishing-order", names = self.names(finish.order.iter().copied()));

        let mut lines = vec![self.markup.strong(self.loser(finish))];
        lines.extend(self.why_lost(finish));
        lines.push(self.markup.faint(order));
        lines
    }

    /// A seat's total with its unit, such as "2 losses".
    pub fn total(&self, total: u8) -> String {
        match self.rules.scoring {
            Scoring::Losses { .. } => say!(self.words, "total-losses", count = total),
            Scoring::Penalty { .. } => say!(self.words, "total-points", count = total),
        }
    }

    pub fn name_with_value(&self, seat: Seat, value: impl Display) -> String {
        self.words.name_with_value(self.name(seat), value)
    }

    pub fn scores(&self, scores: &Scoreboard) -> String {
        let totals = scores.standings().into_iter().map(|(_, seat)| self.name_with_value(seat, scores.total(seat)));
        let totals = self.words.row(totals);
        match self.rules.scoring {
            Scoring::Losses { .. } => say!(self.words, "scores-losses", totals = totals),
            Scoring::Penalty { target, .. } => say!(self.words, "scores-points", totals = totals, target = target),
        }
    }

    /// `None` unless the match was played to its end.
    pub fn winners(&self, outcome: &MatchOutcome) -> Option<String> {
        let winners = Vec::from_iter(outcome.seats.iter().filter(|result| result.won).map(|result| result.seat));
        let count = winners.len();
        match winners[..] {
            [] => None,
            [only] if self.is_viewer(only) => Some(say!(self.words, "winner-you")),
            _ => Some(say!(self.words, "winners", names = self.names(winners), count = count)),
        }
    }

    /// Why seats with the same total have different places. `None` if none do.
    pub fn tie_break(&self, outcome: &MatchOutcome) -> Option<String> {
        let words = self.words;
        let is_broken_tie = |pair: &&[SeatOutcome]| pair[0].total == pair[1].total && pair[0].place != pair[1].place;
        let pair = outcome.seats.windows(2).find(is_broken_tie)?;
        let winner = self.name(pair[0].seat);
        let name = self.name(pair[1].seat);
        let total = self.total(pair[0].total);

        Some(match outcome.tie_break {
            Some(TieBreak::Places { winner: lower, runner_up: higher }) => {
                say!(words, "tie-places", winner = winner, name = name, total = total, lower = lower, higher = higher)
            }
            Some(TieBreak::LastRound) => say!(words, "tie-last-round", winner = winner, name = name, total = total),
            None => say!(words, "rule-ties"),
        })
    }

    /// The winner, what broke any tie, and then every seat, best first.
    pub fn standings(&self, outcome: &MatchOutcome) -> Vec<String> {
        let row = |result: &SeatOutcome| {
            say!(
                self.words,
                "standing",
                place = result.place,
                name = self.name(result.seat),
                total = self.total(result.total)
            )
        };

        let tie_break = self.tie_break(outcome).map(|why| self.markup.faint(why));
        self.winners(outcome).into_iter().chain(tie_break).chain(outcome.seats.iter().map(row)).collect()
    }
}
