//! Web Push: the server's key, browsers' subscriptions, and the latest alert that each person was sent.

use super::{
    Store,
    browsers::hash,
    document::{from_json, to_json},
    error::Result,
};
use crate::{
    people::{Language, PersonId, Subscription},
    room::RoomId,
};

/// Someone with more browsers than this is alerted on those that they have used most recently.
const MOST_BROWSERS_ALERTED: u32 = 10;

impl Store {
    /// The server's secret key. The first call stores `new_key` as that key.
    pub async fn push_key(&self, new_key: &[u8]) -> Result<Vec<u8>> {
        let stored = sqlx::query_scalar!("SELECT secret FROM push_key").fetch_optional(&self.readers).await?;
        if let Some(key) = stored {
            return Ok(key);
        }

        sqlx::query!("INSERT INTO push_key VALUES (1, ?)", new_key).execute(&self.writer).await?;
        Ok(new_key.to_vec())
    }

    /// Replaces the browser's subscription, and any other with the same endpoint: a browser that has signed in as
    /// someone else must not go on getting the first person's alerts.
    pub async fn subscribe(&self, secret: &str, subscription: &Subscription) -> Result<()> {
        let secret = hash(secret);
        let language: &str = subscription.language.into();
        let kinds = to_json(&subscription.kinds);
        let replace = sqlx::query!(
            "REPLACE INTO subscriptions VALUES (?, ?, ?, ?, ?, ?)",
            secret,
            subscription.endpoint,
            subscription.public_key,
            subscription.auth_secret,
            language,
            kinds,
        );
        replace.execute(&self.writer).await?;
        Ok(())
    }

    pub async fn unsubscribe(&self, secret: &str) -> Result<()> {
        let secret = hash(secret);
        sqlx::query!("DELETE FROM subscriptions WHERE secret_hash = ?", secret).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn delete_subscription(&self, endpoint: &str) -> Result<()> {
        sqlx::query!("DELETE FROM subscriptions WHERE endpoint = ?", endpoint).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn is_subscribed(&self, secret: &str) -> Result<bool> {
        let secret = hash(secret);
        let query = sqlx::query_scalar!("SELECT language FROM subscriptions WHERE secret_hash = ?", secret);
        Ok(query.fetch_optional(&self.readers).await?.is_some())
    }

    pub async fn subscribers(&self) -> Result<Vec<PersonId>> {
        let query = sqlx::query_scalar!("SELECT person_id FROM subscriptions JOIN browsers USING (secret_hash)");
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(PersonId).collect())
    }

    pub async fn subscriptions_of(&self, person: PersonId) -> Result<Vec<Subscription>> {
        let query = sqlx::query!(
            "SELECT endpoint, public_key, auth_secret, language, kinds FROM browsers JOIN subscriptions USING (secret_hash)
             WHERE person_id = ? ORDER BY used_at DESC LIMIT ?",
            person.0,
            MOST_BROWSERS_ALERTED,
        );

        let mut subscriptions = Vec::new();
        for row in query.fetch_all(&self.readers).await? {
            subscriptions.push(Subscription {
                endpoint: row.endpoint,
                public_key: row.public_key,
                auth_secret: row.auth_secret,
                language: Language::of_locale(&row.language),
                kinds: from_json("subscription", &row.kinds)?,
            });
        }
        Ok(subscriptions)
    }

    /// Returns false if this was the person's latest alert about the room already, or if either is gone.
    pub async fn record_alert(&self, person: PersonId, room: RoomId, occasion: &str) -> Result<bool> {
        let upsert = sqlx::query!(
            "INSERT INTO latest_alerts SELECT people.id, rooms.id, ?3 FROM people, rooms WHERE people.id = ?1 AND rooms.id = ?2
             ON CONFLICT DO UPDATE SET occasion = ?3 WHERE occasion != ?3",
            person.0,
            room.0,
            occasion,
        );
        Ok(upsert.execute(&self.writer).await?.rows_affected() > 0)
    }

    pub async fn latest_alert(&self, person: PersonId, room: RoomId) -> Result<Option<String>> {
        let query = sqlx::query_scalar!(
            "SELECT occasion FROM latest_alerts WHERE person_id = ? AND room_id = ?",
            person.0,
            room.0
        );
        Ok(query.fetch_optional(&self.readers).await?)
    }
}
