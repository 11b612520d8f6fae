//! The one writer of a person's hand. It also answers the presses on it, so an older edit can't land on top.

use std::{
    future,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::Arc,
    time::Duration,
};

use tokio::{
    sync::mpsc,
    time::{Instant, sleep_until},
};

use super::{
    hand_press::{Errand, HandPress},
    shared::{TableDelivery, WriterContext},
};
use crate::{
    app::{Delay, Job},
    discord::{
        layout::{
            Faces, Reader,
            hand::{Overlay, hand},
        },
        outbound::{Failure, MessageId, Origin, TokenMessage},
        screen::Screen,
    },
    game::Time,
    people::{PersonId, Pings, Preferences, Switch},
    table::TableView,
    text::Words,
};

/// Tokens are said to allow about 30 calls a minute, so other players' cards are shown no faster than this.
const CALM_GAP: Duration = Duration::from_millis(2500);
/// How long a hand waits for a mention, to be sent below it.
const MENTION_WAIT: Duration = Duration::from_secs(1);
/// How long an overloaded process may hold back the hand of someone who is not to play.
const LONGEST_PUT_OFF: Duration = Duration::from_secs(15);
const RETRY_AFTER: Duration = Duration::from_secs(3);

type Inbox = mpsc::UnboundedReceiver<Errand>;

pub(super) struct HandWriter {
    context: Arc<WriterContext>,
    delivery: Arc<TableDelivery>,
    person: PersonId,
    inbox: Inbox,
    words: Words,
    message: Option<TokenMessage>,
    shown: Shown,
    moment: Moment,
    not_before: Instant,
    /// While a hand is on its way to the person, whose turn it is.
    delay: Option<Delay>,
}

struct Shown {
    /// `None` when it is in doubt.
    digest: Option<u64>,
    version: u32,
    turn: Option<u32>,
    /// How many events there had been when it was sent.
    events: usize,
    preferences: Preferences,
    at: Instant,
    /// When an update that is still owed was first put off.
    put_off: Option<Instant>,
}

/// What holds only until the game moves on.
#[derive(Default)]
struct Moment {
    turn: Option<u32>,
    overlay: Overlay,
    /// The newest chat when this turn came. Later chat doesn't move a hand that is being read.
    chat: MessageId,
    /// A thumb is over the hand, so it must stay where it is.
    pinned: bool,
    /// A mention is on its way, and would move live cards.
    held_until: Option<Instant>,
}

impl Job for HandWriter {
    const NAME: &'static str = "a hand's writer";

    async fn run(&mut self) {
        (self.shown.digest, self.moment) = (None, Moment::default());
        let (mut table, mut channel) = (self.delivery.table.clone(), self.delivery.channel.subscribe());
        let (rest, mut is_in_memory) = (self.context.rest.clone(), true);
        loop {
            let (due, is_open) = {
                table.mark_seen();
                let view = self.current_view();
                (self.next_update(&view), view.is_open())
            };
            if due.is_none() && !(is_open && is_in_memory) {
                // Presses that are already on their way still get their answers.
                self.inbox.close();
            }
            let bucket = self.message.as_ref().map(TokenMessage::bucket);
            let update_allowed = async {
                let (Some(due), Some(bucket)) = (due, bucket) else { return future::pending().await };
                sleep_until(due).await;
                rest.ready(&bucket).await;
            };
            let newest_post = channel.borrow().newest_post;
            tokio::select! {
                biased;
                errand = self.inbox.recv() => match errand {
                    Some(Errand::Answer(ticket)) => if let Ok(press) = ticket.await { Box::pin(self.answer(press)).await },
                    Some(Errand::StepAside(_done)) => Box::pin(self.step_aside()).await,
                    None => return,
                },
                // Boxed, so that an idle hand does not hold room for calls in flight.
                () = update_allowed => Box::pin(self.update()).await,
                is_there = table.changed(), if is_in_memory => is_in_memory = is_there,
                () = async { drop(channel.wait_for(|now| now.newest_post != newest_post).await) } => {}
            }
        }
    }
}

