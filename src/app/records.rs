//! Leaderboards and statistics.

use std::collections::HashSet;

use super::{App, AppError, Caller, ModeratorAct, error::Result, flood::Cost};
use crate::{
    people::{CommunityId, OutsideId, PersonId, Sanction},
    ranking::{Filter, HeadToHead, Leaderboard, Places, Stats},
};

pub struct PlayerStats {
    pub stats: Stats,
    pub is_own: bool,
    /// Only ever for the caller's own.
    pub is_hidden: bool,
    /// The caller's record against them.
    pub against: Option<HeadToHead>,
}

impl App {
    pub(super) async fn unlisted(&self, community: CommunityId) -> Result<HashSet<PersonId>> {
        let unlisted = self.0.services.store.people_under(Sanction::Unlisted, community).await?;
        Ok(unlisted.into_iter().filter_map(|(_, person)| person).collect())
    }
}

impl Caller {
    /// `page` counts from 0, and one past the end is the last.
    pub async fn leaderboard(&self, filter: Filter, page: u16, rows_a_page: usize) -> Result<Leaderboard> {
        let (community, services) = (self.community().await?, self.services());
        let scope = filter.scope_on(community.zone().day_of(services.clock.now()));
        let mut contenders = services.store.contenders(&community, &scope, filter.order).await?;
        let unlisted = self.app.unlisted(community.id).await?;
        contenders.retain(|contender| !unlisted.contains(&contender.person));
        let asker = contenders.iter().find(|contender| contender.person == self.id()).copied();
        contenders.retain(|contender| !services.people.is_hidden(contender.person));
        let Places { page, pages, mut on_page, own } = Places::find(contenders, asker, filter.order, page, rows_a_page);
        on_page.extend(own);
        let mut rows = services.store.standings(&community, &on_page).await?;
        let own = own.and_then(|_| rows.pop());
        let (own_is_hidden, own_is_unlisted) = (services.people.is_hidden(self.id()), unlisted.contains(&self.id()));
        Ok(Leaderboard { filter, page, pages, rows, own, own_is_hidden, own_is_unlisted })
    }

    /// The earlier rounds stay stored, and are no longer counted.
    pub async fn reset_leaderboard(&self) -> Result<()> {
        self.check_manager()?;
        self.services().store.reset_leaderboard(self.community().await?.id).await?;
        self.record(ModeratorAct::ResetLeaderboard, None).await;
        Ok(())
    }

    /// A player's record in the community, or the caller's own.
    pub async fn stats(&self, player: Option<&OutsideId>) -> Result<PlayerStats> {
        match player {
            Some(other) if *other != self.credentials.identity => match self.person_known_as(other).await? {
                PersonId::UNKNOWN => Err(AppError::NoRoundsOfTheirs),
                other => self.stats_by_id(other).await,
            },
            _ => self.stats_by_id(self.id()).await,
        }
    }

    pub async fn stats_by_id(&self, other: PersonId) -> Result<PlayerStats> {
        if other == self.id() {
            let stats = self.stats_of(self.id()).await?.ok_or(AppError::NoRoundsOfMine)?;
            let is_hidden = self.services().people.is_hidden(self.id());
            return Ok(PlayerStats { stats, is_own: true, is_hidden, against: None });
        }
        self.count_request()?;
        if self.services().people.is_hidden(other) {
            return Err(AppError::TheyAreHidden);
        }
        let stats = self.stats_of(other).await?.ok_or(AppError::NoRoundsOfTheirs)?;
        let against = self.services().store.head_to_head(self.id(), other, &self.community().await?).await?;
        Ok(PlayerStats { stats, is_own: false, is_hidden: false, against })
    }

    /// The caller's own record, for everyone to see.
    pub async fn stats_to_share(&self) -> Result<Stats> {
        if self.services().people.is_hidden(self.id()) {
            return Err(AppError::IAmHidden);
        }
        Ok(self.stats(None).await?.stats)
    }

    async fn stats_of(&self, person: PersonId) -> Result<Option<Stats>> {
        let (community, services) = (self.community().await?, self.services());
        self.charge(Cost::Hint)?;
        Ok(services.store.stats(person, &community, |other| services.people.is_hidden(other)).await?)
    }
}
