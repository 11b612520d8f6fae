//! Writes a socket's frames as JSON. For a client that asks, a view of the table is sent as its changes from the last.

use std::collections::BTreeMap;

use axum::extract::ws::Message;
use serde::Deserialize;
use serde_json::value::{RawValue, to_raw_value};

use crate::wire::{CurrentTable, Frame};

/// Enough bytes for most frames, so that serialising one seldom allocates twice.
const USUAL_FRAME: usize = 512;

/// How a client wants the views after its first.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Views {
    #[default]
    Whole,
    Changes,
}

pub(super) struct Encoder {
    views: Views,
    /// The view of a match that the client now has.
    last_game: Option<Box<RawValue>>,
}

impl Encoder {
    pub const fn new(views: Views) -> Encoder {
        Encoder { views, last_game: None }
    }

    pub fn encode(&mut self, frame: &Frame) -> Message {
        let Frame::Table { table } = frame else { return text(frame) };
        let last_game = self.last_game.take();
        if self.views == Views::Whole || !matches!(table, CurrentTable::Game(_)) {
            return text(frame);
        }

        let json = to_raw_value(table).expect("a view has only string keys");
        // The allocator would keep the whole buffer that the JSON grew in, so the copy that lasts is made to measure.
        let game = self.last_game.insert(json.clone());
        match last_game.and_then(|last_game| changes(&last_game, game)) {
            Some(changes) => text(&Frame::Changes { changes }),
            None => text(frame),
        }
    }
}

pub(super) fn text(frame: &Frame) -> Message {
    let mut json = Vec::with_capacity(USUAL_FRAME);
    serde_json::to_writer(&mut json, frame).expect("a frame has only string keys");
    Message::Text(json.try_into().expect("JSON is UTF-8"))
}

/// What turns `old` into `new`, as `docs/api.md` describes. `None` if an object has gained or lost a field.
///
/// A JSON merge patch would not do, since it can neither set a null nor change one item of a list.
fn changes(old: &RawValue, new: &RawValue) -> Option<Box<RawValue>> {
    let is_a_list_of_objects = |json: &RawValue| json.get().starts_with("[{");
    let is_an_object = |json: &RawValue| json.get().starts_with('{');

    if is_an_object(old) && is_an_object(new) {
        let old: BTreeMap<&str, &RawValue> = serde_json::from_str(old.get()).ok()?;
        let new: BTreeMap<&str, &RawValue> = serde_json::from_str(new.get()).ok()?;
        return if old.keys().eq(new.keys()) { changed_members(old.into_values(), new) } else { None };
    }

    if is_a_list_of_objects(old) && is_a_list_of_objects(new) {
        let old: Vec<&RawValue> = serde_json::from_str(old.get()).ok()?;
        let new: Vec<&RawValue> = serde_json::from_str(new.get()).ok()?;
        if old.len() == new.len() {
            return changed_members(old, new.into_iter().enumerate());
        }
    }
    Some(new.to_owned())
}

/// An object with the changes of each member that has any, under its key.
fn changed_members<'a, K: Ord + serde::Serialize>(
    old: impl IntoIterator<Item = &'a RawValue>,
    new: impl IntoIterator<Item = (K, &'a RawValue)>,
) -> Option<Box<RawValue>> {
    let mut changed = BTreeMap::new();
    for (old, (key, new)) in old.into_iter().zip(new) {
        if old.get() != new.get() {
            changed.insert(key, changes(old, new)?);
        }
    }
    to_raw_value(&changed).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_differs_is_sent() {
        for (old, new, expected) in [
            (r#"{"a":1,"b":2}"#, r#"{"a":1,"b":2}"#, Some("{}")),
            (r#"{"a":1,"b":{"c":2,"d":3}}"#, r#"{"a":null,"b":{"c":2,"d":4}}"#, Some(r#"{"a":null,"b":{"d":4}}"#)),
            (r#"{"a":null}"#, r#"{"a":{"b":1}}"#, Some(r#"{"a":{"b":1}}"#)),
            (r#"{"a":["2S","3S"]}"#, r#"{"a":["2S","4S"]}"#, Some(r#"{"a":["2S","4S"]}"#)),
            (r#"{"a":[{"b":1},{"b":2}]}"#, r#"{"a":[{"b":1},{"b":3}]}"#, Some(r#"{"a":{"1":{"b":3}}}"#)),
            (r#"{"a":[{"b":1},{"b":2}]}"#, r#"{"a":[{"b":1}]}"#, Some(r#"{"a":[{"b":1}]}"#)),
            (r#"{"a":{"b":1}}"#, r#"{"a":{"c":1}}"#, None),
        ] {
            let found = changes(serde_json::from_str(old).unwrap(), serde_json::from_str(new).unwrap());
            assert_eq!(found.as_deref().map(RawValue::get), expected, "{old} to {new}");
        }
    }
}
