//! Tournaments in words. Each `escape` is the front end's function that makes a user's text safe to show.

use super::{Rulebook, Words, plain_distinct_names, say};
use crate::{
    game::Time,
    people::{LONGEST_NAME, PersonId},
    table::{TIME_PER_ROUND, TournamentTable},
    tournament::{
        Attendance, CHECK_IN_DURATION, ENTRANTS, EntrantRow, MAX_DAYS_AHEAD, POINTS_FOR_A_WIN, STAGES,
        TournamentAction, TournamentEnding, TournamentPhase, TournamentPlan, TournamentRefusal, TournamentView,
    },
};

impl Words {
    /// The tournament's name, not yet escaped.
    pub fn tournament_title(self, plan: &TournamentPlan) -> String {
        plan.name.as_deref().map_or_else(|| say!(self, "tournament-title"), String::from)
    }

    /// The tournament's rules, as short phrases.
    pub fn tournament_summary(self, plan: &TournamentPlan, stages: Option<u8>) -> Vec<String> {
        let setup = &plan.setup;
        let stages = stages.map(|count| say!(self, "tournament-stages", count = count));
        let rules = Rulebook { words: self, rules: setup.ruleset(), loser_word: None }.summary();
        let timer = setup.timer().map(|timer| say!(self, "brief-timer", timer = self.duration(timer)));
        [self.preset_title(setup.preset())].into_iter().chain(stages).chain(rules).chain(timer).collect()
    }

    /// Points, tie-breaks and time, which everyone can read before they sign up.
    pub fn tournament_terms(self, plan: &TournamentPlan) -> [String; 3] {
        let time = self.duration(TIME_PER_ROUND * plan.setup.tournament_table_rounds().into());
        [
            say!(self, "tournament-term-points", points = POINTS_FOR_A_WIN),
            say!(self, "tournament-term-ties"),
            say!(self, "tournament-term-time", time = time),
        ]
    }

    fn stage_name(self, stage: u8, stages: u8) -> String {
        if stage == stages {
            say!(self, "tournament-final")
        } else {
            say!(self, "tournament-stage", stage = stage, stages = stages)
        }
    }

    /// `index` counts from 0.
    pub fn table_name(self, index: usize) -> String {
        say!(self, "tournament-table", number = index + 1)
    }

    /// The stage's name, with the table's unless the stage is the final.
    pub fn stage_and_table_name(self, tournament_table: TournamentTable) -> String {
        let TournamentTable { stage, stages, table, .. } = tournament_table;
        let table = (stage != stages).then(|| self.table_name(usize::from(table) - 1));
        self.row([self.stage_name(stage, stages)].into_iter().chain(table))
    }

    /// How things stand. The first line is the headline.
    pub fn tournament_status(self, view: &TournamentView, escape: fn(&str) -> String) -> Vec<String> {
        let mut lines = self.phase_lines(view, escape);

        let votes = view.start_votes;
        if view.stage == 0 && view.is_open() && votes.cast > 0 {
            lines.push(say!(self, "tournament-start-votes", votes = votes.cast, needed = votes.needed));
        }
        if view.podium().first().is_some_and(|champion| champion.place_in_final.is_some()) {
            lines.push(say!(self, "tournament-final-decides"));
        }
        if let Some(row) = view.bondi() {
            let title = self.tournament_bondi_title(view, escape);
            let name = escape(&self.entrant_name(view, row));
            lines.push(say!(self, "tournament-bondi-line", title = title, name = name, count = row.losses));
        }
        lines
    }

