//! Tells what happens in a match, a line at a time, for any screen.

use std::fmt::Display;

use super::{Markup, Rulebook, Words, say};
use crate::{
    cards::{Card, Hand, Suit},
    game::{Finish, HowLost, MatchEvent, Presence},
    ranking::{MatchOutcome, SeatOutcome},
    rules::{Event, Handicap, Ruleset, Scoreboard, Scoring, Seat, TieBreak, Trick, TrickResult},
};

/// Puts one match's events into words.
pub struct Narrator<'a> {
    pub words: Words,
    pub rules: Ruleset,
    /// Each seat's name, already safe to show.
    pub names: Vec<String>,
    /// A server's own word for the loser, already safe to show.
    pub loser_word: Option<String>,
    pub markup: &'a dyn Markup,
}

impl<'a> Narrator<'a> {
    /// For a round whose players have no names.
    pub fn of_seats(words: Words, rules: Ruleset, seats: usize, markup: &'a dyn Markup) -> Self {
        let names = (0..seats).map(|seat| say!(words, "seat-name", seat = seat)).collect();
        Narrator { words, rules, names, loser_word: None, markup }
    }

    pub fn rulebook(&self) -> Rulebook {
        Rulebook { words: self.words, rules: self.rules, loser_word: self.loser_word.clone() }
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.names[seat.index()]
    }

    pub fn names(&self, seats: impl IntoIterator<Item = Seat>) -> String {
        self.words.list(seats.into_iter().map(|seat| self.name(seat)))
    }

    pub fn cards(&self, cards: impl IntoIterator<Item = Card>) -> String {
        let labels: Vec<_> = cards.into_iter().map(|card| self.markup.label(card)).collect();
        self.words.left_to_right(labels.join(" "))
    }

    /// `None` if the front end has no pictures of the cards.
    fn pictures(&self, cards: impl Iterator<Item = Card>) -> Option<String> {
        cards.map(|card| self.markup.picture(card)).collect()
    }

    /// One line for each suit that is held. Pictures tell the suits apart by themselves, so they share a line.
    pub fn hand(&self, hand: Hand) -> Vec<String> {
        let suits = Suit::ALL.into_iter().map(|suit| hand.of_suit(suit)).filter(|cards| !cards.is_empty());
        let pictures: Option<Vec<_>> = suits.clone().map(|cards| self.pictures(cards.iter())).collect();
        match pictures {
            Some(pictures) => vec![self.words.left_to_right(pictures.join("  "))],
            None => suits.map(|cards| self.cards(cards.iter())).collect(),
        }
    }

    /// A line about a trick, which `make_line` builds around its cards. Pictures get a caption that says who played
    /// what.
    pub fn with_trick(&self, trick: &Trick, make_line: impl FnOnce(String) -> String) -> String {
        match self.pictures(trick.plays().iter().map(|&(_, card)| card)) {
            Some(pictures) => {
                let line = make_line(self.words.left_to_right(pictures));
                let caption = self.markup.faint(self.plays(trick));
                format!("{line}\n{caption}")
            }
            None => make_line(self.plays(trick)),
        }
    }

    pub fn plays(&self, trick: &Trick) -> String {
        let plays = trick.plays().iter().enumerate().map(|(index, &(seat, card))| {
            let name = self.name(seat);
            let card = self.markup.label(card);
            if index == 0 && trick.was_drawn() {
                say!(self.words, "play-drawn", name = name, card = card)
            } else {
                say!(self.words, "play", name = name, card = card)
            }
        });
        self.join_plays(plays)
    }

    /// Plays run from left to right in every language.
    fn join_plays(&self, plays: impl Iterator<Item = String>) -> String {
        let plays: Vec<_> = plays.map(|play| self.words.left_to_right(play)).collect();
        self.words.left_to_right(plays.join(" · "))
    }

    pub fn event(&self, event: &Event) -> String {
        match *event {
            Event::Trick(ref result) => self.trick(result),
            Event::Take { taker, from, cards } => {
                say!(self.words, "take", taker = self.name(taker), from = self.name(from), count = cards)
            }
        }
    }

    fn pick_up(&self, result: &TrickResult) -> String {
        let preset = self.rules.preset.vocabulary().name();
        let count = result.trick.plays().len();
        say!(self.words, "trick-cut", preset = preset, name = self.name(result.winner), count = count)
    }

