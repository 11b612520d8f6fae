//! The lessons and the rules.

use strum::VariantArray;

use super::{
    names::label,
    table_view::{game_event, table_view},
};
use crate::{
    cards::Hand,
    coach::Exercise,
    game::MatchEvent,
    rules::{Move, Ruleset, Seat, SeatView},
    text::{LessonScript, Narrator, Rulebook, Section, Words, say},
    wire::{GameEvent, LessonStep, RulesSection, SeatHolder, TableView},
};

/// `number` counts from 1, through all lessons. `None` if there is no such exercise, or the answer is not legal.
pub fn lesson_step(words: Words, number: usize, answer: Option<Move>) -> Option<LessonStep> {
    let exercise = *Exercise::VARIANTS.get(number.checked_sub(1)?)?;
    let view = exercise.view(answer)?;
    let script = LessonScript::of(words, exercise, &say!(words, "lesson-rules-place"));
    let (table, result) = practice_table(&practice_narrator(words, &view), &view, answer.is_some());

    let text = match answer {
        None => vec![script.task.clone()],
        Some(answer) => vec![script.result.clone(), script.advice(answer).into()],
    };
    Some(LessonStep {
        title: script.title(),
        text,
        table,
        result,
        can_take: answer.is_none() && view.may_take(),
        is_last: exercise.next().is_none(),
    })
}

/// The number of the computer that stands in for another seat, counted on from the viewer's.
fn computer_at(seat: Seat, view: &SeatView) -> Option<u8> {
    let seats = view.public.board.seats;
    Some((seat.0 + seats - view.seat.0) % seats).filter(|&number| number > 0)
}

/// For a set position, in which the other seats are named as computers.
pub(super) fn practice_narrator(words: Words, view: &SeatView) -> Narrator<'static> {
    let board = &view.public.board;
    let name =
        |seat| computer_at(seat, view).map_or_else(|| say!(words, "name-you"), |number| words.computer_name(number));
    let names = Seat::all(board.seats.into()).map(name).collect();
    Narrator { words, rules: board.rules, names, loser_word: None, viewer: Some(view.seat), markup: &label }
}

/// A set position's table and, once it is answered, what came of the answer.
pub(super) fn practice_table(
    narrator: &Narrator,
    view: &SeatView,
    is_answered: bool,
) -> (TableView, Option<GameEvent>) {
    let playable = if is_answered { Hand::EMPTY } else { view.playable() };
    let mut table = table_view(narrator, &view.public, Some(view), playable);
    table.seats[view.seat.index()].holder = SeatHolder::Person;
    for (seat, info) in (0..).map(Seat).zip(&mut table.seats) {
        info.computer = computer_at(seat, view);
    }
    table.to_move = table.to_move.filter(|_| !is_answered);

    let event = view.public.events.last().filter(|_| is_answered);
    (table, event.map(|&event| game_event(narrator, &MatchEvent::Event(event))))
}

pub fn rules_sections(words: Words, rules: Ruleset) -> Vec<RulesSection> {
    let sections = Rulebook { words, rules, loser_word: None }.sections(&label);
    sections.map(|Section { heading, text, items }| RulesSection { heading, text, items }).into()
}
