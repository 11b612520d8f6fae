//! The tests' fixture: a channel with two people, and a REST client and a socket that act as the bot.

use futures_util::{SinkExt, StreamExt};
use reqwest::header::HeaderMap;
use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};
use standin::{Answer, ChannelId, Discord, GuildId, Message, MessageId, Options, UserId};
use tokio::net::TcpStream;
use tokio::task::JoinHandle;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

pub const GUILD_MESSAGES: u64 = 1 << 9;
pub const EPHEMERAL: u64 = 64;

pub struct Scene {
    pub discord: Discord,
    pub guild: GuildId,
    pub channel: ChannelId,
    pub aisha: UserId,
    pub hassan: UserId,
    pub socket: Socket,
    http: Client,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Value,
}

/// An interaction that the bot has received.
pub struct Pending {
    pub event: Value,
    /// The path that acknowledges the interaction.
    pub callback: String,
    /// The path that posts follow-ups.
    pub webhook: String,
    /// The path of the `@original` message.
    pub original: String,
    /// The task that waits for what the person gets.
    pub answer: JoinHandle<Answer>,
}

impl Scene {
    pub async fn new() -> Self {
        Self::with(Options::steady()).await
    }

    pub async fn with(options: Options) -> Self {
        let discord = Discord::start_with(options).await;
        let guild = discord.add_guild();
        let http = Client::builder().no_proxy().user_agent("DiscordBot (https://example.invalid, 0)");
        let scene = Self {
            guild,
            channel: discord.add_channel(guild),
            aisha: discord.add_user("Aisha"),
            hassan: discord.add_user("Hassan"),
            socket: Socket::log_in(&discord, GUILD_MESSAGES, [0, 1]).await.0,
            http: http.build().unwrap(),
            discord,
        };
        scene.register(commands()).await.ok();
        scene
    }

    pub fn request(&self, method: &str, path: &str) -> RequestBuilder {
        let url = format!("{}/api/v10{path}", self.discord.api_url());
        let token = format!("Bot {}", self.discord.token());
        self.http.request(method.parse().unwrap(), url).header("authorization", token)
    }

    pub async fn call(&self, method: &str, path: &str, body: Value) -> Reply {
        let request = self.request(method, path);
        Reply::to(if body.is_null() { request } else { request.json(&body) }).await
    }

    pub async fn register(&self, commands: Value) -> Reply {
        self.call("PUT", &format!("/applications/{}/commands", self.discord.bot()), commands).await
    }

    pub async fn post(&self, body: Value) -> Reply {
        self.call("POST", &messages(self.channel), body).await
    }

    /// Posts a message with a `Join` button.
    pub async fn lobby(&self) -> Message {
        let id = self.post(with_rows(json!([row([button("Join")])]))).await.id();
        self.discord.message(id).unwrap()
    }

    /// Aisha runs `/bondi start`.
    pub async fn command(&mut self, options: Value) -> Pending {
        let discord = self.discord.clone();
        let user = self.aisha;
        let channel = self.channel;
        self.receive(async move { discord.command(user, channel, "bondi start", options).await }).await
    }

    /// Aisha presses `Join`.
    pub async fn press(&mut self, message: &Message) -> Pending {
        let discord = self.discord.clone();
        let user = self.aisha;
        let message = message.clone();
        self.receive(async move { discord.press(user, &message, "Join").await }).await
    }

    /// Starts a person's action, and waits until its interaction reaches the bot.
    pub async fn receive(&mut self, act: impl Future<Output = Answer> + Send + 'static) -> Pending {
        let answer = tokio::spawn(act);
        let event = self.socket.event("INTERACTION_CREATE").await;
        let webhook = format!("/webhooks/{}/{}", self.discord.bot(), event["token"].as_str().unwrap());
        let original = format!("{webhook}/messages/@original");
        Pending { callback: callback_path(&event), event, webhook, original, answer }
    }

    /// Sends an interaction response of this type.
    pub async fn answer(&self, pending: &Pending, kind: u8, data: Value) -> Reply {
        self.call("POST", &pending.callback, json!({"type": kind, "data": data})).await
    }

    /// Asserts that the reply is this error, and that it was recorded as a violation, which is returned.
    #[track_caller]
    pub fn assert_violation(&self, reply: Reply, status: u16, code: u32) -> String {
        assert_eq!((reply.status, &reply.body["code"]), (status, &json!(code)), "{reply:?}");
        self.take_violation()
    }

    /// Asserts that the reply is this error, and that it was not recorded as a violation.
    #[track_caller]
    pub fn assert_excused(&self, reply: Reply, status: u16, code: u32) {
        assert_eq!((reply.status, &reply.body["code"]), (status, &json!(code)), "{reply:?}");
        self.discord.assert_clean();
    }

