//! A community's choices, which outlive a table, and a person's own.

use serde::{Deserialize, Serialize};

use super::{AppError, Caller, error::Result};
use crate::{
    people::{Language, Preference, Preferences, choice},
    store::Document,
    table::{Setting, Setup, Wording},
};

pub const LONGEST_LOSER_WORD: u16 = 30;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CommunitySettings {
    /// What a new lobby starts from.
    pub defaults: Setup,
    pub wording: Wording,
    pub feed: Feed,
    /// The keys of the places where games may start. Empty for everywhere.
    pub places: Vec<String>,
    /// A table has been opened here, so the next one need not point to the lesson.
    pub welcomed: bool,
}

impl Document for CommunitySettings {
    const NAME: &'static str = "setting";
    const FORMAT: u32 = 2;
}

choice! {
    /// How tricks are announced where results are posted.
    Feed { Grouped, EveryTrick }
}

/// One entry of a community's settings. Its values are text, as a menu or a form has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommunitySetting {
    Rule(Setting),
    Feed,
    LoserWord,
    Language,
}

impl CommunitySettings {
    fn set(&mut self, setting: CommunitySetting, value: &str) -> Result<()> {
        let unknown = |_| AppError::UnknownValue;
        match setting {
            CommunitySetting::Rule(setting) => self.defaults.set(setting, value, 1)?,
            CommunitySetting::Feed => self.feed = value.parse().map_err(unknown)?,
            CommunitySetting::LoserWord if value.chars().count() > LONGEST_LOSER_WORD.into() => {
                return Err(AppError::WordTooLong);
            }
            CommunitySetting::LoserWord => self.wording.loser_word = (!value.is_empty()).then(|| value.into()),
            CommunitySetting::Language => self.wording.language = Language::read_choice(value).map_err(unknown)?,
        }
        Ok(())
    }
}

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
        self.edit_settings(|settings| settings.set(setting, value.trim())).await
    }

    pub async fn allow_games_in(&self, places: Vec<String>) -> Result<CommunitySettings> {
        self.check_manager()?;
        self.edit_settings(|settings| {
            settings.places = places;
            Ok(())
        })
        .await
    }

    pub(super) async fn note_welcomed(&self) -> Result<CommunitySettings> {
        self.edit_settings(|settings| {
            settings.welcomed = true;
            Ok(())
        })
        .await
    }

    async fn edit_settings(
        &self,
        edit: impl FnOnce(&mut CommunitySettings) -> Result<()>,
    ) -> Result<CommunitySettings> {
        self.services().store.change_settings(&self.credentials.community, edit).await?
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
