//! One seat's estimate of an opponent's hand, and the odds of a trick that follow from such estimates.

use arrayvec::ArrayVec;

use crate::{
    cards::{Card, Hand, Ranks, Suit},
    rules::{MAX_SEATS, Seat},
};

/// The chance that an opponent holds any one of their possible cards is rounded down to this many steps.
const CHANCE_STEPS: usize = 64;
/// The column of `CHANCES_OF_NONE` for a card that is known to be held. It is all zeros, and doubles as a bit mask.
const KNOWN_COLUMN: usize = 15;

/// `[step][cards]` is the chance of holding none of that many cards, if each is held with a chance of `step` 64ths.
static CHANCES_OF_NONE: [[f32; KNOWN_COLUMN + 1]; CHANCE_STEPS] = {
    let mut chances = [[0.0; KNOWN_COLUMN + 1]; CHANCE_STEPS];
    let mut index = 0;
    while index < CHANCE_STEPS * KNOWN_COLUMN {
        let step = index / KNOWN_COLUMN;
        let cards = index % KNOWN_COLUMN;
        let miss = 1.0 - (step as f32 + 0.5) / CHANCE_STEPS as f32;
        chances[step][cards] = if cards == 0 { 1.0 } else { chances[step][cards - 1] * miss };
        index += 1;
    }
    chances
};

#[derive(Clone, Copy)]
pub struct OpponentHand {
    pub seat: Seat,
    /// How many cards the opponent holds.
    pub count: usize,
    /// For each suit, the ranks that the opponent holds for certain.
    known: [Ranks; 4],
    /// For each suit, the unseen ranks that the opponent may hold.
    possible: [Ranks; 4],
    /// The opponent's row of `CHANCES_OF_NONE`.
    chances_of_none: &'static [f32; KNOWN_COLUMN + 1],
}

pub type OpponentHands = ArrayVec<OpponentHand, { MAX_SEATS - 1 }>;

impl OpponentHand {
    /// An opponent who holds all of `known`, and `unknown_count` cards out of `possible`.
    #[inline(always)]
    pub fn new(seat: Seat, count: usize, known: Hand, possible: Hand, unknown_count: usize) -> OpponentHand {
        let holds_all_possible = unknown_count == possible.len();
        let known = if holds_all_possible { known.union(possible) } else { known };
        let possible = if holds_all_possible || unknown_count == 0 { Hand::EMPTY } else { possible };

        let step = (CHANCE_STEPS * unknown_count) as u32 / possible.distinct().len().max(1) as u32;
        let chances_of_none = &CHANCES_OF_NONE[(step as usize).min(CHANCE_STEPS - 1)];

        let by_suit = |hand: Hand| Suit::ALL.map(|suit| hand.ranks(suit));
        OpponentHand { seat, count, known: by_suit(known), possible: by_suit(possible), chances_of_none }
    }

    pub fn known(&self, suit: Suit) -> Ranks {
        self.known[suit as usize]
    }

    pub fn possible(&self, suit: Suit) -> Ranks {
        self.possible[suit as usize]
    }

    /// Whether it is certain that the opponent lacks the suit.
    pub fn is_void(&self, suit: Suit) -> bool {
        self.known(suit).is_empty() & self.possible(suit).is_empty()
    }

    #[inline(always)]
    pub fn chance_of_void(&self, suit: Suit) -> f32 {
        self.chance_of_none(self.known(suit), self.possible(suit))
    }

    #[inline(always)]
    pub fn chance_of_no_duck(&self, card: Card) -> f32 {
        let known = self.known(card.suit()).up_to(card.rank());
        let possible = self.possible(card.suit()).up_to(card.rank());
        self.chance_of_none(known, possible)
    }

    #[inline(always)]
    fn chance_of_none(&self, known: Ranks, possible: Ranks) -> f32 {
        // Any known card selects `KNOWN_COLUMN`, without a branch. The mask saves a bounds check.
        let column = possible.len() | (KNOWN_COLUMN * usize::from(!known.is_empty()));
        self.chances_of_none[column & KNOWN_COLUMN]
    }
}

/// The chances of how a trick ends for the player of its best card so far, if everyone ducks who can.
///
/// In each constructor, `behind` is the opponents who are still to play, in order.
#[derive(Clone, Copy, Default)]
pub struct TrickOdds {
    pub picks_up: f32,
    pub keeps_lead: f32,
}

impl TrickOdds {
    const NOBODY_BEHIND: TrickOdds = TrickOdds { picks_up: 0.0, keeps_lead: 1.0 };

    /// For a card of the led suit, where every off-suit card cuts.
    #[inline(always)]
    pub fn in_led_suit(card: Card, behind: &[OpponentHand]) -> TrickOdds {
        behind.iter().fold(TrickOdds::NOBODY_BEHIND, |odds, opponent| TrickOdds {
            picks_up: odds.picks_up + odds.keeps_lead * opponent.chance_of_void(card.suit()),
            keeps_lead: odds.keeps_lead * (1.0 - opponent.chance_of_no_duck(card)),
        })
    }

    /// Only a player with neither the led suit nor a trump can cut. With no trump yet, the first who can't follow wins.
    #[inline(always)]
    pub fn under_forced_trump(card: Card, led: Suit, trump: Option<Suit>, behind: &[OpponentHand]) -> TrickOdds {
        behind.iter().fold(TrickOdds::NOBODY_BEHIND, |odds, opponent| {
            let cannot_follow = opponent.chance_of_void(led);
            let has_no_trump = match trump {
                None => 0.0,
                Some(trump) if trump == led => 1.0,
                Some(trump) => opponent.chance_of_void(trump),
            };
            let plays_the_cards_suit_if_held = if card.suit() == led { 1.0 } else { cannot_follow };
            TrickOdds {
                picks_up: odds.picks_up + odds.keeps_lead * cannot_follow * has_no_trump,
                keeps_lead: odds.keeps_lead * (1.0 - plays_the_cards_suit_if_held * opponent.chance_of_no_duck(card)),
            }
        })
    }

    /// For a trump played on another suit, which nobody who follows can beat.
    #[inline(always)]
    pub fn of_trump(led: Suit, behind: &[OpponentHand]) -> TrickOdds {
        let all_follow: f32 = behind.iter().map(|opponent| 1.0 - opponent.chance_of_void(led)).product();
        TrickOdds { picks_up: 1.0 - all_follow, keeps_lead: all_follow }
    }
}
