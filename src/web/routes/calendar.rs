//! A room's next game, as an iCalendar file (RFC 5545).

use axum::response::IntoResponse;
use icalendar::{Alarm, Calendar, Component, Event, EventLike, Property};

use crate::{
    app::AppError,
    calendar::Zone,
    game::Time,
    present::title_of_room,
    room::{GAME_LENGTH, NextGame, REMINDER_LEAD, Refusal},
    text::{Export, file_name, say},
    web::{
        context::RequestContext,
        download::{CALENDAR, download},
        extract::PathParameter,
        rejection::Rejection,
    },
};

pub async fn next_game(
    context: RequestContext,
    PathParameter(code): PathParameter,
) -> Result<impl IntoResponse, Rejection> {
    let words = context.words;
    let visit = context.attempt(context.visit(&code)).await?;
    let room = visit.view().map_err(|error| context.reject(error))?;
    let game = room.next_game.as_ref().ok_or_else(|| context.reject(AppError::Room(Refusal::NoNextGame)))?;

    let title = say!(words, "next-game-event", room = title_of_room(words, &room));
    let link = context.server.links.to_room(&room.code);
    let mut event = timed_event(game, context.app().clock.now());
    event.summary(&title).description(&link).url(&link);
    event.alarm(Alarm::display(&title, -chrono::TimeDelta::seconds(REMINDER_LEAD.as_secs().cast_signed())));

    // A room's events share one id, so that a calendar replaces an earlier plan with the new one.
    event.uid(&format!("bondi-room-{}@{}", visit.room_id(), context.server.links.host()));

    let subject = room.name.as_deref().unwrap_or("game");
    let name = file_name(subject, game.weekly_in.clone().unwrap_or_default().day_of(game.starts_at), "ics");
    let bytes = Calendar::new().push(event).to_string().into_bytes();
    Ok(download(CALENDAR, Export { name, bytes }))
}

fn timed_event(game: &NextGame, now: Time) -> Event {
    let in_utc = |time| format!("{}Z", Zone::default().format_basic(time));

    // A weekly game is given in its own zone, so that it keeps its hour when the clocks change.
    let named_zone = game.weekly_in.as_ref().and_then(|zone| Some((zone, zone.iana_name()?)));
    let start = match named_zone {
        Some((zone, name)) => {
            Property::new("DTSTART", zone.format_basic(game.starts_at)).add_parameter("TZID", name).done()
        }
        None => Property::new("DTSTART", in_utc(game.starts_at)),
    };

    let mut event = Event::new();
    event.append_property(start);
    event.add_property("DURATION", format!("PT{}S", GAME_LENGTH.as_secs()));
    event.add_property("DTSTAMP", in_utc(now));
    if game.weekly_in.is_some() {
        event.add_property("RRULE", "FREQ=WEEKLY");
    }
    event
}
