//! What a round's ending is worth to one seat.

use super::{forecast::Forecast, network::softmax};
use crate::rules::{Board, MAX_SEATS, Scoreboard, Scoring, Seat, SeatList, SeatView};

/// What the worst place costs against the best, on top of losing. Together they cost 1.
const COST_OF_PLACE: f32 = 0.3;
/// How much the match counts beside the points. They go on counting so that a decided match is still played well.
const WEIGHT_OF_MATCH: f32 = 0.5;

/// From 0 to 1: under penalty scoring the points, and otherwise losing first of all and then the place.
#[inline]
pub fn round_cost(board: &Board, forecast: &Forecast, seat: Seat) -> f32 {
    let (last, first) = (forecast.last[seat.index()], forecast.first[seat.index()]);
    if board.rules.scoring.is_penalty() {
        return (1.0 - first + 2.0 * last) / 3.0;
    }
    (1.0 - COST_OF_PLACE) * last + COST_OF_PLACE * forecast.ahead[seat.index()] / f32::from(board.seats - 1)
}

pub struct Stakes {
    board: Board,
    seat: Seat,
    /// In a penalty match, for each first out and each loser, the chance that the seat then fails to win the match.
    match_losses: Vec<(Seat, Seat, f32)>,
}

impl Stakes {
    pub fn of(view: &SeatView) -> Stakes {
        let (board, mut match_losses) = (view.public.board, Vec::new());
        if let Some(scores) = view.public.scores.as_ref().filter(|_| board.rules.scoring.is_penalty()) {
            let seats = || Seat::all(board.seats.into());
            for (first, last) in seats().flat_map(|first| seats().map(move |last| (first, last))) {
                if first != last {
                    let between = seats().filter(|&seat| seat != first && seat != last);
                    let mut after = scores.clone();
                    after.add_round(&[first].into_iter().chain(between).chain([last]).collect::<SeatList>());
                    match_losses.push((first, last, 1.0 - chance_of_winning(&after, &board, view.seat)));
                }
            }
        }
        Stakes { board, seat: view.seat, match_losses }
    }

    /// Whether it still matters what the others do once the seat is out.
    pub fn outlast_the_seat(&self) -> bool {
        !self.match_losses.is_empty()
    }

    pub fn cost(&self, forecast: &Forecast) -> f32 {
        let own = round_cost(&self.board, forecast, self.seat);
        let (mut total, mut lost) = (0.0, 0.0);
        for &(first, last, loss) in &self.match_losses {
            let chance = forecast.first[first.index()] * forecast.last[last.index()];
            (total, lost) = (total + chance, lost + chance * loss);
        }
        if total > 0.0 { own + WEIGHT_OF_MATCH * (lost / total - own) } else { own }
    }
}

/// Exact once the match is over. Until then, a lead is worth less the more rounds are likely to follow.
fn chance_of_winning(scores: &Scoreboard, board: &Board, seat: Seat) -> f32 {
    let Scoring::Penalty { target, round_limit } = board.rules.scoring else { return 0.0 };
    if scores.is_over() {
        return scores.winners().contains(&seat).into();
    }
    let seats = || Seat::all(board.seats.into());
    // The highest total rises by about two points a round.
    let to_target = (target - seats().map(|seat| scores.total(seat)).max().unwrap_or(0)).div_ceil(2);
    let rounds_left = round_limit.map_or(to_target, |limit| to_target.min(limit - scores.rounds_played()));
    let mut chances = [0.0; MAX_SEATS];
    seats().for_each(|seat| chances[seat.index()] = -f32::from(scores.total(seat)));
    softmax(&mut chances[..board.seats.into()], 1.0 / f32::from(rounds_left).sqrt());
    chances[seat.index()]
}
