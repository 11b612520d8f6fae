//! Tournaments and seasons in a room.

use super::{FormField, RankingLine, wire};

wire! { Deserialize:
    /// Each is as it was typed, and empty for its default.
    #[derive(Default)]
    #[serde(default)]
    pub struct OpenTournamentRequest {
        pub name: String,
        pub start: String,
        pub zone: String,
        pub rules: String,
        pub rounds: String,
        pub stages: String,
        /// Without it, one that has a start is only previewed.
        pub confirmed: bool,
    }

    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum TournamentIntent {
        /// A member of the room need not give a name.
        SignUp { name: Option<String> },
        Withdraw { confirmed: bool },
        /// A tournament that has a start time needs it confirmed.
        Start { #[serde(default)] confirmed: bool },
        Remove { person: i64 },
        Pause,
        Resume,
        Cancel,
    }

    /// Each is as it was typed. An empty one stays as it is, or gets its default.
    #[derive(Default)]
    #[serde(default)]
    pub struct SetSeasonRequest {
        pub name: String,
        pub first: String,
        pub last: String,
        pub zone: String,
        pub company: String,
        pub qualify: String,
        /// Without it, the season is only previewed.
        pub confirmed: bool,
    }

    pub struct SeasonEnd {
        pub id: i64,
        /// True crowns its champion, and false deletes it.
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
        /// The one that was asked for, or else the room's latest.
        pub tournament: Option<TournamentSheet>,
        /// Each is an id and a title, newest first.
        pub all: Vec<(String, String)>,
        /// For a new one. Empty while one is open, and for someone who is no member.
        pub form: Vec<FormField>,
    }

    pub struct TournamentSheet {
        pub id: String,
        pub title: String,
        pub summary: Vec<String>,
        pub terms: Vec<String>,
        /// The first is the headline.
        pub status: Vec<String>,
        /// What is waited for, and when it comes.
        pub wait: Option<(String, i64)>,
        pub is_open: bool,
        /// Where the viewer stands.
        pub own: Option<String>,
        pub sign_up_label: String,
        /// The names of the intents that the viewer may send, other than `remove`.
        pub can: Vec<&'static str>,
        pub rows: Vec<EntrantLine>,
        /// The champion first.
        pub podium: Vec<String>,
        /// Those in play.
        pub tables: Vec<TableLink>,
    }

    pub struct EntrantLine {
        /// Null before the start.
        pub place: Option<usize>,
        pub name: String,
        pub points: String,
        pub points_by_stage: Vec<Option<u8>>,
        pub note: Option<String>,
        pub is_me: bool,
        /// Their person, if the viewer may remove them.
        pub removable: Option<i64>,
    }

    pub struct TableLink {
        pub id: String,
        pub name: String,
        pub players: String,
        /// Of its room.
        pub code: String,
        pub is_mine: bool,
    }

    pub struct SeasonPage {
        /// The one that was asked for, or else the one that is running, or else the newest.
        pub season: Option<SeasonSheet>,
        /// Each is an id and a title, newest first.
        pub all: Vec<(i64, String)>,
        /// For the owner: a change to that season if it is not over. A later first day plans another.
        pub form: Vec<FormField>,
    }

    pub struct SeasonSheet {
        pub id: i64,
        pub title: String,
        pub terms: Vec<String>,
        /// Its champion and its Bondi.
        pub honours: Vec<String>,
        pub has_begun: bool,
        pub is_over: bool,
        pub rows: Vec<RankingLine>,
        pub notes: Vec<String>,
    }
}
