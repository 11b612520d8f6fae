//! What the operator is shown of a guest.

use super::PersonId;
use crate::game::Time;

/// Someone who plays in a browser with no account.
pub struct GuestListing {
    pub id: PersonId,
    /// Every name that they have in a room.
    pub names: Vec<String>,
    pub rounds: u32,
    pub seen_at: Option<Time>,
}
