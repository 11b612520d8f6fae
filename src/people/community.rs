//! The settings that a community picks from menus.

use super::choice;

choice! {
    /// How tricks are announced where results are posted.
    Feed { Grouped, EveryTrick }
    /// Whether a host may seat people who have no account, by a link.
    GuestPolicy { Allowed, Forbidden }
}
