//! Which rounds a leaderboard counts.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use time::{Duration, UtcDateTime};

use crate::{game::Time, people::choice, rules::Preset};

choice! {
    /// By the calendar, in UTC. A week starts on Monday.
    Period { All, Month, Week }
    /// Whether another person had a seat in the round.
    Company { All, People, Solo }
    Order { Par, Rating }
}

/// It is part of buttons' ids, so it must keep its form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    pub period: Period,
    /// `None` for all.
    pub preset: Option<Preset>,
    pub company: Company,
    pub order: Order,
}

/// The names under which the totals for one filter are stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scope {
    pub period: String,
    pub preset: &'static str,
    pub company: &'static str,
}

impl Period {
    /// `all`, a month as `2026-12`, or a week as its Monday, `2026-12-21`.
    fn name_at(self, time: Time) -> String {
        let day = UtcDateTime::from_unix_timestamp(time.seconds()).unwrap_or(UtcDateTime::UNIX_EPOCH).date();
        match self {
            Period::All => "all".into(),
            Period::Month => format!("{}-{:02}", day.year(), u8::from(day.month())),
            Period::Week => (day - Duration::days(day.weekday().number_days_from_monday().into())).to_string(),
        }
    }
}

impl Filter {
    pub fn scope_at(self, time: Time) -> Scope {
        let preset = self.preset.map_or("all", Preset::name);
        Scope { period: self.period.name_at(time), preset, company: self.company.into() }
    }

    /// Every filter that lets such a round through, while its week and month last.
    pub(super) fn all_matching(preset: Preset, company: Company) -> impl Iterator<Item = Filter> {
        let kinds = [None, Some(preset)].map(|preset| [Company::All, company].map(|company| (preset, company)));
        Period::VARIANTS.iter().flat_map(move |&period| {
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
        let sunday_3_january_2027_at_23_59_59 = 1_799_020_799_000;
        let names = |ms| [Period::Week, Period::Month].map(|period| period.name_at(Time(ms)));
        assert_eq!(names(sunday_3_january_2027_at_23_59_59), ["2026-12-28", "2027-01"]);
        assert_eq!(names(sunday_3_january_2027_at_23_59_59 + 1000), ["2027-01-04", "2027-01"]);
    }
}
