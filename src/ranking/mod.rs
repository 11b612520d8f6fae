//! What results mean: who won, par, ratings, statistics and the leaderboard's order. Pure.

mod filter;
mod leaderboard;
mod match_outcome;
mod rating;
mod round_outcome;
mod stats;
mod totals;

pub use filter::{Company, Filter, Order, Period, Scope};
pub use leaderboard::{Contender, Leaderboard, Places, Standing};
pub use match_outcome::{MatchOutcome, SeatOutcome};
pub use rating::{COMPUTER_RATINGS, Rating};
pub use round_outcome::{Finisher, Holder, RoundOutcome, new_ratings};
pub use stats::{Catcher, CutCounts, PlayedRound, Stats};
pub use totals::Totals;
