//! Names for a page, which shows them as text and so needs no escaping.

use unicode_segmentation::UnicodeSegmentation;

use crate::{
    cards::Card,
    people::{LONGEST_NAME, Person, PersonId, on_one_line},
    rules::Ruleset,
    table::Player,
    text::{FIRST_STRONG, Narrator, Words, distinct_names, isolate},
    wire::Attendee,
};

/// What a seat on a phone has room for.
const SEAT_ROOM: usize = 10;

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

pub fn attendees(people: &[Person]) -> Vec<Attendee> {
    let names = whole_and_distinct(people.iter().map(|person| (person.id, person.name.to_string())));
    people.iter().zip(names).map(|(it, name)| Attendee { person: it.id.0, name, is_guest: it.is_guest }).collect()
}

/// A long name is cut to its first word or, where another starts alike, to its last.
fn short_names(people: &[(PersonId, String)]) -> Vec<String> {
    let shortened = |(id, name): &(PersonId, String)| {
        let (first, last) = (name.split(' ').next(), name.rsplit(' ').next());
        let starts_alike = people.iter().any(|(_, other)| other != name && other.split(' ').next() == first);
        let word = if starts_alike { last } else { first }.filter(|word| word.chars().count() > 2);
        (*id, word.filter(|_| name.graphemes(true).count() > SEAT_ROOM).unwrap_or(name).to_owned())
    };
    distinct_names(&Vec::from_iter(people.iter().map(shortened)), SEAT_ROOM, fit)
}

/// `names_in` is the language of the computers' names.
pub(super) fn narrator<'a>(
    (words, names_in): (Words, Words),
    rules: Ruleset,
    players: impl Iterator<Item = &'a Player>,
) -> Narrator<'static> {
    Narrator { words, rules, names: short_names(&names_in.named(players)), loser_word: None, medium: &label }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_on_seats_are_short_and_all_differ() {
        let people = [
            "Mohamed Abdul Rahman",
            "Mohamed Abdul Rasheed",
            "Fathimath Shifa Ali",
            "Ali Raza",
            "Ali Raza",
            "Abdurrahmaanul",
        ];
        let names = short_names(&Vec::from_iter((1..).map(PersonId).zip(people.map(String::from))));
        assert_eq!(
            names,
            ["Rahman", "Rasheed", "Fathimath", "Ali Raza(1)", "Ali Raza(2)", "\u{2068}Abdurrahm…\u{2069}"]
        );
    }
}
