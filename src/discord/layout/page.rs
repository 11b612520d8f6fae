//! Which of a match's events share a message.

use super::{Faces, narrator_at};
use crate::{
    discord::{
        screen::{MAX_CONTENT, length},
        typeset::typeset,
    },
    game::MatchEvent,
    people::Feed,
    rules::{Event, TrickResult},
    table::{TableEvent, TableView},
    text::Words,
};

/// With more above it, the live table and a hand no longer fit on a phone together.
const ENTRIES_ABOVE_THE_TABLE: usize = 3;
const ENTRIES_IN_A_MESSAGE: usize = 8;
/// So that a run's line fits in a message at any table.
const LONGEST_RUN: usize = 20;

#[derive(Default)]
pub struct Page {
    /// One for each event, or for a run of the same pick-up.
    pub entries: Vec<String>,
    /// How many events they tell.
    pub events: usize,
    /// Nothing more will be added to it.
    pub full: bool,
}

/// The page that starts with the first of these events. A round's result is a page of its own.
/// `saves_posts` keeps more events above the live table, for when Discord's limits are near.
pub fn page(
    words: Words,
    faces: &Faces,
    table: &TableView,
    events: &[TableEvent],
    feed: Feed,
    saves_posts: bool,
) -> Page {
    let (mut page, mut used) = (Page::default(), 0);
    let Some(game) = table.phase.any_match() else { return page };
    let changes_hands = |it: &TableEvent| game.predecessors.iter().any(|earlier| earlier.until == it.number);
    let goes_on = |earlier: &TableEvent, it: &TableEvent| {
        let repeats = trick(it).zip(trick(earlier)).is_some_and(|(it, earlier)| it.repeats(&earlier));
        repeats && feed == Feed::Grouped && !changes_hands(it)
    };
    let live_room = if saves_posts { ENTRIES_IN_A_MESSAGE } else { ENTRIES_ABOVE_THE_TABLE };
    let mut narrator = None;
    for run in events.chunk_by(goes_on).flat_map(|run| run.chunks(LONGEST_RUN)) {
        let first = &run[0];
        narrator.take_if(|_| changes_hands(first));
        let narrator = narrator.get_or_insert_with(|| narrator_at(words, faces, table, game, first.number));
        let entry = match run {
            [only] => narrator.match_event(&only.event),
            _ => narrator.run_of_pick_ups(&Vec::from_iter(run.iter().filter_map(trick))),
        };
        let is_result = matches!(first.event, MatchEvent::RoundOver(_));
        // The newest entry stays with the live table, where it is being read and may still grow.
        let is_newest = page.events + run.len() == events.len();
        let room = if is_newest { live_room } else { ENTRIES_IN_A_MESSAGE };
        used += length(&typeset(&entry)) + 1;
        if page.events > 0 && (is_result || used > MAX_CONTENT || page.entries.len() >= room) {
            return Page { full: true, ..page };
        }
        page.entries.push(entry);
        page.events += run.len();
        if is_result || (feed == Feed::EveryTrick && trick(first).is_some()) {
            return Page { full: true, ..page };
        }
    }
    page
}

const fn trick(event: &TableEvent) -> Option<TrickResult> {
    if let MatchEvent::Event(Event::Trick(result)) = event.event { Some(result) } else { None }
}
