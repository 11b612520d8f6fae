//! Bringing a database up to this release's schema.

use std::{fs, path::Path};

use sqlx::{
    AssertSqlSafe, SqlSafeStr, SqliteConnection,
    migrate::{Migration, Migrator},
};

use super::{StoreError, backup::copy, error::Result};

static MIGRATIONS: Migrator = sqlx::migrate!();

pub(super) fn newest_version() -> i64 {
    MIGRATIONS.iter().map(|migration| migration.version).max().unwrap_or_default()
}

/// `None` for a database that has no schema yet.
pub(super) async fn version(db: &mut SqliteConnection) -> Result<Option<i64>> {
    let tables = sqlx::query_scalar!(r#"SELECT name AS "name!" FROM sqlite_schema"#).fetch_all(&mut *db).await?;
    if !tables.iter().any(|name| name == "_sqlx_migrations") {
        return Ok(None);
    }
    let version = sqlx::query_scalar!(r#"SELECT max(version) AS "version?: i64" FROM _sqlx_migrations"#);
    match version.fetch_one(db).await? {
        Some(version) if version > newest_version() => Err(StoreError::Newer),
        version => Ok(version),
    }
}

/// The copy in `backups` is named for its schema, so that an upgrade which keeps failing can't fill the disk.
pub(super) async fn migrate(db: &mut SqliteConnection, file: &Path, backups: &Path) -> Result<()> {
    if let Some(version) = version(db).await? {
        if version < newest_version() {
            let target = backups.join(format!("before-upgrade-from-{version}.db"));
            let back_up = async {
                fs::create_dir_all(backups)?;
                let draft = copy(db, file, &target).await?;
                let _ = fs::remove_file(&target);
                Ok(draft.publish(&target)?)
            };
            back_up.await.map_err(|error| StoreError::NoBackup(Box::new(error)))?;
            tracing::info!(file = %target.display(), "backed up the database before upgrading it");
        }
        accept_other_line_ends(db).await?;
    }
    MIGRATIONS.run_direct(None, db, false).await.map_err(StoreError::Migration)
}

/// A build from a checkout with CRLF has other checksums for the same migrations.
async fn accept_other_line_ends(db: &mut SqliteConnection) -> Result<()> {
    for ours in MIGRATIONS.iter() {
        let with_lf = ours.sql.as_str().replace("\r\n", "\n");
        let other = if with_lf == ours.sql.as_str() { with_lf.replace('\n', "\r\n") } else { with_lf };
        let other = Migration::new(0, "".into(), ours.migration_type, AssertSqlSafe(other).into_sql_str(), false);
        let (ours, other) = (&*ours.checksum, &*other.checksum);
        sqlx::query!("UPDATE _sqlx_migrations SET checksum = ? WHERE checksum = ?", ours, other)
            .execute(&mut *db)
            .await?;
    }
    Ok(())
}
