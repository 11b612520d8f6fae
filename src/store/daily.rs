//! The counted tries at daily deals, and each community's list of them.

use super::{Store, error::Result};
use crate::{
    people::{CommunityId, ExternalId, Person, PersonId},
    table::{DAILY_SEATS, DailyNumber, DailyResult, DailyTry},
};

impl Store {
    /// A try whose table is gone without a result reads as given up.
    pub async fn daily_try(&self, person: PersonId, number: DailyNumber) -> Result<Option<DailyTry>> {
        let query = sqlx::query!(
            r#"SELECT daily_tries.place AS "place?: u8", pick_ups AS "pick_ups!: u32",
                      tables.front_end AS "front_end?: String", tables.place AS "location?: String",
                      (SELECT code FROM rooms WHERE rooms.table_id = tables.id AND kind = 'solo') AS "room?: String"
               FROM daily_tries LEFT JOIN tables ON tables.id = daily_tries.table_id AND open
               WHERE person_id = ? AND number = ?"#,
            person.0,
            number.0,
        );

        let query = query.map(|row| match row.front_end.zip(row.location) {
            Some((front_end, key)) => DailyTry::InPlay { location: ExternalId { front_end, key }, room: row.room },
            None => DailyTry::Over(DailyResult { place: row.place, pick_ups: row.pick_ups }),
        });
        Ok(query.fetch_optional(&self.readers).await?)
    }

    /// The deals that the person has tried, with the latest first.
    pub async fn dailies_tried(&self, person: PersonId) -> Result<Vec<DailyNumber>> {
        let query = sqlx::query_scalar!(
            r#"SELECT number AS "number!: u32" FROM daily_tries WHERE person_id = ? ORDER BY number DESC"#,
            person.0,
        );
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(DailyNumber).collect())
    }

    /// How many people have finished the deal in each place.
    pub async fn daily_places(&self, number: DailyNumber) -> Result<[u32; DAILY_SEATS]> {
        let query = sqlx::query!(
            r#"SELECT place AS "place!: u8", count(*) AS "people!: u32" FROM daily_tries
               WHERE number = ? AND place IS NOT NULL GROUP BY place"#,
            number.0,
        );

        let rows = query.fetch_all(&self.readers).await?;
        let people_in = |index| rows.iter().find(|row| usize::from(row.place) == index + 1).map_or(0, |row| row.people);
        Ok(std::array::from_fn(people_in))
    }

    /// Stores a try that was played with no table here. It does nothing if the person has tried that deal already.
    pub async fn add_daily_result(&self, person: PersonId, number: DailyNumber, result: DailyResult) -> Result<()> {
        let insert = sqlx::query!(
            "INSERT OR IGNORE INTO daily_tries (person_id, number, place, pick_ups) VALUES (?, ?, ?, ?)",
            person.0,
            number.0,
            result.place,
            result.pick_ups,
        );
        insert.execute(&self.writer).await?;
        Ok(())
    }

    pub async fn join_daily_list(&self, community: CommunityId, person: &Person, number: DailyNumber) -> Result<()> {
        let name = &*person.name;
        let upsert = sqlx::query!(
            "INSERT INTO daily_lists VALUES (?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET number = excluded.number, name = excluded.name
             WHERE (number, name) != (excluded.number, excluded.name)",
            community.0,
            person.id.0,
            number.0,
            name,
        );
        upsert.execute(&self.writer).await?;
        Ok(())
    }

    /// Those on the community's list whose try is over, in no order.
    pub async fn daily_list(&self, community: CommunityId, number: DailyNumber) -> Result<Vec<(Person, DailyResult)>> {
        let query = sqlx::query!(
            r#"SELECT person_id AS "person!: i64", name, place AS "place?: u8", pick_ups AS "pick_ups!: u32"
               FROM daily_lists JOIN daily_tries USING (person_id, number)
               WHERE community_id = ? AND number = ? AND table_id IS NULL"#,
            community.0,
            number.0,
        );

        let query = query.map(|row| {
            let person = Person::new(PersonId(row.person), row.name);
            (person, DailyResult { place: row.place, pick_ups: row.pick_ups })
        });
        Ok(query.fetch_all(&self.readers).await?)
    }
}
