//! Names for a page, which shows them as text and so needs no escaping.

use unicode_segmentation::UnicodeSegmentation;

use crate::{
    cards::Card,
    people::{LONGEST_NAME, Person, PersonId, on_one_line},
    rules::Ruleset,
    table::Lineup,
    text::{FIRST_STRONG_ISOLATE, NameStyle, Naming, Narrator, Words, distinct_names, isolate, say},
    wire::Participant,
};

/// Names as short as a seat on a phone needs them.
pub(super) const SEAT_STYLE: NameStyle = NameStyle { max_length: 10, fit, keeps_one_word: true, guest_mark: None };

/// Whole names, for a list that has a line for each.
pub(super) const LIST_STYLE: NameStyle = NameStyle { max_length: LONGEST_NAME, keeps_one_word: false, ..SEAT_STYLE };

/// A card as it is written in a sentence.
pub fn label(card: Card) -> String {
    card.to_string()
}

/// Cuts a name to `length` characters, and isolates it so that right-to-left text can't reorder the words around it.
fn fit(raw: &str, length: usize) -> String {
    let name = on_one_line(raw);
    let name = match name.grapheme_indices(true).nth(length) {
        Some(_) => format!("{}…", String::from_iter(name.graphemes(true).take(length.max(2) - 1)).trim_end()),
        None => name,
    };
    if name.is_ascii() { name } else { isolate(FIRST_STRONG_ISOLATE, &name) }
}

/// A name or a title, made safe to stand in a sentence.
pub fn full_name(raw: &str) -> String {
    fit(raw, LONGEST_NAME)
}

/// Full names, with namesakes told apart.
pub(super) fn distinct_full_names(people: impl Iterator<Item = (PersonId, String)>) -> Vec<String> {
    distinct_names(&Vec::from_iter(people), LONGEST_NAME, fit)
}

pub fn participants(people: &[Person]) -> Vec<Participant> {
    let names = distinct_full_names(people.iter().map(|person| (person.id, person.name.to_string())));
    people.iter().zip(names).map(|(person, name)| participant(person, name)).collect()
}

pub(super) fn participant(person: &Person, name: String) -> Participant {
    Participant { person: person.id.0, name, is_guest: person.is_guest }
}

/// What a room of friends is called: its own name, or else its owner's.
pub fn room_title(words: Words, name: Option<&str>, owner_name: Option<&str>) -> String {
    match (name, owner_name) {
        (Some(name), _) => full_name(name),
        (None, Some(owner)) => say!(words, "room-of", name = full_name(owner)),
        (None, None) => say!(words, "next-game-title"),
    }
}

pub(super) fn narrator(naming: &Naming, rules: Ruleset, lineup: &Lineup) -> Narrator<'static> {
    Narrator {
        words: naming.words,
        rules,
        names: naming.seat_names(lineup),
        loser_word: None,
        viewer: None,
        markup: &label,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::Player;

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
        let players =
            Vec::from_iter((1..).zip(people).map(|(id, name)| Player::Person(Person::new(PersonId(id), name))));
        let names = Naming::new(Words::default(), SEAT_STYLE).seat_names(&Lineup::at_one_moment(&players));
        assert_eq!(
            names,
            ["Rahman", "Rasheed", "Fathimath", "Ali Raza(1)", "Ali Raza(2)", "\u{2068}Abdurrahm…\u{2069}"]
        );
    }
}
