//! Seasons: setting one, reading it, and freezing it at its end.

use std::{sync::Arc, time::Duration};

use tokio::sync::Mutex;

use crate::{
    app::{
        communities::{Communities, ModeratorAct},
        dependencies::Dependencies,
        error::Result,
        identity::{Caller, People},
        runtime::{Clock, Cost},
    },
    people::PersonId,
    ranking::{Season, SeasonChoices, SeasonDraft, SeasonError, SeasonId, SeasonStandings},
    store::{Community, Store},
};

const CHECK_EVERY: Duration = Duration::from_secs(60);

pub struct Seasons {
    store: Store,
    people: Arc<People>,
    communities: Arc<Communities>,
    clock: Clock,
    /// Held from checking a draft to storing it, so that two can't overlap.
    setting: Mutex<()>,
}

/// How a season is ended before its time.
#[derive(Clone, Copy, PartialEq)]
pub enum SeasonEnding {
    /// The season is frozen as it stands, and its leader is the champion.
    Crown,
    Delete,
}

impl Seasons {
    pub(in crate::app) fn new(shared: &Dependencies, communities: &Arc<Communities>) -> Seasons {
        Seasons {
            store: shared.store.clone(),
            people: shared.people.clone(),
            communities: communities.clone(),
            clock: shared.clock.clone(),
            setting: Mutex::new(()),
        }
    }

    /// The seasons of the caller's community, newest first.
    pub async fn list(&self, caller: &Caller) -> Result<Vec<Season>> {
        self.of(&self.communities.of(caller).await?).await
    }

    /// The standings of that season, or else of the one that is running, or else of the newest.
    pub async fn standings(&self, caller: &Caller, id: Option<SeasonId>) -> Result<SeasonStandings> {
        let community = self.communities.of(caller).await?;
        let seasons = self.of(&community).await?;
        let is_running = |season: &&Season| !season.is_frozen && season.plan.starts_at() <= self.clock.now();
        let season = match id {
            Some(id) => seasons.iter().find(|season| season.id == id),
            None => seasons.iter().find(is_running).or(seasons.first()),
        };

        caller.charge(Cost::Hint)?;
        self.standings_of(&community, season.ok_or(SeasonError::NoSeason)?.clone()).await
    }

    /// Works out the season that the choices describe. Nothing is stored, so that it can be previewed first.
    pub async fn draft(&self, caller: &Caller, choices: &SeasonChoices) -> Result<SeasonDraft> {
        caller.check_manager()?;
        let community = self.communities.of(caller).await?;
        Ok(choices.draft(&self.of(&community).await?, &community.zone(), self.clock.now())?)
    }

    /// The season's zone becomes the community's, and its champion is announced in the caller's location.
    pub async fn set(&self, caller: &Caller, draft: &SeasonDraft) -> Result<SeasonId> {
        caller.check_manager()?;
        if draft.plan.ends_at() <= self.clock.now() {
            return Err(SeasonError::EndsInThePast.into());
        }

        let _setting = self.setting.lock().await;
        draft.check_conflicts(&self.list(caller).await?)?;
        self.communities.set_zone(caller, &draft.plan.zone).await?;

        let community = self.communities.of(caller).await?.id;
        let language = self.communities.public_language(caller).await?;
        let saved = self.store.save_season(community, draft, &caller.credentials().location.key, language).await?;
        self.communities.record(caller, ModeratorAct::ChangeSeason, None).await;
        Ok(saved.ok_or(SeasonError::Over)?)
    }

    pub async fn end(&self, caller: &Caller, id: SeasonId, ending: SeasonEnding) -> Result<()> {
        caller.check_manager()?;
        let now = self.clock.now();
        let mut seasons = self.list(caller).await?.into_iter();
        let season = seasons.find(|season| season.id == id && !season.is_frozen).ok_or(SeasonError::Over)?;

        match ending {
            SeasonEnding::Crown if now < season.plan.starts_at() => return Err(SeasonError::NotBegun.into()),
            SeasonEnding::Crown => self.store.cut_season_short(&season, now).await?,
            SeasonEnding::Delete => self.store.delete_season(id).await?,
        }
        self.communities.record(caller, ModeratorAct::ChangeSeason, None).await;

        // Listing freezes the season that was cut short.
        self.list(caller).await.map(drop)
    }

    pub(in crate::app) async fn keep_freezing(self: Arc<Self>) {
        loop {
            let next = self.clock.now() + CHECK_EVERY;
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
    pub(super) async fn hidden_in(&self, community: &Community) -> Result<impl Fn(PersonId) -> bool + use<>> {
        let unlisted = self.communities.unlisted(community.id).await?;
        let people = self.people.clone();
        Ok(move |person| people.is_hidden(person) || unlisted.contains(&person))
    }

    /// People who are not shown take no place. In a frozen season they keep theirs, with no name.
    pub(super) async fn standings_of(&self, community: &Community, season: Season) -> Result<SeasonStandings> {
        let is_hidden = self.hidden_in(community).await?;
        let mut rows = if season.is_frozen {
            self.store.frozen_rows(community.id, season.id).await?
        } else {
            self.store.count_season(community, &season).await?
        };

        for row in &mut rows {
            row.person.take_if(|person| is_hidden(person.id));
        }
        if !season.is_frozen {
            rows.retain(|row| row.person.is_some());
            season.plan.rank(&mut rows);
        }
        Ok(SeasonStandings { has_begun: season.plan.starts_at() <= self.clock.now(), season, rows })
    }

    /// The community's seasons, newest first. One whose end has come is frozen first.
    async fn of(&self, community: &Community) -> Result<Vec<Season>> {
        let seasons = self.store.seasons(community.id).await?;
        let is_due_to_freeze = |season: &&Season| !season.is_frozen && season.ends_at <= self.clock.now();
        if !seasons.iter().any(|season| is_due_to_freeze(&season)) {
            return Ok(seasons);
        }

        for ended in seasons.iter().filter(is_due_to_freeze) {
            let standings = self.standings_of(community, ended.clone()).await?;
            self.store.freeze_season(ended, &standings.rows).await?;
        }
        Ok(self.store.seasons(community.id).await?)
    }
}
