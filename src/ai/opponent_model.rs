//! Estimates which style each opponent plays in, from their plays so far.
//!
//! Their hands are hidden, so each style's likelihood is averaged over several determinizations.

use rand::{Rng, RngExt};

use super::{
    memory::Memory,
    network::softmax,
    observation::Observation,
    playout_state::PlayoutState,
    policy::{POLICY, sample_index},
    style::Style,
};
use crate::{
    cards::{Card, Hand},
    rules::{Deal, Event, MAX_SEATS, Move, Position, Seat, SeatView, Trick},
};

/// A probability for each of `Style::ALL`.
pub type StyleChances = [f32; Style::ALL.len()];

/// An opponent is taken for a strong player until their plays say otherwise.
const STYLE_PRIOR: StyleChances = [0.7, 0.1, 0.1, 0.1];
/// How often anyone is assumed to play a random card, whatever their style.
const NOISE: f32 = 0.15;
/// Below 1, because strong players differ from the network more often than it does from itself.
const SHARPNESS: f32 = 0.5;
/// Only this many of each opponent's first plays are used.
const MOST_PLAYS: usize = 16;

/// For each seat, the probability of each style.
#[derive(Clone, Copy, Debug)]
pub struct OpponentModel([StyleChances; MAX_SEATS]);

/// A card that an opponent chose, and the state before it under one determinization.
struct PastPlay {
    before: PlayoutState,
    card: Card,
}

impl OpponentModel {
    /// The model before any play has been seen.
    pub const PRIOR: OpponentModel = OpponentModel([STYLE_PRIOR; MAX_SEATS]);

    /// The posterior, given the plays in `view`. Each of `deals` must agree with the view.
    pub fn of(view: &SeatView, deals: &[PlayoutState]) -> OpponentModel {
        let mut model = OpponentModel::PRIOR;
        // The round is replayed only for the first deal. For the others, each opponent's hidden cards are swapped in.
        let Some(plays) = deals.first().and_then(|deal| past_plays(view, deal)) else { return model };

        for seat in view.public.board.still_in.iter().filter(|&seat| seat != view.seat) {
            let own_plays = || plays.iter().filter(|play| play.before.position.board.turn == seat).take(MOST_PLAYS);
            let mut totals = StyleChances::default();
            for deal in deals {
                let mut chances = STYLE_PRIOR;
                for play in own_plays() {
                    let observation = play.before.observation();
                    let hand = observation.hand.minus(hidden_cards(&deals[0], seat)).plus(hidden_cards(deal, seat));
                    apply_likelihood(&mut chances, &Observation { hand, ..observation }, play.card);
                }
                for (total, chance) in totals.iter_mut().zip(chances) {
                    *total += chance;
                }
            }

            let sum: f32 = totals.iter().sum();
            model.0[seat.index()] = totals.map(|total| total / sum);
        }
        model
    }

    pub fn style_chances(&self, seat: Seat) -> StyleChances {
        self.0[seat.index()]
    }

    pub fn sample_style(&self, seat: Seat, rng: &mut impl Rng) -> Style {
        Style::ALL[sample_index(&self.style_chances(seat), rng.random())]
    }
}

/// The seat's cards that the other players have not seen.
fn hidden_cards(state: &PlayoutState, seat: Seat) -> Hand {
    state.position.hand(seat).minus(state.memory.shown(seat))
}

/// Multiplies the chance of each style by how likely it was to play `card`, relative to a player who picks at random.
fn apply_likelihood(chances: &mut StyleChances, observation: &Observation, card: Card) {
    let choices = observation.choices();
    if choices.len() < 2 {
        return;
    }

    // A run of neighbouring cards is one choice, for which its highest card stands.
    let played = choices.index_of(card);
    for (style, chance) in Style::ALL.into_iter().zip(chances) {
        let likelihood = match style.heuristic_card(observation) {
            Some(expected) => f32::from(choices.index_of(expected) == played),
            None => {
                let mut scores = POLICY.scores(observation, choices);
                softmax(&mut scores, SHARPNESS);
                scores.get(played).copied().unwrap_or(0.0)
            }
        };
        *chance *= NOISE + (1.0 - NOISE) * likelihood * choices.len() as f32;
    }
}

/// The opponents' plays, replayed from the deal that leads to `now`. `None` after a take, which mixes two hands.
fn past_plays(view: &SeatView, now: &PlayoutState) -> Option<Vec<PastPlay>> {
    let public = &view.public;
    let mut tricks: Vec<&Trick> = Vec::new();
    for event in &public.events {
        let Event::Trick(result) = event else { return None };
        tricks.push(&result.trick);
    }
    tricks.push(&public.board.trick);

    let hands = dealt_hands(view, now);
    let (leader, _) = tricks[0].lead()?;
    let deal = Deal { hands, leader, handicap: public.handicap };
    let position = Position::new(public.board.rules, &deal).ok()?;
    let mut state = PlayoutState { position, memory: Memory::at_deal(&position, public.handicap) };

    let mut plays = Vec::new();
    for trick in tricks {
        for (index, &(seat, card)) in trick.plays().iter().enumerate() {
            let is_draw = index == 0 && trick.was_drawn();
            let step = if is_draw { Move::Draw(card) } else { Move::Play(card) };
            state.position.check(step).ok()?;
            if !is_draw && seat != view.seat {
                plays.push(PastPlay { before: state, card });
            }
            state.apply(step);
        }
    }
    Some(plays)
}

/// What each seat was dealt: its hidden cards in `now`, the hidden cards that it has played, and any handicap.
fn dealt_hands(view: &SeatView, now: &PlayoutState) -> Vec<Hand> {
    let public = &view.public;
    let mut hands: Vec<Hand> = Seat::all(public.board.seats.into()).map(|seat| hidden_cards(now, seat)).collect();
    Memory::replay(public, |play, shown| {
        if !shown.contains(play.card) {
            hands[play.seat.index()].insert(play.card);
        }
    });
    if let Some(handicap) = public.handicap {
        for card in handicap.cards() {
            hands[handicap.seat.index()].insert(card);
        }
    }
    hands
}