    fn phase_lines(self, view: &TournamentView, escape: fn(&str) -> String) -> Vec<String> {
        let stage = self.stage_name(view.stage, view.stages);
        match view.phase {
            _ if view.is_paused => vec![say!(self, "tournament-paused")],
            TournamentPhase::SignUp { .. } if view.plan.starts_at.is_some() => {
                vec![
                    say!(self, "tournament-sign-up"),
                    say!(self, "tournament-check-in-before", time = self.duration(CHECK_IN_DURATION)),
                ]
            }
            TournamentPhase::SignUp { .. } => {
                vec![
                    say!(self, "tournament-sign-up"),
                    say!(self, "tournament-starts-when", button = say!(self, "button-start-now")),
                ]
            }
            TournamentPhase::CheckIn { was_extended: false, .. } => vec![say!(self, "tournament-check-in")],
            TournamentPhase::CheckIn { .. } => {
                vec![say!(self, "tournament-check-in"), say!(self, "tournament-run-over", fewest = *ENTRANTS.start())]
            }
            TournamentPhase::Stage => vec![stage],
            TournamentPhase::Break { .. } => vec![say!(self, "tournament-break", stage = stage)],
            TournamentPhase::Over(TournamentEnding::Won(_)) => match view.podium().first() {
                Some(row) => vec![say!(self, "tournament-won", name = escape(&self.entrant_name(view, row)))],
                None => Vec::new(),
            },
            TournamentPhase::Over(TournamentEnding::NotPlayed) => vec![say!(self, "tournament-not-played")],
            TournamentPhase::Over(TournamentEnding::NobodyLeft) => vec![say!(self, "tournament-nobody-left")],
            TournamentPhase::Over(_) => vec![say!(self, "tournament-cancelled")],
        }
    }

    /// What the tournament's overall loser is called.
    pub fn tournament_bondi_title(self, view: &TournamentView, escape: fn(&str) -> String) -> String {
        say!(self, "tournament-bondi", word = self.loser_word(&view.plan.wording, escape))
    }

    /// What everyone is waiting for, and when it comes.
    pub fn tournament_wait(self, view: &TournamentView) -> Option<(String, Time)> {
        match view.phase {
            _ if view.is_paused => Some((say!(self, "label-resumes"), view.due_at?)),
            TournamentPhase::SignUp { .. } => Some((say!(self, "label-starts"), view.plan.starts_at?)),
            TournamentPhase::CheckIn { until, .. } => Some((say!(self, "label-starts"), until)),
            TournamentPhase::Break { .. } => Some((say!(self, "label-next-stage"), view.due_at?)),
            TournamentPhase::Stage | TournamentPhase::Over(_) => None,
        }
    }

    /// The entrant's name, told apart from any namesake in the tournament, and not yet escaped.
    pub fn entrant_name(self, view: &TournamentView, row: &EntrantRow) -> String {
        let names = plain_distinct_names(&self.entrant_names(&view.rows));
        match view.rows.iter().zip(names).find(|(listed, _)| listed.number == row.number) {
            Some((_, name)) => name,
            None => self.raw_entrant_name(row),
        }
    }

    fn raw_entrant_name(self, row: &EntrantRow) -> String {
        match &row.person {
            Some(person) => person.name.to_string(),
            None if row.is_hidden => say!(self, "unnamed-player"),
            None => say!(self, "erased-name"),
        }
    }

    /// The entrants' ids and names, as `distinct_names` takes them.
    pub fn entrant_names(self, rows: &[EntrantRow]) -> Vec<(PersonId, String)> {
        let id = |row: &EntrantRow| row.person.as_ref().map_or(PersonId::UNKNOWN, |person| person.id);
        rows.iter().map(|row| (id(row), self.raw_entrant_name(row))).collect()
    }

    pub fn points(self, row: &EntrantRow) -> String {
        say!(self, "tournament-points", count = row.points)
    }

    /// The entrant's table or status, if there is anything to say.
    pub fn entrant_note(self, view: &TournamentView, row: &EntrantRow) -> Option<String> {
        if let Some(place) = row.place_in_final {
            return Some(say!(self, "tournament-final-place", place = place));
        }
        match (row.attendance, row.table) {
            (Attendance::Removed, _) => Some(say!(self, "tournament-was-removed")),
            (Attendance::Out, _) => Some(say!(self, "tournament-out")),
            _ if row.is_finalist => Some(say!(self, "tournament-finalist")),
            (_, Some(table)) => Some(self.table_name(table)),
            (Attendance::Ready, _) if view.stage == 0 => Some(say!(self, "tournament-checked-in")),
            _ => None,
        }
    }

