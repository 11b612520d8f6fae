//! What a browser sends. None of it says who is asking.

use std::collections::HashMap;

use strum::VariantArray;

use super::wire;
use crate::{
    cards::Card,
    people::Preference,
    rules::Seat,
    table::{Action, Reaction, Setting, Setup, SetupError},
};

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

impl Intent {
    /// `None` unless it is a plain action at a table.
    pub fn action(self) -> Option<Action> {
        Some(match self {
            Intent::Play { turn, card } => Action::Play { turn, card },
            Intent::ConsiderTake { turn } => Action::ConsiderTake { turn },
            Intent::Take { turn } => Action::Take { turn },
            Intent::Look => Action::Look,
            Intent::Leave { confirmed } => Action::Leave { confirmed },
            Intent::Stop { confirmed } => Action::Stop { confirmed },
            Intent::Pause => Action::Pause,
            Intent::Resume => Action::Resume,
            Intent::WithdrawVotes => Action::WithdrawVotes,
            Intent::HandOver { seat } => Action::HandOver(Seat(seat)),
            Intent::AddBot => Action::AddBot,
            Intent::RemoveBot => Action::RemoveBot,
            Intent::Change { setting, value } => Action::Change(setting, value),
            Intent::Deal => Action::Deal,
            Intent::Hint { .. }
            | Intent::Remove { .. }
            | Intent::Lock { .. }
            | Intent::NewLink
            | Intent::React { .. } => return None,
        })
    }
}

impl SetupChoices {
    /// Settings are listed so that none depends on a later one.
    pub fn setup(&self, solo: bool) -> Result<Setup, SetupError> {
        let mut setup = Setup::default();
        setup.solo = solo;
        let values =
            Setting::VARIANTS.iter().filter_map(|&setting| Some((setting, self.values.get(<&str>::from(setting))?)));
        for (setting, value) in values.chain(self.change.as_ref().map(|(setting, value)| (*setting, value))) {
            // One that is as it would be anyway stays free to follow the others, as the decks follow the seats.
            if setup.get(setting).as_ref() != Some(value) {
                setup.set(setting, value, 1)?;
            }
        }
        Ok(setup)
    }
}
