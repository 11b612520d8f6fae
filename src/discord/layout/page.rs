//! Which of a match's events share a message.

use super::{Faces, narrator_at};
use crate::{
    discord::{
        rendering_marks::add_rendering_marks,
        screen::{MAX_CONTENT, length},
    },
    game::MatchEvent,
    people::Feed,
    rules::{Event, TrickResult},
    table::{TableEvent, TableView},
    text::Words,
};

/// With more entries above it, the live table and a hand no longer fit on a phone together.
const ENTRIES_ABOVE_THE_TABLE: usize = 3;
const ENTRIES_IN_A_MESSAGE: usize = 8;
/// A longer run of pick-ups is split, so that its line fits in a message at any table.
const LONGEST_RUN: usize = 20;

/// How often the log is left behind in a post of its own.
#[derive(Clone, Copy)]
pub enum PostRate {
    Normal,
    /// More events stay above the live table, for when Discord's rate limits are near.
    Reduced,
}

/// The part of a match's log that goes in one message.
#[derive(Default)]
pub struct Page {
    /// One for each event, or for a run of the same pick-up.
    pub entries: Vec<String>,
    /// How many events the entries cover.
    pub events: usize,
    /// Nothing more will be added to the page.
    pub full: bool,
}

/// The page that starts with the first of these events. A round's result is a page of its own.
pub fn page(
    words: Words,
    faces: &Faces,
    table: &TableView,
    events: &[TableEvent],
    feed: Feed,
    post_rate: PostRate,
) -> Page {
    let mut page = Page::default();
    let Some(game) = table.phase.any_match() else { return page };

    let changes_hands = |event: &TableEvent| game.predecessors.iter().any(|earlier| earlier.until == event.number);
    let continues_run = |earlier: &TableEvent, later: &TableEvent| {
        let repeats = trick(later).zip(trick(earlier)).is_some_and(|(later, earlier)| later.repeats(&earlier));
        repeats && feed == Feed::Grouped && !changes_hands(later)
    };
    let live_room = match post_rate {
        PostRate::Normal => ENTRIES_ABOVE_THE_TABLE,
        PostRate::Reduced => ENTRIES_IN_A_MESSAGE,
    };

    let mut used = 0;
    let mut narrator = None;
    for run in events.chunk_by(continues_run).flat_map(|run| run.chunks(LONGEST_RUN)) {
        let first = &run[0];
        if changes_hands(first) {
            // A seat has a new player, so the names must be worked out again.
            narrator = None;
        }
        let narrator = narrator.get_or_insert_with(|| narrator_at(words, faces, table, game, first.number));
        let entry = match run {
            [only] => narrator.match_event(&only.event),
            _ => narrator.run_of_pick_ups(&Vec::from_iter(run.iter().filter_map(trick))),
        };

        let is_result = matches!(first.event, MatchEvent::RoundOver(_));
        // The newest entry stays with the live table, where it is being read and may still grow.
        let is_newest = page.events + run.len() == events.len();
        let room = if is_newest { live_room } else { ENTRIES_IN_A_MESSAGE };
        used += length(&add_rendering_marks(&entry)) + 1;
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
