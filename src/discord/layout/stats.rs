//! One player's statistics, and the chart of their rating.

use super::{
    Faces,
    markup::{self, bold, small},
};
use crate::{
    discord::screen::{Attachment, Screen},
    ranking::{Catcher, HeadToHead, Stats},
    text::{Words, pictures, say},
};

pub fn stats(words: Words, stats: &Stats, against: Option<HeadToHead>) -> Screen {
    let title = say!(words, "stats-title", name = bold(markup::name(&stats.name, markup::FULL_NAME)));
    let facts = words.stats(stats, &Faces::default(), |who| catcher(words, who));
    let against = against.into_iter().flat_map(|record| [String::new()].into_iter().chain(words.head_to_head(record)));
    Screen::lines([title].into_iter().chain(facts).chain(against).chain([String::new(), small(&words.about_stats())]))
}

/// `None` before the first rated round. Drawing takes too long for the async threads.
pub fn chart(words: Words, recent: &[f64]) -> Option<Attachment> {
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
        bytes: pictures::rating_chart(&title, recent, &drawn.computer_ratings()),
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
