//! House rules and preferences, as fields of a form.

use strum::VariantArray;

use crate::{
    calendar::Zone,
    people::{Preference, Preferences},
    table::{Setting, Setup},
    text::{Choice, Words, say},
    wire::FormField,
};

/// Settings that mean nothing with nobody else at the table.
const NOT_FOR_SOLO: [Setting; 3] = [Setting::Timer, Setting::Hints, Setting::Seating];
/// Preferences that are only about Discord's messages.
const NOT_FOR_BROWSERS: [Preference; 2] = [Preference::Pings, Preference::Cards];

/// A menu of `values`. One that `describe` has no words for is shown as it is.
fn menu(
    key: &'static str,
    label: String,
    value: String,
    values: Vec<String>,
    describe: impl Fn(&str) -> Option<Choice>,
) -> FormField {
    let help = describe(&value).and_then(|choice| choice.help);
    let option = |value: String| (value.clone(), describe(&value).map_or(value, |choice| choice.label));
    FormField { key, label, value, help, options: values.into_iter().map(option).collect() }
}

/// A browser's menu shows help only for the value that is chosen, so a game's other names go in its label.
fn describe_value(words: Words, setting: Setting, value: &str) -> Option<Choice> {
    let mut choice = words.setting_value(setting, value)?;
    if setting == Setting::Preset {
        choice.label = words.title_with_other_names(value.parse().ok()?);
    }
    Some(choice)
}

/// The form of the house rules, for a table with this many people.
pub fn rule_fields(words: Words, setup: &Setup, people: usize) -> Vec<FormField> {
    let offered = Setting::VARIANTS.iter().filter(|setting| !(setup.solo && NOT_FOR_SOLO.contains(setting)));
    offered.filter_map(|&setting| rule_field(words, setup, setting, people)).collect()
}

/// `None` if the setting does not apply under these rules.
fn rule_field(words: Words, setup: &Setup, setting: Setting, people: usize) -> Option<FormField> {
    let value = setup.get(setting)?;
    let values = setup.possible_values(setting, people);

    let describe = |value: &str| describe_value(words, setting, value);
    let mut field = menu(setting.into(), words.setting(setting), value, values, describe);
    if field.options.is_empty() {
        field.help = Some(words.allowed_values(setting));
    }
    Some(field)
}

pub fn preference_fields(words: Words, preferences: &Preferences) -> Vec<FormField> {
    let field = |&preference: &Preference| {
        let value = preferences.get(preference).into();
        let values = preference.values().into_iter().map(String::from).collect();
        let describe = |value: &str| words.preference_value(preference, value);
        menu(preference.into(), words.preference(preference), value, values, describe)
    };
    Preference::VARIANTS.iter().filter(|preference| !NOT_FOR_BROWSERS.contains(preference)).map(field).collect()
}

pub(super) fn enum_menu<T: Copy + Into<&'static str>>(
    key: &'static str,
    label: String,
    value: T,
    all: &[T],
    name: impl Fn(T) -> String,
) -> FormField {
    let options = all.iter().map(|&option| (option.into().to_owned(), name(option))).collect();
    FormField { key, label, value: value.into().to_owned(), help: None, options }
}

pub(super) fn text_field(key: &'static str, label: String, value: impl ToString, help: Option<String>) -> FormField {
    FormField { key, label, value: value.to_string(), help, options: Vec::new() }
}

/// The time zone's field. It is empty for a community that has set none, so that the page can suggest the device's.
pub(super) fn zone_field(words: Words, zone: &Zone) -> FormField {
    let name = if *zone == Zone::default() { "" } else { zone.name() };
    text_field("zone", say!(words, "setting-zone"), name, Some(say!(words, "setting-zone-help")))
}
