//! What an organiser chooses.

use std::{ops::RangeInclusive, sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};

use super::TournamentRefusal;
use crate::{
    calendar::{Zone, read_moment},
    game::Time,
    people::{read_name, tidied},
    table::{Choices, Setup, Wording},
};

pub const ENTRANTS: RangeInclusive<usize> = 4..=256;
/// With the final.
pub const STAGES: RangeInclusive<u8> = 2..=9;
/// Before a start that has a time.
pub const CHECK_IN: Duration = Duration::from_secs(15 * 60);
pub const FURTHEST_START_DAYS: u64 = 90;
const LONGEST_TIMER: Duration = Duration::from_secs(2 * 60);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TournamentPlan {
    pub name: Option<Arc<str>>,
    pub starts_at: Option<Time>,
    /// `None` to follow the number of people.
    pub stages: Option<u8>,
    pub setup: Setup,
    pub wording: Wording,
}

/// As they were typed.
#[derive(Default)]
pub struct TournamentChoices {
    pub name: Option<String>,
    pub start: Option<String>,
    pub zone: Option<String>,
    pub stages: Option<String>,
    pub table: Choices,
}

impl TournamentChoices {
    /// From the community's defaults and zone. It also returns the zone in which the start was read.
    pub fn plan(
        &self,
        (mut setup, wording): (Setup, Wording),
        zone: &Zone,
        now: Time,
    ) -> Result<(TournamentPlan, Zone), TournamentRefusal> {
        let zone = self.zone.as_deref().map_or(Ok(zone.clone()), Zone::read).map_err(TournamentRefusal::Doubt)?;
        let start = self.start.as_deref().map(|typed| read_moment(typed, &zone, now));
        let (starts_at, own_zone) = start.transpose().map_err(TournamentRefusal::Doubt)?.unzip();
        if starts_at.is_some_and(|start| now.until(start).as_secs() > FURTHEST_START_DAYS * 24 * 60 * 60) {
            return Err(TournamentRefusal::TooFarAhead);
        }
        let name = self.name.as_deref().map(|typed| read_name(typed).ok_or(TournamentRefusal::BadName)).transpose()?;
        let stages =
            |typed| tidied(typed).parse().ok().filter(|it| STAGES.contains(it)).ok_or(TournamentRefusal::BadStages);
        let stages = self.stages.as_deref().map(stages).transpose()?;
        setup.solo = false;
        setup.limit_timer(Some(setup.longest_timer().map_or(LONGEST_TIMER, |longest| longest.min(LONGEST_TIMER))));
        let setup = self.table.apply_to(setup).map_err(TournamentRefusal::Setup)?.for_sitting(None, 4, 0);
        Ok((TournamentPlan { name, starts_at, stages, setup, wording }, own_zone.unwrap_or(zone)))
    }
}

impl TournamentPlan {
    /// By default, each stage before the final can pick out the best of four times as many people.
    pub(super) fn stages_for(&self, people: usize) -> u8 {
        self.stages.unwrap_or(2 + (people.max(4) - 1).ilog(4) as u8)
    }
}
