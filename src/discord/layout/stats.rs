//! One player's statistics, and the chart of their rating.

use super::{
    leaderboard::{rating, record},
    markup::{self, bold, small},
};
use crate::{
    discord::screen::{Attachment, Screen},
    ranking::{COMPUTER_RATINGS, Catcher, Rating, Stats},
    text::{Words, pictures, say},
};

/// More would be a scribble on a phone.
const ROUNDS_CHARTED: usize = 100;

pub fn stats(words: Words, stats: &Stats) -> Screen {
    let (rate, par) = stats.totals.percentages();
    let best = stats.best_rating().round();
    let to_go = Rating::PROVISIONAL_ROUNDS.saturating_sub(stats.rating.rounds);
    let levels =
        levels(words).into_iter().map(|(level, rating)| say!(words, "stats-level", level = level, rating = rating));
    let lines = [
        Some(say!(words, "stats-title", name = bold(markup::name(&stats.name, markup::FULL_NAME)))),
        Some(say!(words, "stats-rating", rating = bold(rating(words, stats.rating)), best = best)),
        (to_go > 0).then(|| small(&say!(words, "stats-provisional", rounds = to_go))),
        Some(say!(words, "stats-losses", rate = bold(say!(words, "stats-percent", number = rate)), par = par)),
        Some(small(&record(words, stats.totals))),
        Some(say!(words, "stats-first-outs", count = bold(stats.first_outs))),
        Some(say!(words, "stats-streak", current = bold(stats.streak), best = stats.best_streak)),
        Some(say!(words, "stats-cuts", given = bold(stats.cuts.given), taken = bold(stats.cuts.taken))),
        (stats.cuts.biggest_pile > 0).then(|| say!(words, "stats-pile", cards = bold(stats.cuts.biggest_pile))),
        stats
            .catcher
            .as_ref()
            .map(|(who, times)| say!(words, "stats-catcher", name = bold(catcher(words, who)), times = *times)),
        Some(String::new()),
        Some(small(&say!(words, "stats-about", levels = words.list(levels)))),
    ];
    Screen::lines(lines.into_iter().flatten())
}

/// `None` before the first rated round. Drawing takes too long for the async threads.
pub fn chart(words: Words, history: &[f64]) -> Option<Attachment> {
    let recent = &history[history.len().saturating_sub(ROUNDS_CHARTED)..];
    let (&first, &last) = recent.first().zip(recent.last())?;
    let (lowest, highest) = recent.iter().fold((first, first), |(low, high), &it| (low.min(it), high.max(it)));
    let [first, last, lowest, highest] = [first, last, lowest, highest].map(f64::round);
    let drawn = pictures::drawable(words);
    let title = say!(drawn, "stats-chart-title", rounds = recent.len());
    Some(Attachment {
        name: "bondi-rating.png".into(),
        description: say!(
            words,
            "stats-chart-description",
            first = first,
            last = last,
            lowest = lowest,
            highest = highest
        ),
        bytes: pictures::rating_chart(&title, recent, &levels(drawn)),
    })
}

fn catcher(words: Words, catcher: &Catcher) -> String {
    match catcher {
        Catcher::Person { name } => markup::name(name, markup::FULL_NAME),
        Catcher::Hidden => say!(words, "stats-catcher-hidden"),
        Catcher::Computer(level) => {
            format!("{}{}", markup::COMPUTER, say!(words, "stats-catcher-computer", level = words.level(*level)))
        }
    }
}

fn levels(words: Words) -> Vec<(String, f64)> {
    COMPUTER_RATINGS.map(|(level, rating)| (words.level(level), rating)).into()
}
