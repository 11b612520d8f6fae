//! A pop-up form.

use serde_json::{Value, json};

use super::{ACTION_ROW, items, optional_text, text};
use crate::ids::{ChannelId, MessageId, UserId};

const TEXT_INPUT: u8 = 4;
const LABEL: u8 = 18;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Modal {
    pub custom_id: String,
    pub title: String,
    pub inputs: Vec<TextInput>,
    pub shown_to: UserId,
    pub channel: ChannelId,
    /// The message whose button opened the form.
    pub opened_from: Option<MessageId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextInput {
    pub custom_id: String,
    pub label: String,
    pub placeholder: Option<String>,
    /// The text that the input holds when the form opens.
    pub value: Option<String>,
    pub required: bool,
    pub min_length: usize,
    pub max_length: usize,
    /// Whether the input was wrapped in a label and not a row. A submission comes back in the same wrapper.
    in_label: bool,
}

impl TextInput {
    /// Reads one line of a form, unless it holds something other than a single text input.
    pub(crate) fn from_json(line: &Value) -> Option<Self> {
        let in_label = line["type"] == LABEL;
        let (input, label) = match items(&line["components"]) {
            [] if in_label => (&line["component"], &line["label"]),
            [input] if line["type"] == ACTION_ROW => (input, &input["label"]),
            _ => return None,
        };
        (input["type"] == TEXT_INPUT).then(|| Self {
            custom_id: text(&input["custom_id"]).to_owned(),
            label: text(label).to_owned(),
            placeholder: optional_text(&input["placeholder"]),
            value: optional_text(&input["value"]),
            required: input["required"] != false,
            min_length: input["min_length"].as_u64().unwrap_or(0) as usize,
            max_length: input["max_length"].as_u64().unwrap_or(4000) as usize,
            in_label,
        })
    }

    /// Whether Discord's client would let the user submit this text.
    pub(crate) fn accepts(&self, typed: &str) -> bool {
        match typed.chars().count() {
            0 => !self.required,
            length => (self.min_length..=self.max_length).contains(&length),
        }
    }

    /// The input as it appears in a submission.
    pub(crate) fn submitted(&self, typed: &str) -> Value {
        let input = json!({"type": TEXT_INPUT, "custom_id": self.custom_id, "value": typed});
        if self.in_label {
            json!({"type": LABEL, "component": input})
        } else {
            json!({"type": ACTION_ROW, "components": [input]})
        }
    }
}
