//! Card counting: what a spectator with a perfect memory knows about the hands.

use std::{hint::select_unpredictable, mem};

use super::{
    cut_streak::CutStreak,
    history::{self, HistoryItem},
};
use crate::{
    cards::{Card, Hand, Rank, Suit},
    rules::{Event, Handicap, MAX_SEATS, Position, PublicView, Seat},
};

/// Each hand is a *shown* part, which everyone saw arrive, and a *hidden* part left from the deal.
///
/// Failing to follow proves that the hidden part lacks that suit for good. A pick-up can refill the void, but
/// only with shown cards.
#[derive(Clone, Copy, Default)]
pub struct Memory {
    shown: [Hand; MAX_SEATS],
    /// The size of each seat's hidden part.
    hidden: [u8; MAX_SEATS],
    /// For each seat, one bit for each suit that its hidden part lacks.
    lacks: [u8; MAX_SEATS],
    /// The cards of all hidden parts together.
    all_hidden: Hand,
    /// For each seat and suit, the last card that left the hidden part.
    last_hidden_plays: [[(PlayKind, Rank); 4]; MAX_SEATS],
    cut_streak: Option<CutStreak>,
    /// One bit for each suit that was cut in the present run of pick-ups.
    suits_just_cut: u8,
    /// For each seat, one bit for each suit in which it has picked a trick up.
    suits_picked_up: [u8; MAX_SEATS],
}

/// How a card was played. The policy network's weights depend on the order of the variants.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum PlayKind {
    /// No card has been played.
    #[default]
    Never,
    Lead,
    /// It followed suit, under the best card.
    Under,
    /// It followed suit, over the best card.
    Over,
    OffSuit,
}

impl Memory {
    pub fn of(view: &PublicView) -> Memory {
        Memory::replay(view, |_, _| ())
    }

    pub fn at_deal(position: &Position, handicap: Option<Handicap>) -> Memory {
        let counts = position.hands.map(|hand| hand.len() as u8);
        Memory::of(&PublicView { board: position.board, counts, handicap, events: Vec::new(), scores: None })
    }

    /// Like `of`, but also calls `on_play` with each play and the cards that its player was then known to hold.
    pub fn replay(view: &PublicView, mut on_play: impl FnMut(history::Play, Hand)) -> Memory {
        let mut memory = Memory::default();
        if let Some(handicap) = view.handicap {
            memory.shown[handicap.seat.index()] = handicap.cards().collect();
        }

        for item in history::items(view) {
            match item {
                HistoryItem::Play(play) => {
                    on_play(play, memory.shown(play.seat));
                    memory.note_play(play.seat, play.card, play.led, play.best);
                    memory.note_failure_to_trump(play.seat, play.card, play.led, play.forced_trump);
                }
                HistoryItem::Event(event) => memory.note_event(event),
            }
        }

        // A view does not say how the round was dealt, so the hidden parts are worked out from the present.
        memory.all_hidden = view.board.held();
        for seat in view.board.still_in.iter() {
            memory.hidden[seat.index()] = view.count(seat) - memory.shown(seat).len() as u8;
            memory.all_hidden = memory.all_hidden.minus(memory.shown(seat));
        }
        memory
    }

    /// `led` and `best` are the trick's suit and best card before the play.
    ///
    /// Every move of a playout calls this, so it avoids branches that a processor can't predict.
    #[inline(always)]
    pub fn note_play(&mut self, seat: Seat, card: Card, led: Option<Suit>, best: Option<Card>) {
        let index = seat.index();
        let was_shown = self.shown[index].contains(card);
        let source = select_unpredictable(was_shown, &mut self.shown[index], &mut self.all_hidden);
        source.remove(card);
        self.hidden[index] = self.hidden[index].saturating_sub((!was_shown).into());

        let failed_suit_bit = led.map_or(0, |led| u8::from(led != card.suit()) << led as u8);
        self.lacks[index] |= failed_suit_bit;

        let if_following = select_unpredictable(Some(card) > best, PlayKind::Over, PlayKind::Under);
        let kind = match led {
            Some(led) => select_unpredictable(led == card.suit(), if_following, PlayKind::OffSuit),
            None => PlayKind::Lead,
        };
        let last = &mut self.last_hidden_plays[index][card.suit() as usize];
        *last = select_unpredictable(was_shown, *last, (kind, card.rank()));
    }

