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
        layout::{self, Faces, markup, page::PostRate, table::ExtraControls},
        outbound::{Bucket, Call, Failure, MessageId, Reply, code},
        posting_problem::PostingProblem,
        screen::Screen,
    },
    game::Time,
    people::ExternalId,
    table::{CloseReason, LobbyView, TableView},
    text::Words,
};

/// With fewer tables than this, saving posts would gain too little to be worth a taller live message.
const MANY_TABLES: usize = 100;
/// How long the edit for a single card may be postponed. Most tricks end sooner, and their result shows the card.
const LONGEST_CARD_POSTPONEMENT: Duration = Duration::from_secs(30);
/// How soon a postponed edit is considered again.
const POSTPONED_RETRY: Duration = Duration::from_secs(3);

pub(super) struct PublicWriter {
    pub context: Arc<WriterContext>,
    pub delivery: Arc<TableDelivery>,
    pub notes: TableNotes,
    pub started: Instant,
    /// The channel's table before this one, whose end belongs above this one's start.
    previous: Option<Arc<TableDelivery>>,
    /// The digest of what the live message shows, if that is known.
    on_screen: Option<u64>,
    /// The table's headlines when it was last shown.
    headlines_shown: Option<Headlines>,
    /// When an edit that is still owed was first postponed.
    postponed_since: Option<Instant>,
    has_loaded_notes: bool,
}

/// The parts of a match whose change is never postponed. If they are the same, only a card has been played.
#[derive(Clone, Copy, PartialEq)]
struct Headlines {
    events: usize,
    votes_cast: usize,
    pause_ends_at: Option<Time>,
}

impl Headlines {
    fn of(view: &TableView) -> Option<Headlines> {
        let game = view.phase.open_match()?;
        let kick_votes: usize = game.kick_votes.iter().map(|(_, votes)| votes.cast).sum();
        let votes_cast = view.stop_votes.cast + game.pause_votes.cast + kick_votes;
        Some(Headlines { events: view.events, votes_cast, pause_ends_at: game.pause_ends_at })
    }
}

/// What there is still to do after one refresh.
enum Remaining {
    Nothing,
    /// Wait for a change, or until this time.
    Wait(Option<Time>),
}

impl Job for PublicWriter {
    const NAME: &'static str = "a table's writer";

