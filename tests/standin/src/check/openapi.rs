//! Checks request bodies against Discord's OpenAPI schemas, if a copy of them lies beside the checkout.

use std::collections::HashMap;
use std::sync::LazyLock;

use jsonschema::error::ValidationErrorKind;
use jsonschema::{ValidationError, Validator};
use serde_json::{Map, Value, json};

use crate::error::{ApiResult, invalid};
use crate::ids::snowflake;

const OPENAPI_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/discord/openapi.json");

/// One branch of a route's schema. Choosing the branch ourselves is stricter and
/// quicker than trying them all, and gives errors that can be read.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Schema {
    Command,
    MessageCallback,
    UpdateCallback,
    AutocompleteCallback,
    ModalCallback,
    ActivityCallback,
    FollowUp,
    WebhookEdit,
    Post,
    Edit,
    Thread,
    ThreadOnMessage,
}

const NAMES: [(Schema, &str); 12] = [
    (Schema::Command, "ApplicationCommandUpdateRequest"),
    (Schema::MessageCallback, "CreateMessageInteractionCallbackRequest"),
    (Schema::UpdateCallback, "UpdateMessageInteractionCallbackRequest"),
    (Schema::AutocompleteCallback, "ApplicationCommandAutocompleteCallbackRequest"),
    (Schema::ModalCallback, "ModalInteractionCallbackRequest"),
    (Schema::ActivityCallback, "LaunchActivityInteractionCallbackRequest"),
    (Schema::FollowUp, "IncomingWebhookRequestPartial"),
    (Schema::WebhookEdit, "IncomingWebhookUpdateRequestPartial"),
    (Schema::Post, "MessageCreateRequest"),
    (Schema::Edit, "MessageEditRequestPartial"),
    (Schema::Thread, "CreateTextThreadWithoutMessageRequest"),
    (Schema::ThreadOnMessage, "CreateTextThreadWithMessageRequest"),
];

static VALIDATORS: LazyLock<HashMap<Schema, Validator>> = LazyLock::new(|| {
    let Ok(file) = std::fs::read(OPENAPI_PATH) else {
        return HashMap::new();
    };
    let description: Value = serde_json::from_slice(&file).expect("openapi.json is JSON");
    let all = &description["components"]["schemas"];
    NAMES.into_iter().map(|(schema, name)| (schema, compile(all, name))).collect()
});

/// Compiles the schemas on first use, and returns whether they were found.
pub(crate) fn load() -> bool {
    !VALIDATORS.is_empty()
}

pub(crate) fn check(schema: Schema, body: &Value) -> ApiResult {
    let Some(validator) = VALIDATORS.get(&schema) else {
        return Ok(());
    };
    if validator.is_valid(body) {
        return Ok(());
    }

    let mut body = body.clone();
    normalise_numbers(&mut body);
    validator.validate(&body).map_err(|error| {
        let cause = deepest_cause(&error);
        invalid(format!("Discord's schema, at {}: {}", cause.instance_path(), cause.masked()))
    })
}

/// Compiles `name` with only the schemas that it refers to, a small part of the whole file.
fn compile(all: &Value, name: &str) -> Validator {
    let root = json!({"$ref": format!("#/components/schemas/{name}")});
    let mut needed = Map::new();
    collect_references(all, &root, &mut needed);
    let schema = json!({"$ref": root["$ref"], "components": {"schemas": needed}});
    jsonschema::draft202012::new(&schema).unwrap_or_else(|error| panic!("schema {name}: {error}"))
}

/// Adds to `needed` every schema that `schema` refers to, directly or not.
fn collect_references(all: &Value, schema: &Value, needed: &mut Map<String, Value>) {
    if let Some(name) = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next())
        && !needed.contains_key(name)
    {
        needed.insert(name.to_owned(), all[name].clone());
        collect_references(all, &all[name], needed);
    }

    match schema {
        Value::Array(items) => {
            for item in items {
                collect_references(all, item, needed);
            }
        }
        Value::Object(fields) => {
            for field in fields.values() {
                collect_references(all, field, needed);
            }
        }
        _ => {}
    }
}

/// Rewrites ids as strings and permissions as numbers. The schemas allow only those forms, though Discord's docs
/// use the others.
fn normalise_numbers(body: &mut Value) {
    let as_text = |id: &mut Value| {
        if id.is_u64() {
            *id = json!(id.to_string());
        }
    };

    if let Some(permissions) = body.get_mut("default_member_permissions")
        && let Some(bits) = snowflake(permissions)
    {
        *permissions = json!(bits);
    }
    if let Some(Value::Array(files)) = body.get_mut("attachments") {
        for id in files.iter_mut().filter_map(|file| file.get_mut("id")) {
            as_text(id);
        }
    }
    if let Some(Value::Array(users)) = body.pointer_mut("/allowed_mentions/users") {
        for id in users {
            as_text(id);
        }
    }
    if let Some(data) = body.get_mut("data") {
        normalise_numbers(data);
    }
}

/// Of a union's failed branches, the one that got furthest is likeliest to be the one meant.
fn deepest_cause<'e, 'i>(error: &'e ValidationError<'i>) -> &'e ValidationError<'i> {
    let (ValidationErrorKind::AnyOf { context } | ValidationErrorKind::OneOfNotValid { context }) = error.kind() else {
        return error;
    };

    let causes = context.iter().flatten().map(|cause| deepest_cause(cause));
    let rank = |cause: &&ValidationError| {
        let path = cause.instance_path().as_str();
        (!path.ends_with("/type"), path.matches('/').count())
    };
    causes.max_by_key(rank).unwrap_or(error)
}
