//! The limits on a message's rows of buttons and selects.

use serde_json::Value;

use super::{count_within, length_within, unique};
use crate::error::{ApiResult, invalid, require};
use crate::ids::snowflake;
use crate::screen::{ACTION_ROW, BUTTON, Button, Component, STRING_SELECT, Select, items, text};

pub(super) fn rows(json: &Value) -> ApiResult<Vec<Vec<Component>>> {
    if json.is_null() {
        return Ok(Vec::new());
    }
    count_within("the number of rows", items(json).len(), 0..=5)?;
    let rows: Vec<_> = items(json).iter().map(row).collect::<ApiResult<_>>()?;

    let components = items(json).iter().flat_map(|row| items(&row["components"]));
    unique("custom_id", components.filter_map(|component| component["custom_id"].as_str()))?;
    Ok(rows)
}

fn row(json: &Value) -> ApiResult<Vec<Component>> {
    require(json["type"] == ACTION_ROW, "a component stands outside a row")?;
    let components = items(&json["components"]);
    count_within("the number of components in a row", components.len(), 1..=5)?;
    let only_buttons = components.iter().all(|component| component["type"] == BUTTON);
    require(only_buttons || components.len() == 1, "a select shares its row")?;
    components.iter().map(component).collect()
}

fn component(json: &Value) -> ApiResult<Component> {
    // Type 2 is a button, and 3 and 5 to 8 are the kinds of select.
    let is_allowed = matches!(json["type"].as_u64(), Some(2 | 3 | 5..=8));
    require(is_allowed, "a row holds something other than buttons or a select")?;

    emoji(&json["emoji"])?;
    for option in items(&json["options"]) {
        emoji(&option["emoji"])?;
    }

    let component = Component::from_json(json);
    match &component {
        Component::Button(parsed) => button(parsed)?,
        Component::Select(parsed) => select(parsed)?,
    }
    Ok(component)
}

fn button(button: &Button) -> ApiResult {
    require(!button.name().trim().is_empty(), "a button has neither label nor emoji")?;
    length_within("a button's label", &button.label, 0..=80)?;
    count_within("a button's style", button.style.into(), 1..=5)?;

    match &button.url {
        Some(url) => {
            let schemes = ["http://", "https://", "discord://"];
            let is_link = schemes.iter().any(|scheme| url.starts_with(scheme));
            require(is_link, "a button's link has a scheme that Discord does not open")?;
            length_within("a button's link", url, 1..=512)
        }
        None => length_within("a custom_id", &button.custom_id, 1..=100),
    }
}

fn select(select: &Select) -> ApiResult {
    length_within("a custom_id", &select.custom_id, 1..=100)?;
    length_within("a placeholder", &select.placeholder, 0..=150)?;
    count_within("min_values", select.min_values, 0..=select.max_values)?;
    if select.kind != STRING_SELECT {
        return Ok(());
    }

    let options = &select.options;
    count_within("the number of options", options.len(), 1..=25)?;
    count_within("max_values", select.max_values, 1..=options.len())?;
    let defaults = options.iter().filter(|option| option.default).count();
    count_within("the number of default options", defaults, 0..=select.max_values)?;

    for option in options {
        length_within("an option's label", &option.label, 1..=100)?;
        length_within("an option's value", &option.value, 1..=100)?;
        let description = option.description.as_deref().unwrap_or_default();
        length_within("an option's description", description, 0..=100)?;
    }
    unique("option value", options.iter().map(|option| option.value.as_str()))
}

/// Checks the shape of a component's emoji. A name such as `:spades:` is refused, since it is only a client's
/// shorthand. `World` checks later that a custom emoji's id exists.
fn emoji(json: &Value) -> ApiResult {
    let name = text(&json["name"]);
    let is_emoji = match &json["id"] {
        Value::Null => !name.is_ascii(),
        id => snowflake(id).is_some() && !name.is_empty(),
    };
    if json.is_null() || is_emoji { Ok(()) } else { Err(invalid(format!("{json} is not an emoji"))) }
}
