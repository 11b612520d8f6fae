//! The lesson and the rules.

use strum::VariantArray;

use super::{
    felt::{felt, news},
    names::label,
};
use crate::{
    cards::{Card, Hand},
    coach::Exercise,
    game::MatchEvent,
    rules::Ruleset,
    text::{LessonScript, Narrator, Rulebook, Section, Words, say},
    wire::{Chapter, LessonStep, SeatHolder},
};

/// `number` counts from 1. `None` if there is no such exercise, or the learner's card is not legal.
pub fn lesson_step(words: Words, number: usize, answer: Option<Card>) -> Option<LessonStep> {
    let exercise = *Exercise::VARIANTS.get(number.checked_sub(1)?)?;
    let (view, script) =
        (exercise.view(answer)?, LessonScript::of(words, exercise, &say!(words, "lesson-rules-place")));
    let names = vec![say!(words, "terminal-you"), words.computer_name(1), words.computer_name(2)];
    let narrator = Narrator { words, rules: view.public.board.rules, names, loser_word: None, medium: &label };
    let mut felt = felt(&narrator, &view.public, Some(&view), answer.map_or(view.playable(), |_| Hand::EMPTY));
    felt.seats[view.seat.index()].holder = SeatHolder::Person;
    felt.to_move = felt.to_move.filter(|_| answer.is_none());
    Some(LessonStep {
        title: script.title(),
        text: answer.map_or(vec![script.task.clone()], |card| vec![script.result.clone(), script.advice(card).into()]),
        felt,
        result: view.public.events.last().map(|&event| news(&narrator, &MatchEvent::Event(event))),
        is_last: exercise.next().is_none(),
    })
}

pub fn chapters(words: Words, rules: Ruleset) -> Vec<Chapter> {
    let sections = Rulebook { words, rules, loser_word: None }.sections(&label);
    sections.map(|Section { heading, text, items }| Chapter { heading, text, items }).into()
}
