//! Sends each button, menu and form to its handler.

use super::{browser, daily, data, edit, hand, lesson, moderate, records, season, start, table, tournament};
use crate::{
    discord::{
        control::{Control, TableControl},
        drafts::Draft,
        error::{Handled, refuse},
        request::Request,
        screen::Screen,
    },
    text::say,
};

/// `id` is the component's id, and `values` are what was picked or typed.
pub async fn route(request: Request, id: String, values: Vec<String>) -> Handled {
    let control = Control::from_id(&id).ok_or_else(|| request.refuse_unknown())?;
    match control {
        Control::Leaderboard(filter, page) => records::turn_page(&request, filter, page).await,
        Control::LeaderboardMenu => records::pick(&request, &values).await,
        Control::ShareStats => records::share(&request).await,
        Control::Moderate(control) => moderate::press(&request, control, &values).await,
        Control::Data(control) => data::press(&request, control).await,
        // The guest link outlives its tables.
        Control::Table(id, TableControl::WithdrawGuestLink) => browser::withdraw_link(&request, id).await,
        Control::Guests(id, control) => browser::manage_guests(&request, id, control).await,
        Control::Table(id, control) => table::press(&request, &request.table(id).await?, control).await,
        Control::Hand(id, control) => hand::press(&request, &request.table(id).await?, control).await,
        Control::Lesson(control) => lesson::press(request, control).await,
        Control::Daily(control) => daily::press(request, control).await,
        Control::Tournament(id, control) => {
            let handle = request.app().tournaments.get(&request.caller, id).await?;
            tournament::press(&request, &handle, control, &values).await
        }
        Control::Season(control) => season::press(&request, control, &values).await,
        Control::Confirm(number) => {
            let draft = request.bot.drafts.get(number).ok_or_else(|| refuse!(request, "draft-gone"))?;
            match draft {
                Draft::Tournament(plan) => tournament::open(&request, plan).await,
                Draft::Season(draft) => season::set(&request, &draft).await,
            }
        }
        Control::Dismiss => request.update(&Screen::text(say!(request.words, "nothing-changed"))).await,
        Control::Rematch(id) => start::rematch(&request, id).await,
        Control::Edit(subject, step) => edit::step(&request, subject, step, &values).await,
    }
}
