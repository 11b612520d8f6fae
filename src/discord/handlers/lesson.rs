//! The lesson's buttons. Each says where the learner is, so nothing is stored.

use super::start::{self, StartOptions};
use crate::{
    coach::{Exercise, LEARNER},
    discord::{
        control::LessonControl,
        error::{BotError, Handled},
        layout::{Faces, Reader, lesson},
        request::Request,
    },
    rules::Move,
    table::TableMode,
};

pub async fn press(request: Request, control: LessonControl) -> Handled {
    let (exercise, answer) = match control {
        LessonControl::Solo => {
            let options = StartOptions { mode: TableMode::Solo, ..StartOptions::default() };
            return start::start(request, options).await;
        }
        LessonControl::Begin => (Exercise::Follow, None),
        LessonControl::Show(exercise) => (exercise, None),
        LessonControl::Play(exercise, card) => (exercise, Some(Move::Play(card))),
        LessonControl::Take(exercise) => (exercise, Some(Move::Take(LEARNER))),
    };

    let here = request.app().tables.view_here(&request.caller).await?;
    let show = async |reader: Reader| {
        let screen = lesson::exercise(&reader, &request.caller.person(), exercise, answer, here.as_ref());
        let screen = screen.ok_or_else(|| request.refuse_unknown())?;
        if control == LessonControl::Begin { request.reply(&screen).await } else { request.update(&screen).await }
    };

    let reader = request.reader();
    match show(reader.clone()).await {
        Err(BotError::Discord(failure)) if request.bot.emojis.fall_back_to_text(&reader.faces, &failure) => {
            show(Reader { faces: Faces::default(), ..reader }).await
        }
        outcome => outcome,
    }
}
