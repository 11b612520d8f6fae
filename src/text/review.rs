//! The review of a finished round.

use super::{Narrator, say};
use crate::coach::Review;

impl Narrator<'_> {
    /// A title, each costly move, and how they were judged.
    pub fn review(&self, review: &Review) -> Vec<String> {
        let words = self.words;
        let round = self.markup.strong(self.round(review.round));
        let title = if review.lost {
            say!(words, "review-title-lost", round = round)
        } else {
            say!(words, "review-title", round = round, place = review.place, seats = review.seats)
        };

        let conclusion = if !review.mistakes.is_empty() {
            say!(words, "review-method")
        } else if review.choices == 0 {
            say!(words, "review-no-choice")
        } else {
            say!(words, "review-clean", count = review.choices)
        };

        let mut lines = vec![title];
        lines.extend(review.mistakes.iter().map(|mistake| self.markup.bullet(self.mistake(mistake))));
        lines.push(conclusion);
        lines
    }
}
