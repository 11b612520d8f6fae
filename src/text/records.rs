//! Leaderboards and statistics in words.

use super::{Markup, Words, say};
use crate::{
    ranking::{COMPUTER_RATINGS, Company, Cutter, HeadToHead, Percentages, Period, Rating, SortOrder, Stats, Totals},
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
        preset.map_or_else(|| say!(self, "board-rules-all"), |preset| self.preset_title(preset))
    }

    pub fn company_name(self, company: Company) -> String {
        match company {
            Company::All => say!(self, "board-company-all"),
            Company::People => say!(self, "board-company-people"),
            Company::Solo => say!(self, "board-company-solo"),
        }
    }

    pub fn order_name(self, order: SortOrder) -> String {
        match order {
            SortOrder::Par => say!(self, "board-order-par"),
            SortOrder::Rating => say!(self, "board-order-rating"),
            SortOrder::Worst => say!(self, "board-order-worst"),
        }
    }

    /// Explains how a leaderboard that is sorted by par ranks people.
    pub fn about_par(self, order: SortOrder) -> String {
        if order == SortOrder::Worst { say!(self, "board-about-worst") } else { say!(self, "board-about-par") }
    }

    pub fn totals_summary(self, totals: Totals) -> String {
        say!(self, "board-record", losses = totals.losses, rounds = totals.rounds, wins = totals.matches_won)
    }

    pub fn rating(self, rating: Rating) -> String {
        let points = rating.points.round();
        if rating.is_provisional() { say!(self, "board-provisional", rating = points) } else { points.to_string() }
    }

    /// One fact a line. `cutter_name` gives the name, safe to show, of whoever cut the person most.
    pub fn stats(self, stats: &Stats, markup: &dyn Markup, cutter_name: impl Fn(&Cutter) -> String) -> Vec<String> {
        let bold = |count: u32| markup.strong(count.to_string());
        let mut lines = Vec::new();

        let rating = markup.strong(self.rating(stats.rating));
        lines.push(say!(self, "stats-rating", rating = rating, best = stats.best_rating.round()));
        let rounds_to_go = stats.rating.rounds_until_settled();
        if rounds_to_go > 0 {
            lines.push(markup.faint(say!(self, "stats-provisional", rounds = rounds_to_go)));
        }

        let Percentages { lost: percent_lost, par } = stats.totals.percentages();
        let rate = markup.strong(say!(self, "stats-percent", number = percent_lost));
        lines.push(say!(self, "stats-losses", rate = rate, par = par));
        lines.push(markup.faint(self.totals_summary(stats.totals)));
        lines.push(say!(self, "stats-first-outs", count = bold(stats.first_outs)));
        lines.push(say!(self, "stats-streak", current = bold(stats.streak), best = stats.best_streak));

        let cuts = stats.cuts;
        lines.push(say!(self, "stats-cuts", given = bold(cuts.given), taken = bold(cuts.taken)));
        if cuts.biggest_pile > 0 {
            lines.push(say!(self, "stats-pile", cards = bold(cuts.biggest_pile)));
        }
        if let Some(top) = &stats.top_cutter {
            let name = markup.strong(cutter_name(&top.cutter));
            lines.push(say!(self, "stats-catcher", name = name, times = top.times));
        }
        lines
    }

    pub fn head_to_head(self, record: HeadToHead) -> [String; 3] {
        let HeadToHead { finished_ahead, losses, cuts } = record;
        [
            say!(self, "stats-against", ahead = finished_ahead.mine, behind = finished_ahead.theirs),
            say!(self, "stats-against-losses", mine = losses.mine, theirs = losses.theirs),
            say!(self, "stats-against-cuts", mine = cuts.mine, theirs = cuts.theirs),
        ]
    }

    pub fn about_stats(self) -> String {
        let levels =
            self.computer_ratings().map(|(level, rating)| say!(self, "stats-level", level = level, rating = rating));
        say!(self, "stats-about", levels = self.list(levels))
    }

    /// Each level's name, with its rating.
    pub fn computer_ratings(self) -> [(String, f64); 4] {
        COMPUTER_RATINGS.map(|(level, rating)| (self.level(level), rating))
    }
}
