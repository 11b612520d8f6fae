//! The languages that the game speaks.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, ParseError, VariantArray};

/// A language is stored and sent as its language tag.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    #[strum(to_string = "en", serialize = "english")]
    English,
    #[serde(rename = "dv")]
    #[strum(to_string = "dv", serialize = "dhivehi")]
    Dhivehi,
    #[serde(rename = "hi")]
    #[strum(to_string = "hi", serialize = "hindi")]
    Hindi,
    #[serde(rename = "ur")]
    #[strum(to_string = "ur", serialize = "urdu")]
    Urdu,
}

impl Language {
    /// The menu value for following the front end's own language setting.
    const AUTOMATIC: &str = "auto";

    /// The language of a locale such as `en-GB`, or English if there is no translation for it.
    pub fn of_locale(locale: &str) -> Language {
        locale.split('-').next().and_then(|tag| tag.parse().ok()).unwrap_or_default()
    }

    /// The values of the language menu.
    pub fn choices() -> Vec<&'static str> {
        [Language::AUTOMATIC].into_iter().chain(Language::VARIANTS.iter().map(Into::into)).collect()
    }

    /// The menu value for a language, where `None` is automatic.
    pub fn choice_name(choice: Option<Language>) -> &'static str {
        choice.map_or(Language::AUTOMATIC, Into::into)
    }

    pub fn parse_choice(value: &str) -> Result<Option<Language>, ParseError> {
        if value == Language::AUTOMATIC { Ok(None) } else { value.parse().map(Some) }
    }
}
