//! A message at one moment.

use std::fmt;
use std::sync::Arc;

use serde_json::Value;

use super::{Button, Component, Select, items};
use crate::ids::{BOT, ChannelId, MessageId, UserId};

/// A snapshot: later edits do not change it.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: MessageId,
    pub channel: ChannelId,
    pub author: UserId,
    /// The one person who sees an ephemeral message.
    pub only_for: Option<UserId>,
    pub content: String,
    pub embeds: Vec<Value>,
    pub rows: Vec<Vec<Component>>,
    pub attachments: Vec<Attachment>,
    /// Whether the message is still the placeholder of a deferred answer.
    pub loading: bool,
    /// How often the message had been edited when the snapshot was taken.
    pub edits: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attachment {
    pub id: u64,
    pub filename: String,
    /// The alt text.
    pub description: Option<String>,
    pub content_type: Option<String>,
    pub bytes: Arc<[u8]>,
}

impl Message {
    /// The content and every text in the embeds, one to a line. It reads as it looks: with no-break spaces
    /// as spaces, and without the selector that keeps a symbol from becoming an emoji.
    pub fn text(&self) -> String {
        let mut texts = vec![self.content.as_str()];
        texts.extend(self.embeds.iter().flat_map(embed_texts));
        texts.retain(|text| !text.is_empty());
        texts.join("\n").replace('\u{a0}', " ").replace('\u{fe0e}', "")
    }

    pub fn buttons(&self) -> Vec<&Button> {
        let buttons = self.rows.iter().flatten().filter_map(|component| match component {
            Component::Button(button) => Some(button),
            Component::Select(_) => None,
        });
        buttons.collect()
    }

    /// The button with exactly this label; of several, an enabled one.
    pub fn button(&self, label: &str) -> Option<&Button> {
        let named = self.buttons().into_iter().filter(|button| button.name() == label);
        named.min_by_key(|button| button.disabled)
    }

    pub fn selects(&self) -> Vec<&Select> {
        let selects = self.rows.iter().flatten().filter_map(|component| match component {
            Component::Select(select) => Some(select),
            Component::Button(_) => None,
        });
        selects.collect()
    }

    pub fn is_from_bot(&self) -> bool {
        self.author == BOT
    }

    /// Whether it is public or `user`'s own.
    pub fn is_visible_to(&self, user: UserId) -> bool {
        self.only_for.is_none_or(|owner| owner == user)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.content.is_empty() && self.embeds.is_empty() && self.rows.is_empty() && self.attachments.is_empty()
    }
}

/// The texts of an embed, from top to bottom.
pub(crate) fn embed_texts(embed: &Value) -> impl Iterator<Item = &str> {
    let fields = items(&embed["fields"]).iter().flat_map(|field| [&field["name"], &field["value"]]);
    [&embed["author"]["name"], &embed["title"], &embed["description"]]
        .into_iter()
        .chain(fields)
        .chain([&embed["footer"]["text"]])
        .filter_map(Value::as_str)
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "--- message {} in {}", self.id, self.channel)?;
        if !self.is_from_bot() {
            write!(f, ", from {}", self.author)?;
        }
        if let Some(user) = self.only_for {
            write!(f, ", only for {user}")?;
        }
        if self.loading {
            write!(f, ", loading")?;
        }

        for line in self.text().lines() {
            write!(f, "\n{line}")?;
        }
        for file in &self.attachments {
            let alt_text = file.description.as_deref().unwrap_or("no alt text");
            write!(f, "\n(file {}: {alt_text})", file.filename)?;
        }
        for row in &self.rows {
            let row: Vec<_> = row.iter().map(Component::to_string).collect();
            write!(f, "\n{}", row.join(" "))?;
        }
        Ok(())
    }
}
