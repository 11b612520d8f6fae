//! One socket's task. It sends the newest view and skips the rest, so nothing queues for a slow reader.

use std::{future, time::Duration};

use axum::{
    extract::ws::{Message, WebSocket, WebSocketUpgrade},
    response::Response,
};
use futures_util::{SinkExt, future::BoxFuture};
use serde::Deserialize;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::{
    admission::Admission,
    encoder::{Encoder, Views, text},
    follower::{Follower, Update},
    intents::carry_out,
    liveness::{Finding, Liveness},
};
use crate::{
    app::{AppError, RoomConnection, RoomEvent},
    present::unreadable,
    text::say,
    web::{
        context::RequestContext,
        extract::{PathParameter, QueryString},
        limits::{AddressCost, LARGEST_MESSAGE},
        rejection::Rejection,
    },
    wire::{Envelope, Frame, Hint, Intent, ProblemCode, SocketRequest, SocketSignIn},
};

const BEAT_AFTER: Duration = Duration::from_secs(7);
/// Frames that are sent together share one write to the network, until they pass this many bytes. That is enough for a
/// move's changes and its answer. A socket's buffer never shrinks, so more would cost memory for as long as it is open.
const LARGEST_WRITE: usize = 1024;
/// A reader that takes nothing for this long is dropped.
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
/// While its address is sent too many updates, a socket waits this long after each, and so skips views.
const PAUSE_OVER_THE_LIMIT: Duration = Duration::from_secs(1);
const SIGN_IN_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Deserialize)]
pub struct SocketOptions {
    sign_in: Option<SignIn>,
    #[serde(default)]
    views: Views,
}

/// How a socket signs in, if not by its headers.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum SignIn {
    /// Its first message holds a bearer token. This needs no header, so it works through any proxy.
    Message,
}

/// How a socket comes to its room.
enum Entrance {
    /// By the room's code.
    Link(String),
    /// By a television's secret.
    Screen(String),
}

/// A socket that has been let in, and has no room yet.
struct Arrival {
    admission: Admission,
    entrance: Entrance,
    options: SocketOptions,
}

pub async fn open(
    admission: Admission,
    context: RequestContext,
    PathParameter(code): PathParameter,
    QueryString(options): QueryString<SocketOptions>,
    upgrade: WebSocketUpgrade,
) -> Response {
    accept(Arrival { admission, entrance: Entrance::Link(code), options }, context, upgrade)
}

pub async fn open_for_screen(
    admission: Admission,
    context: RequestContext,
    PathParameter(secret): PathParameter,
    QueryString(options): QueryString<SocketOptions>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let options = SocketOptions { sign_in: None, ..options };
    accept(Arrival { admission, entrance: Entrance::Screen(secret), options }, context, upgrade)
}

