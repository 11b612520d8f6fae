//! One playout: a determinization that is played on for a few tricks, and then judged.

use rand::Rng;

use super::{
    forecast::Forecast,
    playout_state::PlayoutState,
    policy::{PLAYOUT_SHARPNESS, POLICY},
    solver::{QUICKLY_SOLVED, SOLVABLE, Solver},
    style::Style,
    tree::SearchTree,
    value::VALUE,
};
use crate::rules::{MAX_SEATS, Move, Phase, Seat};

/// A playout lasts this many tricks, and the value network judges the rest. Longer ones see more, but are noisier.
const HORIZON: u32 = 6;

pub struct Playout<'a> {
    /// The seat that is searching.
    pub seat: Seat,
    /// Whether it still matters to that seat what the others do once it is out.
    pub follows_other_seats: bool,
    pub styles: [Style; MAX_SEATS],
    pub solver: &'a mut Solver,
    /// With a tree, the seats of the network's style choose their cards from it.
    pub tree: Option<&'a mut SearchTree>,
}

pub struct Outcome {
    pub forecast: Forecast,
    /// What the searching seat's cut streaks cost it on the way.
    pub streak_penalty: f32,
}

impl Playout<'_> {
    /// Plays on from `first_move`, until the horizon or until the result is known.
    pub fn run(mut self, mut state: PlayoutState, first_move: Option<Move>, rng: &mut impl Rng) -> Outcome {
        let root = state.position.board;
        if let Some(step) = first_move {
            state.apply(step);
        }

        // If the solver has already tried the root, the playouts are there to find an opponent's likely mistakes.
        let may_solve = !SOLVABLE.includes(&root);
        let mut streak_penalty = 0.0;
        let forecast = loop {
            let board = &state.position.board;
            if board.phase == Phase::Over {
                break Forecast::so_far(board);
            }

            if state.is_between_tricks() {
                if board.turn == self.seat {
                    streak_penalty += state.streak_penalty();
                }

                // Only a tree learns from what becomes of the others after this.
                let is_decided = !board.still_in.contains(self.seat) && !self.follows_other_seats;
                if is_decided && self.tree.is_none() {
                    break Forecast::so_far(board);
                }

                let is_solved_quickly = may_solve && QUICKLY_SOLVED.includes(board);
                if is_solved_quickly && let Some(loss) = self.solver.loss(&state.position, board.turn) {
                    break Forecast::of_duel(board, loss);
                }

                // The value network is seldom wrong about a duel, so playing one out would only add noise.
                let has_become_a_duel = board.still_in.len() == 2 && root.still_in.len() > 2;
                if has_become_a_duel || is_decided || board.tricks_played >= root.tricks_played + HORIZON {
                    break VALUE.forecast(&state);
                }
            }

            state.advance(rng, |observation, rng| match (self.styles[observation.seat.index()], &mut self.tree) {
                (Style::Network, Some(tree)) => tree.play(observation, rng),
                (style, _) => style.card(&POLICY, PLAYOUT_SHARPNESS, observation, rng),
            });
        };
        Outcome { forecast, streak_penalty }
    }
}
