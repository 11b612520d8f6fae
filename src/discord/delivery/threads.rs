//! Makes a thread for each of a tournament's tables. Discord takes no nonce for that, so after a crash or a lost answer
//! it is asked which threads there are.

use reqwest::Method;
use serenity::all::ChannelId;

use super::tournament_writer::TournamentWriter;
use crate::{
    discord::{
        error::{BotError, Handled},
        layout::tournament as layout,
        outbound::{Bucket, Call},
    },
    tournament::{TableProgress, TournamentView},
};

impl TournamentWriter {
    /// One at a time, so that there is never more than one in doubt.
    pub(super) async fn make_threads(&mut self) -> Handled {
        loop {
            let view = self.handle.public_view();
            let needs_one = view.tables.iter().position(|it| it.place.is_none() && it.progress != TableProgress::Done);
            let Some(table) = needs_one else { return Ok(()) };
            let name = layout::thread_name(&view, table);
            let stray = if self.may_have_stray_thread { self.find_stray_thread(&view, &name).await? } else { None };
            self.may_have_stray_thread = true;
            let thread = match stray {
                Some(thread) => thread,
                None => self.context.rest.send(Call::new_thread(self.channel, &name).tried_once()).await?.id()?,
            };
            self.handle.give_place(table, thread.to_string()).await?;
            (self.may_have_stray_thread, self.notes.newest_thread) = (false, thread);
            self.save().await?;
        }
    }

    async fn find_stray_thread(&self, view: &TournamentView, name: &str) -> Result<Option<u64>, BotError> {
        let Some(server) = self.notes.server else { return Ok(None) };
        let call = Call::new(
            Method::GET,
            format!("guilds/{server}/threads/active"),
            Bucket::Route(server.get(), "active".into()),
        );
        let (active, channel) = (self.context.rest.send(call).await?.json(), self.channel.to_string());
        let named = active["threads"]
            .as_array()
            .into_iter()
            .flatten()
            .filter(|it| it["parent_id"] == channel && it["name"] == name);
        let mut ids = named.filter_map(|thread| thread["id"].as_str()?.parse::<ChannelId>().ok());
        let is_taken = |id: &ChannelId| view.tables.iter().any(|table| table.place == Some(id.to_string()));
        Ok(ids.find(|id| id.get() > self.notes.newest_thread && !is_taken(id)).map(ChannelId::get))
    }
}
