//! The opponents' plays so far, and how well each style explains them if an opponent holds some given cards.

use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, DefaultHasher},
};

use super::{memory::Memory, observation::Observation, playout_state::PlayoutState, style::Style};
use crate::{
    cards::{Card, Hand},
    rules::{Deal, Event, Move, Position, Seat, SeatView, Trick},
};

/// How often anyone is assumed to play a random card, whatever their style.
const NOISE: f32 = 0.15;
/// Only this many of each opponent's latest plays are used.
const MOST_PLAYS: usize = 24;

/// For each of `Style::ALL`, the chance that it makes a seat's plays.
type Likelihoods = [f64; Style::ALL.len()];

/// The round is replayed once, for one determinization. For any other, an opponent's hidden cards are swapped in.
pub struct PastPlays {
    replayed: PlayoutState,
    plays: Vec<PastPlay>,
    /// Late in a round, the same hidden cards come up again and again.
    cache: HashMap<(Seat, Hand), Likelihoods, BuildHasherDefault<DefaultHasher>>,
}

/// A card that an opponent chose, and the state before it.
struct PastPlay {
    before: PlayoutState,
    card: Card,
}

impl PastPlays {
    /// Replays the round from the deal that leads to `now`. `None` after a take, which mixes two hands.
    pub fn of(view: &SeatView, now: &PlayoutState) -> Option<PastPlays> {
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
        Some(PastPlays { replayed: *now, plays, cache: HashMap::default() })
    }

    /// The likelihoods of the seat's plays, if its hidden cards are now `hidden`.
    pub fn likelihoods(&mut self, seat: Seat, hidden: Hand) -> Likelihoods {
        if let Some(&likelihoods) = self.cache.get(&(seat, hidden)) {
            return likelihoods;
        }
        let likelihoods = self.compute_likelihoods(seat, hidden);
        self.cache.insert((seat, hidden), likelihoods);
        likelihoods
    }

    fn compute_likelihoods(&self, seat: Seat, hidden: Hand) -> Likelihoods {
        let mut likelihoods = [1.0; Style::ALL.len()];
        let own_plays = self.plays.iter().rev().filter(|play| play.before.position.board.turn == seat);

        for play in own_plays.take(MOST_PLAYS) {
            let observation = play.before.observation();
            let hand = observation.hand.minus(self.replayed.hidden_cards(seat)).plus(hidden);
            let observation = Observation { hand, ..observation };
            let choices = observation.choices();
            if choices.len() < 2 {
                continue;
            }

            let chances = Style::chances_of(play.card, &observation, choices);
            for (likelihood, chance) in likelihoods.iter_mut().zip(chances) {
                *likelihood *= f64::from(NOISE / choices.len() as f32 + (1.0 - NOISE) * chance);
            }
        }
        likelihoods
    }
}

/// What each seat was dealt: its hidden cards in `now`, the hidden cards that it has played, and any handicap.
fn dealt_hands(view: &SeatView, now: &PlayoutState) -> Vec<Hand> {
    let public = &view.public;
    let mut hands: Vec<Hand> = Seat::all(public.board.seats.into()).map(|seat| now.hidden_cards(seat)).collect();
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
