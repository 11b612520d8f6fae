//! The log's newest warnings and errors, on their way to where `bondi status` reads them.

use std::io;

use parking_lot::Mutex;

use crate::store::{Store, StoreError};

const KEPT: u32 = 10;

/// The lines that the heartbeat has yet to store. This is global because the log is.
static UNSTORED: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// A writer for a log layer, which hands it one line at a time.
pub struct ProblemLog;

impl io::Write for ProblemLog {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let mut lines = UNSTORED.lock();
        if lines.len() >= KEPT as usize {
            lines.remove(0);
        }
        lines.push(String::from_utf8_lossy(line).trim_end().into());
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(super) async fn store_problems(store: &Store) -> Result<(), StoreError> {
    let lines = std::mem::take(&mut *UNSTORED.lock());
    if lines.is_empty() { Ok(()) } else { store.add_problems(&lines, KEPT).await }
}
