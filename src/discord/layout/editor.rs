//! The menus for house rules, server settings and preferences: first a setting, then its value.

use serenity::all::{
    ButtonStyle, ChannelId, ChannelType, CreateActionRow, CreateInputText, CreateModal, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, InputTextStyle,
};
use strum::{VariantArray, VariantNames};

use super::{
    lobby::summary,
    markup::{self, bold},
};
use crate::{
    app::{CalendarSettings, CommunitySetting, CommunitySettings, LONGEST_LOSER_WORD, Links},
    calendar::LONGEST_ZONE_NAME,
    discord::{
        control::{Control, DataControl, EditStep, Field, Subject},
        screen::{Screen, button},
    },
    people::{Feed, GuestPolicy, Language, Preference, Preferences, Switch},
    table::{Setting, Setup, TableView, Wording, timer_as_typed},
    text::{Choice, Words, say},
};

const MOST_OPTIONS: u8 = 25;

/// The current values of one subject's fields, from which its menus and forms are drawn.
pub struct Editor {
    words: Words,
    subject: Subject,
    heading: Vec<String>,
    /// Each field with its current value.
    fields: Vec<(Field, String)>,
    /// The channels in which games are allowed. Only a server has these.
    channels: Option<Vec<ChannelId>>,
    /// `None` for a subject that has no rules.
    rule_limits: Option<RuleLimits>,
}

/// What decides which values of a rule are possible.
#[derive(Clone, Copy)]
struct RuleLimits {
    setup: Setup,
    people_seated: usize,
}

/// The values to offer in a menu. It is empty for a field that is typed into a form.
fn values(field: Field) -> Vec<String> {
    let names = match field {
        Field::Rule(setting) => return setting.values(),
        Field::Preference(preference) => preference.values(),
        Field::Feed => <Feed as VariantNames>::VARIANTS.into(),
        Field::Guests => <GuestPolicy as VariantNames>::VARIANTS.into(),
        Field::TableLanguage => Language::choices(),
        Field::WeeklyPost => <Switch as VariantNames>::VARIANTS.into(),
        Field::LoserWord | Field::LongestTimer | Field::Zone => Vec::new(),
    };
    names.iter().map(ToString::to_string).collect()
}

fn field_label(words: Words, field: Field) -> String {
    match field {
        Field::Rule(setting) => words.setting(setting),
        Field::Preference(preference) => words.preference(preference),
        Field::Guests => say!(words, "setting-guests"),
        Field::Feed => say!(words, "setting-feed"),
        Field::Zone => say!(words, "setting-zone"),
        Field::WeeklyPost => say!(words, "setting-weekly-post"),
        Field::TableLanguage => say!(words, "setting-table-language"),
        Field::LoserWord => say!(words, "setting-loser-word"),
        Field::LongestTimer => say!(words, "setting-longest-timer"),
    }
}

/// A value's label and help. A value that has no translation is shown as it is.
fn choice(words: Words, field: Field, value: &str) -> Choice {
    let worded = match field {
        Field::Rule(setting) => words.setting_value(setting, value),
        Field::Preference(preference) => words.preference_value(preference, value),
        Field::Guests => value.parse().ok().map(|policy| words.guest_policy(policy)),
        Field::Feed => value.parse().ok().map(|feed| words.feed(feed)),
        Field::TableLanguage => words.preference_value(Preference::Language, value),
        Field::LongestTimer => words.setting_value(Setting::Timer, value),
        Field::WeeklyPost => value.parse().ok().map(|switch| words.weekly_post(switch)),
        Field::Zone => None,
        Field::LoserWord => value.is_empty().then(|| Choice::plain(say!(words, "value-usual"))),
    };
    worded.unwrap_or_else(|| Choice::plain(value.to_owned()))
}

/// A server's setting with its value, as the menu words them.
pub fn setting_line(words: Words, setting: CommunitySetting, value: &str) -> String {
    let field = match setting {
        CommunitySetting::Rule(setting) => Field::Rule(setting),
        CommunitySetting::Guests => Field::Guests,
        CommunitySetting::Feed => Field::Feed,
        CommunitySetting::Zone => Field::Zone,
        CommunitySetting::WeeklyPost => Field::WeeklyPost,
        CommunitySetting::LoserWord => Field::LoserWord,
        CommunitySetting::LongestTimer => Field::LongestTimer,
        CommunitySetting::Language => Field::TableLanguage,
    };
    Editor::line(words, field, value)
}

fn rule_fields(setup: &Setup) -> Vec<(Field, String)> {
    Setting::VARIANTS.iter().filter_map(|&setting| Some((Field::Rule(setting), setup.get(setting)?))).collect()
}

