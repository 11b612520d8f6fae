//! What someone sees of a tournament, and may do in it. Front ends draw this, and decide nothing.

use std::time::Duration;

use super::{
    Attendance, TableProgress, Tournament, TournamentAction, TournamentPhase, TournamentPlan, standings::Score,
};
use crate::{
    game::Time,
    people::{Person, PersonId},
    table::{Authority, TournamentId, Votes},
};

#[derive(Clone)]
pub struct TournamentView {
    pub id: TournamentId,
    pub plan: TournamentPlan,
    pub organiser: Option<Person>,
    pub phase: TournamentPhase,
    pub is_paused: bool,
    /// When the current phase or pause ends by itself.
    pub due_at: Option<Time>,
    /// The latest stage that has been drawn, counted from 1.
    pub stage: u8,
    /// How many stages there are or, before the start, would be.
    pub stages: u8,
    /// The entrants: in the order of signing up before the start, and best first after it.
    pub rows: Vec<EntrantRow>,
    /// The tables of the stage in play.
    pub tables: Vec<TableRow>,
    pub start_votes: Votes,
    podium_size: usize,
    pub viewer: PersonId,
    /// The viewer's attendance. It is set even if they have no row, because they were out before they ever sat down.
    pub attendance: Option<Attendance>,
    pub may_manage: bool,
    /// What the viewer may do now. Each row says whether its entrant may be removed.
    pub actions: Vec<TournamentAction>,
}

#[derive(Clone)]
pub struct EntrantRow {
    /// The entrant's number, which never changes.
    pub number: usize,
    /// `None` once they have erased their data, or if they are hidden from the viewer.
    pub person: Option<Person>,
    pub is_hidden: bool,
    pub attendance: Attendance,
    /// The entrant's rank, counted from 1. `None` before the start.
    pub place: Option<usize>,
    /// The entrant's total points, without the final's.
    pub points: u16,
    /// The entrant's points in each stage before the final.
    pub points_by_stage: Vec<Option<u8>>,
    pub is_finalist: bool,
    /// Counted from 1, once they have played the final to its end.
    pub place_in_final: Option<usize>,
    pub losses: u16,
    /// Whether the viewer may remove them.
    pub is_removable: bool,
    /// The index of the table where they are seated.
    pub table: Option<usize>,
}

#[derive(Clone)]
pub struct TableRow {
    /// The key of the table's location, once it has one.
    pub location: Option<String>,
    pub progress: TableProgress,
}

impl Tournament {
    /// `pace` is the delay before a computer's card.
    pub fn view_for(&self, viewer: PersonId, authority: Authority, pace: Duration) -> TournamentView {
        let pause = if self.paused_until.is_some() { TournamentAction::Resume } else { TournamentAction::Pause };
        let withdraw = TournamentAction::Withdraw { confirmed: true };
        let mut actions = vec![
            TournamentAction::SignUp,
            withdraw,
            TournamentAction::Start { confirmed: true },
            pause,
            TournamentAction::Cancel,
        ];
        actions.retain(|&action| self.check(viewer, authority, action).is_ok());

        let tables = self.tables().iter().zip(&self.locations).filter(|_| self.phase == TournamentPhase::Stage);
        TournamentView {
            id: self.id,
            plan: self.plan.clone(),
            organiser: self.organiser.clone(),
            phase: self.phase,
            is_paused: self.paused_until.is_some(),
            due_at: self.next_due(pace),
            stage: self.stages.len() as u8,
            stages: self.stage_count() as u8,
            rows: self.rows(viewer, authority),
            tables: tables
                .map(|(table, location)| TableRow { location: location.clone(), progress: table.progress })
                .collect(),
            start_votes: self.start_votes(),
            may_manage: self.is_open() && self.may_manage(viewer, authority),
            podium_size: self.podium().len(),
            viewer,
            attendance: self.attendance(viewer),
            actions,
        }
    }

    fn rows(&self, viewer: PersonId, authority: Authority) -> Vec<EntrantRow> {
        let may_remove = |target: &Person| {
            target.id != viewer && self.check(viewer, authority, TournamentAction::Remove(target.id)).is_ok()
        };
        let may_manage = self.may_manage(viewer, authority);
        let by_stage = self.points_by_stage();
        let losses = self.losses();
        let stages_before_final = self.stage_count() - 1;

        let row = |place: usize, score: Score| {
            let number = score.entrant;
            let entrant = &self.entrants[number];
            let table = self.tables().iter().position(|table| table.entrants.contains(&number));
            EntrantRow {
                number,
                person: entrant.person.clone(),
                is_hidden: false,
                attendance: entrant.attendance,
                place: self.has_started().then_some(place),
                points: score.points,
                points_by_stage: by_stage[number].iter().copied().take(stages_before_final).collect(),
                is_finalist: table.is_some() && self.stages.len() > stages_before_final,
                place_in_final: self.place_in_final(number),
                losses: losses[number],
                is_removable: may_manage
                    && entrant.attendance.is_in()
                    && entrant.person.as_ref().is_some_and(may_remove),
                table: table.filter(|_| entrant.attendance == Attendance::Seated && self.is_open()),
            }
        };

        let is_listed = |score: &Score| self.entrants[score.entrant].attendance.is_in() || self.has_sat(score.entrant);
        let listed = self.ranked().into_iter().filter(is_listed);
        (1..).zip(listed).map(|(place, score)| row(place, score)).collect()
    }
}

impl TournamentView {
    pub const fn is_open(&self) -> bool {
        !matches!(self.phase, TournamentPhase::Over(_))
    }

    /// Takes other people who are hidden out of a finished tournament. An open one names everyone, as a table does.
    pub fn hide(&mut self, is_hidden: impl Fn(PersonId) -> bool) {
        if self.is_open() {
            return;
        }

        let viewer = self.viewer;
        let must_hide = |person: &mut Person| person.id != viewer && is_hidden(person.id);
        self.organiser.take_if(must_hide);
        for row in &mut self.rows {
            row.is_hidden = row.person.take_if(must_hide).is_some();
        }
    }

    pub fn own(&self) -> Option<&EntrantRow> {
        self.rows.iter().find(|row| row.person.as_ref().is_some_and(|person| person.id == self.viewer))
    }

    /// The best three entrants, with the champion first. Empty unless there is a champion.
    pub fn podium(&self) -> &[EntrantRow] {
        &self.rows[..self.podium_size]
    }

    /// Whoever lost the most rounds and, of those, finished lowest. It is never the champion.
    pub fn bondi(&self) -> Option<&EntrantRow> {
        let losers = self.rows.iter().skip(1).filter(|row| row.losses > 0 && row.attendance != Attendance::Removed);
        losers.max_by_key(|row| row.losses).filter(|_| !self.podium().is_empty())
    }
}
