//! What the two networks promise whatever their weights.

use fearless_simd::Level as Instructions;
use proptest::prelude::*;

use super::fixtures::{any_table, seeded};
use crate::ai::{
    memory::Memory,
    playout_state::PlayoutState,
    policy::{POLICY, Policy},
    value::{VALUE, Value},
};

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_processor_gets_the_same_answers(table in any_table()) {
        let policy = Policy { instructions: Instructions::baseline(), ..POLICY.clone() };
        let value = Value { instructions: Instructions::baseline(), ..VALUE.clone() };
        for round in table.sample_turns(8) {
            let state = PlayoutState { position: *round.position(), memory: Memory::of(&round.public_view()) };
            let observation = state.observation();
            let cards = observation.playable();
            prop_assert_eq!(policy.scores(&observation, cards), POLICY.scores(&observation, cards));
            prop_assert!(!state.is_between_tricks() || value.forecast(&state) == VALUE.forecast(&state));
        }
    }

    #[test]
    fn a_forecast_has_one_loser_one_first_out_and_every_place(table in any_table()) {
        for round in table.sample_turns(12) {
            let state = PlayoutState { position: *round.position(), memory: Memory::of(&round.public_view()) };
            if state.is_between_tricks() {
                let forecast = VALUE.forecast(&state);
                let places = (0..table.seats).sum::<usize>() as f32;
                let totals = [(forecast.loses, 1.0), (forecast.first_out, 1.0), (forecast.players_ahead, places)];
                for (parts, whole) in totals {
                    prop_assert!((parts.iter().sum::<f32>() - whole).abs() < 1e-3, "{:?}", forecast);
                }
                prop_assert!(state.position.board.order.iter().all(|seat| forecast.loses[seat.index()] == 0.0));
            }
        }
    }
}
