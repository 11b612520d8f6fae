//! Many people at many tables, who press a legal card when it is their turn.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex},
    time::Duration,
};

use serde_json::Value;
use standin::{Button, ChannelId, Discord, GuildId, Message, UserId};
use tokio::{
    sync::oneshot,
    task::JoinSet,
    time::{Instant, sleep, sleep_until},
};

use crate::instruments::Latencies;

/// The latency of a press that got no answer: all the time that Discord allows.
const UNANSWERED: Duration = Duration::from_secs(3);

/// Simulated players, who follow their hands as Discord shows them. Clones share the same people.
#[derive(Clone)]
pub struct Crowd {
    discord: Discord,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    /// Each of this crowd's people, with their newest hand if it is their turn.
    hands: HashMap<UserId, Option<Arc<Message>>>,
    /// The people whose turn it is, longest waiting first.
    waiting: VecDeque<UserId>,
    /// Where to send the lobby of each channel that is waiting for one.
    lobbies: HashMap<ChannelId, oneshot::Sender<Arc<Message>>>,
}

/// The hand's playable cards, or the suit tabs if the open suit has just been emptied.
pub fn legal_cards(hand: &Message) -> Vec<&Button> {
    let enabled = |kind| {
        let buttons = hand.buttons().into_iter();
        buttons.filter(|button| !button.disabled && button.custom_id.contains(kind)).collect::<Vec<_>>()
    };

    let cards = enabled(r#""play""#);
    if cards.is_empty() && hand.content.contains("Your turn") { enabled(r#""tab""#) } else { cards }
}

/// Runs `count` jobs, `at_once` at a time.
pub async fn in_parallel<F>(count: usize, at_once: usize, mut job: impl FnMut() -> F)
where
    F: Future<Output = ()> + Send + 'static,
{
    let mut running = JoinSet::new();
    for _ in 0..count {
        if running.len() == at_once {
            running.join_next().await.unwrap().unwrap();
        }
        running.spawn(job());
    }
    running.join_all().await;
}

/// Keeps 64 presses in flight, and returns how many were answered each second.
pub async fn flat_out<F>(time: Duration, press: impl Fn() -> F + Clone + Send + 'static) -> f64
where
    F: Future<Output = bool> + Send,
{
    let end = Instant::now() + time;
    let pressers = (0..64).map(|_| {
        let press = press.clone();
        async move {
            let mut answered: u32 = 0;
            while Instant::now() < end {
                let was_answered = press().await;
                if was_answered && Instant::now() < end {
                    answered += 1;
                }
            }
            answered
        }
    });

    let counts = pressers.collect::<JoinSet<_>>().join_all().await;
    let answered: u32 = counts.iter().sum();
    f64::from(answered) / time.as_secs_f64()
}

impl State {
    fn record(&mut self, message: Arc<Message>) {
        let Some(user) = message.only_for else {
            if message.button("Join").is_some()
                && let Some(lobby) = self.lobbies.remove(&message.channel)
            {
                let _ = lobby.send(message);
            }
            return;
        };

        let Some(hand) = self.hands.get_mut(&user) else { return };
        let was_waiting = hand.is_some();
        *hand = Some(message).filter(|message| !legal_cards(message).is_empty());
        if hand.is_some() && !was_waiting {
            self.waiting.push_back(user);
        }
    }

    /// Takes the person who has waited longest, with their hand.
    fn take_turn(&mut self) -> Option<(UserId, Arc<Message>)> {
        while let Some(user) = self.waiting.pop_front() {
            if let Some(hand) = self.hands.get_mut(&user).and_then(Option::take) {
                return Some((user, hand));
            }
        }
        None
    }
}

impl Crowd {
    pub fn new(discord: &Discord) -> Crowd {
        let crowd = Crowd { discord: discord.clone(), state: Arc::default() };
        let mut messages = discord.subscribe();
        let state = crowd.state.clone();
        tokio::spawn(async move {
            while let Some(message) = messages.recv().await {
                state.lock().unwrap().record(message);
            }
        });
        crowd
    }

    pub fn add_person(&self, name: &str) -> UserId {
        let user = self.discord.add_user(name);
        self.state.lock().unwrap().hands.insert(user, None);
        user
    }

    /// How many people have a card to play now.
    pub fn waiting(&self) -> usize {
        self.state.lock().unwrap().waiting.len()
    }

    /// Deals a match for two people and two computer players, in a new channel.
    pub async fn open_table(self, guild: GuildId, options: Value) {
        let discord = &self.discord;
        let channel = discord.add_channel(guild);
        let host = self.add_person("Aisha");
        let joiner = self.add_person("Hassan");

        let (sender, lobby) = oneshot::channel();
        self.state.lock().unwrap().lobbies.insert(channel, sender);
        discord.command(host, channel, "bondi start", options).await;
        let lobby = lobby.await.unwrap();

        discord.press(joiner, &lobby, "Join").await;
        discord.press(host, &lobby, "Deal").await;
    }

    pub async fn open_tables(&self, count: usize, options: Value) {
        in_parallel(count, 32, || self.clone().open_table(self.discord.add_guild(), options.clone())).await;
    }

    /// The longest waiting person plays. Returns how long the answer took, or `None` if it is nobody's turn.
    pub async fn press(self) -> Option<Duration> {
        let (user, hand) = self.state.lock().unwrap().take_turn()?;
        let cards = legal_cards(&hand);
        let card = &cards[rand::random_range(0..cards.len())].custom_id;

        let answer = self.discord.try_press_id(user, &hand, card).await;
        Some(answer.map_or(UNANSWERED, |answer| answer.elapsed))
    }

    /// Presses on a fixed schedule, however slow the answers are.
    pub async fn press_steadily(&self, per_second: u32, seconds: u32) -> Latencies {
        let start = Instant::now();
        let mut presses = JoinSet::new();
        for number in 0..per_second * seconds {
            sleep_until(start + Duration::from_secs(number.into()) / per_second).await;
            presses.spawn(self.clone().press());
        }
        Latencies(presses.join_all().await.into_iter().flatten().collect())
    }

    /// Presses as fast as the bot answers, and returns the answers a second.
    pub async fn press_flat_out(self, time: Duration) -> f64 {
        let press = move || {
            let crowd = self.clone();
            async move {
                let elapsed = crowd.press().await;
                if elapsed.is_none() {
                    sleep(Duration::from_millis(20)).await;
                }
                elapsed.is_some_and(|elapsed| elapsed < UNANSWERED)
            }
        };
        flat_out(time, press).await
    }
}
