//! A room's tournament.

use std::collections::HashMap;

use super::{
    forms::{rule_fields, text_field, zone_field},
    names::{distinct_full_names, full_name},
};
use crate::{
    calendar::Zone,
    game::Time,
    table::Setup,
    text::{Words, say},
    tournament::{EntrantRow, STAGES, TableProgress, TableRow, TournamentAction, TournamentPlan, TournamentView},
    wire::{self, FormField, Preview, TableLink, TournamentAbility},
};

/// `codes` has the code of each table's room, by the key of the table's location.
pub fn tournament_view(words: Words, view: &TournamentView, codes: &HashMap<String, String>) -> wire::TournamentView {
    let names = distinct_full_names(words.entrant_names(&view.rows).into_iter());
    let own = view.own();

    let line = |(row, name): (&EntrantRow, &String)| wire::EntrantRow {
        place: row.place,
        name: name.clone(),
        points: words.points(row),
        points_by_stage: row.points_by_stage.clone(),
        note: words.entrant_note(view, row),
        is_me: own.is_some_and(|own| own.number == row.number),
        removable: row.person.as_ref().filter(|_| row.is_removable).map(|person| person.id.0),
    };
    let link = |(number, table): (usize, &TableRow)| {
        let TableProgress::Playing(id) = table.progress else { return None };
        let players = view.rows.iter().zip(&names).filter(|(row, _)| row.table == Some(number)).map(|(_, name)| name);
        Some(TableLink {
            id: id.to_string(),
            name: words.table_name(number),
            players: words.list(players),
            code: codes.get(table.location.as_ref()?)?.clone(),
            is_mine: own.is_some_and(|own| own.table == Some(number)),
        })
    };
    let organiser =
        view.organiser.as_ref().map(|person| say!(words, "tournament-organiser", name = full_name(&person.name)));
    let may_sign_up = view.actions.contains(&TournamentAction::SignUp);

    wire::TournamentView {
        id: view.id.to_string(),
        title: full_name(&words.tournament_title(&view.plan)),
        summary: words.tournament_summary(&view.plan, Some(view.stages)).into_iter().chain(organiser).collect(),
        terms: words.tournament_terms(&view.plan).into(),
        status: words.tournament_status(view, full_name),
        wait: words.tournament_wait(view).map(|(label, time)| (label, time.0)),
        is_open: view.is_open(),
        // Someone who has yet to sign up, and can, is shown the button instead.
        own: words.own_tournament_status(view).filter(|_| view.attendance.is_some() || !may_sign_up),
        sign_up_label: words.sign_up_label(view),
        can: view.actions.iter().map(ability).collect(),
        rows: view.rows.iter().zip(&names).map(line).collect(),
        podium: names[..view.podium().len()].into(),
        tables: view.tables.iter().enumerate().filter_map(link).collect(),
    }
}

const fn ability(action: &TournamentAction) -> TournamentAbility {
    match action {
        TournamentAction::SignUp => TournamentAbility::SignUp,
        TournamentAction::Withdraw { .. } => TournamentAbility::Withdraw,
        TournamentAction::Start { .. } => TournamentAbility::Start,
        TournamentAction::Remove(_) => TournamentAbility::Remove,
        TournamentAction::Pause => TournamentAbility::Pause,
        TournamentAction::Resume => TournamentAbility::Resume,
        TournamentAction::Cancel => TournamentAbility::Cancel,
    }
}

/// `defaults` are the room's house rules.
pub fn tournament_form(words: Words, defaults: &Setup, zone: &Zone) -> Vec<FormField> {
    let rules = rule_fields(words, defaults, 1).into_iter().filter_map(|field| match field.key {
        "preset" => Some(FormField { key: "rules", help: None, ..field }),
        "rounds" => Some(FormField { help: None, ..field }),
        _ => None,
    });

    let counts = STAGES.map(|count| (count.to_string(), count.to_string()));
    let options = [(String::new(), say!(words, "value-language-auto"))].into_iter().chain(counts).collect();

    let mut form = vec![
        text_field("name", say!(words, "form-name"), "", None),
        FormField { options, ..text_field("stages", say!(words, "form-stages"), "", None) },
        text_field("start", say!(words, "form-start"), "", Some(say!(words, "form-start-help"))),
        zone_field(words, zone),
    ];
    form.extend(rules);
    form
}

pub fn tournament_preview(words: Words, plan: &TournamentPlan, start: Time, zone: &Zone) -> Preview {
    let lines = vec![
        full_name(&words.tournament_title(plan)),
        words.row(words.tournament_summary(plan, plan.stages)),
        say!(words, "draft-start", time = zone.format_local_time(start), zone = zone.name()),
    ];
    Preview { lines, times: vec![(say!(words, "label-own-time"), start.0)] }
}
