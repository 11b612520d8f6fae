//! What the two networks promise whatever their weights.

use fearless_simd::Level as Instructions;
use proptest::prelude::*;

use super::tables::{any_table, seeded};
use crate::ai::{
    memory::Memory,
    policy::{POLICY, Policy},
    value::{VALUE, Value},
    world::World,
};

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_processor_gets_the_same_answers(table in any_table()) {
        let policy = Policy { instructions: Instructions::baseline(), ..POLICY.clone() };
        let value = Value { instructions: Instructions::baseline(), ..VALUE.clone() };
        for round in table.moments(8) {
            let world = World { position: *round.position(), memory: Memory::of(&round.public_view()) };
            let (outlook, cards) = (world.outlook(), world.outlook().playable());
            prop_assert_eq!(policy.scores(&outlook, cards), POLICY.scores(&outlook, cards));
            prop_assert!(!world.is_between_tricks() || value.forecast(&world) == VALUE.forecast(&world));
        }
    }

    #[test]
    fn a_forecast_has_one_loser_one_first_out_and_every_place(table in any_table()) {
        for round in table.moments(12) {
            let world = World { position: *round.position(), memory: Memory::of(&round.public_view()) };
            if world.is_between_tricks() {
                let forecast = VALUE.forecast(&world);
                let places = (0..table.seats).sum::<usize>() as f32;
                for (parts, whole) in [(forecast.last, 1.0), (forecast.first, 1.0), (forecast.ahead, places)] {
                    prop_assert!((parts.iter().sum::<f32>() - whole).abs() < 1e-3, "{:?}", forecast);
                }
                prop_assert!(world.position.board.order.iter().all(|seat| forecast.last[seat.index()] == 0.0));
            }
        }
    }
}
