//! Starts the writers, and passes presses, chat and deletions on to them.

use std::sync::Arc;

use quick_cache::sync::Cache;
use serenity::all::ChannelId;
use tokio::sync::{mpsc, oneshot};

use super::{
    HandTicket,
    hand_press::HandCommand,
    hand_writer::HandWriter,
    public_writer::PublicWriter,
    shared::{ListedTable, TableDelivery, WriterContext},
    tournament_writer::TournamentWriter,
};
use crate::{
    app::{App, TableHandle, TournamentHandle},
    discord::{
        admission::AdmissionQueue,
        emojis::Emojis,
        ids::snowflake,
        layout::table::WebFrontEnds,
        outbound::{MessageId, Rest},
        posting_problem::PostingProblem,
    },
    people::PersonId,
};

const PROBLEMS_REMEMBERED: usize = 1000;
/// Far fewer than the interactions that are admitted in a pass, so that under overload public messages give way.
const REFRESHES_PER_PASS: usize = 1;

#[derive(Clone)]
pub struct Deliveries(Arc<WriterContext>);

impl Deliveries {
    pub fn new(app: App, rest: Rest, emojis: Emojis, web_front_ends: WebFrontEnds) -> Deliveries {
        Deliveries(Arc::new(WriterContext {
            app,
            rest,
            public_refreshes: AdmissionQueue::new(REFRESHES_PER_PASS),
            emojis,
            web_front_ends,
            by_table: Default::default(),
            posting_problems: Cache::new(PROBLEMS_REMEMBERED),
            by_channel: Default::default(),
            tournament_messages: Default::default(),
        }))
    }

    /// Starts the public writer of a table that has entered memory, if the table is in a channel.
    pub fn start(&self, table: &TableHandle) {
        let Some(channel) = snowflake(table.location()) else { return };
        let mut tables = self.0.by_channel.entry(channel).or_default();
        let mut neighbours = tables.iter().filter_map(|other| self.0.delivery_of(other.id));
        let previous = neighbours.rfind(|other| table.is_open() && !other.table.is_open());

        let listed = tables.iter().find(|listed| listed.id == table.id());
        let state = listed.map(|listed| listed.channel.clone()).unwrap_or_default();
        if listed.is_none() {
            tables.push(ListedTable { id: table.id(), channel: state.clone() });
        }
        drop(tables);

        let delivery = Arc::new(TableDelivery::new(table.clone(), channel, state));
        self.0.by_table.insert(table.id(), delivery.clone());
        self.0.app.tasks.run_job(table.id(), PublicWriter::new(self.0.clone(), delivery, previous));
    }

    pub fn start_tournament(&self, tournament: &TournamentHandle) {
        let Some(channel) = snowflake(tournament.location()) else { return };
        let writer = TournamentWriter::new(self.0.clone(), tournament.clone(), channel);
        self.0.app.tasks.run_job(tournament.id(), writer);
    }

    /// Tells the person's hand writer that a press is coming, so that it doesn't race the answer with an edit.
    pub fn ticket(&self, table: &TableHandle, person: PersonId) -> HandTicket {
        let (ticket, press) = oneshot::channel();
        if let Some(delivery) = self.0.delivery_of(table.id()) {
            let start_writer = || {
                let (sender, inbox) = mpsc::unbounded_channel();
                let writer = HandWriter::new(self.0.clone(), delivery.clone(), person, inbox);
                self.0.app.tasks.run_job(table.id(), writer);
                sender
            };
            let sender = delivery.hand_writers.entry(person).or_insert_with(start_writer);
            let _ = sender.send(HandCommand::Answer(press));
        }
        HandTicket(ticket)
    }

    /// Waits a moment for the channel to show the table as it is now, and returns its live message.
    pub async fn wait_until_shown(&self, table: &TableHandle) -> Option<MessageId> {
        self.0.delivery_of(table.id())?.wait_until_shown().await
    }

    pub fn posting_problem_of(&self, table: &TableHandle) -> Option<PostingProblem> {
        self.0.posting_problems.get(&table.id())
    }

    /// Records that someone other than the bot wrote in a channel.
    pub fn note_chat(&self, channel: ChannelId, message: MessageId) {
        self.0.note_chat(channel, message, None);
    }

    pub fn note_deletion(&self, channel: ChannelId, message: MessageId) {
        if let Some((_, tournament)) = self.0.tournament_messages.remove(&message) {
            self.0.wake_tournament(tournament);
        }

        let Some(tables) = self.0.by_channel.get(&channel) else { return };
        for table in tables.iter() {
            let was_live = table.channel.send_if_modified(|channel| {
                channel.last_deleted = message;
                channel.live.take_if(|live| *live == message).is_some()
            });
            if was_live {
                self.0.wake_table(table.id);
            }
        }
    }
}
