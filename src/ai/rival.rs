//! One opponent's hand as another seat can estimate it.

use arrayvec::ArrayVec;

use crate::{
    cards::{Card, Hand, Ranks, Suit},
    rules::{MAX_SEATS, Seat},
};

const SHARES: usize = 64;
const CERTAIN: usize = 15;

/// For each chance of holding any one card, in 64ths, the chance of holding none of so many cards.
static CHANCES_OF_NONE: [[f32; CERTAIN + 1]; SHARES] = {
    let mut chances = [[0.0; CERTAIN + 1]; SHARES];
    let mut index = 0;
    while index < SHARES * CERTAIN {
        let (share, cards) = (index / CERTAIN, index % CERTAIN);
        let miss = 1.0 - (share as f32 + 0.5) / SHARES as f32;
        chances[share][cards] = if cards == 0 { 1.0 } else { chances[share][cards - 1] * miss };
        index += 1;
    }
    chances
};

#[derive(Clone, Copy)]
pub struct Rival {
    pub seat: Seat,
    pub count: usize,
    /// For each suit, the ranks that they hold for certain.
    sure: [Ranks; 4],
    /// And those that they may hold.
    maybe: [Ranks; 4],
    chance_of_none: &'static [f32; CERTAIN + 1],
}

pub type Rivals = ArrayVec<Rival, { MAX_SEATS - 1 }>;

impl Rival {
    /// A player who holds `sure`, and `open` cards out of `maybe`.
    #[inline(always)]
    pub fn new(seat: Seat, count: usize, sure: Hand, maybe: Hand, open: usize) -> Rival {
        let options = maybe.len();
        let sure = if open == options { sure.union(maybe) } else { sure };
        let maybe = if open == options || open == 0 { Hand::EMPTY } else { maybe };
        let share = (SHARES * open) as u32 / maybe.distinct().len().max(1) as u32;
        let lanes = |hand: Hand| Suit::ALL.map(|suit| hand.ranks(suit));
        let chance_of_none = &CHANCES_OF_NONE[(share as usize).min(SHARES - 1)];
        Rival { seat, count, sure: lanes(sure), maybe: lanes(maybe), chance_of_none }
    }

    pub fn sure(&self, suit: Suit) -> Ranks {
        self.sure[suit as usize]
    }

    pub fn maybe(&self, suit: Suit) -> Ranks {
        self.maybe[suit as usize]
    }

    pub fn is_void(&self, suit: Suit) -> bool {
        self.sure(suit).is_empty() & self.maybe(suit).is_empty()
    }

    pub fn has(&self, suit: Suit) -> bool {
        !self.sure(suit).is_empty()
    }

    /// Whether it is certain that they hold no card of its suit that would leave `card` the best.
    pub fn cannot_duck(&self, card: Card) -> bool {
        [self.sure(card.suit()), self.maybe(card.suit())].iter().all(|ranks| ranks.up_to(card.rank()).is_empty())
    }

    #[inline(always)]
    pub fn chance_of_void(&self, suit: Suit) -> f32 {
        self.chance_of_none(self.sure(suit), self.maybe(suit))
    }

    #[inline(always)]
    fn chance_of_no_duck(&self, card: Card) -> f32 {
        self.chance_of_none(self.sure(card.suit()).up_to(card.rank()), self.maybe(card.suit()).up_to(card.rank()))
    }

    #[inline(always)]
    fn chance_of_none(&self, sure: Ranks, maybe: Ranks) -> f32 {
        self.chance_of_none[(maybe.len() | (CERTAIN * usize::from(!sure.is_empty()))) & CERTAIN]
    }
}

/// The chances of how a trick ends for the player of its best card so far, if everyone ducks who can.
#[derive(Clone, Copy, Default)]
pub struct Fate {
    pub picks_up: f32,
    pub keeps_lead: f32,
}

impl Fate {
    #[inline(always)]
    pub fn of_best(card: Card, behind: &[Rival]) -> Fate {
        behind.iter().fold(Fate { picks_up: 0.0, keeps_lead: 1.0 }, |fate, rival| Fate {
            picks_up: fate.picks_up + fate.keeps_lead * rival.chance_of_void(card.suit()),
            keeps_lead: fate.keeps_lead * (1.0 - rival.chance_of_no_duck(card)),
        })
    }

    /// Only a player with neither the led suit nor a trump can cut. With no trump yet, the first who can't follow wins.
    #[inline(always)]
    pub fn under_forced_trump(card: Card, led: Suit, trump: Option<Suit>, behind: &[Rival]) -> Fate {
        behind.iter().fold(Fate { picks_up: 0.0, keeps_lead: 1.0 }, |fate, rival| {
            let cannot_follow = rival.chance_of_void(led);
            let has_no_trump = match trump {
                None => 0.0,
                Some(trump) if trump == led => 1.0,
                Some(trump) => rival.chance_of_void(trump),
            };
            let plays_the_cards_suit_if_held = if card.suit() == led { 1.0 } else { cannot_follow };
            Fate {
                picks_up: fate.picks_up + fate.keeps_lead * cannot_follow * has_no_trump,
                keeps_lead: fate.keeps_lead * (1.0 - plays_the_cards_suit_if_held * rival.chance_of_no_duck(card)),
            }
        })
    }

    /// For a trump played on another suit, which nobody who follows can beat.
    #[inline(always)]
    pub fn of_trump(led: Suit, behind: &[Rival]) -> Fate {
        let all_follow: f32 = behind.iter().map(|rival| 1.0 - rival.chance_of_void(led)).product();
        Fate { picks_up: 1.0 - all_follow, keeps_lead: all_follow }
    }
}
