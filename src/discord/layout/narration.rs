//! A table's names and words, made safe for Discord.

use super::{Faces, markup};
use crate::{
    people::{CardDisplay, PersonId, Preferences},
    table::{Lineup, MatchView, Setup, TableView, Wording},
    text::{self, NameStyle, Naming, Narrator, Rulebook, Words},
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

/// A narrator with the names that the seats had at the event with this number.
pub fn narrator_at<'a>(
    words: Words,
    faces: &'a Faces,
    view: &TableView,
    game: &MatchView,
    event: usize,
) -> Narrator<'a> {
    narrator_of(words, faces, view, game, &Lineup::at_one_moment(game.players_at(event)))
}

pub fn narrator_of<'a>(
    words: Words,
    faces: &'a Faces,
    view: &TableView,
    game: &MatchView,
    lineup: &Lineup,
) -> Narrator<'a> {
    let style = name_style(game.seats.len());
    // A computer has the same name in every hand as on the table above it.
    let naming = Naming { computer_words: view.wording.language.map_or(words, Words), ..Naming::new(words, style) };
    let loser_word = view.wording.loser_word.as_deref().map(markup::word);
    Narrator { words, rules: game.rules, names: naming.seat_names(lineup), loser_word, viewer: None, markup: faces }
}

/// How names are written at a table with this many seats.
pub fn name_style(seats: usize) -> NameStyle {
    NameStyle {
        max_length: markup::room_for_names(seats),
        fit: markup::name,
        keeps_one_word: false,
        guest_mark: Some(markup::GUEST),
    }
}

pub fn distinct_names(people: &[(PersonId, String)], room: usize) -> Vec<String> {
    text::distinct_names(people, room, markup::name)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names<const N: usize>(people: [(i64, &str); N], room: usize) -> Vec<String> {
        distinct_names(&people.map(|(id, name)| (PersonId(id), name.to_owned())), room)
    }

    #[test]
    fn namesakes_keep_their_numbers_in_any_order() {
        assert_eq!(names([(7, "Aisha"), (2, "Zoya"), (3, "Aisha")], 18), ["Aisha(2)", "Zoya", "Aisha(1)"]);
        assert_eq!(names([(3, "Aisha"), (7, "Aisha")], 18), ["Aisha(1)", "Aisha(2)"]);
    }

    #[test]
    fn long_names_that_start_alike_keep_their_last_word() {
        let people = [(1, "Mohamed Abdul Rahman"), (2, "Mohamed Abdul Rasheed"), (3, "Fathimath Shifa Ali")];
        assert_eq!(names(people, 12), ["Moha… Rahman", "Moha… Rashee…", "Fathimath Sh…"]);
    }
}
