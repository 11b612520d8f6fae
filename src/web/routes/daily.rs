//! Starting today's deal, and reporting one that was played offline.

use axum::Json;

use crate::{
    app::AppError,
    table::{DailyNumber, DailyTry, Setup},
    web::{context::SignedIn, extract::JsonBody, rejection::JsonResult},
    wire::{OpenDailyRequest, ReportDailyRequest, RoomOpened},
};

/// Leads to the counted try while it is new or in play, and after that to a new table for practice.
pub async fn open(
    SignedIn(context): SignedIn,
    JsonBody(request): JsonBody<OpenDailyRequest>,
) -> JsonResult<RoomOpened> {
    let OpenDailyRequest { name, pace } = request;
    let app = context.app();

    let find_room = async {
        let status = app.daily_deals.status(&app.sessions.caller(&context.browser).await?).await?;
        if let Some(DailyTry::InPlay { room: Some(code), .. }) = status.own_try {
            return Ok(code);
        }

        let daily = status.next_try().ok_or(AppError::DailyInPlay)?;
        let setup = Setup::for_daily(daily, pace.unwrap_or_default());
        app.seating.open_room(&context.browser, name.as_deref(), setup).await
    };
    Ok(Json(RoomOpened { code: context.attempt(find_room).await? }))
}

pub async fn report(SignedIn(context): SignedIn, JsonBody(request): JsonBody<ReportDailyRequest>) -> JsonResult<()> {
    let ReportDailyRequest { number, cards } = request;
    let app = context.app();

    let caller = context.attempt(app.sessions.caller(&context.browser)).await?;
    context.attempt(app.daily_deals.report_offline_try(&caller, DailyNumber(number), cards)).await.map(Json)
}
