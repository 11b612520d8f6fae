//! What Ultra plays for.

use super::fixtures::round;
use crate::{
    ai::{forecast::Forecast, objective::Objective},
    rules::{Round, Scoreboard, Seat},
};

/// The round as it stands after earlier ones that finished in these orders.
fn after<const N: usize>(round: Round, orders: &[[u8; N]]) -> Round {
    let mut scores = Scoreboard::new(&round.position().board.rules, N);
    for order in orders {
        scores.add_round(&order.map(Seat));
    }
    round.with_scores(scores)
}

/// What each place costs seat 0 at a table of four.
fn costs(preset: &str) -> [f32; 4] {
    let round = round(&format!(r#""rules": {{"preset": "{preset}"}}, "hands": [["AS"], ["2S"], ["3S"], ["4S"]]"#));
    let objective = Objective::of(&round.seat_view(Seat(0)));
    [0, 1, 2, 3].map(|ahead| {
        let mut forecast = Forecast::default();
        forecast.first_out[0] = f32::from(ahead == 0);
        forecast.loses[0] = f32::from(ahead == 3);
        forecast.players_ahead[0] = ahead as f32;
        objective.cost(&forecast)
    })
}

#[test]
fn losing_costs_most_and_then_each_place() {
    let [first, second, third, last] = costs("bondi");
    assert!(first < second && second < third && last - third > 3.0 * (third - first));
}

#[test]
fn under_penalty_scoring_a_place_costs_its_points() {
    assert_eq!(costs("getaway").map(|cost| 3.0 * cost), [0.0, 1.0, 1.0, 3.0]);
}

#[test]
fn the_score_says_whose_loss_would_win_the_match() {
    let dealt = || round(r#""rules": {"preset": "getaway"}, "hands": [["AS"], ["2S"], ["3S"]]"#);
    let cost = |orders: &[[u8; 3]], loser: usize| {
        let mut forecast = Forecast::default();
        forecast.first_out[0] = 1.0;
        forecast.loses[loser] = 1.0;
        Objective::of(&after(dealt(), orders).seat_view(Seat(0))).cost(&forecast)
    };
    // On totals of 0, 1 and 3 only seat 2's loss ends it, with seat 0 ahead.
    assert!(cost(&[[0, 1, 2]], 2) == 0.0 && cost(&[[0, 1, 2]], 1) > 0.0);
    assert!(cost(&[[0, 2, 1]], 1) == 0.0 && cost(&[[0, 2, 1]], 2) > 0.0);
}
