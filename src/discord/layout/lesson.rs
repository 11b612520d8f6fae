//! The lesson: a private message that is played like a hand.

use serenity::all::{
    ButtonStyle::{Secondary, Success},
    CreateButton,
};

use super::{
    Reader,
    markup::{self, RULES, bold, small},
};
use crate::{
    cards::Card,
    coach::Exercise,
    discord::{
        control::{Control, LessonControl, TableControl},
        screen::{Screen, button},
    },
    people::Person,
    table::{Action, TableView},
    text::{LessonScript, Narrator, Words, say},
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
    let names = vec![markup::name(&learner.name, markup::FULL_NAME), first, second];
    let narrator = Narrator { words, rules: view.public.board.rules, names, loser_word: None, medium: faces };
    let script = LessonScript::of(words, exercise, RULES);
    let title = format!("🎓 {}", bold(script.title()));

    let Some(card) = answer else {
        let cards = view.hand.iter().map(|card| {
            let play = Control::Lesson(LessonControl::Play(exercise, card));
            faces.button(card, card.to_string(), view.playable().contains(card), &play)
        });
        let trick = narrator.with_trick(&view.public.board.trick, |cards| cards);
        return Some(Screen::lines([title, script.task, String::new(), trick]).buttons(cards));
    };
    let trick = narrator.event(view.public.events.last()?);
    let advice = script.advice(card).to_owned();
    let control = |label, style, control| button(label, style, &Control::Lesson(control));
    let (back, onward) = match exercise.next() {
        Some(next) => (
            (say!(words, "button-again"), exercise),
            vec![control(say!(words, "button-next"), Success, LessonControl::Show(next))],
        ),
        None => ((say!(words, "button-restart"), Exercise::Follow), ways_into_a_game(words, here)),
    };
    let buttons = [control(back.0, Secondary, LessonControl::Show(back.1))].into_iter().chain(onward);
    Some(Screen::lines([title, trick, String::new(), script.result, advice]).buttons_across(2, buttons))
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
