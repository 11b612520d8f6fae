//! The browser table beside the bot.

use reqwest::Method;
use serde_json::Value;
use standin::Options;

use super::{Guest, Scene, eventually};

impl Scene {
    /// Like `new`, with the browser table served too, behind a proxy on loopback.
    pub async fn with_web() -> Scene {
        Scene::with_client_secret("").await
    }

    pub async fn with_client_secret(secret: &str) -> Scene {
        let mut scene = Scene::prepare(Options::steady(), 0).await;
        scene.set_variable("DISCORD_CLIENT_SECRET", secret);
        for (name, value) in [("BONDI_WEB", "0"), ("BONDI_METRICS", "0"), ("BONDI_PROXY", "127.0.0.1")] {
            scene.set_variable(name, value);
        }
        scene.started().await
    }

    /// The one that the log last gave after this text.
    pub async fn port_after(&self, text: &str) -> u16 {
        let read = async || self.log().rsplit_once(text)?.1.lines().next()?.rsplit([':', '=']).next()?.parse().ok();
        eventually(text, read).await
    }

    pub async fn visitor(&self) -> Guest {
        Guest::visiting(self.port_after("serving the browser table").await)
    }

    pub async fn guest(&self) -> Guest {
        self.visitor().await.signed_in().await
    }
}

impl Guest {
    /// Returns the status and the body.
    pub async fn get(&self, path: &str) -> (u16, Value) {
        let response = self.request(Method::GET, &format!("/api/v1/{path}"), String::new()).await;
        (response.status().as_u16(), response.json().await.unwrap())
    }
}