    async fn run(&mut self) {
        if let Some(previous) = self.previous.take() {
            previous.wait_until_shown().await;
        }

        // After a panic, the job is run again with whatever state it had.
        self.headlines_shown = None;
        self.postponed_since = None;
        self.has_loaded_notes = false;

        let is_finished = self.serve().await;
        if is_finished {
            Box::pin(self.delivery.table.release()).await;
            self.context.unlist(&self.delivery);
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
        PublicWriter {
            context,
            delivery,
            notes: TableNotes::default(),
            started: Instant::now(),
            previous,
            on_screen: None,
            headlines_shown: None,
            postponed_since: None,
            has_loaded_notes: false,
        }
    }

    fn extras(&self) -> ExtraControls {
        ExtraControls {
            is_servers_first_table: self.notes.is_servers_first_table,
            web_front_ends: self.context.web_front_ends.offered_in(self.notes.channel_kind),
            has_guest_link: self.delivery.table.has_guest_link(),
        }
    }

    fn bucket(&self) -> Bucket {
        Bucket::Channel(self.delivery.channel_id.get())
    }

    /// Returns true once a closed table has nothing more to show, and false if the table leaves memory first.
    async fn serve(&mut self) -> bool {
        let retry_delays = ExponentialBuilder::new().with_max_delay(Duration::from_secs(60)).without_max_times();
        let mut backoff = retry_delays.build();
        let mut table = self.delivery.table.clone();
        let context = self.context.clone();
        let delivery = self.delivery.clone();
        // Counts lost time from a change until the channel shows it.
        let mut delay = None;

        loop {
            table.note_idle_at(None);
            let current_delay = delay.get_or_insert_with(|| delivery.table.begin_delay());
            tokio::select! {
                biased;
                () = self.wait_until_admitted() => {}
                () = context.app.tasks.stopping() => return false,
            }

            table.mark_seen();
            let version = table.version();
            let mut wake_at = None;
            let mut retry = None;
            // Boxed, so that an idle table does not hold room for calls in flight.
            match Box::pin(self.refresh()).await {
                Ok(Remaining::Nothing) => return true,
                Ok(Remaining::Wait(time)) => {
                    backoff = retry_delays.build();
                    delay = None;
                    wake_at = time;
                    if wake_at.is_none() && self.postponed_since.is_none() {
                        table.note_idle_at(Some(version));
                    }
                }
                Err(error) => {
                    current_delay.fail();
                    tracing::warn!(table = %table.id(), %error, "could not show a table; trying again");
                    retry = backoff.next();
                }
            }

            tokio::select! {
                is_there = table.changed(), if retry.is_none() => if !is_there { return false },
                () = delivery.wake_public_writer.notified(), if retry.is_none() => {}
                () = tokio::time::sleep(retry.unwrap_or_default()), if retry.is_some() => {}
                () = tokio::time::sleep(POSTPONED_RETRY), if self.postponed_since.is_some() && retry.is_none() => {}
                () = context.app.clock.sleep_until(wake_at) => {}
                () = context.app.tasks.stopping() => return false,
            }
        }
    }

    /// The view is taken after this wait, so an overloaded process shows several tricks in one edit.
    async fn wait_until_admitted(&self) {
        self.context.rest.ready(&self.bucket()).await;
        self.context.public_refreshes.wait().await;
    }

    /// Whether only a card has been played since the table was shown, and not so long ago that it must be shown now.
    fn can_postpone(&self, headlines: Option<Headlines>) -> bool {
        let only_a_card = headlines.is_some() && headlines == self.headlines_shown && self.notes.live.is_some();
        only_a_card && self.postponed_since.is_none_or(|since| since.elapsed() < LONGEST_CARD_POSTPONEMENT)
    }

    /// Brings the channel up to date once. It returns only errors that a retry may fix.
    async fn refresh(&mut self) -> Result<Remaining, BotError> {
        if !self.has_loaded_notes {
            let Some(notes) = self.delivery.table.notes().await? else { return Ok(Remaining::Nothing) };
            self.notes = notes;
            self.has_loaded_notes = true;
            self.on_screen = None;
            // The count of the chat below it is kept, since that went on while the table was out of memory.
            self.delivery.channel.send_modify(|channel| channel.live = self.notes.live);
        }

        let view = self.delivery.table.public_view();
        if view.phase.close_reason() == Some(CloseReason::Unreachable) {
            return Ok(Remaining::Nothing);
        }

        let wake_at = match self.show(&view).await {
            Ok(wake_at) => {
                self.context.posting_problems.remove(&view.id);
                wake_at
            }
            Err(BotError::Discord(failure @ Failure::Refused { .. })) => {
                tracing::warn!(table = %view.id, %failure, "could not show a table");
                if let Some(posting_problem) = PostingProblem::from_failure(&failure, self.notes.channel_kind) {
                    self.context.posting_problems.insert(view.id, posting_problem);
                    self.delivery.channel.send_modify(|channel| channel.shown_version = view.version);
                    if posting_problem != PostingProblem::AutoMod || self.notes.posts == 0 {
                        self.delivery.table.abandon().await;
                    }
                }
                None
            }
            Err(error) => return Err(error),
        };
        Ok(if view.is_open() { Remaining::Wait(wake_at) } else { Remaining::Nothing })
    }

    /// Makes the channel show this view. Returns when to refresh again even without a change.
    async fn show(&mut self, view: &TableView) -> Result<Option<Time>, BotError> {
        if self.delivery.channel.borrow().live.is_none() {
            self.set_live(None);
        }

        let words = Words(view.wording.language.unwrap_or_default());
        self.ping_seated_players(words, view).await?;

        let headlines = Headlines::of(view);
        if self.can_postpone(headlines) && self.context.rest.is_congested(&self.bucket()) {
            // Answers and results come first.
            self.postponed_since.get_or_insert_with(Instant::now);
            return self.turn_ping(words, view).await;
        }
        self.postponed_since = None;

        if let Some(lobby) = view.phase.lobby() {
            self.show_lobby(words, view, lobby).await?;
        } else if let Some((game, daily)) = view.phase.any_match().zip(view.setup.daily) {
            self.write(layout::daily::public(words, view, game, daily, self.extras())).await?;
        } else {
            while self.show_page(words, view).await? {}
        }

        self.headlines_shown = headlines;
        if self.delivery.channel.borrow().shown_version != view.version {
            self.delivery.channel.send_modify(|channel| channel.shown_version = view.version);
            // A closed table must still be loaded after a restart, until it is released.
            if view.is_open() {
                self.delivery.table.note_shown(view.version);
            }
        }
        self.turn_ping(words, view).await
    }

    async fn show_lobby(&mut self, words: Words, view: &TableView, lobby: &LobbyView) -> Result<(), BotError> {
        let invitees = self.awaited_invitees(view, lobby).await?;
        // The lobby shows its own link, which is known only once it is posted. So it is written twice.
        for _ in 0..2 {
            let link = markup::link(self.notes.server, self.delivery.channel_id, self.notes.live);
            let screen = layout::lobby::lobby(words, view, lobby, &invitees, &link, self.extras());
            self.write(screen).await?;
        }
        Ok(())
    }

    /// The invited people who have yet to join.
    async fn awaited_invitees(&self, view: &TableView, lobby: &LobbyView) -> Result<Vec<ExternalId>, BotError> {
        let mut invitees = Vec::new();
        for &invitee in view.invitees.iter().flat_map(|list| &list.people) {
            if lobby.people.iter().all(|seated| seated.id != invitee) {
                invitees.extend(self.context.app.people.identity_of(invitee, FRONT_END).await?);
            }
        }
        Ok(invitees)
    }

    /// Shows the next page of events. Returns true if the live message was given up, so that another must follow.
    async fn show_page(&mut self, words: Words, view: &TableView) -> Result<bool, BotError> {
        let faces = self.context.emojis.faces();
        let events = self.delivery.table.events(self.notes.first_live_event..view.events);
        let is_congested = self.context.rest.is_congested(&self.bucket()) && self.context.by_table.len() >= MANY_TABLES;
        let post_rate = if is_congested { PostRate::Reduced } else { PostRate::Normal };
        let page = layout::page::page(words, &faces, view, &events, self.notes.feed, post_rate);
        let channel = *self.delivery.channel.borrow();
        let buried = channel.chat_below >= BURIED_UNDER && channel.moved_for != view.version;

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
            // The live message keeps only the log, for good.
            self.write(Screen::lines(page.entries)).await?;
            self.notes.first_live_event += page.events;
        } else if let Some(reason) = view.phase.close_reason() {
            self.write_final_message(words, view, reason).await?;
            return Ok(false);
        } else if !buried && let Some(live) = live {
            self.write(live).await?;
            return Ok(false);
        } else if let Some(message) = self.notes.live {
            self.delete(message).await?;
        } else {
            return Ok(false);
        }

        if buried {
            self.delivery.channel.send_modify(|channel| channel.moved_for = view.version);
        }
        self.set_live(None);
        self.save().await?;
        Ok(true)
    }

