/// Discord's error codes.
pub mod code {
    pub const UNKNOWN_CHANNEL: u64 = 10003;
    pub const UNKNOWN_MESSAGE: u64 = 10008;
    pub const UNKNOWN_EMOJI: u64 = 10014;
    pub const TOO_MANY_EDITS: u64 = 30046;
    pub const ALREADY_ACKNOWLEDGED: u64 = 40060;
    pub const NO_ACCESS: u64 = 50001;
    pub const NO_PERMISSION: u64 = 50013;
    pub const BAD_BODY: u64 = 50035;
    pub const ARCHIVED: u64 = 50083;
    pub const LOCKED: u64 = 160_005;
}

/// It never holds a URL or a body, which could carry a token or a hand into the logs.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Asking again would get the same answer.
    #[error("Discord refused with status {status} and code {code}")]
    Refused { status: u16, code: u64 },
    #[error("Discord is not answering: {0}")]
    Unavailable(String),
}

impl Failure {
    pub fn is(&self, codes: &[u64]) -> bool {
        matches!(self, Failure::Refused { code, .. } if codes.contains(code))
    }
}
