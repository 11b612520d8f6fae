//! What an alert can be about. None holds a card.

use std::{sync::Arc, time::Duration};

use crate::{
    game::Time,
    people::{AlertKind, PersonId},
    room::RoomId,
    rules::Preset,
    table::{TableId, TournamentId, TournamentTable},
};

const MINUTE: Duration = Duration::from_secs(60);
/// However many tables are opened in a room, its members hear of one at most in each period of this length.
const TABLE_OPENED_PERIOD: Duration = MINUTE.saturating_mul(10);

/// Something to tell one person about one room. A newer alert about the room replaces it.
pub struct Alert {
    pub person: PersonId,
    pub room: RoomId,
    /// The code in the room's link.
    pub room_code: String,
    pub subject: Arc<AlertSubject>,
    pub raised_at: Time,
}

pub enum AlertSubject {
    Turn(TurnAlert),
    /// The time for a turn in a slow game is running short.
    TimeShort(TurnAlert),
    TableOpened {
        host: Arc<str>,
        preset: Preset,
    },
    CheckIn {
        tournament: TournamentId,
        name: Option<String>,
        until: Time,
    },
    TournamentSeat {
        table: TableId,
        position: TournamentTable,
    },
    /// The room's next game is about to start.
    NextGame {
        room_name: Option<Arc<str>>,
        starts_at: Time,
    },
    /// Another browser has been given the person's seat.
    SeatClaimed {
        approver: Arc<str>,
    },
}

pub struct TurnAlert {
    pub table: TableId,
    pub turn: u32,
    pub preset: Preset,
    /// The names of the other people in the match.
    pub opponents: Vec<Arc<str>>,
    pub deadline: Option<Time>,
}

impl Alert {
    /// The switch that turns the alert off. A claim to one's seat has none, since it may be a false one.
    pub(super) fn kind(&self) -> Option<AlertKind> {
        match *self.subject {
            AlertSubject::Turn(_) => Some(AlertKind::Turn),
            AlertSubject::TimeShort(_) => Some(AlertKind::TimeShort),
            AlertSubject::TableOpened { .. } => Some(AlertKind::TableOpened),
            AlertSubject::CheckIn { .. } | AlertSubject::TournamentSeat { .. } => Some(AlertKind::Tournament),
            AlertSubject::NextGame { .. } => Some(AlertKind::NextGame),
            AlertSubject::SeatClaimed { .. } => None,
        }
    }

    /// Two alerts with the same occasion are the same alert, and only the first is sent.
    pub(super) fn occasion(&self) -> String {
        match &*self.subject {
            AlertSubject::Turn(turn) => format!("turn {} {}", turn.table, turn.turn),
            AlertSubject::TimeShort(turn) => format!("time-short {} {}", turn.table, turn.turn),
            AlertSubject::TableOpened { .. } => {
                format!("table-opened {}", self.raised_at.0 / TABLE_OPENED_PERIOD.as_millis() as i64)
            }
            AlertSubject::CheckIn { tournament, .. } => format!("check-in {tournament}"),
            AlertSubject::TournamentSeat { table, .. } => format!("seat {table}"),
            AlertSubject::NextGame { starts_at, .. } => format!("next-game {}", starts_at.0),
            AlertSubject::SeatClaimed { .. } => format!("seat-claimed {}", self.raised_at.0),
        }
    }

    /// When the alert is no longer worth delivering.
    pub fn expires_at(&self) -> Time {
        match &*self.subject {
            AlertSubject::Turn(turn) | AlertSubject::TimeShort(turn) => {
                turn.deadline.unwrap_or(self.raised_at + MINUTE * 60)
            }
            AlertSubject::CheckIn { until, .. } => *until,
            AlertSubject::TableOpened { .. } | AlertSubject::TournamentSeat { .. } => self.raised_at + MINUTE * 15,
            AlertSubject::NextGame { starts_at, .. } => *starts_at + MINUTE * 15,
            AlertSubject::SeatClaimed { .. } => self.raised_at + Duration::from_hours(24),
        }
    }
}
