//! Serves one WebSocket connection to the gateway: login, heartbeats and resuming.

use std::sync::Arc;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use crate::discord::{Shared, TOKEN};
use crate::ids::APPLICATION;
use crate::screen::text;
use crate::world::{Link, Outgoing, bot_json};

const HEARTBEAT: u64 = 1;
const IDENTIFY: u64 = 2;
const PRESENCE_UPDATE: u64 = 3;
const RESUME: u64 = 6;
const INVALID_SESSION: u64 = 9;
const HELLO: u64 = 10;
const HEARTBEAT_ACK: u64 = 11;

/// The intents for members, presences and message content.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;
const KNOWN_INTENTS: u64 = ((1 << 17) - 1) | 0b11 << 20 | 0b11 << 24;

/// Why the gateway closes a connection.
struct CloseReason {
    code: u16,
    /// The rule that the bot broke, if it broke one.
    violation: Option<&'static str>,
}

fn violation<T>(code: u16, why: &'static str) -> Result<T, CloseReason> {
    Err(CloseReason { code, violation: Some(why) })
}

pub(crate) async fn connect(State(shared): State<Arc<Shared>>, upgrade: WebSocketUpgrade) -> Response {
    if shared.world().gateway_is_down {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    upgrade.on_upgrade(|socket| serve(shared, socket))
}

pub(crate) async fn reconnect(shared: State<Arc<Shared>>, upgrade: WebSocketUpgrade) -> Response {
    shared.world().connections_to_resume_url += 1;
    connect(shared, upgrade).await
}

async fn serve(shared: Arc<Shared>, mut socket: WebSocket) {
    let (link, mut outbox) = mpsc::unbounded_channel();
    let mut connection = Connection { shared, link, logged_in: false };
    connection.send(HELLO, json!({"heartbeat_interval": 41_250}));

    let mut resumable = true;
    loop {
        tokio::select! {
            // Queued frames go first, so nothing more is read once the gateway has decided to close.
            biased;
            Some(outgoing) = outbox.recv() => {
                let frame = match outgoing {
                    Outgoing::Frame(text) => Frame::Text(text),
                    Outgoing::Close(code) => {
                        Frame::Close(Some(CloseFrame { code, reason: "".into() }))
                    }
                    Outgoing::Cut => break,
                };
                if socket.send(frame).await.is_err() {
                    break;
                }
            }
            // After a close frame from either side, reading on finishes the closing handshake.
            incoming = socket.recv() => match incoming {
                Some(Ok(Frame::Text(payload))) => connection.receive(payload.as_bytes()),
                Some(Ok(Frame::Binary(payload))) => connection.receive(&payload),
                Some(Ok(Frame::Close(Some(close)))) => resumable = !matches!(close.code, 1000 | 1001),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => break,
            },
        }
    }

    connection.shared.change(|world| {
        if resumable {
            world.sessions.unlink(&connection.link);
        } else {
            world.sessions.end(&connection.link);
        }
    });
}

struct Connection {
    shared: Arc<Shared>,
    link: Link,
    logged_in: bool,
}

impl Connection {
    fn send(&self, opcode: u64, data: Value) {
        let frame = json!({"op": opcode, "d": data, "s": null, "t": null});
        self.queue(Outgoing::Frame(frame.to_string().into()));
    }

    fn queue(&self, outgoing: Outgoing) {
        self.link.send(outgoing).expect("the outbox outlives its connection's loop");
    }

    fn receive(&mut self, payload: &[u8]) {
        if self.shared.world().sessions.is_silent(&self.link) {
            return;
        }

        if let Err(CloseReason { code, violation }) = self.handle_payload(payload) {
            self.shared.change(|world| {
                if let Some(why) = violation {
                    world.violations.push(format!("gateway: {why} ({code})"));
                }
                world.sessions.unlink(&self.link);
            });
            self.queue(Outgoing::Close(code));
        }
    }

    fn handle_payload(&mut self, payload: &[u8]) -> Result<(), CloseReason> {
        let frame = match serde_json::from_slice::<Value>(payload) {
            Ok(frame) if payload.len() <= 4096 => frame,
            _ => return violation(4002, "a payload is not JSON of at most 4,096 bytes"),
        };

        let data = &frame["d"];
        match (frame["op"].as_u64(), self.logged_in) {
            (Some(HEARTBEAT), _) => {
                self.shared.world().sessions.confirm(&self.link, data.as_u64().unwrap_or(0));
                self.send(HEARTBEAT_ACK, Value::Null);
                Ok(())
            }
            (Some(IDENTIFY | RESUME), true) => violation(4005, "a second login on one connection"),
            (Some(IDENTIFY), false) => self.identify(data),
            (Some(RESUME), false) => self.resume(data),
            (Some(PRESENCE_UPDATE), true) => Ok(()),
            (Some(PRESENCE_UPDATE), false) => violation(4003, "a payload came before the login"),
            _ => violation(4001, "an opcode that a card game has no use for"),
        }
    }

    fn identify(&mut self, data: &Value) -> Result<(), CloseReason> {
        authenticate(data)?;

        let intents = match data["intents"].as_u64() {
            Some(intents) if intents & PRIVILEGED_INTENTS != 0 => {
                return violation(4014, "the bot asks for a privileged intent");
            }
            Some(intents) if intents & !KNOWN_INTENTS == 0 => intents,
            _ => return violation(4013, "the intents are missing or unknown"),
        };

        let shards = self.shared.options.shards;
        let shard = data["shard"][0].as_u64().unwrap_or(0);
        match data["shard"][1].as_u64().unwrap_or(1) {
            total if total < shards => return violation(4011, "the bot runs too few shards"),
            total if total > shards || shard >= total => return violation(4010, "no such shard"),
            _ => {}
        }

        self.shared.change(|world| {
            let guilds = world.guilds.iter().filter(|guild| guild.shard(shards) == shard);
            let guilds: Value = guilds.map(|id| json!({"id": id, "unavailable": true})).collect();
            let ready = json!({
                "v": 10,
                "user": bot_json(),
                "guilds": guilds,
                "shard": [shard, shards],
                "resume_gateway_url": format!("{}/resume", self.shared.gateway_url()),
                "application": {"id": APPLICATION.to_string(), "flags": 0},
            });
            world.sessions.identify(shard, intents, &self.link, ready);
        });

        self.logged_in = true;
        Ok(())
    }

    fn resume(&mut self, data: &Value) -> Result<(), CloseReason> {
        authenticate(data)?;
        let session = text(&data["session_id"]);
        let last_sequence = data["seq"].as_u64().unwrap_or(0);
        self.logged_in = self.shared.change(|world| world.sessions.resume(session, last_sequence, &self.link));
        if !self.logged_in {
            self.send(INVALID_SESSION, json!(false));
        }
        Ok(())
    }
}

/// Checks the token. A wrong one is the operator's mistake, so it is not a violation.
fn authenticate(data: &Value) -> Result<(), CloseReason> {
    let token = text(&data["token"]);
    if token.strip_prefix("Bot ").unwrap_or(token) == TOKEN {
        Ok(())
    } else {
        Err(CloseReason { code: 4004, violation: None })
    }
}
