//! The stored form of a table, and the conversions to and from it.

use serde::{Deserialize, Serialize};

use super::{
    Fingerprint, Invitees, Setup, Table, TableId, TablePhase, Wording,
    lobby::Lobby,
    seated::{MatchState, SeatedMatch},
};
use crate::game::Match;

/// Everything in a table except its match's log.
#[derive(Serialize, Deserialize)]
pub struct SavedTable {
    setup: Setup,
    wording: Wording,
    #[serde(default, rename = "guests", skip_serializing_if = "Option::is_none")]
    invitees: Option<Invitees>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    kept_out: Vec<Fingerprint>,
    phase: TablePhase<Lobby, MatchState>,
}

impl Table {
    pub fn save(&self) -> SavedTable {
        let phase = self.phase.map(Lobby::clone, |seated| seated.state.clone());
        SavedTable {
            setup: self.setup,
            wording: self.wording.clone(),
            invitees: self.invitees.clone(),
            kept_out: self.kept_out.clone(),
            phase,
        }
    }
}

impl SavedTable {
    /// `None` if the parts don't fit each other. Such a table would fail at every step without ever closing.
    pub fn restore(self, id: TableId, version: u32, game: Option<Match>) -> Option<Table> {
        let SavedTable { setup, wording, invitees, kept_out, phase } = self;
        let seated = |state: MatchState, game: Match| {
            let fits = game.public_state().seats() == state.roster.players.len() && game.round().is_some();
            fits.then_some(SeatedMatch { setup, game, state, new_entries: Vec::new() })
        };

        let phase = match (phase, game) {
            (TablePhase::Lobby(lobby), None) if !lobby.people.is_empty() => TablePhase::Lobby(lobby),
            (TablePhase::Match(state), Some(game)) => TablePhase::Match(seated(state, game)?),
            (TablePhase::Closed(reason, None), None) => TablePhase::Closed(reason, None),
            (TablePhase::Closed(reason, Some(state)), Some(game)) => {
                TablePhase::Closed(reason, Some(seated(state, game)?))
            }
            _ => return None,
        };
        Some(Table { id, version, setup, wording, invitees, kept_out, phase })
    }
}
