//! What a person has on screen.

mod component;
mod emoji;
mod message;
mod modal;

pub(crate) use component::{ACTION_ROW, BUTTON, CHANNEL_SELECT, STRING_SELECT, USER_SELECT};
pub use component::{Button, Component, Select, SelectOption};
pub use emoji::Emoji;
pub(crate) use message::embed_texts;
pub use message::{Attachment, Message};
pub use modal::{Modal, TextInput};

use serde_json::Value;

/// The items of a JSON array, where a missing array is an empty one.
pub(crate) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A JSON string, where a missing string is an empty one.
pub(crate) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn optional_text(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned)
}
