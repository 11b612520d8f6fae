//! Seasons in words. Each `escape` is the front end's function that makes a user's text safe to show.

use super::{Words, plain_distinct_names, say};
use crate::{
    people::{LONGEST_NAME, PersonId},
    ranking::{
        LONGEST_SEASON_DAYS, MOST_ROUNDS_TO_QUALIFY, Season, SeasonDraft, SeasonError, SeasonPlan, SeasonRow,
        SeasonStandings,
    },
    table::Wording,
};

impl Words {
    /// The season's name, not yet escaped.
    pub fn season_title(self, plan: &SeasonPlan) -> String {
        plan.name.as_deref().map_or_else(|| say!(self, "season-title"), String::from)
    }

    /// The season's dates, and which rounds it counts.
    pub fn season_terms(self, plan: &SeasonPlan, escape: fn(&str) -> String) -> [String; 2] {
        let first = plan.first_day.to_string();
        let last = plan.last_day.to_string();
        [
            say!(self, "season-days", first = first, last = last, zone = escape(plan.zone.name())),
            say!(self, "season-counts", games = self.company_name(plan.company), rounds = plan.rounds_to_qualify),
        ]
    }

    /// The name on one row, not yet escaped.
    pub fn season_name(self, row: &SeasonRow) -> String {
        row.person.as_ref().map_or_else(|| say!(self, "unnamed-player"), |person| person.name.to_string())
    }

    /// The names on all the rows, with namesakes told apart, and not yet escaped.
    pub fn season_names(self, rows: &[SeasonRow]) -> Vec<String> {
        let id = |row: &SeasonRow| row.person.as_ref().map_or(PersonId::UNKNOWN, |person| person.id);
        plain_distinct_names(&Vec::from_iter(rows.iter().map(|row| (id(row), self.season_name(row)))))
    }

    /// Says whether the draft is a new season, or which one it changes.
    pub fn season_draft_effect(self, draft: &SeasonDraft, escape: fn(&str) -> String) -> String {
        let Some(Season { plan, .. }) = &draft.existing else { return say!(self, "draft-season-new") };
        let first = plan.first_day.to_string();
        let last = plan.last_day.to_string();
        say!(self, "draft-season-changes", name = escape(&self.season_title(plan)), first = first, last = last)
    }

    /// Names the season's champion and its Bondi, once the season is over.
    pub fn season_honours(
        self,
        standings: &SeasonStandings,
        wording: &Wording,
        escape: fn(&str) -> String,
    ) -> Vec<String> {
        let names = self.season_names(&standings.rows);
        // Those who have qualified come first, in the order of their places.
        let name = |row: &SeasonRow| escape(&names[row.place.unwrap_or(1) - 1]);

        let champion = match standings.champion() {
            Some(row) => Some(say!(self, "season-champion", name = name(row))),
            None => standings.season.is_frozen.then(|| say!(self, "season-no-champion")),
        };
        let bondi = standings
            .bondi()
            .map(|row| say!(self, "season-bondi", word = self.loser_word(wording, escape), name = name(row)));
        champion.into_iter().chain(bondi).collect()
    }

    /// The community's own word for the loser, or else "Bondi".
    pub fn loser_word(self, wording: &Wording, escape: fn(&str) -> String) -> String {
        wording.loser_word.as_deref().map_or_else(|| say!(self, "value-preset-bondi"), escape)
    }

    pub fn season_error(self, error: SeasonError) -> String {
        match error {
            SeasonError::NoSeason => say!(self, "season-none"),
            SeasonError::Over => say!(self, "season-over"),
            SeasonError::NotBegun => say!(self, "season-not-begun"),
            SeasonError::Overlaps { first_day, last_day } => {
                say!(self, "season-overlaps", first = first_day.to_string(), last = last_day.to_string())
            }
            SeasonError::BadName => say!(self, "room-bad-name", most = LONGEST_NAME),
            SeasonError::Ambiguity(ambiguity) => self.ambiguity(ambiguity),
            SeasonError::EndsBeforeItStarts => say!(self, "season-backwards"),
            SeasonError::EndsInThePast => say!(self, "season-past"),
            SeasonError::TooLong => say!(self, "season-too-long", days = LONGEST_SEASON_DAYS),
            SeasonError::BadRounds => say!(self, "season-bad-rounds", most = MOST_ROUNDS_TO_QUALIFY),
        }
    }
}
