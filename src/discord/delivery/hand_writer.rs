//! The one writer of a person's hand. It also answers the presses on it, so an older edit can't land on top.

use std::{future, sync::Arc, time::Duration};

use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep_until},
};

use super::{Desk, LONGEST_PUT_OFF};
use crate::{
    cards::Card,
    discord::{
        bot::Bot,
        layout::{
            Faces,
            hand::{Overlay, hand},
            markup::START,
        },
        outbound::{Failure, Line, MessageId, Origin, Responder},
        screen::Screen,
    },
    store::{PersonId, Time},
    table::{Preferences, Table},
    text::{Words, say},
};

/// Tokens are said to allow about 30 calls a minute, so other players' cards are shown no faster than this.
const CALM_GAP: Duration = Duration::from_millis(2500);
const RETRY_AFTER: Duration = Duration::from_secs(3);

/// A press that is to be answered with the hand.
pub struct HandPress {
    pub responder: Responder,
    pub words: Words,
    /// Whether it was on a hand, which is then updated in place.
    pub on_hand: bool,
    pub overlay: Overlay,
}

/// A place in a hand writer's queue. Dropping it lets the writer go on.
pub struct Ticket(pub(super) oneshot::Sender<HandPress>);

impl Ticket {
    pub async fn hand_in(self, press: HandPress) -> Result<(), Failure> {
        let Err(press) = self.0.send(press) else { return Ok(()) };
        press.responder.reply(&Screen::text(say!(press.words, "hand-closed", start = START))).await.map(drop)
    }
}

type Inbox = mpsc::UnboundedReceiver<oneshot::Receiver<HandPress>>;

pub(super) fn spawn(
    bot: &Arc<Bot>,
    desk: Arc<Desk>,
    person: PersonId,
) -> mpsc::UnboundedSender<oneshot::Receiver<HandPress>> {
    let (sender, inbox) = mpsc::unbounded_channel();
    let writer = Writer {
        bot: bot.clone(),
        desk,
        person,
        words: Words::default(),
        line: None,
        shown: Shown {
            digest: None,
            version: 0,
            news: 0,
            preferences: Preferences::default(),
            at: Instant::now(),
            put_off: None,
        },
        moment: Moment::default(),
        not_before: Instant::now(),
    };
    bot.writers.spawn(writer.run(inbox));
    sender
}

struct Writer {
    bot: Arc<Bot>,
    desk: Arc<Desk>,
    person: PersonId,
    words: Words,
    line: Option<Line>,
    shown: Shown,
    moment: Moment,
    not_before: Instant,
}

struct Shown {
    /// `None` when it is in doubt.
    digest: Option<u64>,
    version: u32,
    /// The length of the feed when it was sent.
    news: usize,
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
}

impl Writer {
    async fn run(mut self, mut inbox: Inbox) {
        let (mut tables, mut channel) = (self.desk.table.watch(), self.desk.channel.subscribe());
        loop {
            let table = tables.borrow_and_update().clone();
            self.keep_up(&table);
            let due = self.next_update(&table);
            if due.is_none() && table.ending().is_some() {
                // Presses that are already on their way still get their answers.
                inbox.close();
            }
            let (rest, bucket) = (self.bot.rest.clone(), self.line.as_ref().map(Line::bucket));
            let update_allowed = async {
                let (Some(due), Some(bucket)) = (due, bucket) else { return future::pending().await };
                sleep_until(due).await;
                rest.ready(&bucket).await;
            };
            let newest_post = channel.borrow().newest_post;
            tokio::select! {
                biased;
                ticket = inbox.recv() => match ticket {
                    Some(ticket) => if let Ok(press) = ticket.await { Box::pin(self.answer(press)).await },
                    None => return,
                },
                // Boxed, so that an idle hand does not hold room for calls in flight.
                () = update_allowed => Box::pin(self.update()).await,
                changed = tables.changed() => if changed.is_err() { return },
                () = async { drop(channel.wait_for(|now| now.newest_post != newest_post).await) } => {}
            }
        }
    }

    fn keep_up(&mut self, table: &Table) {
        let turn = table.story().map(|story| story.turn);
        if turn != self.moment.turn {
            self.moment = Moment { turn, chat: self.desk.channel.borrow().newest_chat, ..Moment::default() };
        }
        if self.line.as_ref().is_some_and(|line| line.expires <= self.bot.clock.now()) {
            self.set_line(None);
        }
    }

    fn is_my_turn(&self, table: &Table) -> bool {
        table.awaited().is_some_and(|awaited| awaited.person.id == self.person)
    }

    fn is_pushed_up(&self, table: &Table, line: &Line) -> bool {
        let newest = self.moment.chat.max(self.desk.channel.borrow().newest_post);
        self.is_my_turn(table) && !self.moment.pinned && line.message < newest && self.forced_card(table).is_none()
    }

