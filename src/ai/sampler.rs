//! Samples determinizations: deals the unseen cards in ways that agree with all that a seat has seen.

use rand::{Rng, RngExt, seq::SliceRandom};

use super::{memory::Memory, playout_state::PlayoutState};
use crate::{
    cards::{Card, Hand},
    rules::{Event, MAX_SEATS, Opening, Position, Seat, SeatView, Trick},
};

/// Swaps tried for each unseen card before the first deal.
const BURN_IN_SWAPS: usize = 20;
/// Swaps tried for each unseen card between two deals.
const SWAPS_BETWEEN_DEALS: usize = 3;

struct UnseenCard {
    card: Card,
    /// How likely each seat is to hold it, relative to the others. Zero where it can't be.
    odds: [f32; MAX_SEATS],
    holder: Option<Seat>,
}

/// A Markov chain over deals: it finds one that fits, and then trades cards between hands.
///
/// Dealing afresh and rejecting would almost never succeed late in a round, when voids leave few deals.
pub struct Sampler {
    /// Holds only the cards whose holder is known.
    known: PlayoutState,
    unseen: Vec<UnseenCard>,
}

impl Sampler {
    /// Every deal that fits is equally likely.
    pub fn uniform(view: &SeatView, memory: &Memory, rng: &mut impl Rng) -> Sampler {
        Sampler::weighted(view, memory, |_, _| 1.0, rng)
    }

    /// A deal is as likely as the product of its cards' `odds`, which must be positive.
    pub fn weighted(view: &SeatView, memory: &Memory, odds: impl Fn(Seat, Card) -> f32, rng: &mut impl Rng) -> Sampler {
        let board = view.public.board;
        let mut hands = [Hand::EMPTY; MAX_SEATS];
        for seat in board.still_in.iter() {
            hands[seat.index()] = memory.shown(seat);
        }
        hands[view.seat.index()] = view.hand;
        let known = PlayoutState { position: Position { board, hands }, memory: *memory };

        let with_odds = |card: Card| {
            let mut unseen = UnseenCard { card, odds: [0.0; MAX_SEATS], holder: None };
            for seat in board.still_in.iter().filter(|&seat| seat != view.seat && memory.may_hide(seat, card.suit())) {
                unseen.odds[seat.index()] = odds(seat, card);
            }
            unseen
        };
        let mut unseen: Vec<UnseenCard> = memory.unseen_by(view.seat, view.hand).iter().map(with_odds).collect();
        unseen.shuffle(rng);

        let mut sampler = Sampler { known, unseen };
        let fits_with_ace = opening_ace_holder(view).is_some_and(|holder| sampler.fit_with_ace_at(holder));
        if !fits_with_ace {
            let fits = sampler.fit();
            assert!(fits, "the real deal fits, so some deal does");
        }
        sampler.mix(BURN_IN_SWAPS, rng);
        sampler
    }

    pub fn deal(&mut self, rng: &mut impl Rng) -> PlayoutState {
        self.mix(SWAPS_BETWEEN_DEALS, rng);
        let mut state = self.known;
        for unseen in &self.unseen {
            let holder = unseen.holder.expect("every card has a holder");
            state.position.hands[holder.index()].insert(unseen.card);
        }
        state
    }

    /// The product of the odds of the latest deal's cards.
    pub fn latest_odds(&self) -> f64 {
        let odds = |unseen: &UnseenCard| unseen.holder.map_or(0.0, |holder| f64::from(unseen.odds[holder.index()]));
        self.unseen.iter().map(odds).product()
    }

    /// Like `fit`, with the A♠ fixed in `holder`'s hand. A record may name a leader who never had the ace, so the
    /// constraint is dropped if nothing fits.
    fn fit_with_ace_at(&mut self, holder: Seat) -> bool {
        let Some(ace) = self.unseen.iter().position(|unseen| unseen.card == Card::ACE_OF_SPADES) else { return false };
        let odds = self.unseen[ace].odds;
        self.unseen[ace].odds = [0.0; MAX_SEATS];
        self.unseen[ace].odds[holder.index()] = odds[holder.index()];

        let fits = self.fit();
        if !fits {
            self.unseen[ace].odds = odds;
        }
        fits
    }

