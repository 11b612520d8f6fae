//! What the bot may do with an interaction's token after the acknowledgement.

use std::time::Duration;

use serde_json::Value;

use super::World;
use super::interactions::{AckState, Blame, Interaction, Trigger};
use crate::check::draft::Draft;
use crate::error::{ApiResult, ErrorCode};
use crate::ids::MessageId;

const TOKEN_LIFETIME: Duration = Duration::from_secs(15 * 60);

/// Wherever these take an optional message, `None` is `@original`.
impl World {
    pub fn follow_up(&mut self, token: &str, draft: Draft) -> ApiResult<Value> {
        let Interaction { user, channel, original, .. } = *self.usable_interaction(token)?;

        // The first follow-up to a deferred answer fills its placeholder.
        let placeholder = original.filter(|id| self.message(*id).is_some_and(|message| message.loading));
        let id = match placeholder {
            Some(id) => {
                self.edit(id, draft)?;
                id
            }
            None => self.post(channel, draft.ephemeral.then_some(user), draft)?,
        };

        let interaction = self.interaction_mut(token);
        interaction.follow_ups.push(id);
        interaction.late_answer.get_or_insert(id);
        Ok(self.message_json(id))
    }

    pub fn read_by_token(&self, token: &str, message: Option<MessageId>) -> ApiResult<Value> {
        Ok(self.message_json(self.message_for_token(token, message)?))
    }

    pub fn edit_by_token(&mut self, token: &str, message: Option<MessageId>, draft: Draft) -> ApiResult<String> {
        let id = self.message_for_token(token, message)?;
        self.edit(id, draft)?;
        self.interaction_mut(token).late_answer.get_or_insert(id);
        Ok(self.message_text(id))
    }

    pub fn delete_by_token(&mut self, token: &str, message: Option<MessageId>) -> ApiResult {
        let id = self.message_for_token(token, message)?;
        self.remove_as_bot(id);
        Ok(())
    }

    /// The interaction that a token belongs to, if the token may be used now.
    fn usable_interaction(&self, token: &str) -> ApiResult<&Interaction> {
        let Some(interaction) = self.interactions.get(token) else {
            // With no history, the token may be one that was dropped.
            if self.pruning.is_some() {
                return Err(ErrorCode::UNKNOWN_MESSAGE.excused());
            }
            return Err(ErrorCode::INVALID_TOKEN.violation("there never was such a token"));
        };

        if self.clock.now() - interaction.issued >= TOKEN_LIFETIME {
            return Err(ErrorCode::INVALID_TOKEN.violation("the token has expired"));
        }

        match (&interaction.ack_state, interaction.trigger) {
            (AckState::TimedOut(Blame::Nobody), _) => Err(ErrorCode::UNKNOWN_WEBHOOK.excused()),
            (AckState::Waiting(_) | AckState::TimedOut(Blame::Bot), _) => {
                Err(ErrorCode::UNKNOWN_WEBHOOK.violation("the interaction has not been acknowledged"))
            }
            (_, Trigger::Autocomplete { .. }) => {
                Err(ErrorCode::UNKNOWN_WEBHOOK.violation("autocomplete has no follow-ups"))
            }
            _ => Ok(interaction),
        }
    }

    /// The id of the message that a request under this token names, if the token may change it.
    fn message_for_token(&self, token: &str, message: Option<MessageId>) -> ApiResult<MessageId> {
        let Interaction { original, follow_ups, ack_state, .. } = self.usable_interaction(token)?;
        let is_own = |id: &MessageId| Some(*id) == *original || follow_ups.contains(id);
        let Some(id) = message.or(*original).filter(is_own) else {
            return Err(ErrorCode::UNKNOWN_MESSAGE.violation("the token has no such message"));
        };

        if matches!(ack_state, AckState::AcknowledgedOnRemoved) && Some(id) == *original {
            return Err(ErrorCode::UNKNOWN_MESSAGE.excused());
        }
        self.require_not_deleted(id)?;
        Ok(id)
    }
}
