//! The rule options that have named values.

use serde::{Deserialize, Serialize};

/// Declares an option whose values have the same lower-case names in records, storage and menus.
macro_rules! option {
    ($(#[$doc:meta])* $name:ident: $($value:ident),+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[derive(strum::EnumString, strum::IntoStaticStr, strum::VariantNames)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case", ascii_case_insensitive)]
        pub enum $name {
            $($value),+
        }
    };
}

option! {
    /// What the first leader may lead.
    Opening: Any, Ace
}
option! {
    /// Whether an off-suit card ends the round's first trick.
    FirstTrick: Ordinary, Safe
}
option! {
    /// When a clean winner with no cards must draw from the waste and lead.
    Draw: Never, Duel, Always
}
option! {
    /// What becomes of a player whose drawn card is cut when two are left.
    CutDraw: Loses, PicksUp
}
option! {
    /// Who may take the next player's hand between tricks.
    Take: Off, Leader, Anyone
}
option! {
    /// Clockwise is upward in seat number.
    Direction: Clockwise, Anticlockwise
}
option! {
    /// How seats with the same total are ordered. Only matches from before 0.5.0 share places.
    Ties: Shared, ByPlaces
}

/// Whether the round's first off-suit card makes its suit trump.
///
/// Its other names are those of the on/off option in round record format 1, in commands, and in what 0.4.0 stored.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[serde(rename_all = "snake_case", try_from = "BoolOrName")]
#[strum(ascii_case_insensitive)]
pub enum Trump {
    #[strum(to_string = "off", serialize = "false")]
    Off,
    /// That card is a trump already, and a player who can't follow must trump.
    #[strum(to_string = "forced")]
    Forced,
    /// That card cuts. From the next trick, a player who can't follow may trump or cut.
    #[strum(to_string = "optional", serialize = "on", serialize = "true")]
    Optional,
}

/// The two ways in which JSON gives the trump option.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "the name of a trump rule, or true or false")]
pub enum BoolOrName {
    Bool(bool),
    Name(String),
}

impl TryFrom<BoolOrName> for Trump {
    type Error = strum::ParseError;

    fn try_from(written: BoolOrName) -> Result<Trump, strum::ParseError> {
        match written {
            BoolOrName::Bool(true) => Ok(Trump::Optional),
            BoolOrName::Bool(false) => Ok(Trump::Off),
            BoolOrName::Name(name) => name.trim().parse(),
        }
    }
}
