//! Plays computer players against each other and counts what happens.

use std::time::Duration;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{BuiltInPlayer, Effort, Stopwatch, cut_streak::CutStreak};
use crate::{
    game,
    rules::{Deal, Event, Handicap, Move, Phase, Round, Ruleset, Seat},
};

/// Whoever sits in one seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ArenaPlayer {
    BuiltIn(BuiltInPlayer),
    /// A player that whoever runs the contest knows by this name. It is asked only on its own turn.
    External(String),
}

/// One candidate against a table of opponents.
pub struct Contest {
    pub rules: Ruleset,
    pub handicap: Option<Handicap>,
    pub candidate: ArenaPlayer,
    /// One for each other seat, clockwise from the candidate.
    pub opponents: Vec<ArenaPlayer>,
    pub effort: Effort,
    pub seed: u64,
    /// Used to time the candidate's moves.
    pub stopwatch: Stopwatch,
}

/// The candidate's results.
#[derive(Clone, Copy, Debug, Default)]
pub struct ContestResults {
    pub rounds: u64,
    pub losses: u64,
    /// The sum of its finishing places, counted from 1.
    pub place_sum: u64,
    /// What it scored under the rules' own scoring.
    pub points: u64,
    pub tricks: u64,
    pub stalemates: u64,
    pub most_pick_ups_in_a_row: u8,
    /// For each of the two lengths that are counted, the rounds in which any seat had a `CutStreak` at least that long.
    pub cut_streaks: [u64; 2],
    pub longest_cut_streak: u8,
    /// The rounds with a streak of the greater length, if a change of suit does not end one.
    pub cut_streaks_of_any_suit: u64,
    pub moves: u64,
    /// The time that all its moves took together.
    pub thinking_time: Duration,
    pub longest_move: Duration,
}

impl Contest {
    pub fn seats(&self) -> usize {
        self.opponents.len() + 1
    }

    /// Plays one deal with the candidate in every seat, which cancels most of the luck of the cards.
    pub fn play_deal<E>(
        &self,
        number: u32,
        mut ask_external: impl FnMut(&str, &Round) -> Result<Move, E>,
    ) -> Result<ContestResults, E> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed.rotate_left(32) ^ u64::from(number));
        let deal = game::deal(&self.rules, self.seats(), self.handicap, &mut rng);

        let mut tally = ContestResults::default();
        for seat in Seat::all(self.seats()) {
            let round_rng = Xoshiro256PlusPlus::from_rng(&mut rng);
            tally = tally.plus(self.play_round(deal.clone(), seat, round_rng, &mut ask_external)?);
        }
        Ok(tally)
    }

    fn play_round<E>(
        &self,
        deal: Deal,
        candidate: Seat,
        mut rng: Xoshiro256PlusPlus,
        mut ask_external: impl FnMut(&str, &Round) -> Result<Move, E>,
    ) -> Result<ContestResults, E> {
        let mut round = Round::new(self.rules, deal).expect("a shuffled deal is valid");
        let mut tally = ContestResults { rounds: 1, ..ContestResults::default() };
        let player = |seat: Seat| match (seat.index() + self.seats() - candidate.index()) % self.seats() {
            0 => &self.candidate,
            distance => &self.opponents[distance - 1],
        };

        let mut streak = None;
        loop {
            let board = round.position().board;
            tally.most_pick_ups_in_a_row = tally.most_pick_ups_in_a_row.max(board.pick_ups_in_a_row);

            // Each decision has its own generator, so two candidates meet the same luck until their play differs.
            let mut rng = Xoshiro256PlusPlus::from_rng(&mut rng);
            let taker = board.takers().filter(|&seat| seat != board.turn).find(|&seat| match player(seat) {
                ArenaPlayer::BuiltIn(built_in) => built_in.wants_take(&round.seat_view(seat), self.effort, &mut rng),
                ArenaPlayer::External(_) => false,
            });
            let step = match (board.phase, taker) {
                (Phase::Over, _) => break,
                (Phase::Draw(pool), _) => game::draw(pool, &mut rng),
                (Phase::Play, Some(taker)) => Move::Take(taker),
                (Phase::Play, None) => {
                    let started = (self.stopwatch)();
                    let step = match player(board.turn) {
                        ArenaPlayer::BuiltIn(built_in) => {
                            built_in.choose(&round.seat_view(board.turn), self.effort, &mut rng)
                        }
                        ArenaPlayer::External(name) => ask_external(name, &round)?,
                    };
                    if board.turn == candidate {
                        tally.count_move((self.stopwatch)() - started);
                    }
                    step
                }
            };

            let event = round.play(step).expect("every player makes legal moves");
            if let Some(event) = event {
                // With two players left nobody is kept waiting, so a streak does not count.
                streak = CutStreak::after(streak, &event).filter(|_| board.still_in.len() > 2);
                if let Some(streak) = streak {
                    tally.longest_cut_streak = tally.longest_cut_streak.max(streak.leads);
                    tally.cut_streaks_of_any_suit |=
                        u64::from(streak.leads_of_any_suit >= ContestResults::CUT_STREAK_LENGTHS[1]);
                }
            }
        }

        let board = &round.position().board;
        let ahead = board.order.iter().take_while(|&&seat| seat != candidate).count();
        let is_stalemate = matches!(round.events().last(), Some(Event::Trick(last)) if last.went_out.is_empty());
        tally.losses = (board.loser() == Some(candidate)).into();
        tally.place_sum = 1 + ahead as u64;
        tally.points = self.rules.scoring.points(ahead, self.seats()).into();
        tally.tricks = board.tricks_played.into();
        tally.stalemates = is_stalemate.into();
        tally.cut_streaks =
            ContestResults::CUT_STREAK_LENGTHS.map(|length| (tally.longest_cut_streak >= length).into());
        Ok(tally)
    }
}

