//! Reading and changing a community's settings, and a person's own.

use super::{AppError, Caller, CommunitySetting, CommunitySettings, ModeratorAct, error::Result};
use crate::{
    people::{Language, Preference, Preferences},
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

    pub async fn change_setting(&self, setting: CommunitySetting, value: &str) -> Result<CommunitySettings> {
        self.check_manager()?;
        let settings = self.edit_settings(|settings| settings.set(setting, value.trim())).await?;
        self.record(ModeratorAct::Change(setting, value.trim().into()), None).await;
        Ok(settings)
    }

    pub async fn allow_games_in(&self, places: Vec<String>) -> Result<CommunitySettings> {
        self.check_manager()?;
        let allow = |settings: &mut CommunitySettings| {
            settings.places = places;
            Ok(())
        };
        let settings = self.edit_settings(allow).await?;
        self.record(ModeratorAct::ChangePlaces, None).await;
        Ok(settings)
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
