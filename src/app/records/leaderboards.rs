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
    game::Time,
    people::{ExternalId, PersonId},
    ranking::{Filter, HeadToHead, Leaderboard, RankedPage, RatingChange, Stats},
    store::Store,
    table::{MatchResult, TableId},
};

/// Each match in a list is replayed from its log, so a page is short.
const LONGEST_MATCH_PAGE: u32 = 20;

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

pub struct FinishedMatch {
    pub started_at: Time,
    pub result: MatchResult,
}

/// One page of a list of matches, which runs from the newest to the oldest.
#[derive(Clone, Copy)]
pub struct MatchPage {
    pub(super) newest: TableId,
    pub(super) length: u32,
}

impl MatchPage {
    /// The matches that are older than `before`, or else the latest.
    pub fn new(before: Option<TableId>, length: Option<u32>) -> MatchPage {
        MatchPage {
            newest: TableId(before.map_or(u64::MAX, |before| before.0.saturating_sub(1))),
            length: length.map_or(LONGEST_MATCH_PAGE, |length| length.min(LONGEST_MATCH_PAGE)),
        }
    }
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

    /// The community's matches, newest first.
    pub async fn past_matches(&self, caller: &Caller, page: MatchPage) -> Result<Vec<FinishedMatch>> {
        let community = self.communities.of(caller).await?;
        caller.charge(Cost::Hint)?;

        let mut results = Vec::new();
        for past in self.store.past_matches(&community, None, page.newest, page.length).await? {
            if let Some(result) = self.store.match_result(past.id).await? {
                results.push(FinishedMatch { started_at: past.started_at, result });
            }
        }
        Ok(results)
    }

    /// What one of the community's matches did to the caller's rating.
    pub async fn rating_change(&self, caller: &Caller, id: TableId) -> Result<RatingChange> {
        let community = self.communities.of(caller).await?;
        caller.charge(Cost::Hint)?;
        Ok(self.store.rating_change(caller.id(), &community, id).await?)
    }

    async fn stats_of(&self, caller: &Caller, player: PersonId) -> Result<Option<Stats>> {
        let community = self.communities.of(caller).await?;
        caller.charge(Cost::Hint)?;
        Ok(self.store.stats(player, &community, |other| self.people.is_hidden(other)).await?)
    }
}
