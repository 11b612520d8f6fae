//! The opponent model, which infers an opponent's style from their plays.

use proptest::prelude::*;

use super::fixtures::{any_table, seeded, seeded_rng};
use crate::{
    ai::{
        belief::Belief, memory::Memory, observation::Observation, opponent_model::OpponentModel, past_plays::PastPlays,
        playout_state::PlayoutState, policy::POLICY, sampler::Sampler, sensible_card, style::Style,
    },
    game,
    rules::{Move, Preset, Round, Seat, SeatView},
};

fn model_of(view: &SeatView, deals: usize) -> OpponentModel {
    let rng = &mut seeded_rng(1);
    let mut sampler = Sampler::uniform(view, &Memory::of(&view.public), rng);
    let deals: Vec<_> = (0..deals).map(|_| sampler.deal(rng)).collect();
    PastPlays::of(view, &deals[0]).map_or(OpponentModel::PRIOR, |mut plays| OpponentModel::of(view, &mut plays, &deals))
}

#[test]
fn ten_tricks_mostly_give_a_style_away() {
    let rules = Preset::Bondi.ruleset(4);
    let mut right = [0; 4];
    for seed in 0..8 {
        let rng = &mut seeded_rng(seed);
        let mut round = Round::new(rules, game::deal(&rules, 4, None, rng)).unwrap();
        while round.position().board.tricks_played < 10 {
            let view = round.seat_view(round.position().board.turn);
            let memory = Memory::of(&view.public);
            let style = Style::ALL[view.seat.index()];
            let card = style.card(&POLICY, 1.5, &Observation::new(&view, &memory), rng);
            round.play(Move::Play(card)).unwrap();
        }
        for seat in Seat::all(4) {
            let observer = round.position().board.after(seat);
            let chances = model_of(&round.seat_view(observer), 8).style_chances(seat);
            right[seat.index()] += u32::from(chances[seat.index()] > 0.5);
        }
    }
    assert!(right.iter().all(|&right| right >= 5), "{right:?} of 8");
}

#[test]
fn weighted_deals_place_more_unseen_cards_rightly_than_the_odds_of_each_card_do() {
    let rules = Preset::Bondi.ruleset(4);
    let mut right_by_odds = 0;
    let mut right_when_weighted = 0;
    for seed in 0..8 {
        let rng = &mut seeded_rng(seed);
        let mut round = Round::new(rules, game::deal(&rules, 4, None, rng)).unwrap();
        let view = loop {
            let view = round.seat_view(round.position().board.turn);
            if Memory::of(&view.public).unseen_by(view.seat, view.hand).len() <= 12 {
                break view;
            }
            round.play(Move::Play(sensible_card(&view))).unwrap();
        };

        let cards_right = |deal: PlayoutState| -> usize {
            Seat::all(4).map(|seat| deal.hidden_cards(seat).intersection(round.position().hand(seat)).len()).sum()
        };
        let mut belief = Belief::of(&view, &Memory::of(&view.public), 64, rng);
        for _ in 0..20 {
            right_by_odds += cards_right(belief.deal(rng));
            right_when_weighted += cards_right(belief.weighted_deal(rng));
        }
    }
    assert!(right_when_weighted > right_by_odds + 40, "{right_when_weighted} against {right_by_odds}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_round_without_a_take_updates_the_model(table in any_table()) {
        for round in table.sample_turns(2) {
            let board = round.position().board;
            let view = round.seat_view(board.turn);
            let model = model_of(&view, 2);
            let opponents = || board.still_in.iter().filter(|&seat| seat != view.seat);
            prop_assert!(opponents().all(|seat| (model.style_chances(seat).iter().sum::<f32>() - 1.0).abs() < 1e-4));
            let has_take = round.moves().iter().any(|step| matches!(step, Move::Take(_)));
            let prior = OpponentModel::PRIOR;
            let has_moved = |seat| (model.style_chances(seat)[0] - prior.style_chances(seat)[0]).abs() > 1e-4;
            prop_assert!(has_take || board.tricks_played < 12 || opponents().any(has_moved));
        }
    }
}
