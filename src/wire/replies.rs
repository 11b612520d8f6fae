//! What the API answers.

use super::{DiscordApp, TrickCards, wire};
use crate::{cards::Card, room::RoomKind};

wire! { Serialize:
    pub struct Me {
        pub is_signed_in: bool,
        /// Whether the person is logged in with Discord.
        pub has_account: bool,
        pub name: Option<String>,
        pub preferences: Vec<FormField>,
        pub rooms: Vec<RoomSummary>,
        /// An anonymous person or a room is deleted after this many days without use.
        pub days_kept: u64,
        pub pace_ms: u32,
        /// Null unless logging in and the Activity are switched on.
        pub discord: Option<DiscordApp>,
        /// The server's public key, as `applicationServerKey` takes it.
        pub push_key: String,
        /// Whether this browser has a push subscription.
        pub is_subscribed: bool,
        pub has_personal_link: bool,
        /// Whether the site seats strangers together.
        pub has_open_tables: bool,
    }

    pub struct About {
        pub site_name: Option<String>,
        /// How to reach the operator, as they have typed it.
        pub contact: Option<String>,
        pub version: &'static str,
        /// An anonymous person or a room is deleted after this many days without use.
        pub days_kept: u64,
        /// How long erased data can last in the scheduled backups. Null if there are none.
        pub days_in_backups: Option<u64>,
    }

    pub struct RoomSummary {
        pub code: String,
        pub kind: RoomKind,
        /// The room's name, or else its owner's. Only a room of friends has one.
        pub title: Option<String>,
        /// The members' names.
        pub names: String,
        pub next_game_at: Option<i64>,
        /// The game's name, if the person is in a match there.
        pub playing: Option<String>,
        /// The round, the table's size and the level of that match.
        pub progress: Option<String>,
        pub started_at: Option<i64>,
        /// Whether other people are waiting for the person to play.
        pub is_my_turn: bool,
        /// The time that is left for that turn, if it has a timer.
        pub ms_left: Option<u64>,
        pub used_at: i64,
    }

    /// One field of a form: a menu or, with no options, a text box.
    pub struct FormField {
        pub key: &'static str,
        pub label: String,
        pub value: String,
        pub help: Option<String>,
        /// Each is a value and its label.
        pub options: Vec<(String, String)>,
    }

    pub struct RoomOpened {
        pub code: String,
    }

    pub struct NewPass {
        pub code: String,
        pub origin: String,
        pub minutes: u64,
    }

    /// A code to type on a television, at `/tv`.
    pub struct ScreenCode {
        pub code: String,
        pub origin: String,
        pub minutes: u64,
    }

    pub struct ScreenPaired {
        /// What names the television's socket.
        pub secret: String,
    }

    pub struct PersonalLink {
        pub code: String,
        pub origin: String,
    }

    pub struct PassDetails {
        pub name: Option<String>,
        /// The code of the room that the pass leads to. It is given only once the pass is used.
        pub room: Option<String>,
        /// The name of the person whom using the pass would sign out of this browser, if they have played.
        pub replaces: Option<String>,
    }

    pub struct Erased {
        pub traces_remain: bool,
    }

    pub struct RulesSection {
        pub heading: String,
        pub text: Option<String>,
        pub items: Vec<String>,
    }

    pub struct Review {
        pub lines: Vec<String>,
        /// What follows `/replay#` in the round's link.
        pub replay: String,
        /// Who held each seat. The link names nobody.
        pub players: Vec<RoundPlayer>,
        /// The moves that `lines` tells of, between its title and its last line.
        pub mistakes: Vec<CostlyMove>,
    }

    pub struct RoundPlayer {
        pub name: String,
        pub person: Option<i64>,
        pub computer: Option<u8>,
    }

    pub struct CostlyMove {
        pub text: String,
        /// How many moves the round had seen before it.
        pub step: usize,
        /// The open trick and the player's hand, before the move.
        pub trick: TrickCards,
        pub hand: Vec<Card>,
        /// The card played, or null for a take.
        pub played: Option<Card>,
        /// The chance of losing after it.
        pub played_percent: u8,
        pub better: Option<Card>,
        pub better_percent: u8,
    }

    pub struct History {
        /// The match's events, newest first.
        pub lines: Vec<HistoryEntry>,
        /// Each is a name, and the letters of the suits that everyone has seen them lack.
        pub voids: Vec<(String, String)>,
    }

    pub struct HistoryEntry {
        pub text: String,
        /// If the event is a trick, each player's name and card.
        pub plays: Vec<(String, Card)>,
    }
}
