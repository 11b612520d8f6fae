//! An interaction, from the person's action to its one acknowledgement.

use std::mem::{self, Discriminant};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::World;
use crate::check::{self, draft::Draft, modal::Form};
use crate::client::{Answer, AnswerKind};
use crate::error::{ApiResult, ErrorCode, invalid, require};
use crate::ids::{ChannelId, MessageId, UserId};
use crate::screen::Modal;

/// After this long, a repeated acknowledgement counts as a retry: on a stalled machine, the bot may have timed
/// out waiting for the first one's reply.
const RETRY_EXCUSED_AFTER: Duration = Duration::from_secs(1);

/// What the person did.
#[derive(Clone, Copy)]
pub(crate) enum Trigger {
    Command,
    Press(MessageId),
    Autocomplete { option_kind: u64 },
    Submit { opened_from: Option<MessageId> },
}

impl Trigger {
    /// Discord's interaction type.
    pub(super) fn kind(self) -> u8 {
        match self {
            Self::Command => 2,
            Self::Press(_) => 3,
            Self::Autocomplete { .. } => 4,
            Self::Submit { .. } => 5,
        }
    }

    pub(super) fn message(self) -> Option<MessageId> {
        match self {
            Self::Press(message) => Some(message),
            Self::Submit { opened_from } => opened_from,
            Self::Command | Self::Autocomplete { .. } => None,
        }
    }
}

/// The interaction response with which the bot acknowledges an interaction.
pub(crate) enum Callback {
    Message(Draft),
    DeferredMessage { ephemeral: bool },
    DeferredUpdate,
    Update(Draft),
    Choices(Value),
    Modal(Form),
    LaunchActivity,
}

/// Whether the bot asked, with `?with_response`, for a body in the reply to its callback.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CallbackReply {
    NoContent,
    WithResponse,
}

/// Whose fault it is that an interaction was not acknowledged in time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Blame {
    Bot,
    /// The bot's connection closed first.
    Nobody,
}

/// What the person gets once the bot has acknowledged their interaction.
pub(crate) enum Acknowledgement {
    Answer(Box<Answer>),
    Choices(Vec<(String, Value)>),
}

pub(super) struct Interaction {
    pub id: u64,
    pub trigger: Trigger,
    pub user: UserId,
    pub channel: ChannelId,
    /// When the token was issued, by the stand-in's clock, which tests can advance.
    pub issued: Duration,
    pub ack_state: AckState,
    /// The message that `@original` names.
    pub original: Option<MessageId>,
    pub follow_ups: Vec<MessageId>,
    /// The first message that was sent or edited through the token.
    pub late_answer: Option<MessageId>,
    /// When the interaction was sent, in real time.
    sent: Instant,
    /// The type of the acknowledgement, by which a retry is recognised.
    answered_with: Option<Discriminant<Callback>>,
}

pub(super) enum AckState {
    Waiting(oneshot::Sender<Acknowledgement>),
    Acknowledged,
    /// The pressed message was deleted while the press was on its way, which is nobody's fault.
    AcknowledgedOnRemoved,
    TimedOut(Blame),
}

impl World {
    /// Sends an interaction to the bot. Returns its token, and where its answer will arrive.
    pub fn interact(
        &mut self,
        user: UserId,
        channel: ChannelId,
        trigger: Trigger,
        data: Value,
    ) -> (String, oneshot::Receiver<Acknowledgement>) {
        let id = self.clock.next_id();
        let token = format!("interaction-token-{id}");
        let (sender, receiver) = oneshot::channel();
        let interaction = Interaction {
            id,
            trigger,
            user,
            channel,
            issued: self.clock.now(),
            ack_state: AckState::Waiting(sender),
            original: None,
            follow_ups: Vec::new(),
            late_answer: None,
            sent: Instant::now(),
            answered_with: None,
        };

        let mut event = self.interaction_json(&interaction, &token, data);
        if let Some(garble) = self.garble.take() {
            garble(&mut event);
        }

        self.interactions.insert(token.clone(), interaction);
        let deliveries = if self.repeats_interactions { 2 } else { 1 };
        for _ in 0..deliveries {
            self.sessions.dispatch(self.channel(channel).guild(), "INTERACTION_CREATE", &event);
        }
        (token, receiver)
    }

    /// Ends the wait for an acknowledgement, unless one came at the last moment.
    pub fn time_out(&mut self, token: &str, description: &str, blame: Blame) {
        if let Some(interaction) = self.interactions.get_mut(token)
            && let AckState::Waiting(_) = interaction.ack_state
        {
            interaction.ack_state = AckState::TimedOut(blame);
            if blame == Blame::Bot {
                self.violations.push(format!("{description} was not acknowledged in time"));
            }
        }
    }

