//! The policy network's side of training: it plays, and then shifts towards the cards that turned out well.

use std::ops::Range;

use bondi::internals::{
    ai::learning::{CardRows, Features, Outlook, Policy, Rut, Scores, SuitRows, Sums, TableRows, pick, softmax},
    cards::{Card, Hand, Suit},
    rules::Seat,
};
use fearless_simd::Simd;
use rand::{Rng, RngExt};

use crate::vector::{Hidden, Row, Slope};

/// A smaller error is learned from only now and then, at this size, which on average comes to the same.
const SMALL_ERROR: f32 = 0.01;
const NEGLIGIBLE_ERROR: f32 = 1e-4;

pub struct Decision {
    pub seat: Seat,
    /// How many forecasts the round had seen.
    pub moment: usize,
    situation: usize,
    table: TableRows,
    suits: [SuitRows; 4],
    options: Range<usize>,
    chosen: usize,
}

struct Candidate {
    suit: Suit,
    rows: CardRows,
    hidden: Hidden<{ Policy::BLOCKS }>,
    score: f32,
    chance: f32,
    toll: f32,
}

/// One round's decisions.
#[derive(Default)]
pub struct Decisions {
    pub made: Vec<Decision>,
    candidates: Vec<Candidate>,
}

pub struct Lesson<'a> {
    pub weights: &'a [Row<{ Policy::BLOCKS }>],
    pub gradient: &'a mut [Row<{ Policy::BLOCKS }>],
    /// The reward for keeping several cards in use.
    pub curiosity: f32,
}

impl Decisions {
    pub fn clear(&mut self) {
        self.made.clear();
        self.candidates.clear();
    }

    /// Plays as `Policy::play` does, keeping what is needed to learn from the choice.
    #[inline(always)]
    pub fn decide<S: Simd>(&mut self, simd: S, policy: &Policy, outlook: &Outlook, moment: usize, luck: f32) -> Card {
        let (network, choices): (_, Hand) = (&policy.network, outlook.choices());
        if choices.len() == 1 {
            return choices.nth_distinct(0);
        }
        let rivals = outlook.rivals();
        let features = Features::new(outlook, &rivals);
        let (situation, table, first) = (features.situation, features.table(), self.candidates.len());
        let table_sums = network.add(simd, Sums::zero(simd), &table);
        let (mut suits, mut chances) = ([SuitRows::default(); 4], Scores::new());
        for suit in Suit::ALL {
            if choices.ranks(suit).is_empty() {
                continue;
            }
            suits[suit as usize] = features.suit(suit);
            let suit_sums = network.add(simd, table_sums, &suits[suit as usize]);
            let toll = Rut::toll(outlook.repeats(suit));
            for card in choices.of_suit(suit).iter() {
                let rows = features.card(card);
                let sums = network.add(simd, suit_sums, &rows);
                let score = network.output(simd, &sums, Policy::OUTPUTS + situation);
                chances.push(score);
                self.candidates.push(Candidate { suit, rows, hidden: Hidden::of(&sums), score, chance: 0.0, toll });
            }
        }
        softmax(&mut chances, 1.0);
        self.candidates[first..].iter_mut().zip(&chances).for_each(|(it, &chance)| it.chance = chance);
        let (options, chosen) = (first..self.candidates.len(), pick(&chances, luck));
        self.made.push(Decision { seat: outlook.seat, moment, situation, table, suits, options, chosen });
        choices.nth_distinct(chosen)
    }

    /// `regret` is how much more the chosen card cost than was expected.
    #[inline(always)]
    pub fn learn<S: Simd>(&self, simd: S, decision: &Decision, regret: f32, lesson: &mut Lesson, rng: &mut impl Rng) {
        let candidates = &self.candidates[decision.options.clone()];
        // These costs are known for every card, so they need no sampling.
        let known = |it: &Candidate| it.toll + lesson.curiosity * it.score;
        let mean: f32 = candidates.iter().map(|it| it.chance * known(it)).sum();
        let (mut errors, mut largest) = (Scores::new(), 0.0_f32);
        for (index, it) in candidates.iter().enumerate() {
            let error = regret * (f32::from(index == decision.chosen) - it.chance) + it.chance * (known(it) - mean);
            largest = largest.max(error.abs());
            errors.push(error);
        }
        if largest <= SMALL_ERROR * rng.random::<f32>() {
            return;
        }
        let (boost, output) = ((SMALL_ERROR / largest).max(1.0), Policy::OUTPUTS + decision.situation);
        let (mut table_slope, mut errors) = (Slope::zero(simd), errors.iter());
        for of_suit in candidates.chunk_by(|a, b| a.suit == b.suit) {
            let (mut suit_slope, mut is_blamed) = (Slope::zero(simd), false);
            for (it, error) in of_suit.iter().zip(errors.by_ref()) {
                if (boost * error).abs() >= NEGLIGIBLE_ERROR {
                    let mut slope = Slope::zero(simd);
                    slope.blame(simd, &it.hidden, &lesson.weights[output], &mut lesson.gradient[output], boost * error);
                    slope.add_to(simd, lesson.gradient, &it.rows);
                    suit_slope.add(&slope);
                    is_blamed = true;
                }
            }
            if is_blamed {
                suit_slope.add_to(simd, lesson.gradient, &decision.suits[of_suit[0].suit as usize]);
                table_slope.add(&suit_slope);
            }
        }
        table_slope.add_to(simd, lesson.gradient, &decision.table);
    }
}
