//! What has been shown back, and waits for a yes. It is too long for a button's id, and too slight to store.

use quick_cache::sync::Cache;
use serenity::all::ButtonStyle::{Secondary, Success};

use super::{
    control::Control,
    screen::{Screen, button},
};
use crate::{
    ranking::SeasonDraft,
    text::{Words, say},
    tournament::TournamentPlan,
};

const REMEMBERED: usize = 1000;

#[derive(Clone)]
pub enum Draft {
    Tournament(TournamentPlan),
    Season(SeasonDraft),
}

pub struct Drafts(Cache<u32, Draft>);

impl Default for Drafts {
    fn default() -> Drafts {
        Drafts(Cache::new(REMEMBERED))
    }
}

impl Drafts {
    /// Keeps the draft, and returns the question about it.
    pub fn show_back(&self, words: Words, draft: Draft, lines: Vec<String>) -> Screen {
        let number = rand::random();
        self.0.insert(number, draft);
        Screen::lines([say!(words, "draft-question")].into_iter().chain(lines)).buttons([
            button(say!(words, "button-confirm"), Success, &Control::Confirm(number)),
            button(say!(words, "button-cancel"), Secondary, &Control::Dismiss),
        ])
    }

    pub fn get(&self, number: u32) -> Option<Draft> {
        self.0.get(&number)
    }
}
