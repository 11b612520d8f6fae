//! How a tournament moves on by itself: check-in, the stages, their tables, and its end.

use std::time::Duration;

use rand::seq::SliceRandom;

use super::{
    Attendance, CHECK_IN, ENTRANTS, TableProgress, TableReport, Tournament, TournamentEnding, TournamentPhase,
    seating::draw_tables, stage::StageTable,
};
use crate::{game::Time, rules::SeatSet, table::Chance};

/// Even if it opens late, because the process was down.
const SHORTEST_CHECK_IN: Duration = Duration::from_secs(5 * 60);
/// As a multiple of the pause before a computer's card.
const BREAK_BEATS: u32 = 60;
/// A table that has no place after this long is not played.
const PLACE_PATIENCE: Duration = Duration::from_secs(15 * 60);
const MOST_MOVES: u8 = 3;
const FINALISTS: usize = 4;

impl Tournament {
    /// When it next acts without anyone's asking. `pace` is the pause before a computer's card.
    pub fn next_due(&self, pace: Duration) -> Option<Time> {
        self.paused_until.or(match self.phase {
            TournamentPhase::SignUp { until } | TournamentPhase::CheckIn { until, .. } => Some(until),
            TournamentPhase::Stage => self.tables().iter().filter_map(gives_up_at).min(),
            TournamentPhase::Break { since } => Some(since + pace * BREAK_BEATS),
            TournamentPhase::Over(_) => None,
        })
    }

    /// Moves its waits on by a time in which nobody could act. A start that was announced stays until check-in opens.
    pub fn postpone(&mut self, by: Duration) {
        if let TournamentPhase::CheckIn { until, .. } = &mut self.phase {
            *until = *until + by;
        }
        self.paused_until = self.paused_until.map(|until| until + by);
        self.waits().for_each(|since| *since = *since + by);
    }

    /// When each wait began: for a place, or for the next stage.
    fn waits(&mut self) -> impl Iterator<Item = &mut Time> {
        let for_places = self.stages.last_mut().into_iter().flatten().filter_map(|table| match &mut table.progress {
            TableProgress::Waiting(since) => Some(since),
            _ => None,
        });
        for_places.chain(if let TournamentPhase::Break { since } = &mut self.phase { Some(since) } else { None })
    }

    pub(super) fn resume(&mut self, now: Time) {
        if self.paused_until.take().is_some() {
            self.waits().for_each(|since| *since = now);
        }
    }

    pub(super) fn take_what_is_due(&mut self, now: Time, chance: &mut Chance) {
        match (self.phase, self.plan.starts_at) {
            _ if self.paused_until.is_some() => self.resume(now),
            (TournamentPhase::SignUp { .. }, Some(start)) => {
                self.phase =
                    TournamentPhase::CheckIn { until: start.max(now + SHORTEST_CHECK_IN), has_run_over: false };
            }
            (TournamentPhase::CheckIn { .. }, _) if self.starters() >= *ENTRANTS.start() => self.start(now, chance),
            (TournamentPhase::CheckIn { has_run_over: false, .. }, _) => {
                self.phase = TournamentPhase::CheckIn { until: now + CHECK_IN, has_run_over: true };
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
            (TournamentPhase::Break { .. }, _) if self.count(Attendance::is_in) < 2 => self.crown(),
            (TournamentPhase::Break { .. }, _) => self.draw_stage(now, chance),
            (TournamentPhase::Over(_), _) => {}
        }
    }

    pub(super) fn start(&mut self, now: Time, chance: &mut Chance) {
        self.plan.stages = Some(self.plan.stages_for(self.starters()));
        let not_checked_in =
            if matches!(self.phase, TournamentPhase::CheckIn { .. }) { Attendance::Out } else { Attendance::Ready };
        let signed_up = self.entrants.iter_mut().filter(|entrant| entrant.attendance == Attendance::SignedUp);
        signed_up.for_each(|entrant| entrant.attendance = not_checked_in);
        self.draw_stage(now, chance);
    }

    fn draw_stage(&mut self, now: Time, chance: &mut Chance) {
        let mut ranked = self.ranked();
        ranked.retain(|&(entrant, _)| self.entrants[entrant].attendance == Attendance::Ready);
        if !self.has_started() {
            ranked.shuffle(chance.rng());
        } else if self.stages.len() + 1 == self.stage_count() {
            ranked.truncate(FINALISTS);
        }
        ranked.iter().for_each(|&(entrant, _)| self.entrants[entrant].attendance = Attendance::Seated);
        let mut tables = draw_tables(&ranked, &self.stages);
        tables.iter_mut().for_each(|table| table.shuffle(chance.rng()));
        self.places.resize(self.places.len().max(tables.len()), None);
        self.stages.push(tables.into_iter().map(|entrants| StageTable::new(entrants, now)).collect());
        self.phase = TournamentPhase::Stage;
    }

    pub(super) fn close_table(&mut self, number: usize, report: TableReport, now: Time) {
        let (is_open, setup) = (self.is_open(), self.plan.setup);
        let table = self.stages.last_mut().and_then(|tables| tables.get_mut(number));
        let Some(table) = table.filter(|table| !table.is_done()) else { return };
        if !is_open {
            table.progress = TableProgress::Done;
            return;
        }
        table.rounds.extend(report.rounds);
        if report.needs_a_new_place {
            (self.places[number], table.moves) = (None, table.moves + 1);
            if table.moves <= MOST_MOVES && table.rounds.len() < setup.rounds_in_a_sitting().into() {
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
            self.crown();
        } else {
            self.phase = TournamentPhase::Break { since: now };
        }
    }

    fn crown(&mut self) {
        self.end(self.champion().map_or(TournamentEnding::NobodyLeft, TournamentEnding::Won));
    }

    pub(super) fn end(&mut self, ending: TournamentEnding) {
        (self.phase, self.paused_until) = (TournamentPhase::Over(ending), None);
        let waiting = self.stages.last_mut().into_iter().flatten().filter(|table| gives_up_at(table).is_some());
        waiting.for_each(|table| table.progress = TableProgress::Done);
    }
}

fn gives_up_at(table: &StageTable) -> Option<Time> {
    if let TableProgress::Waiting(since) = table.progress { Some(since + PLACE_PATIENCE) } else { None }
}
