//! The one writer of a tournament's messages in its channel: the live one, the reminder, and the end.

use std::{sync::Arc, time::Duration};

use backon::{BackoffBuilder, ExponentialBuilder};
use serenity::all::ChannelId;

use super::{TournamentNotes, shared::WriterContext};
use crate::{
    app::{Job, TournamentHandle},
    discord::{
        error::{BotError, Handled},
        ids::users_of,
        layout::tournament as layout,
        outbound::{Bucket, Call, Failure, MessageId, code},
        screen::Screen,
    },
    game::Time,
    text::Words,
    tournament::{Attendance, TournamentEnding, TournamentPhase, TournamentView},
};

/// As many as fit in a message.
const MENTIONS_PER_POST: usize = 70;

pub(super) struct TournamentWriter {
    pub context: Arc<WriterContext>,
    pub handle: TournamentHandle,
    pub channel: ChannelId,
    pub notes: TournamentNotes,
    /// A thread may have been made that no table has.
    pub may_have_stray_thread: bool,
    /// The digest of what the live message shows, if that is known.
    on_screen: Option<u64>,
    has_loaded_notes: bool,
}

impl Job for TournamentWriter {
    const NAME: &'static str = "a tournament's writer";

    async fn run(&mut self) {
        // After a panic, the job is run again with whatever state it had.
        self.on_screen = None;
        self.may_have_stray_thread = true;
        self.has_loaded_notes = false;

        let context = self.context.clone();
        let retry_delays = ExponentialBuilder::new().with_max_delay(Duration::from_secs(60)).without_max_times();
        let mut backoff = retry_delays.build();

        loop {
            // A tournament that left memory before this writer woke may have a change that was never shown.
            let Some(in_use) = self.handle.keep_in_memory() else { return context.wake_tournament(self.handle.id()) };

            let bucket = Bucket::Channel(self.channel.get());
            tokio::select! {
                biased;
                () = context.rest.ready(&bucket) => {}
                () = context.app.tasks.stopping() => break,
            }

            let retry = match self.refresh().await {
                Ok(true) => break,
                Ok(false) => {
                    backoff = retry_delays.build();
                    drop(in_use);
                    None
                }
                Err(error) => {
                    tracing::warn!(tournament = self.handle.id().0, %error, "could not show a tournament; trying again");
                    backoff.next()
                }
            };

            tokio::select! {
                is_in_memory = self.handle.changed() => if !is_in_memory { return },
                () = tokio::time::sleep(retry.unwrap_or_default()), if retry.is_some() => {}
                () = context.app.tasks.stopping() => break,
            }
        }
        self.set_live(None);
    }
}

impl TournamentWriter {
    pub fn new(context: Arc<WriterContext>, handle: TournamentHandle, channel: ChannelId) -> TournamentWriter {
        TournamentWriter {
            context,
            handle,
            channel,
            notes: TournamentNotes::default(),
            may_have_stray_thread: false,
            on_screen: None,
            has_loaded_notes: false,
        }
    }

    /// Brings the channel up to date once, and returns true if there is nothing more to show. It returns only errors
    /// that a retry may fix.
    async fn refresh(&mut self) -> Result<bool, BotError> {
        if !self.has_loaded_notes {
            let Some(notes) = self.handle.notes().await? else { return Ok(true) };
            self.notes = notes;
            self.has_loaded_notes = true;
            self.set_live(self.notes.live);
        }

        if self.was_live_message_deleted() {
            self.on_screen = None;
        }

        // The tables don't need the channel's messages, so a failure of threads or of messages doesn't stop the other.
        let threads = self.make_threads().await;
        let view = self.handle.public_view();
        match self.show(&view).await {
            Err(BotError::Discord(failure @ Failure::Refused { .. })) => {
                tracing::warn!(tournament = view.id.0, %failure, "could not show a tournament");
                if self.notes.posts == 0 || failure.is(&[code::UNKNOWN_CHANNEL]) {
                    self.handle.abandon().await?;
                }
            }
            other => other?,
        }

        if !view.is_open() {
            self.handle.save_notes(None::<&TournamentNotes>).await?;
        }
        threads.map(|()| !view.is_open())
    }

    async fn show(&mut self, view: &TournamentView) -> Handled {
        if matches!(view.phase, TournamentPhase::Over(TournamentEnding::Unreachable)) {
            return Ok(());
        }

        let words = layout::words_of(view);
        self.write(layout::live(words, view)).await?;
        match view.phase {
            TournamentPhase::CheckIn { until, .. } => self.remind(words, view, until).await,
            TournamentPhase::Over(_) => self.announce_end(words, view).await,
            _ => Ok(()),
        }
    }

