//! One socket's task. It sends the newest view and skips the rest, so nothing queues for a slow reader.

use std::{future, time::Duration};

use axum::{
    extract::ws::{Message, WebSocket, WebSocketUpgrade},
    http::StatusCode,
    response::Response,
};
use futures_util::SinkExt;
use tokio::time::{Instant, sleep_until, timeout};

use super::intents::carry_out;
use crate::{
    app::{AppError, Links, TableHandle, Visit},
    present::{Teller, attendees, gathering, past_standings},
    table::{Room, RoomError, RoomKind},
    text::say,
    web::{
        asker::{Asker, Rejection, Segment},
        limits::{AddressCost, LARGEST_MESSAGE, SOCKETS_A_ROOM},
    },
    wire::{Envelope, Frame, Intent, RoomView, Stage},
};

const BEAT_AFTER: Duration = Duration::from_secs(7);
/// A reader that takes nothing for this long is dropped.
const READER_PATIENCE: Duration = Duration::from_secs(10);

pub async fn open(asker: Asker, Segment(code): Segment, upgrade: WebSocketUpgrade) -> Response {
    // The library's own buffers would take 256 kB a socket.
    let upgrade = upgrade.read_buffer_size(256).write_buffer_size(0).protocols(["bondi"]);
    // A browser can't read a refused upgrade, so every refusal is said on the socket.
    upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE).on_upgrade(async move |mut socket| {
        if let Err(Parting::Refused(Rejection(_, problem))) = follow(&asker, &code, &mut socket).await {
            let _ = send(&mut socket, [Frame::End { problem }]).await;
            let _ = timeout(READER_PATIENCE, socket.close()).await;
        }
    })
}

enum Parting {
    Refused(Rejection),
    /// The browser has gone or stopped reading, or the server is stopping.
    Silent,
}

impl From<Rejection> for Parting {
    fn from(rejection: Rejection) -> Parting {
        Parting::Refused(rejection)
    }
}

async fn send(socket: &mut WebSocket, frames: impl IntoIterator<Item = Frame>) -> Result<(), Parting> {
    let text = |frame| Message::text(serde_json::to_string(&frame).expect("a frame has only string keys"));
    let messages = Vec::from_iter(frames.into_iter().map(text));
    let sending = async {
        for message in messages {
            socket.feed(message).await?;
        }
        socket.flush().await
    };
    timeout(READER_PATIENCE, sending).await.ok().and_then(Result::ok).ok_or(Parting::Silent)
}

async fn follow(asker: &Asker, code: &str, socket: &mut WebSocket) -> Result<(), Parting> {
    let too_many = || Rejection::new(StatusCode::TOO_MANY_REQUESTS, "flood", say!(asker.words, "refused-sockets"));
    let _slot = asker.server.limits.open_socket(asker.address).ok_or_else(too_many)?;
    let visit = Box::pin(asker.attempt(asker.visit(code))).await?;
    let (mut changes, mut reactions) = (visit.changes(), visit.reactions());
    let _counted = asker.app().count_socket(asker.browser.person);
    let mut follower =
        Follower { asker, visit, has_entered: false, table: None, events_sent: None, is_in_lobby: false };
    let mut frames = Box::pin(follower.enter()).await?;
    loop {
        send(socket, frames).await?;
        // Work in flight is boxed, so that an idle socket does not hold room for it.
        frames = tokio::select! {
            biased;
            () = asker.app().stopping() => return Err(Parting::Silent),
            _ = changes.changed() => Box::pin(follower.enter()).await?,
            () = table_changes(&mut follower.table) => Box::pin(follower.look()).await?,
            message = socket.recv() => match message {
                Some(Ok(Message::Close(_))) | None => return Ok(()),
                Some(Ok(message)) => Box::pin(follower.answer(message)).await?,
                // If it was the connection that failed, nobody hears this.
                Some(Err(_)) => return Err(Rejection::too_long(asker.words).into()),
            },
            reaction = reactions.recv() => {
                Vec::from_iter(reaction.ok().map(|(person, reaction)| Frame::Reaction { person: person.0, reaction }))
            }
            // In a lobby, time alone can let someone take a silent host's place.
            () = sleep_until(Instant::now() + BEAT_AFTER) => match follower.is_in_lobby {
                true => Box::pin(follower.look()).await?,
                false => vec![Frame::Beat],
            },
        };
    }
}

async fn table_changes(table: &mut Option<TableHandle>) {
    if let Some(table) = table
        && table.changed().await
    {
        return;
    }
    future::pending().await
}

