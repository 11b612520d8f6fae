//! What is said in each exercise of the lesson.

use strum::VariantArray;

use super::{Words, say};
use crate::{cards::Card, coach::Exercise};

pub struct LessonScript {
    words: Words,
    exercise: Exercise,
    topic: String,
    pub task: String,
    pub result: String,
    /// The advice after the best card, and after any other if there is a choice.
    best: String,
    other: Option<String>,
}

impl LessonScript {
    /// `rules` names where the front end tells a table's rules.
    pub fn of(words: Words, exercise: Exercise, rules: &str) -> LessonScript {
        let [first, second] = [1, 2].map(|number| words.computer_name(number));
        let (first, second) = (first.as_str(), second.as_str());
        match exercise {
            Exercise::Follow => LessonScript {
                words,
                exercise,
                topic: say!(words, "lesson-follow"),
                task: say!(words, "lesson-follow-task", first = first),
                result: say!(words, "lesson-follow-result"),
                best: say!(words, "lesson-follow-best"),
                other: Some(say!(words, "lesson-follow-other")),
            },
            Exercise::GetCut => LessonScript {
                words,
                exercise,
                topic: say!(words, "lesson-get-cut"),
                task: say!(words, "lesson-get-cut-task", first = first, second = second),
                result: say!(words, "lesson-get-cut-result", first = first),
                best: say!(words, "lesson-get-cut-best", first = first),
                other: Some(say!(words, "lesson-get-cut-other", first = first)),
            },
            Exercise::Cut => LessonScript {
                words,
                exercise,
                topic: say!(words, "lesson-cut"),
                task: say!(words, "lesson-cut-task"),
                result: say!(words, "lesson-cut-result", second = second),
                best: say!(words, "lesson-cut-best"),
                other: Some(say!(words, "lesson-cut-other")),
            },
            Exercise::GetOut => LessonScript {
                words,
                exercise,
                topic: say!(words, "lesson-get-out"),
                task: say!(words, "lesson-get-out-task"),
                result: say!(words, "lesson-get-out-result"),
                best: say!(words, "lesson-get-out-best", rules = rules),
                other: None,
            },
        }
    }

    pub fn title(&self) -> String {
        let (number, count) = (self.exercise.number(), Exercise::VARIANTS.len());
        say!(self.words, "lesson-title", number = number, count = count, topic = &self.topic)
    }

    pub fn advice(&self, played: Card) -> &str {
        self.other.as_ref().filter(|_| !self.exercise.is_best(played)).unwrap_or(&self.best)
    }
}
