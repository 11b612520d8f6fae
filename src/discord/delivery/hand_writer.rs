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
    hand_press::{HandCommand, HandPress},
    shared::{TableDelivery, WriterContext},
};
use crate::{
    app::{Delay, Job},
    discord::{
        layout::{
            Faces, Reader,
            hand::{Overlay, hand},
        },
        outbound::{Failure, MessageId, Origin, TokenMessage, Visibility},
        screen::Screen,
    },
    game::Time,
    people::{PersonId, Pings, Preferences, Switch},
    table::TableView,
    text::Words,
};

/// Tokens are said to allow about 30 calls a minute, so other players' cards are shown no faster than this.
const MIN_UPDATE_GAP: Duration = Duration::from_millis(2500);
/// How long a hand waits for a turn ping, so as to be sent below it.
const PING_WAIT: Duration = Duration::from_secs(1);
/// How long an overloaded process may postpone the hand of someone whose turn it is not.
const LONGEST_POSTPONEMENT: Duration = Duration::from_secs(15);
const RETRY_AFTER: Duration = Duration::from_secs(3);

type Inbox = mpsc::UnboundedReceiver<HandCommand>;

pub(super) struct HandWriter {
    context: Arc<WriterContext>,
    delivery: Arc<TableDelivery>,
    person: PersonId,
    inbox: Inbox,
    words: Words,
    /// The message that shows the hand, for as long as it can be edited.
    message: Option<TokenMessage>,
    shown: Shown,
    turn_state: TurnState,
    /// After a failure, no update is sent before this.
    not_before: Instant,
    /// Counts lost time while the hand is on its way to the person whose turn it is.
    delay: Option<Delay>,
}

/// What the hand's message shows.
struct Shown {
    /// `None` when the content is unknown, so that the hand must be sent again.
    digest: Option<u64>,
    version: u32,
    turn: Option<u32>,
    /// How many events there had been when the hand was sent.
    events: usize,
    preferences: Preferences,
    at: Instant,
    /// When an update that is still owed was first postponed.
    postponed_since: Option<Instant>,
}

struct RenderedHand {
    screen: Screen,
    /// What will be shown once the screen is sent.
    shown: Shown,
    /// The card faces that the screen uses.
    faces: Faces,
}

/// State that is reset at each new turn.
#[derive(Default)]
struct TurnState {
    turn: Option<u32>,
    overlay: Overlay,
    /// The newest chat when this turn came. Later chat doesn't move a hand that is being read.
    newest_chat: MessageId,
    /// The person has just pressed on the hand, so it must not move from under their thumb.
    pinned: bool,
    /// The hand waits until then for a turn ping, which would otherwise move cards that can be pressed.
    held_until: Option<Instant>,
}

impl Job for HandWriter {
    const NAME: &'static str = "a hand's writer";

    async fn run(&mut self) {
        // After a panic, the job is run again with whatever state it had.
        self.shown.digest = None;
        self.turn_state = TurnState::default();

        let mut table = self.delivery.table.clone();
        let mut channel = self.delivery.channel.subscribe();
        let rest = self.context.rest.clone();
        let mut is_in_memory = true;

        loop {
            table.mark_seen();
            // In a block, so that an idle hand does not hold the view.
            let due = {
                let view = self.current_view();
                let due = self.next_update(&view);
                let may_change = view.is_open() && is_in_memory;
                if due.is_none() && !may_change {
                    // Presses that are already on their way still get their answers.
                    self.inbox.close();
                }
                due
            };

            let bucket = self.message.as_ref().map(TokenMessage::bucket);
            let update_allowed = async {
                let Some((due, bucket)) = due.zip(bucket) else { return future::pending().await };
                sleep_until(due).await;
                rest.ready(&bucket).await;
            };
            let newest_post = channel.borrow().newest_post;
            let new_post = async {
                let _ = channel.wait_for(|state| state.newest_post != newest_post).await;
            };

            tokio::select! {
                biased;
                command = self.inbox.recv() => match command {
                    Some(HandCommand::Answer(ticket)) => {
                        if let Ok(press) = ticket.await {
                            Box::pin(self.answer(press)).await;
                        }
                    }
                    Some(HandCommand::DisableCards(_done)) => Box::pin(self.disable_cards()).await,
                    None => return,
                },
                // Boxed, so that an idle hand does not hold room for calls in flight.
                () = update_allowed => Box::pin(self.update()).await,
                is_there = table.changed(), if is_in_memory => is_in_memory = is_there,
                () = new_post => {}
            }
        }
    }
}