struct Follower<'a> {
    asker: &'a Asker,
    visit: Visit,
    has_entered: bool,
    table: Option<TableHandle>,
    /// How many of this table's events the browser has been told of.
    events_sent: Option<usize>,
    is_in_lobby: bool,
}

impl Follower<'_> {
    /// The room as it now is, and its table.
    async fn enter(&mut self) -> Result<Vec<Frame>, Rejection> {
        let (asker, visit) = (self.asker, &self.visit);
        let state = asker.attempt(async {
            let state = visit.state()?;
            let is_new_watcher = !self.has_entered && state.room.member(visit.browser.person).is_none();
            if is_new_watcher && visit.audience() > SOCKETS_A_ROOM { Err(RoomError::Full.into()) } else { Ok(state) }
        });
        let state = state.await?;
        if self.table.as_ref().map(TableHandle::id) != state.table.as_ref().map(TableHandle::id) {
            self.events_sent = None;
        }
        let way_back = asker.attempt(visit.way_back()).await?;
        let room = RoomView { way_back, ..room_view(visit, &state.room, &asker.server.links, asker.app().pace()) };
        (self.table, self.has_entered) = (state.table.clone(), true);
        Ok([Frame::Room { room }].into_iter().chain(self.look().await?).collect())
    }

    async fn look(&mut self) -> Result<Vec<Frame>, Rejection> {
        let stage = self.asker.attempt(self.stage()).await?;
        self.is_in_lobby = matches!(stage, Stage::Lobby(_));
        Ok(vec![Frame::Stage { stage }])
    }

    async fn stage(&mut self) -> Result<Stage, AppError> {
        let (app, words, room) = (self.asker.app(), self.asker.words, &self.visit.state()?.room);
        let viewer = self.visit.viewer(room);
        if let Some(table) = &mut self.table {
            table.mark_seen();
            let view = table.view_for(viewer);
            let events_sent = self.events_sent.replace(view.events);
            if let Some(lobby) = view.phase.lobby() {
                return Ok(Stage::Lobby(gathering(words, &view, lobby)));
            } else if let Some(teller) = Teller::of(words, room.kind, &view) {
                let game = teller.game(
                    |numbers| table.events(numbers),
                    events_sent,
                    app.preferences(viewer),
                    app.clock().now(),
                );
                return Ok(Stage::Game(Box::new(game)));
            }
        }
        let last = self.visit.last_match().await?.filter(|_| room.kind != RoomKind::Tournament);
        Ok(Stage::Empty { last: last.map(|last| past_standings(words, &last, viewer)) })
    }

    /// An error closes the socket, which only a flood does.
    async fn answer(&mut self, message: Message) -> Result<Vec<Frame>, Rejection> {
        let asker = self.asker;
        if matches!(message, Message::Ping(_) | Message::Pong(_)) {
            return asker.charge(AddressCost::Message).map(|()| Vec::new());
        }
        let Envelope { id, intent } = match asker.read(&message.into_data()) {
            Ok(envelope) => envelope,
            Err(Rejection(_, problem)) => {
                return asker
                    .charge(AddressCost::Message)
                    .map(|()| vec![Frame::Answer { id: None, problem: Some(problem), hint: None }]);
            }
        };
        let is_a_card = matches!(intent, Intent::Play { .. });
        let outcome = asker.attempt(asker.app().handle(carry_out(self.visit.clone(), asker.words, intent))).await;
        // A legal card is free, so that someone else's flood never costs a turn.
        if !(is_a_card && outcome.is_ok()) {
            asker.charge(AddressCost::Message)?;
        }
        let (hint, problem) = outcome.map_or_else(|Rejection(_, problem)| (None, Some(problem)), |hint| (hint, None));
        let has_moved = self.table.as_ref().is_some_and(TableHandle::has_changed);
        let mut frames = if has_moved { self.look().await? } else { Vec::new() };
        frames.push(Frame::Answer { id: Some(id), problem, hint });
        Ok(frames)
    }
}

fn room_view(visit: &Visit, room: &Room, links: &Links, pace: Duration) -> RoomView {
    RoomView {
        code: room.code.clone(),
        kind: room.kind,
        origin: links.origin.clone(),
        is_locked: room.is_locked,
        me: room.member(visit.browser.person).map(|me| me.id.0),
        owner: room.owner().map(|owner| owner.0),
        members: attendees(&room.members),
        has_records: visit.sees_records(room),
        has_tournament: room.has_tournament,
        way_back: None,
        pace_ms: pace.as_millis() as u32,
    }
}
