//! What the socket sends. A card is its code, such as `TH`, and a seat its number. Every string is plain text.

use super::{FormField, Problem, TournamentSheet, wire};
use crate::room::{Reaction, RoomKind};

wire! { Serialize:
    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum Frame {
        /// Comes first, and whenever the room changes.
        Room { room: RoomView },
        /// All that the viewer may see of the room's table.
        Stage { stage: Stage },
        /// The room's latest tournament, if it has had one. Comes after the first `stage`, and whenever it changes.
        Tournament { tournament: Box<TournamentSheet> },
        /// Comes after the view that its intent led to. `id` is null for a message that could not be read.
        Answer { id: Option<u32>, problem: Option<Problem>, hint: Option<Advice> },
        Reaction { person: i64, reaction: Reaction },
        /// Sent when nothing else has been for 7 seconds.
        Beat,
        /// The socket closes after this.
        End { problem: Problem },
    }

    pub struct RoomView {
        pub code: String,
        pub kind: RoomKind,
        /// Where other devices reach the server.
        pub origin: String,
        pub is_locked: bool,
        /// The viewer, if they are a member.
        pub me: Option<i64>,
        pub owner: Option<i64>,
        pub members: Vec<Attendee>,
        /// People who were removed or voted out. Only the owner is told, and can let them back.
        pub removed: Vec<Attendee>,
        pub has_records: bool,
        /// Whether the room has an open tournament.
        pub has_tournament: bool,
        /// From a tournament's table, the code of the room that has the tournament. Only its members are told.
        #[serde(rename = "way_back")]
        pub parent_room: Option<String>,
        /// Changes when someone is renamed, hidden or erased. Results that were read before are then stale.
        pub names_version: u32,
        pub pace_ms: u32,
    }

    pub struct Attendee {
        pub person: i64,
        pub name: String,
        pub is_guest: bool,
    }

    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum Stage {
        /// No table is open. `last` is how the latest match ended.
        Empty { last: Option<FinalStandings> },
        Lobby(Gathering),
        Game(Box<Game>),
    }

    pub struct Gathering {
        pub title: String,
        pub summary: Vec<String>,
        /// The host comes first.
        pub people: Vec<Attendee>,
        pub computers: Vec<String>,
        pub empty_seats: usize,
        /// Only for one who may change them.
        pub rules: Vec<FormField>,
        pub can: Vec<Ability>,
        pub can_remove: Vec<i64>,
        /// For a viewer whose seat was taken away.
        pub notice: Option<String>,
    }

    /// `close` comes with `stop` for the room's owner, whose `stop` needs no vote.
    #[derive(Clone, Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum Ability { Join, Leave, AddBot, RemoveBot, Deal, Hint, Take, Stop, StopAfterRound, Void, Close, Pause, Resume }

    pub struct Game {
        /// A string, since it is too large for JavaScript's numbers.
        pub id: String,
        pub turn: u32,
        pub title: String,
        pub round: String,
        /// Its stage and table, if a tournament runs it.
        pub sitting: Option<String>,
        pub felt: Felt,
        /// The events since the last view, numbered from `first_event`. A socket's first view has only the latest.
        pub news: Vec<News>,
        pub first_event: usize,
        /// Of the turn that is being waited for, or of an agreed pause.
        pub ms_left: Option<u64>,
        pub timer_ms: Option<u64>,
        pub is_on_pause: bool,
        /// Everyone is away, so a new game may take its place.
        pub is_deserted: bool,
        pub is_drawing: bool,
        pub gives_hints: bool,
        pub allows_takes: bool,
        pub confirms_cards: bool,
        /// The viewer gets a seat at the next deal.
        pub is_waiting: bool,
        pub can: Vec<Ability>,
        pub can_remove: Vec<i64>,
        pub can_hand_over: Option<u8>,
        pub votes: Vec<OpenVote>,
        /// What has been decided that the viewer should keep in sight, such as their own removal.
        pub notices: Vec<String>,
        /// From the end of a round until the next one's first card.
        pub round_end: Option<RoundEnd>,
        /// Once the table is closed.
        pub standings: Option<FinalStandings>,
    }

    /// The cards, as one viewer sees them.
    pub struct Felt {
        pub seats: Vec<SeatFacts>,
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

    pub struct SeatFacts {
        pub name: String,
        pub person: Option<i64>,
        pub holder: SeatHolder,
        pub is_guest: bool,
        pub cards: u8,
        pub score: u8,
        /// Once out. 1 is first out.
        pub place: Option<u8>,
        /// The letters of the suits that it is known to lack, for a viewer who prefers to see them.
        pub voids: String,
    }

    #[serde(rename_all = "lowercase")]
    pub enum SeatHolder { Person, Away, Computer }

    pub struct TrickCards {
        pub number: u32,
        pub plays: Vec<(u8, String)>,
        /// The seat whose card is the best.
        pub best: Option<u8>,
    }

    pub struct News {
        pub text: String,
        /// If it is the end of a trick.
        pub trick: Option<TrickCards>,
        pub is_cut: bool,
    }

    pub struct OpenVote {
        pub motion: Proposal,
        /// Whom it would remove.
        pub seat: Option<u8>,
        pub cast: usize,
        pub needed: usize,
        pub is_mine: bool,
    }

    #[serde(rename_all = "kebab-case")]
    pub enum Proposal { Stop, StopAfterRound, Pause, Resume, Remove }

    pub struct RoundEnd {
        pub round: String,
        pub headline: String,
        pub why: Option<String>,
        pub loser: u8,
        pub left_holding: Vec<String>,
        /// First out first, each with their score so far.
        pub places: Vec<(String, String)>,
        pub handicap: Option<String>,
    }

    pub struct FinalStandings {
        pub title: String,
        /// The winner, or why the match ended early.
        pub headline: String,
        /// Why seats with the same total have different places.
        pub tie_break: Option<String>,
        pub rows: Vec<StandingLine>,
    }

    pub struct StandingLine {
        pub place: usize,
        /// If the seat changed hands, it says who held it in which rounds.
        pub name: String,
        pub total: String,
        /// The finishing place in each round.
        pub places: Vec<Option<u8>>,
        pub is_me: bool,
        /// The rounds in which the viewer held this seat, counted from 1.
        pub my_rounds: Vec<u8>,
        pub is_computer: bool,
    }

    pub struct EarlierMatch {
        pub id: String,
        pub started_at: i64,
        pub standings: FinalStandings,
    }

    /// An exercise before the learner's card, or after it.
    pub struct LessonStep {
        pub title: String,
        pub text: Vec<String>,
        pub felt: Felt,
        pub result: Option<News>,
        pub is_last: bool,
    }

    pub struct Advice {
        pub card: String,
        pub text: String,
    }
}
