//! A program that uses the browser table's API, as `docs/api.md` describes it.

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

pub const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Guest {
    pub port: u16,
    /// Sent with every request. The cookie is among them once there is one.
    pub headers: header::HeaderMap,
    pub client: reqwest::Client,
}

pub struct Socket(pub WebSocketStream<TcpStream>);

impl Guest {
    /// One who has yet to do anything.
    pub fn visiting(port: u16) -> Guest {
        Guest { port, headers: Default::default(), client: reqwest::Client::builder().no_proxy().build().unwrap() }
    }

    pub fn with(mut self, name: &'static str, value: &str) -> Guest {
        self.headers.insert(name, value.parse().unwrap());
        self
    }

    pub async fn signed_in(mut self) -> Guest {
        assert_eq!(self.post("guests", json!({})).await.0, 200);
        self
    }

    pub async fn request(&self, method: Method, path: &str, body: String) -> reqwest::Response {
        let url = format!("http://127.0.0.1:{}{path}", self.port);
        self.client.request(method, url).headers(self.headers.clone()).body(body).send().await.unwrap()
    }

    /// Returns the status and the body.
    pub async fn post(&mut self, path: &str, body: Value) -> (u16, Value) {
        let response = self.request(Method::POST, &format!("/api/v1/{path}"), body.to_string()).await;
        if let Some(cookie) = response.headers().get(header::SET_COOKIE) {
            self.headers.insert(header::COOKIE, cookie.to_str().unwrap().split(';').next().unwrap().parse().unwrap());
        }
        (response.status().as_u16(), response.json().await.unwrap())
    }

    /// Returns its code.
    pub async fn open_room(&mut self, name: &str, solo: bool, rules: Value) -> String {
        let (status, room) =
            self.post("rooms", json!({ "name": name, "solo": solo, "choices": { "values": rules } })).await;
        assert_eq!(status, 200, "{room}");
        room["code"].as_str().unwrap().into()
    }

    pub async fn join(&mut self, room: &str, name: &str) -> (u16, Value) {
        self.post(&format!("rooms/{room}/join"), json!({ "name": name })).await
    }

    /// `None` if the server is down, or refuses the upgrade.
    pub async fn socket(&self, room: &str) -> Option<Socket> {
        self.socket_on(TcpSocket::new_v4().unwrap(), room).await
    }

    pub async fn socket_on(&self, tcp: TcpSocket, room: &str) -> Option<Socket> {
        let stream = tcp.connect(([127, 0, 0, 1], self.port).into()).await.ok()?;
        let mut request =
            format!("ws://127.0.0.1:{}/api/v1/rooms/{room}/socket", self.port).into_client_request().unwrap();
        request.headers_mut().extend(self.headers.clone());
        stream.set_nodelay(true).ok()?;
        let small = WebSocketConfig::default().read_buffer_size(4096);
        Some(Socket(client_async_with_config(request, stream, Some(small)).await.ok()?.0))
    }
}

impl Socket {
    pub async fn send(&mut self, text: String) {
        // A socket that the server has closed shows in what is read next.
        let _ = self.0.send(Message::text(text)).await;
    }

    /// `None` once it is closed.
    pub async fn next(&mut self) -> Option<String> {
        loop {
            // Reading a ping answers it.
            let message = self.0.next().await?.ok()?;
            if !message.is_ping() {
                return message.is_text().then(|| message.to_string());
            }
        }
    }

    /// Skips frames until one has this text.
    pub async fn until(&mut self, text: &str) -> Value {
        let found = self.find(|frame| frame.contains(text)).await;
        found.unwrap_or_else(|| panic!("no frame had {text}"))
    }

    /// `None` if the socket closes first, or stays silent for too long.
    pub async fn find(&mut self, is_wanted: impl Fn(&str) -> bool) -> Option<Value> {
        let search = async {
            while let Some(frame) = self.next().await {
                if is_wanted(&frame) {
                    return serde_json::from_str(&frame).ok();
                }
            }
            None
        };
        timeout(PATIENCE, search).await.ok().flatten()
    }

    /// Returns the problem, which is null if there is none.
    pub async fn ask(&mut self, intent: Value) -> Value {
        self.send(json!({ "id": 1, "intent": intent }).to_string()).await;
        self.until(r#""problem":"#).await["problem"].take()
    }
}
