//! Discord's error replies.

use serde_json::{Value, json};

/// One of Discord's errors: its HTTP status, JSON code and words. An invalid body is always
/// "Invalid Form Body", so its words are those of the entry under `errors`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Code(u16, u32, &'static str);

impl Code {
    pub const UNAUTHORIZED: Self = Self(401, 0, "401: Unauthorized");
    pub const NOT_FOUND: Self = Self(404, 0, "404: Not Found");
    pub const INVALID_GRANT: Self = Self(400, 0, "invalid_grant");
    pub const UNKNOWN_CHANNEL: Self = Self(404, 10003, "Unknown Channel");
    pub const UNKNOWN_MESSAGE: Self = Self(404, 10008, "Unknown Message");
    pub const UNKNOWN_EMOJI: Self = Self(404, 10014, "Unknown Emoji");
    pub const UNKNOWN_WEBHOOK: Self = Self(404, 10015, "Unknown Webhook");
    pub const UNKNOWN_INTERACTION: Self = Self(404, 10062, "Unknown interaction");
    pub const WRONG_APPLICATION: Self = Self(403, 20012, "Not authorized on this application");
    pub const TOO_MANY_EMOJIS: Self = Self(400, 30008, "Maximum number of emojis reached (2000)");
    pub const TOO_LARGE: Self = Self(413, 40005, "Request entity too large");
    pub const ACKNOWLEDGED: Self = Self(400, 40060, "Interaction has already been acknowledged.");
    pub const MISSING_ACCESS: Self = Self(403, 50001, "Missing Access");
    pub const NOT_AUTHOR: Self = Self(403, 50005, "Cannot edit a message authored by another user");
    pub const EMPTY_MESSAGE: Self = Self(400, 50006, "Cannot send an empty message");
    pub const MISSING_PERMISSIONS: Self = Self(403, 50013, "Missing Permissions");
    pub const CHANNEL_TYPE: Self = Self(400, 50024, "Cannot execute action on this channel type");
    pub const INVALID_TOKEN: Self = Self(401, 50027, "Invalid Webhook Token");
    pub const INVALID_BODY: Self = Self(400, 50035, "BASE_TYPE_INVALID");
    pub const INVALID_EMOJI: Self = Self(400, 50035, "BUTTON_COMPONENT_INVALID_EMOJI");
    pub const EMOJI_NAME_TAKEN: Self = Self(400, 50035, "APPLICATION_EMOJI_NAME_ALREADY_TAKEN");
    pub const ARCHIVED: Self = Self(400, 50083, "Thread is archived");
    pub const INVALID_JSON: Self = Self(400, 50109, "The request body contains invalid JSON.");
    pub const DIRECT_MESSAGES_CLOSED: Self = Self(403, 50007, "Cannot send messages to this user");
    pub const ENTRY_POINT: Self = Self(400, 50240, "You cannot remove this app's Entry Point command");
    pub const AUTOMOD: Self = Self(400, 200000, "Message was blocked by automatic moderation");
    pub const HAS_THREAD: Self = Self(400, 160004, "This message already has a thread");
    pub const LOCKED: Self = Self(403, 160005, "Thread is locked");

    /// The bot broke a rule, and `why` says which.
    pub fn breach(self, why: impl ToString) -> Refusal {
        Refusal { code: self, breach: Some(why.to_string()) }
    }

    /// The bot could not have known better.
    pub fn excused(self) -> Refusal {
        Refusal { code: self, breach: None }
    }
}

#[derive(Debug)]
pub(crate) struct Refusal {
    code: Code,
    breach: Option<String>,
}

pub(crate) type Verdict<T = ()> = Result<T, Refusal>;

impl Refusal {
    pub fn status(&self) -> u16 {
        self.code.0
    }

    pub fn body(&self) -> Value {
        match self.code {
            Code(_, code @ 50035, words) => {
                let error = json!({"code": words, "message": self.breach.as_deref().unwrap_or(words)});
                json!({"code": code, "message": "Invalid Form Body", "errors": {"_errors": [error]}})
            }
            Code(_, code, words) => json!({"code": code, "message": words}),
        }
    }

    /// A bot that never heard that its request worked may acknowledge, upload or delete a second time.
    pub fn of_a_repeat(self) -> Self {
        let done_already = [Code::ACKNOWLEDGED, Code::UNKNOWN_MESSAGE, Code::UNKNOWN_EMOJI, Code::EMOJI_NAME_TAKEN];
        if done_already.contains(&self.code) { self.code.excused() } else { self }
    }

    pub fn violation(&self) -> Option<String> {
        let Code(status, code, message) = self.code;
        let why = self.breach.as_ref()?;
        Some(format!("{why} ({status}, {code} {message})"))
    }
}

pub(crate) fn invalid(why: impl ToString) -> Refusal {
    Code::INVALID_BODY.breach(why)
}

/// Refuses the request's body unless `holds`.
pub(crate) fn require(holds: bool, otherwise: &str) -> Verdict {
    if holds { Ok(()) } else { Err(invalid(otherwise)) }
}