impl HandWriter {
    pub fn new(context: Arc<WriterContext>, delivery: Arc<TableDelivery>, person: PersonId, inbox: Inbox) -> Self {
        let now = Instant::now();
        let preferences = Preferences::default();
        let shown =
            Shown { digest: None, version: 0, turn: None, events: 0, preferences, at: now, postponed_since: None };

        HandWriter {
            context,
            delivery,
            person,
            inbox,
            words: Words::default(),
            message: None,
            shown,
            turn_state: TurnState::default(),
            not_before: now,
            delay: None,
        }
    }

    /// Also resets the turn's state if the turn has changed, and forgets a message whose token has expired.
    fn current_view(&mut self) -> TableView {
        let view = self.delivery.table.view_for(self.person);
        let turn = view.phase.any_match().map(|game| game.turn);

        if turn != self.turn_state.turn {
            let expects_ping =
                self.preferences().pings == Pings::AtOnce && self.is_my_turn(&view) && view.forced_card().is_none();
            let held_until = expects_ping.then(|| Instant::now() + PING_WAIT);
            let newest_chat = self.delivery.channel.borrow().newest_chat;
            self.turn_state = TurnState { turn, newest_chat, held_until, ..TurnState::default() };
        }

        if self.message.as_ref().is_some_and(|message| message.expires <= self.context.app.clock.now()) {
            self.set_message(None);
        }
        view
    }

    fn is_my_turn(&self, view: &TableView) -> bool {
        view.awaited().is_some_and(|awaited| awaited.person == self.person)
    }

    /// Whether later messages have pushed the hand up the channel on the person's turn, so that it should be sent anew.
    fn is_pushed_up(&self, view: &TableView, message: &TokenMessage) -> bool {
        let newest = self.turn_state.newest_chat.max(self.delivery.channel.borrow().newest_post);
        self.is_my_turn(view) && !self.turn_state.pinned && message.id < newest && view.forced_card().is_none()
    }

    fn preferences(&self) -> Preferences {
        self.context.app.people.preferences(self.person)
    }

