//! What the API answers.

use super::{DiscordApp, wire};
use crate::room::RoomKind;

wire! { Serialize:
    pub struct Problem {
        /// For programs.
        pub code: &'static str,
        /// For people, in their language.
        pub message: String,
    }

    pub struct Me {
        pub is_signed_in: bool,
        /// They also play through Discord.
        pub has_account: bool,
        pub name: Option<String>,
        pub preferences: Vec<FormField>,
        pub rooms: Vec<RoomLine>,
        /// After so many days of no use, a guest or a room is deleted.
        pub days_kept: u64,
        pub pace_ms: u32,
        /// Null unless logging in and the Activity are switched on.
        pub discord: Option<DiscordApp>,
    }

    pub struct RoomLine {
        pub code: String,
        pub kind: RoomKind,
        pub names: String,
        /// The game's name, if they are in a match there.
        pub playing: Option<String>,
        pub used_at: i64,
    }

    /// With no options, its value is typed.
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

    pub struct PassMade {
        pub code: String,
        pub origin: String,
        pub minutes: u64,
    }

    pub struct PassFound {
        pub name: Option<String>,
        /// The code of the room that it leads to, once it is used.
        pub room: Option<String>,
        /// Whom this browser would stop speaking for, if it is someone else with games to lose.
        pub replaces: Option<String>,
    }

    pub struct Erased {
        pub traces_remain: bool,
    }

    pub struct Chapter {
        pub heading: String,
        pub text: Option<String>,
        pub items: Vec<String>,
    }

    pub struct ReviewLines {
        pub lines: Vec<String>,
        /// What follows `/replay#` in the round's link.
        pub replay: String,
    }

    pub struct Chronicle {
        /// Newest first.
        pub lines: Vec<HistoryLine>,
        /// Each is a name, and the letters of the suits that everyone has seen them lack.
        pub voids: Vec<(String, String)>,
    }

    pub struct HistoryLine {
        pub text: String,
        /// Of a trick: each is a name and a card.
        pub plays: Vec<(String, String)>,
    }

    pub struct Ranking {
        pub filters: Vec<FormField>,
        pub rows: Vec<RankingLine>,
        pub page: u16,
        pub pages: u16,
        pub notes: Vec<String>,
    }

    pub struct RankingLine {
        /// Null in a season, for someone who has hidden or erased themselves since.
        pub person: Option<i64>,
        /// Null in a season, for someone who has not qualified.
        pub place: Option<usize>,
        pub name: String,
        pub percent_lost: f64,
        pub par: f64,
        pub rating: String,
        pub record: String,
        pub is_me: bool,
    }

    pub struct Statistics {
        pub name: String,
        pub lines: Vec<String>,
        /// After each of the latest rated rounds.
        pub ratings: Vec<f64>,
        pub about: String,
    }
}
