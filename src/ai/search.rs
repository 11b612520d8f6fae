//! Ultra: plays each promising move out over many deals that agree with the view.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Effort,
    effort::Deadline,
    forecast::Forecast,
    memory::Memory,
    normal::breaks_habit,
    outlook::Outlook,
    policy::POLICY,
    race::{Race, Samples},
    reading::Reading,
    sampler::Sampler,
    solver::Solver,
    stakes::Stakes,
    style::Style,
    tells::Tells,
    value::VALUE,
    world::World,
};
use crate::{
    cards::{Card, Suit},
    rules::{Board, Draw, MAX_SEATS, Move, Phase, Seat, SeatView},
};

/// About as many as the solver visits in the time of one playout.
const NODES_PER_PLAYOUT: u64 = 200;
/// What a point of the network's score is worth, next to the 1 that losing costs.
const WORTH_OF_SCORE: f32 = 0.008;
/// A card that the network scores further under its favourite than this is seldom any worse for it.
const WIDEST_GAP: f32 = 12.0;
/// The network's opinion counts for as much as this many deals.
const TRUST: f32 = 20.0;
/// Each card that is searched gets at least this many playouts.
const FEWEST_LAPS: u32 = 24;
/// The opponents' styles are read over one deal for this many playouts, and `MOST_DEALS_TO_READ` at most.
const PLAYOUTS_PER_DEAL_READ: u32 = 16;
const MOST_DEALS_TO_READ: u32 = 32;
/// A playout lasts this many tricks, and the value network judges the rest. Longer ones see more, but are noisier.
const HORIZON: u32 = 6;
const PLAYOUT_SHARPNESS: f32 = 1.5;
/// The most cards with which the solver has a chance of finishing.
const SOLVABLE: Ending = Ending { cards: 36, cards_with_draws: 22 };
/// With this few, solving is as quick as playing out, so a playout hands over.
const QUICKLY_SOLVED: Ending = Ending { cards: 12, cards_with_draws: 6 };
/// In a long run of pick-ups, some moves are drawn this loosely from the network to get out of the rut.
const RESTLESS_SHARPNESS: f32 = 0.25;
/// A take must look this much better than a card, because playouts judge the large hands it makes less well.
const DOUBT_OF_TAKING: f32 = 0.02;
/// The network has no opinion of a take, so it starts this far behind the best card.
const WARINESS_OF_TAKING: f32 = 0.02;
/// A larger hand is not worth a search out of turn.
const MOST_CARDS_TO_TAKE: u8 = 5;

pub fn best_move(view: &SeatView, effort: Effort, rng: &mut impl Rng) -> Move {
    decide(view, view.may_take().then_some(Move::Take(view.seat)), effort, rng).0
}

/// The best move, or now and then another to end a long run of pick-ups.
pub fn choose(view: &SeatView, effort: Effort, rng: &mut impl Rng) -> Move {
    let board = &view.public.board;
    if board.still_in.len() > 2 && breaks_habit(board, rng) {
        let memory = Memory::of(&view.public);
        return Move::Play(POLICY.play(&Outlook::new(view, &memory), RESTLESS_SHARPNESS, rng));
    }
    best_move(view, effort, rng)
}

/// Also says whether the card is proved to win.
pub fn best_card(view: &SeatView, effort: Effort, rng: &mut impl Rng) -> (Card, bool) {
    match decide(view, None, effort, rng) {
        (Move::Play(card), is_proved) => (card, is_proved),
        _ => unreachable!("only cards were offered"),
    }
}

/// Whether taking out of turn is clearly better than letting the leader lead.
pub fn wants_take(view: &SeatView, effort: Effort, rng: &mut impl Rng) -> bool {
    let options = [(None, 0.0), (Some(Move::Take(view.seat)), WARINESS_OF_TAKING)];
    let board = &view.public.board;
    // Every seat may be asked before one lead, so they share one move's work.
    let effort = effort.share(1, board.still_in.len() - 1);
    view.public.count(board.after(view.seat)) <= MOST_CARDS_TO_TAKE
        && Search::new(view, effort, rng).race(&options, rng).is_some()
}

