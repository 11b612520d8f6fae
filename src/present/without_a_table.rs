//! The replies that need no table, and so are the same from the server and from the page's own engine.

use super::{forms::rule_fields, lesson::lesson_step, refusal_problem, rules_sections};
use crate::{
    cards::Card,
    coach::LEARNER,
    rules::{Move, Preset},
    table::{Refusal, TableMode},
    text::{Words, say},
    wire::{Problem, ProblemCode, Reply, SetupChoices},
};

/// The table size that a preset's rules are described for.
const USUAL_SEATS: usize = 4;

pub fn unreadable(words: Words) -> Problem {
    Problem { code: ProblemCode::Unreadable, message: say!(words, "refused-unreadable") }
}

pub fn setup_reply(words: Words, choices: &SetupChoices) -> Result<Reply, Problem> {
    let setup = choices.setup(TableMode::Solo).map_err(|error| refusal_problem(words, Refusal::Setup(error)))?;
    Ok(Reply::Setup(rule_fields(words, &setup, 1)))
}

pub fn preset_rules_reply(words: Words, preset: &str) -> Result<Reply, Problem> {
    let preset: Preset = preset.parse().map_err(|_| unreadable(words))?;
    Ok(Reply::PresetRules(rules_sections(words, preset.ruleset(USUAL_SEATS))))
}

pub fn lesson_reply(words: Words, number: usize, card: Option<Card>, take: bool) -> Result<Reply, Problem> {
    let answer = card.map(Move::Play).or(take.then_some(Move::Take(LEARNER)));
    let step = lesson_step(words, number, answer).ok_or_else(|| unreadable(words))?;
    Ok(Reply::Lesson(Box::new(step)))
}
