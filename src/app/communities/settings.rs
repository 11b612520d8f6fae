//! A community's choices, which outlive a table.

use serde::{Deserialize, Serialize};

use crate::{
    app::error::{AppError, Result},
    calendar::Zone,
    people::{Feed, GuestPolicy, Language},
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
    /// The keys of the locations where games may start. Empty for everywhere.
    #[serde(rename = "places")]
    pub locations: Vec<String>,
    pub guests: GuestPolicy,
    /// A table has been opened here, so the next one need not point to the lesson.
    pub welcomed: bool,
}

impl Document for CommunitySettings {
    const NAME: &'static str = "setting";
    const FORMAT: u32 = 2;
}

/// The settings that have columns of their own, because queries for totals and scheduled posts need them.
pub struct CalendarSettings {
    pub zone: Zone,
    /// The key of the location that gets a post each week.
    pub weekly_location: Option<String>,
}

/// One entry of a community's settings. Its values are text, as a menu or a form has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CommunitySetting {
    Rule(Setting),
    Feed,
    LoserWord,
    LongestTimer,
    Language,
    Guests,
    Zone,
    WeeklyPost,
}

impl CommunitySettings {
    pub(super) fn set(&mut self, setting: CommunitySetting, value: &str) -> Result<()> {
        let unknown = |_| AppError::UnknownValue;
        match setting {
            CommunitySetting::Rule(setting) => self.defaults.set(setting, value, 1)?,
            CommunitySetting::LongestTimer => self.defaults.set_longest_timer(value)?,
            CommunitySetting::Guests => self.guests = value.parse().map_err(unknown)?,
            CommunitySetting::Feed => self.feed = value.parse().map_err(unknown)?,
            CommunitySetting::LoserWord if value.chars().count() > LONGEST_LOSER_WORD.into() => {
                return Err(AppError::WordTooLong);
            }
            CommunitySetting::LoserWord => self.wording.loser_word = (!value.is_empty()).then(|| value.into()),
            CommunitySetting::Language => self.wording.language = Language::parse_choice(value).map_err(unknown)?,
            CommunitySetting::Zone | CommunitySetting::WeeklyPost => return Err(AppError::UnknownValue),
        }
        Ok(())
    }
}
