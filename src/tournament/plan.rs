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
/// How many stages a tournament may have, counting the final.
pub const STAGES: RangeInclusive<u8> = 2..=9;
/// How long before a scheduled start check-in opens.
pub const CHECK_IN: Duration = Duration::from_secs(15 * 60);
pub const FURTHEST_START_DAYS: u64 = 90;
const LONGEST_TIMER: Duration = Duration::from_secs(2 * 60);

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
pub struct TournamentChoices {
    pub name: Option<String>,
    pub start: Option<String>,
    pub zone: Option<String>,
    pub stages: Option<String>,
    pub table: Choices,
}

impl TournamentChoices {
    /// Makes a plan from these options and the community's defaults. Also returns the zone in which the start time was
    /// read.
    pub fn plan(
        &self,
        (mut setup, wording): (Setup, Wording),
        zone: &Zone,
        now: Time,
    ) -> Result<(TournamentPlan, Zone), TournamentRefusal> {
        let mut zone = match &self.zone {
            Some(typed) => Zone::read(typed).map_err(TournamentRefusal::Doubt)?,
            None => zone.clone(),
        };

        let mut starts_at = None;
        if let Some(typed) = &self.start {
            let (start, start_zone) = read_moment(typed, &zone, now).map_err(TournamentRefusal::Doubt)?;
            if now.until(start).as_secs() > FURTHEST_START_DAYS * 24 * 60 * 60 {
                return Err(TournamentRefusal::TooFarAhead);
            }
            starts_at = Some(start);
            zone = start_zone;
        }

        let name = self.name.as_deref().map(|typed| read_name(typed).ok_or(TournamentRefusal::BadName)).transpose()?;
        let stages = self.stages.as_deref().map(read_stages).transpose()?;

        setup.solo = false;
        let longest_timer = setup.longest_timer().map_or(LONGEST_TIMER, |longest| longest.min(LONGEST_TIMER));
        setup.limit_timer(Some(longest_timer));
        let setup = self.table.apply_to(setup).map_err(TournamentRefusal::Setup)?;
        // The plan holds the setup of a typical table: four people, with no round played.
        let setup = setup.for_sitting(None, 4, 0);

        Ok((TournamentPlan { name, starts_at, stages, setup, wording }, zone))
    }
}

fn read_stages(typed: &str) -> Result<u8, TournamentRefusal> {
    let stages = tidied(typed).parse().ok();
    stages.filter(|stages| STAGES.contains(stages)).ok_or(TournamentRefusal::BadStages)
}

impl TournamentPlan {
    /// By default, each stage before the final can pick out the best of four times as many people.
    pub(super) fn stages_for(&self, people: usize) -> u8 {
        self.stages.unwrap_or(2 + (people.max(4) - 1).ilog(4) as u8)
    }
}