fn decide(view: &SeatView, take: Option<Move>, effort: Effort, rng: &mut impl Rng) -> (Move, bool) {
    let memory = Memory::of(&view.public);
    let outlook = Outlook::new(view, &memory);
    // Which of two neighbouring cards is given away can decide an ending, so the solver sees them all.
    let choices = outlook.choices();
    let cards = if SOLVABLE.includes(outlook.board) { outlook.playable() } else { choices };
    // The network knows only the highest of each run, which stands for the others.
    let of_choices = POLICY.scores(&outlook, choices);
    let mut scores: Vec<_> = cards.iter().map(|card| (card, of_choices[choices.place_of(card)])).collect();
    scores.reverse();
    scores.sort_by(|a, b| b.1.total_cmp(&a.1));
    let handicapped =
        scores.iter().map(|&(card, score)| (Move::Play(card), WORTH_OF_SCORE * (scores[0].1 - score).min(WIDEST_GAP)));
    let mut options: Vec<(Move, f32)> = handicapped.collect();
    options.extend(take.map(|take| (take, WARINESS_OF_TAKING)));
    if options.len() == 1 || effort.playouts == 0 {
        return (options[0].0, false);
    }
    let mut search = Search::new(view, effort, rng);
    if let Some(proved) = search.keep_soundest(&mut options, rng) {
        return (proved, true);
    }
    options.sort_by(|a, b| a.1.total_cmp(&b.1));
    options.truncate((effort.playouts / FEWEST_LAPS).max(2) as usize);
    (search.race(&options, rng), false)
}

pub struct Search {
    seat: Seat,
    stakes: Stakes,
    /// For each suit, the gain that playing it must show.
    tolls: [f32; 4],
    /// Playouts stop once the round has had this many tricks.
    horizon: u32,
    sampler: Sampler,
    reading: Reading,
    solver: Solver,
    is_solvable: bool,
    playouts: u32,
    deadline: Deadline,
}

impl Search {
    pub fn new(view: &SeatView, effort: Effort, rng: &mut impl Rng) -> Search {
        let (board, deadline) = (&view.public.board, effort.start());
        let (memory, tells) = (Memory::of(&view.public), Tells::of(&view.public));
        let sampler = |reading: &Reading, rng: &mut _| {
            Sampler::weighted(view, &memory, |seat, card| tells.odds(seat, reading.blend(seat), card), rng)
        };
        let mut first_guess = sampler(&Reading::OF_STRANGERS, rng);
        let deals = (effort.playouts / PLAYOUTS_PER_DEAL_READ).min(MOST_DEALS_TO_READ);
        let reading = Reading::of(view, &(0..deals).map(|_| first_guess.deal(rng)).collect::<Vec<_>>());
        let rut = memory.rut().filter(|_| board.trick.plays().is_empty() && board.still_in.len() > 2);
        Search {
            seat: view.seat,
            stakes: Stakes::of(view),
            tolls: Suit::ALL
                .map(|suit| rut.filter(|rut| memory.is_void(rut.cutter, suit)).map_or(0.0, |rut| rut.toll_of(suit))),
            horizon: board.tricks_played + HORIZON,
            sampler: sampler(&reading, rng),
            reading,
            solver: Solver::new(board, NODES_PER_PLAYOUT * u64::from(effort.playouts), deadline.halfway()),
            is_solvable: SOLVABLE.includes(board),
            playouts: effort.playouts,
            deadline,
        }
    }

    /// The chance of losing after each of two moves, and the standard error of their difference.
    pub fn losses(&mut self, moves: [Move; 2], rng: &mut impl Rng) -> ([f32; 2], f32) {
        if let [Some(first), Some(second)] = moves.map(|step| self.exact_loss(step, rng)) {
            return ([first, second], 0.0);
        }
        let mut samples = [Samples::default(), Samples::default()];
        for _ in 0..(self.playouts / 2).max(1) {
            let (deal, luck) = (self.sampler.deal(rng), rng.next_u64());
            for (samples, step) in samples.iter_mut().zip(moves) {
                samples.push(self.play_out(deal, Some(step), luck).last[self.seat.index()]);
            }
            if self.deadline.has_passed() {
                break;
            }
        }
        ([samples[0].mean(), samples[1].mean()], samples[0].noise_against(&samples[1]))
    }

