//! The database as files: its lock, and new files that appear whole or not at all.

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
const SMALLEST_DATABASE: u64 = 512;

/// With any link followed, so that every name for the file leads to the same lock.
pub(super) fn real_path(path: &Path) -> Result<PathBuf> {
    match fs::canonicalize(path) {
        Err(_) if path.is_symlink() => Err(io::Error::other("it is a link to a file that is not there").into()),
        found => Ok(found.unwrap_or_else(|_| path.into())),
    }
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    OsString::from_iter([path.as_os_str(), suffix.as_ref()]).into()
}

/// Two processes would each play the computers' moves. The system drops this lock when its process dies.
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

/// False if there is no such file.
pub(super) fn check_length(database: &Path) -> Result<bool> {
    match fs::metadata(database) {
        Ok(file) if file.len() < SMALLEST_DATABASE => Err(StoreError::CutShort(file.len())),
        found => Ok(found.is_ok()),
    }
}

/// A private place, beside `target`, in which to make it.
pub(super) struct Draft {
    pub path: PathBuf,
    _folder: TempDir,
}

impl Draft {
    pub fn beside(target: &Path) -> io::Result<Draft> {
        let folder = tempfile::Builder::new().prefix(".bondi-").tempdir_in(folder_of(target))?;
        Ok(Draft { path: folder.path().join("draft.db"), _folder: folder })
    }

    /// It never replaces a file.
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

/// So that what root makes in a service's folder is the service's. For anyone else it does nothing.
fn give_to_the_folders_owner(path: &Path) {
    #[cfg(unix)]
    if let Ok(folder) = fs::metadata(folder_of(path)).map(|it| (it.uid(), it.gid()))
        && folder.0 != 0
    {
        let _ = std::os::unix::fs::lchown(path, Some(folder.0), Some(folder.1));
    }
}