    /// Handles the bot's callback, and returns Discord's callback response. After an error the bot may try another
    /// answer.
    pub fn acknowledge(&mut self, id: u64, token: &str, callback: Callback, reply: CallbackReply) -> ApiResult<Value> {
        let interaction = self.interactions.get(token).filter(|interaction| interaction.id == id);
        let Some(interaction) = interaction else {
            return Err(ErrorCode::UNKNOWN_INTERACTION.violation("there never was such an interaction"));
        };

        let kind = Some(mem::discriminant(&callback));
        let is_retry = interaction.answered_with == kind && interaction.sent.elapsed() >= RETRY_EXCUSED_AFTER;
        match interaction.ack_state {
            AckState::Waiting(_) => {}
            AckState::TimedOut(Blame::Nobody) => return Err(ErrorCode::UNKNOWN_INTERACTION.excused()),
            AckState::TimedOut(Blame::Bot) => return Err(ErrorCode::UNKNOWN_INTERACTION.violation("too late")),
            _ if is_retry => return Err(ErrorCode::ACKNOWLEDGED.excused()),
            _ => return Err(ErrorCode::ACKNOWLEDGED.violation("a second acknowledgement")),
        }

        let trigger = interaction.trigger;
        let mut response = json!({"interaction": {"id": id.to_string(), "type": trigger.kind()}});

        let (acknowledgement, original) = match (trigger, callback) {
            (Trigger::Autocomplete { option_kind }, Callback::Choices(choices)) => {
                (Acknowledgement::Choices(check::commands::choices(&choices, option_kind)?), None)
            }
            (Trigger::Autocomplete { .. }, _) => {
                return Err(invalid("autocomplete is answered with choices only"));
            }
            (_, callback) => {
                let (answer, original) = self.carry_out(token, callback)?;
                if reply == CallbackReply::WithResponse
                    && let Some(message) = original
                {
                    self.describe_response(&mut response, answer.kind, message);
                }
                (Acknowledgement::Answer(Box::new(answer)), original)
            }
        };

        let ack_state = match original {
            Some(message) if self.message(message).is_none() => AckState::AcknowledgedOnRemoved,
            _ => AckState::Acknowledged,
        };
        let interaction = self.interaction_mut(token);
        interaction.original = original;
        interaction.answered_with = kind;
        if let AckState::Waiting(person) = mem::replace(&mut interaction.ack_state, ack_state) {
            // A test need not stay for the answer.
            let _ = person.send(acknowledgement);
        }

        self.prune_tokens(token, original);
        Ok(response)
    }

    pub fn late_answer(&self, token: &str) -> Option<MessageId> {
        self.interactions.get(token)?.late_answer
    }

    pub(super) fn interaction_mut(&mut self, token: &str) -> &mut Interaction {
        self.interactions.get_mut(token).expect("the token has just been looked up")
    }

    /// Returns the answer, and the message that `@original` means from now on.
    fn carry_out(&mut self, token: &str, callback: Callback) -> ApiResult<(Answer, Option<MessageId>)> {
        let Interaction { trigger, user, channel, sent, .. } = self.interactions[token];
        let pressed = || trigger.message().ok_or_else(|| invalid("no message was pressed"));
        let mut modal = None;

        let (kind, original) = match callback {
            Callback::Message(draft) => {
                let only_for = draft.ephemeral.then_some(user);
                (AnswerKind::Message, Some(self.post(channel, only_for, draft)?))
            }
            Callback::DeferredMessage { ephemeral } => {
                let placeholder = self.post_placeholder(channel, ephemeral.then_some(user))?;
                (AnswerKind::DeferredMessage, Some(placeholder))
            }
            Callback::DeferredUpdate => (AnswerKind::DeferredUpdate, Some(pressed()?)),
            Callback::Update(draft) => {
                let pressed = pressed()?;
                self.require_not_deleted(pressed).map_err(|_| ErrorCode::UNKNOWN_MESSAGE.excused())?;
                self.edit(pressed, draft)?;
                (AnswerKind::Update, Some(pressed))
            }
            Callback::Modal(Form { custom_id, title, inputs }) => {
                require(!matches!(trigger, Trigger::Submit { .. }), "a form answers a form")?;
                let opened_from = trigger.message();
                modal = Some(Modal { custom_id, title, inputs, shown_to: user, channel, opened_from });
                (AnswerKind::Modal, None)
            }
            Callback::LaunchActivity => {
                self.join_activity(user, channel)?;
                (AnswerKind::Activity, None)
            }
            Callback::Choices(_) => return Err(invalid("choices answer autocomplete only")),
        };

        let message = original.and_then(|id| self.message(id)).cloned();
        Ok((Answer { kind, message, modal, elapsed: sent.elapsed(), token: token.to_owned() }, original))
    }

    /// Adds to a callback response the message that the callback created or updated.
    fn describe_response(&self, response: &mut Value, kind: AnswerKind, id: MessageId) {
        let message = self.latest_version(id);
        let interaction = &mut response["interaction"];
        interaction["response_message_id"] = json!(id);
        interaction["response_message_loading"] = json!(message.loading);
        interaction["response_message_ephemeral"] = json!(message.only_for.is_some());

        // Discord's schema has no resource for a deferral.
        let callback_type = match kind {
            AnswerKind::Message => 4,
            AnswerKind::Update => 7,
            _ => return,
        };
        response["resource"] = json!({"type": callback_type, "message": self.message_json(id)});
    }
}
