//! The solver against plain minimax on the rules engine.

use std::collections::HashMap;

use proptest::prelude::*;
use rand::seq::SliceRandom;

use super::fixtures::{any_rules, round, seeded, seeded_rng};
use crate::{
    ai::{Effort, Level, choose, solver::Solver},
    cards::{Card, Hand},
    rules::{Deal, Draw, Phase, Position, Round, Ruleset, Seat},
};

/// Tries every move. It remembers positions, but takes no other short cut.
fn brute_force(position: &Position, seat: Seat, seen: &mut HashMap<Position, f32>) -> f32 {
    if let Some(&loss) = seen.get(position) {
        return loss;
    }
    let losses = position.legal_moves().into_iter().map(|step| {
        let mut next = *position;
        next.apply(step);
        brute_force(&next, seat, seen)
    });
    let loss = match position.board.phase {
        Phase::Over => return f32::from(position.board.loser() == Some(seat)),
        Phase::Draw(pool) => losses.sum::<f32>() / pool.len() as f32,
        Phase::Play if position.board.turn == seat => losses.fold(1.0, f32::min),
        Phase::Play => losses.fold(0.0, f32::max),
    };
    seen.insert(*position, loss);
    loss
}

/// Draws multiply the work of brute force by the size of the waste, so those endings are smaller.
fn ending(rules: Ruleset, sizes: [usize; 2], seed: u64) -> Round {
    let [first, second] = if rules.draw == Draw::Never { sizes } else { [sizes[0].min(3), sizes[1].min(2)] };
    // Few ranks make neighbouring cards common, and those are where a short cut could go wrong.
    let mut pack: Vec<Card> =
        Hand::decks(1).iter().filter(|card| (5..8 + seed % 5).contains(&card.rank().index().into())).collect();
    pack.shuffle(&mut seeded_rng(seed));
    let hands = [&pack[..first], &pack[first..first + second]].map(|cards| cards.iter().copied().collect());
    let deal = Deal { hands: hands.into(), leader: Seat(u8::from(seed.is_multiple_of(2))), handicap: None };
    Round::new(Ruleset { decks: 1, ..rules }, deal).unwrap()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_solver_agrees_with_brute_force(rules in any_rules(), sizes in [1..=5_usize, 1..=4_usize], seed: u64) {
        let mut position = *ending(rules, sizes, seed).position();
        let mut solver = Solver::new(&position.board, u64::MAX, Effort::playouts(0).start());
        let seen = &mut HashMap::new();
        while position.board.phase != Phase::Over {
            let solved = solver.loss(&position, Seat(0)).unwrap();
            let expected = brute_force(&position, Seat(0), seen);
            prop_assert!((solved - expected).abs() < 1e-4, "{} for {} in {:?}", solved, expected, position);
            let moves = position.legal_moves();
            position.apply(moves[seed as usize % moves.len()]);
        }
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn ultra_gives_nothing_away_in_a_small_ending(
        rules in any_rules(),
        sizes in [2..=4_usize, 2..=4_usize],
        seed: u64,
    ) {
        let round = ending(rules, sizes, seed);
        let mut position = *round.position();
        let seat = position.board.turn;
        let seen = &mut HashMap::new();
        let best = brute_force(&position, seat, seen);
        position.apply(choose(Level::Ultra, &round.seat_view(seat), Effort::playouts(50), &mut seeded_rng(seed)));
        prop_assert!(brute_force(&position, seat, seen) < best + 1e-3);
    }
}

#[test]
fn the_solver_gives_up_when_its_work_runs_out() {
    let round = round(r#""hands": [["2H", "5H", "9H", "3C", "8C"], ["3H", "7H", "JH", "5C", "TC"]], "leader": 0"#);
    let mut solver = Solver::new(&round.position().board, 1, Effort::playouts(0).start());
    assert_eq!(solver.loss(round.position(), Seat(0)), None);
}
