//! Tournaments and seasons in a room.

use super::{FormField, LeaderboardRow, wire};

wire! { Deserialize:
    /// Each field is as it was typed, and empty for its default.
    #[derive(Default)]
    #[serde(default)]
    pub struct OpenTournamentRequest {
        pub name: String,
        pub start: String,
        pub zone: String,
        pub rules: String,
        pub rounds: String,
        pub stages: String,
        /// A tournament with a start time is only previewed until this is set.
        pub confirmed: bool,
    }

    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum TournamentIntent {
        /// A member of the room need not give a name.
        SignUp { name: Option<String> },
        Withdraw { confirmed: bool },
        /// Starting a tournament before its start time must be confirmed.
        Start { #[serde(default)] confirmed: bool },
        Remove { person: i64 },
        Pause,
        Resume,
        Cancel,
    }

    /// Each field is as it was typed. An empty one stays as it is, or gets its default.
    #[derive(Default)]
    #[serde(default)]
    pub struct SetSeasonRequest {
        pub name: String,
        pub first: String,
        pub last: String,
        pub zone: String,
        pub company: String,
        pub qualify: String,
        /// The season is only previewed until this is set.
        pub confirmed: bool,
    }

    pub struct EndSeasonRequest {
        pub id: i64,
        /// True ends the season with a champion, and false deletes it.
        pub keep: bool,
    }
}

wire! { Serialize:
    pub struct Preview {
        pub lines: Vec<String>,
        /// Each is a label and a moment, for the page to write in the reader's own time.
        pub times: Vec<(String, i64)>,
    }

    pub struct TournamentPage {
        pub origin: String,
        pub is_member: bool,
        /// The tournament that was asked for, or else the room's latest.
        pub tournament: Option<TournamentView>,
        /// Each is an id and a title, newest first.
        pub all: Vec<(String, String)>,
        /// The form for a new tournament. Empty while one is open, and for someone who is no member.
        pub form: Vec<FormField>,
    }

    pub struct TournamentView {
        pub id: String,
        pub title: String,
        pub summary: Vec<String>,
        pub terms: Vec<String>,
        /// The tournament's state in words, with the headline first.
        pub status: Vec<String>,
        /// A label for what the tournament is waiting for, and when that is due.
        pub wait: Option<(String, i64)>,
        pub is_open: bool,
        /// Where the viewer stands.
        pub own: Option<String>,
        pub sign_up_label: String,
        pub can: Vec<TournamentAbility>,
        pub rows: Vec<EntrantRow>,
        /// The names on the podium, with the champion first.
        pub podium: Vec<String>,
        /// The tables that are in play.
        pub tables: Vec<TableLink>,
    }

    /// A `TournamentIntent` that the viewer may send.
    #[serde(rename_all = "kebab-case")]
    pub enum TournamentAbility { SignUp, Withdraw, Start, Remove, Pause, Resume, Cancel }

    pub struct EntrantRow {
        /// Null before the start.
        pub place: Option<usize>,
        pub name: String,
        pub points: String,
        pub points_by_stage: Vec<Option<u8>>,
        pub note: Option<String>,
        pub is_me: bool,
        /// The entrant's person id, if the viewer may remove them.
        pub removable: Option<i64>,
    }

    pub struct TableLink {
        pub id: String,
        pub name: String,
        pub players: String,
        /// The code of the table's room.
        pub code: String,
        pub is_mine: bool,
    }

    pub struct SeasonPage {
        /// The season that was asked for, or else the one that is running, or else the newest.
        pub season: Option<SeasonView>,
        /// Each is an id and a title, newest first.
        pub all: Vec<(i64, String)>,
        /// The owner's form. It changes that season if it is not over, and a later first day plans another.
        pub form: Vec<FormField>,
    }

    pub struct SeasonView {
        pub id: i64,
        pub title: String,
        pub terms: Vec<String>,
        /// Sentences that name the season's champion and its Bondi.
        pub honours: Vec<String>,
        pub has_begun: bool,
        pub is_over: bool,
        pub rows: Vec<LeaderboardRow>,
        pub notes: Vec<String>,
    }
}
