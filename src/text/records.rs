//! Leaderboards and statistics in words.

use super::{Medium, Words, say};
use crate::{
    ranking::{COMPUTER_RATINGS, Catcher, Company, HeadToHead, Order, Period, Rating, Stats, Totals},
    rules::Preset,
};

impl Words {
    pub fn period_name(self, period: Period) -> String {
        match period {
            Period::All => say!(self, "board-period-all"),
            Period::Month => say!(self, "board-period-month"),
            Period::Week => say!(self, "board-period-week"),
            Period::LastMonth => say!(self, "board-period-last-month"),
            Period::LastWeek => say!(self, "board-period-last-week"),
        }
    }

    pub fn preset_name(self, preset: Option<Preset>) -> String {
        preset.map_or_else(|| say!(self, "board-rules-all"), |preset| self.title(preset))
    }

    pub fn company_name(self, company: Company) -> String {
        match company {
            Company::All => say!(self, "board-company-all"),
            Company::People => say!(self, "board-company-people"),
            Company::Solo => say!(self, "board-company-solo"),
        }
    }

    pub fn order_name(self, order: Order) -> String {
        match order {
            Order::Par => say!(self, "board-order-par"),
            Order::Rating => say!(self, "board-order-rating"),
            Order::Worst => say!(self, "board-order-worst"),
        }
    }

    pub fn about_par(self, order: Order) -> String {
        if order == Order::Worst { say!(self, "board-about-worst") } else { say!(self, "board-about-par") }
    }

    pub fn record(self, totals: Totals) -> String {
        say!(self, "board-record", losses = totals.losses, rounds = totals.rounds, wins = totals.matches_won)
    }

    pub fn rating(self, rating: Rating) -> String {
        let points = rating.points.round();
        if rating.is_provisional() { say!(self, "board-provisional", rating = points) } else { points.to_string() }
    }

    /// One fact a line. `catcher` names whoever cut them most, safely.
    pub fn stats(self, stats: &Stats, medium: &dyn Medium, catcher: impl Fn(&Catcher) -> String) -> Vec<String> {
        let ((rate, par), best, cuts) = (stats.totals.percentages(), stats.best_rating().round(), stats.cuts);
        let to_go = Rating::PROVISIONAL_ROUNDS.saturating_sub(stats.rating.rounds);
        let (rate, count) = (say!(self, "stats-percent", number = rate), |count: u32| medium.strong(count.to_string()));
        let caught = |(who, times): &(Catcher, u32)| {
            say!(self, "stats-catcher", name = medium.strong(catcher(who)), times = *times)
        };
        let lines = [
            Some(say!(self, "stats-rating", rating = medium.strong(self.rating(stats.rating)), best = best)),
            (to_go > 0).then(|| medium.faint(say!(self, "stats-provisional", rounds = to_go))),
            Some(say!(self, "stats-losses", rate = medium.strong(rate), par = par)),
            Some(medium.faint(self.record(stats.totals))),
            Some(say!(self, "stats-first-outs", count = count(stats.first_outs))),
            Some(say!(self, "stats-streak", current = count(stats.streak), best = stats.best_streak)),
            Some(say!(self, "stats-cuts", given = count(cuts.given), taken = count(cuts.taken))),
            (cuts.biggest_pile > 0).then(|| say!(self, "stats-pile", cards = count(cuts.biggest_pile))),
            stats.catcher.as_ref().map(caught),
        ];
        lines.into_iter().flatten().collect()
    }

    pub fn head_to_head(self, HeadToHead { finished_ahead: (ahead, behind), losses, cuts }: HeadToHead) -> [String; 3] {
        [
            say!(self, "stats-against", ahead = ahead, behind = behind),
            say!(self, "stats-against-losses", mine = losses.0, theirs = losses.1),
            say!(self, "stats-against-cuts", mine = cuts.0, theirs = cuts.1),
        ]
    }

    pub fn about_stats(self) -> String {
        let level = |(level, rating): (String, f64)| say!(self, "stats-level", level = level, rating = rating);
        say!(self, "stats-about", levels = self.list(self.computer_ratings().map(level)))
    }

    pub fn computer_ratings(self) -> [(String, f64); 4] {
        COMPUTER_RATINGS.map(|(level, rating)| (self.level(level), rating))
    }
}
