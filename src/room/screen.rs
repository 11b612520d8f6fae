//! A television that shows the room's table.
//!
//! A member asks for a short code, and the screen trades it once for a long secret. The screen then watches as a
//! stranger would, even in a locked room. It is kept with that member, so it ends when they are out.

use std::time::Duration;

use crate::game::Time;

pub const SCREEN_CODE_LIFETIME: Duration = Duration::from_mins(5);
/// Long enough for an evening.
const SCREEN_LIFETIME: Duration = Duration::from_hours(12);

/// The hash of a screen's code or of its secret.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScreenKey(pub [u8; 32]);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    pub key: ScreenKey,
    /// False while `key` is that of a code which has yet to be typed.
    pub is_paired: bool,
    pub expires_at: Time,
}

impl Screen {
    pub(super) fn offered(code: ScreenKey, now: Time) -> Screen {
        Screen { key: code, is_paired: false, expires_at: now + SCREEN_CODE_LIFETIME }
    }

    pub(super) fn paired(secret: ScreenKey, now: Time) -> Screen {
        Screen { key: secret, is_paired: true, expires_at: now + SCREEN_LIFETIME }
    }
}
