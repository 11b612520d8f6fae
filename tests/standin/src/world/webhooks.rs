//! What the bot may do with an interaction's token after the acknowledgement.

use std::time::Duration;

use serde_json::Value;

use super::World;
use super::interactions::{Interaction, Stage, Trigger};
use crate::check::draft::Draft;
use crate::ids::MessageId;
use crate::refusal::{Code, Verdict};

const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);

/// Wherever these take an optional message, `None` is `@original`.
impl World {
    pub fn follow_up(&mut self, token: &str, draft: Draft) -> Verdict<Value> {
        let Interaction { user, channel, original, .. } = *self.webhook(token)?;
        let placeholder = original.filter(|id| self.message(*id).is_some_and(|it| it.loading));
        let id = match placeholder {
            Some(id) => self.edit(id, draft).map(|()| id)?,
            None => self.post(channel, draft.ephemeral.then_some(user), draft)?,
        };
        self.interaction_mut(token).follow_ups.push(id);
        self.interaction_mut(token).late_answer.get_or_insert(id);
        Ok(self.message_json(id))
    }

    pub fn read_by_token(&self, token: &str, message: Option<MessageId>) -> Verdict<Value> {
        Ok(self.message_json(self.reach_by_token(token, message)?))
    }

    pub fn edit_by_token(&mut self, token: &str, message: Option<MessageId>, draft: Draft) -> Verdict<String> {
        let id = self.reach_by_token(token, message)?;
        self.edit(id, draft)?;
        self.interaction_mut(token).late_answer.get_or_insert(id);
        Ok(self.message_text(id))
    }

    pub fn delete_by_token(&mut self, token: &str, message: Option<MessageId>) -> Verdict {
        let id = self.reach_by_token(token, message)?;
        self.remove_as_bot(id);
        Ok(())
    }

    fn webhook(&self, token: &str) -> Verdict<&Interaction> {
        let Some(interaction) = self.interactions.get(token) else {
            if self.forgetting.is_some() {
                return Err(Code::UNKNOWN_MESSAGE.excused());
            }
            return Err(Code::INVALID_TOKEN.breach("there never was such a token"));
        };
        if self.clock.now() - interaction.issued >= TOKEN_LIFE {
            return Err(Code::INVALID_TOKEN.breach("the token has expired"));
        }
        match (&interaction.stage, interaction.trigger) {
            (Stage::Lapsed { excused: true }, _) => Err(Code::UNKNOWN_WEBHOOK.excused()),
            (Stage::Waiting(_) | Stage::Lapsed { .. }, _) => {
                Err(Code::UNKNOWN_WEBHOOK.breach("the interaction has not been acknowledged"))
            }
            (_, Trigger::Autocomplete { .. }) => Err(Code::UNKNOWN_WEBHOOK.breach("autocomplete has no follow-ups")),
            _ => Ok(interaction),
        }
    }

    fn reach_by_token(&self, token: &str, message: Option<MessageId>) -> Verdict<MessageId> {
        let Interaction { original, follow_ups, stage, .. } = self.webhook(token)?;
        let is_own = |id: &MessageId| Some(*id) == *original || follow_ups.contains(id);
        let Some(id) = message.or(*original).filter(is_own) else {
            return Err(Code::UNKNOWN_MESSAGE.breach("the token has no such message"));
        };
        if matches!(stage, Stage::AcknowledgedOnRemoved) && Some(id) == *original {
            return Err(Code::UNKNOWN_MESSAGE.excused());
        }
        self.still_there(id).map(|()| id)
    }
}
