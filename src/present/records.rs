//! Leaderboards and statistics.

use strum::VariantArray;

use super::{
    forms::enum_menu,
    names::{distinct_full_names, full_name, label},
};
use crate::{
    ranking::{
        Company, Cutter, Filter, HeadToHead, Leaderboard, Percentages, Period, SortOrder, Standing, Stats, Totals,
    },
    rules::Preset,
    text::{Words, say},
    wire::{self, FormField, LeaderboardRow, Statistics},
};

pub fn leaderboard(words: Words, board: &Leaderboard) -> wire::Leaderboard {
    // The viewer's own row is shown on every page.
    let elsewhere = board.own.iter().filter(|own| board.rows.iter().all(|row| row.person != own.person));
    let mut rows: Vec<&Standing> = board.rows.iter().chain(elsewhere).collect();
    rows.sort_by_key(|standing| standing.place);

    let names = distinct_full_names(rows.iter().map(|row| (row.person, row.name.clone())));
    let line = |(standing, name): (&&Standing, String)| LeaderboardRow {
        person: Some(standing.person.0),
        place: Some(standing.place),
        is_me: board.own.as_ref().is_some_and(|own| own.person == standing.person),
        ..leaderboard_row(words, name, standing.totals, words.rating(standing.rating))
    };
    let notes = [
        rows.is_empty().then(|| say!(words, "board-empty-filtered")),
        board.own_is_hidden.then(|| say!(words, "board-hidden", preferences = say!(words, "preferences-heading"))),
        board.own_is_unlisted.then(|| say!(words, "board-unlisted")),
        (!rows.is_empty()).then(|| words.about_par(board.filter.order)),
        (!rows.is_empty()).then(|| say!(words, "board-about-rating")),
    ];

    wire::Leaderboard {
        filters: filters(words, board.filter),
        rows: rows.iter().zip(names).map(line).collect(),
        page: board.page,
        pages: board.pages,
        notes: notes.into_iter().flatten().collect(),
    }
}

pub(super) fn leaderboard_row(words: Words, name: String, totals: Totals, rating: String) -> LeaderboardRow {
    let Percentages { lost: percent_lost, par } = totals.percentages();
    LeaderboardRow {
        person: None,
        place: None,
        name,
        percent_lost,
        par,
        rating,
        record: words.totals_summary(totals),
        is_me: false,
    }
}

fn filters(words: Words, filter: Filter) -> Vec<FormField> {
    let presets = Vec::from_iter(["all"].into_iter().chain(Preset::ALL.map(Preset::name)));
    let preset = filter.preset.map_or("all", Preset::name);
    vec![
        enum_menu("period", say!(words, "board-period"), filter.period, Period::VARIANTS, |period| {
            words.period_name(period)
        }),
        enum_menu("rules", say!(words, "setting-preset"), preset, &presets, |name| {
            words.preset_name(name.parse().ok())
        }),
        enum_menu("company", say!(words, "board-company"), filter.company, Company::VARIANTS, |company| {
            words.company_name(company)
        }),
        enum_menu("order", say!(words, "board-order"), filter.order, SortOrder::VARIANTS, |order| {
            words.order_name(order)
        }),
    ]
}

pub fn statistics(words: Words, stats: &Stats, against: Option<HeadToHead>) -> Statistics {
    let catcher = |catcher: &Cutter| match catcher {
        Cutter::Person { name } => full_name(name),
        Cutter::Hidden => say!(words, "stats-catcher-hidden"),
        Cutter::Computer(level) => say!(words, "stats-catcher-computer", level = words.level(*level)),
    };
    let mut lines = Vec::from_iter(words.stats(stats, &label, catcher));
    if let Some(against) = against {
        lines.extend(words.head_to_head(against));
    }

    Statistics {
        name: full_name(&stats.name),
        lines,
        ratings: stats.recent_ratings().iter().map(|rating| rating.round()).collect(),
        about: words.about_stats(),
    }
}
