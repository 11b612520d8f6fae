//! A puzzle's question, and what came of an answer.

use super::lesson::{practice_narrator, practice_table};
use crate::{
    cards::Card,
    coach::{Goal, Knowledge, Puzzle},
    rules::Move,
    text::{Narrator, Words, say},
    wire::PuzzleStep,
};

/// A longer list of the others' cards would be no help, and would not fit.
const MOST_CARDS_LISTED: usize = 12;

/// `count` is the number of puzzles in its set. `None` if the card may not be played.
pub fn puzzle_step(words: Words, puzzle: &Puzzle, card: Option<Card>, count: usize) -> Option<PuzzleStep> {
    let view = puzzle.view();
    let narrator = practice_narrator(words, &view);

    let Some(card) = card else {
        let task = match puzzle.goal {
            Goal::GetOut => say!(words, "puzzle-get-out"),
            Goal::StaySafe => say!(words, "puzzle-stay-safe"),
            Goal::DoBetter => say!(words, "puzzle-do-better"),
        };
        let (table, result) = practice_table(&narrator, &view, false);
        let text = vec![task, facts(&narrator, &puzzle.knowledge()).join(" ")];
        return Some(PuzzleStep { text, table, result, is_right: None, count });
    };

    let attempt = puzzle.attempt(card)?;
    let (verdict, better) = if attempt.is_right {
        (say!(words, "puzzle-right"), card)
    } else {
        (say!(words, "puzzle-wrong", card = narrator.cards([puzzle.answer])), puzzle.answer)
    };
    let why = |reason| say!(words, "review-why", why = narrator.reason(Move::Play(better), reason));

    let (table, result) = practice_table(&narrator, &attempt.view, true);
    let text = [verdict].into_iter().chain(attempt.reason.map(why)).collect();
    Some(PuzzleStep { text, table, result, is_right: Some(attempt.is_right), count })
}

fn facts(narrator: &Narrator, Knowledge { seats, unseen }: &Knowledge) -> Vec<String> {
    let words = narrator.words;
    let mut facts = Vec::new();

    for (seat, known, voids) in seats {
        let name = narrator.name(*seat);
        if (1..=MOST_CARDS_LISTED).contains(&known.len()) {
            facts.push(say!(words, "puzzle-holds", name = name, cards = narrator.cards(known.iter())));
        }
        if !voids.is_empty() && !unseen.is_empty() {
            let suits = Vec::from_iter(voids.iter().map(|suit| suit.symbol().to_string())).join(" ");
            facts.push(say!(words, "puzzle-lacks", name = name, suits = words.left_to_right(suits)));
        }
    }

    if (1..=MOST_CARDS_LISTED).contains(&unseen.len()) {
        facts.push(say!(words, "puzzle-unseen", cards = narrator.cards(unseen.iter())));
    }
    facts
}
