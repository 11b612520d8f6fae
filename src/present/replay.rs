//! A finished round: its review, and each of its positions with every hand open.

use super::{
    felt::{codes, felt, news},
    names::label,
};
use crate::{
    cards::Hand,
    coach::{Replay, Review},
    game::{Finish, MatchEvent},
    rules::{Move, Seat},
    text::{Narrator, Words, say},
    wire::{Advice, ReplayStep, ReplayView, ReviewLines, SeatHolder},
};

pub fn review_lines(words: Words, review: &Review) -> ReviewLines {
    let lines = Narrator::of_seats(words, review.rules, review.seats.into(), &label).review(review);
    ReviewLines { lines, replay: Replay::of(review).code() }
}

/// The others go by their seats, counted from 1.
pub fn replay_view(words: Words, replay: &Replay) -> ReplayView {
    let (mut steps, mut title) = (Vec::new(), String::new());
    replay.walk(|round, event, next| {
        let (view, seats) = (round.seat_view(replay.seat), Seat::all(round.position().board.seats.into()));
        let name = |seat: Seat| {
            if seat == replay.seat { say!(words, "terminal-you") } else { say!(words, "seat-name", seat = seat.0 + 1) }
        };
        let names = Seat::all(view.public.board.seats.into()).map(name).collect();
        let narrator = Narrator { words, rules: view.public.board.rules, names, loser_word: None, medium: &label };
        let mut felt = felt(&narrator, &view.public, Some(&view), Hand::EMPTY);
        felt.seats.iter_mut().for_each(|seat| seat.holder = SeatHolder::Person);
        let mistake = next.and_then(|next| replay.mistake(round, next)).map(|mistake| Advice {
            card: if let Move::Play(card) = mistake.better { card.code() } else { String::new() },
            text: narrator.mistake(&mistake),
        });
        if let Some(finish) = Finish::of(&view.public) {
            title = narrator.loser(&finish);
        }
        let hands = seats.map(|seat| codes(round.position().hand(seat))).collect();
        steps.push(ReplayStep {
            felt,
            hands,
            news: event.map(|event| news(&narrator, &MatchEvent::Event(event))),
            mistake,
        });
    });
    ReplayView { title, steps }
}
