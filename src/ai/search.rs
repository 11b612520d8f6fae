//! Ultra: Monte Carlo search that plays each promising move out over many determinizations of the hidden hands.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Effort,
    belief::Belief,
    effort::Deadline,
    elimination::{Candidate, Samples, SuccessiveElimination},
    line::{Line, LinePlayers},
    memory::Memory,
    normal::should_break_loop,
    objective::{Objective, round_cost},
    observation::Observation,
    playout::{Outcome, Playout},
    playout_state::PlayoutState,
    policy::POLICY,
    solver::{NODES_PER_PLAYOUT, SOLVABLE, Solver},
    tree::SearchTree,
};
use crate::{
    cards::Card,
    rules::{Move, Seat, SeatView},
};

// All costs are on a scale where losing the round costs 1.

/// A card's prior cost, for each point by which the policy network scores it under its favourite.
const PRIOR_COST_PER_SCORE: f32 = 0.008;
/// A card that the network scores further under its favourite than this is seldom any worse for it.
const MAX_SCORE_GAP: f32 = 12.0;
/// A prior cost counts for as much as this many playouts.
const PRIOR_WEIGHT: f32 = 20.0;
/// Each move that is searched gets at least this many playouts.
const MIN_PLAYOUTS_PER_MOVE: u32 = 24;
/// With this few cards unseen, a round is in its ending. One card can decide it there, so the search weights whole
/// deals and builds a tree.
const MOST_UNSEEN_IN_ENDING: usize = 22;
/// Before the ending, more playouts than this gain next to nothing.
const MOST_PLAYOUTS_BEFORE_ENDING: u32 = 1500;
/// A line that explains a move is longer, since a card that is kept may do its harm late.
const LINE_TRICKS: u32 = 10;
/// To end a long run of pick-ups, some moves are sampled from the network with this low sharpness.
const LOOP_BREAKING_SHARPNESS: f32 = 0.25;
/// A take must look this much better than a card, because nobody takes later in a playout, which favours taking now.
const TAKE_PENALTY: f32 = 0.02;
/// The network does not score a take out of turn, so it starts this far behind waiting.
const TAKE_PRIOR_COST: f32 = 0.02;
/// A larger hand is not worth a search out of turn.
const MOST_CARDS_TO_TAKE: u8 = 5;

/// The move that a search chose.
pub struct SearchResult<T> {
    pub best: T,
    /// Whether the solver proved that the seat can't lose after it.
    pub is_forced_win: bool,
}

/// The best move, or now and then another to end a long run of pick-ups.
pub fn choose(view: &SeatView, effort: Effort, rng: &mut impl Rng) -> Move {
    let board = &view.public.board;
    if board.still_in.len() > 2 && should_break_loop(board, rng) {
        let memory = Memory::of(&view.public);
        return Move::Play(POLICY.play(&Observation::new(view, &memory), LOOP_BREAKING_SHARPNESS, rng));
    }
    best_move(view, effort, rng)
}

pub fn best_move(view: &SeatView, effort: Effort, rng: &mut impl Rng) -> Move {
    let take = view.may_take().then_some(Move::Take(view.seat));
    decide(view, take, effort, rng).best
}

/// Like `best_move`, but never a take.
pub fn best_card(view: &SeatView, effort: Effort, rng: &mut impl Rng) -> SearchResult<Card> {
    let SearchResult { best, is_forced_win } = decide(view, None, effort, rng);
    let Move::Play(best) = best else { unreachable!("only cards were offered") };
    SearchResult { best, is_forced_win }
}

/// Whether taking out of turn is clearly better than letting the leader lead.
pub fn wants_take(view: &SeatView, effort: Effort, rng: &mut impl Rng) -> bool {
    let board = &view.public.board;
    if view.public.count(board.after(view.seat)) > MOST_CARDS_TO_TAKE {
        return false;
    }

    // Every seat may be asked before one lead, so they share one move's work.
    let effort = effort.share(1, board.still_in.len() - 1);
    let wait = Candidate { action: None, prior_cost: 0.0 };
    let take = Candidate { action: Some(Move::Take(view.seat)), prior_cost: TAKE_PRIOR_COST };
    Search::new(view, effort, rng).best_by_playouts(&[wait, take], rng).is_some()
}

