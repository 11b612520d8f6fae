//! Each level plays legally, beats the one below it, and avoids tedious play.

use proptest::prelude::*;

use super::fixtures::{any_table, round, seeded, seeded_rng};
use crate::{
    ai::{
        ArenaPlayer, BuiltInPlayer, Contest, ContestResults, Effort, Level, choose, cut_streak::CutStreak,
        memory::Memory, sensible_card, wants_take,
    },
    rules::{Move, Preset},
};

fn contest(candidate: BuiltInPlayer, opponent: BuiltInPlayer, deals: u32) -> ContestResults {
    let contest = Contest {
        stopwatch: Default::default,
        rules: Preset::Bondi.ruleset(4),
        handicap: None,
        candidate: ArenaPlayer::BuiltIn(candidate),
        opponents: vec![ArenaPlayer::BuiltIn(opponent); 3],
        effort: Effort::playouts(0),
        seed: 1,
    };
    (0..deals)
        .map(|deal| contest.play_deal(deal, |_, _| Err("nobody is an outsider")).unwrap())
        .fold(ContestResults::default(), ContestResults::plus)
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn every_level_moves_legally_under_any_rules(table in any_table()) {
        let rng = &mut seeded_rng(table.seed);
        let effort = Effort::playouts(4);
        for round in table.sample_turns(3) {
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
    let weakest_first =
        [BuiltInPlayer::Random, BuiltInPlayer::Easy, BuiltInPlayer::Normal, BuiltInPlayer::Hard, BuiltInPlayer::Ultra];
    for pair in weakest_first.windows(2) {
        let tally = contest(pair[1], pair[0], 60);
        assert!(tally.loss_rate() < 0.2 && tally.stalemates == 0, "{pair:?}: {tally:?}");
    }
}

#[test]
fn no_level_has_many_long_cut_streaks() {
    // `most` is how many of 80 rounds may have a streak of three, and of five.
    for (level, most) in [(BuiltInPlayer::Easy, [8, 0]), (BuiltInPlayer::Normal, [8, 0]), (BuiltInPlayer::Hard, [8, 1])]
    {
        let tally = contest(level, level, 20);
        assert!(tally.cut_streaks[0] <= most[0] && tally.cut_streaks[1] <= most[1], "{level}: {tally:?}");
    }
    assert!(contest(BuiltInPlayer::Ultra, BuiltInPlayer::Ultra, 10).cut_streaks_of_any_suit <= 4);
    assert!(contest(BuiltInPlayer::Timid, BuiltInPlayer::Timid, 5).cut_streaks[1] > 10, "a player with no memory does");
}

#[test]
fn a_change_of_suit_ends_a_cut_streak_but_not_the_wider_count() {
    let round = round(
        r#""hands": [["2S", "2H"], ["3C", "4C", "5C", "6C"], ["9D"]], "leader": 0,
           "moves": ["2S", "3C", "2S", "4C", "2H", "5C"]"#,
    );
    let streak = Memory::of(&round.public_view()).cut_streak().unwrap();
    assert_eq!((streak.leads, streak.leads_of_any_suit), (1, 3));
    assert_eq!(streak.penalty(), 0.0);
    assert!(CutStreak { leads: 2, ..streak }.penalty() > 0.0);
    assert!(CutStreak { leads_of_any_suit: 5, ..streak }.penalty() > 0.1);
}

#[test]
fn nobody_leads_straight_back_into_the_void_that_just_cut_them() {
    let round = round(
        r#""hands": [["2H", "4H", "9H", "AH", "6D", "AD", "4C", "KC"], ["3S", "9S", "5H", "KH", "2D", "9D", "3C"],
                     ["4S", "6S", "AS", "8H", "3D", "8D", "6C"], ["2S", "7S", "QS", "3H", "4D", "QD", "2C", "AC"]],
           "leader": 2, "moves": ["6S", "QS", "AD", "2S", "AH"]"#,
    );
    let view = round.seat_view(round.position().board.turn);
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        for seed in 0..9 {
            let step = choose(level, &view, Effort::playouts(0), &mut seeded_rng(seed));
            assert!(!step.to_string().ends_with('S'), "{level:?} led {step}");
        }
    }
}

#[test]
fn equal_players_without_chance_lose_each_deal_once() {
    let tally = contest(BuiltInPlayer::Simple, BuiltInPlayer::Simple, 1);
    assert_eq!((tally.rounds, tally.losses, tally.place_sum), (4, 1, 1 + 2 + 3 + 4));
}

#[test]
fn load_lowers_the_effort_to_a_floor() {
    let playouts = [0, 1, 1000, usize::MAX].map(|waiting| Effort::under_load(waiting).playouts);
    assert_eq!(Effort::under_load(0).playouts, Effort::STRONGEST.playouts);
    assert!(playouts[0] > playouts[1] && playouts[1] > playouts[2] && playouts[2] == playouts[3] && playouts[3] > 0);
}
