//! Typing a slash command. Discord's client lets through only what fits the registered commands.

use serde_json::{Value, json};

use super::exchange::Action;
use crate::check::commands::{BOOLEAN, CHANNEL, INTEGER, NUMBER, STRING, USER, is_subcommand, kind};
use crate::ids::{ChannelId, UserId, snowflake};
use crate::screen::{items, text};
use crate::world::{Trigger, World};

const GUILD_CONTEXT: u8 = 0;
const BOT_DM_CONTEXT: u8 = 1;
const GROUP_CONTEXT: u8 = 2;
const USER_INSTALL: u8 = 1;

/// A command that someone has picked, and is filling in.
pub(super) struct SlashCommand<'a> {
    world: &'a World,
    user: UserId,
    channel: ChannelId,
    name: &'a str,
    command: &'a Value,
    /// The group and the sub-command below `command`, if any.
    subcommands: Vec<&'a Value>,
    /// The options that the innermost sub-command takes.
    declared_options: &'a [Value],
    /// The users and channels that the options name, for the interaction's `resolved` field.
    resolved: Value,
}

impl<'a> SlashCommand<'a> {
    /// Looks up a registered command by its full name, such as `bondi start`.
    pub fn pick(world: &'a World, user: UserId, channel: ChannelId, name: &'a str) -> Self {
        let mut declared_options = world.commands.as_deref().unwrap_or_default();
        let mut path = Vec::new();
        for word in name.trim_start_matches('/').split(' ') {
            let found = declared_options.iter().find(|option| option["name"] == word);
            let found = found.filter(|found| path.is_empty() || is_subcommand(found));
            let found = found.unwrap_or_else(|| panic!("/{name} is not a registered command"));
            declared_options = items(&found["options"]);
            path.push(found);
        }
        assert!(!declared_options.iter().any(is_subcommand), "/{name} needs a sub-command");

        let command = path.remove(0);
        let resolved = Value::Null;
        let slash = Self { world, user, channel, name, command, subcommands: path, declared_options, resolved };
        assert!(slash.is_offered(), "/{name} is not offered to {user} in {channel}");
        slash
    }

    /// Fills in the options, and returns the action that runs the command.
    pub fn send(mut self, values: &Value) -> Action {
        assert!(values.is_object() || values.is_null(), "options are given as a JSON object");
        for option in self.declared_options.iter().filter(|option| option["required"] == true) {
            let name = text(&option["name"]);
            assert!(values.get(name).is_some(), "/{} needs the option {name}", self.name);
        }

        let options = values.as_object().into_iter().flatten().map(|(name, given)| {
            let option = self.option(name);
            let value = self.checked_value(option, given);
            let value = value.unwrap_or_else(|| panic!("{given} does not fit the option {option}"));
            json!({"name": name, "type": option["type"], "value": value})
        });
        let options = options.collect();
        self.action(Trigger::Command, options)
    }

    /// Returns the action that asks for autocomplete choices, with `typed` in the option `name`.
    pub fn complete(self, name: &str, typed: &str) -> Action {
        let option = self.option(name);
        assert!(option["autocomplete"] == true, "the option {name} has no autocomplete");
        let focused = json!({"name": name, "type": option["type"], "value": typed, "focused": true});
        self.action(Trigger::Autocomplete { option_kind: kind(option) }, json!([focused]))
    }

    /// Whether Discord's client would list the command for this user in this channel.
    fn is_offered(&self) -> bool {
        let contexts = self.command["contexts"].as_array();
        let works_in = |context: u8| contexts.is_none_or(|all| all.contains(&json!(context)));
        let has_bot = self.world.has_bot(self.channel);
        if !has_bot && !items(&self.command["integration_types"]).contains(&json!(USER_INSTALL)) {
            return false;
        }

        let Some(guild) = self.world.channel(self.channel).guild() else {
            return works_in(if has_bot { BOT_DM_CONTEXT } else { GROUP_CONTEXT })
                && self.command["dm_permission"] != false;
        };

        let needed = match snowflake(&self.command["default_member_permissions"]) {
            Some(0) => crate::permissions::ADMINISTRATOR,
            needed => needed.unwrap_or(0),
        };
        works_in(GUILD_CONTEXT) && self.world.user_permissions(guild, self.user) & needed == needed
    }

    fn option(&self, name: &str) -> &'a Value {
        let option = self.declared_options.iter().find(|option| option["name"] == name);
        option.unwrap_or_else(|| panic!("/{} has no option {name}", self.name))
    }

    /// The value that the bot gets, if the client would let `given` through.
    fn checked_value(&mut self, option: &Value, given: &Value) -> Option<Value> {
        let choices = items(&option["choices"]);
        if !choices.is_empty() {
            // A number is first taken as the name that it reads as: some bots number their
            // choices from 0, and then 3 means the choice "3", not the fourth.
            let shown = given.as_str().map_or_else(|| given.to_string(), str::to_owned);
            let by_name = choices.iter().find(|choice| choice["name"] == shown.as_str());
            let choice = by_name.or_else(|| choices.iter().find(|choice| choice["value"] == *given))?;
            return Some(choice["value"].clone());
        }

        let within = |amount: f64, least: &str, most: &str| {
            option[least].as_f64().is_none_or(|least| amount >= least)
                && option[most].as_f64().is_none_or(|most| amount <= most)
        };
        let fits = match kind(option) {
            STRING => within(given.as_str()?.chars().count() as f64, "min_length", "max_length"),
            INTEGER => within(given.as_i64()? as f64, "min_value", "max_value"),
            NUMBER => within(given.as_f64()?, "min_value", "max_value"),
            BOOLEAN => given.is_boolean(),
            USER => {
                let picked = UserId(snowflake(given)?);
                self.world.resolve_user(&mut self.resolved, self.channel, picked);
                return Some(json!(picked));
            }
            CHANNEL => {
                let picked = ChannelId(snowflake(given)?);
                self.world.resolve_channel(&mut self.resolved, self.user, self.channel, picked);
                let kinds = items(&option["channel_types"]);
                let kind = json!(self.world.channel(picked).type_code());
                return (kinds.is_empty() || kinds.contains(&kind)).then(|| json!(picked));
            }
            _ => false,
        };
        fits.then(|| given.clone())
    }

    fn action(self, trigger: Trigger, mut options: Value) -> Action {
        // Each sub-command wraps the options below it.
        for subcommand in self.subcommands.iter().rev() {
            options = json!([{"name": subcommand["name"], "type": subcommand["type"], "options": options}]);
        }

        let Self { command, user, channel, name, resolved, .. } = self;
        let mut data = json!({"id": command["id"], "name": command["name"], "type": 1});
        if !items(&options).is_empty() {
            data["options"] = options;
        }
        if !resolved.is_null() {
            data["resolved"] = resolved;
        }
        Action { description: format!("/{name}"), user, channel, trigger, data }
    }
}
