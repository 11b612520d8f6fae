//! The presets' names and table sizes. Their rule options are in `ruleset.rs`.

use std::{ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

/// A named set of options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Preset {
    #[default]
    Bondi,
    Getaway,
    Punjab,
    Kazhutha,
    Donkey,
}

struct PresetInfo {
    /// The preset's own name comes first.
    names: &'static [&'static str],
    seats: RangeInclusive<usize>,
    allows_second_deck: bool,
}

const BONDI: PresetInfo = PresetInfo { names: &["bondi", "ބޮނޑި"], seats: 2..=7, allows_second_deck: false };

const GETAWAY: PresetInfo = PresetInfo {
    names: &["getaway", "get away", "bhabhi", "bhabi", "bhabho", "laad", "thulla", "tochoo"],
    seats: 3..=13,
    allows_second_deck: true,
};

const KAZHUTHA: PresetInfo = PresetInfo { names: &["kazhutha"], ..GETAWAY };

const DONKEY: PresetInfo = PresetInfo { names: &["donkey"], ..GETAWAY };

const PUNJAB: PresetInfo = PresetInfo { names: &["punjab"], ..GETAWAY };

impl Preset {
    pub const ALL: [Preset; 5] = [Preset::Bondi, Preset::Getaway, Preset::Punjab, Preset::Kazhutha, Preset::Donkey];
    pub const SECOND_DECK_ALLOWED_FROM: usize = 7;
    pub const SECOND_DECK_NEEDED_FROM: usize = 9;

    const fn info(self) -> &'static PresetInfo {
        match self {
            Preset::Bondi => &BONDI,
            Preset::Getaway => &GETAWAY,
            Preset::Kazhutha => &KAZHUTHA,
            Preset::Donkey => &DONKEY,
            Preset::Punjab => &PUNJAB,
        }
    }

    pub const fn name(self) -> &'static str {
        self.names()[0]
    }

    pub const fn names(self) -> &'static [&'static str] {
        self.info().names
    }

    /// The preset whose words for a cut and a loser this one uses.
    pub const fn vocabulary(self) -> Preset {
        match self {
            Preset::Bondi => Preset::Bondi,
            Preset::Getaway | Preset::Punjab => Preset::Getaway,
            Preset::Kazhutha | Preset::Donkey => Preset::Donkey,
        }
    }

    /// The table sizes that a lobby allows.
    pub fn seats(self) -> RangeInclusive<usize> {
        self.info().seats.clone()
    }

    /// The deck counts that a lobby of this size allows. The lowest is the default.
    pub fn decks(self, seats: usize) -> RangeInclusive<u8> {
        let decks_from = |size| 1 + u8::from(self.info().allows_second_deck && seats >= size);
        decks_from(Self::SECOND_DECK_NEEDED_FROM)..=decks_from(Self::SECOND_DECK_ALLOWED_FROM)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a preset: use bondi, getaway, punjab, kazhutha or donkey, or one of their other names")]
pub struct UnknownPreset(String);

/// Finds a preset by any of its names, whatever the case, spaces or hyphens.
impl FromStr for Preset {
    type Err = UnknownPreset;

    fn from_str(text: &str) -> Result<Preset, UnknownPreset> {
        let normalise = |name: &str| name.to_lowercase().replace(|c: char| c.is_whitespace() || "-_".contains(c), "");
        Preset::ALL
            .into_iter()
            .find(|preset| preset.names().iter().any(|name| normalise(name) == normalise(text)))
            .ok_or_else(|| UnknownPreset(text.chars().take(24).collect()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn presets_are_found_under_their_other_names() {
        for name in ["Get Away", "get-away", "BHABHI", "Bhabi", "Bhabho", "Laad", "Thulla", "Tochoo"] {
            assert_eq!(name.parse(), Ok(Preset::Getaway));
        }
        assert_eq!("Kazhutha".parse(), Ok(Preset::Kazhutha));
        assert_eq!("ބޮނޑި".parse(), Ok(Preset::Bondi));
        assert!("rummy".parse::<Preset>().is_err());
    }

    #[test]
    fn a_second_deck_is_allowed_from_seven_seats_and_needed_from_nine() {
        assert_eq!([6, 7, 8, 9].map(|seats| Preset::Donkey.decks(seats)), [1..=1, 1..=2, 1..=2, 2..=2]);
        assert_eq!(Preset::Bondi.decks(7), 1..=1);
    }
}