    /// Where trumping is forced, a card of neither the led suit nor trump proves that the player has no trump either.
    #[inline(always)]
    pub fn note_failure_to_trump(&mut self, seat: Seat, card: Card, led: Option<Suit>, forced_trump: Option<Suit>) {
        if let Some(trump) = forced_trump
            && let Some(led) = led
            && ![led, trump].contains(&card.suit())
        {
            self.lacks[seat.index()] |= 1 << trump as u8;
        }
    }

    #[inline(always)]
    pub fn note_event(&mut self, event: &Event) {
        self.cut_streak = CutStreak::after(self.cut_streak, event);
        self.suits_just_cut = self.cut_streak.map_or(0, |streak| self.suits_just_cut | 1 << streak.suit as u8);

        match *event {
            Event::Trick(ref result) if result.picked_up => {
                self.shown[result.winner.index()] = self.shown(result.winner).plus(result.trick.cards());
                self.suits_picked_up[result.winner.index()] |= result.trick.led_suit().map_or(0, |led| 1 << led as u8);
            }
            Event::Trick(_) => {}
            Event::Take { taker, from, cards } => {
                let taker = taker.index();
                let from = from.index();
                let takes_hidden_cards = usize::from(cards) > self.shown[from].len();
                if takes_hidden_cards {
                    self.lacks[taker] &= self.lacks[from];
                }
                self.shown[taker] = self.shown[taker].plus(mem::take(&mut self.shown[from]));
                self.hidden[taker] += mem::take(&mut self.hidden[from]);
            }
        }
    }

    #[inline]
    pub fn last_hidden_play(&self, seat: Seat, suit: Suit) -> (PlayKind, Rank) {
        self.last_hidden_plays[seat.index()][suit as usize]
    }

    /// `Some` if the last trick was cut by someone who is still in.
    pub fn cut_streak(&self) -> Option<CutStreak> {
        self.cut_streak
    }

    pub fn suits_just_cut(&self) -> u8 {
        self.suits_just_cut
    }

    pub fn suits_picked_up(&self, seat: Seat) -> u8 {
        self.suits_picked_up[seat.index()]
    }

    pub fn shown(&self, seat: Seat) -> Hand {
        self.shown[seat.index()]
    }

    /// How many of the seat's cards are hidden.
    pub fn hidden(&self, seat: Seat) -> usize {
        self.hidden[seat.index()].into()
    }

    /// Those of `cards` that could be in the seat's hidden part.
    #[inline]
    pub fn hideable(&self, seat: Seat, cards: Hand) -> Hand {
        cards.of_suits(!self.lacks[seat.index()] * u8::from(self.hidden(seat) > 0))
    }

    /// Whether the seat's hidden part could hold a card of the suit.
    #[inline]
    pub fn may_hide(&self, seat: Seat, suit: Suit) -> bool {
        (self.hidden(seat) > 0) & (self.lacks[seat.index()] >> suit as u8 & 1 == 0)
    }

    /// Whether everyone can tell that the seat has none of the suit.
    #[inline]
    pub fn is_void(&self, seat: Seat, suit: Suit) -> bool {
        !self.may_hide(seat, suit) & self.shown(seat).of_suit(suit).is_empty()
    }

    /// The cards whose holder is unknown to the seat that holds `hand`.
    #[inline]
    pub fn unseen_by(&self, seat: Seat, hand: Hand) -> Hand {
        self.all_hidden.minus(hand.minus(self.shown(seat)))
    }
}
