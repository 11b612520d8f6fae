//! Proves each set puzzle by trying every move, and every way in which the unseen cards may lie. It uses only the
//! rules and what the puzzle tells its solver, and nothing of the computer players that made it.

use std::collections::{HashMap, HashSet};

use bondi::internals::{
    cards::{Card, Hand},
    coach::{Goal, Grade, Knowledge, Puzzle},
    rules::{Event, Move, Phase, Position, Seat},
};

/// Whether `seat` loses a two-player ending if both play perfectly.
fn loses(position: Position, seat: Seat, known: &mut HashMap<Position, bool>) -> bool {
    if position.board.phase == Phase::Over {
        return position.board.loser() == Some(seat);
    }
    if let Some(&result) = known.get(&position) {
        return result;
    }

    assert_eq!(position.board.phase, Phase::Play, "a puzzle has no luck in it");
    let mut results = position.legal_moves().into_iter().map(|step| {
        let mut next = position;
        next.apply(step);
        loses(next, seat, known)
    });
    let result = if position.board.turn == seat { results.all(|lost| lost) } else { results.any(|lost| lost) };
    known.insert(position, result);
    result
}

/// Whether, after `step`, the others can finish the trick so that `seat` picks it up.
fn can_pick_up(mut position: Position, step: Move, seat: Seat) -> bool {
    match position.apply(step) {
        Some(Event::Trick(result)) => result.picked_up && result.winner == seat,
        _ => position.legal_moves().into_iter().any(|next| can_pick_up(position, next, seat)),
    }
}

/// Every position that agrees with what the puzzle tells.
fn possible_positions(puzzle: &Puzzle) -> Vec<Position> {
    let real = *puzzle.round.position();
    let Knowledge { seats, unseen } = puzzle.knowledge();

    let mut start = real;
    for &(seat, known, _) in &seats {
        start.hands[seat.index()] = known;
    }

    let mut positions = vec![start];
    for card in unseen.iter() {
        let give = |position: &Position, seat: Seat| {
            let mut next = *position;
            next.hands[seat.index()] = position.hand(seat).plus(Hand::from_iter([card]));
            (next.hand(seat).len() <= real.hand(seat).len()).then_some(next)
        };
        let holders = || seats.iter().filter(|(_, _, voids)| !voids.contains(&card.suit()));
        positions =
            positions.iter().flat_map(|position| holders().filter_map(|(seat, ..)| give(position, *seat))).collect();
    }
    assert!(positions.contains(&real), "the puzzle tells something false");
    positions
}

fn right_cards(puzzle: &Puzzle) -> Vec<Card> {
    let view = puzzle.view();
    let positions = possible_positions(puzzle);

    let fails = |card: Card, mut position: Position| match puzzle.goal {
        Goal::StaySafe => can_pick_up(position, Move::Play(card), view.seat),
        Goal::GetOut => {
            position.apply(Move::Play(card));
            loses(position, view.seat, &mut HashMap::new())
        }
        Goal::DoBetter => panic!("only a mistake has this goal"),
    };
    view.playable().iter().filter(|&card| !positions.iter().any(|&position| fails(card, position))).collect()
}

#[test]
fn every_puzzle_is_new_and_has_exactly_one_right_card() {
    let mut seen = HashSet::new();
    for grade in [Grade::Easy, Grade::Medium, Grade::Hard] {
        let puzzles = Puzzle::of_grade(grade);
        assert_eq!(puzzles.len(), 40);

        for (number, puzzle) in (1..).zip(&puzzles) {
            assert!(puzzle.view().playable().len() > 1 && seen.insert(*puzzle.round.position()), "{grade:?} {number}");
            assert_eq!(right_cards(puzzle), [puzzle.answer], "{grade:?} {number}");
        }
    }
}
