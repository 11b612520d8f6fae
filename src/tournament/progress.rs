//! How a tournament moves on by itself: check-in, the stages, their tables, and its end.

use std::time::Duration;

use rand::seq::SliceRandom;

use super::{
    Attendance, CHECK_IN_DURATION, ENTRANTS, TableProgress, TableReport, Tournament, TournamentEnding, TournamentPhase,
    seating::draw_tables, stage::StageTable,
};
use crate::{game::Time, rules::SeatSet, table::Chance};

/// Check-in lasts at least this long, even if it opens late because the process was down.
const SHORTEST_CHECK_IN: Duration = Duration::from_mins(5);
/// The break between stages, as a multiple of the delay before a computer's card.
const BREAK_BEATS: u32 = 60;
/// A table that has no location after this long is not played.
const LOCATION_TIMEOUT: Duration = Duration::from_mins(15);
/// A table that loses its location more often than this is ended.
const MAX_RELOCATIONS: u8 = 3;
const FINALISTS: usize = 4;

impl Tournament {
    /// When the tournament next takes a step by itself. `pace` is the delay before a computer's card.
    pub fn next_due(&self, pace: Duration) -> Option<Time> {
        self.paused_until.or(match self.phase {
            TournamentPhase::SignUp { until } | TournamentPhase::CheckIn { until, .. } => Some(until),
            TournamentPhase::Stage => self.tables().iter().filter_map(gives_up_at).min(),
            TournamentPhase::Break { since } => Some(since + pace * BREAK_BEATS),
            TournamentPhase::Over(_) => None,
        })
    }

    /// Postpones every wait by a time in which nobody could act. An announced start time moves only once check-in has
    /// opened.
    pub fn postpone(&mut self, by: Duration) {
        if let TournamentPhase::CheckIn { until, .. } = &mut self.phase {
            *until = *until + by;
        }
        self.paused_until = self.paused_until.map(|until| until + by);
        for since in self.wait_starts() {
            *since = *since + by;
        }
    }

    /// Whether `postpone` would move anything.
    pub fn has_running_timer(&self) -> bool {
        match self.phase {
            _ if self.paused_until.is_some() => true,
            TournamentPhase::CheckIn { .. } | TournamentPhase::Break { .. } => true,
            TournamentPhase::Stage => self.tables().iter().any(|table| gives_up_at(table).is_some()),
            TournamentPhase::SignUp { .. } | TournamentPhase::Over(_) => false,
        }
    }

    /// When each current wait began: a table's for its location, or the break before the next stage.
    fn wait_starts(&mut self) -> impl Iterator<Item = &mut Time> {
        let tables = self.stages.last_mut().into_iter().flatten();
        let for_locations = tables.filter_map(|table| match &mut table.progress {
            TableProgress::Waiting(since) => Some(since),
            _ => None,
        });
        let for_next_stage = match &mut self.phase {
            TournamentPhase::Break { since } => Some(since),
            _ => None,
        };
        for_locations.chain(for_next_stage)
    }

    pub(super) fn resume(&mut self, now: Time) {
        if self.paused_until.take().is_some() {
            for since in self.wait_starts() {
                *since = now;
            }
        }
    }

    pub(super) fn take_due_step(&mut self, now: Time, chance: &mut Chance) {
        match (self.phase, self.plan.starts_at) {
            _ if self.paused_until.is_some() => self.resume(now),
            (TournamentPhase::SignUp { .. }, Some(start)) => {
                self.phase =
                    TournamentPhase::CheckIn { until: start.max(now + SHORTEST_CHECK_IN), was_extended: false };
            }
            (TournamentPhase::CheckIn { .. }, _) if self.starter_count() >= *ENTRANTS.start() => {
                self.start(now, chance)
            }
            (TournamentPhase::CheckIn { was_extended: false, .. }, _) => {
                self.phase = TournamentPhase::CheckIn { until: now + CHECK_IN_DURATION, was_extended: true };
            }
            (TournamentPhase::SignUp { .. } | TournamentPhase::CheckIn { .. }, _) => {
                self.end(TournamentEnding::NotPlayed)
            }
            (TournamentPhase::Stage, _) => {
                for table in 0..self.tables().len() {
                    if gives_up_at(&self.tables()[table]).is_some_and(|time| time <= now) {
                        self.close_table(table, TableReport::default(), now);
                    }
                }
            }
            (TournamentPhase::Break { .. }, _) if self.count(Attendance::is_in) < 2 => self.end_with_champion(),
            (TournamentPhase::Break { .. }, _) => self.draw_stage(now, chance),
            (TournamentPhase::Over(_), _) => {}
        }
    }