impl HandWriter {
    pub fn new(context: Arc<WriterContext>, delivery: Arc<TableDelivery>, person: PersonId, inbox: Inbox) -> Self {
        let (now, preferences) = (Instant::now(), Preferences::default());
        let shown = Shown { digest: None, version: 0, turn: None, events: 0, preferences, at: now, put_off: None };
        let (words, moment) = Default::default();
        HandWriter {
            context,
            delivery,
            person,
            inbox,
            words,
            message: None,
            shown,
            moment,
            not_before: now,
            delay: None,
        }
    }

    /// Also drops what no longer holds.
    fn current_view(&mut self) -> TableView {
        let view = self.delivery.table.view_for(self.person);
        let turn = view.phase.any_match().map(|game| game.turn);
        if turn != self.moment.turn {
            let expects_mention =
                self.preferences().pings == Pings::AtOnce && self.is_my_turn(&view) && view.forced_card().is_none();
            let held_until = expects_mention.then(|| Instant::now() + MENTION_WAIT);
            let chat = self.delivery.channel.borrow().newest_chat;
            self.moment = Moment { turn, chat, held_until, ..Moment::default() };
        }
        if self.message.as_ref().is_some_and(|message| message.expires <= self.context.app.clock.now()) {
            self.set_message(None);
        }
        view
    }

    fn is_my_turn(&self, view: &TableView) -> bool {
        view.awaited().is_some_and(|awaited| awaited.person == self.person)
    }

    fn is_pushed_up(&self, view: &TableView, message: &TokenMessage) -> bool {
        let newest = self.moment.chat.max(self.delivery.channel.borrow().newest_post);
        self.is_my_turn(view) && !self.moment.pinned && message.id < newest && view.forced_card().is_none()
    }

    fn preferences(&self) -> Preferences {
        self.context.app.people.preferences(self.person)
    }