fn accept(arrival: Arrival, mut context: RequestContext, upgrade: WebSocketUpgrade) -> Response {
    // The default read buffer would take 128 kB a socket. The write buffer grows only as far as it must.
    let upgrade = upgrade.read_buffer_size(256).write_buffer_size(LARGEST_WRITE).protocols(["bondi"]);
    let upgrade = upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE);

    // The socket gets a task of its own, so that the memory of the handshake's task is freed.
    upgrade.on_upgrade(async move |mut socket| {
        tokio::spawn(async move {
            // A browser can't read a refused upgrade, so every refusal is said on the socket.
            if let Err(Disconnect::Refused(Rejection(problem))) = serve(&mut context, arrival, &mut socket).await {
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
    /// The hint that the intent with this id asked for is ready.
    Hint(u32, Outcome),
    /// Nothing has been sent for a while.
    Quiet,
    /// Nothing has been received for a while.
    LivenessCheckDue,
}

/// What came of an intent.
type Outcome = Result<Option<Hint>, AppError>;

/// A hint that is being worked out, while the socket goes on.
struct PendingHint<'a> {
    intent_id: u32,
    work: BoxFuture<'a, Outcome>,
}

/// A socket that follows a room.
struct OpenSocket<'a> {
    context: &'a RequestContext,
    connection: RoomConnection,
    follower: Follower<'a>,
    liveness: Liveness,
    encoder: Encoder,
    hint: Option<PendingHint<'a>>,
}

async fn serve(context: &mut RequestContext, arrival: Arrival, socket: &mut WebSocket) -> Result<(), Disconnect> {
    let Arrival { mut admission, entrance, options } = arrival;
    let too_many = || Rejection::new(ProblemCode::Flood, say!(context.words, "refused-sockets"));
    let _slot = context.server.limits.sockets.take(context.address).ok_or_else(too_many)?;

    // Work in flight is boxed, so that an idle socket does not hold room for it.
    if let Some(SignIn::Message) = options.sign_in {
        // Nobody else may be kept waiting for this client's message.
        drop(admission);
        Box::pin(sign_in_by_message(context, socket)).await?;
        admission = Box::pin(Admission::wait(&context.server)).await;
    }
    let context = &*context;
    let connection = context.attempt(Box::pin(connect(context, &entrance))).await?;

    let mut open = OpenSocket {
        context,
        connection,
        follower: Follower::new(context),
        liveness: Liveness::new(),
        hint: None,
        encoder: Encoder::new(options.views),
    };
    let mut messages = Box::pin(open.respond(Event::Room(RoomEvent::Changed))).await?;
    drop(admission);

    loop {
        let is_over_the_limit = !messages.is_empty() && context.charge(AddressCost::Update).is_err();
        send(socket, messages).await?;
        if is_over_the_limit {
            Box::pin(sleep(PAUSE_OVER_THE_LIMIT)).await;
        }

        let expires_at = open.follower.expires_at();
        let (wake_at, timer_event) = open.next_timer();
        let event = tokio::select! {
            biased;
            () = context.app().tasks.stopping() => return Err(Disconnect::Silent),
            event = open.connection.next_event(expires_at) => Event::Room(event),
            update = open.follower.next_update() => Event::View(update),
            (id, outcome) = finished_hint(&mut open.hint) => Event::Hint(id, outcome),
            message = socket.recv() => match message {
                Some(Ok(Message::Close(_))) | None => return Ok(()),
                Some(Ok(message)) => Event::Message(message),
                // If it was the connection that failed, nobody hears this.
                Some(Err(_)) => return Err(Rejection::too_long(context.words).into()),
            },
            () = sleep_until(wake_at) => timer_event,
        };
        messages = Box::pin(open.respond(event)).await?;
    }
}

async fn finished_hint(pending: &mut Option<PendingHint<'_>>) -> (u32, Outcome) {
    let Some(hint) = pending else { return future::pending().await };
    let outcome = hint.work.as_mut().await;
    let id = hint.intent_id;
    *pending = None;
    (id, outcome)
}

async fn connect(context: &RequestContext, entrance: &Entrance) -> Result<RoomConnection, AppError> {
    let visit = match entrance {
        Entrance::Link(code) => context.visit(code).await?,
        Entrance::Screen(secret) => context.app().screens.visit(&context.browser, secret).await?,
    };
    context.app().rooms.connect(visit).await
}

async fn sign_in_by_message(context: &mut RequestContext, socket: &mut WebSocket) -> Result<(), Disconnect> {
    let Ok(Some(Ok(message))) = timeout(SIGN_IN_TIMEOUT, socket.recv()).await else { return Err(Disconnect::Silent) };
    let sign_in = serde_json::from_slice(&message.into_data());
    let SocketSignIn { bearer } = sign_in.map_err(|_| Rejection::unreadable(context.words))?;
    Ok(context.sign_in_with(&bearer).await?)
}

impl OpenSocket<'_> {
    /// When the next timer runs out, and which event that is.
    fn next_timer(&self) -> (Instant, Event) {
        let beat_at = self.follower.last_sent() + BEAT_AFTER;
        // On a test's clock, real seconds mean nothing.
        let check_at = self.liveness.check_at().filter(|_| self.context.app().clock.runs_by_itself());
        match check_at {
            Some(check_at) if check_at < beat_at => (check_at, Event::LivenessCheckDue),
            _ => (beat_at, Event::Quiet),
        }
    }

    async fn respond(&mut self, event: Event) -> Result<Vec<Message>, Rejection> {
        let context = self.context;
        let ping = || vec![Message::Ping(Default::default())];

        let frames = match event {
            Event::Room(RoomEvent::PingDue) => return Ok(ping()),
            Event::Room(RoomEvent::AccessChanged) => {
                context.app().rooms.recheck(&mut self.connection).await.map(|()| Vec::new())
            }
            Event::Room(RoomEvent::Changed) => self.follower.follow_room(self.connection.visit()).await,
            Event::Room(RoomEvent::Reaction(person, reaction)) => {
                Ok(vec![Frame::Reaction { person: person.0, reaction }])
            }
            Event::View(update) => self.follower.frames_for(self.connection.visit(), update).await,
            Event::Message(message) => Ok(self.answer(message).await?),
            Event::Hint(id, outcome) => Ok(self.answer_frames(id, outcome).await),
            Event::Quiet => self.follower.beat(self.connection.visit()).await,
            Event::LivenessCheckDue => match self.liveness.check() {
                Finding::NeedsPing => return Ok(ping()),
                Finding::IsSilent => Ok(Vec::new()),
            },
        };
        let frames = frames.map_err(|error| context.reject(error))?;
        context.attempt(self.connection.set_attention(self.liveness.attention())).await?;

        if !frames.is_empty() {
            self.follower.note_sent();
        }
        Ok(frames.into_iter().map(|frame| self.encoder.encode(frame)).collect())
    }

    /// Carries out one message. Only the rate limit makes this fail, which closes the socket.
    async fn answer(&mut self, message: Message) -> Result<Vec<Frame>, Rejection> {
        let context = self.context;
        self.liveness.note_heard();

        if matches!(message, Message::Ping(_) | Message::Pong(_)) {
            self.connection.note_pong();
            return context.charge(AddressCost::Message).map(|()| Vec::new());
        }
        let Ok(Envelope { id, intent }) = serde_json::from_slice(&message.into_data()) else {
            context.charge(AddressCost::Message)?;
            return Ok(vec![Frame::Answer { id: None, problem: Some(unreadable(context.words)), hint: None }]);
        };

        let is_a_card = matches!(intent, Intent::Play { .. });
        let request = SocketRequest::from(intent);
        if let SocketRequest::SetAttention(attention) = request {
            self.liveness.report(attention);
        }

        let is_a_hint = matches!(request, SocketRequest::Hint { .. });
        let app = context.app();
        let work = carry_out(app.clone(), self.connection.visit().clone(), context.words, request);
        if is_a_hint {
            context.charge(AddressCost::Message)?;
            let hint = PendingHint { intent_id: id, work: Box::pin(app.tasks.handle_while_awaited(work)) };
            // A newer hint replaces one that is still waiting, which is answered with none.
            let replaced = self.hint.replace(hint).map(|earlier| earlier.intent_id);
            return Ok(Vec::from_iter(replaced.map(|id| Frame::Answer { id: Some(id), problem: None, hint: None })));
        }

        let outcome = app.tasks.handle(work).await;
        // A legal card is free, so that someone else's flood never costs a turn.
        if !(is_a_card && outcome.is_ok()) {
            context.charge(AddressCost::Message)?;
        }
        Ok(self.answer_frames(id, outcome).await)
    }

    async fn answer_frames(&mut self, id: u32, outcome: Outcome) -> Vec<Frame> {
        // Someone who has just left the room gets their answer with no view. The room's change then closes the socket.
        let mut frames = self.follower.catch_up(self.connection.visit()).await.unwrap_or_default();
        frames.push(match outcome {
            Ok(hint) => Frame::Answer { id: Some(id), problem: None, hint },
            Err(error) => Frame::Answer { id: Some(id), problem: Some(self.context.reject(error).0), hint: None },
        });
        frames
    }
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
