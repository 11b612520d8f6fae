//! The public part of a position, and the questions about the rules that it can answer alone.

use std::hint::select_unpredictable;

use serde::Serialize;

use super::{FirstTrick, IllegalMove, Opening, Ruleset, Seat, SeatList, SeatSet, Take, Trick, Trump};
use crate::cards::{Card, Hand, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Play,
    /// The seat to move draws one of these cards at random.
    Draw(Hand),
    Over,
}

/// Everything about a position except the hands, so all of it is public.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Board {
    pub rules: Ruleset,
    pub seats: u8,
    pub phase: Phase,
    pub turn: Seat,
    pub still_in: SeatSet,
    /// The finishing order so far. Once the round is over it holds every seat, with the loser last.
    pub order: SeatList,
    pub trick: Trick,
    /// The cards that are out of play.
    pub waste: Hand,
    pub trump: Option<Suit>,
    pub tricks_played: u32,
    pub pick_ups_in_a_row: u8,
    /// Whether anyone has played their last card to the open trick.
    pub(super) last_card_played: bool,
    /// Whether the open trick has set the trump suit.
    pub(super) trump_is_new: bool,
}

impl Board {
    pub fn seat_to_move(&self) -> Option<Seat> {
        (self.phase != Phase::Over).then_some(self.turn)
    }

    pub fn loser(&self) -> Option<Seat> {
        self.order.last().copied().filter(|_| self.phase == Phase::Over)
    }

    /// The seat's place once it is out, or the round is over. 1 is first out.
    pub fn place(&self, seat: Seat) -> Option<u8> {
        self.order.place_of(seat)
    }

    /// The next player still in.
    #[inline]
    pub fn after(&self, seat: Seat) -> Seat {
        self.still_in.after(seat, self.rules.direction)
    }

    /// Who is still to play to the open trick, starting with the seat to move.
    pub fn still_to_play(&self) -> impl Iterator<Item = Seat> + use<> {
        let count = self.still_in.len() - self.trick.plays().len();
        self.still_in.in_turn_from(self.turn, self.rules.direction).take(count)
    }

    /// The cards in all hands together.
    #[inline]
    pub fn held(&self) -> Hand {
        Hand::decks(self.rules.decks).minus(self.waste).minus(self.trick.cards())
    }

    /// Whether this is a first trick that, by the rules, nobody picks up.
    pub fn is_safe_trick(&self) -> bool {
        self.tricks_played == 0 && self.rules.first_trick == FirstTrick::Safe
    }

    /// Whether the next off-suit card is a trump itself, and so no cut.
    #[inline]
    pub fn awaits_forced_trump(&self) -> bool {
        self.rules.trump == Trump::Forced && self.trump.is_none()
    }

    /// The suit that a player who can't follow must play, if they hold it.
    #[inline]
    pub fn forced_trump(&self) -> Option<Suit> {
        self.trump.filter(|_| self.rules.trump == Trump::Forced)
    }

    /// The trump suit as it is once `card` lies on the open trick.
    #[inline]
    pub fn trump_with(&self, card: Card) -> Option<Suit> {
        let sets_trump = self.awaits_forced_trump() && self.is_off_suit(card);
        if sets_trump { Some(card.suit()) } else { self.trump }
    }

    /// Whether playing `card` now would make it the trick's best card.
    #[inline]
    pub fn would_be_best(&self, card: Card) -> bool {
        self.trick.is_beaten_by(card, self.trump_with(card))
    }

    /// Whether playing `card` now would end the trick with a pick-up.
    #[inline]
    pub fn is_cut(&self, card: Card) -> bool {
        self.is_off_suit(card) && Some(card.suit()) != self.trump_with(card) && !self.is_safe_trick()
    }

    #[inline]
    fn is_off_suit(&self, card: Card) -> bool {
        self.trick.led_suit().is_some_and(|led| led != card.suit())
    }

    /// The distinct cards that the seat to move may play from `hand`.
    #[inline(always)]
    pub fn playable(&self, hand: Hand) -> Hand {
        if self.phase != Phase::Play {
            return Hand::EMPTY;
        }

        let required = match (self.trick.led_suit(), self.forced_trump()) {
            (Some(led), Some(trump)) if hand.of_suit(led).is_empty() => hand.of_suit(trump),
            (Some(led), _) => hand.of_suit(led),
            (None, _) if self.tricks_played == 0 && self.rules.opening == Opening::Ace => {
                hand.intersection(Hand::from_iter([Card::ACE_OF_SPADES]))
            }
            (None, _) => return hand.distinct(),
        };
        select_unpredictable(required.is_empty(), hand, required).distinct()
    }

    pub fn check_take(&self, taker: Seat) -> Result<(), IllegalMove> {
        let between_tricks = self.phase == Phase::Play && self.trick.plays().is_empty() && self.tricks_played > 0;
        if self.rules.take == Take::Off {
            return Err(IllegalMove::TakingIsOff);
        }
        if !between_tricks || self.still_in.len() < 3 {
            return Err(IllegalMove::NoMomentToTake);
        }
        match self.rules.take {
            Take::Leader if taker == self.turn => Ok(()),
            Take::Anyone if self.still_in.contains(taker) => Ok(()),
            _ => Err(IllegalMove::NotTheTaker(taker)),
        }
    }

    /// The seats that may take a hand now.
    pub fn takers(&self) -> impl Iterator<Item = Seat> {
        self.still_in.iter().filter(|&seat| self.check_take(seat).is_ok())
    }

    pub(super) fn put_out(&mut self, seat: Seat) {
        self.still_in.remove(seat);
        self.order.push(seat);
        self.pick_ups_in_a_row = 0;
    }
}
