//! What a browser sends. None of it says who is asking.

use std::collections::HashMap;

use strum::VariantArray;

use super::wire;
use crate::{
    cards::Card,
    game::Time,
    people::{PersonId, Preference},
    room::{Attention, Reaction, Verdict},
    rules::Seat,
    table::{Action, Pace, Setting, Setup, SetupError, TableMode},
};

wire! { Deserialize:
    /// One message on the socket. Its answer repeats the `id`.
    pub struct Envelope {
        pub id: u32,
        pub intent: Intent,
    }

    /// What the player asks for. `turn` is the turn of the view that they acted on, so a repeat does nothing.
    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum Intent {
        Play { turn: u32, #[cfg_attr(test, ts(type = "string"))] card: Card },
        /// Holds a computer leader back while the person confirms.
        ConsiderTake { turn: u32 },
        Take { turn: u32 },
        Hint { turn: u32 },
        /// In a solo game, takes back the player's latest move and every move since.
        Undo { turn: u32 },
        /// In a solo game, has the computers play without waiting, up to the player's next turn.
        Skip { turn: u32 },
        SetPace { pace: Pace },
        /// Asks the table to wait for `next-round` after each round of this match. Without it, no step is needed.
        HoldResults,
        NextRound { turn: u32 },
        /// Brings someone who was away back.
        Look,
        Leave { confirmed: bool },
        Stop { confirmed: bool },
        StopAfterRound,
        /// An owner who has had no seat in the match stops it, and the round in play counts for nobody.
        Void,
        Pause,
        Resume,
        WithdrawVotes,
        HandOver { seat: u8 },
        AddBot,
        RemoveBot,
        Change { #[cfg_attr(test, ts(type = "string"))] setting: Setting, value: String },
        /// Gives this person in the lobby hints and no timer. Null gives them to nobody.
        Help { person: Option<i64> },
        Deal,
        Remove { person: i64 },
        /// The owner lets someone who was removed back in.
        Readmit { person: i64 },
        Lock { locked: bool },
        NewLink,
        React { reaction: Reaction },
        /// Says whether the page is on the screen. A new socket counts as being looked at.
        Attention { is_looking: bool },
        AnswerClaim { claimant: i64, approve: bool },
        /// Takes the sender's seat away from every other browser that has claimed it.
        DropAliases,
        /// A blank name takes the room's name away.
        NameRoom { name: String },
        /// `weekly_in` is the time zone of a game that comes back each week.
        PlanGame { starts_at: i64, weekly_in: Option<String> },
        CancelGame,
        /// Ends the television that the sender set up.
        StopScreen,
    }

    /// The first message on a socket that was opened with `sign_in=message`.
    pub struct SocketSignIn {
        pub bearer: String,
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

    pub struct OpenRoomRequest {
        /// Only a solo game can do without the player's name.
        pub name: Option<String>,
        pub solo: bool,
        #[serde(default)]
        pub choices: SetupChoices,
    }

    #[cfg_attr(test, ts(optional_fields))]
    pub struct OpenTableRequest {
        /// The game to play, by any of its names. The default is `bondi`.
        pub preset: Option<String>,
    }

    pub struct JoinRequest {
        /// Someone who has sat in the room before need not give a name again.
        pub name: Option<String>,
        /// Closes a match that everyone is away from, and opens a new one.
        #[serde(default)]
        pub replace: bool,
    }

    pub struct RenameRequest {
        pub name: String,
    }

    pub struct PreferenceChange {
        #[cfg_attr(test, ts(type = "string"))]
        pub preference: Preference,
        pub value: String,
    }

    pub struct ScreenRequest {
        pub code: String,
    }

    pub struct PassRequest {
        pub code: String,
    }
}

/// An intent, sorted by who carries it out.
pub enum SocketRequest {
    AtTable(Action),
    Hint { turn: u32 },
    Remove(PersonId),
    Readmit(PersonId),
    Lock,
    Unlock,
    NewLink,
    React(Reaction),
    SetAttention(Attention),
    AnswerClaim(PersonId, Verdict),
    DropAliases,
    NameRoom(String),
    PlanGame { starts_at: Time, weekly_in: Option<String> },
    CancelGame,
    StopScreen,
}

impl From<Intent> for SocketRequest {
    fn from(intent: Intent) -> SocketRequest {
        match intent {
            Intent::Play { turn, card } => SocketRequest::AtTable(Action::Play { turn, card }),
            Intent::ConsiderTake { turn } => SocketRequest::AtTable(Action::ConsiderTake { turn }),
            Intent::Take { turn } => SocketRequest::AtTable(Action::Take { turn }),
            Intent::Undo { turn } => SocketRequest::AtTable(Action::Undo { turn }),
            Intent::Skip { turn } => SocketRequest::AtTable(Action::Skip { turn }),
            Intent::SetPace { pace } => SocketRequest::AtTable(Action::SetPace(pace)),
            Intent::HoldResults => SocketRequest::AtTable(Action::HoldResults),
            Intent::NextRound { turn } => SocketRequest::AtTable(Action::NextRound { turn }),
            Intent::Help { person } => SocketRequest::AtTable(Action::Help(person.map(PersonId))),
            Intent::Look => SocketRequest::AtTable(Action::Look),
            Intent::Leave { confirmed } => SocketRequest::AtTable(Action::Leave { confirmed }),
            Intent::Stop { confirmed } => SocketRequest::AtTable(Action::Stop { confirmed }),
            Intent::StopAfterRound => SocketRequest::AtTable(Action::StopAfterRound),
            Intent::Void => SocketRequest::AtTable(Action::Void),
            Intent::Pause => SocketRequest::AtTable(Action::Pause),
            Intent::Resume => SocketRequest::AtTable(Action::Resume),
            Intent::WithdrawVotes => SocketRequest::AtTable(Action::WithdrawVotes),
            Intent::HandOver { seat } => SocketRequest::AtTable(Action::HandOver(Seat(seat))),
            Intent::AddBot => SocketRequest::AtTable(Action::AddBot),
            Intent::RemoveBot => SocketRequest::AtTable(Action::RemoveBot),
            Intent::Change { setting, value } => SocketRequest::AtTable(Action::Change(setting, value)),
            Intent::Deal => SocketRequest::AtTable(Action::Deal),
            Intent::Hint { turn } => SocketRequest::Hint { turn },
            Intent::Remove { person } => SocketRequest::Remove(PersonId(person)),
            Intent::Readmit { person } => SocketRequest::Readmit(PersonId(person)),
            Intent::Lock { locked: true } => SocketRequest::Lock,
            Intent::Lock { locked: false } => SocketRequest::Unlock,
            Intent::NewLink => SocketRequest::NewLink,
            Intent::React { reaction } => SocketRequest::React(reaction),
            Intent::Attention { is_looking: true } => SocketRequest::SetAttention(Attention::Looking),
            Intent::Attention { is_looking: false } => SocketRequest::SetAttention(Attention::Hidden),
            Intent::AnswerClaim { claimant, approve } => SocketRequest::AnswerClaim(
                PersonId(claimant),
                if approve { Verdict::Approve } else { Verdict::Decline },
            ),
            Intent::DropAliases => SocketRequest::DropAliases,
            Intent::NameRoom { name } => SocketRequest::NameRoom(name),
            Intent::PlanGame { starts_at, weekly_in } => {
                SocketRequest::PlanGame { starts_at: Time(starts_at), weekly_in }
            }
            Intent::CancelGame => SocketRequest::CancelGame,
            Intent::StopScreen => SocketRequest::StopScreen,
        }
    }
}

impl SetupChoices {
    /// Applies the values in the order of `Setting`, in which none depends on a later one, and then the change.
    pub fn setup(&self, mode: TableMode) -> Result<Setup, SetupError> {
        let mut setup = Setup::default();
        setup.solo = mode == TableMode::Solo;
        setup.allows_undo = setup.solo;

        let with_value = |&setting: &Setting| Some((setting, self.values.get(<&str>::from(setting))?));
        let values = Setting::VARIANTS.iter().filter_map(with_value);
        let change = self.change.as_ref().map(|(setting, value)| (*setting, value));

        for (setting, value) in values.chain(change) {
            // A setting that has this value already is left free to follow the others, as the decks follow the seats.
            if setup.get(setting).as_ref() != Some(value) {
                setup.set(setting, value, 1)?;
            }
        }
        Ok(setup)
    }
}
