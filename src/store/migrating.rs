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
pub(super) async fn schema_version(db: &mut SqliteConnection) -> Result<Option<i64>> {
    let tables = sqlx::query_scalar!(r#"SELECT name AS "name!" FROM sqlite_schema"#).fetch_all(&mut *db).await?;
    if !tables.iter().any(|name| name == "_sqlx_migrations") {
        return Ok(None);
    }

    let query = sqlx::query_scalar!(r#"SELECT max(version) AS "version?: i64" FROM _sqlx_migrations"#);
    match query.fetch_one(db).await? {
        Some(version) if version > newest_version() => Err(StoreError::NewerSchema),
        version => Ok(version),
    }
}

/// Backs up an older database and then migrates it. The backup is named for its schema version,
/// so that an upgrade which keeps failing can't fill the disk.
pub(super) async fn migrate(db: &mut SqliteConnection, file: &Path, backups: &Path) -> Result<()> {
    if let Some(version) = schema_version(db).await? {
        if version < newest_version() {
            let target = backups.join(format!("before-upgrade-from-{version}.db"));
            let back_up = async {
                fs::create_dir_all(backups)?;
                let staged = copy(db, file, &target).await?;
                let _ = fs::remove_file(&target);
                Ok(staged.publish(&target)?)
            };
            back_up.await.map_err(|error| StoreError::BackupFailed(Box::new(error)))?;
            tracing::info!(file = %target.display(), "backed up the database before upgrading it");
        }
        accept_other_line_endings(db).await?;
    }
    MIGRATIONS.run_direct(None, db, false).await.map_err(StoreError::Migration)
}

/// A build from a checkout with CRLF line endings has different checksums for the same migrations, so this replaces
/// the stored checksums of the other style with this build's.
async fn accept_other_line_endings(db: &mut SqliteConnection) -> Result<()> {
    for migration in MIGRATIONS.iter() {
        let sql = migration.sql.as_str();
        let with_lf = sql.replace("\r\n", "\n");
        let other_sql = if with_lf == sql { with_lf.replace('\n', "\r\n") } else { with_lf };
        let other_sql = AssertSqlSafe(other_sql).into_sql_str();
        let other_migration = Migration::new(0, "".into(), migration.migration_type, other_sql, false);

        let ours = &*migration.checksum;
        let other = &*other_migration.checksum;
        sqlx::query!("UPDATE _sqlx_migrations SET checksum = ? WHERE checksum = ?", ours, other)
            .execute(&mut *db)
            .await?;
    }
    Ok(())
}