    async fn remind(&mut self, words: Words, view: &TournamentView, start: Time) -> Handled {
        // Entrants are batched by their numbers, so that a post which is repeated after a crash has the same people.
        while view.rows.iter().any(|row| row.number >= self.notes.reminded && row.attendance == Attendance::SignedUp) {
            let numbers = self.notes.reminded..self.notes.reminded + MENTIONS_PER_POST;
            let rows =
                view.rows.iter().filter(|row| numbers.contains(&row.number) && row.attendance == Attendance::SignedUp);
            let people = rows.filter_map(|row| row.person.as_ref()).collect();
            let users = users_of(&self.context.app, people).await?;
            if !users.is_empty() {
                self.post(&layout::reminder(words, view, start, users), &format!("r{:x}", numbers.start)).await?;
            }

            self.notes.reminded = numbers.end;
            self.save().await?;
        }
        Ok(())
    }

    async fn announce_end(&self, words: Words, view: &TournamentView) -> Handled {
        let screen = layout::end(words, view);
        if self.notes.allows_files {
            let view = view.clone();
            let picture = self.context.app.workers.run(move || layout::picture(words, &view)).await;
            let with_picture = Screen { files: picture.into_iter().collect(), ..screen.clone() };
            // Files may have been forbidden since, and the text says the same.
            if self.post(&with_picture, "e").await.is_ok() {
                return Ok(());
            }
        }
        Ok(self.post(&screen, "e").await?)
    }

    /// Puts the screen in the live message, which is posted if there is none.
    async fn write(&mut self, screen: Screen) -> Handled {
        let digest = screen.digest();
        // The digest is taken out, since a failed call leaves the message's content unknown.
        while self.on_screen.take() != Some(digest) {
            match self.notes.live {
                Some(live) => self.edit_live(live, &screen, digest).await?,
                None => self.post_live(&screen, digest).await?,
            }
        }
        self.on_screen = Some(digest);
        Ok(())
    }

    /// If the message can't be edited any more, it is deleted and stops being the live one.
    async fn edit_live(&mut self, live: MessageId, screen: &Screen, digest: u64) -> Handled {
        match self.context.rest.send(Call::edit(self.channel, live, screen)).await {
            Ok(_) => self.on_screen = Some(digest),
            Err(failure) if failure.is(&[code::UNKNOWN_MESSAGE]) => self.set_live(None),
            Err(failure) if failure.is(code::MESSAGE_LOST) => {
                self.context.rest.send(Call::delete(self.channel, live)).await?;
                self.set_live(None);
            }
            Err(failure) => return Err(failure.into()),
        }
        Ok(())
    }

    async fn post_live(&mut self, screen: &Screen, digest: u64) -> Handled {
        let call = self.call_to_post(screen, &format!("p{:x}", self.notes.posts));
        let posted = self.context.rest.send(call).await?;
        let message = posted.message()?;

        if self.notes.posts == 0 {
            // Ids grow with time, so this tournament's threads all come after its first message.
            self.notes.newest_thread = message.0;
        }
        self.notes.posts += 1;
        self.set_live(Some(message));

        // A repeated nonce returns the earlier message, which may show something older.
        self.on_screen = (posted.json()["content"] == screen.content).then_some(digest);
        self.save().await
    }

    fn was_live_message_deleted(&self) -> bool {
        self.notes.live.is_some_and(|live| !self.context.tournament_messages.contains_key(&live))
    }

    fn set_live(&mut self, live: Option<MessageId>) {
        let watched = &self.context.tournament_messages;
        if let Some(old) = self.notes.live {
            watched.remove(&old);
        }
        if let Some(new) = live {
            watched.insert(new, self.handle.id());
        }
        self.notes.live = live;
    }

    /// `tag` is unique among this tournament's posts.
    fn call_to_post(&self, screen: &Screen, tag: &str) -> Call {
        Call::post(self.channel, screen, format!("{:x}{tag}", self.handle.id().0))
    }

    pub async fn post(&self, screen: &Screen, tag: &str) -> Result<(), Failure> {
        self.context.rest.send(self.call_to_post(screen, tag)).await.map(drop)
    }

    pub async fn save(&self) -> Handled {
        Ok(self.handle.save_notes(Some(&self.notes)).await?)
    }
}
