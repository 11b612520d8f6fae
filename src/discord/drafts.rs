//! Plans that a person has been shown and has yet to confirm. They are kept in memory, being too long for a button's id
//! and not worth storing.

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
    /// Keeps the draft, and returns the message that asks to confirm it. `lines` describe the draft.
    pub fn ask_to_confirm(&self, words: Words, draft: Draft, lines: Vec<String>) -> Screen {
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
