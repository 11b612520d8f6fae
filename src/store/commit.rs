//! Storing one step of a table: its state, its log entries and any results, in one transaction.

use std::time::Duration;

use sqlx::SqliteConnection;

use super::{
    StoreError,
    daily_steps::TryChange,
    document::{to_json, write_document},
    error::Result,
    results::{self, Counted},
};
use crate::{
    game::{Entry, Time, stored_entry::encode},
    people::{CommunityId, ExternalId, PersonId},
    ranking::RoundOutcome,
    table::{Change, CloseReason, Setup, Table, TableId},
};

/// A table's community, and its location within that community.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableAddress {
    pub community: CommunityId,
    /// The channel, thread or room. It holds one shared table at a time, and one solo game for each person.
    pub location: ExternalId,
}

/// Everything that one step changes at a table. It is stored whole or not at all.
pub struct Commit {
    id: i64,
    community: CommunityId,
    new_table: Option<NewTable>,
    /// The player of a solo game, or `PersonId::UNKNOWN` for a shared table.
    owner: PersonId,
    state: String,
    version: u32,
    ending: Option<CloseReason>,
    due_at: Option<i64>,
    down_ms: i64,
    /// The people whom the table refers to, if they have changed.
    people: Option<Vec<PersonId>>,
    setup: Setup,
    starts_match: bool,
    /// The new log entries, each with its number in the log.
    entries: Vec<(u32, Entry)>,
    rounds: Vec<RoundOutcome>,
    /// Set if the step begins or ends a daily deal.
    daily_try: Option<TryChange>,
    walkouts: Vec<PersonId>,
    now: Time,
}

/// The values that are written only when a table is first stored.
struct NewTable {
    location: ExternalId,
    /// The first delivery notes, if a front end posts messages for the table.
    notes: Option<String>,
}

impl Commit {
    /// Splits a change into what must be stored and the table after it. `before` is `None` for a new table.
    pub fn of(change: Change, before: Option<&Table>, address: &TableAddress, now: Time) -> (Commit, Table) {
        let Change { table, entries, finished_rounds, .. } = change;
        let people = table.people();
        let solo_player = people.first().copied().filter(|_| table.setup().solo);
        let have_people_changed = before.is_none_or(|before| before.people() != people);
        let starts_match = matches!(entries.first(), Some((0, _)));

        let commit = Commit {
            id: table.id().0.cast_signed(),
            community: address.community,
            new_table: before.is_none().then(|| NewTable { location: address.location.clone(), notes: None }),
            owner: solo_player.unwrap_or(PersonId::UNKNOWN),
            state: write_document(&table.save()),
            version: table.version(),
            ending: table.close_reason(),
            due_at: None,
            down_ms: 0,
            people: have_people_changed.then_some(people),
            setup: *table.setup(),
            starts_match,
            entries,
            rounds: finished_rounds,
            daily_try: TryChange::of(before, &table),
            walkouts: before.map(|before| table.walkouts_since(before)).unwrap_or_default(),
            now,
        };
        (commit, table)
    }

    /// Sets when to load the table after a restart, and the process's total downtime that its timers already allow for.
    pub fn with_timing(self, due_at: Option<Time>, downtime: Duration) -> Commit {
        Commit { due_at: due_at.map(|time| time.0), down_ms: downtime.as_millis() as i64, ..self }
    }

    /// Has the table loaded as soon as the process restarts, whenever its next step is due.
    pub fn loaded_at_once(self) -> Commit {
        Commit { due_at: None, ..self }
    }

    /// Sets a new table's first delivery notes.
    pub fn with_notes(self, notes: Option<String>) -> Commit {
        Commit { new_table: self.new_table.map(|new_table| NewTable { notes, ..new_table }), ..self }
    }

    /// Whether the step changes only the table's state and log: it opens and closes nothing, seats nobody,
    /// finishes no round and is no walkout.
    pub(super) const fn is_routine(&self) -> bool {
        self.people.is_none()
            && self.ending.is_none()
            && !self.starts_match
            && self.rounds.is_empty()
            && self.walkouts.is_empty()
    }

    /// Writes any number of routine steps in two statements, since each statement is a round trip to SQLite's thread.
    pub(super) async fn write_routine(db: &mut SqliteConnection, commits: &[&Commit]) -> Result<()> {
        update_tables(db, commits).await?;
        append_entries(db, commits).await
    }

