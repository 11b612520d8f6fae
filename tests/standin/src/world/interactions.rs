//! An interaction, from the person's action to its one acknowledgement.

use std::mem::{self, Discriminant};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::World;
use crate::check::{self, draft::Draft, modal::Form};
use crate::client::{Answer, AnswerKind};
use crate::ids::{ChannelId, MessageId, UserId};
use crate::refusal::{Code, Verdict, invalid, require};
use crate::shown::Modal;

/// On a stalled machine, a bot may by now have given up on its answer's reply and sent it again.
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

/// How the bot acknowledges it.
pub(crate) enum Callback {
    Message(Draft),
    DeferredMessage { ephemeral: bool },
    DeferredUpdate,
    Update(Draft),
    Choices(Value),
    Modal(Form),
    LaunchActivity,
}

/// What the person gets.
pub(crate) enum Acknowledgement {
    Answer(Box<Answer>),
    Choices(Vec<(String, Value)>),
}

pub(super) struct Interaction {
    pub id: u64,
    pub trigger: Trigger,
    pub user: UserId,
    pub channel: ChannelId,
    /// By the stand-in's clock, which tests can advance.
    pub issued: Duration,
    pub stage: Stage,
    pub original: Option<MessageId>,
    pub follow_ups: Vec<MessageId>,
    /// The first message that was sent or edited through the token.
    pub late_answer: Option<MessageId>,
    sent: Instant,
    answered_with: Option<Discriminant<Callback>>,
}

pub(super) enum Stage {
    Waiting(oneshot::Sender<Acknowledgement>),
    Acknowledged,
    /// The pressed message went while the press was on its way, which is nobody's fault.
    AcknowledgedOnRemoved,
    Lapsed {
        excused: bool,
    },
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
            stage: Stage::Waiting(sender),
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
        for _ in 0..=u8::from(self.repeats_interactions) {
            self.sessions.dispatch(self.channel(channel).guild(), "INTERACTION_CREATE", &event);
        }
        (token, receiver)
    }

    /// Ends the wait for an acknowledgement, unless one came at the last moment.
    pub fn lapse(&mut self, token: &str, what: &str, excused: bool) {
        if let Some(interaction) = self.interactions.get_mut(token)
            && let Stage::Waiting(_) = interaction.stage
        {
            interaction.stage = Stage::Lapsed { excused };
            if !excused {
                self.violations.push(format!("{what} was not acknowledged in time"));
            }
        }
    }

    /// Returns Discord's callback response. After a refusal the bot may try another answer.
    pub fn acknowledge(&mut self, id: u64, token: &str, callback: Callback, with_response: bool) -> Verdict<Value> {
        let interaction = self.interactions.get(token).filter(|interaction| interaction.id == id);
        let Some(interaction) = interaction else {
            return Err(Code::UNKNOWN_INTERACTION.breach("there never was such an interaction"));
        };
        let kind = Some(mem::discriminant(&callback));
        let is_retry = interaction.answered_with == kind && interaction.sent.elapsed() >= RETRY_EXCUSED_AFTER;
        match interaction.stage {
            Stage::Waiting(_) => {}
            Stage::Lapsed { excused: true } => return Err(Code::UNKNOWN_INTERACTION.excused()),
            Stage::Lapsed { .. } => return Err(Code::UNKNOWN_INTERACTION.breach("too late")),
            _ if is_retry => return Err(Code::ACKNOWLEDGED.excused()),
            _ => return Err(Code::ACKNOWLEDGED.breach("a second acknowledgement")),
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
                if let Some(message) = original.filter(|_| with_response) {
                    self.describe_response(&mut response, answer.kind, message);
                }
                (Acknowledgement::Answer(Box::new(answer)), original)
            }
        };
        let stage = match original {
            Some(message) if self.message(message).is_none() => Stage::AcknowledgedOnRemoved,
            _ => Stage::Acknowledged,
        };
        let interaction = self.interaction_mut(token);
        (interaction.original, interaction.answered_with) = (original, kind);
        if let Stage::Waiting(person) = mem::replace(&mut interaction.stage, stage) {
            // A test need not stay for the answer.
            let _ = person.send(acknowledgement);
        }
        self.forget_older_tokens(token, original);
        Ok(response)
    }

    pub fn late_answer(&self, token: &str) -> Option<MessageId> {
        self.interactions.get(token)?.late_answer
    }

    pub(super) fn interaction_mut(&mut self, token: &str) -> &mut Interaction {
        self.interactions.get_mut(token).expect("the token has just been looked up")
    }

    /// Returns the answer, and the message that `@original` means from now on.
    fn carry_out(&mut self, token: &str, callback: Callback) -> Verdict<(Answer, Option<MessageId>)> {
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
                self.still_there(pressed).map_err(|_| Code::UNKNOWN_MESSAGE.excused())?;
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
                self.join_activity(user, channel);
                (AnswerKind::Activity, None)
            }
            Callback::Choices(_) => return Err(invalid("choices answer autocomplete only")),
        };
        let message = original.and_then(|id| self.message(id)).cloned();
        Ok((Answer { kind, message, modal, elapsed: sent.elapsed(), token: token.to_owned() }, original))
    }

    fn describe_response(&self, response: &mut Value, kind: AnswerKind, id: MessageId) {
        let message = self.latest(id);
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
