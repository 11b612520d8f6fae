//! Storing one step of a table: its state, its log entries and any results, in one transaction.

use std::time::Duration;

use sqlx::{SqliteConnection, SqliteExecutor};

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

    /// Writes the tables' states and log entries, which is all that a routine step has. It takes one statement, since
    /// each is a round trip to SQLite's thread. Fails with `Conflict` unless every row has the version that was read.
    pub(super) async fn write_steps(db: impl SqliteExecutor<'_>, commits: &[&Commit]) -> Result<()> {
        // Each step becomes a JSON array, which the statement reads by position.
        let steps = commits.iter().map(|commit| {
            let entries = Vec::from_iter(commit.entries.iter().map(|(number, entry)| (number, encode(entry))));
            (commit.id, &commit.state, commit.version, commit.due_at, commit.down_ms, entries)
        });
        let steps = to_json(&Vec::from_iter(steps));

        let insert = sqlx::query!(
            "INSERT INTO table_steps (table_id, state, version, due_at, down_ms, entries)
             SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value -> 5 FROM json_each(?)",
            steps,
        );
        insert.execute(db).await.map_err(StoreError::from_storing_steps)?;
        Ok(())
    }

    pub(super) async fn write(&self, db: &mut SqliteConnection) -> Result<()> {
        let Commit { id, community, now, .. } = *self;
        if let Some(new_table) = &self.new_table {
            self.insert_table(db, new_table).await?;
        }
        // The log's entries refer to the match.
        if self.starts_match {
            self.insert_match(db).await?;
        }
        Commit::write_steps(&mut *db, &[self]).await?;

        if let Some(people) = self.people.as_ref().map(to_json) {
            sqlx::query!("DELETE FROM table_people WHERE table_id = ?", id).execute(&mut *db).await?;
            let insert =
                sqlx::query!("INSERT INTO table_people SELECT DISTINCT ?, value FROM json_each(?)", id, people);
            insert.execute(&mut *db).await?;
        }

        let setup = &self.setup;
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

    /// The row starts with no state and one version back, so that the first step is stored as any other is.
    async fn insert_table(&self, db: &mut SqliteConnection, new_table: &NewTable) -> Result<()> {
        let NewTable { location, notes } = new_table;
        let insert = sqlx::query!(
            "INSERT INTO tables (id, community_id, front_end, place, owner, open, state, version, down_ms)
             VALUES (?, ?, ?, ?, ?, 1, '', ? - 1, 0)",
            self.id,
            self.community.0,
            location.front_end,
            location.key,
            self.owner.0,
            self.version,
        );
        insert.execute(&mut *db).await.map_err(StoreError::from_claiming_location)?;

        if let Some(notes) = notes {
            sqlx::query!("INSERT INTO deliveries (table_id, notes) VALUES (?, ?)", self.id, notes).execute(db).await?;
        }
        Ok(())
    }

    async fn insert_match(&self, db: &mut SqliteConnection) -> Result<()> {
        let rules = write_document(&self.setup.ruleset());
        let seats = self.setup.seats as u8;
        let setup = write_document(&self.setup);
        let insert = sqlx::query!(
            "INSERT INTO matches (id, community_id, rules, seats, setup, started_at) VALUES (?, ?, ?, ?, ?, ?)",
            self.id,
            self.community.0,
            rules,
            seats,
            setup,
            self.now.0,
        );
        insert.execute(db).await?;
        Ok(())
    }
}
