//! One socket's task. It sends the newest view and skips the rest, so nothing queues for a slow reader.

use std::time::Duration;

use axum::{
    extract::ws::{Message, WebSocket, WebSocketUpgrade},
    response::Response,
};
use futures_util::SinkExt;
use tokio::time::{sleep_until, timeout};

use super::{
    follower::{Follower, Update},
    intents::carry_out,
};
use crate::{
    app::{AppError, RoomConnection, RoomEvent},
    present::unreadable,
    text::say,
    web::{
        context::RequestContext,
        extract::PathParameter,
        limits::{AddressCost, LARGEST_MESSAGE},
        rejection::Rejection,
    },
    wire::{Envelope, Frame, Intent, ProblemCode},
};

const BEAT_AFTER: Duration = Duration::from_secs(7);
/// Frames that are sent together share one write to the network, up to this many bytes.
const LARGEST_WRITE: usize = 8 * 1024;
/// Enough bytes for most frames, so that serialising one allocates only once.
const USUAL_FRAME: usize = 2 * 1024;
/// A reader that takes nothing for this long is dropped.
const SEND_TIMEOUT: Duration = Duration::from_secs(10);

pub async fn open(context: RequestContext, PathParameter(code): PathParameter, upgrade: WebSocketUpgrade) -> Response {
    // The default read buffer would take 128 kB a socket. The write buffer grows only as far as it must.
    let upgrade = upgrade.read_buffer_size(256).write_buffer_size(LARGEST_WRITE).protocols(["bondi"]);
    let upgrade = upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE);

    // The socket gets a task of its own, so that the memory of the handshake's task is freed.
    upgrade.on_upgrade(async move |mut socket| {
        tokio::spawn(async move {
            // A browser can't read a refused upgrade, so every refusal is said on the socket.
            if let Err(Disconnect::Refused(Rejection(problem))) = serve(&context, &code, &mut socket).await {
                let _ = send(&mut socket, vec![text(&Frame::End { problem })]).await;
                let _ = timeout(SEND_TIMEOUT, socket.close()).await;
            }
        });
    })
}

enum Disconnect {
    Refused(Rejection),
    /// The browser has gone or stopped reading, or the server is stopping.
    Silent,
}

impl From<Rejection> for Disconnect {
    fn from(rejection: Rejection) -> Disconnect {
        Disconnect::Refused(rejection)
    }
}

/// Why the task woke.
enum Event {
    Room(RoomEvent),
    View(Update),
    Message(Message),
    Quiet,
}

async fn serve(context: &RequestContext, code: &str, socket: &mut WebSocket) -> Result<(), Disconnect> {
    let too_many = || Rejection::new(ProblemCode::Flood, say!(context.words, "refused-sockets"));
    let _slot = context.server.limits.open_socket(context.address).ok_or_else(too_many)?;

    // Work in flight is boxed, so that an idle socket does not hold room for it.
    let connect = async { context.app().rooms.connect(context.visit(code).await?).await };
    let mut connection = context.attempt(Box::pin(connect)).await?;
    let mut follower = Follower::new(context);
    let mut event = Event::Room(RoomEvent::Changed);

    loop {
        let messages = Box::pin(respond(context, &mut connection, &mut follower, event)).await?;
        send(socket, messages).await?;

        let expires_at = follower.expires_at();
        let beat_at = follower.last_sent() + BEAT_AFTER;
        event = tokio::select! {
            biased;
            () = context.app().tasks.stopping() => return Err(Disconnect::Silent),
            event = connection.next_event(expires_at) => Event::Room(event),
            update = follower.next_update() => Event::View(update),
            message = socket.recv() => match message {
                Some(Ok(Message::Close(_))) | None => return Ok(()),
                Some(Ok(message)) => Event::Message(message),
                // If it was the connection that failed, nobody hears this.
                Some(Err(_)) => return Err(Rejection::too_long(context.words).into()),
            },
            () = sleep_until(beat_at) => Event::Quiet,
        };
    }
}

async fn respond(
    context: &RequestContext,
    connection: &mut RoomConnection,
    follower: &mut Follower<'_>,
    event: Event,
) -> Result<Vec<Message>, Rejection> {
    let frames = match event {
        Event::Room(RoomEvent::PingDue) => return Ok(vec![Message::Ping(Default::default())]),
        Event::Room(RoomEvent::AccessChanged) => context.app().rooms.recheck(connection).await.map(|()| Vec::new()),
        Event::Room(RoomEvent::Changed) => follower.follow_room(connection.visit()).await,
        Event::Room(RoomEvent::Reaction(person, reaction)) => Ok(vec![Frame::Reaction { person: person.0, reaction }]),
        Event::View(update) => follower.frames_for(connection.visit(), update).await,
        Event::Message(message) => Ok(answer(context, connection, follower, message).await?),
        Event::Quiet => follower.beat(connection.visit()).await,
    };
    let frames = frames.map_err(|error| context.reject(error))?;

    if !frames.is_empty() {
        follower.note_sent();
    }
    Ok(frames.iter().map(text).collect())
}

/// Carries out one message. Only the rate limit makes this fail, which closes the socket.
async fn answer(
    context: &RequestContext,
    connection: &RoomConnection,
    follower: &mut Follower<'_>,
    message: Message,
) -> Result<Vec<Frame>, Rejection> {
    if matches!(message, Message::Ping(_) | Message::Pong(_)) {
        connection.note_pong();
        return context.charge(AddressCost::Message).map(|()| Vec::new());
    }
    let Ok(Envelope { id, intent }) = serde_json::from_slice(&message.into_data()) else {
        context.charge(AddressCost::Message)?;
        return Ok(vec![Frame::Answer { id: None, problem: Some(unreadable(context.words)), hint: None }]);
    };

    let app = context.app();
    let is_a_card = matches!(intent, Intent::Play { .. });
    let work = carry_out(app.clone(), connection.visit().clone(), context.words, intent);
    let outcome = app.tasks.handle::<_, AppError>(work).await;
    // A legal card is free, so that someone else's flood never costs a turn.
    if !(is_a_card && outcome.is_ok()) {
        context.charge(AddressCost::Message)?;
    }

    // Someone who has just left the room gets their answer with no view. The room's own change then closes the socket.
    let mut frames = follower.catch_up(connection.visit()).await.unwrap_or_default();
    frames.push(match outcome {
        Ok(hint) => Frame::Answer { id: Some(id), problem: None, hint },
        Err(error) => Frame::Answer { id: Some(id), problem: Some(context.reject(error).0), hint: None },
    });
    Ok(frames)
}

fn text(frame: &Frame) -> Message {
    let mut json = Vec::with_capacity(USUAL_FRAME);
    serde_json::to_writer(&mut json, frame).expect("a frame has only string keys");
    Message::Text(json.try_into().expect("JSON is UTF-8"))
}

async fn send(socket: &mut WebSocket, messages: Vec<Message>) -> Result<(), Disconnect> {
    if messages.is_empty() {
        return Ok(());
    }
    let sending = async {
        for message in messages {
            socket.feed(message).await?;
        }
        socket.flush().await
    };
    match timeout(SEND_TIMEOUT, sending).await {
        Ok(Ok(())) => Ok(()),
        _ => Err(Disconnect::Silent),
    }
}
