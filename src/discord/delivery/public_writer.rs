//! The one writer of a table's public messages. It posts every result in order, and of the live table only the
//! newest view.

use std::{sync::Arc, time::Duration};

use backon::{BackoffBuilder, ExponentialBuilder};
use tokio::time::Instant;

use super::{
    TableNotes,
    shared::{BURIED_UNDER, TableDelivery, WriterContext},
};
use crate::{
    app::Job,
    discord::{
        error::BotError,
        ids::FRONT_END,
        layout::{self, Faces, markup, table::Extras},
        obstacle::Obstacle,
        outbound::{Bucket, Call, Failure, MessageId, Reply, code},
        screen::Screen,
    },
    game::Time,
    people::OutsideId,
    table::{CloseReason, LobbyView, TableView},
    text::Words,
};

/// With fewer, saving posts would gain too little to be worth a taller table.
const MANY_TABLES: usize = 100;
/// Longer than most tricks, whose result then shows their cards at no extra cost.
const LONGEST_CARD_PUT_OFF: Duration = Duration::from_secs(30);
const CROWDED_WAIT: Duration = Duration::from_secs(3);

pub(super) struct PublicWriter {
    pub context: Arc<WriterContext>,
    pub delivery: Arc<TableDelivery>,
    pub notes: TableNotes,
    pub started: Instant,
    /// The channel's table before this one, whose end belongs above this one's start.
    previous: Option<Arc<TableDelivery>>,
    /// The digest of what the live message shows, if that is known.
    on_screen: Option<u64>,
    /// The number of events, the number of votes and the end of any pause, when the table was last shown.
    news_shown: Option<(usize, usize, Option<Time>)>,
    /// When an edit that is still owed was first put off.
    put_off: Option<Instant>,
    /// The version for which the table last moved below the chat.
    moved_for: u32,
}

/// What there is still to do after one look at the table.
enum Remaining {
    Nothing,
    /// Wait for a change, or until this time.
    Wait(Option<Time>),
}

impl Job for PublicWriter {
    const NAME: &'static str = "a table's writer";

    async fn run(&mut self) {
        if let Some(previous) = self.previous.take() {
            previous.caught_up().await;
        }
        (self.news_shown, self.put_off) = (None, None);
        if self.serve().await {
            Box::pin(self.delivery.table.release()).await;
        }
        self.context.remove(&self.delivery);
    }
}

impl PublicWriter {
    pub fn new(
        context: Arc<WriterContext>,
        delivery: Arc<TableDelivery>,
        previous: Option<Arc<TableDelivery>>,
    ) -> Self {
        let (notes, on_screen, news_shown, put_off, moved_for) = Default::default();
        let started = Instant::now();
        PublicWriter { context, delivery, notes, started, previous, on_screen, news_shown, put_off, moved_for }
    }

    fn extras(&self) -> Extras {
        Extras {
            is_first: self.notes.is_new,
            ways_in: self.context.ways_in,
            has_guest_link: self.delivery.table.has_guest_link(),
        }
    }

    fn bucket(&self) -> Bucket {
        Bucket::Channel(self.delivery.channel_id.get())
    }

    /// True once a closed table has nothing more to show, and false if the table leaves memory first.
    async fn serve(&mut self) -> bool {
        let pauses = ExponentialBuilder::new().with_max_delay(Duration::from_secs(60)).without_max_times();
        let (mut table, mut backoff, mut has_notes) = (self.delivery.table.clone(), pauses.build(), false);
        let (context, delivery) = (self.context.clone(), self.delivery.clone());
        let mut delay = None;
        loop {
            let owed = delay.get_or_insert_with(|| delivery.table.begin_delay());
            let bucket = self.bucket();
            tokio::select! {
                biased;
                () = context.rest.ready(&bucket) => {}
                () = context.app.tasks.stopping() => return false,
            }
            table.mark_seen();
            // Boxed, so that an idle table does not hold room for calls in flight.
            let (wake_at, retry) = match Box::pin(self.look(&mut has_notes)).await {
                Ok(Remaining::Nothing) => return true,
                Ok(Remaining::Wait(time)) => {
                    (backoff, delay) = (pauses.build(), None);
                    (time, None)
                }
                Err(error) => {
                    owed.fail();
                    tracing::warn!(table = %table.id(), %error, "could not show a table; trying again");
                    (None, backoff.next())
                }
            };
            tokio::select! {
                is_there = table.changed(), if retry.is_none() => if !is_there { return false },
                () = delivery.wake_public_writer.notified(), if retry.is_none() => {}
                () = tokio::time::sleep(retry.unwrap_or_default()), if retry.is_some() => {}
                () = tokio::time::sleep(CROWDED_WAIT), if self.put_off.is_some() && retry.is_none() => {}
                () = context.app.clock.sleep_until(wake_at) => {}
                () = context.app.tasks.stopping() => return false,
            }
        }
    }