    /// Tricks that each repeat the one before, in one line that has all their cards.
    pub fn run_of_pick_ups(&self, run: &[TrickResult]) -> String {
        let words = self.words;
        let first = &run[0];
        let last = &run[run.len() - 1];

        let plays = first.trick.plays().iter().enumerate().map(|(index, &(seat, card))| {
            let cards = run.iter().map(|result| result.trick.plays()[index].1);
            let is_always_the_same = cards.clone().all(|other| other == card);
            let cards = if is_always_the_same {
                format!("{}\u{a0}×{}", self.markup.label(card), run.len())
            } else {
                self.cards(cards)
            };
            say!(words, "play", name = self.name(seat), card = words.left_to_right(cards))
        });
        let plays = self.join_plays(plays);

        let outcome = say!(words, "trick-cut-run", cut = self.pick_up(first), times = run.len());
        format!("{}–{}  {plays}   {}", first.number, last.number, words.isolated(&outcome))
    }

    fn trick(&self, result: &TrickResult) -> String {
        let outcome = self.trick_outcome(result);
        self.with_trick(&result.trick, |cards| {
            format!("{}  {cards}   {}", result.number, self.words.isolated(&outcome))
        })
    }

    /// What came of a trick, without its cards.
    pub fn trick_outcome(&self, result: &TrickResult) -> String {
        let words = self.words;
        let mut outcome = vec![match result.next_leader {
            _ if result.picked_up => self.pick_up(result),
            Some(leader) => say!(words, "trick-clean", leader = self.name(leader)),
            None => say!(words, "trick-clean-last"),
        }];

        if let Some(suit) = result.new_trump {
            outcome.push(say!(words, "trick-trump", suit = self.words.suit(suit)));
        }
        if !result.went_out.is_empty() {
            let names = self.names(result.went_out.iter().copied());
            outcome.push(say!(words, "trick-out", names = names, count = result.went_out.len()));
        }
        words.row(outcome)
    }

    pub fn match_event(&self, event: &MatchEvent) -> String {
        let words = self.words;
        match *event {
            MatchEvent::Dealt { round, leader, handicap } => {
                let dealt = say!(words, "dealt", round = self.round(round), leader = self.name(leader));
                match handicap {
                    Some(handicap) => format!("{dealt}\n{}", self.markup.faint(self.handicap(handicap))),
                    None => dealt,
                }
            }
            MatchEvent::Event(ref event) => self.event(event),
            MatchEvent::TimedOut(seat, card) => {
                say!(words, "timed-out", name = self.name(seat), card = self.cards([card]))
            }
            MatchEvent::Presence(seat, presence) => {
                let name = self.name(seat);
                match presence {
                    Presence::Present => say!(words, "presence-back", name = name),
                    Presence::Idle => say!(words, "presence-idle", name = name),
                    Presence::Covered => say!(words, "presence-covered", name = name),
                    Presence::Left => say!(words, "presence-left", name = name),
                }
            }
            MatchEvent::Joined(seat) => say!(words, "joined", name = self.name(seat)),
            MatchEvent::RemovalDecided(seat) => say!(words, "removal-decided", name = self.name(seat)),
            MatchEvent::Kicked(seat) => say!(words, "kicked", name = self.name(seat)),
            MatchEvent::PlayedOut { tricks, pick_ups } => say!(words, "played-out", tricks = tricks, cuts = pick_ups),
            MatchEvent::RoundOver(ref result) => {
                let mut lines = vec![say!(words, "round-over", round = self.round(result.notes.number))];
                lines.extend(self.finish(&result.finish));
                lines.push(self.scores(&result.scores));
                lines.extend(self.next_handicap(&result.scores));
                lines.join("\n")
            }
        }
    }

    pub fn round(&self, number: u8) -> String {
        match self.rules.scoring {
            Scoring::Losses { rounds } => say!(self.words, "round-of", number = number, rounds = rounds),
            Scoring::Penalty { .. } => say!(self.words, "round", number = number),
        }
    }

    pub fn handicap(&self, handicap: Handicap) -> String {
        say!(self.words, "handicap", name = self.name(handicap.seat), cards = self.cards(handicap.cards()))
    }

    pub fn next_handicap(&self, scores: &Scoreboard) -> Option<String> {
        let handicap = scores.handicap()?;
        Some(say!(self.words, "handicap-next", name = self.name(handicap.seat), cards = self.cards(handicap.cards())))
    }

    pub fn loser(&self, finish: &Finish) -> String {
        let name = self.name(finish.loser);
        let count = finish.cards_left;
        match &self.loser_word {
            Some(word) => say!(self.words, "loser-custom", name = name, word = word),
            None => {
                say!(self.words, "loser", preset = self.rules.preset.vocabulary().name(), name = name, count = count)
            }
        }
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
        let winning_seats = outcome.seats.iter().filter(|result| result.won);
        let winners = Vec::from_iter(winning_seats.map(|result| self.name(result.seat)));
        let count = winners.len();
        (count > 0).then(|| say!(self.words, "winners", names = self.words.list(winners), count = count))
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
