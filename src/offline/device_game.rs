//! A solo game as a device stores it.

use serde::{Deserialize, Serialize};

use crate::{
    ai::Effort,
    table::{Chance, LocalTable, SavedGame},
};

const FORMAT: u32 = 1;

pub(super) struct DeviceGame {
    pub table: LocalTable,
    /// When the game was dealt, which is also its id.
    pub started_at: i64,
    /// A game that was taken up from a replay, with all hands seen, counts for nothing.
    pub is_from_replay: bool,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    started_at: i64,
    #[serde(rename = "is_practice")]
    is_from_replay: bool,
    game: SavedGame,
}

impl DeviceGame {
    /// Whether the game counts towards the device's statistics and rating.
    pub fn is_recorded(&self) -> bool {
        !self.is_from_replay && self.table.setup().daily.is_none()
    }

    pub fn write(&self) -> String {
        let stored = Stored {
            format: FORMAT,
            started_at: self.started_at,
            is_from_replay: self.is_from_replay,
            game: self.table.save(),
        };
        serde_json::to_string(&stored).expect("it has only string keys")
    }

    /// `None` if the JSON is damaged, or comes from a later release.
    pub fn read(json: &str, chance: Chance) -> Option<DeviceGame> {
        let Stored { format, started_at, is_from_replay, game } = serde_json::from_str(json).ok()?;
        if format != FORMAT {
            return None;
        }

        let table = LocalTable::restore(game, Effort::STEADY, chance)?;
        Some(DeviceGame { table, started_at, is_from_replay })
    }
}
