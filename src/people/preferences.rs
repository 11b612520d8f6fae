//! A person's own choices, which hold in every community.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, ParseError, VariantArray, VariantNames};

use super::{Language, PersonId, choice};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub pings: Pings,
    pub cards: CardDisplay,
    /// Whether a chosen card must be confirmed before it is played.
    pub confirm_cards: Switch,
    /// Whether a person's only legal card is played for them.
    pub play_forced: Switch,
    /// Whether the hand also lists the suits that others are known to lack.
    pub voids: Switch,
    /// A person who has chosen none follows their front end's locale.
    pub language: Option<Language>,
    /// Whether others see the person on leaderboards and in statistics.
    #[serde(rename = "board")]
    pub leaderboard: Visibility,
    pub face: Face,
}

choice! {
    /// When a person is mentioned on their turn.
    Pings { WhenSlow, AtOnce, Never }
    CardDisplay { Pictures, Text }
    Switch { Off, On }
    Visibility { Shown, Hidden }
    /// The picture that stands for a person in browsers.
    #[cfg_attr(test, derive(ts_rs::TS))]
    Face { Initials, Tiger, Elephant, Peacock, Parrot, Monkey, Owl, Cat, Rabbit, Panda, Turtle, Fish, Crab }
}

/// One entry of the preferences menu. Its values are text, as the menu has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Preference {
    Language,
    Pings,
    Cards,
    ConfirmCards,
    PlayForced,
    Voids,
    #[serde(rename = "board")]
    #[strum(serialize = "board")]
    Leaderboard,
    Face,
}

impl Preference {
    pub fn values(self) -> Vec<&'static str> {
        match self {
            Preference::Language => Language::choices(),
            Preference::Pings => <Pings as VariantNames>::VARIANTS.into(),
            Preference::Cards => <CardDisplay as VariantNames>::VARIANTS.into(),
            Preference::ConfirmCards | Preference::PlayForced | Preference::Voids => {
                <Switch as VariantNames>::VARIANTS.into()
            }
            Preference::Leaderboard => <Visibility as VariantNames>::VARIANTS.into(),
            Preference::Face => <Face as VariantNames>::VARIANTS.into(),
        }
    }
}

impl Preferences {
    pub fn get(&self, preference: Preference) -> &'static str {
        match preference {
            Preference::Language => Language::choice_name(self.language),
            Preference::Pings => self.pings.into(),
            Preference::Cards => self.cards.into(),
            Preference::ConfirmCards => self.confirm_cards.into(),
            Preference::PlayForced => self.play_forced.into(),
            Preference::Voids => self.voids.into(),
            Preference::Leaderboard => self.leaderboard.into(),
            Preference::Face => self.face.into(),
        }
    }

    pub fn set(&mut self, preference: Preference, value: &str) -> Result<(), ParseError> {
        match preference {
            Preference::Language => self.language = Language::parse_choice(value)?,
            Preference::Pings => self.pings = value.parse()?,
            Preference::Cards => self.cards = value.parse()?,
            Preference::ConfirmCards => self.confirm_cards = value.parse()?,
            Preference::PlayForced => self.play_forced = value.parse()?,
            Preference::Voids => self.voids = value.parse()?,
            Preference::Leaderboard => self.leaderboard = value.parse()?,
            Preference::Face => self.face = value.parse()?,
        }
        Ok(())
    }
}

/// The people in a result who keep their names off leaderboards.
#[derive(Default)]
pub struct HiddenPeople {
    /// Those whom the viewer must not see named.
    pub from_viewer: Vec<PersonId>,
    /// Those who must go unnamed in anything that the viewer shares, which may include the viewer.
    pub from_public: Vec<PersonId>,
}
