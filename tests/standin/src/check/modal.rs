//! The limits on a form.

use serde_json::Value;
use twilight_model::channel::message::Component;

use super::{count_within, length_within, model, twilight, unique, without_nulls};
use crate::error::{ApiResult, invalid};
use crate::screen::{TextInput, items, text};

/// A checked form that has not been shown to anyone yet.
pub(crate) struct Form {
    pub custom_id: String,
    pub title: String,
    pub inputs: Vec<TextInput>,
}

pub(crate) fn parse(data: &Value) -> ApiResult<Form> {
    let custom_id = text(&data["custom_id"]);
    let title = text(&data["title"]);
    length_within("a custom_id", custom_id, 1..=100)?;
    length_within("a form's title", title, 1..=45)?;

    let lines = items(&data["components"]);
    count_within("the number of inputs", lines.len(), 1..=5)?;
    let inputs: Vec<_> = lines.iter().map(input).collect::<ApiResult<_>>()?;
    unique("custom_id", inputs.iter().map(|input| input.custom_id.as_str()))?;

    Ok(Form { custom_id: custom_id.to_owned(), title: title.to_owned(), inputs })
}

fn input(line: &Value) -> ApiResult<TextInput> {
    let input =
        TextInput::from_json(line).ok_or_else(|| invalid("a line of a form does not hold exactly one text input"))?;
    length_within("a custom_id", &input.custom_id, 1..=100)?;
    length_within("an input's label", &input.label, 1..=45)?;
    count_within("min_length", input.min_length, 0..=input.max_length)?;
    if let Some(value) = input.value.as_ref().filter(|value| !value.is_empty()) {
        length_within("an input's value", value, input.min_length..=input.max_length)?;
    }

    twilight(match model("an input", &without_nulls(line))? {
        row @ Component::ActionRow(_) => twilight_validate::component::component_v1(&row),
        label => twilight_validate::component::component_v2(&label),
    })?;
    Ok(input)
}