    fn render(&self, view: &TableView) -> (Screen, Shown, Faces) {
        let preferences = self.preferences();
        let reader =
            Reader::new(preferences.language.map_or(self.words, Words), preferences, self.context.emojis.faces());
        let mut overlay = self.moment.overlay.clone();
        let obstacle = || self.context.obstacles.get(&view.id).map(|it| format!("⚠️ {}", it.explain(reader.words)));
        overlay.notice = overlay.notice.or_else(obstacle);
        let screen = hand(&reader, view, &overlay);
        // The buttons follow from these, and are most of the work of serialising a hand.
        let decisive =
            (&screen.content, self.moment.turn, preferences.confirm_cards == Switch::On, reader.faces.has_pictures());
        let (digest, at) = (Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(decisive)), Instant::now());
        (
            screen,
            Shown {
                digest,
                version: view.version,
                turn: self.moment.turn,
                events: view.events,
                preferences,
                at,
                put_off: None,
            },
            reader.faces,
        )
    }

    /// When the hand should next be sent without a press, if it is behind.
    fn next_update(&self, view: &TableView) -> Option<Instant> {
        let behind = self.is_pushed_up(view, self.message.as_ref()?)
            || self.shown.digest.is_none()
            || self.shown.version != view.version
            || self.shown.preferences != self.preferences();
        let has_fresh_news = view.events != self.shown.events && self.shown.put_off.is_none();
        let gap = if self.is_urgent(view) || has_fresh_news { Duration::ZERO } else { CALM_GAP };
        let held_until =
            self.moment.held_until.filter(|_| self.delivery.channel.borrow().mentioned != self.moment.turn);
        behind.then(|| held_until.into_iter().fold(self.not_before.max(self.shown.at + gap), Instant::max))
    }

    fn is_urgent(&self, view: &TableView) -> bool {
        self.is_my_turn(view)
            || !view.is_open()
            || view.phase.open_match().is_some_and(|game| game.pause_ends_at.is_some())
    }

    async fn update(&mut self) {
        let view = self.current_view();
        let Some(message) = self.message.clone() else { return };
        let put_off = self.shown.put_off.unwrap_or_else(Instant::now);
        let can_wait = view.events == self.shown.events || put_off.elapsed() < LONGEST_PUT_OFF;
        if can_wait && !self.is_urgent(&view) && self.context.rest.is_crowded(&message.bucket()) {
            (self.shown.at, self.shown.put_off) = (Instant::now(), Some(put_off));
            return;
        }
        self.begin_delay(&view);
        let (screen, next, faces) = self.render(&view);
        let sent = match self.is_pushed_up(&view, &message) {
            true => message.send_another(&screen, false).await,
            false if next.digest == self.shown.digest => Ok(message),
            false => message.edit(&screen).await.map(|_| message),
        };
        match sent {
            Ok(message) => self.adopt(message, next),
            Err(failure) if self.context.emojis.are_to_blame(&faces, &failure) => self.shown.digest = None,
            Err(Failure::Refused { .. }) => self.set_message(None),
            Err(failure) => {
                tracing::warn!(table = %view.id, %failure, "could not update a hand");
                self.doubt_what_is_shown();
            }
        }
    }

    /// The cards go dead, and come back below the mention, in the same place on the screen.
    async fn step_aside(&mut self) {
        let view = self.current_view();
        let are_live = self.is_my_turn(&view) && self.shown.turn == self.moment.turn;
        if let Some(message) = self.message.as_ref().filter(|_| are_live) {
            // If this fails, the hand is still sent again.
            let _ = message.edit(&self.render(&view).0.disabled()).await;
        }
        (self.shown.digest, self.moment.pinned) = (None, false);
        self.moment.held_until = Some(Instant::now() + MENTION_WAIT);
    }

    async fn answer(&mut self, press: HandPress) {
        let (HandPress { responder, words, on_hand }, view) = (press, self.current_view());
        // A hand older than the current one is being deleted, or is far up the channel.
        let replaced = |pressed| self.message.as_ref().is_some_and(|message| pressed < message.id);
        let in_place =
            on_hand.is_some() && matches!(responder.origin(), Origin::Message { id, public: false } if !replaced(id));
        (self.words, self.moment.overlay, self.moment.pinned) = (words, on_hand.unwrap_or_default(), in_place);
        self.begin_delay(&view);
        loop {
            let (screen, next, faces) = self.render(&view);
            let sent = if in_place { responder.update(&screen).await } else { responder.reply(&screen).await };
            match sent {
                Ok(message) => return self.adopt(message, next),
                Err(failure) if self.context.emojis.are_to_blame(&faces, &failure) => {}
                Err(failure) => {
                    tracing::warn!(table = %view.id, %failure, "could not answer with a hand");
                    return self.doubt_what_is_shown();
                }
            }
        }
    }

    fn begin_delay(&mut self, view: &TableView) {
        let begin = || self.delivery.table.begin_delay();
        self.delay = self.is_my_turn(view).then(|| self.delay.take().unwrap_or_else(begin));
    }

    /// A failed call may have landed all the same, so the hand is sent again even if it seems up to date.
    fn doubt_what_is_shown(&mut self) {
        self.shown.digest = None;
        self.not_before = Instant::now() + RETRY_AFTER;
        self.delay.iter().for_each(Delay::fail);
        // With no message there is nothing to try again.
        self.delay.take_if(|_| self.message.is_none());
    }

    /// Makes this the person's one hand.
    fn adopt(&mut self, message: TokenMessage, shown: Shown) {
        if let Some(old) = self.message.take().filter(|old| old.id != message.id) {
            // If it can't be deleted it is only clutter: its buttons still answer.
            tokio::spawn(async move { old.delete().await });
        }
        self.shown = shown;
        self.set_message(Some(message));
    }

    fn set_message(&mut self, message: Option<TokenMessage>) {
        self.delay = None;
        self.delivery.reachable_until.insert(self.person, message.as_ref().map_or(Time(0), |it| it.expires));
        if message.is_none() {
            self.delivery.wake_public_writer.notify_one();
        }
        self.message = message;
    }
}
