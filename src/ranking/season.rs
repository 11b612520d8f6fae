//! Seasons, which are leagues that run between two dates: planning one, and ranking its players.

use std::{cmp::Reverse, sync::Arc};

use jiff::ToSpan;
use serde::{Deserialize, Serialize};

use super::{Company, Rating, SortOrder, Totals};
use crate::{
    calendar::{Ambiguity, Day, Zone, parse_day},
    game::Time,
    people::{Person, normalise_input, parse_name},
};

pub const LONGEST_SEASON_DAYS: i32 = 366;
pub const MOST_ROUNDS_TO_QUALIFY: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeasonId(pub i64);

/// A season's dates, and which rounds it counts.
#[derive(Clone, Debug, PartialEq)]
pub struct SeasonPlan {
    pub name: Option<Arc<str>>,
    pub first_day: Day,
    pub last_day: Day,
    pub zone: Zone,
    pub company: Company,
    pub rounds_to_qualify: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Season {
    pub id: SeasonId,
    pub plan: SeasonPlan,
    /// The end of the last day, unless the season was ended early.
    pub ends_at: Time,
    /// Whether the season is over and its final standings are stored.
    pub is_frozen: bool,
}

/// A plan that is yet to be confirmed.
#[derive(Clone, Debug, PartialEq)]
pub struct SeasonDraft {
    pub plan: SeasonPlan,
    /// The season that the plan changes, or `None` for a new season.
    pub existing: Option<Season>,
}

/// A season's settings as they were typed. One that is left out keeps its current value, or gets its default.
#[derive(Default, PartialEq)]
pub struct SeasonChoices {
    pub name: Option<String>,
    pub first_day: Option<String>,
    pub last_day: Option<String>,
    pub zone: Option<String>,
    pub company: Option<Company>,
    pub rounds_to_qualify: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeasonError {
    NoSeason,
    Over,
    BadName,
    Ambiguity(Ambiguity),
    EndsBeforeItStarts,
    EndsInThePast,
    TooLong,
    BadRounds,
    /// Another season that is not over has these days.
    Overlaps {
        first_day: Day,
        last_day: Day,
    },
    NotBegun,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeasonRow {
    /// `None` for someone who has erased their data or hidden since the season ended.
    pub person: Option<Person>,
    /// `None` with too few rounds to qualify.
    pub place: Option<usize>,
    pub totals: Totals,
    /// The rating in whole points, now or as it stood when the season ended.
    pub rating: i64,
}

pub struct SeasonStandings {
    pub season: Season,
    pub has_begun: bool,
    /// The rows are best first, with those who have not qualified last.
    pub rows: Vec<SeasonRow>,
}

impl SeasonChoices {
    /// `seasons` and `zone` are the community's. A first day that lies ahead, outside every season that is not over,
    /// plans a new one. Anything else changes the season that it falls in, or the next to end.
    pub fn draft(&self, seasons: &[Season], zone: &Zone, now: Time) -> Result<SeasonDraft, SeasonError> {
        let zone = match &self.zone {
            Some(typed) => Zone::parse(typed).map_err(SeasonError::Ambiguity)?,
            None => zone.clone(),
        };
        let today = zone.day_of(now);
        let first_day = parse_optional_day(self.first_day.as_deref(), today, None)?;

        let mut open = seasons.iter().filter(|season| !season.is_frozen);
        let existing = match first_day {
            // A running season's days are never given up to one that starts later.
            Some(day) if day > today => open.find(|season| season.plan.first_day > today && season.plan.has_day(day)),
            Some(_) => open.find(|season| season.plan.first_day <= today),
            None => open.min_by_key(|season| season.ends_at),
        };

        let plan = self.plan(existing.map(|season| &season.plan), zone, now)?;
        let draft = SeasonDraft { plan, existing: existing.cloned() };
        draft.check_conflicts(seasons)?;
        Ok(draft)
    }

    /// `current` is the plan of the season that these choices change.
    fn plan(&self, current: Option<&SeasonPlan>, zone: Zone, now: Time) -> Result<SeasonPlan, SeasonError> {
        let today = zone.day_of(now);
        let typed_first_day = parse_optional_day(self.first_day.as_deref(), today, None)?;
        let first_day = typed_first_day.or(current.map(|plan| plan.first_day)).unwrap_or(today);

        let typed_last_day = parse_optional_day(self.last_day.as_deref(), today, Some(first_day))?;
        let a_month_on = first_day.saturating_add(1.month()).saturating_sub(1.day());
        let last_day = typed_last_day.or(current.map(|plan| plan.last_day)).unwrap_or(a_month_on);

        if last_day < first_day {
            return Err(SeasonError::EndsBeforeItStarts);
        } else if last_day < today {
            return Err(SeasonError::EndsInThePast);
        } else if last_day >= first_day.saturating_add(LONGEST_SEASON_DAYS.days()) {
            return Err(SeasonError::TooLong);
        }

        let name = match &self.name {
            Some(typed) => Some(parse_name(typed).ok_or(SeasonError::BadName)?),
            None => current.and_then(|plan| plan.name.clone()),
        };
        let rounds_to_qualify = match &self.rounds_to_qualify {
            Some(typed) => parse_rounds_to_qualify(typed).ok_or(SeasonError::BadRounds)?,
            None => current.map_or(Rating::PROVISIONAL_ROUNDS, |plan| plan.rounds_to_qualify),
        };
        let company = self.company.or(current.map(|plan| plan.company)).unwrap_or(Company::People);
        Ok(SeasonPlan { name, first_day, last_day, zone, company, rounds_to_qualify })
    }
}

fn parse_optional_day(typed: Option<&str>, today: Day, not_before: Option<Day>) -> Result<Option<Day>, SeasonError> {
    let day = typed.map(|typed| parse_day(typed, today, not_before));
    day.transpose().map_err(SeasonError::Ambiguity)
}

fn parse_rounds_to_qualify(typed: &str) -> Option<u32> {
    let rounds = normalise_input(typed).parse().ok()?;
    (1..=MOST_ROUNDS_TO_QUALIFY).contains(&rounds).then_some(rounds)
}

impl SeasonDraft {
    /// Checks that the draft can be stored among the community's seasons as they are now.
    pub fn check_conflicts(&self, seasons: &[Season]) -> Result<(), SeasonError> {
        let is_the_changed_one =
            |season: &Season| self.existing.as_ref().is_some_and(|changed| changed.id == season.id);
        let mut open = seasons.iter().filter(|season| !season.is_frozen);
        if self.existing.is_some() && !open.clone().any(is_the_changed_one) {
            return Err(SeasonError::Over);
        }

        let overlaps =
            |other: &SeasonPlan| other.first_day <= self.plan.last_day && self.plan.first_day <= other.last_day;
        match open.find(|season| !is_the_changed_one(season) && overlaps(&season.plan)) {
            Some(Season { plan, .. }) => {
                Err(SeasonError::Overlaps { first_day: plan.first_day, last_day: plan.last_day })
            }
            None => Ok(()),
        }
    }
}

impl SeasonPlan {
    fn has_day(&self, day: Day) -> bool {
        (self.first_day..=self.last_day).contains(&day)
    }

    pub fn starts_at(&self) -> Time {
        self.zone.start_of(self.first_day)
    }

    pub fn ends_at(&self) -> Time {
        self.zone.start_of(self.last_day.saturating_add(1.day()))
    }

    /// Puts the rows in order and gives them their places. No place is shared, so there is one champion.
    pub fn rank(&self, rows: &mut [SeasonRow]) {
        let has_qualified = |row: &SeasonRow| row.totals.rounds >= self.rounds_to_qualify;
        let tie_break = |row: &SeasonRow| (Reverse(row.rating), row.person.as_ref().map(|person| person.id));
        rows.sort_by(|one, other| {
            let by_qualifying = has_qualified(other).cmp(&has_qualified(one));
            let by_record = one.totals.compare(other.totals, SortOrder::Par);
            let by_tie_break = tie_break(one).cmp(&tie_break(other));
            by_qualifying.then(by_record).then(by_tie_break)
        });

        for (place, row) in (1..).zip(rows) {
            row.place = has_qualified(row).then_some(place);
        }
    }
}

impl SeasonStandings {
    pub fn champion(&self) -> Option<&SeasonRow> {
        self.rows.first().filter(|row| self.season.is_frozen && row.place.is_some())
    }

    /// The season's overall loser: the last of those who qualified, unless they are the champion or never lost.
    pub fn bondi(&self) -> Option<&SeasonRow> {
        let last = self.rows.iter().skip(1).rfind(|row| row.place.is_some());
        last.filter(|row| self.season.is_frozen && row.totals.losses > 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::people::PersonId;

    /// 22:00 UTC on 31 January 2040, when it is February in the Maldives.
    const NOW: Time = Time(2_211_660_000_000);

    fn draft(seasons: &[Season], first_day: &str, last_day: &str) -> Result<SeasonDraft, SeasonError> {
        let unless_empty = |typed: &str| (!typed.is_empty()).then(|| typed.to_owned());
        let choices = SeasonChoices {
            first_day: unless_empty(first_day),
            last_day: unless_empty(last_day),
            zone: Some("maldives".into()),
            ..Default::default()
        };
        choices.draft(seasons, &Zone::default(), NOW)
    }

    fn plan(first_day: &str, last_day: &str) -> Result<SeasonPlan, SeasonError> {
        draft(&[], first_day, last_day).map(|draft| draft.plan)
    }

    #[test]
    fn a_later_season_is_planned_beside_the_running_one_and_never_over_it() {
        let season = |id, first_day| {
            let plan = plan(first_day, "").unwrap();
            Season { id: SeasonId(id), ends_at: plan.ends_at(), plan, is_frozen: false }
        };
        let seasons = [season(2, "1 april"), season(1, "1 feb")];
        let changed = |first, last| draft(&seasons, first, last).map(|draft| draft.existing.map(|season| season.id.0));
        let overlaps =
            |Season { plan, .. }: &Season| SeasonError::Overlaps { first_day: plan.first_day, last_day: plan.last_day };

        assert_eq!(changed("1 march", ""), Ok(None));
        assert_eq!(changed("", "10 march"), Ok(Some(1)));
        assert_eq!(changed("20 jan", ""), Ok(Some(1)));
        assert_eq!(changed("5 april", ""), Ok(Some(2)));
        assert_eq!(changed("15 feb", ""), Err(overlaps(&seasons[1])));
        assert_eq!(changed("", "10 april"), Err(overlaps(&seasons[0])));
    }

    #[test]
    fn by_default_it_is_a_month_from_today_in_its_own_zone() {
        let plan = plan("", "").unwrap();
        let in_utc = [plan.starts_at(), plan.ends_at()].map(|time| Zone::default().format_local_time(time));
        assert_eq!(in_utc, ["2040-01-31 19:00", "2040-02-29 19:00"]);
        assert_eq!((plan.company, plan.rounds_to_qualify), (Company::People, 10));
    }

    #[test]
    fn days_that_make_no_season_are_refused() {
        assert_eq!(plan("1 march", "2040-02-20"), Err(SeasonError::EndsBeforeItStarts));
        assert_eq!(plan("1 jan", "31 jan"), Err(SeasonError::EndsInThePast));
        assert_eq!(plan("2040-02-01", "2041-02-01"), Err(SeasonError::TooLong));
        assert_eq!(plan("03/04", ""), Err(SeasonError::Ambiguity(Ambiguity::DayOrMonthFirst)));
    }

    #[test]
    fn only_those_with_enough_rounds_have_a_place_and_none_is_shared() {
        let row = |person, rounds, losses, rating| {
            let par = Totals::one_round(4).par * u64::from(rounds);
            let totals = Totals { rounds, losses, par, matches_won: 0 };
            SeasonRow { person: Some(Person::new(PersonId(person), "")), place: None, totals, rating }
        };
        let mut rows = [row(1, 2, 0, 0), row(2, 20, 5, 0), row(3, 3, 0, 1000), row(4, 3, 0, 1001)];
        SeasonPlan { rounds_to_qualify: 3, ..plan("", "").unwrap() }.rank(&mut rows);
        let order = rows.map(|row| (row.person.unwrap().id.0, row.place));
        assert_eq!(order, [(4, Some(1)), (3, Some(2)), (2, Some(3)), (1, None)]);
    }
}
