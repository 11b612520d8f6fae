//! Discord's responses. Most are whole messages of which little is wanted, so each is parsed only on demand.

use bytes::Bytes;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Failure;

/// Ids grow with time, so a later message has a greater one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MessageId(pub u64);

#[derive(Default)]
pub struct Reply(pub(super) Bytes);

#[derive(Deserialize)]
struct Identified {
    id: serenity::all::GenericId,
}

#[derive(Deserialize)]
struct Callback {
    resource: Resource,
}

#[derive(Deserialize)]
struct Resource {
    message: Identified,
}

impl Reply {
    /// The body, or `Null` if it is not JSON.
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.0).unwrap_or_default()
    }

    /// The id of the message or channel that was made.
    pub fn id(&self) -> Result<u64, Failure> {
        let made = serde_json::from_slice::<Identified>(&self.0);
        made.map(|made| made.id.get()).map_err(|_| Failure::Unavailable("an answer had no id".into()))
    }

    pub fn message(&self) -> Result<MessageId, Failure> {
        self.id().map(MessageId)
    }

    /// The message that an interaction's first answer made, if Discord says.
    pub(super) fn message_of_callback(&self) -> Option<MessageId> {
        let callback: Callback = serde_json::from_slice(&self.0).ok()?;
        Some(MessageId(callback.resource.message.id.get()))
    }
}