    fn exact_loss(&mut self, step: Move, rng: &mut impl Rng) -> Option<f32> {
        let mut position = self.is_solvable.then(|| self.sampler.deal(rng).position)?;
        position.apply(step);
        self.solver.loss(&position, self.seat)
    }

    /// Returns a move that wins by force, or else drops the moves that are proved worse than another.
    ///
    /// When every move loses to perfect play they all stay, and the playouts find the one that sets most traps.
    fn keep_soundest(&mut self, options: &mut Vec<(Move, f32)>, rng: &mut impl Rng) -> Option<Move> {
        let mut losses = Vec::new();
        for &(step, _) in options.iter() {
            match self.exact_loss(step, rng) {
                Some(0.0) => return Some(step),
                // An unsolved move may still be good, so it ranks just ahead of a proved loss.
                loss => losses.push(loss),
            }
        }
        let is_complete = losses.iter().all(Option::is_some);
        let limit = if is_complete { losses.iter().flatten().fold(1.0, |a: f32, &b| a.min(b)) + 1e-4 } else { 0.999 };
        let mut losses = losses.into_iter();
        options.retain(|_| losses.next().flatten().is_none_or(|loss| loss <= limit));
        None
    }

    /// Each option comes with a handicap: how much worse than the favourite it is expected to be.
    fn race<T: Copy + Into<Option<Move>>>(&mut self, options: &[(T, f32)], rng: &mut impl Rng) -> T {
        let mut race = Race::new(options, TRUST);
        let mut spent = 0;
        while race.runners() > 1 && spent + race.runners() as u32 <= self.playouts && !self.deadline.has_passed() {
            spent += race.runners() as u32;
            // Every move meets the same deal and the same luck, so their differences are less noisy.
            let (deal, luck) = (self.sampler.deal(rng), rng.next_u64());
            race.lap(|step| {
                let forecast = self.play_out(deal, step.into(), luck);
                self.stakes.cost(&forecast) + self.toll(step.into())
            });
        }
        race.leader()
    }

    /// The gain that a move must show before it is made.
    fn toll(&self, step: Option<Move>) -> f32 {
        match step {
            Some(Move::Take(_)) => DOUBT_OF_TAKING,
            Some(Move::Play(card)) => self.tolls[card.suit() as usize],
            _ => 0.0,
        }
    }

    fn play_out(&mut self, mut world: World, first: Option<Move>, luck: u64) -> Forecast {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(luck);
        let mut styles = [Style::Network; MAX_SEATS];
        for seat in world.position.board.still_in.iter().filter(|&seat| seat != self.seat) {
            styles[seat.index()] = self.reading.draw(seat, &mut rng);
        }
        first.into_iter().for_each(|step| world.apply(step));
        // If the solver has had its say, the playouts are there to find an opponent's likely slips.
        let mut may_solve = !self.is_solvable;
        loop {
            let (position, board) = (&world.position, &world.position.board);
            if board.phase == Phase::Over || !(board.still_in.contains(self.seat) || self.stakes.outlast_the_seat()) {
                return Forecast::so_far(board);
            }
            if world.is_between_tricks() {
                if may_solve && QUICKLY_SOLVED.includes(board) {
                    may_solve = false;
                    if let Some(loss) = self.solver.loss(position, board.turn) {
                        return Forecast::of_duel(board, loss);
                    }
                }
                if board.tricks_played >= self.horizon {
                    return VALUE.forecast(&world);
                }
            }
            world.advance(&mut rng, |outlook, rng| {
                styles[outlook.seat.index()].card(&POLICY, PLAYOUT_SHARPNESS, outlook, rng)
            });
        }
    }
}

/// A size of two-player ending. Draws from the waste make one much harder.
struct Ending {
    cards: usize,
    cards_with_draws: usize,
}

impl Ending {
    fn includes(&self, board: &Board) -> bool {
        let most = if board.rules.draw == Draw::Never { self.cards } else { self.cards_with_draws };
        Solver::applies(board) && board.held().len() <= most
    }
}