/// A random generator that is the same whenever a seat is in the same position.
pub(super) fn rng_for(view: &SeatView) -> Xoshiro256PlusPlus {
    let board = &view.public.board;
    let seed = view.hand.bits() ^ board.trick.cards().bits().rotate_left(7) ^ u64::from(board.tricks_played);
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// Chooses among the playable cards and `take`.
fn decide(view: &SeatView, take: Option<Move>, effort: Effort, rng: &mut impl Rng) -> SearchResult<Move> {
    let mut candidates = candidates(view, take);
    if candidates.len() == 1 || effort.playouts == 0 {
        return SearchResult { best: candidates[0].action, is_forced_win: false };
    }

    let mut search = Search::new(view, effort, rng);
    if let Some(best) = search.prune_with_solver(&mut candidates, rng) {
        return SearchResult { best, is_forced_win: true };
    }

    candidates.truncate((effort.playouts / MIN_PLAYOUTS_PER_MOVE).max(2) as usize);
    SearchResult { best: search.best_by_playouts(&candidates, rng), is_forced_win: false }
}

/// The moves worth searching, with the policy network's favourite first.
fn candidates(view: &SeatView, take: Option<Move>) -> Vec<Candidate<Move>> {
    let memory = Memory::of(&view.public);
    let observation = Observation::new(view, &memory);
    let choices = observation.choices();
    // Which of two neighbouring cards is given away can decide an ending, so the solver sees them all.
    let cards = if SOLVABLE.includes(observation.board) { observation.playable() } else { choices };

    // The network scores only the highest card of each run, which stands for the others.
    let choice_scores = POLICY.scores(&observation, choices);
    let mut scored: Vec<_> =
        cards.iter().map(|card| (Move::Play(card), choice_scores[choices.index_of(card)])).collect();
    // The sort is stable, so reversing first puts the higher of two equally scored cards ahead.
    scored.reverse();
    scored.extend(take.map(|take| (take, POLICY.take_score(&observation))));
    scored.sort_by(|(_, a), (_, b)| b.total_cmp(a));

    let candidate = |&(action, score): &(Move, f32)| {
        let (_, best_score) = scored[0];
        let gap = (best_score - score).min(MAX_SCORE_GAP);
        Candidate { action, prior_cost: PRIOR_COST_PER_SCORE * gap }
    };
    scored.iter().map(candidate).collect()
}

/// Two moves, measured on the same determinizations.
pub struct Comparison {
    /// The chance of losing the round after each move.
    pub losses: [f32; 2],
    /// The standard error of the difference between the two.
    pub standard_error: f32,
}

/// What is set up once for a decision, and shared by its playouts.
pub struct Search {
    seat: Seat,
    objective: Objective,
    belief: Belief,
    solver: Solver,
    is_solvable: bool,
    is_ending: bool,
    playouts: u32,
    deadline: Deadline,
}

impl Search {
    pub fn new(view: &SeatView, effort: Effort, rng: &mut impl Rng) -> Search {
        let deadline = effort.start();
        let board = &view.public.board;
        let memory = Memory::of(&view.public);
        let is_ending = memory.unseen_by(view.seat, view.hand).len() <= MOST_UNSEEN_IN_ENDING;

        Search {
            seat: view.seat,
            objective: Objective::of(view),
            belief: Belief::of(view, &memory, effort.playouts, rng),
            solver: Solver::new(board, NODES_PER_PLAYOUT * u64::from(effort.playouts), deadline.halfway()),
            is_solvable: SOLVABLE.includes(board),
            is_ending,
            playouts: if is_ending { effort.playouts } else { effort.playouts.min(MOST_PLAYOUTS_BEFORE_ENDING) },
            deadline,
        }
    }

    /// Measures two moves against each other. A comparison uses neither a tree nor weighted deals, because a standard
    /// error needs independent playouts.
    pub fn compare(&mut self, moves: [Move; 2], rng: &mut impl Rng) -> Comparison {
        if let [Some(first), Some(second)] = moves.map(|step| self.exact_loss(step, rng)) {
            return Comparison { losses: [first, second], standard_error: 0.0 };
        }

        let mut samples = [Samples::default(), Samples::default()];
        for _ in 0..(self.playouts / 2).max(1) {
            let deal = self.belief.deal(rng);
            let seed = rng.next_u64();
            for (samples, step) in samples.iter_mut().zip(moves) {
                let forecast = self.play_out(deal, Some(step), seed, None).forecast;
                samples.push(forecast.loses[self.seat.index()]);
            }
            if self.deadline.has_passed() {
                break;
            }
        }

        let [first, second] = &samples;
        Comparison { losses: [first.mean(), second.mean()], standard_error: first.standard_error_against(second) }
    }

    /// The chance of losing after `step` under perfect play. `None` if the solver does not apply, or gave up.
    pub(super) fn exact_loss(&mut self, step: Move, rng: &mut impl Rng) -> Option<f32> {
        if !self.is_solvable {
            return None;
        }
        let mut position = self.belief.deal(rng).position;
        position.apply(step);
        self.solver.loss(&position, self.seat)
    }

    /// Returns a move that wins by force, or else drops the moves that are proved worse than another.
    ///
    /// When every move loses to perfect play they all stay, and the playouts find the one that sets most traps.
    fn prune_with_solver(&mut self, candidates: &mut Vec<Candidate<Move>>, rng: &mut impl Rng) -> Option<Move> {
        let mut losses = Vec::new();
        for candidate in candidates.iter() {
            let loss = self.exact_loss(candidate.action, rng);
            if loss == Some(0.0) {
                return Some(candidate.action);
            }
            losses.push(loss);
        }

        let worst_kept = if losses.iter().all(Option::is_some) {
            losses.iter().flatten().copied().fold(1.0, f32::min) + 1e-4
        } else {
            // An unsolved move may still be good, so only the moves that are proved to lose are dropped.
            0.999
        };
        let mut losses = losses.into_iter();
        candidates.retain(|_| losses.next().flatten().is_none_or(|loss| loss <= worst_kept));
        None
    }

    /// The candidate with the lowest cost in playouts. An action of `None` means leaving the move to another seat.
    fn best_by_playouts<T: Copy + Into<Option<Move>>>(&mut self, candidates: &[Candidate<T>], rng: &mut impl Rng) -> T {
        let mut elimination = SuccessiveElimination::new(candidates, PRIOR_WEIGHT);
        let mut tree = SearchTree::default();
        let mut playouts_spent = 0;
        while elimination.remaining() > 1 {
            playouts_spent += elimination.remaining() as u32;
            if playouts_spent > self.playouts || self.deadline.has_passed() {
                break;
            }

            // Every move gets the same deal and the same random numbers, so their differences are less noisy.
            let deal = if self.is_ending { self.belief.weighted_deal(rng) } else { self.belief.deal(rng) };
            let seed = rng.next_u64();
            elimination.sample_each(|action| self.sample_cost(deal, action.into(), seed, &mut tree));
        }
        elimination.best()
    }

    /// What `step` costs in one playout, which the `tree` also learns from.
    fn sample_cost(&mut self, deal: PlayoutState, step: Option<Move>, seed: u64, tree: &mut SearchTree) -> f32 {
        let Outcome { forecast, streak_penalty } = self.play_out(deal, step, seed, self.is_ending.then_some(tree));
        let own_cost = self.objective.cost(&forecast) + streak_penalty;
        tree.back_up(
            |seat| if seat == self.seat { own_cost } else { round_cost(&deal.position.board, &forecast, seat) },
        );

        let is_take = matches!(step, Some(Move::Take(_)));
        own_cost + if is_take { TAKE_PENALTY } else { 0.0 }
    }

    /// Plays each move out on one more determinization, with the same random numbers, and keeps what happened.
    pub(super) fn lines(&mut self, moves: [Move; 2], rng: &mut impl Rng) -> [Line; 2] {
        let deal = self.belief.deal(rng);
        let styles = self.belief.sample_styles(&deal.position.board, rng);
        let seed = rng.next_u64();

        let mut players = LinePlayers { styles, solver: &mut self.solver, is_solvable: self.is_solvable };
        moves.map(|step| players.play(deal, step, LINE_TRICKS, seed))
    }

    fn play_out(
        &mut self,
        deal: PlayoutState,
        first_move: Option<Move>,
        seed: u64,
        tree: Option<&mut SearchTree>,
    ) -> Outcome {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let playout = Playout {
            seat: self.seat,
            follows_other_seats: self.objective.depends_on_other_seats(),
            styles: self.belief.sample_styles(&deal.position.board, rng),
            solver: &mut self.solver,
            tree,
        };
        playout.run(deal, first_move, rng)
    }
}
