//! Reading and changing a community's settings, and a person's own.

use super::{
    AppError, CalendarSettings, Caller, CommunitySetting, CommunitySettings, Credentials, ModeratorAct, error::Result,
};
use crate::{
    calendar::Zone,
    people::{Language, Preference, Preferences, Switch},
    ranking::Period,
    store::{Audience, WeeklyPost},
    table::Setup,
};

impl Caller {
    pub async fn settings(&self) -> Result<CommunitySettings> {
        Ok(self.community().await?.settings()?)
    }

    /// For what everyone in the community sees.
    pub async fn public_language(&self) -> Result<Language> {
        Ok(self.language_in_public(&self.settings().await?))
    }

    pub(super) fn language_in_public(&self, settings: &CommunitySettings) -> Language {
        match self.credentials.is_private {
            true => self.language(),
            false => settings.wording.language.unwrap_or(self.credentials.community_locale),
        }
    }

    /// Whether the caller may change the community's settings.
    pub fn check_manager(&self) -> Result<()> {
        self.count_request()?;
        if self.credentials.is_private {
            Err(AppError::HasNoSettings)
        } else if self.credentials.is_manager {
            Ok(())
        } else {
            Err(AppError::NotManager)
        }
    }

    pub async fn calendar_settings(&self) -> Result<CalendarSettings> {
        let community = self.community().await?;
        Ok(CalendarSettings {
            zone: community.zone(),
            weekly_place: self.services().store.weekly_place(community.id).await?,
        })
    }

    /// The weekly post goes to the place where it is switched on.
    pub async fn change_setting(&self, setting: CommunitySetting, value: &str) -> Result<()> {
        self.check_manager()?;
        let value = value.trim();
        match setting {
            CommunitySetting::Zone => self.set_zone(&Zone::read(value).map_err(AppError::Zone)?).await?,
            CommunitySetting::WeeklyPost => {
                self.set_weekly_post(value.parse().or(Err(AppError::UnknownValue))?).await?
            }
            _ => _ = self.edit_settings(|settings| settings.set(setting, value)).await?,
        }
        self.record(ModeratorAct::Change(setting, value.into()), None).await;
        Ok(())
    }

    pub(super) async fn set_zone(&self, zone: &Zone) -> Result<()> {
        let store = &self.services().store;
        Ok(store
            .set_zone(store.add_community(&self.credentials.community).await?, zone, self.app.clock().now())
            .await?)
    }

    async fn set_weekly_post(&self, switch: Switch) -> Result<()> {
        let (store, Credentials { community, place, .. }) = (&self.services().store, &self.credentials);
        let audience = Audience {
            community: community.clone(),
            place: place.key.clone(),
            language: self.public_language().await?,
        };
        let week = Period::LastWeek.name_on(self.community().await?.zone().day_of(self.app.clock().now()));
        let post = (switch == Switch::On).then_some(WeeklyPost { audience, week });
        Ok(store.set_weekly_post(store.add_community(community).await?, post.as_ref()).await?)
    }

    pub async fn allow_games_in(&self, places: Vec<String>) -> Result<()> {
        self.check_manager()?;
        let allow = |settings: &mut CommunitySettings| {
            settings.places = places;
            Ok(())
        };
        self.edit_settings(allow).await?;
        self.record(ModeratorAct::ChangePlaces, None).await;
        Ok(())
    }

    pub(super) async fn note_welcomed(&self) -> Result<CommunitySettings> {
        self.edit_settings(|settings| {
            settings.welcomed = true;
            Ok(())
        })
        .await
    }

    pub(super) async fn set_defaults(&self, setup: Setup) -> Result<CommunitySettings> {
        self.edit_settings(|settings| {
            settings.defaults = setup;
            Ok(())
        })
        .await
    }

    async fn edit_settings(
        &self,
        edit: impl FnOnce(&mut CommunitySettings) -> Result<()>,
    ) -> Result<CommunitySettings> {
        let (services, community) = (self.services(), &self.credentials.community);
        let settings = services.store.change_settings(community, edit).await??;
        services.people.note_language(community, settings.wording.language);
        Ok(settings)
    }

    /// The person's tables follow the change at once.
    pub async fn change_preference(&self, preference: Preference, value: &str) -> Result<Preferences> {
        self.count_request()?;
        let services = self.services();
        self.set_id(services.people.change(&self.credentials.identity, preference, value.trim()).await?);
        let tables = services.store.tables_naming(self.id()).await?;
        tables.into_iter().filter_map(|id| self.app.0.tables.in_memory(id)).for_each(|table| table.refresh());
        Ok(self.preferences())
    }
}
