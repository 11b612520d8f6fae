//! Checks on a request's body. They need no state, so they run outside the lock.

pub(crate) mod commands;
mod components;
pub(crate) mod draft;
pub(crate) mod emoji;
pub(crate) mod modal;
pub(crate) mod openapi;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::error::{ApiResult, invalid};

/// A text's length in UTF-16 code units. Discord's docs say only "characters", and this is the stricter reading.
fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

fn length_within(what: &str, text: &str, allowed: RangeInclusive<usize>) -> ApiResult {
    count_within(&format!("the length of {what}"), length(text), allowed)
}

fn count_within(what: &str, count: usize, allowed: RangeInclusive<usize>) -> ApiResult {
    if allowed.contains(&count) {
        return Ok(());
    }
    let (least, most) = allowed.into_inner();
    Err(invalid(format!("{what} is {count}, not {least} to {most}")))
}

fn unique<'a>(what: &str, names: impl IntoIterator<Item = &'a str>) -> ApiResult {
    let mut seen = HashSet::new();
    match names.into_iter().find(|name| !seen.insert(*name)) {
        Some(name) => Err(invalid(format!("the {what} {name:?} is used twice"))),
        None => Ok(()),
    }
}

/// Reads `json` as one of twilight's types.
fn model<T: DeserializeOwned>(what: &str, json: &Value) -> ApiResult<T> {
    T::deserialize(json).map_err(|error| invalid(format!("twilight cannot read {what}: {error}")))
}

/// Turns an error from `twilight-validate` into an invalid body.
fn twilight(outcome: Result<(), impl std::error::Error>) -> ApiResult {
    outcome.map_err(|error| invalid(format!("twilight-validate: {error}")))
}

/// A copy without null fields, which Discord treats as absent and twilight sometimes refuses.
fn without_nulls(json: &Value) -> Value {
    match json {
        Value::Array(items) => items.iter().map(without_nulls).collect(),
        Value::Object(fields) => fields
            .iter()
            .filter(|(_, value)| !value.is_null())
            .map(|(key, value)| (key.clone(), without_nulls(value)))
            .collect(),
        other => other.clone(),
    }
}
