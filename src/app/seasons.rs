//! Seasons: setting one, reading it, and freezing it at its end.

use std::time::Duration;

use super::{App, Caller, ModeratorAct, error::Result, flood::Cost, rooms::WEB};
use crate::{
    people::Person,
    ranking::{Season, SeasonChoices, SeasonError, SeasonId, SeasonPlan, SeasonRow, SeasonStandings},
    store::Community,
};

const LOOK_EVERY: Duration = Duration::from_secs(60);

impl App {
    pub(super) async fn keep_freezing_seasons(self) {
        loop {
            let next = self.clock().now() + LOOK_EVERY;
            if let Err(error) = self.freeze_ended_seasons().await {
                tracing::warn!(%error, "could not freeze a season");
            }
            self.clock().sleep_until(Some(next)).await;
        }
    }

    pub(super) async fn freeze_ended_seasons(&self) -> Result<()> {
        let store = &self.0.services.store;
        for community in store.seasons_to_freeze(self.clock().now()).await? {
            self.seasons_of(&store.community(&community).await?).await?;
        }
        Ok(())
    }

    /// Newest first. One whose end has come is frozen first.
    pub(super) async fn seasons_of(&self, community: &Community) -> Result<Vec<Season>> {
        let store = &self.0.services.store;
        let seasons = store.seasons(community.id).await?;
        let Some(ended) = seasons.first().filter(|it| !it.is_frozen && it.ends_at <= self.clock().now()) else {
            return Ok(seasons);
        };
        store.freeze_season(ended, &self.standings_of(community, ended.clone()).await?.rows).await?;
        Ok(store.seasons(community.id).await?)
    }

    /// Those who are hidden or off the leaderboard take no place. In a frozen season they keep theirs, with no name.
    pub(super) async fn standings_of(&self, community: &Community, season: Season) -> Result<SeasonStandings> {
        let (services, unlisted) = (&self.0.services, self.unlisted(community.id).await?);
        let is_unshown = |person: &Person| services.people.is_hidden(person.id) || unlisted.contains(&person.id);
        let mut rows = match season.is_frozen {
            true => services.store.frozen_rows(community.id, season.id).await?,
            false => services.store.count_season(community, &season).await?,
        };
        rows.iter_mut().for_each(|row: &mut SeasonRow| _ = row.person.take_if(|person| is_unshown(person)));
        if !season.is_frozen {
            rows.retain(|row| row.person.is_some());
            season.plan.rank(&mut rows);
        }
        Ok(SeasonStandings { has_begun: season.plan.starts_at() <= self.clock().now(), season, rows })
    }
}

impl Caller {
    /// Newest first.
    pub async fn seasons(&self) -> Result<Vec<Season>> {
        self.app.seasons_of(&self.community().await?).await
    }

    /// That one, or else the newest.
    pub async fn season(&self, id: Option<SeasonId>) -> Result<SeasonStandings> {
        let community = self.community().await?;
        let season = self.app.seasons_of(&community).await?.into_iter().find(|it| id.is_none_or(|id| id == it.id));
        self.charge(Cost::Hint)?;
        self.app.standings_of(&community, season.ok_or(SeasonError::NoSeason)?).await
    }

    /// It stores nothing, so that it can be shown back first. It changes the season that is not over yet, if there is one.
    pub async fn plan_season(&self, choices: &SeasonChoices) -> Result<SeasonPlan> {
        self.check_manager()?;
        let community = self.community().await?;
        let current = self.app.seasons_of(&community).await?.into_iter().find(|it| !it.is_frozen).map(|it| it.plan);
        Ok(choices.plan(current.as_ref(), &community.zone(), self.app.clock().now())?)
    }

    /// Its zone becomes the community's, and its champion is announced in the caller's place.
    pub async fn set_season(&self, plan: &SeasonPlan) -> Result<()> {
        self.check_manager()?;
        if plan.ends_at() <= self.app.clock().now() {
            return Err(SeasonError::EndsInThePast.into());
        }
        let (store, place) = (&self.services().store, &self.credentials.place);
        // One that has just ended must not be changed into this one.
        self.seasons().await?;
        self.set_zone(&plan.zone).await?;
        // A room has no posts: its page shows the champion.
        let place = (place.front_end != WEB).then_some(place.key.as_str());
        store.save_season(self.community().await?.id, plan, place, self.public_language().await?).await?;
        self.record(ModeratorAct::ChangeSeason, None).await;
        Ok(())
    }

    /// With `keeps_it`, it is frozen and has a champion. Without, or before its first day, it is deleted.
    pub async fn end_season(&self, id: SeasonId, keeps_it: bool) -> Result<()> {
        self.check_manager()?;
        let (store, now) = (&self.services().store, self.app.clock().now());
        let season =
            self.seasons().await?.into_iter().find(|it| it.id == id && !it.is_frozen).ok_or(SeasonError::Over)?;
        match keeps_it && season.plan.starts_at() <= now {
            true => store.cut_season_short(&season, now).await?,
            false => store.delete_season(id).await?,
        }
        self.record(ModeratorAct::ChangeSeason, None).await;
        self.seasons().await.map(drop)
    }
}
