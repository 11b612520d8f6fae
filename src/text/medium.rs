use crate::cards::Card;

/// What a screen can do beyond plain text.
pub trait Medium: Sync {
    fn label(&self, card: Card) -> String;

    fn picture(&self, _: Card) -> Option<&str> {
        None
    }

    fn strong(&self, text: String) -> String {
        text
    }

    /// A whole line that matters less.
    fn faint(&self, line: String) -> String {
        line
    }

    /// A whole line that is one item of a list.
    fn bullet(&self, line: String) -> String {
        format!("- {line}")
    }
}

/// A screen that only has its own way to write a card.
impl<F: Fn(Card) -> String + Sync> Medium for F {
    fn label(&self, card: Card) -> String {
        self(card)
    }
}
