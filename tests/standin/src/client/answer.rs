//! What a person gets back from a command, a press or a form.

use std::time::Duration;

use crate::screen::{Message, Modal};

/// The type of the bot's interaction response.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerKind {
    Message,
    Update,
    DeferredMessage,
    DeferredUpdate,
    Modal,
    Activity,
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub kind: AnswerKind,
    /// The message that was created or updated. After a deferred message, it is the filled one;
    /// after a deferred update, the pressed one as it stood, unless a late answer was awaited.
    /// `None` for a form, or if the message has been deleted.
    pub message: Option<Message>,
    pub modal: Option<Modal>,
    /// How long the bot took to acknowledge the interaction.
    pub elapsed: Duration,
    pub(crate) token: String,
}

impl Answer {
    #[track_caller]
    pub fn message(&self) -> &Message {
        self.message.as_ref().unwrap_or_else(|| panic!("the answer has no message: {self:?}"))
    }

    #[track_caller]
    pub fn modal(&self) -> &Modal {
        self.modal.as_ref().unwrap_or_else(|| panic!("the answer is not a form: {self:?}"))
    }

    /// The message's text, or an empty string if there is no message.
    pub fn text(&self) -> String {
        self.message.as_ref().map(Message::text).unwrap_or_default()
    }

    /// Whether the answer is an ephemeral message.
    pub fn is_private(&self) -> bool {
        self.message.as_ref().is_some_and(|message| message.only_for.is_some())
    }
}