fn rules_heading(words: Words, title: String, setup: &Setup, wording: &Wording) -> Vec<String> {
    let rules = say!(
        words,
        "editor-line",
        setting = words.preset_title(setup.preset()),
        value = summary(words, setup, wording)
    );
    vec![title, rules]
}

impl Editor {
    pub fn of_lobby(words: Words, view: &TableView) -> Editor {
        let heading = rules_heading(words, bold(say!(words, "editor-title-lobby")), &view.setup, &view.wording);
        let people_seated = view.phase.lobby().map_or(1, |lobby| lobby.people.len());
        Editor {
            words,
            subject: Subject::Lobby(view.id),
            heading,
            fields: rule_fields(&view.setup),
            channels: None,
            rule_limits: Some(RuleLimits { setup: view.setup, people_seated }),
        }
    }

    /// `links` are those of the browser table. Without it there are no guests, and so no setting for them.
    pub fn of_server(
        words: Words,
        settings: &CommunitySettings,
        calendar: &CalendarSettings,
        links: Option<&Links>,
    ) -> Editor {
        let CommunitySettings { defaults, wording, feed, locations, guests, .. } = settings;
        let channels: Vec<ChannelId> = locations.iter().filter_map(|key| key.parse().ok()).collect();

        let weekly_post = if calendar.weekly_location.is_some() { Switch::On } else { Switch::Off };
        let mut own = vec![
            (Field::TableLanguage, Language::choice_name(wording.language).to_owned()),
            (Field::Feed, <&str>::from(*feed).to_owned()),
            (Field::LoserWord, wording.loser_word.clone().unwrap_or_default()),
            (Field::LongestTimer, timer_as_typed(defaults.longest_timer())),
            (Field::Zone, calendar.zone.name().to_owned()),
            (Field::WeeklyPost, <&str>::from(weekly_post).to_owned()),
        ];
        if links.is_some() {
            own.push((Field::Guests, <&str>::from(*guests).to_owned()));
        }

        let title = say!(words, "editor-title-server", heading = bold(say!(words, "editor-heading-server")));
        let mut heading = rules_heading(words, title, defaults, wording);
        heading.extend(own.iter().map(|(field, value)| Editor::line(words, *field, value)));
        let allowed = if channels.is_empty() {
            say!(words, "editor-every-channel")
        } else {
            words.list(channels.iter().copied().map(markup::channel))
        };
        heading.push(say!(words, "editor-channels", channels = allowed));
        if let Some(key) = &calendar.weekly_location {
            heading.push(say!(words, "editor-weekly-place", channel = markup::channel(key)));
        }

        let fields = own.into_iter().chain(rule_fields(defaults)).collect();
        Editor {
            words,
            subject: Subject::Server,
            heading,
            fields,
            channels: Some(channels),
            rule_limits: Some(RuleLimits { setup: *defaults, people_seated: 1 }),
        }
    }

    pub fn of_person(words: Words, preferences: &Preferences) -> Editor {
        let field = |&preference| (Field::Preference(preference), preferences.get(preference).to_owned());
        // Only browsers draw faces.
        let shown = Preference::VARIANTS.iter().filter(|&&preference| preference != Preference::Face);
        let fields: Vec<_> = shown.map(field).collect();

        let mut heading = vec![say!(words, "preferences-title", heading = bold(say!(words, "preferences-heading")))];
        heading.extend(fields.iter().map(|(field, value)| Editor::line(words, *field, value)));
        Editor { words, subject: Subject::Me, heading, fields, channels: None, rule_limits: None }
    }

    fn line(words: Words, field: Field, value: &str) -> String {
        let value = markup::word(&choice(words, field, value).label);
        say!(words, "editor-line", setting = field_label(words, field), value = value)
    }

    /// `None` if this subject has no such field now.
    pub fn value(&self, field: Field) -> Option<&str> {
        self.fields.iter().find(|(known, _)| *known == field).map(|(_, value)| value.as_str())
    }

    /// The notice that a field's new value was saved.
    pub fn saved(&self, field: Field) -> Option<String> {
        Some(format!("✅ {}", Editor::line(self.words, field, self.value(field)?)))
    }

