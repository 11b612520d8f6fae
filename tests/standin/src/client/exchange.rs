//! Sending one interaction and waiting for what comes of it.

use std::time::Duration;

use serde_json::Value;

use super::{Answer, AnswerKind};
use crate::discord::Discord;
use crate::ids::{ChannelId, UserId};
use crate::world::{Acknowledgement, Link, Trigger};

/// A deferral that takes this long is probably for lack of time, and an answer will follow.
const LATE: Duration = Duration::from_secs(1);
/// It may also have been all that the bot had to say.
const LATE_ANSWER_WITHIN: Duration = Duration::from_secs(15);

/// Something that a person does, which the bot must acknowledge.
pub(super) struct Action {
    /// In words, for failures.
    pub what: String,
    pub user: UserId,
    pub channel: ChannelId,
    pub trigger: Trigger,
    pub data: Value,
}

impl Discord {
    pub(super) async fn answer(&self, action: Action) -> Answer {
        let acknowledgement = self.acknowledgement(action).await;
        self.settle(acknowledgement, None).await.expect("only an outage ends the wait early")
    }

    /// Like [`answer`](Self::answer), but a bot that is or goes offline is excused.
    pub(super) async fn try_answer(&self, action: Action) -> Option<Answer> {
        let link = {
            let world = self.shared.world();
            world.sessions.link(world.channel(action.channel).guild())?.clone()
        };
        let acknowledgement = self.exchange(action, Some(link.clone())).await?;
        self.settle(acknowledgement, Some(link)).await
    }

    pub(super) async fn acknowledgement(&self, action: Action) -> Acknowledgement {
        let what = action.what.clone();
        let acknowledgement = self.exchange(action, None).await;
        acknowledgement.unwrap_or_else(|| panic!("interaction failed: {what}\n{}", self.report()))
    }

    /// Silence is excused if the connection `excuse` ends before the deadline.
    async fn exchange(&self, action: Action, excuse: Option<Link>) -> Option<Acknowledgement> {
        let Action { what, user, channel, trigger, data } = action;
        let (token, mut receiver) = self.shared.change(|world| {
            let place = world.channel(channel);
            assert!(place.admits(user) && !place.deleted, "{user} cannot open channel {channel}");
            world.interact(user, channel, trigger, data)
        });
        // The deadline runs on the server's threads, so it holds whatever the test does meanwhile.
        let shared = self.shared.clone();
        let wait = self.runtime.spawn(async move {
            let excused = tokio::select! {
                biased;
                acknowledgement = &mut receiver => return acknowledgement.ok(),
                () = outage(excuse) => true,
                () = tokio::time::sleep(shared.options.acknowledge_within) => false,
            };
            shared.change(|world| world.lapse(&token, &what, excused));
            receiver.try_recv().ok()
        });
        wait.await.expect("the server outlives its handle")
    }

    /// Waits for a deferred answer, unless the connection `excuse` ends first.
    async fn settle(&self, acknowledgement: Acknowledgement, excuse: Option<Link>) -> Option<Answer> {
        let Acknowledgement::Answer(mut answer) = acknowledgement else {
            unreachable!("choices are accepted for autocomplete only");
        };
        if answer.kind == AnswerKind::DeferredMessage {
            let id = answer.message().id;
            let filled = self.wait_until("a deferred message to be filled", |discord| {
                let message = discord.message(id);
                message.as_ref().is_none_or(|message| !message.loading).then_some(message)
            });
            tokio::select! {
                biased;
                message = filled => answer.message = message,
                () = outage(excuse) => return None,
            }
        } else if answer.kind == AnswerKind::DeferredUpdate
            && answer.elapsed >= LATE
            && self.shared.options.awaits_late_answers
        {
            let shown = self.wait_until("a late answer", |it| it.shared.world().late_answer(&answer.token));
            tokio::select! {
                biased;
                id = shown => answer.message = self.message(id),
                () = outage(excuse) => return None,
                () = tokio::time::sleep(LATE_ANSWER_WITHIN) => {}
            }
        }
        Some(*answer)
    }
}

async fn outage(connection: Option<Link>) {
    match connection {
        Some(link) => link.closed().await,
        None => std::future::pending().await,
    }
}
