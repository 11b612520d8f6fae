//! The view of a match that the socket sends. A seat is its number, and every string is plain text.

use super::{
    Ability, FinalStandings,
    changes::{changes_by_field, sent_whole},
    wire,
};
use crate::{cards::Card, table::Pace};

changes_by_field! {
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
        pub hand: Vec<Card>,
        pub playable: Vec<Card>,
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

    pub struct TrickCards {
        pub number: u32,
        /// Each is a seat and its card, in playing order.
        pub plays: Vec<(u8, Card)>,
        /// The seat whose card is the best.
        pub best: Option<u8>,
    }
}

sent_whole!(Pace, TurnStatus, SeatHolder, Vec<Ability>, Vec<Card>, Vec<GameEvent>, Vec<OpenVote>, Vec<(u8, Card)>);

wire! { Serialize:
    #[derive(PartialEq)]
    pub struct NextDeal {
        /// The time until the next round is dealt anyway. Null in a solo game that waits for its player.
        pub ms_left: Option<u64>,
        /// The seats of the people who have not asked for the next round.
        pub not_ready: Vec<u8>,
    }

    /// What the match is waiting for. The seat that it waits for, if any, is `to_move`.
    #[derive(PartialEq)]
    #[serde(rename_all = "kebab-case")]
    pub enum TurnStatus { EveryoneAway, Paused, BetweenRounds, Drawing, Idle, ToLead, ToPlay }

    #[derive(PartialEq)]
    #[serde(rename_all = "lowercase")]
    pub enum SeatHolder { Person, Away, Computer }

    #[derive(PartialEq)]
    pub struct GameEvent {
        pub text: String,
        /// The finished trick, if the event is the end of one.
        pub trick: Option<TrickCards>,
        pub is_cut: bool,
        /// For a cut, what this game's players call out.
        pub cut_word: Option<String>,
    }

    #[derive(PartialEq)]
    pub struct OpenVote {
        pub motion: VoteKind,
        /// The seat that the vote would remove.
        pub seat: Option<u8>,
        pub cast: usize,
        pub needed: usize,
        pub is_mine: bool,
    }

    #[derive(PartialEq)]
    #[serde(rename_all = "kebab-case")]
    pub enum VoteKind { Stop, StopAfterRound, Pause, Resume, Remove }

    #[derive(PartialEq)]
    pub struct RoundEnd {
        pub round: String,
        pub headline: String,
        pub why: Option<String>,
        pub loser: u8,
        pub left_holding: Vec<Card>,
        /// Each player's name and score so far, in finishing order.
        pub places: Vec<(String, String)>,
        /// The seats, in that order.
        pub order: Vec<u8>,
        pub handicap: Option<String>,
    }
}
