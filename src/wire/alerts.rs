//! Web Push: subscribing, and what a push holds.

use super::wire;
use crate::people::AlertKind;

wire! { Deserialize:
    /// `endpoint` and `keys` are those of the browser's `PushSubscription`, as its `toJSON` gives them.
    pub struct SubscribeRequest {
        pub endpoint: String,
        pub keys: SubscriptionKeys,
        pub kinds: Vec<AlertKind>,
    }

    pub struct SubscriptionKeys {
        pub p256dh: String,
        pub auth: String,
    }
}

wire! { Serialize:
    /// A push's decrypted body, from which the service worker makes a notification.
    pub struct PushMessage {
        pub title: String,
        pub body: String,
        pub language: &'static str,
        /// The page that a tap opens.
        pub path: String,
        /// It is the same for every alert about one room, so that a newer notification replaces the last.
        pub tag: String,
        /// How many matches are waiting for the person.
        pub badge: usize,
    }
}
