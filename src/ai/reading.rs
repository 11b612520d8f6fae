//! Works out which style each opponent's play so far is most like.
//!
//! Their hands are hidden, so each style is judged by how well it explains their plays over several possible deals.

use rand::{Rng, RngExt};

use super::{
    memory::Memory,
    network::softmax,
    outlook::Outlook,
    policy::{POLICY, pick},
    style::Style,
    world::World,
};
use crate::{
    cards::{Card, Hand},
    rules::{Deal, Event, MAX_SEATS, Move, Position, Seat, SeatView, Trick},
};

/// For each of `Style::ALL`.
pub type Blend = [f32; Style::ALL.len()];

/// A stranger is taken for a strong player until their plays say otherwise.
const STRANGER: Blend = [0.7, 0.1, 0.1, 0.1];
/// How often anyone is taken to play out of character.
const SLIPS: f32 = 0.15;
/// Strong players differ from the network more often than it does from itself.
const SHARPNESS: f32 = 0.5;
/// The plays of each opponent that are read.
const MOST_PLAYS: usize = 16;

/// The chance of each style, by seat.
#[derive(Clone, Copy, Debug)]
pub struct Reading([Blend; MAX_SEATS]);

/// A card that an opponent chose, in the round as it would have been under one deal.
struct PastPlay {
    before: World,
    card: Card,
}

impl Reading {
    pub const OF_STRANGERS: Reading = Reading([STRANGER; MAX_SEATS]);

    /// Each of `deals` must agree with the view.
    pub fn of(view: &SeatView, deals: &[World]) -> Reading {
        let mut reading = Reading::OF_STRANGERS;
        let Some(plays) = deals.first().and_then(|deal| past_plays(view, deal)) else { return reading };
        for seat in view.public.board.still_in.iter().filter(|&seat| seat != view.seat) {
            let own = || plays.iter().filter(|play| play.before.position.board.turn == seat).take(MOST_PLAYS);
            let hidden = |deal: &World| deal.position.hand(seat).minus(deal.memory.shown(seat));
            let mut total = Blend::default();
            for deal in deals {
                let mut chances = STRANGER;
                for play in own() {
                    let outlook = play.before.outlook();
                    let hand = outlook.hand.minus(hidden(&deals[0])).plus(hidden(deal));
                    weigh(&mut chances, &Outlook { hand, ..outlook }, play.card);
                }
                total.iter_mut().zip(chances).for_each(|(total, chance)| *total += chance);
            }
            let sum: f32 = total.iter().sum();
            reading.0[seat.index()] = total.map(|chance| chance / sum);
        }
        reading
    }

    pub fn blend(&self, seat: Seat) -> Blend {
        self.0[seat.index()]
    }

    pub fn draw(&self, seat: Seat, rng: &mut impl Rng) -> Style {
        Style::ALL[pick(&self.blend(seat), rng.random())]
    }
}

/// Multiplies the chance of each style by how likely it was to play `card`, next to a player who picks at random.
fn weigh(chances: &mut Blend, outlook: &Outlook, card: Card) {
    let choices = outlook.choices();
    if choices.len() < 2 {
        return;
    }
    // Neighbouring cards are one choice, which the highest of them stands for.
    let choice = |card: Card| choices.place_of(card);
    for (style, chance) in Style::ALL.into_iter().zip(chances) {
        let fit = match style.usual_card(outlook) {
            Some(usual) => f32::from(choice(usual) == choice(card)),
            None => {
                let mut scores = POLICY.scores(outlook, choices);
                softmax(&mut scores, SHARPNESS);
                scores.get(choice(card)).copied().unwrap_or(0.0)
            }
        };
        *chance *= SLIPS + (1.0 - SLIPS) * fit * choices.len() as f32;
    }
}

/// Plays the round again from the deal that leads to `now`. After a take, which mixes two hands, there is none.
fn past_plays(view: &SeatView, now: &World) -> Option<Vec<PastPlay>> {
    let (public, mut tricks) = (&view.public, Vec::<&Trick>::new());
    for event in &public.events {
        let Event::Trick(result) = event else { return None };
        tricks.push(&result.trick);
    }
    tricks.push(&public.board.trick);

    let hidden = |seat| now.position.hand(seat).minus(now.memory.shown(seat));
    let mut hands: Vec<Hand> = Seat::all(public.board.seats.into()).map(hidden).collect();
    Memory::replay(public, |play, shown| {
        if !shown.contains(play.card) {
            hands[play.seat.index()].insert(play.card);
        }
    });
    if let Some(handicap) = public.handicap {
        handicap.cards().for_each(|card| hands[handicap.seat.index()].insert(card));
    }
    let deal = Deal { hands, leader: tricks[0].lead()?.0, handicap: public.handicap };
    let position = Position::new(public.board.rules, &deal).ok()?;
    let mut world = World { position, memory: Memory::at_deal(&position, public.handicap) };

    let mut plays = Vec::new();
    for trick in tricks {
        for (index, &(seat, card)) in trick.plays().iter().enumerate() {
            let step = if index == 0 && trick.was_drawn() { Move::Draw(card) } else { Move::Play(card) };
            world.position.check(step).ok()?;
            if step == Move::Play(card) && seat != view.seat {
                plays.push(PastPlay { before: world, card });
            }
            world.apply(step);
        }
    }
    Some(plays)
}
