//! The formatting that a front end adds to plain text.

use crate::cards::Card;

/// How a front end writes cards, emphasis and lists. The defaults are plain text.
pub trait Markup: Sync {
    /// The card as text.
    fn label(&self, card: Card) -> String;

    /// The markup that shows a picture of the card, if the front end has one.
    fn picture(&self, _: Card) -> Option<&str> {
        None
    }

    fn strong(&self, text: String) -> String {
        text
    }

    /// Formats a whole line that matters less.
    fn faint(&self, line: String) -> String {
        line
    }

    /// Formats a whole line as one item of a list.
    fn bullet(&self, line: String) -> String {
        format!("- {line}")
    }
}

/// A function that writes a card is a markup with no other formatting.
impl<F: Fn(Card) -> String + Sync> Markup for F {
    fn label(&self, card: Card) -> String {
        self(card)
    }
}
