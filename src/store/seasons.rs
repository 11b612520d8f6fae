//! Seasons. A running season's standings are counted on request. A finished season is frozen: its standings are stored.

use serde::Deserialize;

use super::{
    Community, PostDestination, Store, StoreError,
    document::{from_json, to_json},
    error::Result,
};
use crate::{
    calendar::Zone,
    game::Time,
    people::{CommunityId, ExternalId, Language, Person, PersonId},
    ranking::{Company, Rating, Season, SeasonDraft, SeasonId, SeasonPlan, SeasonRow, Totals},
};

/// A row of standings as the queries build it: a JSON array, with its values in the order of these fields.
#[derive(Deserialize)]
struct JsonRow {
    person: Option<PersonId>,
    name: Option<String>,
    place: Option<usize>,
    rounds: u32,
    losses: u32,
    par: u64,
    matches_won: u32,
    rating: i64,
}

impl JsonRow {
    fn into_season_row(self) -> SeasonRow {
        SeasonRow {
            person: self.person.map(|id| Person::new(id, self.name.unwrap_or_default())),
            totals: Totals { rounds: self.rounds, losses: self.losses, par: self.par, matches_won: self.matches_won },
            place: self.place,
            rating: self.rating,
        }
    }
}

fn read_rows(json: &str) -> Result<Vec<SeasonRow>> {
    let rows: Vec<JsonRow> = from_json("season", json)?;
    Ok(rows.into_iter().map(JsonRow::into_season_row).collect())
}

impl Store {
    /// The community's seasons, newest first.
    pub async fn seasons(&self, community: CommunityId) -> Result<Vec<Season>> {
        let query = sqlx::query!(
            r#"SELECT id AS "id!", name, first_day, last_day, zone, company, rounds_to_qualify AS "rounds: u32", ends_at,
                   frozen AS "frozen: bool"
               FROM seasons WHERE community_id = ? ORDER BY id DESC"#,
            community.0,
        );

        let rows = query.fetch_all(&self.readers).await?.into_iter();
        rows.map(|row| {
            let parse_day = |text: String| text.parse().or(Err(StoreError::Unreadable("season")));
            let plan = SeasonPlan {
                name: row.name.map(Into::into),
                first_day: parse_day(row.first_day)?,
                last_day: parse_day(row.last_day)?,
                zone: Zone::from_stored(Some(&row.zone)),
                company: row.company.parse().unwrap_or_default(),
                rounds_to_qualify: row.rounds,
            };
            Ok(Season { id: SeasonId(row.id), plan, ends_at: Time(row.ends_at), is_frozen: row.frozen })
        })
        .collect()
    }

    /// Stores a new or changed season, whose result will be announced at `location`. Returns `None` if the season that
    /// the draft changes is over.
    pub async fn save_season(
        &self,
        community: CommunityId,
        draft: &SeasonDraft,
        location: &str,
        language: Language,
    ) -> Result<Option<SeasonId>> {
        let plan = &draft.plan;
        let id = draft.existing.as_ref().map(|season| season.id.0);
        let name = plan.name.as_deref();
        let zone = plan.zone.name();
        let ends_at = plan.ends_at();
        let first_day = plan.first_day.to_string();
        let last_day = plan.last_day.to_string();
        let company: &str = plan.company.into();
        let language: &str = language.into();

        let upsert = sqlx::query_scalar!(
            r#"INSERT INTO seasons (id, community_id, name, first_day, last_day, zone, company, rounds_to_qualify, ends_at, place, language)
             VALUES (?11, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)
             ON CONFLICT DO UPDATE SET (name, first_day, last_day, zone, company, rounds_to_qualify, ends_at, place, language)
                 = (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) WHERE NOT frozen
             RETURNING id AS "id!""#,
            community.0,
            name,
            first_day,
            last_day,
            zone,
            company,
            plan.rounds_to_qualify,
            ends_at.0,
            location,
            language,
            id,
        );
        Ok(upsert.fetch_all(&self.writer).await?.pop().map(SeasonId))
    }

    pub async fn cut_season_short(&self, season: &Season, now: Time) -> Result<()> {
        let today = season.plan.zone.day_of(now).to_string();
        let update = sqlx::query!(
            "UPDATE seasons SET last_day = ?, ends_at = ? WHERE id = ? AND NOT frozen",
            today,
            now.0,
            season.id.0
        );
        update.execute(&self.writer).await?;
        Ok(())
    }

