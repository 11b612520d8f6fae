//! House rules and preferences, as fields of a form.

use strum::VariantArray;

use crate::{
    calendar::Zone,
    people::{Preference, Preferences},
    table::{Setting, Setup},
    text::{Choice, Words, say},
    wire::FormField,
};

/// These mean nothing with nobody else at the table.
const NOT_FOR_SOLO: [Setting; 3] = [Setting::Timer, Setting::Hints, Setting::Seating];
/// These are about Discord's messages.
const NOT_FOR_BROWSERS: [Preference; 2] = [Preference::Pings, Preference::Cards];

/// A value that has no words is shown as it is.
fn menu(
    key: &'static str,
    label: String,
    value: String,
    values: Vec<String>,
    worded: impl Fn(&str) -> Option<Choice>,
) -> FormField {
    let option = |value: String| (value.clone(), worded(&value).map_or(value, |choice| choice.label));
    let (help, options) = (worded(&value).and_then(|choice| choice.help), values.into_iter().map(option).collect());
    FormField { key, label, value, help, options }
}

/// A browser's menu shows help only for the value that is chosen, so a game's other names go in its label.
fn worded(words: Words, setting: Setting, value: &str) -> Option<Choice> {
    let mut choice = words.setting_value(setting, value)?;
    if setting == Setting::Preset {
        choice.label = words.title_with_other_names(value.parse().ok()?);
    }
    Some(choice)
}

pub fn rule_fields(words: Words, setup: &Setup, people: usize) -> Vec<FormField> {
    let field = |&setting: &Setting| {
        let (value, values) = (setup.get(setting)?, setup.possible_values(setting, people));
        let field = menu(setting.into(), words.setting(setting), value, values, |value| worded(words, setting, value));
        Some(if field.options.is_empty() { FormField { help: Some(words.allowed(setting)), ..field } } else { field })
    };
    Setting::VARIANTS
        .iter()
        .filter(|setting| !(setup.solo && NOT_FOR_SOLO.contains(setting)))
        .filter_map(field)
        .collect()
}

pub fn preference_fields(words: Words, preferences: &Preferences) -> Vec<FormField> {
    let field = |&it: &Preference| {
        let (value, values) = (preferences.get(it).into(), it.values().into_iter().map(String::from).collect());
        menu(it.into(), words.preference(it), value, values, |value| words.preference_value(it, value))
    };
    Preference::VARIANTS.iter().filter(|it| !NOT_FOR_BROWSERS.contains(it)).map(field).collect()
}

pub(super) fn menu_of<T: Copy + Into<&'static str>>(
    key: &'static str,
    label: String,
    value: T,
    all: &[T],
    name: impl Fn(T) -> String,
) -> FormField {
    let options = all.iter().map(|&it| (it.into().to_owned(), name(it))).collect();
    FormField { key, label, value: value.into().to_owned(), help: None, options }
}

pub(super) fn typed(key: &'static str, label: String, value: impl ToString, help: Option<String>) -> FormField {
    FormField { key, label, value: value.to_string(), help, options: Vec::new() }
}

/// With no value for a community that has set none, so that the page can suggest the device's.
pub(super) fn zone_field(words: Words, zone: &Zone) -> FormField {
    let name = if *zone == Zone::default() { "" } else { zone.name() };
    typed("zone", say!(words, "setting-zone"), name, Some(say!(words, "setting-zone-help")))
}
