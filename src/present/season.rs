//! A room's season.

use strum::VariantArray;

use super::{
    forms::{enum_menu, text_field, zone_field},
    names::{distinct_full_names, full_name},
    records::leaderboard_row,
};
use crate::{
    calendar::Zone,
    people::PersonId,
    ranking::{Company, Rating, SeasonDraft, SeasonPlan, SeasonRow, SeasonStandings},
    table::Wording,
    text::{Words, say},
    wire::{FormField, LeaderboardRow, Preview, SeasonView},
};

pub fn season_view(words: Words, standings: &SeasonStandings, viewer: PersonId) -> SeasonView {
    let SeasonStandings { season, rows, has_begun } = standings;
    let id = |row: &SeasonRow| row.person.as_ref().map(|person| person.id);
    let names =
        distinct_full_names(rows.iter().map(|row| (id(row).unwrap_or(PersonId::UNKNOWN), words.season_name(row))));
    let line = |(row, name): (&SeasonRow, String)| LeaderboardRow {
        person: id(row).map(|id| id.0),
        place: row.place,
        is_me: id(row) == Some(viewer),
        ..leaderboard_row(words, name, row.totals, row.rating as f64)
    };
    let empty = (rows.is_empty() && *has_begun).then(|| say!(words, "board-empty-filtered"));

    SeasonView {
        id: season.id.0,
        title: full_name(&words.season_title(&season.plan)),
        terms: words.season_terms(&season.plan, full_name).into(),
        honours: words.season_honours(standings, &Wording::default(), full_name),
        has_begun: *has_begun,
        is_over: season.is_frozen,
        rows: rows.iter().zip(names).map(line).collect(),
        notes: empty.into_iter().chain([say!(words, "season-order")]).collect(),
    }
}

/// `current` is the season that the form would change.
pub fn season_form(words: Words, current: Option<&SeasonPlan>, zone: &Zone) -> Vec<FormField> {
    let name = current.and_then(|plan| plan.name.as_deref()).unwrap_or_default();
    let first_day = current.map(|plan| plan.first_day.to_string()).unwrap_or_default();
    let last_day = current.map(|plan| plan.last_day.to_string()).unwrap_or_default();
    let company = current.map_or(Company::People, |plan| plan.company);
    let rounds = current.map_or(Rating::PROVISIONAL_ROUNDS, |plan| plan.rounds_to_qualify);

    let company_name = |company| words.company_name(company);
    vec![
        text_field("name", say!(words, "form-name"), name, None),
        zone_field(words, zone),
        text_field("first", say!(words, "form-first"), first_day, Some(say!(words, "form-first-help"))),
        text_field("last", say!(words, "form-last"), last_day, Some(say!(words, "form-last-help"))),
        enum_menu("company", say!(words, "board-company"), company, Company::VARIANTS, company_name),
        text_field("qualify", say!(words, "form-qualify"), rounds, None),
    ]
}

pub fn season_preview(words: Words, draft: &SeasonDraft) -> Preview {
    let plan = &draft.plan;
    let lines = [full_name(&words.season_title(plan))].into_iter().chain(words.season_terms(plan, full_name));
    Preview {
        lines: lines.chain([words.season_draft_effect(draft, full_name), say!(words, "draft-season-zone")]).collect(),
        times: vec![(say!(words, "label-starts"), plan.starts_at().0), (say!(words, "label-ends"), plan.ends_at().0)],
    }
}
