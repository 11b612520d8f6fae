//! What the socket sends. A card is its code, such as `TH`, and a seat its number. Every string is plain text.

use serde_json::value::RawValue;

use super::{FormField, Presence, Problem, TournamentView, wire};
use crate::{
    people::Face,
    room::{Reaction, RoomKind},
    table::Pace,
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
    #[derive(Clone, Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum Ability {
        Join, Leave, AddBot, RemoveBot, Deal, Hint, Take, Stop, StopAfterRound, Void, Close, Pause, Resume,
        Undo, Skip, SetPace, HoldResults, NextRound,
    }

    pub struct Game {
        /// The table's id. It is a string because it is too large for JavaScript's numbers.
        pub id: String,
        pub turn: u32,
        pub title: String,
        pub round: String,
        /// The stage and the table's number, in words, if the match is part of a tournament.
        #[serde(rename = "sitting")]
        pub tournament_table: Option<String>,
        #[serde(rename = "felt")]
        pub table: TableView,
        /// The events since the last view, numbered from `first_event`. A socket's first view has only the latest.
        #[serde(rename = "news")]
        pub events: Vec<GameEvent>,
        pub first_event: usize,
        pub status: TurnStatus,
        /// The time left of the current turn, or of an agreed pause.
        pub ms_left: Option<u64>,
        pub timer_ms: Option<u64>,
        pub pace: Pace,
        /// Only between two rounds.
        pub next_deal: Option<NextDeal>,
        /// Whether the turn timer is so long that nobody is expected to keep the table open.
        pub is_slow: bool,
        #[serde(rename = "is_on_pause")]
        pub is_paused: bool,
        /// Everyone is away, so a new game may replace this one.
        #[serde(rename = "is_deserted")]
        pub is_everyone_away: bool,
        pub is_drawing: bool,
        pub gives_hints: bool,
        pub allows_takes: bool,
        pub allows_undo: bool,
        /// The seat that has hints and no timer, and earns no rating.
        pub helped: Option<u8>,
        pub confirms_cards: bool,
        /// The viewer gets a seat at the next deal.
        pub is_waiting: bool,
        pub can: Vec<Ability>,
        pub can_remove: Vec<i64>,
        /// The seat of someone who is away, if the viewer may give it to a computer.
        pub can_hand_over: Option<u8>,
        /// The seat whose hand the viewer may take now.
        pub can_take_from: Option<u8>,
        pub votes: Vec<OpenVote>,
        /// What has been decided that the viewer should keep in sight, such as their own removal.
        pub notices: Vec<String>,
        /// The last round's result, from its end until the next round's first card.
        pub round_end: Option<RoundEnd>,
        /// The final standings, once the table has closed.
        pub standings: Option<FinalStandings>,
    }

    pub struct NextDeal {
        /// The time until the next round is dealt anyway. Null in a solo game that waits for its player.
        pub ms_left: Option<u64>,
        /// The seats of the people who have not asked for the next round.
        pub not_ready: Vec<u8>,
    }

    /// What the match is waiting for. The seat that it waits for, if any, is `to_move`.
    #[serde(rename_all = "kebab-case")]
    pub enum TurnStatus { EveryoneAway, Paused, BetweenRounds, Drawing, Idle, ToLead, ToPlay }

    /// The cards, as one viewer sees them.
    pub struct TableView {
        pub seats: Vec<SeatInfo>,
        pub me: Option<u8>,
        pub is_clockwise: bool,
        pub to_move: Option<u8>,
        pub trick: TrickCards,
        pub trump: Option<String>,
        /// Who would pick the trick up, in words.
        pub prospect: Option<String>,
        pub hand: Vec<String>,
        pub playable: Vec<String>,
        /// What the viewer must do, on their turn. It also says why the other cards can't be played.
        pub task: Option<String>,
    }

    pub struct SeatInfo {
        pub name: String,
        pub person: Option<i64>,
        /// A computer player's number, from 1, which picks its name and its face.
        pub computer: Option<u8>,
        pub holder: SeatHolder,
        pub is_guest: bool,
        pub cards: u8,
        pub score: u8,
        /// The finishing place, once the seat is out. The first out has place 1.
        pub place: Option<u8>,
        /// The letters of the suits that the seat is known to lack, for a viewer who prefers to see them.
        pub voids: String,
    }

    #[serde(rename_all = "lowercase")]
    pub enum SeatHolder { Person, Away, Computer }

    pub struct TrickCards {
        pub number: u32,
        /// Each is a seat and its card, in playing order.
        pub plays: Vec<(u8, String)>,
        /// The seat whose card is the best.
        pub best: Option<u8>,
    }

    pub struct GameEvent {
        pub text: String,
        /// The finished trick, if the event is the end of one.
        pub trick: Option<TrickCards>,
        pub is_cut: bool,
        /// For a cut, what this game's players call out.
        pub cut_word: Option<String>,
    }

    pub struct OpenVote {
        pub motion: VoteKind,
        /// The seat that the vote would remove.
        pub seat: Option<u8>,
        pub cast: usize,
        pub needed: usize,
        pub is_mine: bool,
    }

    #[serde(rename_all = "kebab-case")]
    pub enum VoteKind { Stop, StopAfterRound, Pause, Resume, Remove }

    pub struct RoundEnd {
        pub round: String,
        pub headline: String,
        pub why: Option<String>,
        pub loser: u8,
        pub left_holding: Vec<String>,
        /// Each player's name and score so far, in finishing order.
        pub places: Vec<(String, String)>,
        /// The seats, in that order.
        pub order: Vec<u8>,
        pub handicap: Option<String>,
    }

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
        pub card: String,
        pub text: String,
    }
}
