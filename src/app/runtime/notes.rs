//! What a front end stores beside a table or a tournament.

use serde::{Serialize, de::DeserializeOwned};

use crate::store::Document;

/// What a front end keeps for itself beside a table, such as how far it has posted.
pub trait DeliveryNotes: Serialize + DeserializeOwned + Default {
    /// A field with a default can be added freely. Any other change needs a new format, and a migration to it.
    const FORMAT: u32;
}

impl<T: DeliveryNotes> Document for T {
    const NAME: &'static str = "note of what was posted";
    const FORMAT: u32 = <T as DeliveryNotes>::FORMAT;
}