    pub(super) async fn write(&self, db: &mut SqliteConnection) -> Result<()> {
        let Commit { id, community, now, .. } = *self;
        match &self.new_table {
            Some(new_table) => self.insert_table(db, new_table).await?,
            None => update_tables(db, &[self]).await?,
        }

        if let Some(people) = self.people.as_ref().map(to_json) {
            sqlx::query!("DELETE FROM table_people WHERE table_id = ?", id).execute(&mut *db).await?;
            let insert =
                sqlx::query!("INSERT INTO table_people SELECT DISTINCT ?, value FROM json_each(?)", id, people);
            insert.execute(&mut *db).await?;
        }

        let setup = &self.setup;
        if self.starts_match {
            let rules = write_document(&setup.ruleset());
            let seats = setup.seats as u8;
            let setup = write_document(setup);
            sqlx::query!(
                "INSERT INTO matches (id, community_id, rules, seats, setup, started_at) VALUES (?, ?, ?, ?, ?, ?)",
                id,
                community.0,
                rules,
                seats,
                setup,
                now.0,
            )
            .execute(&mut *db)
            .await?;
        }

        if let Some(ending) = self.ending.map(<&str>::from) {
            sqlx::query!("UPDATE tables SET open = 0 WHERE id = ?", id).execute(&mut *db).await?;
            // A rematch starts from the pace that the match ended with.
            let pace: &str = setup.pace.into();
            let update = sqlx::query!(
                "UPDATE matches SET ending = ?, setup = iif(json_valid(setup), json_set(setup, '$.pace', ?), setup) WHERE id = ?",
                ending,
                pace,
                id,
            );
            update.execute(&mut *db).await?;
        }

        append_entries(db, &[self]).await?;
        let counted = if setup.daily.is_some() { Counted::No } else { Counted::Yes };
        for round in &self.rounds {
            results::record_round(db, TableId(id.cast_unsigned()), community, round, counted, now).await?;
        }

        // A match counts once, however often the person comes and goes in it.
        for person in &self.walkouts {
            sqlx::query!("REPLACE INTO walkouts VALUES (?, ?, ?)", person.0, id, now.0).execute(&mut *db).await?;
        }
        if let Some(change) = self.daily_try {
            change.write(db, id, self.owner).await?;
        }
        Ok(())
    }

    async fn insert_table(&self, db: &mut SqliteConnection, new_table: &NewTable) -> Result<()> {
        let NewTable { location, notes } = new_table;
        let insert = sqlx::query!(
            "INSERT INTO tables (id, community_id, front_end, place, owner, open, state, version, due_at, down_ms)
             VALUES (?, ?, ?, ?, ?, 1, ?, ?, ?, ?)",
            self.id,
            self.community.0,
            location.front_end,
            location.key,
            self.owner.0,
            self.state,
            self.version,
            self.due_at,
            self.down_ms,
        );
        insert.execute(&mut *db).await.map_err(StoreError::from_claiming_location)?;

        if let Some(notes) = notes {
            sqlx::query!("INSERT INTO deliveries (table_id, notes) VALUES (?, ?)", self.id, notes).execute(db).await?;
        }
        Ok(())
    }
}

/// Fails with `Conflict` unless every table's row still has the version that was read.
async fn update_tables(db: &mut SqliteConnection, commits: &[&Commit]) -> Result<()> {
    // Each row becomes a JSON array, which the statement reads by position.
    let rows = commits.iter().map(|commit| (commit.id, &commit.state, commit.version, commit.due_at, commit.down_ms));
    let rows = to_json(&Vec::from_iter(rows));
    let update = sqlx::query!(
        "UPDATE tables SET state = value ->> 1, version = value ->> 2, due_at = value ->> 3, down_ms = value ->> 4
         FROM json_each(?) WHERE tables.id = value ->> 0 AND version = (value ->> 2) - 1",
        rows,
    );

    let updated = update.execute(db).await?.rows_affected();
    if updated == commits.len() as u64 { Ok(()) } else { Err(StoreError::Conflict) }
}

/// Uses one statement for all the log entries, since a round that is played out at once adds dozens.
async fn append_entries(db: &mut SqliteConnection, commits: &[&Commit]) -> Result<()> {
    let entries = commits.iter().flat_map(|commit| commit.entries.iter().map(|entry| (commit.id, entry)));
    let rows: Vec<_> = entries.map(|(id, (number, entry))| (id, number, encode(entry))).collect();
    if !rows.is_empty() {
        let rows = to_json(&rows);
        let insert = sqlx::query!(
            "INSERT INTO entries (match_id, number, kind, body)
             SELECT value ->> 0, value ->> 1, value ->> '$[2][0]', value ->> '$[2][1]' FROM json_each(?)",
            rows,
        );
        insert.execute(db).await?;
    }
    Ok(())
}
