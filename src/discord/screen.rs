//! A `Screen` is the whole of one message: its text, buttons, menus and files.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use serenity::all::{ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind, UserId};

use super::{control::Control, rendering_marks::add_rendering_marks};

pub const MAX_CONTENT: usize = 2000;
const MAX_DESCRIPTION: usize = 1024;
const MOST_BUTTONS_IN_A_ROW: usize = 5;

#[derive(Clone, Default, PartialEq)]
pub struct Screen {
    pub content: String,
    pub rows: Vec<CreateActionRow>,
    pub files: Vec<Attachment>,
    /// The only people whom the message may notify.
    pub pings: Vec<UserId>,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Attachment {
    pub name: String,
    /// The alt text.
    pub description: String,
    pub bytes: Vec<u8>,
}

/// Length as Discord may count it: in UTF-16 units.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// The longest start of `text` whose `length` is at most `room`.
pub fn truncate(room: usize, text: &str) -> &str {
    let mut used = 0;
    let first_too_many = text.find(|c: char| {
        used += c.len_utf16();
        used > room
    });
    &text[..first_too_many.unwrap_or(text.len())]
}

/// The buffer starts with room for a whole hand, which would otherwise be copied five times as it grows.
pub fn to_json(body: &impl Serialize) -> Vec<u8> {
    let mut json = Vec::with_capacity(4096);
    serde_json::to_writer(&mut json, body).expect("a body has only string keys");
    json
}

pub fn button(label: String, style: ButtonStyle, control: &Control) -> CreateButton {
    CreateButton::new(control.id()).label(label).style(style)
}

/// A menu in which one option is picked.
pub fn menu(control: &Control, placeholder: String, kind: CreateSelectMenuKind) -> CreateActionRow {
    CreateActionRow::SelectMenu(CreateSelectMenu::new(control.id(), kind).placeholder(placeholder))
}

impl Screen {
    pub fn text(content: impl AsRef<str>) -> Screen {
        Screen { content: add_rendering_marks(content.as_ref()), ..Screen::default() }
    }

    pub fn lines(lines: impl IntoIterator<Item = String>) -> Screen {
        Screen::text(lines.into_iter().collect::<Vec<_>>().join("\n").trim())
    }

    /// Adds the buttons in rows of five.
    pub fn buttons(self, buttons: impl IntoIterator<Item = CreateButton>) -> Screen {
        self.buttons_across(MOST_BUTTONS_IN_A_ROW, buttons)
    }

    /// Adds the buttons in rows of `across`.
    pub fn buttons_across(mut self, across: usize, buttons: impl IntoIterator<Item = CreateButton>) -> Screen {
        let buttons: Vec<CreateButton> = buttons.into_iter().collect();
        self.rows.extend(buttons.chunks(across).map(|row| CreateActionRow::Buttons(row.to_vec())));
        self
    }

    pub fn row(mut self, row: CreateActionRow) -> Screen {
        self.rows.push(row);
        self
    }

    /// The same screen with every button disabled.
    pub fn disabled(mut self) -> Screen {
        for row in &mut self.rows {
            if let CreateActionRow::Buttons(buttons) = row {
                *buttons = buttons.drain(..).map(|button| button.disabled(true)).collect();
            }
        }
        self
    }

    /// Whether the text is within Discord's limit for a message.
    pub fn fits(&self) -> bool {
        length(&self.content) <= MAX_CONTENT
    }

    /// Equal for equal screens, so that a writer need not keep the last one to know whether to send this.
    pub fn digest(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        to_json(&self.body(None)).hash(&mut hasher);
        hasher.finish()
    }

    /// The body sets every field, so an edit leaves nothing of the old message.
    pub fn body(&self, flags: Option<u64>) -> Body<'_> {
        let files = self.files.iter().enumerate().map(|(index, file)| {
            let description = truncate(MAX_DESCRIPTION, &file.description);
            json!({ "id": index.to_string(), "filename": file.name, "description": description })
        });
        Body {
            content: &self.content,
            components: self.rows.iter().map(Row).collect(),
            attachments: files.collect(),
            allowed_mentions: Mentions { parse: [], users: self.pings.iter().map(UserId::to_string).collect() },
            flags,
            nonce: None,
        }
    }
}

/// The body of a post or an edit.
#[derive(Serialize)]
pub struct Body<'a> {
    content: &'a str,
    components: Vec<Row<'a>>,
    attachments: Vec<Value>,
    allowed_mentions: Mentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u64>,
    #[serde(flatten)]
    nonce: Option<Nonce>,
}

#[derive(Serialize)]
struct Mentions {
    parse: [(); 0],
    users: Vec<String>,
}

#[derive(Serialize)]
struct Nonce {
    nonce: String,
    enforce_nonce: bool,
}

impl Body<'_> {
    /// Makes a post safe to repeat for a few minutes.
    pub fn once(self, nonce: String) -> Self {
        Body { nonce: Some(Nonce { nonce, enforce_nonce: true }), ..self }
    }
}

/// A row of components, serialised as Discord's schema wants it.
struct Row<'a>(&'a CreateActionRow);

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let CreateActionRow::SelectMenu(_) = self.0 else { return self.0.serialize(serializer) };

        // Serenity writes a menu's chosen ids as numbers, and Discord's schema wants strings.
        let mut row = json!(self.0);
        let defaults = row.pointer_mut("/components/0/default_values").and_then(Value::as_array_mut);
        for chosen in defaults.into_iter().flatten() {
            chosen["id"] = chosen["id"].to_string().trim_matches('"').into();
        }
        row.serialize(serializer)
    }
}
