//! What a match is waiting for. Every front end puts this one answer into words.

use serde::Serialize;

use super::{Table, seated::SeatedMatch};
use crate::{
    game::{Presence, Time},
    rules::{Phase, Seat},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum TurnStatus {
    /// Nobody is at the table, which closes unless someone comes back.
    EveryoneAway {
        closes_at: Time,
    },
    Paused {
        ends_at: Time,
    },
    BetweenRounds,
    /// The seat is drawing a card from the waste.
    Drawing(Seat),
    /// With no turn timer, the seat's person has let their turn wait so long that they count as away.
    Idle(Seat),
    ToLead(Seat),
    ToPlay(Seat),
}

impl TurnStatus {
    pub(super) fn of(table: &Table, seated: &SeatedMatch) -> TurnStatus {
        if let Some(closes_at) = table.expires_at() {
            return TurnStatus::EveryoneAway { closes_at };
        }
        if let Some(ends_at) = seated.state.pause.until {
            return TurnStatus::Paused { ends_at };
        }
        let Some(board) = seated.board() else { return TurnStatus::BetweenRounds };

        let seat = board.turn;
        if matches!(board.phase, Phase::Draw(_)) {
            TurnStatus::Drawing(seat)
        } else if seated.presence(seat) == Some(Presence::Idle) {
            TurnStatus::Idle(seat)
        } else if board.trick.plays().is_empty() {
            TurnStatus::ToLead(seat)
        } else {
            TurnStatus::ToPlay(seat)
        }
    }
}
