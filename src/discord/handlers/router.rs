use super::{data, edit, hand, lesson, moderate, records, start, table};
use crate::discord::{control::Control, error::Handled, request::Request};

/// The one router for buttons, menus and forms. `values` are what was picked or typed.
pub async fn route(request: Request, id: String, values: Vec<String>) -> Handled {
    match Control::from_id(&id).ok_or_else(|| request.refuse_unknown())? {
        Control::Leaderboard(filter, page) => records::turn(&request, filter, page).await,
        Control::LeaderboardMenu => records::pick(&request, &values).await,
        Control::ShareStats => records::share(&request).await,
        Control::Moderate(control) => moderate::press(&request, control, &values).await,
        Control::Data(control) => data::press(&request, control).await,
        Control::Table(id, control) => table::press(&request, &request.caller.table(id).await?, control).await,
        Control::Hand(id, control) => hand::press(&request, &request.caller.table(id).await?, control).await,
        Control::Lesson(control) => lesson::press(request, control).await,
        Control::Rematch(id) => start::rematch(&request, id).await,
        Control::Edit(subject, step) => edit::step(&request, subject, step, &values).await,
    }
}
