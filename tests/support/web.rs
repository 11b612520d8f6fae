//! Runs the web server beside the bot, and adds the methods of `Browser` and `Socket` that only tests use.

use reqwest::Method;
use serde_json::{Value, json};
use tokio::time::timeout;

use super::{Browser, Reply, Scene, Socket, browser::FRAME_TIMEOUT, eventually, eventually_true};

/// The start of the log line that gives the site's port.
const SERVING: &str = "serving the browser table";

/// How the server closed a socket.
pub struct Closed {
    /// The code of the problem that the server gave as its reason.
    pub code: String,
    /// The unread frames that came before the reason.
    pub frames: Vec<String>,
}

impl Scene {
    /// Like `new`, and serves the browser table too, as if behind a proxy on loopback.
    pub async fn with_web() -> Scene {
        Scene::with_client_secret("").await
    }

    /// Like `with_web`, with this OAuth client secret. The Activity and logging in with Discord need one.
    pub async fn with_client_secret(secret: &str) -> Scene {
        let mut scene = Scene::prepare().await.serving_browsers();
        scene.set_variable("DISCORD_CLIENT_SECRET", secret);
        scene.started().await
    }

    /// From the bot's next start, serves the browser table and the metrics, each on any free port.
    pub fn serving_browsers(mut self) -> Scene {
        self.set_variable("BONDI_WEB", "0");
        self.set_variable("BONDI_METRICS", "0");
        self.set_variable("BONDI_PROXY", "127.0.0.1");
        self
    }

    /// Starts the bot without waiting for it to log in to Discord, and returns the browser table's new port.
    pub async fn start_site(&mut self) -> u16 {
        let earlier_starts = self.log().matches(SERVING).count();
        self.launch_bot();
        self.wait_for_log(SERVING, earlier_starts + 1).await;
        self.logged_port(SERVING).await
    }

    /// The port at the end of the last log line that contains this text.
    async fn logged_port(&self, text: &str) -> u16 {
        let read_port = async || {
            let log = self.log();
            let (_, after_text) = log.rsplit_once(text)?;
            let rest_of_line = after_text.lines().next()?;
            rest_of_line.rsplit([':', '=']).next()?.parse().ok()
        };
        eventually(text, read_port).await
    }

    /// Requests `/health` or `/metrics`.
    pub async fn monitoring_response(&self, path: &str) -> reqwest::Response {
        let operator = Browser::new(self.logged_port("serving /health").await);
        operator.request(Method::GET, path, String::new()).await
    }

    /// The text of `/health` or `/metrics`.
    pub async fn monitoring(&self, path: &str) -> String {
        self.monitoring_response(path).await.text().await.unwrap()
    }

    /// Waits until the server has exactly so many sockets, and its rooms and tables have reacted to that.
    pub async fn wait_for_sockets(&self, count: usize) {
        let line = format!("bondi_sockets {count}\n");
        eventually_true(&line, async || self.monitoring("/metrics").await.contains(&line)).await;
        self.settle().await;
    }

    pub async fn advance_until_tables_in_memory(&self, count: usize) {
        self.advance_until_metric(format!("bondi_tables {count}\n")).await;
    }

    pub async fn advance_until_tournaments_in_memory(&self, count: usize) {
        self.advance_until_metric(format!("bondi_tournaments {count}\n")).await;
    }

    /// Moves the clock on, ten seconds at a time, until the metrics have this line.
    async fn advance_until_metric(&self, line: String) {
        let has_the_line = async || {
            self.advance(10);
            self.monitoring("/metrics").await.contains(&line)
        };
        eventually_true(&line, has_the_line).await;
    }

    /// A new browser with no cookie.
    pub async fn visitor(&self) -> Browser {
        Browser::new(self.logged_port(SERVING).await)
    }

    /// A new browser that is signed in as an anonymous person, who has no account.
    pub async fn anonymous_user(&self) -> Browser {
        self.visitor().await.signed_in().await
    }
}

impl Browser {
    /// The same browser, after a restart has moved the server to this port.
    pub fn on_port(&self, port: u16) -> Browser {
        Browser { port, ..self.clone() }
    }

    /// Gets a path under `/api/v1/`.
    pub async fn get(&self, path: &str) -> Reply {
        let response = self.request(Method::GET, &format!("/api/v1/{path}"), String::new()).await;
        Reply::read(response).await
    }

    /// Gets a file, such as a CSV export, from a path under `/api/v1/`.
    pub async fn get_text(&self, path: &str) -> String {
        let response = self.request(Method::GET, &format!("/api/v1/{path}"), String::new()).await;
        response.text().await.unwrap()
    }

    /// Starts a game against computers under this player name, and returns its room's code.
    pub async fn open_solo_room(&mut self, name: &str, rules: Value) -> String {
        self.request_room(json!({ "name": name, "solo": true, "choices": { "values": rules } })).await
    }
}

impl Socket {
    /// Skips frames until one of this type has a wanted body, and returns that body.
    pub async fn wait_for_view(&mut self, frame_type: &str, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let is_wanted_frame = |text: &str| {
            let frame: Value = serde_json::from_str(text).unwrap();
            frame["type"] == frame_type && is_wanted(&frame[frame_type])
        };
        let found = self.find(is_wanted_frame).await;
        let mut frame = found.unwrap_or_else(|| panic!("the awaited {frame_type} frame never came"));
        frame[frame_type].take()
    }

    /// The body of the next frame of this type.
    pub async fn next_view(&mut self, frame_type: &str) -> Value {
        self.wait_for_view(frame_type, |_| true).await
    }

    /// Reads until the server closes the socket.
    pub async fn wait_for_close(&mut self) -> Closed {
        let mut frames = Vec::new();
        let read_all = async {
            while let Some(frame) = self.next().await {
                frames.push(frame);
            }
        };
        timeout(FRAME_TIMEOUT, read_all).await.expect("the socket is closed");

        let last_frame = frames.pop().expect("the server says why");
        let reason: Value = serde_json::from_str(&last_frame).unwrap();
        assert_eq!(reason["type"], "end");
        Closed { code: reason["problem"]["code"].as_str().unwrap().into(), frames }
    }
}
