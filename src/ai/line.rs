//! Lines of play: playouts that keep their moves and tricks, so that a coach can say or show what a move leads to.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Effort,
    effort::Deadline,
    forecast::Forecast,
    memory::Memory,
    playout_state::PlayoutState,
    policy::{PLAYOUT_SHARPNESS, POLICY},
    solver::{NODES_PER_PLAYOUT, QUICKLY_SOLVED, SOLVABLE, Solver},
    style::Style,
    value::VALUE,
};
use crate::{
    cards::Card,
    game,
    rules::{Event, MAX_SEATS, Move, Phase, Position, Round, Seat, TrickResult},
};

/// `typical_line` chooses among this many. The number is odd, so that one result has a majority.
const CANDIDATE_LINES: u64 = 15;

/// One way for a round to go on from a seat's move.
pub struct Line {
    /// That move, and all that follow.
    pub moves: Vec<Move>,
    pub tricks: Vec<TrickResult>,
    /// The seat's chance of losing when the line stops.
    pub loss: f32,
}

/// Who plays a line. Each seat keeps to its style, but makes no mistake in an ending that the solver can finish.
pub struct LinePlayers<'a> {
    pub styles: [Style; MAX_SEATS],
    pub solver: &'a mut Solver,
    /// Whether the line starts in such an ending. Otherwise only small endings are solved, to save time.
    pub is_solvable: bool,
}

impl LinePlayers<'_> {
    /// Plays on from `first_move` until its seat is out, the round is over, or there have been `most_tricks` tricks.
    pub fn play(&mut self, mut state: PlayoutState, first_move: Move, most_tricks: u32, seed: u64) -> Line {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let seat = state.position.board.turn;
        let mut moves = Vec::new();
        let mut tricks = Vec::new();

        let mut step = first_move;
        let loss = loop {
            moves.push(step);
            if let Some(Event::Trick(result)) = state.apply(step) {
                tricks.push(result);
            }

            let board = &state.position.board;
            if !board.still_in.contains(seat) {
                break Forecast::so_far(board).loses[seat.index()];
            }
            if state.is_between_tricks() && tricks.len() as u32 >= most_tricks {
                let exact = self.exact_loss(&state.position, seat);
                break exact.unwrap_or_else(|| VALUE.forecast(&state).loses[seat.index()]);
            }

            step = match board.phase {
                Phase::Draw(pool) => game::draw(pool, rng),
                _ => {
                    let card =
                        self.styles[board.turn.index()].card(&POLICY, PLAYOUT_SHARPNESS, &state.observation(), rng);
                    Move::Play(self.best_in_ending(&state.position, card).unwrap_or(card))
                }
            };
        };
        Line { moves, tricks, loss }
    }

    /// `preferred` unless the solver knows a better card. `None` if it does not apply, or gave up.
    fn best_in_ending(&mut self, position: &Position, preferred: Card) -> Option<Card> {
        let seat = position.board.turn;
        let mut loss_after = |card| {
            let mut next = *position;
            next.apply(Move::Play(card));
            self.exact_loss(&next, seat)
        };

        let mut best = preferred;
        let mut best_loss = loss_after(preferred)?;
        for card in position.board.playable(position.hand(seat)).iter() {
            if best_loss == 0.0 {
                break;
            }
            let loss = loss_after(card)?;
            if loss < best_loss {
                best = card;
                best_loss = loss;
            }
        }
        Some(best)
    }

    fn exact_loss(&mut self, position: &Position, seat: Seat) -> Option<f32> {
        let board = &position.board;
        let is_in_reach = self.is_solvable || QUICKLY_SOLVED.includes(board);
        if board.phase == Phase::Over || (is_in_reach && board.still_in.contains(seat)) {
            self.solver.loss(position, seat)
        } else {
            None
        }
    }
}

/// How the round might have gone on after `first_move`, with the real hands, until that seat is out or has lost.
///
/// Of several lines that the policy network plays, it is the shortest with the commoner result.
pub fn typical_line(round: &Round, first_move: Move) -> Vec<Move> {
    let position = *round.position();
    let board = &position.board;
    let state = PlayoutState { position, memory: Memory::of(&round.seat_view(board.turn).public) };

    let solver = &mut Solver::new(board, NODES_PER_PLAYOUT * u64::from(Effort::STEADY.playouts), Deadline::Never);
    let mut players =
        LinePlayers { styles: [Style::Network; MAX_SEATS], solver, is_solvable: SOLVABLE.includes(board) };
    let lines = (0..CANDIDATE_LINES).map(|seed| players.play(state, first_move, u32::MAX, seed));

    let (lost, safe): (Vec<Line>, Vec<Line>) = lines.partition(|line| line.loss > 0.5);
    let commoner = if lost.len() > safe.len() { lost } else { safe };
    commoner.into_iter().map(|line| line.moves).min_by_key(Vec::len).expect("the majority is not empty")
}
