//! Which rounds a leaderboard counts.

use jiff::ToSpan;
use serde::{Deserialize, Serialize};

use crate::{calendar::Day, people::choice, rules::Preset};

choice! {
    /// A calendar period, in the community's time zone. A week starts on Monday.
    Period { All, Month, Week, LastMonth, LastWeek }
    /// Whether another person had a seat in the round.
    Company { All, People, Solo }
    /// How a leaderboard is sorted. `Worst` is by par too, with the most losses first.
    SortOrder { Par, Rating, Worst }
}

/// What a leaderboard counts, and how it is sorted. Button ids contain its JSON, so that must not change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    pub period: Period,
    /// `None` for all presets.
    pub preset: Option<Preset>,
    pub company: Company,
    pub order: SortOrder,
}

/// The key under which the totals for one filter are stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scope {
    pub period: String,
    pub preset: &'static str,
    pub company: &'static str,
}

impl Period {
    /// The period's stored name, as of `day`: `all`, a month as `2026-12`, or a week as its Monday, `2026-12-21`.
    pub fn name_on(self, day: Day) -> String {
        match self {
            Period::All => "all".into(),
            Period::Month => day.strftime("%Y-%m").to_string(),
            Period::Week => day.saturating_sub(day.weekday().to_monday_zero_offset().days()).to_string(),
            Period::LastMonth => Period::Month.name_on(day.saturating_sub(1.month())),
            Period::LastWeek => Period::Week.name_on(day.saturating_sub(1.week())),
        }
    }
}

impl Filter {
    pub fn scope_on(self, day: Day) -> Scope {
        let preset = self.preset.map_or("all", Preset::name);
        Scope { period: self.period.name_on(day), preset, company: self.company.into() }
    }

    /// Every filter that counts a round with this preset and company, during the round's own week and month.
    pub(super) fn all_matching(preset: Preset, company: Company) -> impl Iterator<Item = Filter> {
        let kinds = [None, Some(preset)].map(|preset| [Company::All, company].map(|company| (preset, company)));
        [Period::All, Period::Month, Period::Week].into_iter().flat_map(move |period| {
            let kinds = kinds.into_iter().flatten();
            kinds.map(move |(preset, company)| Filter { period, preset, company, ..Filter::default() })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_week_is_named_for_its_monday_even_in_another_year() {
        let periods = [Period::Week, Period::Month, Period::LastWeek, Period::LastMonth];
        let names = |day: &str| periods.map(|period| period.name_on(day.parse().unwrap()));
        assert_eq!(names("2027-01-03"), ["2026-12-28", "2027-01", "2026-12-21", "2026-12"]);
        assert_eq!(names("2027-01-04"), ["2027-01-04", "2027-01", "2026-12-28", "2026-12"]);
        assert_eq!(names("2027-03-31")[3], "2027-02");
    }
}
