//! Leaderboards, statistics and ratings.

use super::{FormField, RoomLink, wire};
use crate::ai::Level;

wire! { Serialize:
    pub struct Leaderboard {
        pub filters: Vec<FormField>,
        pub rows: Vec<LeaderboardRow>,
        pub page: u16,
        pub pages: u16,
        pub notes: Vec<String>,
    }

    pub struct LeaderboardRow {
        /// Null in a season, for someone who has hidden or erased themselves since.
        pub person: Option<i64>,
        /// Null for the asker's own row if they are hidden, and in a season for someone who has not qualified.
        pub place: Option<usize>,
        pub name: String,
        pub percent_lost: f64,
        pub par: f64,
        pub rating: String,
        pub rating_points: f64,
        /// Whether too few rounds were rated for the rating to mean much.
        pub is_provisional: bool,
        pub record: String,
        pub is_me: bool,
    }

    pub struct Statistics {
        pub name: String,
        /// The figures as sentences.
        pub lines: Vec<String>,
        pub figures: Figures,
        /// For someone else's statistics, how the asker has done against them.
        pub against: Option<Rivalry>,
        /// The rating after each of the latest rated rounds.
        pub ratings: Vec<f64>,
        pub about: String,
    }

    pub struct Figures {
        pub rating: f64,
        pub best_rating: f64,
        /// How many more rounds must be rated until the rating is no longer provisional.
        pub rounds_until_settled: u32,
        pub totals: RoundTotals,
        pub first_outs: u32,
        /// Rounds in a row without a loss.
        pub streak: u32,
        pub best_streak: u32,
        pub cuts_given: u32,
        pub cuts_taken: u32,
        pub biggest_pile: u32,
        /// Who cut them most often, and how often.
        pub top_cutter: Option<(String, u32)>,
    }

    pub struct RoundTotals {
        pub rounds: u32,
        pub losses: u32,
        pub matches_won: u32,
        pub percent_lost: f64,
        /// The percentage that an average player would have lost at the same tables.
        pub par: f64,
    }

    /// Each pair has the asker's count first.
    pub struct Rivalry {
        pub finished_ahead: (u32, u32),
        pub losses: (u32, u32),
        pub cuts: (u32, u32),
    }

    /// Where the asker has finished rounds, with the most lately played first.
    pub struct OwnRecords {
        /// The sums over all of them. Null if there are none.
        pub totals: Option<RoundTotals>,
        /// Each is a room, or null for solo games.
        pub places: Vec<Option<RoomLink>>,
    }

    pub struct RatingChange {
        /// The asker's rating as it is now.
        pub rating: f64,
        /// The points that the match added or took away. Null if none of its rounds was rated.
        pub change: Option<f64>,
        pub rounds_until_settled: u32,
        /// The level of computer player that suits the rating. Null while the rating is provisional.
        #[cfg_attr(test, ts(type = "'easy' | 'normal' | 'hard' | 'ultra' | null"))]
        pub suitable_level: Option<Level>,
    }
}
