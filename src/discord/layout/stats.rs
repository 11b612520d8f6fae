//! One player's statistics, and the chart of their rating.

use super::{
    Faces,
    markup::{self, bold, small},
};
use crate::{
    discord::screen::{Attachment, Screen},
    ranking::{Cutter, HeadToHead, Stats},
    text::{Words, pictures, say},
};

pub fn stats(words: Words, stats: &Stats, against: Option<HeadToHead>) -> Screen {
    let mut lines = vec![say!(words, "stats-title", name = bold(markup::full_name(&stats.name)))];
    lines.extend(words.stats(stats, &Faces::default(), |who| catcher(words, who)));
    if let Some(record) = against {
        lines.push(String::new());
        lines.extend(words.head_to_head(record));
    }

    lines.push(String::new());
    lines.push(small(&words.about_stats()));
    Screen::lines(lines)
}

/// `None` before the first rated round. Drawing takes too long for the async threads.
pub fn chart(words: Words, recent: &[f64]) -> Option<Attachment> {
    let first = recent.first()?.round();
    let last = recent.last()?.round();
    let lowest = recent.iter().copied().reduce(f64::min)?.round();
    let highest = recent.iter().copied().reduce(f64::max)?.round();

    let drawn = pictures::drawable_words(words);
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

fn catcher(words: Words, catcher: &Cutter) -> String {
    match catcher {
        Cutter::Person { name } => markup::name(name, markup::FULL_NAME),
        Cutter::Hidden => say!(words, "stats-catcher-hidden"),
        Cutter::Computer(level) => {
            format!("{}{}", markup::COMPUTER, say!(words, "stats-catcher-computer", level = words.level(*level)))
        }
    }
}
