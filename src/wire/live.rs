//! What the socket sends. A card is its code, such as `TH`, and a seat its number. Every string is plain text.

use serde_json::value::RawValue;

use super::{FormField, Game, GameEvent, Presence, Problem, TableView, TournamentView, wire};
use crate::{
    cards::Card,
    people::Face,
    room::{Reaction, RoomKind},
};

wire! { Serialize:
    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum Frame {
        /// The room. It is the first frame, and is sent again whenever the room changes.
        Room { room: Box<RoomView> },
        /// All that the viewer may see of the room's table.
        #[serde(rename = "stage")]
        Table { #[serde(rename = "stage")] table: CurrentTable },
        /// In place of a `stage`, on a socket that has asked for it: what differs from the last one.
        Changes { #[cfg_attr(test, ts(type = "unknown"))] changes: Box<RawValue> },
        /// The room's latest tournament, if it has had one. Comes after the first `stage`, and whenever it changes.
        Tournament { tournament: Box<TournamentView> },
        /// Who is at the table. Comes after the first `stage`, and whenever it changes.
        Presence { presence: Box<Presence> },
        /// The outcome of an intent, sent after the view that the intent led to.
        /// `id` is null for a message that could not be read.
        Answer { id: Option<u32>, problem: Option<Problem>, hint: Option<Hint> },
        Reaction { person: i64, reaction: Reaction },
        /// A keep-alive, sent when no other frame has been for 7 seconds.
        Beat,
        /// Why the server is about to close the socket.
        End { problem: Problem },
    }

    pub struct RoomView {
        pub code: String,
        pub kind: RoomKind,
        /// The name that the owner has given the room.
        pub name: Option<String>,
        /// What heads the room's pages: its name, or else its owner's. Only a room of friends has one.
        pub title: Option<String>,
        pub next_game: Option<NextGame>,
        /// The address at which other devices reach the server.
        pub origin: String,
        pub is_locked: bool,
        /// The viewer, if they are a member.
        pub me: Option<i64>,
        /// Whether the viewer has claimed their seat from another browser. If so, they have no owner's powers.
        pub is_alias: bool,
        /// Whether other browsers have claimed the viewer's seat.
        pub has_aliases: bool,
        /// Whether a television that the viewer set up is showing the room.
        pub has_screen: bool,
        pub owner: Option<i64>,
        pub members: Vec<Participant>,
        /// Each is a member who has chosen a face, and that face.
        pub faces: Vec<(i64, Face)>,
        /// People who were removed or voted out. Only the owner is told, and can let them back.
        pub removed: Vec<Participant>,
        pub has_records: bool,
        /// Whether the room has an open tournament.
        pub has_tournament: bool,
        /// From a tournament's table, the code of the room that has the tournament. Only its members are told.
        #[serde(rename = "way_back")]
        pub parent_room: Option<String>,
        /// Changes when someone is renamed, hidden or erased. Results that were read before are then stale.
        pub names_version: u32,
        /// The delay before a computer's card, at the normal pace.
        pub pace_ms: u32,
    }

    pub struct NextGame {
        pub starts_at: i64,
        pub is_weekly: bool,
    }

    pub struct Participant {
        pub person: i64,
        pub name: String,
        pub is_guest: bool,
    }

    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum CurrentTable {
        /// No table is open. `last` is how the latest match ended.
        Empty { last: Option<FinalStandings> },
        Lobby(Lobby),
        Game(Box<Game>),
    }

    pub struct Lobby {
        pub title: String,
        pub summary: Vec<String>,
        /// The seated people, with the host first.
        pub people: Vec<Participant>,
        pub computers: Vec<String>,
        pub empty_seats: usize,
        /// The form of the house rules. Empty unless the viewer may change them.
        pub rules: Vec<FormField>,
        pub can: Vec<Ability>,
        pub can_remove: Vec<i64>,
        /// The person who will have hints and no timer.
        pub helped: Option<i64>,
        /// The people for whom the viewer may turn that on or, for `helped`, off.
        pub can_help: Vec<i64>,
        /// Tells a viewer who was kicked from the lobby so.
        pub notice: Option<String>,
        /// At an open table, which has no host, the time until it is dealt.
        pub ms_until_deal: Option<u64>,
    }

    /// Something that the viewer may do now. `close` comes with `stop` for the room's owner, whose `stop` needs no
    /// vote.
    #[derive(Clone, Copy, PartialEq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Ability {
        Join, Leave, AddBot, RemoveBot, Deal, Hint, Take, Stop, StopAfterRound, Void, Close, Pause, Resume,
        Undo, Skip, SetPace, HoldResults, NextRound,
    }

    #[derive(PartialEq)]
    pub struct FinalStandings {
        /// The match's id.
        pub id: String,
        pub title: String,
        /// The winner, or why the match ended early.
        pub headline: String,
        /// Why seats with the same total have different places.
        pub tie_break: Option<String>,
        pub rows: Vec<StandingsRow>,
        /// What the last row is called, if the match was played to its end.
        pub loser_title: Option<String>,
        /// Whether the match was a daily deal, counted or not.
        pub is_daily: bool,
    }

    #[derive(PartialEq)]
    pub struct StandingsRow {
        pub place: usize,
        /// If the seat changed hands, the name says who held it in which rounds.
        pub name: String,
        /// The name for anything that is shared. It names nobody who is hidden, not even the viewer.
        pub public_name: String,
        /// The seat's last holder, unless they are a computer, erased, or hidden from the viewer.
        pub person: Option<i64>,
        /// Whether that person is hidden, so that their face must not be shared either.
        pub is_hidden: bool,
        /// The number of the computer player that held the seat last, if one did.
        pub computer: Option<u8>,
        pub is_winner: bool,
        pub total: String,
        /// The finishing place in each round.
        pub places: Vec<Option<u8>>,
        pub is_me: bool,
        /// The rounds in which the viewer held this seat, counted from 1.
        pub my_rounds: Vec<u8>,
        pub is_computer: bool,
    }

    pub struct PastMatch {
        pub id: String,
        pub started_at: i64,
        pub standings: FinalStandings,
        /// In a list of the asker's own matches, the room of any that was not a solo game.
        pub room: Option<RoomLink>,
    }

    pub struct RoomLink {
        pub code: String,
        pub title: String,
    }

    /// One exercise of the lesson, before or after the learner's card.
    pub struct LessonStep {
        pub title: String,
        pub text: Vec<String>,
        #[serde(rename = "felt")]
        pub table: TableView,
        pub result: Option<GameEvent>,
        /// Whether taking the next player's hand is an answer.
        pub can_take: bool,
        /// Whether this step ends its lesson.
        pub is_last: bool,
    }

    pub struct Hint {
        pub card: Card,
        pub text: String,
    }
}
