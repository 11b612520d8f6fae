//! The API, under `/api/v1`.

mod about;
mod accounts;
mod alerts;
mod calendar;
mod daily;
mod me;
mod reading;
mod rooms;
mod screens;
mod seasons;
mod tournaments;

use std::sync::Arc;

use axum::{
    Json, Router,
    http::{StatusCode, Uri},
    routing::{any, get, post},
};

use super::{extract::words_for, server::Server, socket};
use crate::{present::unreadable, wire::Problem};

pub fn all() -> Router<Arc<Server>> {
    Router::new()
        .route("/about", get(about::describe))
        .route("/guests", post(me::sign_in_anonymously))
        .route("/me", get(me::describe))
        .route("/me/name", post(me::rename))
        .route("/me/preferences", post(me::change_preference))
        .route("/me/export", get(me::export))
        .route("/me/erase", post(me::erase))
        .route("/me/sign-out", post(me::sign_out))
        .route("/me/statistics", get(reading::solo_statistics))
        .route("/me/records", get(me::records))
        .route("/me/matches", get(reading::own_matches))
        .route("/me/review", get(reading::solo_review))
        .route("/me/daily", get(reading::daily).post(daily::open))
        .route("/me/daily/offline", post(daily::report))
        .route("/me/subscribe", post(alerts::subscribe))
        .route("/me/unsubscribe", post(alerts::unsubscribe))
        .route("/me/link", post(me::make_personal_link))
        .route("/me/link/withdraw", post(me::withdraw_personal_link))
        .route("/login/start", post(accounts::start_login))
        .route("/login/finish", post(accounts::finish_login))
        .route("/activity/enter", post(accounts::enter_activity))
        .route("/activity/room", post(accounts::find_room))
        .route("/passes", post(me::make_pass))
        .route("/passes/look", post(me::look_at_pass))
        .route("/passes/use", post(me::use_pass))
        .route("/setup", post(reading::setup))
        .route("/rules/{preset}", get(reading::preset_rules))
        .route("/lesson/{number}", get(reading::lesson))
        .route("/screens", post(screens::pair))
        .route("/screens/{secret}/socket", any(socket::open_for_screen))
        .route("/open-tables", post(rooms::sit_with_strangers))
        .route("/rooms", post(rooms::open))
        .route("/rooms/{code}/socket", any(socket::open))
        .route("/rooms/{code}/join", post(rooms::join))
        .route("/rooms/{code}/claim", post(rooms::claim))
        .route("/rooms/{code}/screen", post(screens::offer))
        .route("/rooms/{code}/calendar", get(calendar::next_game))
        .route("/rooms/{code}/rating", get(reading::rating))
        .route("/rooms/{code}/history", get(reading::history))
        .route("/rooms/{code}/rules", get(reading::rules))
        .route("/rooms/{code}/review", get(reading::review))
        .route("/rooms/{code}/leaderboard", get(reading::leaderboard))
        .route("/rooms/{code}/statistics", get(reading::statistics))
        .route("/rooms/{code}/matches", get(reading::matches))
        .route("/rooms/{code}/tournament", get(reading::tournament).post(tournaments::open))
        .route("/rooms/{code}/tournament/act", post(tournaments::act))
        .route("/rooms/{code}/tournament/csv", get(tournaments::csv))
        .route("/rooms/{code}/season", get(reading::season).post(seasons::set))
        .route("/rooms/{code}/season/end", post(seasons::end))
        .route("/rooms/{code}/season/csv", get(seasons::csv))
        .fallback(async |uri: Uri| no_such_route(StatusCode::NOT_FOUND, &uri))
        .method_not_allowed_fallback(async |uri: Uri| no_such_route(StatusCode::METHOD_NOT_ALLOWED, &uri))
}

fn no_such_route(status: StatusCode, uri: &Uri) -> (StatusCode, Json<Problem>) {
    (status, Json(unreadable(words_for(uri))))
}
