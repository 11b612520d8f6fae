//! Answers one interaction: exactly once, and in time whatever the handler is doing.

use std::{sync::Arc, time::Duration};

use reqwest::Method;
use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{CreateModal, MessageFlags};
use tokio::sync::Mutex;

use super::{Bucket, Call, Failure, FirstAnswers, MessageId, Reply, Rest, code};
use crate::{discord::screen::Screen, game::Time};

/// Half of Discord's 3 s, which leaves time for the deferral to get there, or for a second try.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// A token lasts 15 minutes. Expired ones count towards a ban, so retries must end well before that.
const TOKEN_LIFE: Duration = Duration::from_mins(14);

/// Discord's types of interaction response.
mod callback {
    pub const MESSAGE: u8 = 4;
    pub const DEFER_MESSAGE: u8 = 5;
    pub const DEFER_UPDATE: u8 = 6;
    pub const UPDATE: u8 = 7;
    pub const FORM: u8 = 9;
    pub const LAUNCH_ACTIVITY: u8 = 12;
}

#[derive(Serialize)]
struct Callback<T> {
    r#type: u8,
    data: T,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visibility {
    Public,
    /// Only the person who asked sees the message. Discord calls this ephemeral.
    Private,
}

/// What an interaction came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// A command, with the visibility of its answer, which a deferral must already state.
    Command(Visibility),
    /// A button, menu or form on this message.
    Message { id: MessageId, visibility: Visibility },
}

/// How far the interaction has been answered.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Waiting,
    /// The token's original message is ours, and is yet to be filled.
    Placeholder,
    Acknowledged,
}

#[derive(Clone)]
pub struct Responder {
    first_answers: FirstAnswers,
    id: u64,
    origin: Origin,
    original: TokenMessage,
    progress: Arc<Mutex<Progress>>,
}

/// A message that was sent through an interaction's token, and can be changed until that expires.
#[derive(Clone)]
pub struct TokenMessage {
    rest: Rest,
    application: u64,
    token: Arc<str>,
    is_original: bool,
    pub id: MessageId,
    pub expires: Time,
}

impl Responder {
    /// Starts the countdown to a deferral.
    pub fn new(first_answers: FirstAnswers, id: u64, origin: Origin, original: TokenMessage) -> Responder {
        let progress = Arc::new(Mutex::new(Progress::Waiting));
        let responder = Responder { first_answers, id, origin, original, progress };

        let watchdog = responder.clone();
        responder.first_answers.spawn(async move {
            tokio::time::sleep(DEFER_AFTER).await;
            // Boxed, because nearly every countdown ends with nothing to send.
            if let Err(error) = Box::pin(watchdog.acknowledge()).await {
                tracing::warn!(%error, "could not defer an interaction");
            }
        });
        responder
    }

    pub const fn origin(&self) -> Origin {
        self.origin
    }

    /// Tells Discord that the press arrived, and shows nothing.
    pub async fn acknowledge(&self) -> Result<(), Failure> {
        let mut progress = self.progress.lock().await;
        if *progress != Progress::Waiting {
            return Ok(());
        }

        match self.origin {
            Origin::Command(visibility) => {
                let body = json!({ "type": callback::DEFER_MESSAGE, "data": { "flags": flags(visibility) } });
                self.call_back(&mut progress, self.callback("").json(body), Progress::Placeholder).await?;
            }
            Origin::Message { .. } => {
                let body = json!({ "type": callback::DEFER_UPDATE });
                self.call_back(&mut progress, self.callback("").json(body), Progress::Acknowledged).await?;
            }
        }
        Ok(())
    }

    /// An upload may outlast the time that there is for a first answer.
    async fn defer_for_files(&self, screen: &Screen) -> Result<(), Failure> {
        if screen.files.is_empty() { Ok(()) } else { self.acknowledge().await }
    }

    /// Answers with a new message that only the person sees.
    pub async fn reply(&self, screen: &Screen) -> Result<TokenMessage, Failure> {
        self.send(screen, Visibility::Private).await
    }

    pub async fn reply_publicly(&self, screen: &Screen) -> Result<TokenMessage, Failure> {
        self.send(screen, Visibility::Public).await
    }

