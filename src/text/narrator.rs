//! Tells what happens in a match, a line at a time, for any screen.

use super::{Markup, Rulebook, Words, say};
use crate::{
    cards::{Card, Hand, Suit},
    game::{MatchEvent, Presence},
    rules::{Event, Handicap, Ruleset, Scoreboard, Seat, Trick, TrickResult},
};

/// Puts one match's events into words.
pub struct Narrator<'a> {
    pub words: Words,
    pub rules: Ruleset,
    /// Each seat's name, already safe to show.
    pub names: Vec<String>,
    /// A server's own word for the loser, already safe to show.
    pub loser_word: Option<String>,
    /// The seat of the one person who reads this, whom sentences call "you".
    pub viewer: Option<Seat>,
    pub markup: &'a dyn Markup,
}

impl<'a> Narrator<'a> {
    /// For a round whose players have no names.
    pub fn of_seats(words: Words, rules: Ruleset, seats: usize, markup: &'a dyn Markup) -> Self {
        let names = (0..seats).map(|seat| say!(words, "seat-name", seat = seat)).collect();
        Narrator { words, rules, names, loser_word: None, viewer: None, markup }
    }

    pub fn rulebook(&self) -> Rulebook {
        Rulebook { words: self.words, rules: self.rules, loser_word: self.loser_word.clone() }
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.names[seat.index()]
    }

    pub(super) fn is_viewer(&self, seat: Seat) -> bool {
        self.viewer == Some(seat)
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
            Event::Take { taker, from, cards } if self.is_viewer(taker) => {
                say!(self.words, "take-by-you", from = self.name(from), count = cards)
            }
            Event::Take { taker, from, .. } if self.is_viewer(from) => {
                say!(self.words, "take-from-you", taker = self.name(taker))
            }
            Event::Take { taker, from, cards } => {
                say!(self.words, "take", taker = self.name(taker), from = self.name(from), count = cards)
            }
        }
    }

    /// What players of this game call out at a cut.
    pub fn cut_word(&self) -> String {
        say!(self.words, "cut-word", preset = self.rules.preset.vocabulary().name())
    }

    fn pick_up(&self, result: &TrickResult) -> String {
        let count = result.trick.plays().len();
        if self.is_viewer(result.winner) {
            return say!(self.words, "trick-cut-you", word = self.cut_word(), count = count);
        }
        say!(self.words, "trick-cut", word = self.cut_word(), name = self.name(result.winner), count = count)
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
            Some(leader) if self.is_viewer(leader) => say!(words, "trick-clean-you"),
            Some(leader) => say!(words, "trick-clean", leader = self.name(leader)),
            None => say!(words, "trick-clean-last"),
        }];

        if let Some(suit) = result.new_trump {
            outcome.push(say!(words, "trick-trump", suit = self.words.suit(suit)));
        }

        let others_out = Vec::from_iter(result.went_out.iter().copied().filter(|&seat| !self.is_viewer(seat)));
        let count = others_out.len();
        if count < result.went_out.len() {
            outcome.push(say!(words, "trick-out-you"));
        }
        if count > 0 {
            outcome.push(say!(words, "trick-out", names = self.names(others_out), count = count));
        }
        words.row(outcome)
    }

    pub fn match_event(&self, event: &MatchEvent) -> String {
        let words = self.words;
        match *event {
            MatchEvent::Dealt { round, leader, handicap } => {
                let dealt = if self.is_viewer(leader) {
                    say!(words, "dealt-you", round = self.round(round))
                } else {
                    say!(words, "dealt", round = self.round(round), leader = self.name(leader))
                };
                match handicap {
                    Some(handicap) => format!("{dealt}\n{}", self.markup.faint(self.handicap(handicap))),
                    None => dealt,
                }
            }
            MatchEvent::Event(ref event) => self.event(event),
            MatchEvent::TimedOut(seat, card) if self.is_viewer(seat) => {
                say!(words, "timed-out-you", card = self.cards([card]))
            }
            MatchEvent::TimedOut(seat, card) => {
                say!(words, "timed-out", name = self.name(seat), card = self.cards([card]))
            }
            MatchEvent::Presence(seat, presence) => {
                let name = self.name(seat);
                match presence {
                    Presence::Present if self.is_viewer(seat) => say!(words, "presence-back-you"),
                    Presence::Idle | Presence::Covered if self.is_viewer(seat) => say!(words, "presence-away-you"),
                    Presence::Present => say!(words, "presence-back", name = name),
                    Presence::Idle => say!(words, "presence-idle", name = name),
                    Presence::Covered => say!(words, "presence-covered", name = name),
                    Presence::Left => say!(words, "presence-left", name = name),
                }
            }
            MatchEvent::Joined(seat) => say!(words, "joined", name = self.name(seat)),
            MatchEvent::Helped(seat) if self.is_viewer(seat) => say!(words, "helped-you"),
            MatchEvent::Helped(seat) => say!(words, "helped", name = self.name(seat)),
            MatchEvent::Undone(_) => say!(words, "undone"),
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
        self.words.round(self.rules.scoring, number)
    }

    pub fn handicap(&self, handicap: Handicap) -> String {
        if self.is_viewer(handicap.seat) {
            return say!(self.words, "handicap-you", cards = self.cards(handicap.cards()));
        }
        say!(self.words, "handicap", name = self.name(handicap.seat), cards = self.cards(handicap.cards()))
    }

    pub fn next_handicap(&self, scores: &Scoreboard) -> Option<String> {
        let handicap = scores.handicap()?;
        if self.is_viewer(handicap.seat) {
            return Some(say!(self.words, "handicap-next-you", cards = self.cards(handicap.cards())));
        }
        Some(say!(self.words, "handicap-next", name = self.name(handicap.seat), cards = self.cards(handicap.cards())))
    }
}