    fn preferences(&self) -> Preferences {
        self.bot.tables.preferences().of(self.person)
    }

    fn forced_card(&self, table: &Table) -> Option<Card> {
        table.forced_card(self.bot.tables.preferences()).filter(|_| self.is_my_turn(table))
    }

    fn render(&self, table: &Table) -> (Screen, Shown, Faces) {
        let viewer = self.bot.viewer(self.person, self.preferences().language.map_or(self.words, Words));
        let screen = hand(&viewer, table, self.person, &self.moment.overlay, self.forced_card(table));
        let shown = Shown {
            digest: Some(screen.digest()),
            version: table.version(),
            news: news(table),
            preferences: viewer.preferences,
            at: Instant::now(),
            put_off: None,
        };
        (screen, shown, viewer.faces)
    }

    /// When the hand should next be sent without a press, if it is behind.
    fn next_update(&self, table: &Table) -> Option<Instant> {
        let line = self.line.as_ref()?;
        let behind = self.is_pushed_up(table, line)
            || self.shown.digest.is_none()
            || self.shown.version != table.version()
            || self.shown.preferences != self.preferences();
        let has_fresh_news = news(table) != self.shown.news && self.shown.put_off.is_none();
        let gap = if self.is_urgent(table) || has_fresh_news { Duration::ZERO } else { CALM_GAP };
        behind.then(|| self.not_before.max(self.shown.at + gap))
    }

    fn is_urgent(&self, table: &Table) -> bool {
        self.is_my_turn(table) || table.ending().is_some()
    }

    async fn update(&mut self) {
        let table = self.desk.table.table();
        self.keep_up(&table);
        let Some(line) = self.line.clone() else { return };
        let put_off = self.shown.put_off.unwrap_or_else(Instant::now);
        let can_wait = news(&table) == self.shown.news || put_off.elapsed() < LONGEST_PUT_OFF;
        if can_wait && !self.is_urgent(&table) && self.bot.rest.is_crowded(&line.bucket()) {
            (self.shown.at, self.shown.put_off) = (Instant::now(), Some(put_off));
            return;
        }
        let (screen, next, faces) = self.render(&table);
        let sent = match self.is_pushed_up(&table, &line) {
            true => line.send_another(&screen, false).await,
            false if next.digest == self.shown.digest => Ok(line),
            false => line.edit(&screen).await.map(|_| line),
        };
        match sent {
            Ok(line) => self.adopt(line, next),
            Err(failure) if self.bot.emojis.are_to_blame(&faces, &failure) => self.shown.digest = None,
            Err(Failure::Refused { .. }) => self.set_line(None),
            Err(failure) => {
                tracing::warn!(table = %table.id(), %failure, "could not update a hand");
                self.doubt_what_is_shown();
            }
        }
    }

    async fn answer(&mut self, press: HandPress) {
        let HandPress { responder, words, on_hand, overlay } = press;
        let table = self.desk.table.table();
        self.keep_up(&table);
        // A hand older than the current one is being deleted, or is far up the channel.
        let replaced = |pressed| self.line.as_ref().is_some_and(|line| pressed < line.message);
        let in_place = on_hand && matches!(responder.origin(), Origin::Message { id, public: false } if !replaced(id));
        (self.words, self.moment.overlay, self.moment.pinned) = (words, overlay, in_place);
        loop {
            let (screen, next, faces) = self.render(&table);
            let sent = if in_place { responder.update(&screen).await } else { responder.reply(&screen).await };
            match sent {
                Ok(line) => return self.adopt(line, next),
                Err(failure) if self.bot.emojis.are_to_blame(&faces, &failure) => {}
                Err(failure) => {
                    tracing::warn!(table = %table.id(), %failure, "could not answer with a hand");
                    return self.doubt_what_is_shown();
                }
            }
        }
    }

    /// A failed call may have landed all the same, so the hand is sent again even if it seems up to date.
    fn doubt_what_is_shown(&mut self) {
        self.shown.digest = None;
        self.not_before = Instant::now() + RETRY_AFTER;
    }

    /// Makes this the person's one hand.
    fn adopt(&mut self, line: Line, shown: Shown) {
        if let Some(old) = self.line.take().filter(|old| old.message != line.message) {
            // If it can't be deleted it is only clutter: its buttons still answer.
            tokio::spawn(async move { old.delete().await });
        }
        self.shown = shown;
        self.set_line(Some(line));
    }

    fn set_line(&mut self, line: Option<Line>) {
        self.desk.reach.insert(self.person, line.as_ref().map_or(Time(0), |line| line.expires));
        if line.is_none() {
            self.desk.poke.notify_one();
        }
        self.line = line;
    }
}

fn news(table: &Table) -> usize {
    table.story().map_or(0, |story| story.feed.len())
}
