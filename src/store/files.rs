//! File handling for the database: its lock, and creating new files atomically.

use std::{
    ffi::OsString,
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

#[cfg(unix)]
use std::os::unix::fs::MetadataExt;

use tempfile::{TempDir, TempPath};

use super::{StoreError, error::Result};

/// SQLite would take a shorter file for a new database.
const SMALLEST_DATABASE_BYTES: u64 = 512;

/// Follows symbolic links, so that every name for the file leads to the same lock.
pub(super) fn real_path(path: &Path) -> Result<PathBuf> {
    match fs::canonicalize(path) {
        Err(_) if path.is_symlink() => Err(io::Error::other("it is a link to a file that is not there").into()),
        found => Ok(found.unwrap_or_else(|_| path.into())),
    }
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    OsString::from_iter([path.as_os_str(), suffix.as_ref()]).into()
}

/// Locks a file beside the database, because two processes would each play the computers' moves. The system
/// releases this lock when its process dies.
pub(super) fn lock_beside(database: &Path) -> Result<File> {
    let path = with_suffix(database, ".lock");
    // Windows can't lock a file that is open only for appending.
    let file = File::options().create(true).write(true).truncate(false).open(&path)?;
    give_to_the_folders_owner(&path);
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(StoreError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// Fails if the file exists but is too short to be a database.
pub(super) fn database_exists(database: &Path) -> Result<bool> {
    match fs::metadata(database) {
        Ok(file) if file.len() < SMALLEST_DATABASE_BYTES => Err(StoreError::Truncated(file.len())),
        found => Ok(found.is_ok()),
    }
}

/// A file that is built in a private temporary folder beside its target, and moved there once it is complete.
pub(super) struct StagedFile {
    pub path: PathBuf,
    _folder: TempDir,
}

impl StagedFile {
    pub fn beside(target: &Path) -> io::Result<StagedFile> {
        let folder = tempfile::Builder::new().prefix(".bondi-").tempdir_in(folder_of(target))?;
        Ok(StagedFile { path: folder.path().join("draft.db"), _folder: folder })
    }

    /// Flushes the file to disk and moves it to `target`. Fails if `target` exists.
    pub fn publish(self, target: &Path) -> io::Result<()> {
        File::options().write(true).open(&self.path)?.sync_all()?;
        TempPath::try_from_path(&self.path)?.persist_noclobber(target)?;
        give_to_the_folders_owner(target);
        Ok(())
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a file that root creates in a service's folder belong to the service. For other users this does nothing.
fn give_to_the_folders_owner(path: &Path) {
    #[cfg(unix)]
    if let Ok(folder) = fs::metadata(folder_of(path))
        && folder.uid() != 0
    {
        let _ = std::os::unix::fs::lchown(path, Some(folder.uid()), Some(folder.gid()));
    }
}
