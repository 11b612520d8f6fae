//! Reading and changing the settings of the caller's community, and asking whom it has sanctioned.

use std::{collections::HashSet, sync::Arc};

use super::{CalendarSettings, CommunitySetting, CommunitySettings, ModeratorAct};
use crate::{
    app::{
        dependencies::Dependencies,
        error::{AppError, Result},
        identity::{Caller, People},
        runtime::{Clock, Tasks},
    },
    calendar::Zone,
    people::{CommunityId, Language, PersonId, Sanction, Switch},
    ranking::Period,
    store::{Community, PostDestination, Store, WeeklyPost},
};

pub struct Communities {
    store: Store,
    people: Arc<People>,
    clock: Clock,
    tasks: Tasks,
}

impl Communities {
    pub(in crate::app) fn new(shared: &Dependencies) -> Communities {
        Communities {
            store: shared.store.clone(),
            people: shared.people.clone(),
            clock: shared.clock.clone(),
            tasks: shared.tasks.clone(),
        }
    }

    pub async fn settings(&self, caller: &Caller) -> Result<CommunitySettings> {
        Ok(self.of(caller).await?.settings()?)
    }

    /// The language of what everyone in the community sees.
    pub async fn public_language(&self, caller: &Caller) -> Result<Language> {
        Ok(Communities::language_in_public(caller, &self.settings(caller).await?))
    }

    pub async fn calendar_settings(&self, caller: &Caller) -> Result<CalendarSettings> {
        let community = self.of(caller).await?;
        Ok(CalendarSettings {
            zone: community.zone(),
            weekly_location: self.store.weekly_post_location(community.id).await?,
        })
    }

    /// The weekly post goes to the location where it is switched on.
    pub async fn change_setting(&self, caller: &Caller, setting: CommunitySetting, value: &str) -> Result<()> {
        caller.check_manager()?;
        let value = value.trim();

        match setting {
            CommunitySetting::Zone => self.set_zone(caller, &Zone::parse(value).map_err(AppError::Zone)?).await?,
            CommunitySetting::WeeklyPost => {
                self.set_weekly_post(caller, value.parse().or(Err(AppError::UnknownValue))?).await?;
            }
            _ => self.try_to_edit(caller, |settings| settings.set(setting, value)).await?,
        }
        self.record(caller, ModeratorAct::Change(setting, value.into()), None).await;
        Ok(())
    }

    pub async fn allow_games_in(&self, caller: &Caller, locations: Vec<String>) -> Result<()> {
        caller.check_manager()?;
        self.edit(caller, |settings| settings.locations = locations).await?;
        self.record(caller, ModeratorAct::ChangeLocations, None).await;
        Ok(())
    }

    /// The caller's community. Reading it counts the request.
    pub(in crate::app) async fn of(&self, caller: &Caller) -> Result<Community> {
        caller.count_request()?;
        Ok(self.store.community(&caller.credentials().community).await?)
    }

    pub(in crate::app) fn language_in_public(caller: &Caller, settings: &CommunitySettings) -> Language {
        let credentials = caller.credentials();
        if credentials.is_private {
            caller.language()
        } else {
            settings.wording.language.unwrap_or(credentials.community_locale)
        }
    }

    pub(in crate::app) async fn set_zone(&self, caller: &Caller, zone: &Zone) -> Result<()> {
        let community = self.store.add_community(&caller.credentials().community).await?;
        Ok(self.store.set_zone(community, zone, self.clock.now()).await?)
    }

    /// Changes the settings of the caller's community, without checking that they may.
    pub(in crate::app) async fn edit(&self, caller: &Caller, edit: impl FnOnce(&mut CommunitySettings)) -> Result<()> {
        let always_succeeds = |settings: &mut CommunitySettings| {
            edit(settings);
            Ok(())
        };
        self.try_to_edit(caller, always_succeeds).await
    }

    pub(in crate::app) async fn check_not_barred(&self, caller: &Caller) -> Result<()> {
        let credentials = caller.credentials();
        let sanctions = self.store.sanctions_on(&credentials.identity, &credentials.community).await?;
        if sanctions.contains(&Sanction::Barred) { Err(AppError::Barred) } else { Ok(()) }
    }

    /// The people whom moderators have taken off the leaderboard.
    pub(in crate::app) async fn unlisted(&self, community: CommunityId) -> Result<HashSet<PersonId>> {
        let unlisted = self.store.sanctioned_people(Sanction::Unlisted, community).await?;
        Ok(unlisted.into_iter().filter_map(|(_, person)| person).collect())
    }

    /// Adds to the list of moderators' acts. The act is done by now, so a failure here is for the operator to see.
    pub(in crate::app) async fn record(&self, caller: &Caller, act: ModeratorAct, target: Option<PersonId>) {
        let listed = async {
            let community = self.store.add_community(&caller.credentials().community).await?;
            let moderator = caller.stored_person().await?.id;
            Ok::<_, AppError>(
                self.store.record_moderator_act(community, moderator, target, &act, self.clock.now()).await?,
            )
        };
        if let Err(error) = listed.await {
            self.tasks.report_fault(error);
        }
    }

    async fn set_weekly_post(&self, caller: &Caller, switch: Switch) -> Result<()> {
        let credentials = caller.credentials();
        let destination = PostDestination {
            community: credentials.community.clone(),
            location: credentials.location.key.clone(),
            language: self.public_language(caller).await?,
        };
        let today = self.of(caller).await?.zone().day_of(self.clock.now());
        let post = (switch == Switch::On).then_some(WeeklyPost { destination, week: Period::LastWeek.name_on(today) });

        let community = self.store.add_community(&credentials.community).await?;
        Ok(self.store.set_weekly_post(community, post.as_ref()).await?)
    }

    async fn try_to_edit(
        &self,
        caller: &Caller,
        edit: impl FnOnce(&mut CommunitySettings) -> Result<()>,
    ) -> Result<()> {
        let community = &caller.credentials().community;
        let settings = self.store.change_settings(community, edit).await??;
        self.people.note_language(community, settings.wording.language);
        Ok(())
    }
}
