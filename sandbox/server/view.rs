//! The JSON that is sent to a sandbox page. `page/protocol.ts` describes the same shapes.

use serde_json::{Value, json};
use standin::{Attachment, LOCALES, Message, Modal};

use crate::community::{ClientState, Community, Viewer};

pub fn view(community: &Community, viewer: Viewer) -> Value {
    let Viewer { user, channel } = viewer;
    let discord = &community.discord;
    let state = community.state();

    let me = state.people.iter().find(|person| person.id == user).expect("nobody leaves the server");
    json!({
        "me": me,
        "people": state.people,
        "bot": discord.bot(),
        "channel": channel,
        "channels": community.channels(me),
        "locales": LOCALES,
        "serverLocale": state.server_locale,
        "commands": discord.commands(),
        "emojis": Value::from_iter(discord.emojis().iter().map(|emoji| emoji.id.to_string())),
        "messages": Value::from_iter(discord.view(user, channel).iter().map(|shown| message(&state, shown))),
        "violations": discord.violations(),
    })
}

fn message(state: &ClientState, message: &Message) -> Value {
    let file = |file: &Attachment| {
        json!({
            "name": file.filename,
            "description": file.description,
            "size": file.bytes.len(),
            "url": format!("/attachments/{}/{}", message.id, file.id),
        })
    };
    json!({
        "id": message.id,
        "author": message.author,
        "command": state.commands.get(&message.id),
        "ephemeral": message.only_for.is_some(),
        "loading": message.loading,
        "edited": message.edits > 0,
        "text": message.content,
        "files": Value::from_iter(message.attachments.iter().map(file)),
        "rows": message.rows,
    })
}

pub fn form(modal: &Modal) -> Value {
    let inputs = modal.inputs.iter().map(|input| {
        json!({
            "label": input.label,
            "placeholder": input.placeholder,
            "value": input.value,
            "required": input.required,
            "minLength": input.min_length,
            "maxLength": input.max_length,
        })
    });
    json!({ "title": modal.title, "inputs": Value::from_iter(inputs) })
}
