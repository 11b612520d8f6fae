//! Registers the commands with Discord when they have changed. Games go on meanwhile, since the rate limit can last
//! for hours.

use std::time::Duration;

use reqwest::Method;
use serde_json::Value;

use super::outbound::{Bucket, Call, Failure, Rest};
use crate::app::App;

const RETRY_AFTER: Duration = Duration::from_secs(60);

pub async fn keep_registered(app: App, rest: Rest, application: u64, commands: Value) {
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

/// Registers the commands one by one, since Discord refuses a whole list that leaves out the Entry Point command.
async fn register(rest: &Rest, application: u64, commands: &Value) -> Result<(), Failure> {
    let call = |method: Method, query| {
        let bucket = Bucket::Route(application, format!("{method} commands").into());
        Call::new(method, format!("applications/{application}/commands{query}"), bucket)
    };
    let known = rest.send(call(Method::GET, "?with_localizations=true")).await?.json();

    for command in commands.as_array().into_iter().flatten() {
        let is_same = |theirs: &Value| {
            let mut fields = command.as_object().into_iter().flatten();
            fields.all(|(key, ours)| normalize(ours) == normalize(&theirs[key]))
        };
        let is_registered = known.as_array().into_iter().flatten().any(is_same);
        if !is_registered {
            rest.send(call(Method::POST, "").json(command)).await?;
            tracing::info!(name = command["name"].as_str(), "registered a command");
        }
    }
    Ok(())
}

/// A value in the form in which it can be compared with Discord's copy. Discord leaves out what is false or empty, for
/// which this is `None`, and writes numbers in its own way.
fn normalize(value: &Value) -> Option<Value> {
    let normalized = match value {
        Value::Null | Value::Bool(false) => return None,
        Value::Number(number) => number.as_f64().into(),
        Value::Array(items) => items.iter().map(normalize).collect(),
        Value::Object(fields) => {
            fields.iter().filter_map(|(key, field)| Some((key.clone(), normalize(field)?))).collect()
        }
        other => other.clone(),
    };

    match &normalized {
        Value::Array(items) if items.is_empty() => None,
        Value::Object(fields) if fields.is_empty() => None,
        _ => Some(normalized),
    }
}
