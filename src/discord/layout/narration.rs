//! A table's names and words, made safe for Discord.

use super::{Faces, markup};
use crate::{
    people::{CardDisplay, Preferences},
    table::{MatchView, Player, Setup, TableView, Wording},
    text::{Narrator, Rulebook, Words},
};

/// The reader of a private message.
#[derive(Clone, Default)]
pub struct Reader {
    pub words: Words,
    pub faces: Faces,
    pub preferences: Preferences,
}

impl Reader {
    pub fn new(words: Words, preferences: Preferences, pictures: Faces) -> Reader {
        let faces = if preferences.cards == CardDisplay::Pictures { pictures } else { Faces::default() };
        Reader { words, faces, preferences }
    }
}

pub fn rulebook(words: Words, setup: &Setup, wording: &Wording) -> Rulebook {
    Rulebook { words, rules: setup.ruleset(), loser_word: wording.loser_word.as_deref().map(markup::word) }
}

pub fn narrator<'a>(words: Words, faces: &'a Faces, view: &TableView, game: &MatchView) -> Narrator<'a> {
    narrator_at(words, faces, view, game, usize::MAX)
}

/// With the names that the seats had at the event with this number.
pub fn narrator_at<'a>(
    words: Words,
    faces: &'a Faces,
    view: &TableView,
    game: &MatchView,
    event: usize,
) -> Narrator<'a> {
    let (names, loser_word) = (seat_names(words, game.players_at(event)), view.wording.loser_word.as_deref());
    Narrator { words, rules: game.rules, names, loser_word: loser_word.map(markup::word), medium: faces }
}

pub fn seat_names<'a>(words: Words, players: impl ExactSizeIterator<Item = &'a Player>) -> Vec<String> {
    let room = markup::room_for_names(players.len());
    let mut names: Vec<String> = Vec::new();
    for player in players {
        let name = match player {
            Player::Person(person) => markup::name(&person.name, room),
            Player::Computer(number) => words.computer_name(*number),
        };
        names.push(if names.contains(&name) { format!("{name}({})", names.len() + 1) } else { name });
    }
    names
}
