//! A table's setup as plain data. `settings.rs` checks the changes that people make to it.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::{
    ai::Level,
    rules::{Preset, Ruleset, Scoring, Ties},
    table::{DAILY_SEATS, Daily, Pace, TournamentTable},
};

/// Everything that is chosen before a match: its rules, seats, computer level, timer and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    /// The deck count in these rules is only a preference. `ruleset` fits it to the table's final size.
    pub(super) rules: Ruleset,
    pub seats: usize,
    pub level: Level,
    pub(super) timer_seconds: Option<u64>,
    pub pace: Pace,
    pub hints: Hints,
    pub seating: Seating,
    /// A solo game is dealt at once against computer players, with no lobby.
    pub solo: bool,
    /// Only a solo game whose results nobody else sees lets its player take a move back.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub allows_undo: bool,
    /// A solo game has a timer only if one was asked for when it was started.
    pub(super) timer_was_asked_for: bool,
    /// The community's limit on the turn timer, in seconds. With a limit, the timer can't be off.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) longest_timer: Option<u64>,
    /// The table had a list of invitees, so a rematch is for those who played.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub by_invitation: bool,
    /// Set if a tournament runs the table.
    #[serde(rename = "sitting", skip_serializing_if = "Option::is_none")]
    pub tournament_table: Option<TournamentTable>,
    /// Set if the table plays a daily deal, which is on no leaderboard and moves no rating.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Daily>,
    /// Whether this is an open table, at which strangers are seated together.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub among_strangers: bool,
}

/// Whether other people may join a table.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum TableMode {
    #[default]
    Shared,
    Solo,
}

/// When players may ask for a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Hints {
    /// Only where one person plays.
    Solo,
    On,
    Off,
}

/// How the people in a lobby are given their seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Seating {
    Shuffled,
    /// In the lobby's order, with the computer players last.
    Listed,
}

impl Default for Setup {
    fn default() -> Setup {
        let seats = 4;
        let rules = Preset::default().ruleset(seats);
        Setup {
            rules,
            seats,
            level: Level::default(),
            timer_seconds: Some(60),
            pace: Pace::default(),
            hints: Hints::Solo,
            seating: Seating::Shuffled,
            solo: false,
            allows_undo: false,
            timer_was_asked_for: false,
            longest_timer: None,
            by_invitation: false,
            tournament_table: None,
            daily: None,
            among_strangers: false,
        }
    }
}

impl Setup {
    /// A setup for one person to play a single round of these rules to its end.
    pub(in crate::table) fn for_one_round(rules: Ruleset, seats: usize, level: Level) -> Setup {
        let rules = Ruleset { scoring: Scoring::Losses { rounds: 1 }, handicap: false, ..rules };
        Setup { rules, seats, level, solo: true, allows_undo: true, ..Setup::default() }
    }

    /// A daily deal is the same for everyone in all but its pace.
    pub fn for_daily(daily: Daily, pace: Pace) -> Setup {
        Setup {
            pace,
            hints: Hints::Off,
            seating: Seating::Listed,
            allows_undo: false,
            daily: Some(daily),
            ..Setup::for_one_round(Preset::Bondi.ruleset(DAILY_SEATS), DAILY_SEATS, Level::Hard)
        }
    }

    /// An open table plays a short match of the plain preset, on a short timer.
    pub fn for_strangers(preset: Preset) -> Setup {
        let defaults = Setup::default();
        let rules = Ruleset { scoring: Scoring::Losses { rounds: 3 }, ..preset.ruleset(defaults.seats) };
        Setup { rules, timer_seconds: Some(20), hints: Hints::Off, among_strangers: true, ..defaults }
    }

    /// `None` unless the table plays someone's first try at a daily deal.
    pub fn counted_daily(&self) -> Option<Daily> {
        self.daily.filter(|daily| !daily.is_practice)
    }

    /// The same setup, except that a second go at a daily deal is practice.
    pub fn for_rematch(self) -> Setup {
        Setup { daily: self.daily.map(|daily| Daily { is_practice: true, ..daily }), ..self }
    }

    /// The most rounds that a tournament's table plays. Penalty scoring needs a limit there.
    pub fn tournament_table_rounds(&self) -> u8 {
        self.rules.scoring.round_limit().unwrap_or(3)
    }

    /// This setup, adapted to a tournament's table of `people` who have already played `rounds_played` rounds.
    pub fn for_tournament_table(
        mut self,
        tournament_table: Option<TournamentTable>,
        people: usize,
        rounds_played: u8,
    ) -> Setup {
        let rounds_left = self.tournament_table_rounds().saturating_sub(rounds_played).max(1);
        match &mut self.rules.scoring {
            Scoring::Losses { rounds } => *rounds = rounds_left,
            Scoring::Penalty { round_limit, .. } => *round_limit = Some(rounds_left),
        }

        let seats = people.max(*self.preset().seats().start());
        Setup {
            seats,
            hints: Hints::Off,
            seating: Seating::Listed,
            solo: false,
            by_invitation: false,
            tournament_table,
            ..self
        }
    }

    pub const fn preset(&self) -> Preset {
        self.rules.preset
    }

    /// The rules that a match would be played by.
    pub fn ruleset(&self) -> Ruleset {
        let allowed_decks = self.preset().decks(self.seats);
        let decks = self.rules.decks.clamp(*allowed_decks.start(), *allowed_decks.end());

        // A lobby can't choose the rule for ties, so an older rule in a saved setup is ignored.
        Ruleset { decks, ties: Ties::ByPlaces, ..self.rules }
    }

    pub fn timer(&self) -> Option<Duration> {
        self.timer_seconds.filter(|_| !self.solo || self.timer_was_asked_for).map(Duration::from_secs)
    }

    pub fn longest_timer(&self) -> Option<Duration> {
        self.longest_timer.filter(|_| !self.solo).map(Duration::from_secs)
    }

    /// Sets the community's limit, and shortens the timer to fit. A solo game holds nobody up, so it is exempt.
    pub fn limit_timer(&mut self, longest: Option<Duration>) {
        self.longest_timer = longest.map(|longest| longest.as_secs());
        if let Some(longest) = self.longest_timer.filter(|_| !self.solo) {
            self.timer_seconds = Some(self.timer_seconds.map_or(longest, |seconds| seconds.min(longest)));
        }
    }
}
