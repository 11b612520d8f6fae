//! Tournaments, as their organisers and players meet them.

mod kills;
mod mishaps;
mod organising;

use std::{cell::RefCell, collections::BTreeSet};

use serde_json::{Value, json};
use standin::{ChannelId, Discord, Message, MessageId, UserId};

use crate::support::{Scene, turn_buttons};

const CHAMPION: &str = "is the champion!";
/// Short hands, in which people still cut and pick up.
const HANDS: [&str; 4] = ["2♠ 9♥ 4♦ J♣", "3♠ 8♥ K♠ 5♣", "4♠ 7♥ 6♦ 8♦", "5♠ 6♥ Q♦ 2♣"];

/// A tournament on Discord, with its organiser and the people who may enter it.
struct Tournament {
    scene: Scene,
    organiser: UserId,
    /// The people are named `P1`, `P2` and so on.
    people: Vec<UserId>,
    /// Who has fetched their hand, with the seating post that they followed.
    arrived: RefCell<BTreeSet<(UserId, MessageId)>>,
}

/// The next thing that the players do.
enum Next {
    FetchHand { user: UserId, seating_post: MessageId, table: Message },
    Play { user: UserId, hand: Message },
    Stop,
}

/// One row of a tournament's standings, from its CSV export.
#[derive(Debug, PartialEq)]
struct Standing {
    place: String,
    name: String,
    points: String,
    losses: String,
    /// The points of each stage, which are empty where the person did not play, and any columns after them.
    stage_points: Vec<String>,
}

impl Standing {
    fn parse(line: &str) -> Standing {
        let mut cells = line.split(',').map(String::from);
        Standing {
            place: cells.next().unwrap(),
            name: cells.next().unwrap(),
            points: cells.next().unwrap(),
            losses: cells.next().unwrap(),
            stage_points: cells.collect(),
        }
    }
}

impl Tournament {
    /// Adds the organiser and so many people to the scene, and opens no tournament yet.
    fn new(scene: Scene, people: usize) -> Tournament {
        scene.stack_hands(&HANDS);
        let people = (1..=people).map(|number| scene.discord.add_user(&format!("P{number}"))).collect();
        Tournament { organiser: scene.discord.add_user("Zoya"), people, scene, arrived: RefCell::default() }
    }

    /// Opens a tournament with one round a stage, and signs everyone up.
    async fn open(scene: Scene, people: usize, mut options: Value) -> Tournament {
        let tournament = Tournament::new(scene, people);
        options["rounds"] = 1.into();
        tournament.command(options).await;
        tournament.sign_up(&tournament.people).await;
        tournament
    }

    /// Like `open`, and waits until the first stage is seated.
    async fn started(people: usize, stages: u8) -> Tournament {
        let tournament = Tournament::open(Scene::new().await, people, json!({ "stages": stages })).await;
        tournament.press(tournament.organiser, "Start now").await;
        tournament.wait_for_tables(people / 4).await;
        tournament
    }

    /// Has the organiser run `/bondi tournament`.
    async fn command(&self, options: Value) -> Message {
        let answer = self.scene.discord.command(self.organiser, self.scene.channel, "bondi tournament", options).await;
        answer.message().clone()
    }

    async fn sign_up(&self, people: &[UserId]) {
        for &user in people {
            assert!(self.press(user, "Sign up").await.text().starts_with("You are"));
        }
    }

    /// Presses a button in the tournament's channel.
    async fn press(&self, user: UserId, label: &str) -> Message {
        let post = self.scene.wait_for_button(label).await;
        self.press_on(user, &post, label).await
    }

    async fn press_on(&self, user: UserId, message: &Message, label: &str) -> Message {
        self.scene.discord.press(user, message, label).await.message().clone()
    }

    fn threads(&self) -> Vec<ChannelId> {
        self.scene.discord.threads(self.scene.channel)
    }

    /// The posts that have told people which table is theirs, oldest first. Each table has one.
    fn seating_posts(&self) -> Vec<Message> {
        let posts = self.threads().into_iter().flat_map(|thread| self.scene.discord.public(thread));
        let mut seating_posts = Vec::from_iter(posts.filter(is_seating_post));
        seating_posts.sort_by_key(|post| post.id);
        seating_posts
    }

    /// Waits until at least so many tables have been seated, and returns their seating posts.
    async fn wait_for_tables(&self, tables: usize) -> Vec<Message> {
        let find = |_: &Discord| Some(self.seating_posts()).filter(|posts| posts.len() >= tables);
        self.scene.discord.wait_until("the tables", find).await
    }

    /// The people whom a post mentions.
    fn named_in(&self, post: &Message) -> Vec<UserId> {
        self.people.iter().copied().filter(|user| post.content.contains(&format!("<@{user}>"))).collect()
    }

    /// What one of these players can do now at the newest table in a thread.
    fn next_in(&self, thread: ChannelId, players: &[UserId]) -> Option<Next> {
        let posts = self.scene.discord.public(thread);
        let seating_post = posts.iter().rfind(|post| is_seating_post(post))?;
        let table = posts.iter().rfind(|post| post.id > seating_post.id && post.button("My hand").is_some())?;

        let mut seated = self.named_in(seating_post).into_iter().filter(|user| players.contains(user));
        seated.find_map(|user| {
            if !self.arrived.borrow().contains(&(user, seating_post.id)) {
                return Some(Next::FetchHand { user, seating_post: seating_post.id, table: table.clone() });
            }

            let messages = self.scene.discord.view(user, thread);
            let hand = messages.into_iter().rfind(|message| message.button("Refresh").is_some())?;
            (!turn_buttons(&hand).is_empty()).then_some(Next::Play { user, hand })
        })
    }

    async fn play_until(&self, players: &[UserId], end: &str) {
        self.play_while(players, || !self.scene.transcript().contains(end)).await;
    }

    /// Has these players go to each table that they are seated at and play, for as long as `goes_on` says.
    async fn play_while(&self, players: &[UserId], goes_on: impl Fn() -> bool) {
        let scene = &self.scene;
        let discord = &scene.discord;
        for step in 0.. {
            let find_next = |_: &Discord| {
                if !goes_on() {
                    return Some(Next::Stop);
                }

                // Each step starts looking at another table, so that all the tables are in play at once.
                let threads = self.threads();
                let mut rotated = threads.iter().cycle().skip(step).take(threads.len());
                rotated.find_map(|&thread| self.next_in(thread, players))
            };

            match discord.wait_until("a turn", find_next).await {
                Next::FetchHand { user, seating_post, table } => {
                    let button = &table.button("My hand").unwrap().custom_id;
                    if let Some(answer) = discord.try_press_id(user, &table, button).await
                        && !scene.wait_if_rate_limited(&answer).await
                    {
                        self.arrived.borrow_mut().insert((user, seating_post));
                    }
                }
                Next::Play { user, hand } => {
                    let card = &scene.pick_button(&hand, &turn_buttons(&hand)).custom_id;
                    if let Some(answer) = discord.try_press_id(user, &hand, card).await {
                        scene.wait_if_rate_limited(&answer).await;
                    }
                }
                Next::Stop => return,
            }
        }
    }

    async fn standings(&self) -> Vec<Standing> {
        let [reader] = self.scene.people(["Reader"]);
        let page = self.press(reader, "My place").await;
        let csv = self.scene.download(reader, &page, "Export as CSV").await;
        csv.replace('\u{200b}', "").lines().skip(1).map(Standing::parse).collect()
    }
}

fn is_seating_post(post: &Message) -> bool {
    post.content.contains("this is your table")
}
