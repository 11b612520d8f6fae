//! Hints and reviews in words.

use super::{Narrator, say};
use crate::{
    ai::{Hint, Mistake, Reason},
    cards::Card,
    rules::Move,
};

impl Narrator<'_> {
    pub fn hint(&self, hint: Hint) -> String {
        say!(self.words, "hint", card = self.cards([hint.card]), why = self.reason(hint.card, hint.reason))
    }

    fn reason(&self, card: Card, reason: Reason) -> String {
        let words = self.words;
        let own_suit = card.suit();

        match reason {
            Reason::OnlyCard => say!(words, "reason-only-card"),
            Reason::ForcedWin => say!(words, "reason-forced-win"),
            Reason::Cuts { victim } => say!(words, "reason-cuts", name = self.name(victim)),
            Reason::SafeTrick => say!(words, "reason-safe-trick"),
            Reason::LastToPlay => say!(words, "reason-last-to-play"),
            Reason::DucksBeforeVoid { under, seat, suit } => {
                let name = self.name(seat);
                let suit = self.words.suit(suit);
                let under = self.cards([under]);
                say!(words, "reason-ducks-before-void", name = name, suit = suit, under = under)
            }
            Reason::Ducks { under } => say!(words, "reason-ducks", under = self.cards([under])),
            Reason::MustBeBeaten { seat } => {
                say!(words, "reason-must-be-beaten", name = self.name(seat), suit = self.words.suit(own_suit))
            }
            Reason::AllCanFollow { suit } => say!(words, "reason-all-can-follow", suit = self.words.suit(suit)),
            Reason::AvoidsVoid { seat, suit } => {
                say!(words, "reason-avoids-void", name = self.name(seat), suit = self.words.suit(suit))
            }
            Reason::LowestLeft => say!(words, "reason-lowest-left", suit = self.words.suit(own_suit)),
            Reason::LastOfSuit { suit } => say!(words, "reason-last-of-suit", suit = self.words.suit(suit)),
            Reason::ShedsHigh { suit } => say!(words, "reason-sheds-high", suit = self.words.suit(suit)),
            Reason::CannotDuck => say!(words, "reason-cannot-duck"),
            Reason::LowestOwn { suit } => say!(words, "reason-lowest-own", suit = self.words.suit(suit)),
            Reason::KeepsLow { low } => say!(words, "reason-keeps-low", low = self.cards([low])),
            Reason::Trumps => say!(words, "reason-trumps"),
            Reason::BestInSearch => say!(words, "reason-best-in-search"),
        }
    }

    /// A review is read away from the table, where a seat's number would mean nothing.
    fn reason_without_names(&self, card: Card, reason: Reason) -> String {
        let words = self.words;
        match reason {
            Reason::Cuts { .. } => say!(words, "reason-cuts-someone"),
            Reason::DucksBeforeVoid { under, suit, .. } => {
                say!(words, "reason-ducks-before-someone", suit = words.suit(suit), under = self.cards([under]))
            }
            Reason::MustBeBeaten { .. } => say!(words, "reason-someone-must-beat", suit = words.suit(card.suit())),
            Reason::AvoidsVoid { suit, .. } => say!(words, "reason-avoids-someone", suit = words.suit(suit)),
            _ => self.reason(card, reason),
        }
    }

    pub fn mistake(&self, mistake: &Mistake) -> String {
        let words = self.words;
        let move_name = |chosen| match chosen {
            Move::Play(card) | Move::Draw(card) => self.cards([card]),
            Move::Take(_) => say!(words, "review-take"),
        };
        let percent = |chance: f32| (100.0 * f64::from(chance)).round();

        let already_played = self.cards(mistake.open_trick.plays().iter().map(|&(_, card)| card));
        let moment = if already_played.is_empty() {
            say!(words, "review-leading", trick = mistake.trick)
        } else {
            say!(words, "review-following", trick = mistake.trick, cards = already_played)
        };
        let cost = say!(
            words,
            "review-mistake",
            moment = moment,
            played = move_name(mistake.played),
            risk = percent(mistake.played_loss),
            better = move_name(mistake.better),
            lower = percent(mistake.better_loss),
        );

        let Move::Play(card) = mistake.better else { return cost };
        let Some(reason) = mistake.reason else { return cost };
        let why = say!(words, "review-why", card = self.cards([card]), why = self.reason_without_names(card, reason));
        format!("{cost} {why}")
    }
}
