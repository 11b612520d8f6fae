//! The search tree, which lets playouts improve on the policy network.

use super::fixtures::{round, seeded_rng};
use crate::ai::{memory::Memory, observation::Observation, tree::SearchTree};

#[test]
fn a_node_settles_on_whichever_card_costs_its_player_least() {
    let round = round(r#""hands": [["2H", "9H", "KC"], ["5H", "3C", "4D"], ["6H", "8C", "7D"]], "leader": 0"#);
    let view = round.seat_view(round.position().board.turn);
    let memory = Memory::of(&view.public);
    let observation = Observation::new(&view, &memory);

    for best in observation.choices().iter() {
        let rng = &mut seeded_rng(1);
        let mut tree = SearchTree::default();
        let mut visit = || {
            let card = tree.play(&observation, rng);
            tree.back_up(|seat| if seat == view.seat && card == best { 0.1 } else { 0.6 });
            card
        };

        let times_best = (0..1000).filter(|_| visit() == best).count();
        assert!(times_best > 500, "{best} was played {times_best} times");
    }
}
