//! A round's public history, one moment at a time.

use crate::{
    cards::{Card, Suit},
    rules::{Event, PublicView, Seat, Trick, Trump},
};

/// A card that someone played from their hand, and the trick as they saw it.
#[derive(Clone, Copy)]
pub struct Play {
    pub seat: Seat,
    pub card: Card,
    pub led: Option<Suit>,
    pub best: Option<Card>,
    /// The suit that they had to play if they could not follow.
    pub forced_trump: Option<Suit>,
    pub is_last: bool,
}

pub enum Moment<'a> {
    Play(Play),
    Event(&'a Event),
}

/// Every play and every event so far, oldest first. A drawn card was never in a hand, so it is no play.
pub fn moments(view: &PublicView) -> Vec<Moment<'_>> {
    let mut moments = Vec::new();
    let rule = view.board.rules.trump;
    let mut players = usize::from(view.board.seats);
    let mut trump = None;
    for event in &view.events {
        match event {
            Event::Trick(result) => {
                moments.extend(plays(&result.trick, players, rule, trump));
                players -= result.went_out.len();
                trump = trump.or(result.new_trump);
            }
            Event::Take { .. } => players -= 1,
        }
        moments.push(Moment::Event(event));
    }
    moments.extend(plays(&view.board.trick, players, rule, trump));
    moments
}

/// `trump` is as it was before the trick.
fn plays(trick: &Trick, players: usize, rule: Trump, mut trump: Option<Suit>) -> impl Iterator<Item = Moment<'_>> {
    let mut so_far = Trick::EMPTY;
    let plays = trick.plays().iter().map(move |&(seat, card)| {
        let led = so_far.led_suit();
        let best = so_far.best().map(|(_, best)| best);
        let forced_trump = trump.filter(|_| rule == Trump::Forced);

        if rule == Trump::Forced && led.is_some_and(|led| led != card.suit()) {
            trump.get_or_insert(card.suit());
        }
        so_far.add(seat, card, trump);
        Moment::Play(Play { seat, card, led, best, forced_trump, is_last: so_far.plays().len() == players })
    });
    plays.skip(trick.was_drawn().into())
}
