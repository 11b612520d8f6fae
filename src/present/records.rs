//! Leaderboards and statistics.

use strum::VariantArray;

use super::{
    forms::enum_menu,
    names::{distinct_full_names, full_name, label},
};
use crate::{
    ranking::{
        Company, Cutter, Filter, HeadToHead, Leaderboard, Percentages, Period, RatingChange, SortOrder, Standing,
        Stats, Totals, Versus,
    },
    rules::Preset,
    text::{Words, say},
    wire::{self, Figures, FormField, LeaderboardRow, Rivalry, RoundTotals, Statistics},
};

pub fn leaderboard(words: Words, board: &Leaderboard) -> wire::Leaderboard {
    // The viewer's own row is shown on every page.
    let elsewhere = board.own.iter().filter(|own| board.rows.iter().all(|row| row.person != own.person));
    let mut rows: Vec<&Standing> = board.rows.iter().chain(elsewhere).collect();

    // A hidden viewer takes no place, so their row has no number and comes last.
    let hidden_own = board.own.as_ref().filter(|_| board.own_is_hidden);
    let has_a_place = |standing: &Standing| hidden_own.is_none_or(|own| own.person != standing.person);
    rows.sort_by_key(|standing| (!has_a_place(standing), standing.place));

    let names = distinct_full_names(rows.iter().map(|row| (row.person, row.name.clone())));
    let line = |(standing, name): (&&Standing, String)| LeaderboardRow {
        person: Some(standing.person.0),
        place: has_a_place(standing).then_some(standing.place),
        rating: words.rating(standing.rating),
        is_provisional: standing.rating.is_provisional(),
        is_me: board.own.as_ref().is_some_and(|own| own.person == standing.person),
        ..leaderboard_row(words, name, standing.totals, standing.rating.points.round())
    };
    let notes = [
        rows.is_empty().then(|| say!(words, "board-empty-filtered")),
        hidden_own.map(|own| say!(words, "board-hidden-place", place = own.place)),
        board.own_is_unlisted.then(|| say!(words, "board-unlisted")),
    ];

    wire::Leaderboard {
        filters: filters(words, board.filter),
        rows: rows.iter().zip(names).map(line).collect(),
        page: board.page,
        pages: board.pages,
        notes: notes.into_iter().flatten().collect(),
    }
}

pub(super) fn leaderboard_row(words: Words, name: String, totals: Totals, rating: f64) -> LeaderboardRow {
    let Percentages { lost: percent_lost, par } = totals.percentages();
    LeaderboardRow {
        person: None,
        place: None,
        name,
        percent_lost,
        par,
        rating: rating.to_string(),
        rating_points: rating,
        is_provisional: false,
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
        name: if stats.name.is_empty() { say!(words, "name-you") } else { full_name(&stats.name) },
        lines,
        figures: figures(stats, catcher),
        against: against.map(rivalry),
        ratings: stats.recent_ratings().iter().map(|rating| rating.round()).collect(),
        about: words.about_stats(),
    }
}

fn figures(stats: &Stats, cutter_name: impl Fn(&Cutter) -> String) -> Figures {
    Figures {
        rating: stats.rating.points.round(),
        best_rating: stats.best_rating.round(),
        rounds_until_settled: stats.rating.rounds_until_settled(),
        totals: round_totals(stats.totals),
        first_outs: stats.first_outs,
        streak: stats.streak,
        best_streak: stats.best_streak,
        cuts_given: stats.cuts.given,
        cuts_taken: stats.cuts.taken,
        biggest_pile: stats.cuts.biggest_pile,
        top_cutter: stats.top_cutter.as_ref().map(|top| (cutter_name(&top.cutter), top.times)),
    }
}

pub fn round_totals(totals: Totals) -> RoundTotals {
    let Percentages { lost: percent_lost, par } = totals.percentages();
    RoundTotals { rounds: totals.rounds, losses: totals.losses, matches_won: totals.matches_won, percent_lost, par }
}

fn rivalry(HeadToHead { finished_ahead, losses, cuts }: HeadToHead) -> Rivalry {
    let pair = |Versus { mine, theirs }| (mine, theirs);
    Rivalry { finished_ahead: pair(finished_ahead), losses: pair(losses), cuts: pair(cuts) }
}

pub fn rating_change(RatingChange { now, gain }: RatingChange) -> wire::RatingChange {
    // The change is that between the two ratings as they are shown, so that the figures add up.
    let rating = now.points.round();
    let change = gain.map(|gain| rating - (now.points - gain).round());
    wire::RatingChange {
        rating,
        change,
        rounds_until_settled: now.rounds_until_settled(),
        suitable_level: now.suitable_level(),
    }
}
