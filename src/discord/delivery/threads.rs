//! Makes a thread for each of a tournament's tables. Discord takes no nonce for that, so after a crash or a lost
//! response the writer first looks for a stray thread: one that was made but never given to its table.

use reqwest::Method;
use serde_json::Value;
use serenity::all::ChannelId;

use super::tournament_writer::TournamentWriter;
use crate::{
    discord::{
        error::{BotError, Handled},
        layout::tournament as layout,
        new_thread::{ThreadTitle, make_thread},
        outbound::{Bucket, Call, Failure},
        posting_problem::{ChannelKind, PostingProblem},
    },
    tournament::{TableProgress, TournamentView},
};

impl TournamentWriter {
    /// Threads are made one at a time, so that there is never more than one stray.
    pub(super) async fn make_threads(&mut self) -> Handled {
        loop {
            let view = self.handle.public_view();
            let lacking =
                view.tables.iter().position(|table| table.location.is_none() && table.progress != TableProgress::Done);
            let Some(table) = lacking else { return Ok(()) };

            let title = layout::thread_title(&view, table);
            let stray = if self.may_have_stray_thread { self.find_stray_thread(&view, &title).await? } else { None };
            self.may_have_stray_thread = true;
            let thread = match stray {
                Some(thread) => thread,
                None => self.make_thread(&view, &title).await?.get(),
            };

            self.handle.give_location(table, thread.to_string()).await?;
            self.may_have_stray_thread = false;
            self.notes.newest_thread = thread;
            self.save().await?;
        }
    }

    async fn make_thread(&mut self, view: &TournamentView, title: &ThreadTitle) -> Result<ChannelId, BotError> {
        let channel = self.channel;
        let made =
            make_thread(&self.context.rest, title, |title| Call::new_thread(channel, title).without_retries()).await;
        if let Err(failure) = &made {
            self.explain_missing_threads(view, failure).await?;
        }
        Ok(made?)
    }

    /// Tells the channel, once in each stage, what keeps the players waiting and what a moderator can do about it.
    async fn explain_missing_threads(&mut self, view: &TournamentView, failure: &Failure) -> Handled {
        let problem = PostingProblem::from_failure(failure, ChannelKind::Ordinary);
        let Some(problem) = problem.filter(|_| self.notes.warned_stage < view.stage) else { return Ok(()) };

        self.post(&layout::no_threads(layout::words_of(view), problem), &format!("t{:x}", view.stage)).await?;
        self.notes.warned_stage = view.stage;
        self.save().await
    }

    async fn find_stray_thread(&self, view: &TournamentView, title: &ThreadTitle) -> Result<Option<u64>, BotError> {
        let Some(server) = self.notes.server else { return Ok(None) };
        let path = format!("guilds/{server}/threads/active");
        let call = Call::new(Method::GET, path, Bucket::Route(server.get(), "active".into()));
        let active = self.context.rest.send(call).await?.json();

        let channel = self.channel.to_string();
        let threads = active["threads"].as_array().into_iter().flatten();
        let has_the_title = |name: &Value| *name == title.wanted || *name == title.plain;
        let named = threads.filter(|thread| thread["parent_id"] == channel && has_the_title(&thread["name"]));
        let mut ids = named.filter_map(|thread| thread["id"].as_str()?.parse::<ChannelId>().ok());

        let is_taken = |id: &ChannelId| view.tables.iter().any(|table| table.location == Some(id.to_string()));
        Ok(ids.find(|id| id.get() > self.notes.newest_thread && !is_taken(id)).map(ChannelId::get))
    }
}
