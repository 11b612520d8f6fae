//! What is said in each exercise of the lessons.

use super::{Words, say};
use crate::{coach::Exercise, rules::Move};

/// The sentences of one exercise.
pub struct LessonScript {
    words: Words,
    exercise: Exercise,
    topic: String,
    pub task: String,
    pub result: String,
    /// The advice after the best card is played.
    after_best: String,
    /// The advice after any other card, if there is a choice.
    after_other: Option<String>,
}

impl LessonScript {
    /// `rules` names the command or button with which the front end shows a table's rules.
    pub fn of(words: Words, exercise: Exercise, rules: &str) -> LessonScript {
        let first: &str = &words.computer_name(1);
        let second: &str = &words.computer_name(2);

        match exercise {
            Exercise::Follow => LessonScript {
                words,
                exercise,
                topic: say!(words, "lesson-follow"),
                task: say!(words, "lesson-follow-task", first = first),
                result: say!(words, "lesson-follow-result"),
                after_best: say!(words, "lesson-follow-best"),
                after_other: Some(say!(words, "lesson-follow-other")),
            },
            Exercise::GetCut => LessonScript {
                words,
                exercise,
                topic: say!(words, "lesson-get-cut"),
                task: say!(words, "lesson-get-cut-task", first = first, second = second),
                result: say!(words, "lesson-get-cut-result", first = first),
                after_best: say!(words, "lesson-get-cut-best", first = first),
                after_other: Some(say!(words, "lesson-get-cut-other", first = first)),
            },
            Exercise::Cut => LessonScript {
                words,
                exercise,
                topic: say!(words, "lesson-cut"),
                task: say!(words, "lesson-cut-task"),
                result: say!(words, "lesson-cut-result", second = second),
                after_best: say!(words, "lesson-cut-best"),
                after_other: Some(say!(words, "lesson-cut-other")),
            },
            Exercise::GetOut => LessonScript {
                words,
                exercise,
                topic: say!(words, "lesson-get-out"),
                task: say!(words, "lesson-get-out-task"),
                result: say!(words, "lesson-get-out-result"),
                after_best: say!(words, "lesson-get-out-best", rules = rules),
                after_other: None,
            },
            Exercise::Count => LessonScript {
                words,
                exercise,
                topic: say!(words, "lesson-count"),
                task: say!(words, "lesson-count-task"),
                result: say!(words, "lesson-count-result"),
                after_best: say!(words, "lesson-count-best"),
                after_other: Some(say!(words, "lesson-count-other")),
            },
            Exercise::MakeVoid => LessonScript {
                words,
                exercise,
                topic: say!(words, "lesson-make-void"),
                task: say!(words, "lesson-make-void-task"),
                result: say!(words, "lesson-make-void-result"),
                after_best: say!(words, "lesson-make-void-best"),
                after_other: Some(say!(words, "lesson-make-void-other")),
            },
            Exercise::KeepLow => LessonScript {
                words,
                exercise,
                topic: say!(words, "lesson-keep-low"),
                task: say!(words, "lesson-keep-low-task"),
                result: say!(words, "lesson-keep-low-result"),
                after_best: say!(words, "lesson-keep-low-best"),
                after_other: Some(say!(words, "lesson-keep-low-other")),
            },
            Exercise::Duel => LessonScript {
                words,
                exercise,
                topic: say!(words, "lesson-duel"),
                task: say!(words, "lesson-duel-task", first = first),
                result: say!(words, "lesson-duel-result"),
                after_best: say!(words, "lesson-duel-best", first = first),
                after_other: Some(say!(words, "lesson-duel-other", first = first)),
            },
            Exercise::Take => LessonScript {
                words,
                exercise,
                topic: say!(words, "lesson-take"),
                task: say!(words, "lesson-take-task", first = first, second = second),
                result: say!(words, "lesson-take-result"),
                after_best: say!(words, "lesson-take-best"),
                after_other: Some(say!(words, "lesson-take-other", second = second)),
            },
            Exercise::Trump => LessonScript {
                words,
                exercise,
                topic: say!(words, "lesson-trump"),
                task: say!(words, "lesson-trump-task", first = first),
                result: say!(words, "lesson-trump-result"),
                after_best: say!(words, "lesson-trump-best"),
                after_other: Some(say!(words, "lesson-trump-other", first = first)),
            },
        }
    }

    pub fn title(&self) -> String {
        let number = self.exercise.number();
        let count = self.exercise.lesson().len();
        say!(self.words, "lesson-title", number = number, count = count, topic = &self.topic)
    }

    pub fn advice(&self, played: Move) -> &str {
        match &self.after_other {
            Some(advice) if !self.exercise.is_best(played) => advice,
            _ => &self.after_best,
        }
    }
}
