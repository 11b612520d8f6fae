//! What Ultra minimises: the cost to one seat of how a round ends.

use super::{forecast::Forecast, network::softmax};
use crate::rules::{Board, MAX_SEATS, Scoreboard, Scoring, Seat, SeatList, SeatView};

/// What the worst place costs against the best, on top of losing. Together they cost 1.
const COST_OF_PLACE: f32 = 0.1;
/// How much the match counts beside the points. They go on counting so that a decided match is still played well.
const WEIGHT_OF_MATCH: f32 = 0.5;

/// A cost from 0 to 1: under penalty scoring the points, and otherwise losing first of all and then the place.
#[inline]
pub fn round_cost(board: &Board, forecast: &Forecast, seat: Seat) -> f32 {
    let loses = forecast.loses[seat.index()];
    let first_out = forecast.first_out[seat.index()];
    if board.rules.scoring.is_penalty() {
        return (1.0 - first_out + 2.0 * loses) / 3.0;
    }

    let players_ahead = forecast.players_ahead[seat.index()];
    (1.0 - COST_OF_PLACE) * loses + COST_OF_PLACE * players_ahead / f32::from(board.seats - 1)
}

pub struct Objective {
    board: Board,
    seat: Seat,
    /// Every way in which the round can change the score. Empty unless the round is part of a penalty match.
    outcomes: Vec<Outcome>,
}

/// One way for a round of a penalty match to end.
struct Outcome {
    first_out: Seat,
    loser: Seat,
    /// The chance that the searching seat then fails to win the match.
    match_loss: f32,
}

impl Objective {
    pub fn of(view: &SeatView) -> Objective {
        let board = view.public.board;
        let outcomes = match &view.public.scores {
            Some(scores) if board.rules.scoring.is_penalty() => outcomes(scores, &board, view.seat),
            _ => Vec::new(),
        };
        Objective { board, seat: view.seat, outcomes }
    }

    /// Whether it still matters what the others do once the seat is out.
    pub fn depends_on_other_seats(&self) -> bool {
        !self.outcomes.is_empty()
    }

    pub fn cost(&self, forecast: &Forecast) -> f32 {
        let round = round_cost(&self.board, forecast, self.seat);

        let mut total_chance = 0.0;
        let mut match_loss = 0.0;
        for outcome in &self.outcomes {
            let chance = forecast.first_out[outcome.first_out.index()] * forecast.loses[outcome.loser.index()];
            total_chance += chance;
            match_loss += chance * outcome.match_loss;
        }

        if total_chance > 0.0 { round + WEIGHT_OF_MATCH * (match_loss / total_chance - round) } else { round }
    }
}

fn outcomes(scores: &Scoreboard, board: &Board, seat: Seat) -> Vec<Outcome> {
    let seats = || Seat::all(board.seats.into());
    let mut outcomes = Vec::new();
    for first_out in seats() {
        for loser in seats().filter(|&loser| loser != first_out) {
            let between = seats().filter(|&other| other != first_out && other != loser);
            let order: SeatList = [first_out].into_iter().chain(between).chain([loser]).collect();
            let mut after = scores.clone();
            after.add_round(&order);
            outcomes.push(Outcome { first_out, loser, match_loss: 1.0 - chance_of_winning(&after, board, seat) });
        }
    }
    outcomes
}

/// The chance of winning a penalty match. Until it is over, a lead is worth less the more rounds are likely to follow.
fn chance_of_winning(scores: &Scoreboard, board: &Board, seat: Seat) -> f32 {
    let Scoring::Penalty { target, round_limit } = board.rules.scoring else { return 0.0 };
    if scores.is_over() {
        return scores.winners().contains(&seat).into();
    }

    let seats = || Seat::all(board.seats.into());
    let highest_total = seats().map(|seat| scores.total(seat)).max().unwrap_or(0);
    // The highest total rises by about two points a round.
    let rounds_to_target = (target - highest_total).div_ceil(2);
    let rounds_left = match round_limit {
        Some(limit) => rounds_to_target.min(limit - scores.rounds_played()),
        None => rounds_to_target,
    };

    let mut chances = [0.0; MAX_SEATS];
    for seat in seats() {
        chances[seat.index()] = -f32::from(scores.total(seat));
    }
    softmax(&mut chances[..board.seats.into()], 1.0 / f32::from(rounds_left).sqrt());
    chances[seat.index()]
}
