//! `/bondi daily`, and its buttons.

use serenity::all::ChannelId;

use super::{start, table};
use crate::{
    app::{AppError, DailyStatus},
    discord::{
        control::{DailyControl, TableControl},
        error::{Handled, refuse},
        ids::snowflake,
        layout::{daily, markup},
        request::Request,
    },
    people::ExternalId,
    table::{DailyResult, DailyTry},
};

/// Starts the counted try, or goes back to it. Once it is over, this shows the results or starts a practice.
pub async fn press(request: Request, control: DailyControl) -> Handled {
    let daily_deals = &request.app().daily_deals;
    let status = daily_deals.status(&request.caller).await?;
    daily_deals.join_list(&request.caller, status.number).await?;

    match (&status.own_try, control) {
        (Some(DailyTry::InPlay { location, .. }), _) => go_back(request, location).await,
        (Some(DailyTry::Over(result)), DailyControl::Open) => show_results(&request, &status, *result).await,
        (Some(DailyTry::Over(_)), DailyControl::Practise) | (None, _) => {
            let daily = status.next_try().ok_or(AppError::DailyInPlay)?;
            let plan = request.app().table_opener.plan_daily(&request.caller, daily).await?;
            start::open_planned(&request, plan).await
        }
    }
}

async fn go_back(request: Request, location: &ExternalId) -> Handled {
    match snowflake::<ChannelId>(location) {
        Some(channel) if request.channel.id == channel => table::command(request, TableControl::MyHand).await,
        Some(channel) => Err(refuse!(request, "daily-in-channel", channel = markup::channel(channel))),
        None => Err(AppError::DailyInPlay.into()),
    }
}

async fn show_results(request: &Request, status: &DailyStatus, result: DailyResult) -> Handled {
    // A direct message has nobody else to list.
    let list = match request.channel.server {
        Some(_) => request.app().daily_deals.list(&request.caller, status.number).await?,
        None => Vec::new(),
    };
    request.reply(&daily::results(request.words, status, result, &list, request.caller.id())).await
}
