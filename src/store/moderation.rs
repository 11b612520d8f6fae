//! Sanctions, and the list of what moderators have done.

use super::{
    Document, Store,
    document::{read_document, write_document},
    error::Result,
};
use crate::{
    game::Time,
    people::{CommunityId, ExternalId, PersonId, RecordedAct, Sanction},
};

impl Store {
    pub async fn sanctions_on(&self, identity: &ExternalId, community: &ExternalId) -> Result<Vec<Sanction>> {
        let query = sqlx::query_scalar!(
            "SELECT sanction FROM sanctions JOIN communities ON id = community_id
             WHERE (sanctions.front_end, sanctions.key, communities.front_end, communities.key) = (?, ?, ?, ?)",
            identity.front_end,
            identity.key,
            community.front_end,
            community.key,
        );
        let names = query.fetch_all(&self.readers).await?;
        Ok(names.iter().filter_map(|name| name.parse().ok()).collect())
    }

    /// The identities under a sanction, each with its person unless they have since erased their data.
    pub async fn sanctioned_people(
        &self,
        sanction: Sanction,
        community: CommunityId,
    ) -> Result<Vec<(ExternalId, Option<PersonId>)>> {
        let sanction: &str = sanction.into();
        let query = sqlx::query!(
            r#"SELECT front_end, key, person_id AS "person?: i64" FROM sanctions LEFT JOIN identities USING (front_end, key)
               WHERE community_id = ? AND sanction = ?"#,
            community.0,
            sanction,
        );
        let query = query.map(|row| (ExternalId { front_end: row.front_end, key: row.key }, row.person.map(PersonId)));
        Ok(query.fetch_all(&self.readers).await?)
    }

    /// Returns false if the person had the sanction already.
    pub async fn add_sanction(
        &self,
        identity: &ExternalId,
        community: CommunityId,
        sanction: Sanction,
    ) -> Result<bool> {
        let ExternalId { front_end, key } = identity;
        let sanction: &str = sanction.into();

        let insert =
            sqlx::query!("INSERT OR IGNORE INTO sanctions VALUES (?, ?, ?, ?)", community.0, sanction, front_end, key);
        Ok(insert.execute(&self.writer).await?.rows_affected() > 0)
    }

    /// Returns false if the person did not have the sanction.
    pub async fn remove_sanction(
        &self,
        identity: &ExternalId,
        community: CommunityId,
        sanction: Sanction,
    ) -> Result<bool> {
        let ExternalId { front_end, key } = identity;
        let sanction: &str = sanction.into();

        let delete = sqlx::query!(
            "DELETE FROM sanctions WHERE (community_id, sanction, front_end, key) = (?, ?, ?, ?)",
            community.0,
            sanction,
            front_end,
            key,
        );
        Ok(delete.execute(&self.writer).await?.rows_affected() > 0)
    }

    pub async fn record_moderator_act(
        &self,
        community: CommunityId,
        moderator: PersonId,
        target: Option<PersonId>,
        act: &impl Document,
        now: Time,
    ) -> Result<()> {
        let target = target.map(|person| person.0);
        let act = write_document(act);
        let insert = sqlx::query!(
            "INSERT INTO moderator_acts (community_id, done_at, moderator_id, target_id, act) VALUES (?, ?, ?, ?, ?)",
            community.0,
            now.0,
            moderator.0,
            target,
            act,
        );
        insert.execute(&self.writer).await?;
        Ok(())
    }

    /// A page of what moderators have done, newest first.
    pub async fn moderator_acts<A: Document>(
        &self,
        community: CommunityId,
        front_end: &str,
        offset: u32,
        limit: u32,
    ) -> Result<Vec<RecordedAct<A>>> {
        let query = sqlx::query!(
            r#"SELECT done_at, act,
                   (SELECT key FROM identities WHERE person_id = moderator_id AND front_end = ?2) AS "moderator?: String",
                   (SELECT key FROM identities WHERE person_id = target_id AND front_end = ?2) AS "target?: String"
               FROM moderator_acts WHERE community_id = ?1 ORDER BY id DESC LIMIT ?3 OFFSET ?4"#,
            community.0,
            front_end,
            limit,
            offset,
        );

        let rows = query.fetch_all(&self.readers).await?.into_iter();
        rows.map(|row| {
            let act = read_document(&row.act)?;
            Ok(RecordedAct { at: Time(row.done_at), moderator: row.moderator, target: row.target, act })
        })
        .collect()
    }
}
