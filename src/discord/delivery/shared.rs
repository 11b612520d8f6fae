//! What the writers share: among all tables, and at each one.

use std::{sync::Arc, time::Duration};

use dashmap::DashMap;
use quick_cache::sync::Cache;
use serenity::all::ChannelId;
use tokio::sync::{Notify, mpsc, oneshot, watch};

use super::hand_press::Errand;
use crate::{
    app::{App, TableHandle},
    discord::{
        emojis::Emojis,
        layout::table::WaysIn,
        obstacle::Obstacle,
        outbound::{MessageId, Rest},
    },
    game::Time,
    people::PersonId,
    table::TableId,
};

/// This many messages push the live table off a phone's screen.
pub(super) const BURIED_UNDER: u32 = 6;

pub(super) struct WriterContext {
    pub app: App,
    pub rest: Rest,
    pub emojis: Emojis,
    pub ways_in: WaysIn,
    pub by_table: DashMap<TableId, Arc<TableDelivery>>,
    /// Why tables can't be shown. It outlives them, so that whoever opened one can be told.
    pub obstacles: Cache<TableId, Obstacle>,
    /// Oldest first.
    pub by_channel: DashMap<ChannelId, Vec<Arc<TableDelivery>>>,
    /// Each open tournament's live message, and how to tell its writer that it was deleted.
    pub tournament_messages: DashMap<MessageId, Arc<Notify>>,
}

/// What the channel holds, as far as one table cares.
#[derive(Clone, Copy, Default)]
pub(super) struct ChannelState {
    /// The newest version of the table that it shows in full.
    pub shown: u32,
    pub live: Option<MessageId>,
    pub newest_post: MessageId,
    pub newest_chat: MessageId,
    /// The turn whose mention was last posted.
    pub mentioned: Option<u32>,
    /// News of a deletion can overtake the answer to the post that it deletes.
    pub last_deleted: MessageId,
    /// How many of other people's messages are below the live table.
    pub chat_below: u32,
}

/// One table on its way to its channel and its players.
pub(super) struct TableDelivery {
    pub table: TableHandle,
    pub channel_id: ChannelId,
    pub channel: watch::Sender<ChannelState>,
    /// Until when each person's hand can be updated.
    pub reachable_until: DashMap<PersonId, Time>,
    /// Wakes the public writer for something other than a move.
    pub wake_public_writer: Notify,
    pub hand_writers: DashMap<PersonId, mpsc::UnboundedSender<Errand>>,
}

impl TableDelivery {
    pub fn new(table: TableHandle, channel_id: ChannelId) -> TableDelivery {
        let (channel, reachable_until, wake_public_writer, hand_writers) = Default::default();
        TableDelivery { table, channel_id, channel, reachable_until, wake_public_writer, hand_writers }
    }

    /// Waits a moment for the person's cards to go dead, since a post is about to move them.
    pub async fn set_hand_aside(&self, person: PersonId) {
        let (done, is_done) = oneshot::channel();
        let _ = self.hand_writers.get(&person).map(|writer| writer.send(Errand::StepAside(done)));
        let _ = tokio::time::timeout(Duration::from_secs(1), is_done).await;
    }

    /// Waits a moment for the channel to show the table as it is now, and returns its live message.
    pub async fn caught_up(&self) -> Option<MessageId> {
        let (version, mut channel) = (self.table.version(), self.channel.subscribe());
        let _ = tokio::time::timeout(Duration::from_millis(700), channel.wait_for(|now| now.shown >= version)).await;
        self.channel.borrow().live
    }
}

impl WriterContext {
    pub fn remove(&self, delivery: &Arc<TableDelivery>) {
        self.by_table.remove_if(&delivery.table.id(), |_, known| Arc::ptr_eq(known, delivery));
        self.by_channel.remove_if_mut(&delivery.channel_id, |_, known| {
            known.retain(|known| !Arc::ptr_eq(known, delivery));
            known.is_empty()
        });
    }

    /// To a table, another table's post is chat like any other.
    pub fn note_chat(&self, channel: ChannelId, message: MessageId, from: Option<TableId>) {
        let Some(deliveries) = self.by_channel.get(&channel) else { return };
        for delivery in deliveries.iter().filter(|it| Some(it.table.id()) != from && it.table.is_open()) {
            // Hands don't move for chat during a turn, so their writers are not woken.
            delivery.channel.send_if_modified(|channel| {
                channel.newest_chat = channel.newest_chat.max(message);
                channel.chat_below += u32::from(channel.live.map_or(from.is_none(), |live| message > live));
                false
            });
            if delivery.channel.borrow().chat_below == BURIED_UNDER {
                delivery.wake_public_writer.notify_one();
            }
        }
    }
}
