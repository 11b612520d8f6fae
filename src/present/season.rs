//! A room's season.

use strum::VariantArray;

use super::{
    forms::{menu_of, typed, zone_field},
    names::{whole, whole_and_distinct},
    records::ranking_line,
};
use crate::{
    calendar::Zone,
    people::PersonId,
    ranking::{Company, Rating, SeasonDraft, SeasonPlan, SeasonRow, SeasonStandings},
    table::Wording,
    text::{Words, say},
    wire::{FormField, Preview, RankingLine, SeasonSheet},
};

pub fn season_sheet(words: Words, standings: &SeasonStandings, viewer: PersonId) -> SeasonSheet {
    let SeasonStandings { season, rows, has_begun } = standings;
    let id = |row: &SeasonRow| row.person.as_ref().map(|person| person.id);
    let names =
        whole_and_distinct(rows.iter().map(|row| (id(row).unwrap_or(PersonId::UNKNOWN), words.season_name(row))));
    let line = |(row, name): (&SeasonRow, String)| RankingLine {
        person: id(row).map(|id| id.0),
        place: row.place,
        is_me: id(row) == Some(viewer),
        ..ranking_line(words, name, row.totals, row.rating.to_string())
    };
    let empty = (rows.is_empty() && *has_begun).then(|| say!(words, "board-empty-filtered"));
    SeasonSheet {
        id: season.id.0,
        title: whole(&words.season_title(&season.plan)),
        terms: words.season_terms(&season.plan, whole).into(),
        honours: words.season_honours(standings, &Wording::default(), whole),
        has_begun: *has_begun,
        is_over: season.is_frozen,
        rows: rows.iter().zip(names).map(line).collect(),
        notes: empty.into_iter().chain([say!(words, "season-order")]).collect(),
    }
}

/// `current` is the season that it would change.
pub fn season_form(words: Words, current: Option<&SeasonPlan>, zone: &Zone) -> Vec<FormField> {
    let of = |part: fn(&SeasonPlan) -> String| current.map(part).unwrap_or_default();
    let (company, rounds) =
        current.map_or((Company::People, Rating::PROVISIONAL_ROUNDS), |it| (it.company, it.rounds_to_qualify));
    vec![
        typed("name", say!(words, "form-name"), of(|it| it.name.as_deref().unwrap_or_default().into()), None),
        zone_field(words, zone),
        typed(
            "first",
            say!(words, "form-first"),
            of(|it| it.first_day.to_string()),
            Some(say!(words, "form-first-help")),
        ),
        typed("last", say!(words, "form-last"), of(|it| it.last_day.to_string()), Some(say!(words, "form-last-help"))),
        menu_of("company", say!(words, "board-company"), company, Company::VARIANTS, |it| words.company_name(it)),
        typed("qualify", say!(words, "form-qualify"), rounds, None),
    ]
}

pub fn season_preview(words: Words, draft: &SeasonDraft) -> Preview {
    let plan = &draft.plan;
    let lines = [whole(&words.season_title(plan))].into_iter().chain(words.season_terms(plan, whole));
    Preview {
        lines: lines.chain([words.season_draft_effect(draft, whole), say!(words, "draft-season-zone")]).collect(),
        times: vec![(say!(words, "label-starts"), plan.starts_at().0), (say!(words, "label-ends"), plan.ends_at().0)],
    }
}
