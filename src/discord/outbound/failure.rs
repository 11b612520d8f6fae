//! The ways in which a call to Discord can fail.

use std::time::Duration;

use serde_json::Value;

/// Discord's error codes.
pub mod code {
    pub const UNKNOWN_CHANNEL: u64 = 10003;
    pub const UNKNOWN_MESSAGE: u64 = 10008;
    pub const UNKNOWN_EMOJI: u64 = 10014;
    pub const TOO_MANY_EDITS: u64 = 30046;
    pub const ALREADY_ACKNOWLEDGED: u64 = 40060;
    pub const NO_ACCESS: u64 = 50001;
    pub const DIRECT_MESSAGES_CLOSED: u64 = 50007;
    pub const NO_PERMISSION: u64 = 50013;
    pub const BAD_BODY: u64 = 50035;
    pub const ARCHIVED: u64 = 50083;
    pub const LOCKED: u64 = 160_005;
    pub const TOO_MANY_THREADS: u64 = 160_006;
    pub const AUTOMOD: u64 = 200_000;
    pub const AUTOMOD_TITLE: u64 = 200_001;

    /// The codes which mean that a message can't be edited any more.
    pub const MESSAGE_LOST: &[u64] = &[UNKNOWN_MESSAGE, ARCHIVED, TOO_MANY_EDITS];
}

/// A failed call. It never holds a URL or a body, which could carry a token or a hand into the logs.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Asking again would get the same answer.
    #[error("Discord refused with status {status} and code {code}: {details}")]
    Refused { status: u16, code: u64, details: String },
    /// The call itself may be sound, so what it carried is not given up.
    #[error("Discord does not accept the bot's token")]
    Unauthorised,
    /// A rate limit that lasts too long to wait out.
    #[error("Discord has asked for a wait of {} s", .0.as_secs())]
    Limited(Duration),
    #[error("Discord is not answering: {0}")]
    Unavailable(String),
}

impl Failure {
    pub(super) fn refused(status: u16, body: &Value) -> Failure {
        let mut details = body["message"].as_str().unwrap_or_default().to_owned();
        append_faults(&body["errors"], "", &mut details);
        Failure::Refused {
            status,
            code: body["code"].as_u64().unwrap_or(0),
            details: details.chars().take(500).collect(),
        }
    }

    pub fn is_about_an_emoji(&self) -> bool {
        let mentions_emoji =
            matches!(self, Failure::Refused { details, .. } if details.to_lowercase().contains("emoji"));
        self.is(&[code::UNKNOWN_EMOJI]) || (self.is(&[code::BAD_BODY]) && mentions_emoji)
    }

    pub fn is(&self, codes: &[u64]) -> bool {
        matches!(self, Failure::Refused { code, .. } if codes.contains(code))
    }
}

/// Appends each faulty field's path and code. Its message is left out, since that can quote a value, and so a card.
fn append_faults(errors: &Value, path: &str, details: &mut String) {
    for (key, inner) in errors.as_object().into_iter().flatten() {
        match inner.as_array().filter(|_| key == "_errors") {
            Some(faults) => {
                for code in faults.iter().filter_map(|fault| fault["code"].as_str()) {
                    details.push_str(&format!("; {path} {code}"));
                }
            }
            None => append_faults(inner, &format!("{path}/{key}"), details),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn bad_body(field: &str, code: &str) -> Failure {
        let errors =
            json!({ "components": { "0": { field: { "_errors": [{ "code": code, "message": "A♠ emoji" }] } } } });
        Failure::refused(400, &json!({ "code": 50035, "message": "Invalid Form Body", "errors": errors }))
    }

    #[test]
    fn a_bad_body_names_its_fields_but_no_value_and_only_an_emojis_fault_is_an_emojis() {
        let label = bad_body("label", "BASE_TYPE_MAX_LENGTH");
        assert!(label.to_string().ends_with("50035: Invalid Form Body; /components/0/label BASE_TYPE_MAX_LENGTH"));
        assert!(!label.is_about_an_emoji());
        assert!(bad_body("emoji", "BUTTON_COMPONENT_INVALID_EMOJI").is_about_an_emoji());
    }
}
