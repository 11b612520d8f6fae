//! Tournaments, as their organisers and players meet them.

mod kills;
mod mishaps;
mod organising;

use std::{cell::RefCell, collections::BTreeSet};

use serde_json::{Value, json};
use standin::{ChannelId, Message, MessageId, UserId};

use crate::support::{Scene, ways_on};

const CHAMPION: &str = "is the champion!";
/// Short hands, in which people still cut and pick up.
const HANDS: [&str; 4] = ["2♠ 9♥ 4♦ J♣", "3♠ 8♥ K♠ 5♣", "4♠ 7♥ 6♦ 8♦", "5♠ 6♥ Q♦ 2♣"];

struct Night {
    scene: Scene,
    organiser: UserId,
    /// Named `P1` onwards.
    people: Vec<UserId>,
    /// Who has fetched their hand, after which call.
    arrived: RefCell<BTreeSet<(UserId, MessageId)>>,
}

enum Next {
    Arrive { user: UserId, call: MessageId, table: Message },
    Play(UserId, Message),
    Stop,
}

impl Night {
    fn at(scene: Scene, people: usize) -> Night {
        scene.stack_hands(&HANDS);
        let people = (1..=people).map(|number| scene.discord.add_user(&format!("P{number}"))).collect();
        Night { organiser: scene.discord.add_user("Zoya"), people, scene, arrived: RefCell::default() }
    }

    /// With everyone signed up, for stages of one round.
    async fn open(scene: Scene, people: usize, mut options: Value) -> Night {
        let night = Night::at(scene, people);
        options["rounds"] = 1.into();
        night.command(options).await;
        night.sign_up(&night.people).await;
        night
    }

    async fn started(people: usize, stages: u8) -> Night {
        let night = Night::open(Scene::new().await, people, json!({ "stages": stages })).await;
        night.press(night.organiser, "Start now").await;
        night.called(people / 4).await;
        night
    }

    async fn command(&self, options: Value) -> Message {
        let (discord, channel) = (&self.scene.discord, self.scene.channel);
        discord.command(self.organiser, channel, "bondi tournament", options).await.message().clone()
    }

    async fn sign_up(&self, people: &[UserId]) {
        for &user in people {
            assert!(self.press(user, "Sign up").await.text().starts_with("You are"));
        }
    }

    /// A button in the tournament's channel.
    async fn press(&self, user: UserId, label: &str) -> Message {
        self.press_on(user, &self.scene.public_with(label).await, label).await
    }

    async fn press_on(&self, user: UserId, message: &Message, label: &str) -> Message {
        self.scene.discord.press(user, message, label).await.message().clone()
    }

    fn threads(&self) -> Vec<ChannelId> {
        self.scene.discord.threads(self.scene.channel)
    }

    /// The posts that have called people to a table, oldest first.
    fn calls(&self) -> Vec<Message> {
        let posts = self.threads().into_iter().flat_map(|thread| self.scene.discord.public(thread));
        let mut calls = Vec::from_iter(posts.filter(|post| post.content.contains("this is your table")));
        calls.sort_by_key(|call| call.id);
        calls
    }

    async fn called(&self, tables: usize) -> Vec<Message> {
        self.scene.discord.wait_until("the tables", |_| Some(self.calls()).filter(|calls| calls.len() >= tables)).await
    }

    fn named_in(&self, post: &Message) -> Vec<UserId> {
        self.people.iter().copied().filter(|user| post.content.contains(&format!("<@{user}>"))).collect()
    }

    fn next_in(&self, thread: ChannelId, players: &[UserId]) -> Option<Next> {
        let posts = self.scene.discord.public(thread);
        let call = posts.iter().rfind(|post| post.content.contains("this is your table"))?;
        let table = posts.iter().rfind(|post| post.id > call.id && post.button("My hand").is_some())?;
        self.named_in(call).into_iter().filter(|user| players.contains(user)).find_map(|user| {
            if !self.arrived.borrow().contains(&(user, call.id)) {
                return Some(Next::Arrive { user, call: call.id, table: table.clone() });
            }
            let hand = self.scene.discord.view(user, thread).into_iter().rfind(|it| it.button("Refresh").is_some())?;
            (!ways_on(&hand).is_empty()).then_some(Next::Play(user, hand))
        })
    }

    async fn play_until(&self, players: &[UserId], end: &str) {
        self.play_while(players, || !self.scene.transcript().contains(end)).await;
    }

    /// These people go wherever they are called, and play.
    async fn play_while(&self, players: &[UserId], goes_on: impl Fn() -> bool) {
        let (scene, discord) = (&self.scene, &self.scene.discord);
        for step in 0.. {
            let next = |_: &_| match goes_on() {
                false => Some(Next::Stop),
                true => {
                    // Each table in turn, so that all are in play at once.
                    let threads = self.threads();
                    threads.iter().cycle().skip(step).take(threads.len()).find_map(|&it| self.next_in(it, players))
                }
            };
            match discord.wait_until("a turn", next).await {
                Next::Arrive { user, call, table } => {
                    let button = &table.button("My hand").unwrap().custom_id;
                    if let Some(answer) = discord.try_press_id(user, &table, button).await
                        && !scene.was_slowed(&answer).await
                    {
                        self.arrived.borrow_mut().insert((user, call));
                    }
                }
                Next::Play(user, hand) => {
                    let card = &scene.pick(&hand, &ways_on(&hand)).custom_id;
                    if let Some(answer) = discord.try_press_id(user, &hand, card).await {
                        scene.was_slowed(&answer).await;
                    }
                }
                Next::Stop => return,
            }
        }
    }

    /// The rows of the CSV, below its headings: place, name, points, losses, and each stage's points.
    async fn standings(&self) -> Vec<Vec<String>> {
        let [reader] = self.scene.people(["Reader"]);
        let text = self.scene.download(reader, &self.press(reader, "My place").await, "Export as CSV").await;
        let text = text.replace('\u{200b}', "");
        text.lines().skip(1).map(|line| line.split(',').map(String::from).collect()).collect()
    }
}
