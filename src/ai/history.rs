//! A round's public history, one play or event at a time.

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
    /// The trick's best card before this one.
    pub best: Option<Card>,
    /// The suit that they had to play if they could not follow.
    pub forced_trump: Option<Suit>,
    /// Whether everyone else had already played to the trick.
    pub is_last: bool,
}

pub enum HistoryItem<'a> {
    Play(Play),
    Event(&'a Event),
}

/// Every play and every event so far, oldest first. A drawn card was never in a hand, so it is no play.
pub fn items(view: &PublicView) -> Vec<HistoryItem<'_>> {
    let mut items = Vec::new();
    let rule = view.board.rules.trump;
    let mut players = usize::from(view.board.seats);
    let mut trump = None;

    for event in &view.events {
        match event {
            Event::Trick(result) => {
                items.extend(plays(&result.trick, players, rule, trump));
                players -= result.went_out.len();
                trump = trump.or(result.new_trump);
            }
            Event::Take { .. } => players -= 1,
        }
        items.push(HistoryItem::Event(event));
    }

    items.extend(plays(&view.board.trick, players, rule, trump));
    items
}

/// The plays of one trick, among `players` still in. `trump` is the trump suit before the trick.
fn plays(trick: &Trick, players: usize, rule: Trump, mut trump: Option<Suit>) -> impl Iterator<Item = HistoryItem<'_>> {
    let mut so_far = Trick::EMPTY;
    let plays = trick.plays().iter().map(move |&(seat, card)| {
        let led = so_far.led_suit();
        let best = so_far.best().map(|(_, best)| best);
        let forced_trump = trump.filter(|_| rule == Trump::Forced);

        if rule == Trump::Forced && led.is_some_and(|led| led != card.suit()) {
            trump.get_or_insert(card.suit());
        }
        so_far.add(seat, card, trump);
        let is_last = so_far.plays().len() == players;
        HistoryItem::Play(Play { seat, card, led, best, forced_trump, is_last })
    });
    plays.skip(trick.was_drawn().into())
}
