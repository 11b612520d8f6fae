//! An alert, as the notification that a browser shows.

use std::time::Duration;

use super::names::full_name;
use crate::{
    app::{Alert, AlertSubject, TurnAlert},
    game::Time,
    text::{Words, say},
    wire::PushMessage,
};

/// A notification has room for only a few names.
const MOST_NAMES: usize = 3;

/// `badge` is how many matches are waiting for the person.
pub fn push_message(words: Words, alert: &Alert, badge: usize) -> PushMessage {
    let now = alert.raised_at;
    let (title, body) = match &*alert.subject {
        AlertSubject::Turn(turn) => (say!(words, "alert-turn"), turn_details(words, turn, now)),
        AlertSubject::TimeShort(turn) => (say!(words, "alert-time-short"), turn_details(words, turn, now)),
        AlertSubject::TableOpened { host, preset } => {
            (say!(words, "alert-table-opened", name = full_name(host)), words.preset_title(*preset))
        }
        AlertSubject::CheckIn { name, until, .. } => {
            let tournament = name.as_deref().map_or_else(|| say!(words, "tournament-title"), full_name);
            (say!(words, "alert-check-in"), words.row([tournament, time_left(words, now.until(*until))]))
        }
        AlertSubject::TournamentSeat { position, .. } => {
            (say!(words, "alert-tournament-seat"), words.stage_and_table_name(*position))
        }
        AlertSubject::NextGame { room_name, starts_at } => {
            let title = room_name.as_deref().map_or_else(|| say!(words, "next-game-title"), full_name);
            (title, say!(words, "alert-next-game", time = rough_duration(words, now.until(*starts_at))))
        }
        AlertSubject::SeatClaimed { approver } => {
            (say!(words, "claim-approved-own"), say!(words, "claim-approver", name = full_name(approver)))
        }
    };

    let page = if matches!(*alert.subject, AlertSubject::CheckIn { .. }) { "t" } else { "r" };
    PushMessage {
        title,
        body,
        language: words.0.into(),
        path: format!("/{page}/{}", alert.room_code),
        // The tag is also the push's `Topic`, which push services want to be valid base64url.
        tag: format!("{:016x}", alert.room.0),
        badge,
    }
}

fn turn_details(words: Words, turn: &TurnAlert, now: Time) -> String {
    let names = turn.opponents.iter().take(MOST_NAMES).map(|name| full_name(name));
    let opponents = (!turn.opponents.is_empty()).then(|| words.list(names));
    let time = turn.deadline.map(|deadline| time_left(words, now.until(deadline)));
    words.row([words.preset_title(turn.preset)].into_iter().chain(opponents).chain(time))
}

fn time_left(words: Words, left: Duration) -> String {
    say!(words, "time-left", time = rough_duration(words, left))
}

/// A time of more than two minutes is rounded to the minute, since a notification is read later anyway.
fn rough_duration(words: Words, left: Duration) -> String {
    let seconds = left.as_secs().max(1);
    let rounded = if seconds > 120 { (seconds + 30) / 60 * 60 } else { seconds };
    words.duration(Duration::from_secs(rounded))
}
