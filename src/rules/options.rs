//! The options that have named values.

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
