//! Leaderboards and statistics.

use strum::VariantArray;

use super::{
    forms::menu_of,
    names::{label, whole, whole_and_distinct},
};
use crate::{
    ranking::{Catcher, Company, Filter, HeadToHead, Leaderboard, Order, Period, Standing, Stats, Totals},
    rules::Preset,
    text::{Words, say},
    wire::{FormField, Ranking, RankingLine, Statistics},
};

pub fn ranking(words: Words, board: &Leaderboard) -> Ranking {
    let elsewhere = board.own.iter().filter(|own| board.rows.iter().all(|row| row.person != own.person));
    let mut rows: Vec<&Standing> = board.rows.iter().chain(elsewhere).collect();
    rows.sort_by_key(|standing| standing.place);
    let names = whole_and_distinct(rows.iter().map(|it| (it.person, it.name.clone())));
    let line = |(standing, name): (&&Standing, String)| RankingLine {
        person: Some(standing.person.0),
        place: Some(standing.place),
        is_me: board.own.as_ref().is_some_and(|own| own.person == standing.person),
        ..ranking_line(words, name, standing.totals, words.rating(standing.rating))
    };
    let notes = [
        rows.is_empty().then(|| say!(words, "board-empty-filtered")),
        board.own_is_hidden.then(|| say!(words, "board-hidden", preferences = say!(words, "preferences-heading"))),
        board.own_is_unlisted.then(|| say!(words, "board-unlisted")),
        (!rows.is_empty()).then(|| words.about_par(board.filter.order)),
        (!rows.is_empty()).then(|| say!(words, "board-about-rating")),
    ];
    Ranking {
        filters: filters(words, board.filter),
        rows: rows.iter().zip(names).map(line).collect(),
        page: board.page,
        pages: board.pages,
        notes: notes.into_iter().flatten().collect(),
    }
}

pub(super) fn ranking_line(words: Words, name: String, totals: Totals, rating: String) -> RankingLine {
    let (percent_lost, par) = totals.percentages();
    RankingLine {
        person: None,
        place: None,
        name,
        percent_lost,
        par,
        rating,
        record: words.record(totals),
        is_me: false,
    }
}

fn filters(words: Words, filter: Filter) -> Vec<FormField> {
    let presets = Vec::from_iter(["all"].into_iter().chain(Preset::ALL.map(Preset::name)));
    let preset = filter.preset.map_or("all", Preset::name);
    vec![
        menu_of("period", say!(words, "board-period"), filter.period, Period::VARIANTS, |it| words.period_name(it)),
        menu_of("rules", say!(words, "setting-preset"), preset, &presets, |it| words.preset_name(it.parse().ok())),
        menu_of("company", say!(words, "board-company"), filter.company, Company::VARIANTS, |it| {
            words.company_name(it)
        }),
        menu_of("order", say!(words, "board-order"), filter.order, Order::VARIANTS, |it| words.order_name(it)),
    ]
}

pub fn statistics(words: Words, stats: &Stats, against: Option<HeadToHead>) -> Statistics {
    let catcher = |catcher: &Catcher| match catcher {
        Catcher::Person { name } => whole(name),
        Catcher::Hidden => say!(words, "stats-catcher-hidden"),
        Catcher::Computer(level) => say!(words, "stats-catcher-computer", level = words.level(*level)),
    };
    Statistics {
        name: whole(&stats.name),
        lines: words
            .stats(stats, &label, catcher)
            .into_iter()
            .chain(against.into_iter().flat_map(|it| words.head_to_head(it)))
            .collect(),
        ratings: stats.recent_ratings().iter().map(|rating| rating.round()).collect(),
        about: words.about_stats(),
    }
}
