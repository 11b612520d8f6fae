//! What each command and press does.

pub mod board;
mod data;
pub mod edit;
pub mod hand;
pub mod info;
mod lesson;
pub mod review;
pub mod start;
pub mod table;

use super::{control::Control, flood::Cost, request::Request, trouble::Outcome};

/// The one router for buttons, menus and forms. `values` are what was picked or typed.
pub async fn route(request: Request, id: String, values: Vec<String>) -> Outcome {
    let control = Control::from_id(&id);
    // A hand decides for itself, since a legal card is free.
    if !matches!(control, Some(Control::Hand(..))) {
        request.charge(Cost::Press)?;
    }
    match control.ok_or_else(|| request.refuse_unknown())? {
        Control::Board(filter, page) => board::turn(&request, filter, page).await,
        Control::BoardMenu => board::pick(&request, &values).await,
        Control::ShareStats => board::share(&request).await,
        Control::Data(control) => data::press(&request, control).await,
        Control::Table(table, control) => table::press(&request, &request.desk(table).await?, control).await,
        Control::Hand(table, control) => hand::press(&request, table, control).await,
        Control::Lesson(control) => lesson::press(request, control).await,
        Control::Rematch(table) => start::rematch(&request, table).await,
        Control::Edit(subject, step) => edit::step(&request, subject, step, &values).await,
    }
}
