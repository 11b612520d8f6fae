//! Discord's error replies.

use serde_json::{Value, json};

/// The JSON code of "Invalid Form Body".
const INVALID_FORM_BODY: u32 = 50035;

/// One of Discord's errors.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ErrorCode {
    http_status: u16,
    json_code: u32,
    /// An invalid body's message is always "Invalid Form Body", so there this is the code of the entry under `errors`.
    message: &'static str,
}

impl ErrorCode {
    pub const UNAUTHORIZED: Self = Self::new(401, 0, "401: Unauthorized");
    pub const NOT_FOUND: Self = Self::new(404, 0, "404: Not Found");
    pub const INVALID_GRANT: Self = Self::new(400, 0, "invalid_grant");
    pub const UNKNOWN_CHANNEL: Self = Self::new(404, 10003, "Unknown Channel");
    pub const UNKNOWN_MESSAGE: Self = Self::new(404, 10008, "Unknown Message");
    pub const UNKNOWN_EMOJI: Self = Self::new(404, 10014, "Unknown Emoji");
    pub const UNKNOWN_WEBHOOK: Self = Self::new(404, 10015, "Unknown Webhook");
    pub const UNKNOWN_INTERACTION: Self = Self::new(404, 10062, "Unknown interaction");
    pub const WRONG_APPLICATION: Self = Self::new(403, 20012, "Not authorized on this application");
    pub const TOO_MANY_EMOJIS: Self = Self::new(400, 30008, "Maximum number of emojis reached (2000)");
    pub const TOO_LARGE: Self = Self::new(413, 40005, "Request entity too large");
    pub const ACKNOWLEDGED: Self = Self::new(400, 40060, "Interaction has already been acknowledged.");
    pub const MISSING_ACCESS: Self = Self::new(403, 50001, "Missing Access");
    pub const NOT_AUTHOR: Self = Self::new(403, 50005, "Cannot edit a message authored by another user");
    pub const EMPTY_MESSAGE: Self = Self::new(400, 50006, "Cannot send an empty message");
    pub const MISSING_PERMISSIONS: Self = Self::new(403, 50013, "Missing Permissions");
    pub const CHANNEL_TYPE: Self = Self::new(400, 50024, "Cannot execute action on this channel type");
    pub const INVALID_TOKEN: Self = Self::new(401, 50027, "Invalid Webhook Token");
    pub const INVALID_BODY: Self = Self::new(400, INVALID_FORM_BODY, "BASE_TYPE_INVALID");
    pub const INVALID_EMOJI: Self = Self::new(400, INVALID_FORM_BODY, "BUTTON_COMPONENT_INVALID_EMOJI");
    pub const EMOJI_NAME_TAKEN: Self = Self::new(400, INVALID_FORM_BODY, "APPLICATION_EMOJI_NAME_ALREADY_TAKEN");
    pub const ARCHIVED: Self = Self::new(400, 50083, "Thread is archived");
    pub const INVALID_JSON: Self = Self::new(400, 50109, "The request body contains invalid JSON.");
    pub const DIRECT_MESSAGES_CLOSED: Self = Self::new(403, 50007, "Cannot send messages to this user");
    pub const ENTRY_POINT: Self = Self::new(400, 50240, "You cannot remove this app's Entry Point command");
    pub const AUTOMOD: Self = Self::new(400, 200000, "Message was blocked by automatic moderation");
    pub const AUTOMOD_TITLE: Self = Self::new(400, 200001, "Title was blocked by automatic moderation");
    pub const TOO_MANY_THREADS: Self = Self::new(400, 160006, "Maximum number of active threads reached");
    pub const HAS_THREAD: Self = Self::new(400, 160004, "This message already has a thread");
    pub const LOCKED: Self = Self::new(403, 160005, "Thread is locked");

    const fn new(http_status: u16, json_code: u32, message: &'static str) -> Self {
        Self { http_status, json_code, message }
    }

    /// This error as the bot's fault. `why` says which rule it broke.
    pub fn violation(self, why: impl ToString) -> ApiError {
        ApiError { code: self, violation: Some(why.to_string()) }
    }

    /// This error as nobody's fault: the bot could not have known better.
    pub fn excused(self) -> ApiError {
        ApiError { code: self, violation: None }
    }
}

/// An error reply to a request.
#[derive(Debug)]
pub(crate) struct ApiError {
    code: ErrorCode,
    /// The rule that the bot broke, or `None` if the error is excused.
    violation: Option<String>,
}

pub(crate) type ApiResult<T = ()> = Result<T, ApiError>;

impl ApiError {
    pub fn status(&self) -> u16 {
        self.code.http_status
    }

    pub fn body(&self) -> Value {
        let ErrorCode { json_code, message, .. } = self.code;
        if json_code != INVALID_FORM_BODY {
            return json!({"code": json_code, "message": message});
        }

        let error = json!({"code": message, "message": self.violation.as_deref().unwrap_or(message)});
        json!({"code": json_code, "message": "Invalid Form Body", "errors": {"_errors": [error]}})
    }

    /// Excuses an error that only says that the work is already done. A bot that got no reply to a request that
    /// worked may acknowledge, upload or delete a second time.
    pub fn excuse_if_repeated(self) -> Self {
        let done_already = [
            ErrorCode::ACKNOWLEDGED,
            ErrorCode::UNKNOWN_MESSAGE,
            ErrorCode::UNKNOWN_EMOJI,
            ErrorCode::EMOJI_NAME_TAKEN,
        ];
        if done_already.contains(&self.code) { self.code.excused() } else { self }
    }

    /// The line to record against the bot, unless the error is excused.
    pub fn describe_violation(&self) -> Option<String> {
        let ErrorCode { http_status, json_code, message } = self.code;
        let why = self.violation.as_ref()?;
        Some(format!("{why} ({http_status}, {json_code} {message})"))
    }
}

/// An "Invalid Form Body" error, which is the bot's fault.
pub(crate) fn invalid(why: impl ToString) -> ApiError {
    ErrorCode::INVALID_BODY.violation(why)
}

/// Refuses the request's body unless `condition` holds.
pub(crate) fn require(condition: bool, otherwise: &str) -> ApiResult {
    if condition { Ok(()) } else { Err(invalid(otherwise)) }
}