    /// An error is one that trying again may mend.
    async fn look(&mut self, has_notes: &mut bool) -> Result<Remaining, BotError> {
        if !*has_notes {
            let Some(notes) = self.delivery.table.notes().await? else { return Ok(Remaining::Nothing) };
            (self.notes, *has_notes) = (notes, true);
            self.set_live(self.notes.live);
        }
        let view = self.delivery.table.public_view();
        if view.phase.close_reason() == Some(CloseReason::Unreachable) {
            return Ok(Remaining::Nothing);
        }
        let wake_at = match self.show(&view).await {
            Err(BotError::Discord(failure @ Failure::Refused { .. })) => {
                tracing::warn!(table = %view.id, %failure, "could not show a table");
                if let Some(obstacle) = Obstacle::behind(&failure, self.notes.surroundings) {
                    self.context.obstacles.insert(view.id, obstacle);
                    self.delivery.channel.send_modify(|channel| channel.shown = view.version);
                    if obstacle != Obstacle::AutoMod || self.notes.posts == 0 {
                        self.delivery.table.abandon().await;
                    }
                }
                None
            }
            other => other.inspect(|_| _ = self.context.obstacles.remove(&view.id))?,
        };
        Ok(if view.is_open() { Remaining::Wait(wake_at) } else { Remaining::Nothing })
    }

    /// Makes the channel show this view. Returns when to look again even without a change.
    async fn show(&mut self, view: &TableView) -> Result<Option<Time>, BotError> {
        if self.delivery.channel.borrow().live.is_none() {
            self.set_live(None);
        }
        let words = Words(view.wording.language.unwrap_or_default());
        self.summon(words, view).await?;
        let news = view.phase.open_match().map(|game| {
            let votes = [view.stop_votes, game.pause_votes].into_iter().chain(game.kick_votes.iter().map(|it| it.1));
            (view.events, votes.map(|it| it.cast).sum(), game.pause_ends_at)
        });
        let only_a_card = news.is_some() && news == self.news_shown && self.notes.live.is_some();
        let put_off = self.put_off.take().unwrap_or_else(Instant::now);
        if only_a_card && put_off.elapsed() < LONGEST_CARD_PUT_OFF && self.context.rest.is_crowded(&self.bucket()) {
            // Answers and results come first.
            self.put_off = Some(put_off);
            return self.nudge(words, view).await;
        }
        match view.phase.lobby() {
            Some(lobby) => {
                let invitees = self.awaited_invitees(view, lobby).await?;
                // It shows its own link, which is known only once it is posted.
                for _ in 0..2 {
                    let link = markup::link(self.notes.server, self.delivery.channel_id, self.notes.live);
                    self.write(layout::lobby::lobby(words, view, lobby, &invitees, &link, self.extras())).await?;
                }
            }
            None => while self.show_page(words, view).await? {},
        }
        self.news_shown = news;
        if self.delivery.channel.borrow().shown != view.version {
            self.delivery.channel.send_modify(|channel| channel.shown = view.version);
            // A closed table stays on the agenda until it is released.
            if view.is_open() {
                self.delivery.table.note_shown(view.version);
            }
        }
        self.nudge(words, view).await
    }

    async fn awaited_invitees(&self, view: &TableView, lobby: &LobbyView) -> Result<Vec<OutsideId>, BotError> {
        let mut invitees = Vec::new();
        for &invitee in view.invitees.iter().flat_map(|list| &list.people) {
            if lobby.people.iter().all(|seated| seated.id != invitee) {
                invitees.extend(self.context.app.people.identity_of(invitee, FRONT_END).await?);
            }
        }
        Ok(invitees)
    }

