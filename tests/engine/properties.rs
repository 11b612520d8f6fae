//! Property tests of whole matches, over random options and every table size. The seed is fixed.

use bondi::internals::{
    RecordReader,
    cards::Hand,
    game::{self, Entry, Match, Mover, Record},
    rules::{
        CutDraw, Direction, Draw, FirstTrick, Move, Opening, Phase, Position, Preset, Ruleset, Scoring, Seat, Take,
        Ties, Trump,
    },
};
use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed, TestCaseResult, TestRunner},
};
use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

fn rulesets() -> impl Strategy<Value = Ruleset> {
    let scoring = prop_oneof![
        select(&[1u8, 3][..]).prop_map(|rounds| Scoring::Losses { rounds }),
        (3..7u8, 1..4u8).prop_map(|(target, limit)| Scoring::Penalty { target, round_limit: Some(limit) }),
    ];
    (
        (
            select(&Preset::ALL[..]),
            1..=2u8,
            select(&[Trump::Off, Trump::Forced, Trump::Optional][..]),
            any::<bool>(),
            scoring,
        ),
        select(&[Opening::Any, Opening::Ace][..]),
        select(&[FirstTrick::Ordinary, FirstTrick::Safe][..]),
        select(&[Draw::Never, Draw::Duel, Draw::Always][..]),
        select(&[CutDraw::Loses, CutDraw::PicksUp][..]),
        select(&[Take::Off, Take::Leader, Take::Anyone][..]),
        select(&[Direction::Clockwise, Direction::Anticlockwise][..]),
    )
        .prop_map(
            |((preset, decks, trump, handicap, scoring), opening, first_trick, draw, cut_draw, take, direction)| {
                Ruleset {
                    preset,
                    decks,
                    opening,
                    first_trick,
                    draw,
                    cut_draw,
                    take,
                    direction,
                    trump,
                    scoring,
                    ties: Ties::ByPlaces,
                    handicap,
                }
            },
        )
}

fn check_cards_are_conserved(position: &Position) {
    let board = &position.board;
    let piles = || position.hands.into_iter().chain([board.waste, board.trick.cards()]);
    let all = Hand::decks(board.rules.decks);
    assert_eq!(piles().fold(Hand::EMPTY, Hand::plus), all);
    assert_eq!(piles().map(Hand::len).sum::<usize>(), all.len());
}

/// Tries every possible move, and checks the accepted ones against the written rules.
fn check_only_legal_moves_are_taken(position: &Position) {
    let cards = Hand::decks(1).iter();
    let every = cards.flat_map(|card| [Move::Play(card), Move::Draw(card)]).chain(Seat::all(14).map(Move::Take));
    let accepted: Vec<Move> = every.filter(|&candidate| position.check(candidate).is_ok()).collect();
    assert_eq!(accepted, position.legal_moves());

    let board = &position.board;
    let hand = position.hand(position.board.turn);
    for candidate in accepted {
        let is_legal = match candidate {
            Move::Play(card) => {
                let may_leave_suit = |led| hand.iter().all(|held| held.suit() != led);
                hand.contains(card)
                    && board.trick.led_suit().is_none_or(|led| card.suit() == led || may_leave_suit(led))
            }
            Move::Draw(card) => hand.is_empty() && board.waste.contains(card) && board.rules.draw != Draw::Never,
            Move::Take(_) => board.trick.plays().is_empty() && board.still_in.len() > 2 && board.tricks_played > 0,
        };
        assert!(is_legal);
    }
}

fn play_a_match(rules: Ruleset, seats: usize, seed: u64) -> TestCaseResult {
    let rng = &mut StdRng::seed_from_u64(seed);
    let mut live = Match::new(rules, seats);
    let mut log = Vec::new();

    while !live.public_state().scores.is_over() {
        let entry = match live.round_in_play().map(|round| round.position()) {
            None => Entry::Deal(game::deal(&rules, seats, live.public_state().scores.handicap(), rng)),
            Some(position) => {
                check_only_legal_moves_are_taken(position);
                match position.board.phase {
                    Phase::Draw(pool) => Entry::Move(game::draw(pool, rng), Mover::Chance),
                    _ => Entry::Move(*position.legal_moves().choose(rng).unwrap(), Mover::Computer),
                }
            }
        };
        live.apply(&entry).unwrap();
        log.push(entry);
        assert!(log.len() < 100_000, "a match ends");

        let round = live.round().unwrap();
        check_cards_are_conserved(round.position());
        if let Some(loser) = round.position().board.loser() {
            let mut order = round.position().board.order.to_vec();
            assert_eq!(order.last(), Some(&loser));
            order.sort();
            assert_eq!(order, Seat::all(seats).collect::<Vec<_>>(), "every seat finishes once");

            let written = serde_json::to_vec(&Record::of(round)).unwrap();
            let replayed = RecordReader::new(&written[..]).next().unwrap().unwrap();
            assert_eq!((replayed.events(), replayed.position().hands), (round.events(), round.position().hands));
        }
    }

    assert!(!live.public_state().scores.winners().is_empty());
    prop_assert!(Match::replay(rules, seats, &log).unwrap() == live, "a replay equals the live game");
    Ok(())
}

fn runner(cases: u32, seed: usize) -> TestRunner {
    TestRunner::new(Config {
        cases,
        rng_seed: RngSeed::Fixed(seed as u64),
        failure_persistence: None,
        ..Config::default()
    })
}

#[test]
fn bondi_matches_hold_at_every_table_size() {
    for seats in Preset::Bondi.seats() {
        let test = |seed| play_a_match(Preset::Bondi.ruleset(seats), seats, seed);
        runner(12, seats).run(&any::<u64>(), test).unwrap();
    }
}

#[test]
fn matches_hold_under_random_options_at_every_table_size() {
    for seats in 2..=13 {
        let test = |(rules, seed)| play_a_match(rules, seats, seed);
        runner(24, seats).run(&(rulesets(), any::<u64>()), test).unwrap();
    }
}
