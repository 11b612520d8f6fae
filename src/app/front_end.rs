//! What the application needs from each front end.

use super::{runtime::Reachability, tables::TableHandle, tournaments::TournamentHandle};

/// A front end that is running, as the application sees it. It is told only of its own tables and tournaments.
pub trait FrontEnd: Reachability {
    /// A table has entered memory. This handle does not keep it there.
    fn show_table(&self, table: &TableHandle);

    /// A tournament was opened, or was unfinished at the start.
    fn show_tournament(&self, tournament: &TournamentHandle);
}
