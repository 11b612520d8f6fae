//! Names for a page, which shows them as text and so needs no escaping.

use unicode_segmentation::UnicodeSegmentation;

use crate::{
    cards::Card,
    people::{LONGEST_NAME, Person, PersonId, on_one_line},
    rules::Ruleset,
    table::Player,
    text::{FIRST_STRONG, Narrator, Words, distinct_names, isolate},
    web::wire::Attendee,
};

pub fn label(card: Card) -> String {
    card.to_string()
}

/// At most `room` characters. One that may run from right to left can't reorder the words around it.
fn fit(raw: &str, room: usize) -> String {
    let name = on_one_line(raw);
    let name = match name.grapheme_indices(true).nth(room) {
        Some(_) => format!("{}…", String::from_iter(name.graphemes(true).take(room.max(2) - 1)).trim_end()),
        None => name,
    };
    if name.is_ascii() { name } else { isolate(FIRST_STRONG, &name) }
}

pub fn whole(raw: &str) -> String {
    fit(raw, LONGEST_NAME)
}

pub(super) fn whole_and_distinct(people: impl Iterator<Item = (PersonId, String)>) -> Vec<String> {
    distinct_names(&Vec::from_iter(people), LONGEST_NAME, fit)
}

pub(super) fn attendees(people: &[Person]) -> Vec<Attendee> {
    let names = whole_and_distinct(people.iter().map(|person| (person.id, person.name.to_string())));
    people.iter().zip(names).map(|(it, name)| Attendee { person: it.id.0, name, is_guest: it.is_guest }).collect()
}

/// `names_in` is the language of the computers' names. A seat on a phone has room for a dozen letters, or fewer.
pub(super) fn narrator<'a>(
    (words, names_in): (Words, Words),
    rules: Ruleset,
    players: impl ExactSizeIterator<Item = &'a Player>,
) -> Narrator<'static> {
    let room = if players.len() <= 5 { 13 } else { 10 };
    Narrator { words, rules, names: names_in.seat_names(players, room, fit), loser_word: None, medium: &label }
}
