//! What a move can lead to, as a person would put it, and how to spot each effect in a line of play.

use super::line::Line;
use crate::{
    cards::{Card, Hand, Suit},
    rules::{Move, Seat, TrickResult},
};

/// The number of tricks that count as soon.
const SOON: usize = 3;

/// Something that happens to a seat after its move. "The kept card" is the one that the move is compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    /// The seat picks up this very trick.
    ComesBack,
    /// This player goes out with this trick.
    LetsOut(Seat),
    /// This player gets rid of a card by cutting this trick.
    LetsCut(Seat),
    /// The seat wins this trick, and picks up the next.
    LeadIsCut,
    /// This player leads next, and the seat picks that trick up.
    GivesLead(Seat),
    /// The seat later picks up a trick in which the kept card is the best.
    KeptCardPicksUp,
    /// The seat later picks up a trick of the card's suit, with a higher card that it already holds.
    CannotDuck,
    /// This player picks the card up, and later plays it to a trick that the seat picks up.
    ArmsPlayer(Seat),
    /// This player follows now, and cuts the seat when the suit is next led.
    DrawsLastCard(Seat),
    /// This player cuts a later trick of this suit, which the seat picks up.
    CutLater(Seat, Suit),
    /// The seat picks up one of the next `SOON` tricks.
    PicksUpSoon,
    /// The seat wins this trick, and so has to lead.
    MustLead,

    /// This player picks up this very trick.
    MakesPickUp(Seat),
    /// This player leads next, and picks that trick up.
    PassesLead(Seat),
    /// The seat later cuts a trick of the card's suit, which is not the kept card's.
    MakesVoid,
    /// The seat later plays the kept card under a higher one of its suit.
    KeptCardDucks,
    /// The seat cuts one of the next `SOON` tricks.
    CutsSoon,
    /// The seat wins this trick, and so chooses the next lead.
    KeepsLead,
}

impl Effect {
    pub fn is_harmful(self) -> bool {
        !matches!(
            self,
            Effect::MakesPickUp(_)
                | Effect::PassesLead(_)
                | Effect::MakesVoid
                | Effect::KeptCardDucks
                | Effect::CutsSoon
                | Effect::KeepsLead
        )
    }

    /// How well it serves as a reason, from 0 to 1. What happens at once, or to a card in sight, teaches most.
    pub(super) fn clarity(self) -> f32 {
        match self {
            Effect::ComesBack => 1.0,
            Effect::LeadIsCut | Effect::MakesPickUp(_) | Effect::LetsOut(_) => 0.9,
            Effect::KeptCardPicksUp | Effect::CannotDuck | Effect::MakesVoid | Effect::DrawsLastCard(_) => 0.8,
            Effect::GivesLead(_) | Effect::PassesLead(_) | Effect::ArmsPlayer(_) => 0.7,
            Effect::KeptCardDucks | Effect::CutLater(..) | Effect::LetsCut(_) => 0.45,
            Effect::MustLead | Effect::KeepsLead | Effect::PicksUpSoon | Effect::CutsSoon => 0.3,
        }
    }
}

/// A seat's choice of one move over another.
pub(super) struct Choice {
    pub seat: Seat,
    /// The seat's hand before the move.
    pub hand: Hand,
    pub made: Move,
    pub instead_of: Move,
}

impl Choice {
    /// Every effect that the move had in this line, each once.
    pub fn effects_in(&self, line: &Line) -> Vec<Effect> {
        let Some((now, later)) = line.tricks.split_first() else { return Vec::new() };
        let mut effects = self.immediate_effects(now, later.first());

        for (index, trick) in later.iter().enumerate() {
            for effect in self.later_effects(now, &later[..index], trick) {
                if !effects.contains(&effect) {
                    effects.push(effect);
                }
            }
        }
        effects
    }

