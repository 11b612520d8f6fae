//! Buttons and select menus.

use std::fmt;

use serde::{Serialize, Serializer, ser::SerializeMap};
use serde_json::{Value, json};

use super::{items, optional_text, text};
use crate::ids::snowflake;

pub(crate) const ACTION_ROW: u8 = 1;
pub(crate) const BUTTON: u8 = 2;
pub(crate) const STRING_SELECT: u8 = 3;
pub(crate) const USER_SELECT: u8 = 5;
pub(crate) const CHANNEL_SELECT: u8 = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Component {
    Button(Button),
    Select(Select),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    /// Empty on a button that shows only an emoji.
    pub label: String,
    /// Empty on a link.
    pub custom_id: String,
    pub disabled: bool,
    pub style: u8,
    pub url: Option<String>,
    /// A Unicode emoji, or a custom one's name.
    pub emoji: Option<String>,
    /// The id of a custom emoji.
    pub emoji_id: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Select {
    /// Discord's component type: 3 for strings, 5 for users, 8 for channels.
    pub kind: u8,
    pub custom_id: String,
    pub placeholder: String,
    pub options: Vec<SelectOption>,
    pub min_values: usize,
    pub max_values: usize,
    pub disabled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SelectOption {
    pub label: String,
    pub value: String,
    pub description: Option<String>,
    pub default: bool,
    /// A Unicode emoji, or a custom one's name.
    pub emoji: Option<String>,
    pub emoji_id: Option<u64>,
}

impl Component {
    /// Reads a component that has passed the checks.
    pub(crate) fn from_json(json: &Value) -> Self {
        let number = |key: &str| json[key].as_u64().unwrap_or(1);
        let custom_id = text(&json["custom_id"]).to_owned();
        let disabled = json["disabled"] == true;
        if json["type"] == BUTTON {
            return Self::Button(Button {
                label: text(&json["label"]).to_owned(),
                custom_id,
                disabled,
                style: number("style") as u8,
                url: optional_text(&json["url"]),
                emoji: optional_text(&json["emoji"]["name"]),
                emoji_id: snowflake(&json["emoji"]["id"]),
            });
        }

        let options = items(&json["options"]).iter().map(|option| SelectOption {
            label: text(&option["label"]).to_owned(),
            value: text(&option["value"]).to_owned(),
            description: optional_text(&option["description"]),
            default: option["default"] == true,
            emoji: optional_text(&option["emoji"]["name"]),
            emoji_id: snowflake(&option["emoji"]["id"]),
        });
        Self::Select(Select {
            kind: number("type") as u8,
            custom_id,
            placeholder: text(&json["placeholder"]).to_owned(),
            options: options.collect(),
            min_values: number("min_values") as usize,
            max_values: number("max_values") as usize,
            disabled,
        })
    }

    pub(crate) fn emoji_ids(&self) -> Vec<u64> {
        match self {
            Self::Button(button) => Vec::from_iter(button.emoji_id),
            Self::Select(select) => select.options.iter().filter_map(|option| option.emoji_id).collect(),
        }
    }
}

impl Button {
    /// What a person would call this button: its label, or else its emoji.
    pub fn name(&self) -> &str {
        match &self.emoji {
            Some(emoji) if self.label.is_empty() => emoji,
            _ => &self.label,
        }
    }
}

/// A button is serialised directly, since building a `Value` for every button is most of the stand-in's work
/// under load.
impl Serialize for Component {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let button = match self {
            Self::Button(button) => button,
            Self::Select(select) => return select.to_json().serialize(serializer),
        };

        let mut json = serializer.serialize_map(None)?;
        json.serialize_entry("type", &BUTTON)?;
        json.serialize_entry("style", &button.style)?;
        json.serialize_entry("disabled", &button.disabled)?;
        match &button.url {
            Some(url) => json.serialize_entry("url", url)?,
            None => json.serialize_entry("custom_id", &button.custom_id)?,
        }
        if !button.label.is_empty() {
            json.serialize_entry("label", &button.label)?;
        }
        if let Some(emoji) = PartialEmoji::of(button.emoji.as_deref(), button.emoji_id) {
            json.serialize_entry("emoji", &emoji)?;
        }
        json.end()
    }
}

impl Select {
    fn to_json(&self) -> Value {
        let mut json = json!({
            "type": self.kind,
            "custom_id": self.custom_id,
            "placeholder": self.placeholder,
            "min_values": self.min_values,
            "max_values": self.max_values,
            "disabled": self.disabled,
        });
        if self.kind == STRING_SELECT {
            let options = self.options.iter().map(|option| {
                let mut json = json!({
                    "label": option.label,
                    "value": option.value,
                    "description": option.description,
                    "default": option.default,
                });
                if let Some(emoji) = PartialEmoji::of(option.emoji.as_deref(), option.emoji_id) {
                    json["emoji"] = json!(emoji);
                }
                json
            });
            json["options"] = options.collect();
        }
        json
    }
}

#[derive(Serialize)]
struct PartialEmoji<'a> {
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
}

impl<'a> PartialEmoji<'a> {
    fn of(name: Option<&'a str>, id: Option<u64>) -> Option<Self> {
        Some(Self { name: name?, id: id.map(|id| id.to_string()) })
    }
}

impl fmt::Display for Component {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |disabled| if disabled { " (disabled)" } else { "" };
        match self {
            Self::Button(button) => write!(f, "[{}{}]", button.name(), mark(button.disabled)),
            Self::Select(select) => {
                let labels: Vec<_> = select.options.iter().map(|option| option.label.as_str()).collect();
                let name = &select.placeholder;
                let mark = mark(select.disabled);
                write!(f, "<{name}{mark}: {}>", labels.join(" | "))
            }
        }
    }
}
