//! Telling apart people whose names look the same.

use crate::people::{PersonId, on_one_line};

/// A front end's way to make a name safe to show in so many characters.
pub type Fit = fn(&str, usize) -> String;

/// Names that all look different. Long ones that start alike keep their last word. Namesakes are numbered by their
/// ids, so that their numbers don't depend on the order of a list.
pub fn distinct_names(people: &[(PersonId, String)], room: usize, fit: Fit) -> Vec<String> {
    let names = shortened(people, room, fit);
    let looks = Vec::from_iter(names.iter().map(|name| look_of(name)));

    let numbered = |(index, name): (usize, String)| {
        let order = |other: usize| (people[other].0, other);
        let namesakes = (0..looks.len()).filter(|&other| looks[other] == looks[index]);
        if namesakes.clone().count() == 1 {
            return name;
        }
        format!("{name}({})", namesakes.filter(|&other| order(other) <= order(index)).count())
    };
    names.into_iter().enumerate().map(numbered).collect()
}

/// The same, whole and with no markup.
pub fn plain_distinct_names(people: &[(PersonId, String)]) -> Vec<String> {
    distinct_names(people, usize::MAX, |name, _| on_one_line(name))
}

fn shortened(people: &[(PersonId, String)], room: usize, fit: Fit) -> Vec<String> {
    let short = Vec::from_iter(people.iter().map(|(_, name)| fit(name, room)));

    let with_last_word_if_needed = |((_, name), own): (&(PersonId, String), &String)| {
        let is_cut_alike = |((_, other), theirs): (&(PersonId, String), &String)| {
            theirs == own && other != name && look_of(other) != look_of(name)
        };
        match name.trim().rsplit_once(' ').filter(|_| people.iter().zip(&short).any(is_cut_alike)) {
            Some((start, last)) => format!("{} {}", fit(start, room / 3), fit(last, room - room / 3 - 2)),
            None => own.clone(),
        }
    };
    people.iter().zip(&short).map(with_last_word_if_needed).collect()
}

/// The same for names that differ only in letter case, in characters that take no room, in look-alike letters, or in
/// a number such as a namesake is given.
#[cfg(not(target_family = "wasm"))]
fn look_of(name: &str) -> String {
    use icu_properties::{CodePointSetData, props::DefaultIgnorableCodePoint};
    use unicode_security::skeleton;

    const BRAILLE_BLANK: char = '\u{2800}';
    let invisible = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    let visible = on_one_line(&name.replace(|sign| invisible.contains(sign) || sign == BRAILLE_BLANK, ""));

    // Each case has look-alikes of its own. A capital I passes for a small L, and so the small I must too.
    let as_typed = String::from_iter(skeleton(without_number(&visible))).to_lowercase();
    String::from_iter(skeleton(&as_typed)).replace('i', "l")
}

/// A game on a device has one person, so the engine does without Unicode's tables.
#[cfg(target_family = "wasm")]
fn look_of(name: &str) -> String {
    without_number(name).to_lowercase()
}

fn without_number(name: &str) -> &str {
    let split = name.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    split.filter(|(_, number)| number.parse::<u16>().is_ok()).map_or(name, |(start, _)| start.trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told_apart(names: &[&str]) -> Vec<String> {
        plain_distinct_names(&Vec::from_iter((1..).zip(names).map(|(id, name)| (PersonId(id), name.to_string()))))
    }

    #[test]
    fn names_that_only_a_computer_tells_apart_are_namesakes() {
        let lookalikes = [
            "ali khan",
            "ALI KHAN",
            "AIi Khan",
            "Al\u{200d}i Khan",
            "Ali Khan\u{2800}",
            "\u{410}li \u{41a}h\u{430}n",
            "𝐀𝐥𝐢 𝐊𝐡𝐚𝐧",
            "Ali Khan(1)",
        ];
        for lookalike in lookalikes {
            assert_eq!(told_apart(&["Ali Khan", lookalike]), ["Ali Khan(1)".into(), format!("{lookalike}(2)")]);
        }
    }

    #[test]
    fn names_that_a_reader_tells_apart_are_left_alone() {
        let names = ["Aisha", "Ayesha", "Aïsha", "Aisha 2", "عائشہ", "आयशा", "ޢާއިޝާ"];
        assert_eq!(told_apart(&names), names);
    }
}
