//! What a browser has asked to be alerted to, and how to reach it.

use serde::{Deserialize, Serialize};

use super::Language;

/// A kind of alert. Each can be switched off by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum AlertKind {
    Turn,
    TimeShort,
    TableOpened,
    Tournament,
    NextGame,
}

/// A browser's Web Push subscription. It has no `Debug`, since whoever knows these values can write to that browser.
#[derive(Clone)]
pub struct Subscription {
    /// The push service's URL for this browser.
    pub endpoint: String,
    /// The two keys with which a message to the browser is encrypted (RFC 8291).
    pub public_key: Vec<u8>,
    pub auth_secret: Vec<u8>,
    pub language: Language,
    pub kinds: Vec<AlertKind>,
}
