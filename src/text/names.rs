//! Telling the people at a table apart.

use super::Words;
use crate::{people::PersonId, table::Player};

/// A front end's way to make a name safe to show in so many characters.
type Fit = fn(&str, usize) -> String;

impl Words {
    /// As `distinct_names` takes them.
    pub fn named<'a>(self, players: impl Iterator<Item = &'a Player>) -> Vec<(PersonId, String)> {
        players
            .map(|player| (player.person().map_or(PersonId::UNKNOWN, |it| it.id), self.player_name(player)))
            .collect()
    }
}

/// Names that all differ. Long ones that start alike keep their last word. Namesakes are numbered by their ids,
/// so that their numbers don't depend on the order of a list.
pub fn distinct_names(people: &[(PersonId, String)], room: usize, fit: Fit) -> Vec<String> {
    let short: Vec<String> = people.iter().map(|(_, name)| fit(name, room)).collect();
    let told_apart = |((_, name), own): (&(PersonId, String), &String)| {
        let is_like_another = people.iter().zip(&short).any(|((_, other), theirs)| theirs == own && other != name);
        match name.trim().rsplit_once(' ').filter(|_| is_like_another) {
            Some((start, last)) => {
                format!("{} {}", fit(start, room / 3), fit(last, room - room / 3 - 2))
            }
            None => own.clone(),
        }
    };
    let names: Vec<String> = people.iter().zip(&short).map(told_apart).collect();
    let numbered = |(index, name): (usize, &String)| {
        let namesakes =
            || (0..names.len()).filter(|&other| names[other] == *name).map(|other| (people[other].0, other));
        match namesakes().count() {
            1 => name.clone(),
            _ => format!("{name}({})", namesakes().filter(|&other| other <= (people[index].0, index)).count()),
        }
    };
    names.iter().enumerate().map(numbered).collect()
}
