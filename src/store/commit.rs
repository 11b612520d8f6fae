//! The one transaction that moves a table on.

use std::time::Duration;

use sqlx::SqliteConnection;

use super::{
    StoreError,
    document::{to_json, write_document},
    error::Result,
    results,
};
use crate::{
    game::{Entry, Time, stored_entry::encode},
    people::{CommunityId, OutsideId, PersonId},
    ranking::RoundOutcome,
    table::{Change, CloseReason, Setup, Table, TableId},
};

/// Where a table belongs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Home {
    pub community: CommunityId,
    /// It holds one shared table at a time, and one solo game for each person.
    pub place: OutsideId,
}

/// Everything that one step changes at a table. It is stored whole or not at all.
pub struct Commit {
    id: i64,
    community: CommunityId,
    opening: Option<NewRow>,
    /// Whose solo game it is, or else nobody.
    owner: PersonId,
    state: String,
    version: u32,
    ending: Option<CloseReason>,
    due_at: Option<i64>,
    down_ms: i64,
    /// Whom the table names, if that has changed.
    people: Option<Vec<PersonId>>,
    new_match: Option<Setup>,
    entries: Vec<(u32, Entry)>,
    rounds: Vec<RoundOutcome>,
    now: Time,
}

/// What only a new table has.
struct NewRow {
    place: OutsideId,
    /// Its front end's, if that delivers it.
    notes: Option<String>,
}

impl Commit {
    /// Takes the change apart, and gives its table back. `before` is `None` for a new table.
    pub fn of(change: Change, before: Option<&Table>, home: &Home, now: Time) -> (Commit, Table) {
        let Change { table, entries, finished_rounds, .. } = change;
        let people = table.people();
        let commit = Commit {
            id: table.id().0.cast_signed(),
            community: home.community,
            opening: before.is_none().then(|| NewRow { place: home.place.clone(), notes: None }),
            owner: people.first().copied().filter(|_| table.setup().solo).unwrap_or(PersonId::UNKNOWN),
            state: write_document(&table.save()),
            version: table.version(),
            ending: table.close_reason(),
            due_at: None,
            down_ms: 0,
            people: before.is_none_or(|before| before.people() != people).then_some(people),
            new_match: matches!(entries.first(), Some((0, _))).then(|| *table.setup()),
            entries,
            rounds: finished_rounds,
            now,
        };
        (commit, table)
    }

    /// When to load the table after a restart, and the process's total time down as its timers stand.
    pub fn timed(self, due_at: Option<Time>, downtime: Duration) -> Commit {
        Commit { due_at: due_at.map(|time| time.0), down_ms: downtime.as_millis() as i64, ..self }
    }

    /// Gives a new table its front end's row.
    pub fn with_notes(self, notes: Option<String>) -> Commit {
        Commit { opening: self.opening.map(|row| NewRow { notes, ..row }), ..self }
    }

    /// It opens and closes nothing, seats nobody, and finishes no round.
    pub(super) const fn is_routine(&self) -> bool {
        self.people.is_none() && self.ending.is_none() && self.new_match.is_none() && self.rounds.is_empty()
    }

    /// Two statements for any number of routine steps. Each statement is a trip to SQLite's thread and back.
    pub(super) async fn write_routine(db: &mut SqliteConnection, commits: &[&Commit]) -> Result<()> {
        update(db, commits).await?;
        append(db, commits).await
    }

    pub(super) async fn write(&self, db: &mut SqliteConnection) -> Result<()> {
        let Commit { id, community, now, .. } = *self;
        match &self.opening {
            Some(row) => self.insert(db, row).await?,
            None => update(db, &[self]).await?,
        }
        if let Some(people) = self.people.as_ref().map(to_json) {
            sqlx::query!("DELETE FROM table_people WHERE table_id = ?", id).execute(&mut *db).await?;
            let insert =
                sqlx::query!("INSERT INTO table_people SELECT DISTINCT ?, value FROM json_each(?)", id, people);
            insert.execute(&mut *db).await?;
        }
        if let Some(setup) = &self.new_match {
            let (rules, seats, setup) = (write_document(&setup.ruleset()), setup.seats as u8, write_document(setup));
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
            sqlx::query!("UPDATE matches SET ending = ? WHERE id = ?", ending, id).execute(&mut *db).await?;
        }
        append(db, &[self]).await?;
        for round in &self.rounds {
            results::record(db, TableId(id.cast_unsigned()), community, round, now).await?;
        }
        Ok(())
    }

    async fn insert(&self, db: &mut SqliteConnection, NewRow { place, notes }: &NewRow) -> Result<()> {
        let insert = sqlx::query!(
            "INSERT INTO tables (id, community_id, front_end, place, owner, open, state, version, due_at, down_ms)
             VALUES (?, ?, ?, ?, ?, 1, ?, ?, ?, ?)",
            self.id,
            self.community.0,
            place.front_end,
            place.key,
            self.owner.0,
            self.state,
            self.version,
            self.due_at,
            self.down_ms,
        );
        insert.execute(&mut *db).await.map_err(StoreError::of_taking_a_place)?;
        if let Some(notes) = notes {
            sqlx::query!("INSERT INTO deliveries (table_id, notes) VALUES (?, ?)", self.id, notes).execute(db).await?;
        }
        Ok(())
    }
}

/// A row is written only over the version that was read.
async fn update(db: &mut SqliteConnection, commits: &[&Commit]) -> Result<()> {
    let rows = to_json(&Vec::from_iter(commits.iter().map(|it| (it.id, &it.state, it.version, it.due_at, it.down_ms))));
    let update = sqlx::query!(
        "UPDATE tables SET state = value ->> 1, version = value ->> 2, due_at = value ->> 3, down_ms = value ->> 4
         FROM json_each(?) WHERE tables.id = value ->> 0 AND version = (value ->> 2) - 1",
        rows,
    );
    if update.execute(db).await?.rows_affected() == commits.len() as u64 { Ok(()) } else { Err(StoreError::Conflict) }
}

/// One statement for all, since a round that is played out at once adds dozens.
async fn append(db: &mut SqliteConnection, commits: &[&Commit]) -> Result<()> {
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