impl ContestResults {
    /// The lengths of `CutStreak` that are counted.
    pub const CUT_STREAK_LENGTHS: [u8; 2] = [3, 5];

    fn count_move(&mut self, time: Duration) {
        self.moves += 1;
        self.thinking_time += time;
        self.longest_move = self.longest_move.max(time);
    }

    pub fn plus(self, other: ContestResults) -> ContestResults {
        ContestResults {
            rounds: self.rounds + other.rounds,
            losses: self.losses + other.losses,
            place_sum: self.place_sum + other.place_sum,
            points: self.points + other.points,
            tricks: self.tricks + other.tricks,
            stalemates: self.stalemates + other.stalemates,
            most_pick_ups_in_a_row: self.most_pick_ups_in_a_row.max(other.most_pick_ups_in_a_row),
            cut_streaks: [0, 1].map(|index| self.cut_streaks[index] + other.cut_streaks[index]),
            cut_streaks_of_any_suit: self.cut_streaks_of_any_suit + other.cut_streaks_of_any_suit,
            longest_cut_streak: self.longest_cut_streak.max(other.longest_cut_streak),
            moves: self.moves + other.moves,
            thinking_time: self.thinking_time + other.thinking_time,
            longest_move: self.longest_move.max(other.longest_move),
        }
    }

    pub fn loss_rate(&self) -> f64 {
        self.losses as f64 / self.rounds as f64
    }

    /// The bounds of Wilson's 95% confidence interval for the loss rate, which stays accurate for rates near zero.
    pub fn loss_interval(&self) -> (f64, f64) {
        const Z: f64 = 1.96;
        let rate = self.loss_rate();
        let rounds = self.rounds as f64;
        let correction = Z * Z / rounds;
        let spread = Z * ((rate * (1.0 - rate) + correction / 4.0) / rounds).sqrt();
        let bound = |offset: f64| ((rate + correction / 2.0 + offset) / (1.0 + correction)).clamp(0.0, 1.0);
        (bound(-spread), bound(spread))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let (low, high) = ContestResults { rounds: 100, losses: 10, ..ContestResults::default() }.loss_interval();
        assert!((low - 0.0552).abs() < 1e-4 && (high - 0.1744).abs() < 1e-4, "{low} to {high}");
    }
}
