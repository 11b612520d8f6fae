//! The limits on slash commands and their choices.

use serde_json::{Value, json};
use twilight_model::application::command::{Command, CommandOptionChoice};

use super::{count_within, length_within, model, twilight, unique, without_nulls};
use crate::error::{ApiResult, invalid, require};
use crate::ids::APPLICATION;
use crate::screen::{items, text};

pub(crate) const SUB_COMMAND: u64 = 1;
pub(crate) const GROUP: u64 = 2;
pub(crate) const STRING: u64 = 3;
pub(crate) const INTEGER: u64 = 4;
pub(crate) const BOOLEAN: u64 = 5;
pub(crate) const USER: u64 = 6;
pub(crate) const CHANNEL: u64 = 7;
pub(crate) const NUMBER: u64 = 10;

/// The languages that Discord's client can be set to.
pub const LOCALES: [&str; 32] = [
    "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr", "hu", "id", "it", "ja",
    "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr", "uk", "vi", "zh-CN", "zh-TW",
];

pub(crate) fn is_locale(code: &str) -> bool {
    LOCALES.contains(&code)
}

/// An option's type, which is one of the constants above.
pub(crate) fn kind(option: &Value) -> u64 {
    option["type"].as_u64().unwrap_or(0)
}

/// Whether `option` is a sub-command or a group of them, and not a value to fill in.
pub(crate) fn is_subcommand(option: &Value) -> bool {
    matches!(kind(option), SUB_COMMAND | GROUP)
}

/// Checks a list of commands, and returns them as Discord would store them, but with no ids.
pub(crate) fn parse(body: &Value) -> ApiResult<Vec<Value>> {
    require(body.is_array(), "the commands are not a list")?;
    count_within("the number of commands", items(body).len(), 0..=100)?;
    unique("command name", items(body).iter().map(|command| text(&command["name"])))?;
    items(body).iter().map(command).collect()
}

/// Drops every field that is false or empty, as Discord does when it lists commands.
pub(crate) fn as_listed(json: Value) -> Value {
    let is_set = |value: &Value| ![json!(false), json!([]), json!({})].contains(value);
    match json {
        Value::Array(items) => items.into_iter().map(as_listed).collect(),
        Value::Object(fields) => {
            fields.into_iter().filter(|(_, value)| is_set(value)).map(|(key, value)| (key, as_listed(value))).collect()
        }
        other => other,
    }
}

fn command(json: &Value) -> ApiResult<Value> {
    require(json.is_object(), "a command is not a JSON object")?;
    let mut command = without_nulls(json);
    command["type"] = json!(json["type"].as_u64().unwrap_or(1));
    command["description"] = json!(text(&json["description"]));
    command["application_id"] = json!(APPLICATION.to_string());
    command["version"] = json!("1");

    let typed: Command = model("a command", &command)?;
    twilight(twilight_validate::command::command(&typed))?;
    twilight(twilight_validate::command::options(&typed.options))?;
    localizations(&command)?;
    options(&command, &[SUB_COMMAND, GROUP])?;
    Ok(command)
}

fn options(parent: &Value, allowed_subcommands: &[u64]) -> ApiResult {
    let options = items(&parent["options"]);
    let subcommands = options.iter().filter(|option| is_subcommand(option)).count();
    require(subcommands == 0 || subcommands == options.len(), "sub-commands stand beside options")?;

    for option in options {
        let is_allowed_here = !is_subcommand(option) || allowed_subcommands.contains(&kind(option));
        require(is_allowed_here, "sub-commands are nested too deeply")?;
        self::option(option)?;
    }
    Ok(())
}

fn option(json: &Value) -> ApiResult {
    // Twilight does not check the name and description of anything that has options of its own.
    let name = text(&json["name"]);
    twilight(twilight_validate::command::option_name(name))?;
    length_within(&format!("the description of {name}"), text(&json["description"]), 1..=100)?;
    localizations(json)?;

    let offered = choices(&json["choices"], kind(json))?;
    let both = json["autocomplete"] == true && !offered.is_empty();
    require(!both, "an option has both choices and autocomplete")?;
    if let Some(least) = json["min_value"].as_f64()
        && let Some(most) = json["max_value"].as_f64()
    {
        require(least <= most, "an option's min_value is above its max_value")?;
    }

    let allowed_subcommands: &[u64] = if kind(json) == GROUP { &[SUB_COMMAND] } else { &[] };
    options(json, allowed_subcommands)
}

/// Checks the choices for an option of this type, and returns each name and value.
pub(crate) fn choices(json: &Value, option_kind: u64) -> ApiResult<Vec<(String, Value)>> {
    count_within("the number of choices", items(json).len(), 0..=25)?;
    let choices = items(json).iter().map(|choice| {
        let typed: CommandOptionChoice = model("a choice", choice)?;
        twilight(twilight_validate::command::choice(&typed))?;

        let value = &choice["value"];
        let fits = match option_kind {
            STRING => value.is_string(),
            INTEGER => value.is_i64(),
            NUMBER => value.is_number(),
            _ => false,
        };
        require(fits, "a choice's value is not of its option's type")?;
        Ok((typed.name, value.clone()))
    });
    choices.collect()
}

fn localizations(json: &Value) -> ApiResult {
    for (key, longest) in [("name_localizations", 32), ("description_localizations", 100)] {
        for (locale, words) in json[key].as_object().into_iter().flatten() {
            if !is_locale(locale) {
                return Err(invalid(format!("{locale} is not one of Discord's locales")));
            }
            length_within(key, text(words), 1..=longest)?;
        }
    }
    Ok(())
}
