//! Hints and mistakes in words.

use super::{Narrator, say};
use crate::{
    ai::{Cause, Effect, Hint, KnownVoid, Mistake, Reason},
    rules::Move,
};

impl Narrator<'_> {
    pub fn hint(&self, hint: Hint) -> String {
        let why = match hint.reason {
            Some(reason) => self.reason(Move::Play(hint.card), reason),
            None => say!(self.words, "reason-best-in-search"),
        };
        let card = self.cards([hint.card]);

        match hint.reason {
            Some(Reason::Cause(cause)) => {
                say!(self.words, "hint-instead", card = card, other = self.cards([cause.worse]), why = why)
            }
            _ => say!(self.words, "hint", card = card, why = why),
        }
    }

    pub fn mistake(&self, mistake: &Mistake) -> String {
        let words = self.words;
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
            played = self.move_name(mistake.played),
            risk = mistake.played_percent(),
            better = self.move_name(mistake.better),
            lower = mistake.better_percent(),
        );

        let Some(reason) = mistake.reason else { return cost };
        let why = say!(words, "review-why", why = self.reason(mistake.better, reason));
        format!("{cost} {why}")
    }

    fn move_name(&self, step: Move) -> String {
        match step {
            Move::Play(card) | Move::Draw(card) => self.cards([card]),
            Move::Take(_) => say!(self.words, "review-take"),
        }
    }

    /// Why the `better` move is better.
    pub fn reason(&self, better: Move, reason: Reason) -> String {
        let words = self.words;
        let cause = match reason {
            Reason::OnlyCard => return say!(words, "reason-only-card"),
            Reason::ForcedWin => return say!(words, "reason-forced-win", better = self.move_name(better)),
            Reason::HighestSafe { lower } => return say!(words, "reason-highest-safe", lower = self.cards([lower])),
            Reason::Cause(cause) => cause,
        };

        let effect = self.effect(better, cause);
        let other = self.move_name(if cause.effect.is_harmful() { better } else { Move::Play(cause.worse) });
        if cause.is_certain {
            say!(words, "reason-always", effect = effect, other = other)
        } else {
            say!(words, "reason-often", effect = effect, other = other, often = cause.often, seldom = cause.seldom)
        }
    }

    fn effect(&self, better: Move, cause: Cause) -> String {
        let words = self.words;
        let worse: &str = &self.cards([cause.worse]);
        let better: &str = &self.move_name(better);
        let name = |seat| self.name(seat);

        match cause.effect {
            Effect::ComesBack => match cause.void {
                Some(KnownVoid::Everyone(suit)) => {
                    say!(words, "effect-nobody-follows", worse = worse, suit = words.suit(suit))
                }
                Some(KnownVoid::Player(seat, suit)) => {
                    say!(words, "effect-known-void", worse = worse, name = name(seat), suit = words.suit(suit))
                }
                None => say!(words, "effect-comes-back", worse = worse),
            },
            Effect::LetsOut(seat) => say!(words, "effect-lets-out", worse = worse, name = name(seat)),
            Effect::LetsCut(seat) => say!(words, "effect-lets-cut", worse = worse, name = name(seat)),
            Effect::LeadIsCut => say!(words, "effect-lead-is-cut", worse = worse),
            Effect::GivesLead(seat) => say!(words, "effect-gives-lead", worse = worse, name = name(seat)),
            Effect::KeptCardPicksUp => say!(words, "effect-kept-card-picks-up", worse = worse, better = better),
            Effect::CannotDuck => say!(words, "effect-cannot-duck", worse = worse),
            Effect::ArmsPlayer(seat) => say!(words, "effect-arms-player", worse = worse, name = name(seat)),
            Effect::DrawsLastCard(seat) => say!(words, "effect-draws-last-card", worse = worse, name = name(seat)),
            Effect::CutLater(seat, suit) => {
                say!(words, "effect-cut-later", worse = worse, name = name(seat), suit = words.suit(suit))
            }
            Effect::PicksUpSoon => say!(words, "effect-picks-up-soon", worse = worse),
            Effect::MustLead => say!(words, "effect-must-lead", worse = worse),
            Effect::MakesPickUp(seat) => say!(words, "effect-makes-pick-up", better = better, name = name(seat)),
            Effect::PassesLead(seat) => say!(words, "effect-passes-lead", better = better, name = name(seat)),
            Effect::MakesVoid => say!(words, "effect-makes-void", better = better),
            Effect::KeptCardDucks => say!(words, "effect-kept-card-ducks", better = better, worse = worse),
            Effect::CutsSoon => say!(words, "effect-cuts-soon", better = better),
            Effect::KeepsLead => say!(words, "effect-keeps-lead", better = better),
        }
    }
}
