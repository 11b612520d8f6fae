//! The lesson: a private message that is played like a hand.

use serenity::all::{
    ButtonStyle::{Secondary, Success},
    CreateButton,
};
use strum::VariantArray;

use super::{
    Reader,
    markup::{self, RULES, bold, small},
};
use crate::{
    cards::Card,
    discord::{
        control::{Control, LessonControl, TableControl},
        screen::{Screen, button},
    },
    people::Person,
    table::{Action, Exercise, TableView},
    text::{Narrator, Words, say},
};

pub fn invitation(words: Words) -> CreateButton {
    button(say!(words, "button-lesson"), Secondary, &Control::Lesson(LessonControl::Begin)).emoji('🎓')
}

/// The small print that tells a new server of the lesson.
pub fn pointer(words: Words) -> String {
    small(&say!(words, "lesson-pointer", rules = RULES))
}

/// The exercise's question or, given the learner's card, what came of it. `None` if that card is not legal.
/// `here` is what the learner sees of the channel's open table.
pub fn exercise(
    reader: &Reader,
    learner: &Person,
    exercise: Exercise,
    answer: Option<Card>,
    here: Option<&TableView>,
) -> Option<Screen> {
    let (words, faces, view) = (reader.words, &reader.faces, exercise.view(answer)?);
    let [first, second] = [1, 2].map(|number| words.computer_name(number));
    let names = vec![markup::name(&learner.name, markup::FULL_NAME), first.clone(), second.clone()];
    let narrator = Narrator { words, rules: view.public.board.rules, names, loser_word: None, medium: faces };
    let Script { topic, task, result, best, other } = script(words, exercise, &first, &second);
    let title =
        say!(words, "lesson-title", number = exercise.number(), count = Exercise::VARIANTS.len(), topic = topic);
    let title = format!("🎓 {}", bold(title));

    let Some(card) = answer else {
        let cards = view.hand.iter().map(|card| {
            let play = Control::Lesson(LessonControl::Play(exercise, card));
            faces.button(card, card.to_string(), view.playable().contains(card), &play)
        });
        let trick = narrator.with_trick(&view.public.board.trick, |cards| cards);
        return Some(Screen::lines([title, task, String::new(), trick]).buttons(cards));
    };
    let trick = narrator.event(view.public.events.last()?);
    let advice = other.filter(|_| !exercise.is_best(card)).unwrap_or(best);
    let control = |label, style, control| button(label, style, &Control::Lesson(control));
    let (back, onward) = match exercise.next() {
        Some(next) => (
            (say!(words, "button-again"), exercise),
            vec![control(say!(words, "button-next"), Success, LessonControl::Show(next))],
        ),
        None => ((say!(words, "button-restart"), Exercise::Follow), ways_into_a_game(words, here)),
    };
    let buttons = [control(back.0, Secondary, LessonControl::Show(back.1))].into_iter().chain(onward);
    Some(Screen::lines([title, trick, String::new(), result, advice]).buttons_across(2, buttons))
}

/// What is said in one exercise.
struct Script {
    topic: String,
    task: String,
    result: String,
    /// The advice after the best card, and after any other if there is a choice.
    best: String,
    other: Option<String>,
}

/// `first` and `second` are the computer players' names.
fn script(words: Words, exercise: Exercise, first: &str, second: &str) -> Script {
    match exercise {
        Exercise::Follow => Script {
            topic: say!(words, "lesson-follow"),
            task: say!(words, "lesson-follow-task", first = first),
            result: say!(words, "lesson-follow-result"),
            best: say!(words, "lesson-follow-best"),
            other: Some(say!(words, "lesson-follow-other")),
        },
        Exercise::GetCut => Script {
            topic: say!(words, "lesson-get-cut"),
            task: say!(words, "lesson-get-cut-task", first = first, second = second),
            result: say!(words, "lesson-get-cut-result", first = first),
            best: say!(words, "lesson-get-cut-best", first = first),
            other: Some(say!(words, "lesson-get-cut-other", first = first)),
        },
        Exercise::Cut => Script {
            topic: say!(words, "lesson-cut"),
            task: say!(words, "lesson-cut-task"),
            result: say!(words, "lesson-cut-result", second = second),
            best: say!(words, "lesson-cut-best"),
            other: Some(say!(words, "lesson-cut-other")),
        },
        Exercise::GetOut => Script {
            topic: say!(words, "lesson-get-out"),
            task: say!(words, "lesson-get-out-task"),
            result: say!(words, "lesson-get-out-result"),
            best: say!(words, "lesson-get-out-best", rules = RULES),
            other: None,
        },
    }
}

fn ways_into_a_game(words: Words, here: Option<&TableView>) -> Vec<CreateButton> {
    let solo = button(say!(words, "button-solo"), Success, &Control::Lesson(LessonControl::Solo));
    let Some(table) = here else { return vec![solo] };
    let control = |label, control| button(label, Success, &Control::Table(table.id, control));
    match table.phase.lobby() {
        _ if table.is_seated() => vec![control(say!(words, "button-my-hand"), TableControl::MyHand)],
        _ if !table.allows(&Action::Join) || table.invitees.is_some() => vec![solo],
        Some(_) => vec![control(say!(words, "button-join"), TableControl::Join), solo],
        None => vec![control(say!(words, "button-join-late"), TableControl::Join), solo],
    }
}