    async fn send(&self, screen: &Screen, visibility: Visibility) -> Result<TokenMessage, Failure> {
        self.defer_for_files(screen).await?;

        let mut progress = self.progress.lock().await;
        if *progress == Progress::Acknowledged {
            return self.original.send_another(screen, visibility).await;
        }

        let mut answer = Reply::default();
        if *progress == Progress::Waiting {
            let body = Callback { r#type: callback::MESSAGE, data: screen.body(flags(visibility)) };
            let call = self.callback("?with_response=true").json(body);
            answer = self.call_back(&mut progress, call, Progress::Placeholder).await?;
        }

        let message = match answer.message_of_callback() {
            Some(message) => message,
            None => self.original.edit(screen).await?.message()?,
        };
        *progress = Progress::Acknowledged;
        Ok(TokenMessage { id: message, ..self.original.clone() })
    }

    /// Answers by changing the private message that was pressed, or with a new one if there is none.
    pub async fn update(&self, screen: &Screen) -> Result<TokenMessage, Failure> {
        self.defer_for_files(screen).await?;

        let mut progress = self.progress.lock().await;
        let outcome = match (self.origin, *progress) {
            (Origin::Command(_) | Origin::Message { visibility: Visibility::Public, .. }, _) => None,
            (_, Progress::Waiting) => {
                let call = self.callback("").json(Callback { r#type: callback::UPDATE, data: screen.body(None) });
                Some(self.call_back(&mut progress, call, Progress::Acknowledged).await.map(drop))
            }
            _ => Some(self.original.edit(screen).await.map(drop)),
        };
        drop(progress);

        match outcome {
            Some(Ok(())) => Ok(self.original.clone()),
            Some(Err(failure)) if !failure.is(&[code::UNKNOWN_MESSAGE]) => Err(failure),
            _ => self.reply(screen).await,
        }
    }

    /// Returns false if it is too late: a form can only be an interaction's first answer.
    pub async fn open_form(&self, form: CreateModal) -> Result<bool, Failure> {
        self.answer_first(json!({ "type": callback::FORM, "data": form })).await
    }

    /// Returns false if it is too late, as `open_form` does.
    pub async fn launch_activity(&self) -> Result<bool, Failure> {
        self.answer_first(json!({ "type": callback::LAUNCH_ACTIVITY })).await
    }

    async fn answer_first(&self, body: Value) -> Result<bool, Failure> {
        let mut progress = self.progress.lock().await;
        let in_time = *progress == Progress::Waiting;
        if in_time {
            self.call_back(&mut progress, self.callback("").json(body), Progress::Acknowledged).await?;
        }
        Ok(in_time)
    }

    fn callback(&self, query: &str) -> Call {
        let path = format!("interactions/{}/{}/callback{query}", self.id, self.original.token);
        Call::new(Method::POST, path, self.original.bucket()).time_out(DEFER_AFTER)
    }

    /// Sends the interaction's first answer, and then sets `progress` to `next`.
    async fn call_back(&self, progress: &mut Progress, call: Call, next: Progress) -> Result<Reply, Failure> {
        let answer = match self.first_answers.send(call).await {
            // An earlier try reached Discord, though its response was lost.
            Err(failure) if failure.is(&[code::ALREADY_ACKNOWLEDGED]) => Reply::default(),
            other => other?,
        };
        *progress = next;
        Ok(answer)
    }
}

impl TokenMessage {
    /// The message that was pressed, or else the first answer, of an interaction that has arrived `now`.
    pub fn original(rest: Rest, application: u64, token: &str, origin: Origin, now: Time) -> TokenMessage {
        let id = match origin {
            Origin::Message { id, .. } => id,
            Origin::Command(_) => MessageId::default(),
        };
        TokenMessage { rest, application, token: token.into(), is_original: true, id, expires: now + TOKEN_LIFE }
    }

    pub fn bucket(&self) -> Bucket {
        Bucket::Token(self.token.clone())
    }

    fn call(&self, method: Method, rest_of_path: &str) -> Call {
        Call::new(method, format!("webhooks/{}/{}{rest_of_path}", self.application, self.token), self.bucket())
    }

    fn on_message(&self, method: Method) -> Call {
        let message = if self.is_original { "@original".to_owned() } else { self.id.0.to_string() };
        self.call(method, &format!("/messages/{message}"))
    }

    pub async fn edit(&self, screen: &Screen) -> Result<Reply, Failure> {
        let call = self.on_message(Method::PATCH).json(screen.body(None)).files(&screen.files);
        self.rest.send(call).await
    }

    pub async fn delete(&self) -> Result<(), Failure> {
        self.rest.send(self.on_message(Method::DELETE)).await.map(drop)
    }

    /// Sends a new message, at the bottom of the channel, through the same token.
    pub async fn send_another(&self, screen: &Screen, visibility: Visibility) -> Result<TokenMessage, Failure> {
        let call = self.call(Method::POST, "").json(screen.body(flags(visibility))).files(&screen.files);
        let message = self.rest.send(call).await?.message()?;
        Ok(TokenMessage { id: message, is_original: false, ..self.clone() })
    }
}

fn flags(visibility: Visibility) -> Option<u64> {
    (visibility == Visibility::Private).then_some(MessageFlags::EPHEMERAL.bits())
}
