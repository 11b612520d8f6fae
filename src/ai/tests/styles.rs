//! Reading an opponent's style from their plays.

use proptest::prelude::*;

use super::tables::{any_table, generator, seeded};
use crate::{
    ai::{memory::Memory, outlook::Outlook, policy::POLICY, reading::Reading, sampler::Sampler, style::Style},
    game,
    rules::{Move, Preset, Round, Seat, SeatView},
};

fn read(view: &SeatView, deals: usize) -> Reading {
    let rng = &mut generator(1);
    let mut sampler = Sampler::uniform(view, &Memory::of(&view.public), rng);
    Reading::of(view, &(0..deals).map(|_| sampler.deal(rng)).collect::<Vec<_>>())
}

#[test]
fn ten_tricks_mostly_give_a_style_away() {
    let (rules, mut right) = (Preset::Bondi.ruleset(4), [0; 4]);
    for seed in 0..8 {
        let rng = &mut generator(seed);
        let mut round = Round::new(rules, game::deal(&rules, 4, None, rng)).unwrap();
        while round.position().board.tricks_played < 10 {
            let view = round.seat_view(round.position().board.turn);
            let card =
                Style::ALL[view.seat.index()].card(&POLICY, 1.5, &Outlook::new(&view, &Memory::of(&view.public)), rng);
            round.play(Move::Play(card)).unwrap();
        }
        for seat in Seat::all(4) {
            let watcher = round.position().board.after(seat);
            right[seat.index()] += u32::from(read(&round.seat_view(watcher), 8).blend(seat)[seat.index()] > 0.5);
        }
    }
    assert!(right.iter().all(|&right| right >= 5), "{right:?} of 8");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_round_without_a_take_can_be_read(table in any_table()) {
        for round in table.moments(2) {
            let (board, view) = (round.position().board, round.seat_view(round.position().board.turn));
            let reading = read(&view, 2);
            let rivals = || board.still_in.iter().filter(|&seat| seat != view.seat);
            prop_assert!(rivals().all(|seat| (reading.blend(seat).iter().sum::<f32>() - 1.0).abs() < 1e-4));
            let has_take = round.moves().iter().any(|step| matches!(step, Move::Take(_)));
            let has_moved = |seat| (reading.blend(seat)[0] - Reading::OF_STRANGERS.blend(seat)[0]).abs() > 1e-4;
            prop_assert!(has_take || board.tricks_played < 12 || rivals().any(has_moved));
        }
    }
}
