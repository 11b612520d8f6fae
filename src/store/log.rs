//! Reading matches and their append-only logs.

use super::{
    Store, StoreError,
    document::{from_json, read_document},
    error::Result,
};
use crate::{
    game::{Entry, Match, stored_entry::decode},
    people::{CommunityId, Person, PersonId},
    ranking::MatchOutcome,
    rules::{MAX_SEATS, MIN_SEATS, Ruleset, Seat},
    table::{CloseReason, MatchResult, Player, Setup, TableId},
};

pub struct StoredMatch {
    pub rules: Ruleset,
    pub seats: usize,
    pub entries: Vec<Entry>,
    /// `None` while it is in play.
    pub ending: Option<CloseReason>,
}

impl Store {
    pub async fn read_match(&self, id: TableId) -> Result<Option<StoredMatch>> {
        let id = id.0.cast_signed();
        // One row, since each is handed over from the connection's thread by itself.
        let query = sqlx::query!(
            r#"SELECT rules, seats AS "seats: u8", ending,
                   (SELECT json_group_array(json_array(kind, body) ORDER BY number) FROM entries WHERE match_id = id)
                       AS "entries!: String"
               FROM matches WHERE id = ?"#,
            id,
        );
        let Some(row) = query.fetch_optional(&self.readers).await? else { return Ok(None) };
        if !(MIN_SEATS..=MAX_SEATS).contains(&row.seats.into()) {
            return Err(StoreError::Unreadable("number of seats"));
        }
        let rows: Vec<(String, String)> = from_json("log", &row.entries)?;
        let entries = rows.iter().map(|(kind, body)| decode(kind, body).ok_or(StoreError::Unreadable("entry")));
        let entries = entries.collect::<Result<_>>()?;
        let ending = row.ending.and_then(|name| name.parse().ok());
        Ok(Some(StoredMatch { rules: read_document(&row.rules)?, seats: row.seats.into(), entries, ending }))
    }

    /// The lobby's choices, for a rematch.
    pub async fn match_setup(&self, id: TableId, community: CommunityId) -> Result<Option<Setup>> {
        let id = id.0.cast_signed();
        let query = sqlx::query_scalar!("SELECT setup FROM matches WHERE id = ? AND community_id = ?", id, community.0);
        query.fetch_optional(&self.readers).await?.as_deref().map(read_document).transpose()
    }

    /// Those who finished a round of it.
    pub async fn players_of(&self, id: TableId) -> Result<Vec<PersonId>> {
        let id = id.0.cast_signed();
        let query = sqlx::query_scalar!(
            r#"SELECT DISTINCT person_id AS "person!: i64" FROM rounds JOIN results ON round_id = id
               WHERE match_id = ? AND +person_id IS NOT NULL"#,
            id,
        );
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(PersonId).collect())
    }

    /// `None` if no round of it was finished. Its computers are numbered in seat order, as at a deal.
    pub async fn match_result(&self, id: TableId) -> Result<Option<MatchResult>> {
        let key = id.0.cast_signed();
        let query = sqlx::query!(
            r#"SELECT results.person_id AS "person?: i64", level IS NOT NULL AS "is_computer!: bool", name AS "name?: String"
               FROM results JOIN matches ON matches.id = ?1 LEFT JOIN names USING (person_id, community_id)
               WHERE round_id = (SELECT max(id) FROM rounds WHERE match_id = ?1) ORDER BY seat"#,
            key,
        );
        let (rows, mut computers) = (query.fetch_all(&self.readers).await?, 1..);
        let Some(log) = self.read_match(id).await?.filter(|log| log.seats == rows.len()) else { return Ok(None) };
        let game = Match::replay(log.rules, log.seats, &log.entries).or(Err(StoreError::Unreadable("log")))?;
        let players = rows.into_iter().map(|row| match row.person.zip(row.name) {
            Some((id, name)) => Player::Person(Person::new(PersonId(id), name)),
            None if row.is_computer => Player::Computer(computers.next().unwrap_or_default()),
            None => Player::Erased,
        });
        Ok(Some(MatchResult { rules: log.rules, players: players.collect(), outcome: MatchOutcome::of(game.story()) }))
    }

    /// The match, round number and seat of a round that the person finished in this community: that one, or else their last.
    pub async fn finished_round(
        &self,
        person: PersonId,
        community: CommunityId,
        round: Option<(TableId, u8)>,
    ) -> Result<Option<(TableId, u8, Seat)>> {
        let (id, number) = round.map(|(id, number)| (id.0.cast_signed(), number)).unzip();
        let query = sqlx::query!(
            r#"SELECT match_id, number AS "number!: u8", seat AS "seat!: u8"
               FROM results JOIN rounds ON rounds.id = round_id JOIN matches ON matches.id = match_id
               WHERE person_id = ?1 AND community_id = ?2 AND (?3 IS NULL OR (match_id, number) = (?3, ?4))
               ORDER BY round_id DESC LIMIT 1"#,
            person.0,
            community.0,
            id,
            number,
        );
        let row = query.fetch_optional(&self.readers).await?;
        Ok(row.map(|row| (TableId(row.match_id.cast_unsigned()), row.number, Seat(row.seat))))
    }
}
