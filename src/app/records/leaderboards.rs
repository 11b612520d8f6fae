//! The leaderboard, statistics and past matches of the caller's community.

use std::sync::Arc;

use crate::{
    app::{
        communities::{Communities, ModeratorAct},
        dependencies::Dependencies,
        error::{AppError, Result},
        identity::{Caller, People},
        runtime::{Clock, Cost},
    },
    people::{ExternalId, PersonId},
    ranking::{Filter, HeadToHead, Leaderboard, RankedPage, Stats},
    store::Store,
    table::{MatchResult, PastMatch, TableId},
};

const PAST_MATCHES_LISTED: u32 = 20;

pub struct Leaderboards {
    store: Store,
    people: Arc<People>,
    communities: Arc<Communities>,
    clock: Clock,
}

pub struct PlayerStats {
    pub stats: Stats,
    pub is_own: bool,
    /// Whether the player is hidden. Only their own statistics are shown then.
    pub is_hidden: bool,
    /// The caller's record against the player.
    pub against: Option<HeadToHead>,
}

impl Leaderboards {
    pub(in crate::app) fn new(shared: &Dependencies, communities: &Arc<Communities>) -> Leaderboards {
        Leaderboards {
            store: shared.store.clone(),
            people: shared.people.clone(),
            communities: communities.clone(),
            clock: shared.clock.clone(),
        }
    }

    /// `page` counts from 0, and one past the end is the last.
    pub async fn page(&self, caller: &Caller, filter: Filter, page: u16, rows_per_page: usize) -> Result<Leaderboard> {
        let community = self.communities.of(caller).await?;
        let scope = filter.scope_on(community.zone().day_of(self.clock.now()));
        let unlisted = self.communities.unlisted(community.id).await?;

        let mut contenders = self.store.contenders(&community, &scope, filter.order).await?;
        contenders.retain(|contender| !unlisted.contains(&contender.person));
        let callers_row = contenders.iter().find(|contender| contender.person == caller.id()).copied();
        contenders.retain(|contender| !self.people.is_hidden(contender.person));

        let RankedPage { page, pages, mut on_page, own } =
            RankedPage::find(contenders, callers_row, filter.order, page, rows_per_page);
        on_page.extend(own);
        let mut rows = self.store.standings(&community, &on_page).await?;
        let own = own.and_then(|_| rows.pop());

        Ok(Leaderboard {
            filter,
            page,
            pages,
            rows,
            own,
            own_is_hidden: self.people.is_hidden(caller.id()),
            own_is_unlisted: unlisted.contains(&caller.id()),
        })
    }

    /// The earlier rounds stay stored, and are no longer counted.
    pub async fn reset(&self, caller: &Caller) -> Result<()> {
        caller.check_manager()?;
        self.store.reset_leaderboard(self.communities.of(caller).await?.id).await?;
        self.communities.record(caller, ModeratorAct::ResetLeaderboard, None).await;
        Ok(())
    }

    /// A player's record in the community, or the caller's own.
    pub async fn stats(&self, caller: &Caller, player: Option<&ExternalId>) -> Result<PlayerStats> {
        let Some(other) = player.filter(|other| **other != caller.credentials().identity) else {
            return self.stats_by_id(caller, caller.id()).await;
        };
        match caller.person_known_as(other).await? {
            PersonId::UNKNOWN => Err(AppError::NoRoundsOfTheirs),
            other => self.stats_by_id(caller, other).await,
        }
    }

    pub async fn stats_by_id(&self, caller: &Caller, player: PersonId) -> Result<PlayerStats> {
        let is_hidden = self.people.is_hidden(player);
        if player == caller.id() {
            let stats = self.stats_of(caller, player).await?.ok_or(AppError::NoRoundsOfMine)?;
            return Ok(PlayerStats { stats, is_own: true, is_hidden, against: None });
        }

        caller.count_request()?;
        if is_hidden {
            return Err(AppError::TheyAreHidden);
        }
        let stats = self.stats_of(caller, player).await?.ok_or(AppError::NoRoundsOfTheirs)?;
        let against = self.store.head_to_head(caller.id(), player, &self.communities.of(caller).await?).await?;
        Ok(PlayerStats { stats, is_own: false, is_hidden: false, against })
    }

    /// The caller's own record, for everyone to see.
    pub async fn stats_to_share(&self, caller: &Caller) -> Result<Stats> {
        if self.people.is_hidden(caller.id()) {
            return Err(AppError::IAmHidden);
        }
        Ok(self.stats(caller, None).await?.stats)
    }

    /// The community's latest matches, newest first.
    pub async fn past_matches(&self, caller: &Caller) -> Result<Vec<(PastMatch, MatchResult)>> {
        let community = self.communities.of(caller).await?;
        caller.charge(Cost::Hint)?;

        let mut results = Vec::new();
        for past in self.store.past_matches(&community, None, TableId(u64::MAX), PAST_MATCHES_LISTED).await? {
            if let Some(result) = self.store.match_result(past.id).await? {
                results.push((past, result));
            }
        }
        Ok(results)
    }

    async fn stats_of(&self, caller: &Caller, player: PersonId) -> Result<Option<Stats>> {
        let community = self.communities.of(caller).await?;
        caller.charge(Cost::Hint)?;
        Ok(self.store.stats(player, &community, |other| self.people.is_hidden(other)).await?)
    }
}
