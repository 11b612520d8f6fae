//! The application's own emojis.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Value, json};

use super::{DeletedBy, World, bot_json};
use crate::check::emoji::ids_in;
use crate::error::{ApiResult, ErrorCode};
use crate::screen::{Component, Emoji};

const MAX_EMOJIS: usize = 2000;

#[derive(Default)]
pub(crate) struct Emojis {
    pub by_id: BTreeMap<u64, Emoji>,
    pub refuses_uploads: bool,
    removed: HashMap<u64, DeletedBy>,
}

impl Emojis {
    /// Deletes an emoji, and returns whether there was one.
    pub fn remove(&mut self, id: u64, deleted_by: DeletedBy) -> bool {
        let was_there = self.by_id.remove(&id).is_some();
        if was_there {
            self.removed.insert(id, deleted_by);
        }
        was_there
    }

    /// The first emoji id in the text that never existed. Discord accepts such text with no error, and shows the bare
    /// name.
    pub(super) fn invented_in(&self, text: &str) -> Option<u64> {
        ids_in(text).find(|id| !self.by_id.contains_key(id) && !self.removed.contains_key(id))
    }
}

fn emoji_json(emoji: &Emoji) -> Value {
    json!({
        "id": emoji.id.to_string(),
        "name": emoji.name,
        "user": bot_json(),
        "roles": [],
        "require_colons": true,
        "managed": false,
        "animated": false,
        "available": true,
    })
}

impl World {
    pub fn list_emojis(&self) -> Value {
        json!({"items": self.emojis.by_id.values().map(emoji_json).collect::<Value>()})
    }

    pub fn upload_emoji(&mut self, name: &str, image: Vec<u8>) -> ApiResult<Value> {
        // The operator may have filled the slots, so a bot can't know that one is free.
        if self.emojis.refuses_uploads || self.emojis.by_id.len() >= MAX_EMOJIS {
            return Err(ErrorCode::TOO_MANY_EMOJIS.excused());
        }
        if self.emojis.by_id.values().any(|emoji| emoji.name == name) {
            return Err(ErrorCode::EMOJI_NAME_TAKEN.violation(format!("there is an emoji named {name} already")));
        }

        let emoji = Emoji { id: self.clock.next_id(), name: name.to_owned(), image };
        let json = emoji_json(&emoji);
        self.emojis.by_id.insert(emoji.id, emoji);
        Ok(json)
    }

    pub fn delete_emoji_as_bot(&mut self, id: u64) -> ApiResult {
        self.require_emoji(id, ErrorCode::UNKNOWN_EMOJI)?;
        self.emojis.remove(id, self.this_bot());
        Ok(())
    }

    pub(super) fn require_emojis_on(&self, rows: &[Vec<Component>]) -> ApiResult {
        for id in rows.iter().flatten().flat_map(Component::emoji_ids) {
            self.require_emoji(id, ErrorCode::INVALID_EMOJI)?;
        }
        Ok(())
    }

    fn require_emoji(&self, id: u64, otherwise: ErrorCode) -> ApiResult {
        match self.emojis.removed.get(&id) {
            None if self.emojis.by_id.contains_key(&id) => Ok(()),
            None => Err(otherwise.violation(format!("there never was an emoji {id}"))),
            Some(deleted_by) if *deleted_by == self.this_bot() => {
                Err(otherwise.violation(format!("the bot itself deleted the emoji {id}")))
            }
            Some(_) => Err(otherwise.excused()),
        }
    }
}
