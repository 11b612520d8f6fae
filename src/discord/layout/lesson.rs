//! The lesson: a private message that is played like a hand.

use serenity::all::{
    ButtonStyle::{Secondary, Success},
    CreateButton,
};

use super::{
    Reader,
    faces::CardState,
    markup::{self, RULES, bold, small},
};
use crate::{
    coach::Exercise,
    discord::{
        control::{Control, LessonControl, TableControl},
        screen::{Screen, button},
    },
    people::Person,
    rules::Move,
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

/// The exercise's question or, given the learner's move, what came of it. `None` if that move is not legal.
/// `here` is what the learner sees of the channel's open table.
pub fn exercise(
    reader: &Reader,
    learner: &Person,
    exercise: Exercise,
    answer: Option<Move>,
    here: Option<&TableView>,
) -> Option<Screen> {
    let words = reader.words;
    let faces = &reader.faces;
    let view = exercise.view(answer)?;

    let computers = (1..view.public.board.seats).map(|number| words.computer_name(number));
    let names = [markup::full_name(&learner.name)].into_iter().chain(computers).collect();
    let narrator =
        Narrator { words, rules: view.public.board.rules, names, loser_word: None, viewer: None, markup: faces };
    let script = LessonScript::of(words, exercise, RULES);
    let title = format!("🎓 {}", bold(script.title()));

    let Some(answer) = answer else {
        let cards = view.hand.iter().map(|card| {
            let play = Control::Lesson(LessonControl::Play(exercise, card));
            faces.button(card, card.to_string(), CardState::of(card, view.playable()), &play)
        });
        let take = button(say!(words, "button-take"), Secondary, &Control::Lesson(LessonControl::Take(exercise)));

        let mut lines = vec![title, script.task];
        let trick = &view.public.board.trick;
        if !trick.plays().is_empty() {
            lines.extend([String::new(), narrator.with_trick(trick, |cards| cards)]);
        }
        return Some(Screen::lines(lines).buttons(cards.chain(view.may_take().then_some(take))));
    };

    let trick = narrator.event(view.public.events.last()?);
    let advice = script.advice(answer).to_owned();
    let show = |label, style, exercise| button(label, style, &Control::Lesson(LessonControl::Show(exercise)));
    let buttons = match exercise.next() {
        Some(next) => vec![
            show(say!(words, "button-again"), Secondary, exercise),
            show(say!(words, "button-next"), Success, next),
        ],
        None => {
            let restart = show(say!(words, "button-restart"), Secondary, exercise.lesson()[0]);
            let more = exercise.next_lesson().map(|next| show(say!(words, "button-more-lessons"), Secondary, next));
            [restart].into_iter().chain(play_buttons(words, here)).chain(more).collect()
        }
    };
    Some(Screen::lines([title, trick, String::new(), script.result, advice]).buttons_across(2, buttons))
}

/// The buttons that lead from the end of the lesson into a real game.
fn play_buttons(words: Words, here: Option<&TableView>) -> Vec<CreateButton> {
    let solo = button(say!(words, "button-solo"), Success, &Control::Lesson(LessonControl::Solo));
    let Some(table) = here else { return vec![solo] };
    let control = |label, control| button(label, Success, &Control::Table(table.id, control));

    if table.is_seated() {
        vec![control(say!(words, "button-my-hand"), TableControl::MyHand)]
    } else if !table.allows(&Action::Join) || table.invitees.is_some() {
        vec![solo]
    } else if table.phase.lobby().is_some() {
        vec![control(say!(words, "button-join"), TableControl::Join), solo]
    } else {
        vec![control(say!(words, "button-join-late"), TableControl::Join), solo]
    }
}
