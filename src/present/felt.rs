//! The cards, at a table or in the lesson.

use crate::{
    ai::learning::Memory,
    cards::{Card, Hand, Suit},
    game::MatchEvent,
    rules::{Direction, Event, PublicView, Seat, SeatView, Trick},
    text::Narrator,
    wire::{Felt, News, SeatFacts, SeatHolder, TrickCards},
};

pub(super) fn codes(cards: Hand) -> Vec<String> {
    cards.iter().map(Card::code).collect()
}

fn trick_cards(number: u32, trick: &Trick) -> TrickCards {
    let plays = trick.plays().iter().map(|(seat, card)| (seat.0, card.code())).collect();
    TrickCards { number, plays, best: trick.best().map(|(seat, _)| seat.0) }
}

/// Every seat is a computer's with no score, for the caller to fill in.
pub(super) fn felt(narrator: &Narrator, public: &PublicView, own: Option<&SeatView>, playable: Hand) -> Felt {
    let board = &public.board;
    let seat = |seat: Seat| SeatFacts {
        name: narrator.name(seat).into(),
        person: None,
        holder: SeatHolder::Computer,
        is_guest: false,
        cards: public.count(seat),
        score: 0,
        place: board.place(seat),
        voids: String::new(),
    };
    let open = if board.to_move().is_some() { &board.trick } else { &Trick::EMPTY };
    Felt {
        seats: Seat::all(board.seats.into()).map(seat).collect(),
        me: own.map(|own| own.seat.0),
        is_clockwise: board.rules.direction == Direction::Clockwise,
        to_move: board.to_move().map(|seat| seat.0),
        trick: trick_cards(board.tricks_played + 1, open),
        trump: board.trump.map(|suit| suit.letter().into()),
        prospect: board.to_move().and_then(|_| narrator.prospect(board)),
        hand: codes(own.map_or(Hand::EMPTY, |own| own.hand)),
        playable: codes(playable),
        task: own.filter(|_| !playable.is_empty()).and_then(|own| narrator.task(own)),
    }
}

/// By seat, the letters of the suits that everyone has seen it lack.
pub(super) fn voids(public: &PublicView) -> impl Iterator<Item = String> {
    let (memory, board) = (Memory::of(public), &public.board);
    Seat::all(board.seats.into()).map(move |seat| {
        let lacks = |suit: &Suit| board.still_in.contains(seat) && memory.is_void(seat, *suit);
        Suit::ALL.into_iter().filter(lacks).map(Suit::letter).collect()
    })
}

pub(super) fn news(narrator: &Narrator, event: &MatchEvent) -> News {
    let told = |text| News { text, trick: None, is_cut: false };
    match event {
        MatchEvent::Event(Event::Trick(result)) => News {
            text: narrator.trick_outcome(result),
            trick: Some(trick_cards(result.number, &result.trick)),
            is_cut: result.picked_up,
        },
        MatchEvent::RoundOver(result) => told(narrator.loser(&result.finish)),
        other => told(narrator.match_event(other)),
    }
}
