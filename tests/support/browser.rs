//! A client of the web API and its WebSocket, as `docs/api.md` describes them.
//!
//! The load benchmark includes this file too, so methods that only tests use are in `web.rs`.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use reqwest::{Method, header};
use serde_json::{Value, json};
use tokio::{
    net::{TcpSocket, TcpStream},
    time::timeout,
};
use websocket::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, client::IntoClientRequest, protocol::WebSocketConfig},
};

/// How long a socket waits for a frame before it gives up.
pub const FRAME_TIMEOUT: Duration = Duration::from_secs(60);

/// One person's browser, which keeps its cookie between requests.
#[derive(Clone)]
pub struct Browser {
    pub port: u16,
    /// The headers of every request, including the cookie once there is one.
    pub headers: header::HeaderMap,
    pub client: reqwest::Client,
}

/// The API's answer to a request.
#[derive(Debug, PartialEq)]
pub struct Reply {
    pub status: u16,
    pub body: Value,
}

/// An open WebSocket to a room.
pub struct Socket(WebSocketStream<TcpStream>);

impl Browser {
    /// A browser with no cookie, for the server on this port.
    pub fn new(port: u16) -> Browser {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        Browser { port, headers: header::HeaderMap::new(), client }
    }

    pub fn with_header(mut self, name: &'static str, value: &str) -> Browser {
        self.headers.insert(name, value.parse().unwrap());
        self
    }

    /// Signs in as an anonymous person, who has a cookie but no account.
    pub async fn signed_in(mut self) -> Browser {
        assert_eq!(self.post("guests", json!({})).await.status, 200);
        self
    }

    /// Sends a request to any path of the site, and keeps no cookie from the response.
    pub async fn request(&self, method: Method, path: &str, body: String) -> reqwest::Response {
        let url = format!("http://127.0.0.1:{}{path}", self.port);
        self.client.request(method, url).headers(self.headers.clone()).body(body).send().await.unwrap()
    }

    /// Posts to a path under `/api/v1/`, and keeps any cookie that the response sets.
    pub async fn post(&mut self, path: &str, body: Value) -> Reply {
        let response = self.request(Method::POST, &format!("/api/v1/{path}"), body.to_string()).await;
        if let Some(set_cookie) = response.headers().get(header::SET_COOKIE) {
            let cookie = set_cookie.to_str().unwrap().split(';').next().unwrap();
            self.headers.insert(header::COOKIE, cookie.parse().unwrap());
        }
        Reply::read(response).await
    }

    /// Opens a room of friends under this player name, and returns the room's code.
    pub async fn open_room(&mut self, name: &str, rules: Value) -> String {
        self.request_room(json!({ "name": name, "solo": false, "choices": { "values": rules } })).await
    }

    /// Sends a request for a new room, which must succeed, and returns the room's code.
    pub async fn request_room(&mut self, request: Value) -> String {
        let reply = self.post("rooms", request).await;
        assert_eq!(reply.status, 200, "{}", reply.body);
        reply.body["code"].as_str().unwrap().into()
    }

    pub async fn join(&mut self, room: &str, name: &str) -> Reply {
        self.post(&format!("rooms/{room}/join"), json!({ "name": name })).await
    }

    /// Opens the room's WebSocket. Returns `None` if the server is down, or refuses the upgrade.
    pub async fn socket(&self, room: &str) -> Option<Socket> {
        self.socket_on(TcpSocket::new_v4().unwrap(), room).await
    }

    /// Like `socket`, over a TCP socket that the caller has set up.
    pub async fn socket_on(&self, tcp: TcpSocket, room: &str) -> Option<Socket> {
        self.socket_at(tcp, &format!("rooms/{room}/socket")).await
    }

    /// Opens a WebSocket at a path under `/api/v1/`.
    pub async fn socket_at(&self, tcp: TcpSocket, path: &str) -> Option<Socket> {
        self.socket_at_path(tcp, &format!("/api/v1/{path}")).await
    }

    /// Opens a WebSocket at any path of the site.
    pub async fn socket_at_path(&self, tcp: TcpSocket, path: &str) -> Option<Socket> {
        let stream = tcp.connect(([127, 0, 0, 1], self.port).into()).await.ok()?;
        stream.set_nodelay(true).ok()?;

        let url = format!("ws://127.0.0.1:{}{path}", self.port);
        let mut request = url.into_client_request().unwrap();
        request.headers_mut().extend(self.headers.clone());

        let small_buffer = WebSocketConfig::default().read_buffer_size(4096);
        let (socket, _) = client_async_with_config(request, stream, Some(small_buffer)).await.ok()?;
        Some(Socket(socket))
    }
}

impl Reply {
    pub async fn read(response: reqwest::Response) -> Reply {
        let status = response.status().as_u16();
        Reply { status, body: response.json().await.unwrap() }
    }
}

impl Socket {
    pub async fn send(&mut self, text: String) {
        // If the server has closed the socket, the next read shows it.
        let _ = self.0.send(Message::text(text)).await;
    }

    /// The next text frame, or `None` once the socket is closed.
    pub async fn next(&mut self) -> Option<String> {
        loop {
            // Reading a ping answers it.
            let message = self.0.next().await?.ok()?;
            if !message.is_ping() {
                return message.is_text().then(|| message.to_string());
            }
        }
    }

    /// Skips frames until one contains this text, and returns that frame.
    pub async fn wait_for_text(&mut self, text: &str) -> Value {
        let found = self.find(|frame| frame.contains(text)).await;
        found.unwrap_or_else(|| panic!("no frame had {text}"))
    }

    /// Skips frames until one is wanted. Returns `None` if the socket closes first, or the wait times out.
    pub async fn find(&mut self, is_wanted: impl Fn(&str) -> bool) -> Option<Value> {
        let search = async {
            while let Some(frame) = self.next().await {
                if is_wanted(&frame) {
                    return serde_json::from_str(&frame).ok();
                }
            }
            None
        };
        timeout(FRAME_TIMEOUT, search).await.ok().flatten()
    }

    /// Sends an intent, and returns the `problem` of the server's answer, which is null if the intent was accepted.
    pub async fn try_intent(&mut self, intent: Value) -> Value {
        self.send(json!({ "id": 1, "intent": intent }).to_string()).await;
        let mut answer = self.wait_for_text(r#""problem":"#).await;
        answer["problem"].take()
    }
}

/// Applies the body of a `changes` frame to the view before it.
pub fn apply_changes(view: &mut Value, changes: &Value) {
    let Some(members) = changes.as_object().filter(|_| view.is_object() || view.is_array()) else {
        *view = changes.clone();
        return;
    };

    for (key, change) in members {
        let member = if view.is_array() { &mut view[key.parse::<usize>().unwrap()] } else { &mut view[key] };
        apply_changes(member, change);
    }
}
