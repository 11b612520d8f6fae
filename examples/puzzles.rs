//! Makes the set puzzles: `cargo run --release --example puzzles -- SEED > assets/puzzles.jsonl`.
//!
//! It plays small random deals, and keeps the positions that have one right card and a reason against each other card.
//! `tests/engine/puzzles.rs` proves each of them again, by other means.

use std::env;

use bondi::internals::{
    ai::{self, Effect, Effort, Level, Memory, Reason, learning::Observation},
    cards::{Card, Hand, Suit},
    coach::{Goal, Grade, Puzzle, StoredPuzzle},
    game::Record,
    rules::{Deal, Event, Move, Preset, Round, Seat, SeatView},
};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

const PUZZLES_PER_GRADE: usize = 40;
/// A phone has room to list this many cards of the other hands.
const MOST_OTHER_CARDS: usize = 9;

fn main() {
    let seed = env::args().nth(1).and_then(|seed| seed.parse().ok()).expect("give a whole number as the seed");
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);

    for grade in [Grade::Easy, Grade::Medium, Grade::Hard] {
        for goal in [Goal::StaySafe, Goal::GetOut].into_iter().cycle().take(PUZZLES_PER_GRADE) {
            let Puzzle { answer, round, .. } = find(grade, goal, rng);
            let stored = StoredPuzzle { grade, goal, answer, record: Record::of(&round) };
            println!("{}", serde_json::to_string(&stored).expect("a puzzle has only string keys"));
        }
    }
}

fn find(grade: Grade, goal: Goal, rng: &mut impl Rng) -> Puzzle {
    loop {
        let mut round = small_deal(if goal == Goal::GetOut { 2 } else { rng.random_range(3..=4) }, rng);

        while let Some(seat) = round.position().board.seat_to_move() {
            let view = round.seat_view(seat);
            let regular = ai::choose(Level::Normal, &view, Effort::STEADY, rng);
            let answer = if goal == Goal::GetOut { only_winning_card(&view) } else { only_safe_card(&view) };

            if let Some(answer) = answer.filter(|&answer| grade_of(&view, goal, answer, regular) == Some(grade)) {
                let puzzle = Puzzle { goal, answer, round: round.clone() };
                if teaches(&puzzle) {
                    return puzzle;
                }
            }
            round.play(regular).expect("a computer's move is legal");
        }
    }
}

fn small_deal(seats: usize, rng: &mut impl Rng) -> Round {
    let mut deck = Vec::from_iter(Hand::decks(1).iter());
    deck.shuffle(rng);

    let hands = deck.chunks(rng.random_range(3..=6)).take(seats).map(|cards| cards.iter().copied().collect()).collect();
    let deal = Deal { hands, leader: Seat(0), handicap: None };
    Round::new(Preset::Bondi.ruleset(seats), deal).expect("the hands are from one deck")
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

/// By Ultra's solver, whose chances are 0 or 1 where no card is drawn.
fn only_winning_card(view: &SeatView) -> Option<Card> {
    let wins = |&card: &Card| ai::chance_of_losing(view, Move::Play(card), Effort::STEADY) == 0.0;
    only(view.playable().iter().filter(wins))
}

/// By the odds that the computers work out, which are exactly 0 for a card that can't pick up.
fn only_safe_card(view: &SeatView) -> Option<Card> {
    let memory = Memory::of(&view.public);
    let observation = Observation::new(view, &memory);

    // Someone who lacked a suit and then picked some up holds no others, which a puzzle has no words for.
    let is_told = |seat| Suit::ALL.into_iter().all(|suit| memory.may_hide(seat, suit) || memory.is_void(seat, suit));
    if view.public.board.still_in.len() < 3 || !observation.others().all(is_told) {
        return None;
    }

    let opponents = observation.opponents();
    only(view.playable().iter().filter(|&card| observation.trick_odds(card, &opponents).picks_up == 0.0))
}

/// A puzzle is harder with more cards or players, and when the lowest card or a `regular` player's move is wrong.
fn grade_of(view: &SeatView, goal: Goal, answer: Card, regular: Move) -> Option<Grade> {
    let board = &view.public.board;
    let cards = board.held().len();
    let other_cards = cards - view.hand.len();
    let choices = view.playable().len();
    let is_lowest = view.playable().iter().all(|card| card.rank() >= answer.rank());
    let is_habit = regular == Move::Play(answer);
    if choices < 2 || other_cards > MOST_OTHER_CARDS {
        return None;
    }

    let (is_small, is_large) = match goal {
        Goal::GetOut => (cards <= 5, (9..=11).contains(&cards)),
        _ => (other_cards <= 4, choices >= 4),
    };
    if is_small && is_habit {
        Some(Grade::Easy)
    } else if is_lowest || choices < 3 || cards > 14 {
        None
    } else if is_large {
        (!is_habit).then_some(Grade::Hard)
    } else {
        (goal == Goal::StaySafe || cards <= 8).then_some(Grade::Medium)
    }
}

/// Whether each wrong card has a reason. One that is not safe must also come back, and be worse in the long run.
fn teaches(puzzle: &Puzzle) -> bool {
    let view = puzzle.view();
    let loss = |card| ai::chance_of_losing(&view, Move::Play(card), Effort::STEADY);

    view.playable().iter().filter(|&card| card != puzzle.answer).all(|card| {
        let attempt = puzzle.attempt(card).expect("the card is playable");
        let Some(Reason::Cause(cause)) = attempt.reason else { return false };

        let came_back =
            |event: &Event| matches!(event, Event::Trick(trick) if trick.picked_up && trick.winner == view.seat);
        let is_unsafe = cause.effect == Effect::ComesBack && attempt.view.public.events.last().is_some_and(came_back);
        puzzle.goal == Goal::GetOut || (is_unsafe && loss(card) > loss(puzzle.answer))
    })
}
