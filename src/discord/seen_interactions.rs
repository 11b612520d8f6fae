//! Spots an interaction that the gateway delivers twice, as it can after a resume.

use std::collections::BTreeSet;

use parking_lot::Mutex;

const REMEMBERED: usize = 8192;

#[derive(Default)]
pub struct SeenInteractions(Mutex<BTreeSet<u64>>);

impl SeenInteractions {
    /// Records the interaction's id, and returns whether it was new.
    pub fn is_new(&self, interaction: u64) -> bool {
        let mut seen = self.0.lock();
        let new = seen.insert(interaction);
        if seen.len() > REMEMBERED {
            // Ids grow with time, so the least is the oldest.
            seen.pop_first();
        }
        new
    }
}