    /// The effects on the trick of the move, and on the next.
    fn immediate_effects(&self, now: &TrickResult, next: Option<&TrickResult>) -> Vec<Effect> {
        let others_out = now.went_out.iter().filter(|&&seat| seat != self.seat);
        let mut effects = Vec::from_iter(others_out.map(|&seat| Effect::LetsOut(seat)));

        effects.extend(cutter_of(now).filter(|&seat| seat != self.seat).map(Effect::LetsCut));

        let is_winner = now.winner == self.seat;
        match (is_winner, now.picked_up) {
            (true, true) => effects.push(Effect::ComesBack),
            (true, false) => effects.extend([Effect::MustLead, Effect::KeepsLead]),
            (false, true) => effects.push(Effect::MakesPickUp(now.winner)),
            (false, false) => {}
        }

        if let Some(next) = next.filter(|next| next.picked_up && !now.picked_up)
            && let Some(leader) = now.next_leader
        {
            match (leader == self.seat, next.winner == self.seat) {
                (true, true) if is_winner => effects.push(Effect::LeadIsCut),
                (false, true) => effects.push(Effect::GivesLead(leader)),
                (false, false) if next.winner == leader => effects.push(Effect::PassesLead(leader)),
                _ => {}
            }
        }
        effects
    }

    /// The effects that show in `later`. `between` is the tricks after `now` and before it.
    fn later_effects(&self, now: &TrickResult, between: &[TrickResult], later: &TrickResult) -> Vec<Effect> {
        let suit = later.trick.led_suit().expect("a finished trick was led");
        let (_, best) = later.trick.best().expect("a finished trick has a card");
        let card = self.made.card();
        let kept = self.instead_of.card();
        let cutter = cutter_of(later);
        let is_soon = between.len() < SOON;
        let is_of_cards_suit = card.is_some_and(|card| card.suit() == suit);
        // Whoever picked this trick up has the card, until they next play it.
        let new_holder = Some(now.winner).filter(|&holder| now.picked_up && holder != self.seat);
        let holder_plays_card = new_holder.filter(|&holder| card.is_some() && played_by(later, holder) == card);

        let mut effects = Vec::new();
        if let Some(cutter) = cutter.filter(|_| later.winner == self.seat) {
            effects.push(Effect::CutLater(cutter, suit));
            effects.extend(is_soon.then_some(Effect::PicksUpSoon));
            effects.extend(holder_plays_card.map(Effect::ArmsPlayer));

            if Some(best) == kept {
                effects.push(Effect::KeptCardPicksUp);
            }
            if is_of_cards_suit && best.suit() == suit && Some(best) > card && self.hand.contains(best) {
                effects.push(Effect::CannotDuck);
            }

            let followed = played_by(now, cutter).is_some_and(|theirs| theirs.suit() == suit);
            let is_next_of_suit = between.iter().all(|earlier| earlier.trick.led_suit() != Some(suit));
            if is_of_cards_suit && now.trick.led_suit() == Some(suit) && followed && is_next_of_suit {
                effects.push(Effect::DrawsLastCard(cutter));
            }
        }

        if cutter == Some(self.seat) {
            // Two cards of one suit shorten it alike.
            let keeps_other_suit = kept.is_none_or(|kept| kept.suit() != suit);
            effects.extend((is_of_cards_suit && keeps_other_suit).then_some(Effect::MakesVoid));
            effects.extend(is_soon.then_some(Effect::CutsSoon));
        }
        if let Some(kept) = kept.filter(|&kept| played_by(later, self.seat) == Some(kept))
            && kept.suit() == suit
            && best.suit() == suit
            && best > kept
        {
            effects.push(Effect::KeptCardDucks);
        }
        effects
    }
}

fn cutter_of(result: &TrickResult) -> Option<Seat> {
    result.trick.plays().last().map(|&(seat, _)| seat).filter(|_| result.picked_up)
}

fn played_by(result: &TrickResult, seat: Seat) -> Option<Card> {
    result.trick.plays().iter().find(|&&(player, _)| player == seat).map(|&(_, card)| card)
}