    pub(super) fn start(&mut self, now: Time, chance: &mut Chance) {
        self.plan.stages = Some(self.plan.stages_for(self.starter_count()));

        // Those who only signed up are out if there was a check-in, and play if there was none.
        let not_checked_in =
            if matches!(self.phase, TournamentPhase::CheckIn { .. }) { Attendance::Out } else { Attendance::Ready };
        let signed_up = self.entrants.iter_mut().filter(|entrant| entrant.attendance == Attendance::SignedUp);
        for entrant in signed_up {
            entrant.attendance = not_checked_in;
        }

        self.draw_stage(now, chance);
    }

    /// Begins the next stage, and seats the entrants who are ready at its tables.
    fn draw_stage(&mut self, now: Time, chance: &mut Chance) {
        let mut ranked = self.ranked();
        ranked.retain(|score| self.entrants[score.entrant].attendance == Attendance::Ready);
        if !self.has_started() {
            ranked.shuffle(chance.rng());
        } else if self.stages.len() + 1 == self.stage_count() {
            ranked.truncate(FINALISTS);
        }
        for score in &ranked {
            self.entrants[score.entrant].attendance = Attendance::Seated;
        }

        let mut tables = draw_tables(&ranked, &self.stages);
        for table in &mut tables {
            table.shuffle(chance.rng());
        }

        self.locations.resize(self.locations.len().max(tables.len()), None);
        self.stages.push(tables.into_iter().map(|entrants| StageTable::new(entrants, now)).collect());
        self.phase = TournamentPhase::Stage;
    }

    pub(super) fn close_table(&mut self, number: usize, report: TableReport, now: Time) {
        let is_open = self.is_open();
        let setup = self.plan.setup;
        let table = self.stages.last_mut().and_then(|tables| tables.get_mut(number));
        let Some(table) = table.filter(|table| !table.is_done()) else { return };
        if !is_open {
            table.progress = TableProgress::Done;
            return;
        }

        table.rounds.extend(report.rounds);
        if report.needs_new_location {
            self.locations[number] = None;
            table.relocations += 1;
            if table.relocations <= MAX_RELOCATIONS && table.rounds.len() < setup.tournament_table_rounds().into() {
                table.progress = TableProgress::Waiting(now);
                return;
            }
        }

        let mut gone = SeatSet::default();
        for (seat, entrant) in table.seats() {
            let attendance = &mut self.entrants[entrant].attendance;
            if report.gone.contains(seat) || *attendance != Attendance::Seated {
                gone.insert(seat);
            }
            if *attendance == Attendance::Seated {
                *attendance = if gone.contains(seat) { Attendance::Out } else { Attendance::Ready };
            }
        }

        table.finish(setup.ruleset().scoring, gone);

        if self.tables().iter().all(StageTable::is_done) {
            self.end_stage(now);
        }
    }

    fn end_stage(&mut self, now: Time) {
        if self.stages.iter().flatten().all(|table| table.rounds.is_empty()) {
            self.end(TournamentEnding::NotPlayed);
        } else if self.stages.len() == self.stage_count() {
            self.end_with_champion();
        } else {
            self.phase = TournamentPhase::Break { since: now };
        }
    }

    fn end_with_champion(&mut self) {
        self.end(self.champion().map_or(TournamentEnding::NobodyLeft, TournamentEnding::Won));
    }

    pub(super) fn end(&mut self, ending: TournamentEnding) {
        self.phase = TournamentPhase::Over(ending);
        self.paused_until = None;

        let waiting = self.stages.last_mut().into_iter().flatten().filter(|table| gives_up_at(table).is_some());
        for table in waiting {
            table.progress = TableProgress::Done;
        }
    }
}

/// When a table that is waiting for a location stops waiting.
fn gives_up_at(table: &StageTable) -> Option<Time> {
    if let TableProgress::Waiting(since) = table.progress { Some(since + LOCATION_TIMEOUT) } else { None }
}
