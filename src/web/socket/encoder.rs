//! Writes a socket's frames as JSON. For a client that asks, a view of the table is sent as its changes from the last.

use axum::extract::ws::Message;
use serde::Deserialize;
use serde_json::value::to_raw_value;

use crate::wire::{Changes, CurrentTable, Frame, Game};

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
    last_game: Option<Box<Game>>,
}

impl Encoder {
    pub const fn new(views: Views) -> Encoder {
        Encoder { views, last_game: None }
    }

    pub fn encode(&mut self, frame: Frame) -> Message {
        let Frame::Table { table } = &frame else { return text(&frame) };

        let message = match (self.last_game.take(), table) {
            (Some(old), CurrentTable::Game(new)) => {
                let changes = to_raw_value(&Changes { old: &*old, new }).expect("a view has only string keys");
                text(&Frame::Changes { changes })
            }
            _ => text(&frame),
        };

        if let (Views::Changes, Frame::Table { table: CurrentTable::Game(game) }) = (self.views, frame) {
            self.last_game = Some(game);
        }
        message
    }
}

pub(super) fn text(frame: &Frame) -> Message {
    let mut json = Vec::with_capacity(USUAL_FRAME);
    serde_json::to_writer(&mut json, frame).expect("a frame has only string keys");
    Message::Text(json.try_into().expect("JSON is UTF-8"))
}