    /// Asserts that there is exactly one violation, and takes it.
    #[track_caller]
    pub fn take_violation(&self) -> String {
        let mut violations = self.discord.take_violations();
        assert_eq!(violations.len(), 1, "{violations:?}");
        violations.remove(0)
    }
}

impl Reply {
    pub async fn to(request: RequestBuilder) -> Self {
        let response = request.send().await.unwrap();
        let status = response.status().as_u16();
        let headers = response.headers().clone();
        Self { status, headers, body: response.json().await.unwrap_or_default() }
    }

    #[track_caller]
    pub fn ok(self) -> Value {
        assert!((200..300).contains(&self.status), "{self:?}");
        self.body
    }

    #[track_caller]
    pub fn id(self) -> MessageId {
        MessageId(self.ok()["id"].as_str().unwrap().parse().unwrap())
    }
}

/// The bot's end of a gateway connection.
pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn connect(discord: &Discord) -> Self {
        let mut socket = Self(connect_async(discord.gateway_url()).await.unwrap().0);
        assert_eq!(socket.next().await.unwrap()["op"], 10);
        socket
    }

    /// Connects and identifies. Returns the socket and the data of its READY event.
    pub async fn log_in(discord: &Discord, intents: u64, shard: [u64; 2]) -> (Self, Value) {
        let mut socket = Self::connect(discord).await;
        socket.send(2, json!({"token": discord.token(), "intents": intents, "shard": shard})).await;
        let ready = socket.event("READY").await;
        (socket, ready)
    }

    pub async fn send(&mut self, opcode: u8, data: Value) {
        self.0.send(Frame::text(json!({"op": opcode, "d": data}).to_string())).await.unwrap();
    }

    /// The next payload, or else the close code.
    pub async fn next(&mut self) -> Result<Value, u16> {
        match self.0.next().await.unwrap().unwrap() {
            Frame::Close(close) => Err(close.unwrap().code.into()),
            frame => Ok(serde_json::from_str(frame.to_text().unwrap()).unwrap()),
        }
    }

    /// Skips to the next event of this name.
    pub async fn event(&mut self, name: &str) -> Value {
        loop {
            let mut payload = self.next().await.unwrap();
            if payload["t"] == name {
                return payload["d"].take();
            }
        }
    }

    /// The names of the events so far. A heartbeat's acknowledgement marks their end.
    pub async fn drain(&mut self) -> Vec<String> {
        self.send(1, Value::Null).await;
        let mut names = Vec::new();
        while let Some(name) = self.next().await.unwrap()["t"].as_str() {
            names.push(name.to_owned());
        }
        names
    }
}

/// A `/bondi start` command with one option of each kind.
pub fn commands() -> Value {
    let option = |name, kind, mut fields: Value| {
        fields["name"] = json!(name);
        fields["type"] = json!(kind);
        fields["description"] = json!("Something to set");
        fields
    };
    let options = [
        option("rounds", 4, json!({"choices": [{"name": "3", "value": 1}, {"name": "7", "value": 3}]})),
        option("seats", 4, json!({"min_value": 2, "max_value": 7})),
        option("rules", 3, json!({"autocomplete": true})),
        option("solo", 5, json!({})),
        option("player", 6, json!({})),
        option("where", 7, json!({})),
    ];
    let start = option("start", 1, json!({"options": options}));
    json!([{"name": "bondi", "description": "Play", "options": [start]}])
}

pub fn callback_path(event: &Value) -> String {
    let id = event["id"].as_str().unwrap();
    let token = event["token"].as_str().unwrap();
    format!("/interactions/{id}/{token}/callback")
}

pub fn messages(channel: ChannelId) -> String {
    format!("/channels/{channel}/messages")
}

pub fn path_of(message: &Message) -> String {
    format!("{}/{}", messages(message.channel), message.id)
}

pub fn say(content: &str) -> Value {
    json!({"content": content, "allowed_mentions": {"parse": []}})
}

/// A short message with one more field.
pub fn with(key: &str, value: Value) -> Value {
    let mut body = say("Hello");
    body[key] = value;
    body
}

pub fn with_rows(rows: Value) -> Value {
    with("components", rows)
}

pub fn row(components: impl IntoIterator<Item = Value>) -> Value {
    json!({"type": 1, "components": Value::from_iter(components)})
}

pub fn button(label: &str) -> Value {
    json!({"type": 2, "style": 1, "label": label, "custom_id": label})
}

pub fn form() -> Value {
    let input = json!({"type": 4, "custom_id": "seconds", "label": "Seconds", "style": 1});
    json!({"custom_id": "timer", "title": "Timer", "components": [row([input])]})
}

/// What the task panicked with.
pub async fn panic_of<T: std::fmt::Debug>(task: JoinHandle<T>) -> String {
    *task.await.unwrap_err().into_panic().downcast::<String>().unwrap()
}
