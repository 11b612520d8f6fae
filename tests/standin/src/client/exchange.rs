//! Sending one interaction and waiting for the bot's answer.

use std::time::Duration;

use serde_json::Value;

use super::{Answer, AnswerKind};
use crate::discord::Discord;
use crate::ids::{ChannelId, UserId};
use crate::world::{Acknowledgement, Blame, Link, Trigger};

/// A deferral that takes this long probably means that the bot ran out of time, and that an answer will follow.
const LATE: Duration = Duration::from_secs(1);
/// How long to wait for that answer, since the deferral may also have been all that the bot had to say.
const LATE_ANSWER_WITHIN: Duration = Duration::from_secs(15);

/// Something that a person does, which the bot must acknowledge.
pub(super) struct Action {
    /// The action in words, for failure messages.
    pub description: String,
    pub user: UserId,
    pub channel: ChannelId,
    pub trigger: Trigger,
    pub data: Value,
}

impl Discord {
    /// Sends the interaction and waits for the bot's full answer. Panics if the bot does not acknowledge it in time.
    pub(super) async fn answer(&self, action: Action) -> Answer {
        let acknowledgement = self.acknowledgement(action).await;
        self.wait_for_deferred(acknowledgement, None).await.expect("only a closed link ends the wait early")
    }

    /// Like [`answer`](Self::answer), but a bot that is or goes offline is excused.
    pub(super) async fn try_answer(&self, action: Action) -> Option<Answer> {
        let link = {
            let world = self.shared.world();
            world.sessions.link(world.channel(action.channel).guild())?.clone()
        };
        let acknowledgement = self.exchange(action, Some(link.clone())).await?;
        self.wait_for_deferred(acknowledgement, Some(link)).await
    }

    pub(super) async fn acknowledgement(&self, action: Action) -> Acknowledgement {
        let description = action.description.clone();
        let acknowledgement = self.exchange(action, None).await;
        acknowledgement.unwrap_or_else(|| panic!("interaction failed: {description}\n{}", self.report()))
    }

    /// Sends the interaction and waits for its acknowledgement. If `watched_link` closes before the deadline, the
    /// bot's silence is not a violation.
    async fn exchange(&self, action: Action, watched_link: Option<Link>) -> Option<Acknowledgement> {
        let Action { description, user, channel, trigger, data } = action;
        let (token, mut receiver) = self.shared.change(|world| {
            let target = world.channel(channel);
            assert!(target.admits(user) && !target.deleted, "{user} cannot open channel {channel}");
            world.interact(user, channel, trigger, data)
        });

        // The deadline runs on the server's threads, so it holds whatever the test does meanwhile.
        let shared = self.shared.clone();
        let wait = self.runtime.spawn(async move {
            let blame = tokio::select! {
                biased;
                acknowledgement = &mut receiver => return acknowledgement.ok(),
                () = link_closed(watched_link) => Blame::Nobody,
                () = tokio::time::sleep(shared.options.acknowledge_within) => Blame::Bot,
            };
            shared.change(|world| world.time_out(&token, &description, blame));
            receiver.try_recv().ok()
        });
        wait.await.expect("the server outlives its handle")
    }

    /// Waits for the rest of a deferred answer. Returns `None` if `watched_link` closes first.
    async fn wait_for_deferred(&self, acknowledgement: Acknowledgement, watched_link: Option<Link>) -> Option<Answer> {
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
                () = link_closed(watched_link) => return None,
            }
        } else if answer.kind == AnswerKind::DeferredUpdate
            && answer.elapsed >= LATE
            && self.shared.options.awaits_late_answers
        {
            let shown = self.wait_until("a late answer", |discord| discord.shared.world().late_answer(&answer.token));
            tokio::select! {
                biased;
                id = shown => answer.message = self.message(id),
                () = link_closed(watched_link) => return None,
                () = tokio::time::sleep(LATE_ANSWER_WITHIN) => {}
            }
        }
        Some(*answer)
    }
}

/// Completes when the connection closes, or never if there is none.
async fn link_closed(connection: Option<Link>) {
    match connection {
        Some(link) => link.closed().await,
        None => std::future::pending().await,
    }
}
