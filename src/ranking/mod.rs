//! What results mean: who won, par, ratings, statistics, seasons and the leaderboard's order. It has no I/O.

mod filter;
mod leaderboard;
mod match_outcome;
mod rating;
mod round_outcome;
mod season;
mod stats;
mod totals;
mod week;

pub use filter::{Company, Filter, Period, Scope, SortOrder};
pub use leaderboard::{Leaderboard, LeaderboardEntry, RankedPage, RatingSummary, Standing};
pub use match_outcome::{MatchOutcome, SeatOutcome};
pub use rating::{COMPUTER_RATINGS, Rating, RatingChange};
pub use round_outcome::{Finisher, Holder, NewRating, RoundOutcome, TotalsChange, new_ratings};
pub use season::{
    LONGEST_SEASON_DAYS, MOST_ROUNDS_TO_QUALIFY, Season, SeasonChoices, SeasonDraft, SeasonError, SeasonId, SeasonPlan,
    SeasonRow, SeasonStandings,
};
pub use stats::{CutCounts, Cutter, CutterCount, HeadToHead, PlayedRound, RoundTally, Stats, StatsRows, Versus};
pub use totals::{Percentages, Totals};
pub use week::week_honours;