    pub async fn delete_season(&self, season: SeasonId) -> Result<()> {
        sqlx::query!("DELETE FROM seasons WHERE id = ? AND NOT frozen", season.0).execute(&self.writer).await?;
        Ok(())
    }

    /// A row for everyone who has rounds in the season, unsorted.
    pub async fn count_season(&self, community: &Community, season: &Season) -> Result<Vec<SeasonRow>> {
        let starts_at = season.plan.starts_at();
        let company: Option<&str> = match season.plan.company {
            Company::All => None,
            company => Some(company.into()),
        };

        let query = sqlx::query_scalar!(
            r#"SELECT json_group_array(json_array(person_id, name, NULL, rounds, losses, par, wins,
                   cast(coalesce(rating, ?6) + 0.5 AS INTEGER))) AS "rows!: String"
               FROM (SELECT community_id, epoch, person_id, count(*) AS rounds, sum(lost) AS losses, sum(par) AS par,
                         sum(won_match) AS wins
                     FROM played WHERE community_id = ?1 AND epoch = ?2 AND finished_at BETWEEN ?3 AND ?4
                         AND (?5 IS NULL OR company = ?5)
                     GROUP BY person_id)
               LEFT JOIN names USING (community_id, person_id) LEFT JOIN ratings USING (community_id, epoch, person_id)"#,
            community.id.0,
            community.epoch,
            starts_at.0,
            season.ends_at.0,
            company,
            Rating::NEW.points,
        );
        read_rows(&query.fetch_one(&self.readers).await?)
    }

    /// The stored standings of a finished season, best first.
    pub async fn frozen_rows(&self, community: CommunityId, season: SeasonId) -> Result<Vec<SeasonRow>> {
        let query = sqlx::query_scalar!(
            r#"SELECT json_group_array(json_array(season_rows.person_id, name, place, rounds, losses, par, matches_won, rating)
                   ORDER BY number) AS "rows!: String"
               FROM season_rows LEFT JOIN names ON names.person_id = season_rows.person_id AND community_id = ?
               WHERE season_id = ?"#,
            community.0,
            season.0,
        );
        read_rows(&query.fetch_one(&self.readers).await?)
    }

    /// The communities whose season has ended and is not frozen yet.
    pub async fn seasons_to_freeze(&self, now: Time) -> Result<Vec<ExternalId>> {
        let query = sqlx::query!(
            "SELECT front_end, key FROM seasons CROSS JOIN communities ON communities.id = community_id
             WHERE NOT frozen AND ends_at <= ?",
            now.0,
        );
        Ok(query.map(|row| ExternalId { front_end: row.front_end, key: row.key }).fetch_all(&self.readers).await?)
    }

    /// Stores a season's final standings. If two callers try at once, only the first has any effect.
    pub async fn freeze_season(&self, season: &Season, rows: &[SeasonRow]) -> Result<()> {
        // Each row becomes a JSON array, which the statement reads by position.
        let rows = rows.iter().map(|row| {
            let person = row.person.as_ref().map(|person| person.id);
            let Totals { rounds, losses, par, matches_won } = row.totals;
            (person, row.place, rounds, losses, par, matches_won, row.rating)
        });
        let rows = to_json(&Vec::from_iter(rows));

        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        let update = sqlx::query!(
            "UPDATE seasons SET frozen = 1 WHERE id = ? AND ends_at = ? AND NOT frozen",
            season.id.0,
            season.ends_at.0
        );
        if update.execute(&mut *transaction).await?.rows_affected() == 1 {
            let insert = sqlx::query!(
                "INSERT INTO season_rows SELECT ?, key, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4,
                     value ->> 5, value ->> 6 FROM json_each(?)",
                season.id.0,
                rows,
            );
            insert.execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn seasons_to_announce(&self, front_end: &str) -> Result<Vec<(SeasonId, PostDestination)>> {
        let query = sqlx::query!(
            r#"SELECT seasons.id AS "id!", key, place AS "place!", language
               FROM seasons CROSS JOIN communities ON communities.id = community_id
               WHERE frozen AND place IS NOT NULL AND front_end = ?"#,
            front_end,
        );
        let query = query
            .map(|row| (SeasonId(row.id), PostDestination::from_row(front_end, row.key, row.place, &row.language)));
        Ok(query.fetch_all(&self.readers).await?)
    }

    pub async fn record_season_announced(&self, season: SeasonId) -> Result<()> {
        sqlx::query!("UPDATE seasons SET place = NULL WHERE id = ?", season.0).execute(&self.writer).await?;
        Ok(())
    }
}
