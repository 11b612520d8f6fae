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
    table::{CloseReason, Daily, Lineup, MatchResult, Player, Setup, TableId},
};

pub struct StoredMatch {
    pub rules: Ruleset,
    pub seats: usize,
    pub entries: Vec<Entry>,
    /// Why the match ended, or `None` while it is in play.
    pub ending: Option<CloseReason>,
    pub daily: Option<Daily>,
}

/// Where to find one person's part in a finished round.
pub struct FinishedRound {
    pub table: TableId,
    pub number: u8,
    pub seat: Seat,
}

impl Store {
    pub async fn read_match(&self, id: TableId) -> Result<Option<StoredMatch>> {
        let id = id.0.cast_signed();
        // The whole log comes in one row, since each row is a separate message from the connection's thread.
        let query = sqlx::query!(
            r#"SELECT rules, seats AS "seats: u8", ending,
                   iif(json_valid(setup), setup -> '$.daily', NULL) AS "daily?: String",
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
        let rules = read_document(&row.rules)?;
        let daily = row.daily.map(|daily| from_json("set-up", &daily)).transpose()?;
        Ok(Some(StoredMatch { rules, seats: row.seats.into(), entries, ending, daily }))
    }

    /// The lobby's choices, for a rematch.
    pub async fn match_setup(&self, id: TableId, community: CommunityId) -> Result<Option<Setup>> {
        let id = id.0.cast_signed();
        let query = sqlx::query_scalar!("SELECT setup FROM matches WHERE id = ? AND community_id = ?", id, community.0);
        query.fetch_optional(&self.readers).await?.as_deref().map(read_document).transpose()
    }

    /// The people who finished a round of the match.
    pub async fn players_of(&self, id: TableId) -> Result<Vec<PersonId>> {
        let id = id.0.cast_signed();
        let query = sqlx::query_scalar!(
            r#"SELECT DISTINCT person_id AS "person!: i64" FROM rounds JOIN results ON round_id = id
               WHERE match_id = ? AND +person_id IS NOT NULL"#,
            id,
        );
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(PersonId).collect())
    }

    /// The person who had hints and no timer in the match, if they finished its first round.
    pub async fn helped_in(&self, id: TableId) -> Result<Option<PersonId>> {
        let id = id.0.cast_signed();
        // The entry comes straight after the first deal.
        let query = sqlx::query_scalar!(
            r#"SELECT person_id AS "person?: i64" FROM entries JOIN rounds USING (match_id) JOIN results ON round_id = id
               WHERE match_id = ? AND entries.number = 1 AND kind = 'help' AND rounds.number = 1
                   AND seat = cast(body AS INTEGER)"#,
            id,
        );
        Ok(query.fetch_optional(&self.readers).await?.flatten().map(PersonId))
    }

    /// `None` if no round of the match was finished or voided.
    pub async fn match_result(&self, id: TableId) -> Result<Option<MatchResult>> {
        let Some(log) = self.read_match(id).await? else { return Ok(None) };
        let game = Match::replay(log.rules, log.seats, &log.entries).or(Err(StoreError::Unreadable("log")))?;
        let players = self.players_by_round(id).await?;
        let has_result = !players.is_empty() || log.ending == Some(CloseReason::Voided);
        if !has_result || players.len() % log.seats != 0 {
            return Ok(None);
        }

        let outcome = MatchOutcome::of(game.public_state());
        let rounds = Vec::from_iter(players.chunks(log.seats).map(<[Player]>::to_vec));
        let lineup = Lineup::of_match(&rounds, &outcome);
        Ok(Some(MatchResult { id, rules: log.rules, lineup, ending: log.ending, outcome, daily: log.daily }))
    }

    /// The players of each round in turn, in seat order. A guest has their name from the community's latest room that
    /// they are in. A guest who is in no room reads as an erased person.
    pub async fn players_by_round(&self, id: TableId) -> Result<Vec<Player>> {
        let id = id.0.cast_signed();
        let query = sqlx::query!(
            r#"SELECT seat AS "seat: u8", coalesce(results.person_id, guest_id) AS "person?: i64",
                      coalesce(names.name, (SELECT members.name FROM members JOIN rooms ON rooms.id = room_id
                                            WHERE members.person_id = guest_id AND rooms.community_id = matches.community_id
                                            ORDER BY room_id DESC)) AS "name?: String",
                      level IS NOT NULL AS "is_computer!: bool", computer AS "computer?: u8"
               FROM rounds JOIN results ON round_id = rounds.id JOIN matches ON matches.id = match_id
                    LEFT JOIN names USING (person_id, community_id)
               WHERE match_id = ? ORDER BY number, seat"#,
            id,
        );
        let rows = query.fetch_all(&self.readers).await?;

        // Results from before 0.5.0 don't store computers' numbers. Those computers are numbered in the order in which
        // their seats first had a computer.
        let mut computer_seats = Vec::new();
        let mut number_for = |seat: u8| {
            if !computer_seats.contains(&seat) {
                computer_seats.push(seat);
            }
            computer_seats.iter().take_while(|&&earlier| earlier != seat).count() as u8 + 1
        };

        let players = rows.into_iter().map(|row| match row.person.zip(row.name) {
            Some((id, name)) => Player::Person(Person::new(PersonId(id), name)),
            None if row.is_computer => Player::Computer(row.computer.unwrap_or_else(|| number_for(row.seat))),
            None => Player::Erased,
        });
        Ok(players.collect())
    }

    /// A round that the person finished in this community. `round` names a match
    /// and a round number; without it, this finds their latest round.
    pub async fn finished_round(
        &self,
        person: PersonId,
        community: CommunityId,
        round: Option<(TableId, u8)>,
    ) -> Result<Option<FinishedRound>> {
        let id = round.map(|(id, _)| id.0.cast_signed());
        let number = round.map(|(_, number)| number);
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
        Ok(row.map(|row| FinishedRound {
            table: TableId(row.match_id.cast_unsigned()),
            number: row.number,
            seat: Seat(row.seat),
        }))
    }
}
