use super::{runtime::Reachability, tables::TableHandle, tournaments::TournamentHandle};

/// A front end that is running, as the application sees it. It hears only of what is in its own places.
pub trait FrontEnd: Reachability {
    /// A table has entered memory.
    fn show_table(&self, table: &TableHandle);

    /// A tournament was opened, or was unfinished at the start.
    fn show_tournament(&self, tournament: &TournamentHandle);
}
