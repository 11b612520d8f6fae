//! What people do in Discord's client. Whatever that client would not let them do panics.

mod answer;
mod exchange;
mod slash;

pub use answer::{Answer, AnswerKind};

use serde_json::{Value, json};

use crate::discord::Discord;
use crate::ids::{ChannelId, MessageId, UserId};
use crate::screen::{BUTTON, CHANNEL_SELECT, Message, Modal, STRING_SELECT, Select, USER_SELECT};
use crate::world::{Acknowledgement, DeletedBy, Trigger, instance_id};
use exchange::Action;
use slash::SlashCommand;

/// Each call that returns an [`Answer`] panics with "interaction failed" if the bot does not
/// acknowledge in time. Its `try_` form returns `None` instead, and records no violation if the
/// bot was offline or went offline.
impl Discord {
    /// Runs a command such as `"bondi start"`. `options` is a JSON object, in which a choice is
    /// given by its name or its value, and a user or channel by its id.
    pub async fn command(&self, user: UserId, channel: ChannelId, name: &str, options: Value) -> Answer {
        let action = SlashCommand::pick(&self.shared.world(), user, channel, name).send(&options);
        self.answer(action).await
    }

    pub async fn try_command(&self, user: UserId, channel: ChannelId, name: &str, options: Value) -> Option<Answer> {
        let action = SlashCommand::pick(&self.shared.world(), user, channel, name).send(&options);
        self.try_answer(action).await
    }

    /// The names and values that the bot suggests once `typed` is in the option.
    pub async fn autocomplete(
        &self,
        user: UserId,
        channel: ChannelId,
        name: &str,
        option: &str,
        typed: &str,
    ) -> Vec<(String, Value)> {
        let action = SlashCommand::pick(&self.shared.world(), user, channel, name).complete(option, typed);
        match self.acknowledgement(action).await {
            Acknowledgement::Choices(choices) => choices,
            Acknowledgement::Answer(_) => unreachable!("autocomplete accepts choices only"),
        }
    }

    /// Presses the button with this label. The snapshot may be out of date, as after a late or
    /// double tap.
    pub async fn press(&self, user: UserId, message: &Message, label: &str) -> Answer {
        let button = message.button(label).filter(|button| !button.disabled && button.url.is_none());
        let button = button.unwrap_or_else(|| panic!("no button {label:?} to press in\n{message}"));
        self.press_id(user, message, &button.custom_id).await
    }

    /// Sends a press with any `custom_id`, whether or not the message has such a button.
    pub async fn press_id(&self, user: UserId, message: &Message, custom_id: &str) -> Answer {
        self.answer(use_component(user, message, BUTTON, custom_id)).await
    }

    pub async fn try_press_id(&self, user: UserId, message: &Message, custom_id: &str) -> Option<Answer> {
        self.try_answer(use_component(user, message, BUTTON, custom_id)).await
    }

    /// Picks from the select that has `menu` as its placeholder or `custom_id`. A pick is an
    /// option's label or value, or else the id of a channel or user.
    pub async fn select(&self, user: UserId, message: &Message, menu: &str, picks: &[&str]) -> Answer {
        let is_named = |select: &&Select| select.placeholder == menu || select.custom_id == menu;
        let select = message.selects().into_iter().filter(is_named).find(|select| !select.disabled);
        let select = select.unwrap_or_else(|| panic!("no select {menu:?} to use in\n{message}"));
        let allowed = select.min_values..=select.max_values;
        assert!(allowed.contains(&picks.len()), "{menu:?} takes {allowed:?} picks");

        let mut action = use_component(user, message, select.kind, &select.custom_id);
        let values = picks.iter().map(|pick| self.pick(&mut action, select, pick)).collect();
        action.data["values"] = values;
        self.answer(action).await
    }

    /// Submits a form with one text for each input, in order.
    pub async fn submit(&self, user: UserId, modal: &Modal, texts: &[&str]) -> Answer {
        assert_eq!(user, modal.shown_to, "the form was shown to someone else");
        assert_eq!(texts.len(), modal.inputs.len(), "each input takes one text");

        let lines = modal.inputs.iter().zip(texts).map(|(input, typed)| {
            assert!(input.accepts(typed), "{typed:?} does not fit {input:?}");
            input.submitted(typed)
        });
        let action = Action {
            description: format!("the form {:?}", modal.title),
            user,
            channel: modal.channel,
            trigger: Trigger::Submit { opened_from: modal.opened_from },
            data: json!({"custom_id": modal.custom_id, "components": lines.collect::<Value>()}),
        };
        self.answer(action).await
    }

    /// Gives the user's OAuth2 consent, and returns the authorization code. Inside the Activity there is no redirect
    /// URI.
    pub fn authorize(&self, user: UserId, redirect_uri: Option<&str>) -> String {
        self.shared.world().grant(user, redirect_uri)
    }

    /// The id that the channel's instance of the Activity has, once anybody is in it.
    pub fn activity_instance(&self, channel: ChannelId) -> String {
        instance_id(channel)
    }

    /// Runs the Entry Point command, set up so that the bot answers it and not Discord.
    pub async fn run_entry_point(&self, user: UserId, channel: ChannelId) -> Answer {
        let data = json!({"id": "4", "name": "launch", "type": 4});
        self.answer(Action { description: "the Entry Point".into(), user, channel, trigger: Trigger::Command, data })
            .await
    }

    /// Posts an ordinary message as the user.
    pub fn chat(&self, user: UserId, channel: ChannelId, content: &str) -> MessageId {
        self.shared.change(|world| {
            let target = world.channel(channel);
            let is_open = target.admits(user) && !target.deleted && !target.locked;
            assert!(is_open, "{user} cannot write in channel {channel}");
            world.chat(user, channel, content)
        })
    }

    /// Deletes a message as a moderator would, or dismisses an ephemeral one as its user would.
    pub fn delete_message(&self, id: MessageId) {
        self.shared.change(|world| world.remove(id, DeletedBy::User));
    }

    /// Restarts the user's Discord client, which drops their ephemeral messages and tells the bot nothing.
    pub fn restart_app(&self, user: UserId) {
        self.shared.change(|world| {
            for id in std::mem::take(&mut world.user_mut(user).ephemerals) {
                world.remove(id, DeletedBy::User);
            }
        });
    }

    /// The value that the bot gets for one pick, whose resolved data is added to `action`.
    fn pick(&self, action: &mut Action, select: &Select, pick: &str) -> Value {
        if select.kind == STRING_SELECT {
            let by_label = select.options.iter().find(|option| option.label == pick);
            let option = by_label.or_else(|| select.options.iter().find(|option| option.value == pick));
            return json!(option.unwrap_or_else(|| panic!("no {pick:?} in {select:?}")).value);
        }

        let id = pick.parse().unwrap_or_else(|_| panic!("{pick:?} is not an id"));
        let world = self.shared.world();
        let resolved = &mut action.data["resolved"];
        match select.kind {
            USER_SELECT => world.resolve_user(resolved, action.channel, UserId(id)),
            CHANNEL_SELECT => {
                world.resolve_channel(resolved, action.user, action.channel, ChannelId(id));
            }
            _ => panic!("there are no roles to pick from"),
        }
        json!(pick)
    }
}

fn use_component(user: UserId, message: &Message, kind: u8, custom_id: &str) -> Action {
    assert!(message.is_visible_to(user), "{user} could never see\n{message}");
    Action {
        description: format!("the press on {custom_id:?}"),
        user,
        channel: message.channel,
        trigger: Trigger::Press(message.id),
        data: json!({"custom_id": custom_id, "component_type": kind}),
    }
}
