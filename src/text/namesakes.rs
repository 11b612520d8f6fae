//! Telling apart people whose names look the same.

use crate::people::{PersonId, on_one_line};

/// A front end's function that makes a name safe to show, in at most that many characters.
pub type FitName = fn(&str, usize) -> String;

/// Names that all look different. Long ones that start alike keep their last word. Namesakes are numbered by their
/// ids, so that their numbers don't depend on the order of a list.
pub fn distinct_names(people: &[(PersonId, String)], max_length: usize, fit: FitName) -> Vec<String> {
    let names = shortened(people, max_length, fit);
    let appearances = Vec::from_iter(names.iter().map(|name| appearance_of(name)));

    let numbered = |(index, name): (usize, String)| {
        let sort_key = |other: usize| (people[other].0, other);
        let namesakes = (0..appearances.len()).filter(|&other| appearances[other] == appearances[index]);
        if namesakes.clone().count() == 1 {
            return name;
        }

        let number = namesakes.filter(|&other| sort_key(other) <= sort_key(index)).count();
        format!("{name}({number})")
    };
    names.into_iter().enumerate().map(numbered).collect()
}

/// As `distinct_names`, with whole names and no markup.
pub fn plain_distinct_names(people: &[(PersonId, String)]) -> Vec<String> {
    distinct_names(people, usize::MAX, |name, _| on_one_line(name))
}

fn shortened(people: &[(PersonId, String)], max_length: usize, fit: FitName) -> Vec<String> {
    let short = Vec::from_iter(people.iter().map(|(_, name)| fit(name, max_length)));

    // Whether shortening has made a name the same as one that looked different.
    let collides = |name: &str, short_name: &str| {
        people.iter().zip(&short).any(|((_, other), other_short)| {
            other_short == short_name && other != name && appearance_of(other) != appearance_of(name)
        })
    };

    let names = people.iter().zip(&short).map(|((_, name), short_name)| match name.trim().rsplit_once(' ') {
        Some((start, last_word)) if collides(name, short_name) => {
            let start_length = max_length / 3;
            format!("{} {}", fit(start, start_length), fit(last_word, max_length - start_length - 2))
        }
        _ => short_name.clone(),
    });
    names.collect()
}

/// A key that is the same for names that differ only in letter case, in invisible characters, in look-alike letters,
/// or in a namesake's number.
#[cfg(not(target_family = "wasm"))]
fn appearance_of(name: &str) -> String {
    use icu_properties::{CodePointSetData, props::DefaultIgnorableCodePoint};
    use unicode_security::skeleton;

    const BRAILLE_BLANK: char = '\u{2800}';
    let invisible = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    let visible =
        on_one_line(&name.replace(|character| invisible.contains(character) || character == BRAILLE_BLANK, ""));

    // Each case has look-alikes of its own. A capital I passes for a small L, and so the small I must too.
    let as_typed = String::from_iter(skeleton(without_number(&visible))).to_lowercase();
    String::from_iter(skeleton(&as_typed)).replace('i', "l")
}

/// A game on a device has one person, so the engine does without Unicode's tables.
#[cfg(target_family = "wasm")]
fn appearance_of(name: &str) -> String {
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
