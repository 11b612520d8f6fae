//! How cards look in messages and on buttons: as our emojis where there are any, and otherwise as text.

use std::{collections::HashMap, sync::Arc};

use serenity::all::{
    ButtonStyle::{Primary, Secondary},
    CreateButton, EmojiId, ReactionType,
};

use super::markup;
use crate::{
    cards::{Card, Hand},
    discord::{control::Control, screen::button},
    text::{Markup, pictures::FACES_VERSION},
};

/// Each card's emoji. The default is plain text.
#[derive(Clone, Default)]
pub struct Faces(Option<Arc<HashMap<Card, Emoji>>>);

/// An emoji in both its forms. They are built once, since a hand shows dozens and is drawn at every move.
struct Emoji {
    in_text: String,
    on_button: ReactionType,
}

/// Whether a card's button can be pressed.
#[derive(Clone, Copy)]
pub enum CardState {
    Playable,
    Disabled,
}

impl CardState {
    pub fn of(card: Card, playable: Hand) -> CardState {
        if playable.contains(card) { CardState::Playable } else { CardState::Disabled }
    }
}

/// The name is short, because it counts towards a message's length. It is also what a screen reader says.
pub fn emoji_name(card: Card) -> String {
    format!("{}_v{FACES_VERSION}", card.code().replace('T', "10"))
}

impl Faces {
    pub fn of_emojis(ids: HashMap<Card, u64>) -> Faces {
        let emoji = |(card, id): (Card, u64)| {
            let name = emoji_name(card);
            let in_text = format!("<:{name}:{id}>");
            let on_button = ReactionType::Custom { animated: false, id: EmojiId::new(id), name: Some(name) };
            (card, Emoji { in_text, on_button })
        };
        Faces(Some(Arc::new(ids.into_iter().map(emoji).collect())))
    }

    pub const fn has_pictures(&self) -> bool {
        self.0.is_some()
    }

    fn emoji(&self, card: Card) -> Option<&Emoji> {
        self.0.as_ref()?.get(&card)
    }

    /// A card's button. It is never red, since some phones draw a label's ♥ and ♦ in red.
    pub fn button(&self, card: Card, label: String, state: CardState, control: &Control) -> CreateButton {
        let plain = match state {
            CardState::Playable => button(label, Primary, control).disabled(false),
            CardState::Disabled => button(label, Secondary, control).disabled(true),
        };
        let Some(emoji) = self.emoji(card) else { return plain };
        plain.emoji(emoji.on_button.clone())
    }
}

impl Markup for Faces {
    fn label(&self, card: Card) -> String {
        card.to_string()
    }

    fn picture(&self, card: Card) -> Option<&str> {
        self.emoji(card).map(|emoji| emoji.in_text.as_str())
    }

    fn strong(&self, text: String) -> String {
        markup::bold(text)
    }

    fn faint(&self, line: String) -> String {
        markup::small(&line)
    }

    fn bullet(&self, line: String) -> String {
        markup::bullet(&line)
    }
}