    pub fn sign_up_label(self, view: &TournamentView) -> String {
        match view.phase {
            TournamentPhase::CheckIn { .. } => say!(self, "button-check-in"),
            _ => say!(self, "button-sign-up"),
        }
    }

    /// The viewer's own status. `None` once the tournament is over.
    pub fn own_tournament_status(self, view: &TournamentView) -> Option<String> {
        if !view.is_open() {
            return None;
        }

        let may_enter = view.actions.contains(&TournamentAction::SignUp);
        let table = view.own().and_then(|row| row.table);
        Some(match (view.attendance, table) {
            (None, _) if !may_enter && view.stage > 0 => say!(self, "tournament-too-late"),
            (None, _) => say!(self, "tournament-me-none"),
            (Some(_), Some(table)) => say!(self, "tournament-me-seated", table = self.table_name(table)),
            (Some(Attendance::SignedUp), _) if may_enter => say!(self, "tournament-me-unchecked"),
            (Some(Attendance::SignedUp), _) => say!(self, "tournament-me-signed-up"),
            (Some(Attendance::Removed), _) => say!(self, "tournament-removed"),
            (Some(Attendance::Out), _) if may_enter => {
                say!(self, "tournament-me-out", button = self.sign_up_label(view))
            }
            (Some(Attendance::Out), _) => say!(self, "tournament-me-out-for-good"),
            (Some(_), _) if view.stage == view.stages => say!(self, "tournament-me-done"),
            (Some(_), _) => say!(self, "tournament-me-ready"),
        })
    }

    pub fn tournament_refusal(self, refusal: TournamentRefusal) -> String {
        match refusal {
            TournamentRefusal::Over => say!(self, "tournament-over"),
            TournamentRefusal::InUse => say!(self, "tournament-in-use"),
            TournamentRefusal::AlreadyIn => say!(self, "tournament-already-in"),
            TournamentRefusal::NotIn => say!(self, "tournament-me-none"),
            TournamentRefusal::Removed => say!(self, "tournament-removed"),
            TournamentRefusal::Full => say!(self, "tournament-full", most = *ENTRANTS.end()),
            TournamentRefusal::TooLate => say!(self, "tournament-too-late"),
            TournamentRefusal::Unconfirmed => say!(self, "tournament-withdraw-question"),
            TournamentRefusal::UnconfirmedStart => say!(self, "tournament-start-question"),
            TournamentRefusal::TooFew(count) => {
                say!(self, "tournament-too-few", count = count, fewest = *ENTRANTS.start())
            }
            TournamentRefusal::OnlyOrganiser => say!(self, "tournament-only-organiser"),
            TournamentRefusal::AlreadyStarted => say!(self, "tournament-already-started"),
            TournamentRefusal::NotStarted => say!(self, "tournament-not-started"),
            TournamentRefusal::NobodyToRemove => say!(self, "tournament-nobody-to-remove"),
            TournamentRefusal::OwnOpponent => say!(self, "tournament-own-opponent"),
            TournamentRefusal::BadName => say!(self, "room-bad-name", most = LONGEST_NAME),
            TournamentRefusal::BadStages => {
                say!(self, "tournament-bad-stages", fewest = *STAGES.start(), most = *STAGES.end())
            }
            TournamentRefusal::TooFarAhead => say!(self, "tournament-too-far", days = MAX_DAYS_AHEAD),
            TournamentRefusal::AmbiguousTime(ambiguity) => self.ambiguity(ambiguity),
            TournamentRefusal::Setup(error) => self.setup_error(error),
        }
    }
}