    /// Shows the next page of events. True if it was left behind, so that more may follow.
    async fn show_page(&mut self, words: Words, view: &TableView) -> Result<bool, BotError> {
        let (faces, events) = (self.context.emojis.faces(), self.delivery.table.events(self.notes.from..view.events));
        let is_crowded = self.context.rest.is_crowded(&self.bucket()) && self.context.by_table.len() >= MANY_TABLES;
        let page = layout::page::page(words, &faces, view, &events, self.notes.feed, is_crowded);
        let buried = self.delivery.channel.borrow().chat_below >= BURIED_UNDER && self.moved_for != view.version;
        let extras = self.extras();
        let live_with = |faces| layout::table::live(words, faces, view, &page.entries, extras);
        let plain = Faces::default();
        // With no log to leave behind, the only way to make room is to drop the pictures.
        let live = match live_with(&faces) {
            Some(live) if page.entries.is_empty() && !live.fits() => live_with(&plain),
            live => live,
        };
        let stays_live = !page.full && !buried && live.as_ref().is_some_and(Screen::fits);
        if !page.entries.is_empty() && !stays_live {
            self.write(Screen::lines(page.entries)).await?;
            self.notes.from += page.events;
        } else if let Some(reason) = view.phase.close_reason() {
            return self.bid_farewell(words, view, reason).await.map(|()| false);
        } else if let Some(live) = live.filter(|_| !buried) {
            return self.write(live).await.map(|()| false);
        } else if let Some(message) = self.notes.live {
            self.delete(message).await?;
        } else {
            return Ok(false);
        }
        if buried {
            self.moved_for = view.version;
        }
        self.set_live(None);
        self.save().await?;
        Ok(true)
    }

    async fn bid_farewell(&mut self, words: Words, view: &TableView, reason: CloseReason) -> Result<(), BotError> {
        let screen = layout::farewell::farewell(words, view, reason, self.extras());
        if reason == CloseReason::Finished && self.notes.allows_files {
            let view = view.clone();
            let picture =
                self.context.app.workers.run_unless_busy(move || layout::farewell::picture(words, &view)).await;
            match self.write(Screen { files: picture.into_iter().flatten().collect(), ..screen.clone() }).await {
                // Files may have been forbidden since, or uploads may be down, and the text says the same.
                Err(BotError::Discord(_)) => {}
                outcome => return outcome,
            }
        }
        self.write(screen).await
    }

    /// Puts the screen in the live message, which is posted if there is none.
    async fn write(&mut self, screen: Screen) -> Result<(), BotError> {
        let digest = screen.digest();
        while self.on_screen != Some(digest) {
            if let Some(live) = self.notes.live {
                // A failed edit may have landed all the same.
                self.on_screen = None;
                match self.context.rest.send(Call::edit(self.delivery.channel_id, live, &screen)).await {
                    Ok(_) => self.on_screen = Some(digest),
                    Err(failure) if failure.is(code::MESSAGE_LOST) => {
                        self.notes.frozen = Some(live).filter(|_| !failure.is(&[code::UNKNOWN_MESSAGE]));
                        self.set_live(None);
                    }
                    Err(failure) => return Err(failure.into()),
                }
            } else {
                let posted = self.post(&screen, &format!("p{:x}", self.notes.posts)).await?;
                let message = posted.message()?;
                self.notes.posts += 1;
                self.set_live(Some(message));
                if self.delivery.channel.borrow().last_deleted == message {
                    self.delivery.channel.send_modify(|channel| channel.live = None);
                    self.delivery.wake_public_writer.notify_one();
                }
                self.delivery.channel.send_modify(|channel| channel.newest_post = message);
                self.context.note_chat(self.delivery.channel_id, message, Some(self.delivery.table.id()));
                // A repeated nonce returns the earlier message, which may show something older.
                self.on_screen = (posted.json()["content"] == screen.content).then_some(digest);
                self.save().await?;
            }
        }
        if let Some(frozen) = self.notes.frozen {
            self.delete(frozen).await?;
            self.notes.frozen = None;
            self.save().await?;
        }
        Ok(())
    }

    /// `tag` is unique among this table's posts.
    pub async fn post(&self, screen: &Screen, tag: &str) -> Result<Reply, Failure> {
        let nonce = format!("{:x}{tag}", self.delivery.table.id().0);
        self.context.rest.send(Call::post(self.delivery.channel_id, screen, nonce)).await
    }

    pub async fn delete(&self, message: MessageId) -> Result<(), Failure> {
        match self.context.rest.send(Call::delete(self.delivery.channel_id, message)).await {
            Err(failure) if !failure.is(code::MESSAGE_LOST) => Err(failure),
            _ => Ok(()),
        }
    }

    fn set_live(&mut self, live: Option<MessageId>) {
        (self.notes.live, self.on_screen) = (live, None);
        self.delivery.channel.send_modify(|channel| (channel.live, channel.chat_below) = (live, 0));
    }

    pub async fn save(&self) -> Result<(), BotError> {
        Ok(self.delivery.table.save_notes(&self.notes).await?)
    }
}