    fn render(&self, view: &TableView) -> RenderedHand {
        let preferences = self.preferences();
        let words = preferences.language.map_or(self.words, Words);
        let reader = Reader::new(words, preferences, self.context.emojis.faces());

        let mut overlay = self.turn_state.overlay.clone();
        if overlay.notice.is_none() {
            let problem = self.context.posting_problems.get(&view.id);
            overlay.notice = problem.map(|problem| format!("⚠️ {}", problem.explain(words)));
        }
        let screen = hand(&reader, view, &overlay);

        // The buttons are left out of the digest: they follow from these, and are most of the work of serialising.
        let confirms_cards = preferences.confirm_cards == Switch::On;
        let digested = (&screen.content, self.turn_state.turn, confirms_cards, reader.faces.has_pictures());
        let shown = Shown {
            digest: Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(digested)),
            version: view.version,
            turn: self.turn_state.turn,
            events: view.events,
            preferences,
            at: Instant::now(),
            postponed_since: None,
        };
        RenderedHand { screen, shown, faces: reader.faces }
    }

    /// When the hand should next be sent without a press. `None` if it is up to date, or has no message.
    fn next_update(&self, view: &TableView) -> Option<Instant> {
        let is_stale = self.is_pushed_up(view, self.message.as_ref()?)
            || self.shown.digest.is_none()
            || self.shown.version != view.version
            || self.shown.preferences != self.preferences();
        if !is_stale {
            return None;
        }

        let has_new_events = view.events != self.shown.events && self.shown.postponed_since.is_none();
        let gap = if self.is_urgent(view) || has_new_events { Duration::ZERO } else { MIN_UPDATE_GAP };
        let earliest = self.not_before.max(self.shown.at + gap);

        match self.turn_state.held_until {
            Some(until) if self.delivery.channel.borrow().pinged_turn != self.turn_state.turn => {
                Some(earliest.max(until))
            }
            _ => Some(earliest),
        }
    }

    fn is_urgent(&self, view: &TableView) -> bool {
        self.is_my_turn(view)
            || !view.is_open()
            || view.phase.open_match().is_some_and(|game| game.pause_ends_at.is_some())
    }

    /// Sends the hand without a press.
    async fn update(&mut self) {
        let view = self.current_view();
        let Some(message) = self.message.clone() else { return };

        let postponed_since = self.shown.postponed_since.unwrap_or_else(Instant::now);
        let can_wait = view.events == self.shown.events || postponed_since.elapsed() < LONGEST_POSTPONEMENT;
        if can_wait && !self.is_urgent(&view) && self.context.rest.is_congested(&message.bucket()) {
            self.shown.at = Instant::now();
            self.shown.postponed_since = Some(postponed_since);
            return;
        }

        self.begin_delay(&view);
        let RenderedHand { screen, shown: next, faces } = self.render(&view);
        let sent = if self.is_pushed_up(&view, &message) {
            message.send_another(&screen, Visibility::Private).await
        } else if next.digest == self.shown.digest {
            Ok(message)
        } else {
            message.edit(&screen).await.map(|_| message)
        };

        match sent {
            Ok(message) => self.adopt(message, next),
            Err(failure) if self.context.emojis.fall_back_to_text(&faces, &failure) => self.shown.digest = None,
            Err(Failure::Refused { .. }) => self.set_message(None),
            Err(failure) => {
                tracing::warn!(table = %view.id, %failure, "could not update a hand");
                self.mark_stale();
            }
        }
    }

    /// Disables the cards before a turn ping. They come back below the ping, where they were on the screen.
    async fn disable_cards(&mut self) {
        let view = self.current_view();
        let are_enabled = self.is_my_turn(&view) && self.shown.turn == self.turn_state.turn;
        if are_enabled && let Some(message) = &self.message {
            let disabled = self.render(&view).screen.disabled();
            // If this fails, the hand is still sent again.
            let _ = message.edit(&disabled).await;
        }

        self.shown.digest = None;
        self.turn_state.pinned = false;
        self.turn_state.held_until = Some(Instant::now() + PING_WAIT);
    }

    async fn answer(&mut self, press: HandPress) {
        let HandPress { responder, words, on_hand } = press;
        let view = self.current_view();

        // A hand older than the current one is being deleted, or is far up the channel.
        let is_replaced = |pressed| self.message.as_ref().is_some_and(|message| pressed < message.id);
        let in_place = match responder.origin() {
            Origin::Message { id, visibility: Visibility::Private } => on_hand.is_some() && !is_replaced(id),
            _ => false,
        };

        self.words = words;
        self.turn_state.overlay = on_hand.unwrap_or_default();
        self.turn_state.pinned = in_place;
        self.begin_delay(&view);

        loop {
            let RenderedHand { screen, shown: next, faces } = self.render(&view);
            let sent = if in_place { responder.update(&screen).await } else { responder.reply(&screen).await };
            match sent {
                Ok(message) => return self.adopt(message, next),
                Err(failure) if self.context.emojis.fall_back_to_text(&faces, &failure) => {}
                Err(failure) => {
                    tracing::warn!(table = %view.id, %failure, "could not answer with a hand");
                    return self.mark_stale();
                }
            }
        }
    }

    /// Counts lost time from now if it is the person's turn, unless that has already begun.
    fn begin_delay(&mut self, view: &TableView) {
        if !self.is_my_turn(view) {
            self.delay = None;
        } else if self.delay.is_none() {
            self.delay = Some(self.delivery.table.begin_delay());
        }
    }

    /// A failed call may have landed all the same, so the hand is sent again even if it seems up to date.
    fn mark_stale(&mut self) {
        self.shown.digest = None;
        self.not_before = Instant::now() + RETRY_AFTER;

        if let Some(delay) = &self.delay {
            delay.fail();
        }
        // With no message there is nothing to retry.
        if self.message.is_none() {
            self.delay = None;
        }
    }

    /// Makes this message the person's one hand, and deletes the one before it.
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
        let reachable_until = message.as_ref().map_or(Time(0), |message| message.expires);
        self.delivery.reachable_until.insert(self.person, reachable_until);
        self.delivery.table.keep_in_memory_until(reachable_until);
        if message.is_none() {
            self.delivery.wake_public_writer.notify_one();
        }
        self.message = message;
    }
}
