//! What an organiser chooses.

use std::{ops::RangeInclusive, sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};

use super::TournamentRefusal;
use crate::{
    calendar::{Zone, parse_moment},
    game::Time,
    people::{normalise_input, parse_name},
    table::{Setup, SetupOptions, Wording},
};

pub const ENTRANTS: RangeInclusive<usize> = 4..=256;
/// How many stages a tournament may have, counting the final.
pub const STAGES: RangeInclusive<u8> = 2..=9;
/// How long before a scheduled start check-in opens.
pub const CHECK_IN_DURATION: Duration = Duration::from_mins(15);
pub const MAX_DAYS_AHEAD: u64 = 90;
const LONGEST_TIMER: Duration = Duration::from_mins(2);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TournamentPlan {
    pub name: Option<Arc<str>>,
    pub starts_at: Option<Time>,
    /// `None` if the number of stages follows from the number of people.
    pub stages: Option<u8>,
    pub setup: Setup,
    pub wording: Wording,
}

/// An organiser's options, as they were typed.
#[derive(Default)]
pub struct TournamentOptions {
    pub name: Option<String>,
    pub start: Option<String>,
    pub zone: Option<String>,
    pub stages: Option<String>,
    pub table: SetupOptions,
}

impl TournamentOptions {
    /// Makes a plan from these options and the community's defaults. Also returns the zone in which the start time was
    /// read.
    pub fn plan(
        &self,
        mut setup: Setup,
        wording: Wording,
        zone: &Zone,
        now: Time,
    ) -> Result<(TournamentPlan, Zone), TournamentRefusal> {
        let mut zone = match &self.zone {
            Some(typed) => Zone::parse(typed).map_err(TournamentRefusal::AmbiguousTime)?,
            None => zone.clone(),
        };

        let mut starts_at = None;
        if let Some(typed) = &self.start {
            let (start, start_zone) = parse_moment(typed, &zone, now).map_err(TournamentRefusal::AmbiguousTime)?;
            if now.until(start) > Duration::from_hours(MAX_DAYS_AHEAD * 24) {
                return Err(TournamentRefusal::TooFarAhead);
            }
            starts_at = Some(start);
            zone = start_zone;
        }

        let name = self.name.as_deref().map(|typed| parse_name(typed).ok_or(TournamentRefusal::BadName)).transpose()?;
        let stages = self.stages.as_deref().map(read_stages).transpose()?;

        setup.solo = false;
        let longest_timer = setup.longest_timer().map_or(LONGEST_TIMER, |longest| longest.min(LONGEST_TIMER));
        setup.limit_timer(Some(longest_timer));
        let setup = self.table.apply_to(setup).map_err(TournamentRefusal::Setup)?;
        // The plan holds the setup of a typical table: four people, with no round played.
        let setup = setup.for_tournament_table(None, 4, 0);

        Ok((TournamentPlan { name, starts_at, stages, setup, wording }, zone))
    }
}

fn read_stages(typed: &str) -> Result<u8, TournamentRefusal> {
    let stages = normalise_input(typed).parse().ok();
    stages.filter(|stages| STAGES.contains(stages)).ok_or(TournamentRefusal::BadStages)
}

impl TournamentPlan {
    /// By default, each stage before the final can pick out the best of four times as many people.
    pub(super) fn stages_for(&self, people: usize) -> u8 {
        self.stages.unwrap_or(2 + (people.max(4) - 1).ilog(4) as u8)
    }
}
