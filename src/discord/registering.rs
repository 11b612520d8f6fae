//! Tells Discord of the commands when they have changed. Games go on meanwhile, since the wait can be hours.

use std::time::Duration;

use reqwest::Method;
use serde_json::Value;

use super::outbound::{Bucket, Call, Failure, Rest};
use crate::app::App;

const RETRY_AFTER: Duration = Duration::from_secs(60);

pub async fn keep_trying(app: App, rest: Rest, application: u64, commands: Value) {
    while let Err(failure) = register(&rest, application, &commands).await {
        tracing::error!(%failure, "could not register the commands; the old ones work until it does");
        let wait = match failure {
            Failure::Limited(wait) => wait,
            Failure::Refused { .. } | Failure::Unauthorised => RETRY_AFTER * 60,
            Failure::Unavailable(_) => RETRY_AFTER,
        };
        app.clock.sleep_until(Some(app.clock.now() + wait)).await;
    }
}

/// One by one, because Discord refuses a whole list that leaves out the application's Entry Point command.
async fn register(rest: &Rest, application: u64, commands: &Value) -> Result<(), Failure> {
    let call = |method: Method, query| {
        let bucket = Bucket::Route(application, format!("{method} commands").into());
        Call::new(method, format!("applications/{application}/commands{query}"), bucket)
    };
    let known = rest.send(call(Method::GET, "?with_localizations=true")).await?.json();
    for command in commands.as_array().into_iter().flatten() {
        let says_the_same = |theirs: &Value| {
            command.as_object().into_iter().flatten().all(|(key, ours)| essence(ours) == essence(&theirs[key]))
        };
        if !known.as_array().into_iter().flatten().any(says_the_same) {
            rest.send(call(Method::POST, "").json(command)).await?;
            tracing::info!(name = command["name"].as_str(), "registered a command");
        }
    }
    Ok(())
}

/// Discord leaves out what is false or empty, and writes numbers in its own way.
fn essence(value: &Value) -> Option<Value> {
    let essence = match value {
        Value::Null | Value::Bool(false) => return None,
        Value::Number(number) => number.as_f64().into(),
        Value::Array(items) => items.iter().map(essence).collect(),
        Value::Object(fields) => fields.iter().filter_map(|(key, it)| Some((key.clone(), essence(it)?))).collect(),
        other => other.clone(),
    };
    Some(essence)
        .filter(|it| !it.as_array().is_some_and(Vec::is_empty) && !it.as_object().is_some_and(|it| it.is_empty()))
}
