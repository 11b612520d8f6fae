//! The rules of the whole family. Pure: no I/O, clock, randomness or async.

mod board;
mod deal;
mod moves;
mod options;
mod position;
mod preset;
mod round;
mod ruleset;
mod scoreboard;
mod scoring;
mod seat;
mod trick;
mod view;

pub use board::{Board, Phase};
pub use deal::{Deal, DealError, Handicap};
pub use moves::{Event, IllegalMove, Move, ParseMoveError, TrickResult};
pub use options::{BoolOrName, CutDraw, Direction, Draw, FirstTrick, Opening, Take, Ties, Trump};
pub use position::{Position, STALEMATE_PICK_UPS};
pub use preset::{Preset, UnknownPreset};
pub use round::Round;
pub use ruleset::Ruleset;
pub use scoreboard::{Scoreboard, TieBreak};
pub use scoring::Scoring;
pub use seat::{MAX_SEATS, MIN_SEATS, Seat, SeatList, SeatSet};
pub use trick::Trick;
pub use view::{PublicView, SeatView};
