//! What the writers share: among all tables, and at each one.

use std::{sync::Arc, time::Duration};

use dashmap::DashMap;
use quick_cache::sync::Cache;
use serenity::all::ChannelId;
use tokio::sync::{Notify, mpsc, oneshot, watch};

use super::hand_press::HandCommand;
use crate::{
    app::{App, TableHandle},
    discord::{
        admission::AdmissionQueue,
        emojis::Emojis,
        layout::table::WebFrontEnds,
        outbound::{MessageId, Rest},
        posting_problem::PostingProblem,
    },
    game::Time,
    people::PersonId,
    table::{TableId, TournamentId},
};

/// This many messages push the live table off a phone's screen.
pub(super) const BURIED_UNDER: u32 = 6;
const DISABLE_CARDS_TIMEOUT: Duration = Duration::from_secs(1);
const SHOW_TIMEOUT: Duration = Duration::from_millis(700);

/// What all writers share.
pub(super) struct WriterContext {
    pub app: App,
    pub rest: Rest,
    pub public_refreshes: AdmissionQueue,
    pub emojis: Emojis,
    pub web_front_ends: WebFrontEnds,
    pub by_table: DashMap<TableId, Arc<TableDelivery>>,
    /// Why tables can't be shown. An entry outlives its table, so that whoever opened the table can be told.
    pub posting_problems: Cache<TableId, PostingProblem>,
    /// Each channel's tables, oldest first. A table stays listed while it is out of memory, so that chat still counts.
    pub by_channel: DashMap<ChannelId, Vec<ListedTable>>,
    /// Each open tournament's live message, also while it is out of memory. A message that is deleted is taken out.
    pub tournament_messages: DashMap<MessageId, TournamentId>,
}

pub(super) struct ListedTable {
    pub id: TableId,
    pub channel: watch::Sender<ChannelState>,
}

/// What the channel holds, as far as one table cares.
#[derive(Clone, Copy, Default)]
pub(super) struct ChannelState {
    /// The newest version of the table that the channel shows in full.
    pub shown_version: u32,
    pub live: Option<MessageId>,
    /// The newest message that this table posted.
    pub newest_post: MessageId,
    /// The newest message from anyone else.
    pub newest_chat: MessageId,
    /// The turn whose ping was last posted.
    pub pinged_turn: Option<u32>,
    /// Kept because a deletion's event can overtake the response to the post that it deletes.
    pub last_deleted: MessageId,
    /// How many of other people's messages are below the live table.
    pub chat_below: u32,
    /// The version for which the table last moved below the chat.
    pub moved_for: u32,
}

/// What one table's public writer and hand writers share.
pub(super) struct TableDelivery {
    pub table: TableHandle,
    pub channel_id: ChannelId,
    pub channel: watch::Sender<ChannelState>,
    /// Until when each person's hand can be updated.
    pub reachable_until: DashMap<PersonId, Time>,
    /// Wakes the public writer for something other than a move.
    pub wake_public_writer: Notify,
    pub hand_writers: DashMap<PersonId, mpsc::UnboundedSender<HandCommand>>,
}

impl TableDelivery {
    pub fn new(table: TableHandle, channel_id: ChannelId, channel: watch::Sender<ChannelState>) -> TableDelivery {
        TableDelivery {
            table,
            channel_id,
            channel,
            reachable_until: DashMap::new(),
            wake_public_writer: Notify::new(),
            hand_writers: DashMap::new(),
        }
    }

    /// Waits a moment for the person's cards to be disabled, since a post is about to move them.
    pub async fn disable_cards_of(&self, person: PersonId) {
        let (done, is_done) = oneshot::channel();
        match self.hand_writers.get(&person) {
            Some(writer) => drop(writer.send(HandCommand::DisableCards(done))),
            None => return,
        }
        let _ = tokio::time::timeout(DISABLE_CARDS_TIMEOUT, is_done).await;
    }

    /// Waits a moment for the channel to show the table as it is now, and returns its live message.
    pub async fn wait_until_shown(&self) -> Option<MessageId> {
        let version = self.table.version();
        let mut channel = self.channel.subscribe();
        let _ = tokio::time::timeout(SHOW_TIMEOUT, channel.wait_for(|state| state.shown_version >= version)).await;
        self.channel.borrow().live
    }
}

impl WriterContext {
    /// `None` while the table is out of memory, and once all of a closed table has been shown.
    pub fn delivery_of(&self, table: TableId) -> Option<Arc<TableDelivery>> {
        self.by_table.get(&table).map(|delivery| delivery.clone())
    }

    /// For a table that has left memory. It may be back already, with another delivery.
    pub fn remove(&self, delivery: &Arc<TableDelivery>) {
        self.by_table.remove_if(&delivery.table.id(), |_, known| Arc::ptr_eq(known, delivery));
    }

    /// For a table that has nothing more to show.
    pub fn unlist(&self, delivery: &TableDelivery) {
        self.by_channel.remove_if_mut(&delivery.channel_id, |_, tables| {
            tables.retain(|listed| listed.id != delivery.table.id());
            tables.is_empty()
        });
    }

    /// Wakes the table's public writer. A table that is out of memory is loaded, which starts one.
    pub fn wake_table(&self, table: TableId) {
        if let Some(delivery) = self.delivery_of(table) {
            return delivery.wake_public_writer.notify_one();
        }

        let tables = self.app.tables.clone();
        self.app.tasks.in_background(async move {
            if let Err(error) = tables.load(table).await {
                tracing::warn!(%table, %error, "could not load a table to show it again");
            }
        });
    }

    /// Wakes the tournament's writer. A tournament that is out of memory is loaded, which starts one.
    pub fn wake_tournament(&self, tournament: TournamentId) {
        let tournaments = self.app.tournaments.clone();
        self.app.tasks.in_background(async move {
            if let Err(error) = tournaments.show_again(tournament).await {
                tracing::warn!(%tournament, %error, "could not load a tournament to show it again");
            }
        });
    }

    /// Tells the channel's open tables of a new message. `from` is the table that posted it, if one did: to the other
    /// tables, its post is chat like any other.
    pub fn note_chat(&self, channel: ChannelId, message: MessageId, from: Option<TableId>) {
        let Some(tables) = self.by_channel.get(&channel) else { return };
        let is_open = |id| self.delivery_of(id).is_none_or(|delivery| delivery.table.is_open());
        for table in tables.iter().filter(|other| Some(other.id) != from && is_open(other.id)) {
            // Hands don't move for chat during a turn, so their writers are not woken.
            table.channel.send_if_modified(|channel| {
                channel.newest_chat = channel.newest_chat.max(message);
                let is_below = channel.live.map_or(from.is_none(), |live| message > live);
                channel.chat_below += u32::from(is_below);
                false
            });
            if table.channel.borrow().chat_below == BURIED_UNDER {
                self.wake_table(table.id);
            }
        }
    }
}
