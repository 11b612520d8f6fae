//! The cards on the table and in the viewer's hand, for a match, a replay or the lesson.

use crate::{
    ai::Memory,
    cards::{Hand, Suit},
    game::MatchEvent,
    rules::{Direction, Event, PublicView, Seat, SeatView, Trick},
    text::Narrator,
    wire::{self, GameEvent, SeatHolder, SeatInfo, TrickCards},
};

pub(super) fn trick_cards(number: u32, trick: &Trick) -> TrickCards {
    let plays = trick.plays().iter().map(|&(seat, card)| (seat.0, card)).collect();
    TrickCards { number, plays, best: trick.best().map(|(seat, _)| seat.0) }
}

/// Shows every seat as a computer's with no score. The caller fills in who holds each.
pub(super) fn table_view(
    narrator: &Narrator,
    public: &PublicView,
    own: Option<&SeatView>,
    playable: Hand,
) -> wire::TableView {
    let board = &public.board;
    let seat_info = |seat: Seat| SeatInfo {
        name: narrator.name(seat).into(),
        person: None,
        computer: None,
        holder: SeatHolder::Computer,
        is_guest: false,
        cards: public.count(seat),
        score: 0,
        place: board.place(seat),
        voids: String::new(),
    };
    let open_trick = if board.seat_to_move().is_some() { &board.trick } else { &Trick::EMPTY };

    wire::TableView {
        seats: Seat::all(board.seats.into()).map(seat_info).collect(),
        me: own.map(|own| own.seat.0),
        is_clockwise: board.rules.direction == Direction::Clockwise,
        to_move: board.seat_to_move().map(|seat| seat.0),
        trick: trick_cards(board.tricks_played + 1, open_trick),
        trump: board.trump.map(|suit| suit.letter().into()),
        prospect: board.seat_to_move().and_then(|_| narrator.who_would_pick_up(board)),
        hand: own.map_or(Hand::EMPTY, |own| own.hand).iter().collect(),
        playable: playable.iter().collect(),
        task: own.filter(|_| !playable.is_empty()).and_then(|own| narrator.turn_instruction(own)),
    }
}

/// For each seat, the letters of the suits that everyone has seen it lack. A seat with no cards has none.
pub(super) fn voids(public: &PublicView) -> impl Iterator<Item = String> {
    let memory = Memory::of(public);
    let board = &public.board;

    Seat::all(board.seats.into()).map(move |seat| {
        let lacks = |suit: &Suit| public.count(seat) > 0 && memory.is_void(seat, *suit);
        Suit::ALL.into_iter().filter(lacks).map(Suit::letter).collect()
    })
}

pub(super) fn game_event(narrator: &Narrator, event: &MatchEvent) -> GameEvent {
    let only_text = |text| GameEvent { text, trick: None, is_cut: false, cut_word: None };
    match event {
        MatchEvent::Event(Event::Trick(result)) => GameEvent {
            text: narrator.trick_outcome(result),
            trick: Some(trick_cards(result.number, &result.trick)),
            is_cut: result.picked_up,
            cut_word: result.picked_up.then(|| narrator.cut_word()),
        },
        MatchEvent::RoundOver(result) => only_text(narrator.loser(&result.finish)),
        other => only_text(narrator.match_event(other)),
    }
}
