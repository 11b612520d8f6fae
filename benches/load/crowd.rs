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

/// A press that got no answer counts as Discord's whole deadline.
const UNANSWERED: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub struct Crowd {
    discord: Discord,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    /// The newest hand of each of this crowd's people.
    hands: HashMap<UserId, Option<Arc<Message>>>,
    /// Whose turn it is, longest waiting first.
    waiting: VecDeque<UserId>,
    lobbies: HashMap<ChannelId, oneshot::Sender<Arc<Message>>>,
}

/// Or the suit tabs, when the open suit has just been emptied.
pub fn legal_cards(hand: &Message) -> Vec<&Button> {
    let enabled = |kind| {
        let buttons = hand.buttons().into_iter();
        buttons.filter(|button| !button.disabled && button.custom_id.contains(kind)).collect::<Vec<_>>()
    };
    match enabled(r#""play""#) {
        cards if cards.is_empty() && hand.content.contains("Your turn") => enabled(r#""tab""#),
        cards => cards,
    }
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
            let mut answered = 0;
            while Instant::now() < end {
                answered += u32::from(press().await && Instant::now() < end);
            }
            answered
        }
    });
    f64::from(pressers.collect::<JoinSet<_>>().join_all().await.iter().sum::<u32>()) / time.as_secs_f64()
}

impl State {
    fn see(&mut self, message: Arc<Message>) {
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
}

impl Crowd {
    pub fn new(discord: &Discord) -> Crowd {
        let crowd = Crowd { discord: discord.clone(), state: Arc::default() };
        let (mut messages, state) = (discord.subscribe(), crowd.state.clone());
        tokio::spawn(async move {
            while let Some(message) = messages.recv().await {
                state.lock().unwrap().see(message);
            }
        });
        crowd
    }

    pub fn add_person(&self, name: &str) -> UserId {
        let user = self.discord.add_user(name);
        self.state.lock().unwrap().hands.insert(user, None);
        user
    }

    /// How many have their turn.
    pub fn waiting(&self) -> usize {
        self.state.lock().unwrap().waiting.len()
    }

    /// Two people and two computer players, in a new channel.
    pub async fn open_table(self, guild: GuildId, options: Value) {
        let (discord, (sender, lobby)) = (&self.discord, oneshot::channel());
        let (channel, [host, guest]) = (discord.add_channel(guild), ["Aisha", "Hassan"].map(|it| self.add_person(it)));
        self.state.lock().unwrap().lobbies.insert(channel, sender);
        discord.command(host, channel, "bondi start", options).await;
        let lobby = lobby.await.unwrap();
        discord.press(guest, &lobby, "Join").await;
        discord.press(host, &lobby, "Deal").await;
    }

    pub async fn open_tables(&self, count: usize, options: Value) {
        in_parallel(count, 32, || self.clone().open_table(self.discord.add_guild(), options.clone())).await;
    }

    /// The longest waiting person plays. Returns how long the answer took, or `None` if it is nobody's turn.
    pub async fn press(self) -> Option<Duration> {
        let (user, hand) = {
            let state = &mut *self.state.lock().unwrap();
            let mut waiting = std::iter::from_fn(|| state.waiting.pop_front());
            waiting.find_map(|user| Some((user, state.hands.get_mut(&user)?.take()?)))?
        };
        let cards = legal_cards(&hand);
        let card = &cards[rand::random_range(0..cards.len())].custom_id;
        Some(self.discord.try_press_id(user, &hand, card).await.map_or(UNANSWERED, |answer| answer.elapsed))
    }

    /// Presses on a fixed schedule, however slow the answers are.
    pub async fn press_steadily(&self, per_second: u32, seconds: u32) -> Latencies {
        let (start, mut presses) = (Instant::now(), JoinSet::new());
        for number in 0..per_second * seconds {
            sleep_until(start + Duration::from_secs(number.into()) / per_second).await;
            presses.spawn(self.clone().press());
        }
        Latencies(presses.join_all().await.into_iter().flatten().collect())
    }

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