    /// Gives every unseen card a holder, and says whether that was possible.
    fn fit(&mut self) -> bool {
        for unseen in &mut self.unseen {
            unseen.holder = None;
        }
        let mut free_slots = std::array::from_fn(|seat| self.known.memory.hidden(Seat(seat as u8)));
        (0..self.unseen.len()).all(|card| self.assign(card, &mut free_slots, &mut [false; MAX_SEATS]))
    }

    /// One augmenting path of a bipartite matching: a full hand makes room by passing one of its cards on.
    fn assign(&mut self, card: usize, free_slots: &mut [usize; MAX_SEATS], tried: &mut [bool; MAX_SEATS]) -> bool {
        for seat in self.known.position.board.still_in.iter() {
            if self.unseen[card].odds[seat.index()] == 0.0 || tried[seat.index()] {
                continue;
            }
            tried[seat.index()] = true;

            if free_slots[seat.index()] > 0 {
                free_slots[seat.index()] -= 1;
            } else {
                let made_room = (0..self.unseen.len())
                    .any(|other| self.unseen[other].holder == Some(seat) && self.assign(other, free_slots, tried));
                if !made_room {
                    continue;
                }
            }
            self.unseen[card].holder = Some(seat);
            return true;
        }
        false
    }

    /// Takes Metropolis steps. One in four rotates three cards, to reach deals that voids cut off from any swap of two.
    fn mix(&mut self, swaps_per_card: usize, rng: &mut impl Rng) {
        let count = self.unseen.len();
        for _ in 0..swaps_per_card * count {
            // One random number picks three cards with 16 bits each, and the kind of step with its top two bits.
            let bits = rng.next_u64();
            let card_at = |shift: u32| (usize::from((bits >> shift) as u16) * count) >> 16;
            let a = card_at(0);
            let b = card_at(16);
            let c = card_at(32);

            if bits >> 62 == 0 && a != b && b != c && a != c {
                self.try_rotation([a, b, c], rng);
            } else {
                self.try_rotation([a, b], rng);
            }
        }
    }

    /// Proposes that each of these cards goes to the holder of the next, and accepts that by the Metropolis rule.
    fn try_rotation<const N: usize>(&mut self, cards: [usize; N], rng: &mut impl Rng) {
        let current = cards.map(|card| self.unseen[card].holder);
        let mut proposed = current;
        proposed.rotate_left(1);

        let odds = |card: usize, holder: Option<Seat>| holder.map_or(0.0, |seat| self.unseen[card].odds[seat.index()]);
        let weight = |holders: [Option<Seat>; N]| -> f32 {
            cards.iter().zip(holders).map(|(&card, holder)| odds(card, holder)).product()
        };
        if rng.random::<f32>() * weight(current) < weight(proposed) {
            for (card, holder) in cards.into_iter().zip(proposed) {
                self.unseen[card].holder = holder;
            }
        }
    }
}

/// The first leader was dealt the A♠. This says who has that copy, unless it may have been played since.
fn opening_ace_holder(view: &SeatView) -> Option<Seat> {
    let board = &view.public.board;
    let first_trick = match view.public.events.first() {
        Some(Event::Trick(result)) => &result.trick,
        _ => &board.trick,
    };
    let &(mut holder, _) = first_trick.plays().first()?;

    let plays_ace = |trick: &Trick, seat| trick.plays().contains(&(seat, Card::ACE_OF_SPADES));
    for event in &view.public.events {
        match *event {
            Event::Trick(ref result) if plays_ace(&result.trick, holder) => return None,
            Event::Take { taker, from, .. } if from == holder => holder = taker,
            _ => {}
        }
    }

    // A forced opening has already shown the ace, and a handicap gives the lead to its seat instead.
    let is_informative = board.rules.opening == Opening::Any && view.public.handicap.is_none();
    (is_informative && !plays_ace(&board.trick, holder)).then_some(holder)
}
