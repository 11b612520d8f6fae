//! The page's questions, which the server and the page's own engine both answer.

use super::{
    DailyStatus, FormField, History, Leaderboard, LessonStep, PastMatch, RatingChange, Review, RulesSection,
    SeasonPage, SetupChoices, Statistics, TournamentPage, wire,
};
use crate::{
    cards::Card,
    ranking::{Company, Period, SortOrder},
};

wire! { Deserialize:
    /// The first four are about no table. The rest are about a room on the server, or a game on the device.
    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum Query {
        /// The form of a solo game's set-up.
        Setup { choices: SetupChoices },
        PresetRules { preset: String },
        /// Either `card` or `take` answers the step.
        Lesson {
            number: usize,
            #[cfg_attr(test, ts(type = "string | null"))]
            card: Option<Card>,
            #[serde(default)]
            take: bool,
        },
        /// Where the asker stands with today's deal.
        Daily,
        History,
        Rules,
        Review(ReviewQuery),
        Matches(MatchesQuery),
        Rating(RatingQuery),
        Statistics(StatisticsQuery),
        Leaderboard(LeaderboardQuery),
        Season(SeasonQuery),
        Tournament(TournamentQuery),
    }

    /// Without both, it is about the asker's last finished round.
    #[cfg_attr(test, ts(optional_fields))]
    pub struct ReviewQuery {
        #[serde(rename = "match")]
        pub match_id: Option<String>,
        pub round: Option<u8>,
    }

    #[cfg_attr(test, ts(optional_fields))]
    pub struct MatchesQuery {
        /// A match's id. Only older matches are listed.
        pub before: Option<String>,
        pub limit: Option<u32>,
    }

    /// What one match did to the asker's rating.
    pub struct RatingQuery {
        #[serde(rename = "match")]
        pub match_id: String,
    }

    /// With no person, it is about the asker.
    #[cfg_attr(test, ts(optional_fields))]
    pub struct StatisticsQuery {
        pub person: Option<i64>,
    }

    #[cfg_attr(test, ts(optional_fields))]
    pub struct LeaderboardQuery {
        #[cfg_attr(test, ts(as = "Option<String>"))]
        pub period: Option<Period>,
        /// A preset, or `all`.
        pub rules: Option<String>,
        #[cfg_attr(test, ts(as = "Option<String>"))]
        pub company: Option<Company>,
        #[cfg_attr(test, ts(as = "Option<String>"))]
        pub order: Option<SortOrder>,
        /// Counted from 0.
        pub page: Option<u16>,
    }

    /// With no id, it is about the room's latest tournament.
    #[cfg_attr(test, ts(optional_fields))]
    pub struct TournamentQuery {
        pub id: Option<String>,
    }

    /// With no id, it is about the season that is running, or else the newest.
    #[cfg_attr(test, ts(optional_fields))]
    pub struct SeasonQuery {
        pub id: Option<i64>,
    }
}

wire! { Serialize:
    /// The reply to the `Query` with the same `type`. A route of the server sends only its `body`.
    #[serde(tag = "type", content = "body", rename_all = "kebab-case")]
    pub enum Reply {
        Setup(Vec<FormField>),
        PresetRules(Vec<RulesSection>),
        Lesson(Box<LessonStep>),
        Daily(DailyStatus),
        History(History),
        Rules(Vec<RulesSection>),
        Review(Review),
        Matches(Vec<PastMatch>),
        Rating(RatingChange),
        Statistics(Box<Statistics>),
        Leaderboard(Leaderboard),
        Season(Box<SeasonPage>),
        Tournament(Box<TournamentPage>),
    }
}
