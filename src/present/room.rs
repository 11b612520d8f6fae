//! A room, as one visitor sees it, and as a line in their list of rooms.

use std::time::Duration;

use super::names::{full_name, participants, room_title};
use crate::{
    game::Time,
    people::{Face, PersonId},
    room::{self, MatchSummary, RoomKind},
    table::PendingTurn,
    text::{Words, say},
    wire::{NextGame, RoomSummary, RoomView},
};

/// What a room's view says of the server and of the rooms around it.
pub struct RoomSurroundings<'a> {
    /// Where other devices reach the server.
    pub origin: &'a str,
    pub beat: Duration,
    pub parent_room: Option<String>,
    pub has_tournament: bool,
}

/// The title of a room of friends, as far as this visitor may know its owner.
pub fn title_of_room(words: Words, room: &room::RoomView) -> String {
    let owner = room.members.iter().find(|member| Some(member.id) == room.owner);
    room_title(words, room.name.as_deref(), owner.map(|owner| &*owner.name))
}

pub fn room_view(
    words: Words,
    room: &room::RoomView,
    surroundings: RoomSurroundings,
    face_of: impl Fn(PersonId) -> Face,
) -> RoomView {
    let shown_face = |person: PersonId| match face_of(person) {
        Face::Initials if room.kind == RoomKind::Strangers => person.default_face(),
        chosen => chosen,
    };
    let faces = room.members.iter().map(|member| (member.id.0, shown_face(member.id)));
    let next_game =
        |game: &room::NextGame| NextGame { starts_at: game.starts_at.0, is_weekly: game.weekly_in.is_some() };

    RoomView {
        code: room.code.clone(),
        kind: room.kind,
        name: room.name.as_deref().map(String::from),
        title: (room.kind == RoomKind::Friends).then(|| title_of_room(words, room)),
        next_game: room.next_game.as_ref().map(next_game),
        origin: surroundings.origin.to_owned(),
        is_locked: room.is_locked,
        me: room.me.as_ref().map(|me| me.id.0),
        is_alias: room.is_alias,
        has_aliases: room.has_aliases,
        has_screen: room.has_screen,
        owner: room.owner.map(|owner| owner.0),
        members: participants(&room.members),
        faces: faces.filter(|(_, face)| *face != Face::Initials).collect(),
        removed: participants(&room.banned),
        has_records: room.may_read_records,
        has_tournament: surroundings.has_tournament,
        parent_room: surroundings.parent_room,
        names_version: room.names_version,
        pace_ms: surroundings.beat.as_millis() as u32,
    }
}

/// `turn` is the turn that waits for the person in that room.
pub fn room_summary(words: Words, room: room::RoomSummary, turn: Option<PendingTurn>, now: Time) -> RoomSummary {
    let owner_name = room.names.first().map(String::as_str);
    let playing = room.playing.as_ref();

    RoomSummary {
        title: (room.kind == RoomKind::Friends).then(|| room_title(words, room.name.as_deref(), owner_name)),
        code: room.code,
        kind: room.kind,
        names: words.list(room.names.iter().map(|name| full_name(name))),
        next_game_at: room.next_game_at.map(|time| time.0),
        playing: playing.map(|game| words.match_title(game.setup.preset(), game.setup.daily)),
        progress: playing.map(|game| progress(words, game)),
        started_at: playing.map(|game| game.started_at.0),
        is_my_turn: turn.is_some(),
        ms_left: turn.and_then(|turn| turn.deadline).map(|deadline| now.until(deadline).as_millis() as u64),
        used_at: room.used_at.0,
    }
}

fn progress(words: Words, MatchSummary { setup, round, .. }: &MatchSummary) -> String {
    let round = words.round(setup.ruleset().scoring, *round);
    let seats = say!(words, "brief-seats", count = setup.seats);
    let level = setup.solo.then(|| words.level(setup.level));
    words.row([round, seats].into_iter().chain(level))
}
