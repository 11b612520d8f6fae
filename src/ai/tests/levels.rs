use proptest::prelude::*;

use super::tables::{any_table, generator, seeded};
use crate::{
    ai::{Contest, Contestant, Effort, Level, Tally, choose, sensible_card, wants_take},
    rules::{Move, Preset},
};

fn contest(candidate: Contestant, opponent: Contestant, deals: u32) -> Tally {
    let contest = Contest {
        stopwatch: Default::default,
        rules: Preset::Bondi.ruleset(4),
        handicap: None,
        candidate,
        opponents: vec![opponent; 3],
        effort: Effort::playouts(0),
        seed: 1,
    };
    (0..deals).map(|deal| contest.play_deal(deal)).fold(Tally::default(), Tally::plus)
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn every_level_moves_legally_under_any_rules(table in any_table()) {
        let (rng, effort) = (&mut generator(table.seed), Effort::playouts(4));
        for round in table.moments(3) {
            let board = round.position().board;
            let view = round.seat_view(board.turn);
            prop_assert!(view.playable().contains(sensible_card(&view)));
            for level in [Level::Easy, Level::Normal, Level::Hard, Level::Ultra] {
                let step = choose(level, &view, effort, rng);
                prop_assert_eq!(round.position().check(step), Ok(()));
                prop_assert!(matches!(step, Move::Play(_)) || step == Move::Take(view.seat));
                let waiting = round.seat_view(board.after(board.turn));
                prop_assert!(!wants_take(level, &waiting, effort, rng) || waiting.may_take());
            }
        }
    }
}

#[test]
fn each_level_beats_the_one_below_without_stalemates() {
    for pair in
        [Contestant::Random, Contestant::Easy, Contestant::Normal, Contestant::Hard, Contestant::Ultra].windows(2)
    {
        let tally = contest(pair[1], pair[0], 60);
        assert!(tally.loss_rate() < 0.2 && tally.stalemates == 0, "{pair:?}: {tally:?}");
    }
}

#[test]
fn equal_players_without_chance_lose_each_deal_once() {
    let tally = contest(Contestant::Simple, Contestant::Simple, 1);
    assert_eq!((tally.rounds, tally.losses, tally.positions), (4, 1, 1 + 2 + 3 + 4));
}

#[test]
fn load_lowers_the_effort_to_a_floor() {
    let playouts = [0, 1, 1000, usize::MAX].map(|waiting| Effort::under_load(waiting).playouts);
    assert_eq!(Effort::under_load(0).playouts, Effort::FULL.playouts);
    assert!(playouts[0] > playouts[1] && playouts[1] > playouts[2] && playouts[2] == playouts[3] && playouts[3] > 0);
}
