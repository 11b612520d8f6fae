//! The lesson's buttons. Each says where the learner is, so nothing is stored.

use super::start;
use crate::{
    discord::{
        control::LessonControl,
        layout::{Faces, Viewer, lesson},
        request::Request,
        trouble::{Outcome, Trouble},
    },
    table::{Choices, Exercise},
};

pub async fn press(request: Request, control: LessonControl) -> Outcome {
    let (exercise, answer) = match control {
        LessonControl::Solo => return start::start(request, Choices::default(), true, false).await,
        LessonControl::Begin => (Exercise::Follow, None),
        LessonControl::Show(exercise) => (exercise, None),
        LessonControl::Play(exercise, card) => (exercise, Some(card)),
    };
    let here = request.table_here().await?;
    let show = async |viewer: Viewer| {
        let screen = lesson::exercise(&viewer, &request.person, exercise, answer, here.as_deref());
        let screen = screen.ok_or_else(|| request.refuse_unknown())?;
        if control == LessonControl::Begin { request.reply(&screen).await } else { request.update(&screen).await }
    };
    let viewer = request.viewer();
    match show(viewer.clone()).await {
        Err(Trouble::Discord(failure)) if request.bot.emojis.are_to_blame(&viewer.faces, &failure) => {
            show(Viewer { faces: Faces::default(), ..viewer }).await
        }
        outcome => outcome,
    }
}
