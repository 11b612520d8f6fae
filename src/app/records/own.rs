//! A browser's records across its solo games and its rooms of friends.

use std::sync::Arc;

use super::{FinishedMatch, MatchPage};
use crate::{
    app::{
        dependencies::Dependencies,
        error::Result,
        identity::{Browser, People, solo_community},
        runtime::Cost,
    },
    store::{OwnRecord, Store},
};

pub struct OwnRecords {
    store: Store,
    people: Arc<People>,
}

impl OwnRecords {
    pub(in crate::app) fn new(shared: &Dependencies) -> OwnRecords {
        OwnRecords { store: shared.store.clone(), people: shared.people.clone() }
    }

    /// Where the browser's person has finished rounds, with the most lately played first.
    pub async fn list(&self, browser: &Browser) -> Result<Vec<OwnRecord>> {
        browser.charge(&self.people, Cost::Hint)?;
        Ok(self.store.own_records(browser.person, &solo_community(browser.person)).await?)
    }

    /// The matches in which they finished a round, newest first, each with the record that it is on.
    pub async fn matches(&self, browser: &Browser, page: MatchPage) -> Result<Vec<(OwnRecord, FinishedMatch)>> {
        let records = self.list(browser).await?;

        let mut matches = Vec::new();
        for own in self.store.own_matches(&records, page.newest, page.length).await? {
            let record = records.iter().find(|record| record.community == own.community);
            if let Some((record, result)) = record.zip(self.store.match_result(own.id).await?) {
                matches.push((record.clone(), FinishedMatch { started_at: own.started_at, result }));
            }
        }
        Ok(matches)
    }
}
