//! The lesson and the rules.

use strum::VariantArray;

use super::{
    names::label,
    table_view::{game_event, table_view},
};
use crate::{
    cards::{Card, Hand},
    coach::Exercise,
    game::MatchEvent,
    rules::Ruleset,
    text::{LessonScript, Narrator, Rulebook, Section, Words, say},
    wire::{LessonStep, RulesSection, SeatHolder},
};

/// `number` counts from 1. `None` if there is no such exercise, or the learner's card is not legal.
pub fn lesson_step(words: Words, number: usize, answer: Option<Card>) -> Option<LessonStep> {
    let exercise = *Exercise::VARIANTS.get(number.checked_sub(1)?)?;
    let view = exercise.view(answer)?;
    let script = LessonScript::of(words, exercise, &say!(words, "lesson-rules-place"));

    let names = vec![say!(words, "name-you"), words.computer_name(1), words.computer_name(2)];
    let rules = view.public.board.rules;
    let narrator = Narrator { words, rules, names, loser_word: None, viewer: Some(view.seat), markup: &label };

    let playable = if answer.is_none() { view.playable() } else { Hand::EMPTY };
    let mut table = table_view(&narrator, &view.public, Some(&view), playable);
    table.seats[view.seat.index()].holder = SeatHolder::Person;
    for (number, seat) in (0..).zip(&mut table.seats).skip(1) {
        seat.computer = Some(number);
    }
    if answer.is_some() {
        table.to_move = None;
    }

    let text = match answer {
        None => vec![script.task.clone()],
        Some(card) => vec![script.result.clone(), script.advice(card).into()],
    };
    Some(LessonStep {
        title: script.title(),
        text,
        table,
        result: view.public.events.last().map(|&event| game_event(&narrator, &MatchEvent::Event(event))),
        is_last: exercise.next().is_none(),
    })
}

pub fn rules_sections(words: Words, rules: Ruleset) -> Vec<RulesSection> {
    let sections = Rulebook { words, rules, loser_word: None }.sections(&label);
    sections.map(|Section { heading, text, items }| RulesSection { heading, text, items }).into()
}
