//! A finished round: its review, and each of its positions with every hand open.

use super::{
    names::label,
    table_view::{card_codes, game_event, table_view},
};
use crate::{
    cards::Hand,
    coach::{Replay, Review},
    game::{Finish, MatchEvent},
    rules::{Move, Seat},
    text::{Narrator, Words, say},
    wire::{self, ReplayStep, ReplayView, SeatHolder},
};

pub fn review(words: Words, review: &Review) -> wire::Review {
    let lines = Narrator::of_seats(words, review.rules, review.seats.into(), &label).review(review);
    wire::Review { lines, replay: Replay::of(review).code() }
}

/// A replay holds no names, so the other players are called by their seats, counted from 1.
pub fn replay_view(words: Words, replay: &Replay) -> ReplayView {
    let name = |seat: Seat| {
        if seat == replay.seat { say!(words, "name-you") } else { say!(words, "seat-name", seat = seat.0 + 1) }
    };
    let mut steps = Vec::new();
    let mut title = String::new();

    replay.walk(|round, event, next| {
        let view = round.seat_view(replay.seat);
        let board = &view.public.board;
        let seats = || Seat::all(board.seats.into());

        let names = seats().map(name).collect();
        let viewer = Some(replay.seat);
        let narrator = Narrator { words, rules: board.rules, names, loser_word: None, viewer, markup: &label };
        if let Some(finish) = Finish::of(&view.public) {
            title = narrator.loser(&finish);
        }

        let mut table = table_view(&narrator, &view.public, Some(&view), Hand::EMPTY);
        for seat in &mut table.seats {
            seat.holder = SeatHolder::Person;
        }
        let mistake = next.and_then(|next| replay.mistake(round, next)).map(|mistake| wire::Hint {
            card: if let Move::Play(card) = mistake.better { card.code() } else { String::new() },
            text: narrator.mistake(&mistake),
        });

        steps.push(ReplayStep {
            table,
            hands: seats().map(|seat| card_codes(round.position().hand(seat))).collect(),
            event: event.map(|event| game_event(&narrator, &MatchEvent::Event(event))),
            mistake,
        });
    });
    ReplayView { title, steps }
}