    /// `open` is the field whose values are on offer.
    pub fn screen(&self, open: Option<Field>, notice: Option<String>) -> Screen {
        let words = self.words;
        let mut screen = Screen::lines(self.heading.iter().cloned().chain(notice));
        if self.subject == Subject::Server {
            // A server has more fields than one menu holds.
            let is_a_rule = |field| matches!(field, Field::Rule(_));
            let own = self.field_options(open, |field| !is_a_rule(field));
            let rules = self.field_options(open, is_a_rule);
            screen = screen.row(self.menu(EditStep::PickField, say!(words, "editor-pick-setting"), own));
            screen = screen.row(self.menu(EditStep::PickRule, say!(words, "editor-pick-rule"), rules));
        } else {
            let all = self.field_options(open, |_| true);
            screen = screen.row(self.menu(EditStep::PickField, say!(words, "editor-pick-setting"), all));
        }

        if let Some(field) = open {
            screen = screen.row(self.value_row(field));
        }
        if let Some(channels) = &self.channels {
            screen = screen.row(self.channel_menu(channels));
        }

        let data = |label, control| button(label, ButtonStyle::Secondary, &Control::Data(control));
        screen.buttons(match self.subject {
            Subject::Lobby(_) => vec![],
            Subject::Server => vec![data(say!(words, "button-reset"), DataControl::Reset)],
            Subject::Me => vec![
                data(say!(words, "button-export"), DataControl::Export),
                data(say!(words, "button-erase"), DataControl::Erase),
            ],
        })
    }

    fn field_options(&self, open: Option<Field>, is_listed: impl Fn(Field) -> bool) -> CreateSelectMenuKind {
        let options = self.fields.iter().filter(|(field, _)| is_listed(*field)).map(|&(field, ref value)| {
            CreateSelectMenuOption::new(field_label(self.words, field), field.name())
                .description(choice(self.words, field, value).label)
                .default_selection(open == Some(field))
        });
        CreateSelectMenuKind::String { options: options.collect() }
    }

    /// The menu of a field's values, or the button that opens its form.
    fn value_row(&self, field: Field) -> CreateActionRow {
        if values(field).is_empty() {
            let control = Control::Edit(self.subject, EditStep::OpenForm(field));
            let open_form = button(say!(self.words, "editor-type-value"), ButtonStyle::Primary, &control);
            return CreateActionRow::Buttons(vec![open_form]);
        }

        let on_offer = match (field, self.rule_limits) {
            (Field::Rule(setting), Some(limits)) => limits.setup.possible_values(setting, limits.people_seated),
            _ => values(field),
        };
        let options = on_offer.into_iter().map(|value| self.value_option(field, value)).collect();
        self.menu(EditStep::Set(field), say!(self.words, "editor-pick-value"), CreateSelectMenuKind::String { options })
    }

    fn channel_menu(&self, chosen: &[ChannelId]) -> CreateActionRow {
        let types = vec![ChannelType::Text, ChannelType::News, ChannelType::Voice, ChannelType::Forum];
        let kind =
            CreateSelectMenuKind::Channel { channel_types: Some(types), default_channels: Some(chosen.to_vec()) };
        self.menu(EditStep::SetChannels, say!(self.words, "editor-pick-channels"), kind)
    }

    fn value_option(&self, field: Field, value: String) -> CreateSelectMenuOption {
        let Choice { label, help } = choice(self.words, field, &value);
        let option = CreateSelectMenuOption::new(label, &value).default_selection(self.value(field) == Some(&value));
        match help {
            Some(help) => option.description(help),
            None => option,
        }
    }

    fn menu(&self, step: EditStep, placeholder: String, kind: CreateSelectMenuKind) -> CreateActionRow {
        let menu = CreateSelectMenu::new(Control::Edit(self.subject, step).id(), kind);
        let menu = menu.placeholder(placeholder);
        CreateActionRow::SelectMenu(match step {
            EditStep::SetChannels => menu.min_values(0).max_values(MOST_OPTIONS),
            _ => menu,
        })
    }

    pub fn form(&self, field: Field) -> CreateModal {
        let label = field_label(self.words, field);
        let help = match field {
            Field::Rule(setting) => self.words.allowed_values(setting),
            Field::LongestTimer => self.words.allowed_values(Setting::Timer),
            Field::LoserWord => say!(self.words, "setting-loser-word-help"),
            Field::Zone => say!(self.words, "setting-zone-help"),
            Field::Preference(_) | Field::Feed | Field::WeeklyPost | Field::Guests | Field::TableLanguage => {
                self.words.list(values(field))
            }
        };

        let mut input = CreateInputText::new(InputTextStyle::Short, &label, "value")
            .placeholder(help)
            .max_length(if field == Field::Zone { LONGEST_ZONE_NAME as u16 } else { LONGEST_LOSER_WORD })
            .required(field != Field::LoserWord);
        if let Some(value) = self.value(field).filter(|value| !value.is_empty()) {
            input = input.value(value);
        }

        let id = Control::Edit(self.subject, EditStep::Set(field)).id();
        CreateModal::new(id, label).components(vec![CreateActionRow::InputText(input)])
    }
}
