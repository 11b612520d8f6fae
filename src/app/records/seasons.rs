//! Seasons: setting one, reading it, and freezing it at its end.

use std::{sync::Arc, time::Duration};

use crate::{
    app::{
        communities::{Communities, ModeratorAct},
        error::Result,
        foundation::Foundation,
        identity::{Caller, People},
        runtime::{Clock, Cost},
    },
    people::PersonId,
    ranking::{Season, SeasonChoices, SeasonError, SeasonId, SeasonPlan, SeasonStandings},
    store::{Community, Store},
};

const LOOK_EVERY: Duration = Duration::from_secs(60);

pub struct Seasons {
    store: Store,
    people: Arc<People>,
    communities: Arc<Communities>,
    clock: Clock,
}

/// How a season is ended before its time.
#[derive(Clone, Copy, PartialEq)]
pub enum SeasonEnding {
    /// It is frozen as it stands, and has a champion.
    Crown,
    Delete,
}

impl Seasons {
    pub(in crate::app) fn new(base: &Foundation, communities: &Arc<Communities>) -> Seasons {
        Seasons {
            store: base.store.clone(),
            people: base.people.clone(),
            communities: communities.clone(),
            clock: base.clock.clone(),
        }
    }

    /// The seasons of the caller's community, newest first.
    pub async fn list(&self, caller: &Caller) -> Result<Vec<Season>> {
        self.of(&self.communities.of(caller).await?).await
    }

    /// The standings of that season, or else of the newest.
    pub async fn standings(&self, caller: &Caller, id: Option<SeasonId>) -> Result<SeasonStandings> {
        let community = self.communities.of(caller).await?;
        let season = self.of(&community).await?.into_iter().find(|season| id.is_none_or(|id| id == season.id));
        caller.charge(Cost::Hint)?;
        self.standings_of(&community, season.ok_or(SeasonError::NoSeason)?).await
    }

    /// It stores nothing, so that it can be previewed first. It changes the season that is not over yet, if there is one.
    pub async fn plan(&self, caller: &Caller, choices: &SeasonChoices) -> Result<SeasonPlan> {
        caller.check_manager()?;
        let community = self.communities.of(caller).await?;
        let current = self.of(&community).await?.into_iter().find(|season| !season.is_frozen);
        Ok(choices.plan(current.as_ref().map(|season| &season.plan), &community.zone(), self.clock.now())?)
    }

    /// The season's zone becomes the community's, and its champion is announced in the caller's place.
    pub async fn set(&self, caller: &Caller, plan: &SeasonPlan) -> Result<()> {
        caller.check_manager()?;
        if plan.ends_at() <= self.clock.now() {
            return Err(SeasonError::EndsInThePast.into());
        }

        // Listing freezes a season that has just ended, which must not be changed into this one.
        self.list(caller).await?;
        self.communities.set_zone(caller, &plan.zone).await?;

        let community = self.communities.of(caller).await?.id;
        let language = self.communities.public_language(caller).await?;
        self.store.save_season(community, plan, &caller.credentials().place.key, language).await?;
        self.communities.record(caller, ModeratorAct::ChangeSeason, None).await;
        Ok(())
    }

    /// A season that has not begun is deleted either way.
    pub async fn end(&self, caller: &Caller, id: SeasonId, ending: SeasonEnding) -> Result<()> {
        caller.check_manager()?;
        let now = self.clock.now();
        let mut seasons = self.list(caller).await?.into_iter();
        let season = seasons.find(|season| season.id == id && !season.is_frozen).ok_or(SeasonError::Over)?;

        if ending == SeasonEnding::Crown && season.plan.starts_at() <= now {
            self.store.cut_season_short(&season, now).await?;
        } else {
            self.store.delete_season(id).await?;
        }
        self.communities.record(caller, ModeratorAct::ChangeSeason, None).await;

        // Listing freezes the season that was cut short.
        self.list(caller).await.map(drop)
    }

    pub(in crate::app) async fn keep_freezing(self: Arc<Self>) {
        loop {
            let next = self.clock.now() + LOOK_EVERY;
            if let Err(error) = self.freeze_those_ended().await {
                tracing::warn!(%error, "could not freeze a season");
            }
            self.clock.sleep_until(Some(next)).await;
        }
    }

    pub(super) async fn freeze_those_ended(&self) -> Result<()> {
        for community in self.store.seasons_to_freeze(self.clock.now()).await? {
            self.of(&self.store.community(&community).await?).await?;
        }
        Ok(())
    }

    /// Says whether a person is kept off the community's lists, by their own choice or a moderator's.
    pub(super) async fn unshown_in(&self, community: &Community) -> Result<impl Fn(PersonId) -> bool + use<>> {
        let unlisted = self.communities.unlisted(community.id).await?;
        let people = self.people.clone();
        Ok(move |person| people.is_hidden(person) || unlisted.contains(&person))
    }

    /// People who are not shown take no place. In a frozen season they keep theirs, with no name.
    pub(super) async fn standings_of(&self, community: &Community, season: Season) -> Result<SeasonStandings> {
        let is_unshown = self.unshown_in(community).await?;
        let mut rows = if season.is_frozen {
            self.store.frozen_rows(community.id, season.id).await?
        } else {
            self.store.count_season(community, &season).await?
        };

        for row in &mut rows {
            row.person.take_if(|person| is_unshown(person.id));
        }
        if !season.is_frozen {
            rows.retain(|row| row.person.is_some());
            season.plan.rank(&mut rows);
        }
        Ok(SeasonStandings { has_begun: season.plan.starts_at() <= self.clock.now(), season, rows })
    }

    /// Newest first. A season whose end has come is frozen first.
    async fn of(&self, community: &Community) -> Result<Vec<Season>> {
        let seasons = self.store.seasons(community.id).await?;
        let is_due_to_freeze = |season: &&Season| !season.is_frozen && season.ends_at <= self.clock.now();
        let Some(ended) = seasons.first().filter(is_due_to_freeze) else { return Ok(seasons) };

        let standings = self.standings_of(community, ended.clone()).await?;
        self.store.freeze_season(ended, &standings.rows).await?;
        Ok(self.store.seasons(community.id).await?)
    }
}
