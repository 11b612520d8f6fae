//! What a browser sends. None of it says who is asking.

use std::collections::HashMap;

use super::wire;
use crate::{app::Reaction, cards::Card, people::Preference, table::Setting};

wire! { Deserialize:
    /// One message on the socket. Its answer repeats the `id`.
    pub struct Envelope {
        pub id: u32,
        pub intent: Intent,
    }

    /// `turn` is that of the view that it was made on, so sending it again does nothing.
    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum Intent {
        Play { turn: u32, #[cfg_attr(test, ts(type = "string"))] card: Card },
        /// Holds a computer leader back while the person confirms.
        ConsiderTake { turn: u32 },
        Take { turn: u32 },
        Hint { turn: u32 },
        /// Brings someone who was away back.
        Look,
        Leave { confirmed: bool },
        Stop { confirmed: bool },
        Pause,
        Resume,
        WithdrawVotes,
        HandOver { seat: u8 },
        AddBot,
        RemoveBot,
        Change { #[cfg_attr(test, ts(type = "string"))] setting: Setting, value: String },
        Deal,
        Remove { person: i64 },
        Lock { locked: bool },
        NewLink,
        React { reaction: Reaction },
    }

    /// A set-up as its form last stood, and perhaps one change to it. Anything left out has its default.
    #[derive(Default)]
    #[serde(default)]
    pub struct SetupChoices {
        #[cfg_attr(test, ts(type = "Record<string, string>"))]
        pub values: HashMap<String, String>,
        #[cfg_attr(test, ts(type = "[string, string] | null"))]
        pub change: Option<(Setting, String)>,
    }

    pub struct RoomOrder {
        pub name: String,
        pub solo: bool,
        #[serde(default)]
        pub choices: SetupChoices,
    }

    pub struct SeatOrder {
        /// One who has sat in the room before need not give it again.
        pub name: Option<String>,
        /// Closes a match that everyone is away from, and opens a new one.
        #[serde(default)]
        pub replace: bool,
    }

    pub struct NameGiven {
        pub name: String,
    }

    pub struct PreferenceChange {
        #[cfg_attr(test, ts(type = "string"))]
        pub preference: Preference,
        pub value: String,
    }

    pub struct PassGiven {
        pub code: String,
    }
}
