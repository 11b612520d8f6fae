//! The browser table beside the bot.

use reqwest::Method;
use serde_json::Value;
use standin::Options;
use tokio::time::timeout;

use super::{Guest, Scene, Socket, eventually, guest::PATIENCE};

const SERVING: &str = "serving the browser table";

impl Scene {
    /// Like `new`, with the browser table served too, behind a proxy on loopback.
    pub async fn with_web() -> Scene {
        Scene::with_client_secret("").await
    }

    pub async fn with_client_secret(secret: &str) -> Scene {
        let mut scene = Scene::prepare(Options::steady(), 0).await.serving_browsers();
        scene.set_variable("DISCORD_CLIENT_SECRET", secret);
        scene.started().await
    }

    /// From the next start, the browser table and the metrics are served.
    pub fn serving_browsers(mut self) -> Scene {
        self.set_variable("BONDI_WEB", "0");
        self.set_variable("BONDI_METRICS", "0");
        self.set_variable("BONDI_PROXY", "127.0.0.1");
        self
    }

    /// Starts the process without waiting for Discord, and returns the browser table's new port.
    pub async fn start_site(&mut self) -> u16 {
        let earlier_starts = self.log().matches(SERVING).count();
        self.launch_bot();
        self.logs(SERVING, earlier_starts + 1).await;
        self.port_after(SERVING).await
    }

    /// Reads `/health` or `/metrics`.
    pub async fn monitor(&self, path: &str) -> String {
        let operator = Guest::visiting(self.port_after("serving /health").await);
        operator.request(Method::GET, path, String::new()).await.text().await.unwrap()
    }

    /// Waits until the server has exactly so many sockets, and its rooms and tables have taken that in.
    pub async fn has_sockets(&self, count: usize) {
        let line = format!("bondi_sockets {count}\n");
        eventually(&line, async || self.monitor("/metrics").await.contains(&line).then_some(())).await;
        self.calls_land().await;
    }

    /// The one that the log last gave after this text.
    pub async fn port_after(&self, text: &str) -> u16 {
        let read = async || self.log().rsplit_once(text)?.1.lines().next()?.rsplit([':', '=']).next()?.parse().ok();
        eventually(text, read).await
    }

    pub async fn visitor(&self) -> Guest {
        Guest::visiting(self.port_after(SERVING).await)
    }

    pub async fn guest(&self) -> Guest {
        self.visitor().await.signed_in().await
    }
}

impl Guest {
    /// The same browser, after a restart has moved the server to this port.
    pub fn at(&self, port: u16) -> Guest {
        Guest { port, ..self.clone() }
    }

    /// Returns the status and the body.
    pub async fn get(&self, path: &str) -> (u16, Value) {
        let response = self.request(Method::GET, &format!("/api/v1/{path}"), String::new()).await;
        (response.status().as_u16(), response.json().await.unwrap())
    }
}

impl Socket {
    /// Skips frames until one of this type has a body that passes the test, and returns that body.
    pub async fn view(&mut self, frame_type: &str, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let is_it = |text: &str| {
            let frame: Value = serde_json::from_str(text).unwrap();
            frame["type"] == frame_type && is_wanted(&frame[frame_type])
        };
        let found = self.find(is_it).await;
        found.unwrap_or_else(|| panic!("the awaited {frame_type} frame never came"))[frame_type].take()
    }

    /// Reads until the server closes the socket. Returns the code that it gave, and the frames before that.
    pub async fn end(&mut self) -> (String, Vec<String>) {
        let mut frames = Vec::new();
        let read_all = async {
            while let Some(frame) = self.next().await {
                frames.push(frame);
            }
        };
        timeout(PATIENCE, read_all).await.expect("the socket is closed");

        let last: Value = serde_json::from_str(&frames.pop().expect("the server says why")).unwrap();
        assert_eq!(last["type"], "end");
        (last["problem"]["code"].as_str().unwrap().into(), frames)
    }
}
