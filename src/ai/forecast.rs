use crate::rules::{Board, MAX_SEATS, Phase};

/// How a round is expected to end, by seat. It is certain for whoever is out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Forecast {
    /// The chance of losing.
    pub last: [f32; MAX_SEATS],
    /// The chance of going out first.
    pub first: [f32; MAX_SEATS],
    /// How many players finish ahead.
    pub ahead: [f32; MAX_SEATS],
}

impl Forecast {
    /// Only what has already happened, which is everything once the round is over.
    #[inline]
    pub fn so_far(board: &Board) -> Forecast {
        let mut forecast = Forecast::default();
        for (ahead, seat) in board.order.iter().enumerate() {
            forecast.ahead[seat.index()] = ahead as f32;
            forecast.first[seat.index()] = f32::from(ahead == 0);
            forecast.last[seat.index()] = f32::from(board.phase == Phase::Over && ahead + 1 == board.order.len());
        }
        forecast
    }

    /// With two players left, of whom the one to move loses with this chance.
    pub fn of_duel(board: &Board, movers_loss: f32) -> Forecast {
        let mut forecast = Forecast::so_far(board);
        for (seat, loss) in [(board.turn, movers_loss), (board.after(board.turn), 1.0 - movers_loss)] {
            forecast.last[seat.index()] = loss;
            forecast.first[seat.index()] = if board.order.is_empty() { 1.0 - loss } else { 0.0 };
            forecast.ahead[seat.index()] = board.order.len() as f32 + loss;
        }
        forecast
    }

    /// Moves this `share` of the way to `other`.
    #[inline]
    pub fn approach(&mut self, other: &Forecast, share: f32) {
        for (own, other) in
            [(&mut self.last, &other.last), (&mut self.first, &other.first), (&mut self.ahead, &other.ahead)]
        {
            own.iter_mut().zip(other).for_each(|(own, other)| *own += share * (other - *own));
        }
    }
}
