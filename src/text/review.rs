//! The review of a finished round.

use super::{Narrator, say};
use crate::coach::Review;

impl Narrator<'_> {
    /// A title, each costly move, and how they were judged.
    pub fn review(&self, review: &Review) -> Vec<String> {
        let (words, round) = (self.words, self.medium.strong(self.round(review.round)));
        let mut lines = vec![match review.lost {
            true => say!(words, "review-title-lost", round = round),
            false => say!(words, "review-title", round = round, place = review.place, seats = review.seats),
        }];
        lines.extend(review.mistakes.iter().map(|mistake| self.medium.bullet(self.mistake(mistake))));
        lines.push(match review.mistakes.is_empty() {
            true if review.choices == 0 => say!(words, "review-no-choice"),
            true => say!(words, "review-clean", count = review.choices),
            false => say!(words, "review-method"),
        });
        lines
    }
}