    async fn write_final_message(
        &mut self,
        words: Words,
        view: &TableView,
        reason: CloseReason,
    ) -> Result<(), BotError> {
        let screen = layout::final_message::final_message(words, view, reason, self.extras());
        if reason == CloseReason::Finished && self.notes.allows_files {
            let view = view.clone();
            let draw = move || layout::final_message::picture(words, &view);
            let picture = self.context.app.workers.run_unless_busy(draw).await.flatten();
            let with_picture = Screen { files: picture.into_iter().collect(), ..screen.clone() };
            match self.write(with_picture).await {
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
            match self.notes.live {
                Some(live) => self.edit_live(live, &screen, digest).await?,
                None => self.post_live(&screen, digest).await?,
            }
        }

        if let Some(frozen) = self.notes.frozen {
            self.delete(frozen).await?;
            self.notes.frozen = None;
            self.save().await?;
        }
        Ok(())
    }

    /// If the message can't be edited any more, it stops being the live one.
    async fn edit_live(&mut self, live: MessageId, screen: &Screen, digest: u64) -> Result<(), BotError> {
        // A failed edit may have landed all the same.
        self.on_screen = None;

        match self.context.rest.send(Call::edit(self.delivery.channel_id, live, screen)).await {
            Ok(_) => self.on_screen = Some(digest),
            Err(failure) if failure.is(code::MESSAGE_LOST) => {
                let is_still_there = !failure.is(&[code::UNKNOWN_MESSAGE]);
                self.notes.frozen = is_still_there.then_some(live);
                self.set_live(None);
            }
            Err(failure) => return Err(failure.into()),
        }
        Ok(())
    }

    async fn post_live(&mut self, screen: &Screen, digest: u64) -> Result<(), BotError> {
        let posted = self.post(screen, &format!("p{:x}", self.notes.posts)).await?;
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
        self.save().await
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
        self.notes.live = live;
        self.on_screen = None;
        self.delivery.channel.send_modify(|channel| {
            channel.live = live;
            channel.chat_below = 0;
        });
    }

    pub async fn save(&self) -> Result<(), BotError> {
        Ok(self.delivery.table.save_notes(&self.notes).await?)
    }
}
