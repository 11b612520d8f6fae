//! What people and seats are called. Tables, standings, past matches, exports and pictures all get their names here.

use unicode_segmentation::UnicodeSegmentation;

use super::{
    Words,
    namesakes::{FitName, distinct_names},
    say,
};
use crate::{
    people::{PersonId, on_one_line},
    table::{Lineup, Player, SeatHistory},
};

/// How one front end writes names.
#[derive(Clone, Copy)]
pub struct NameStyle {
    /// The most characters that a name has room for.
    pub max_length: usize,
    /// Shortens and escapes a name.
    pub fit: FitName,
    /// Whether a name that is too long is first cut to one of its words.
    pub keeps_one_word: bool,
    /// A character to put after a guest's name.
    pub guest_mark: Option<char>,
}

impl NameStyle {
    /// Whole names with no markup, for a terminal, a picture or a file.
    pub const PLAIN: NameStyle =
        NameStyle { max_length: usize::MAX, fit: |name, _| on_one_line(name), keeps_one_word: false, guest_mark: None };
}

/// Names seats for one viewer.
#[derive(Clone, Copy)]
pub struct Naming<'a> {
    pub words: Words,
    /// The language of the computers' names, which are the same for everyone at a table in a channel.
    pub computer_words: Words,
    /// The people whom this viewer must not see named.
    pub hidden: &'a [PersonId],
    pub style: NameStyle,
}

impl Naming<'_> {
    /// For a viewer from whom nobody is hidden.
    pub const fn new(words: Words, style: NameStyle) -> Naming<'static> {
        Naming { words, computer_words: words, hidden: &[], style }
    }

    /// What each seat is called. Hidden and erased people go unnamed, namesakes are told apart, and a seat that
    /// changed hands says who held it in which rounds.
    pub fn seat_names(&self, lineup: &Lineup) -> Vec<String> {
        let mut holders = self.names_of(lineup.players()).into_iter();
        let name = |seat: &SeatHistory| {
            let names = holders.by_ref().take(seat.tenures.len()).collect();
            self.join_holders(seat, names)
        };
        lineup.0.iter().map(name).collect()
    }

    fn names_of<'a>(&self, players: impl Iterator<Item = &'a Player>) -> Vec<String> {
        let players = Vec::from_iter(players);
        let mut people = Vec::from_iter(players.iter().map(|player| self.raw_name(player)));
        if self.style.keeps_one_word {
            people = cut_to_one_word(&people, self.style.max_length);
        }

        let mut names = distinct_names(&people, self.style.max_length, self.style.fit);
        for (name, player) in names.iter_mut().zip(players) {
            let is_guest = player.person().is_some_and(|person| person.is_guest);
            if is_guest && let Some(mark) = self.style.guest_mark {
                name.push(mark);
            }
        }
        names
    }

    fn raw_name(&self, player: &Player) -> (PersonId, String) {
        match player {
            Player::Person(person) if self.hidden.contains(&person.id) => {
                (PersonId::UNKNOWN, say!(self.words, "unnamed-player"))
            }
            // Only someone who plays alone can go without a name, and nobody else sees their table.
            Player::Person(person) if person.name.is_empty() => (person.id, say!(self.words, "name-you")),
            Player::Person(person) => (person.id, person.name.to_string()),
            Player::Computer(number) => (PersonId::UNKNOWN, self.computer_words.computer_name(*number)),
            Player::Erased => (PersonId::UNKNOWN, say!(self.computer_words, "erased-name")),
        }
    }

    fn join_holders(&self, seat: &SeatHistory, mut names: Vec<String>) -> String {
        if names.len() == 1 {
            let name = names.remove(0);
            return if seat.was_given_up { say!(self.words, "seat-given-up", name = name) } else { name };
        }

        let with_rounds = names.into_iter().zip(&seat.tenures).map(|(name, tenure)| {
            let (first, last) = tenure.rounds.clone().into_inner();
            if first == last {
                say!(self.words, "seat-held-once", name = name, round = first)
            } else {
                say!(self.words, "seat-held", name = name, first = first, last = last)
            }
        });
        Vec::from_iter(with_rounds).join(" / ")
    }
}

/// Cuts each long name to its first word or, where another name starts alike, to its last.
fn cut_to_one_word(people: &[(PersonId, String)], length: usize) -> Vec<(PersonId, String)> {
    let cut = |(id, name): &(PersonId, String)| {
        let first = name.split(' ').next();
        let starts_alike = people.iter().any(|(_, other)| other != name && other.split(' ').next() == first);
        let word = if starts_alike { name.rsplit(' ').next() } else { first };

        let is_too_long = name.graphemes(true).count() > length;
        let kept = word.filter(|word| is_too_long && word.chars().count() > 2);
        (*id, kept.unwrap_or(name).to_owned())
    };
    people.iter().map(cut).collect()
}
