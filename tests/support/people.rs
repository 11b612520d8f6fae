//! What people do, using nothing but what they can see.

use std::sync::LazyLock;

use bondi::internals::cards::{Card, Hand};
use regex::Regex;
use serde_json::{Value, json};
use standin::{Answer, Button, Discord, Message, UserId};

use super::{Scene, eventually};

/// Cards as people read them, and as button ids hold them.
static CARD: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"((?:10|[2-9JQKA])[♠♥♦♣])|"([2-9TJQKA][SHDC])""#).unwrap());

pub fn cards_in(text: &str) -> Hand {
    CARD.captures_iter(text).map(|found| found.extract::<1>().1[0].parse::<Card>().unwrap()).collect()
}

pub fn cards_on_buttons(hand: &Message) -> Hand {
    cards_in(&hand.buttons().iter().map(|button| &*button.label).collect::<String>())
}

pub fn legal_buttons(hand: &Message) -> Vec<&Button> {
    hand.buttons().into_iter().filter(|button| !button.disabled && !cards_in(&button.label).is_empty()).collect()
}

/// What brings the person's turn on: a legal card or, if the open suit of a big hand has none, another suit's tab.
pub fn ways_on(hand: &Message) -> Vec<&Button> {
    let legal = legal_buttons(hand);
    if !legal.is_empty() || !hand.text().contains("Your turn") {
        return legal;
    }
    let is_tab = |button: &&Button| !button.disabled && button.label.starts_with(['♠', '♥', '♦', '♣']);
    hand.buttons().into_iter().filter(is_tab).collect()
}

impl Scene {
    pub fn people<const N: usize>(&self, names: [&str; N]) -> [UserId; N] {
        names.map(|name| self.discord.add_user(name))
    }

    pub async fn run(&self, user: UserId, subcommand: &str) -> Answer {
        self.discord.command(user, self.channel, &format!("bondi {subcommand}"), json!({})).await
    }

    pub async fn start(&self, user: UserId, options: Value) -> Answer {
        self.discord.command(user, self.channel, "bondi start", options).await
    }

    /// The first person opens a lobby, and the others join it.
    pub async fn lobby(&self, people: &[UserId], mut options: Value) -> Message {
        // A stalled machine must not time anyone out.
        if self.is_on_real_time() && options["timer"].is_null() {
            options["timer"] = "24h".into();
        }
        self.start(people[0], options).await;
        let lobby = self.public_with("Join").await;
        for &guest in &people[1..] {
            self.discord.press(guest, &lobby, "Join").await;
        }
        lobby
    }

    pub async fn deal(&self, people: &[UserId], options: Value, house_rules: &[(&str, &str)]) {
        let lobby = self.lobby(people, options).await;
        if !house_rules.is_empty() {
            let menu = self.discord.press(people[0], &lobby, "House rules").await;
            for &(setting, value) in house_rules {
                let answer = self.choose(people[0], menu.message(), setting, value).await;
                assert!(answer.contains('✅'), "{answer}");
            }
        }
        self.discord.press(people[0], &lobby, "Deal").await;
    }

    /// Picks a setting and then picks or types its value. Returns what the menu says afterwards.
    pub async fn choose(&self, user: UserId, menu: &Message, setting: &str, value: &str) -> String {
        let menu = self.discord.message(menu.id).unwrap();
        let opened = self.discord.select(user, &menu, "Choose a setting", &[setting]).await.message().clone();
        if opened.button("Type a value").is_none() {
            return self.discord.select(user, &opened, "Choose a value", &[value]).await.text();
        }
        // A bot that has had to defer can no longer open a form, and the person then presses again.
        let form = eventually(setting, async || self.discord.press(user, &opened, "Type a value").await.modal).await;
        self.discord.submit(user, &form, &[value]).await.text()
    }

    /// The bot's public messages in the channel, oldest first.
    pub fn posts(&self) -> Vec<Message> {
        self.discord.public(self.channel).into_iter().filter(Message::is_from_bot).collect()
    }

    pub fn transcript(&self) -> String {
        self.posts().iter().map(Message::text).collect::<Vec<_>>().join("\n")
    }

    /// Waits for a public message with this button, and returns the newest.
    pub async fn public_with(&self, label: &str) -> Message {
        self.discord.wait_until(label, |_| self.posts().into_iter().rfind(|post| post.button(label).is_some())).await
    }

    /// Waits for a public message with this text, and returns the newest.
    pub async fn sees(&self, text: &str) -> Message {
        self.discord.wait_until(text, |_| self.posts().into_iter().rfind(|post| post.text().contains(text))).await
    }

    pub fn hands_of(&self, user: UserId) -> Vec<Message> {
        let view = self.discord.view(user, self.channel).into_iter();
        view.filter(|message| message.only_for.is_some() && message.button("Refresh").is_some()).collect()
    }

    pub async fn fetch_hands(&self, people: &[UserId]) {
        for &user in people {
            self.run(user, "hand").await;
        }
    }

    /// Waits until the person's newest hand has this text.
    pub async fn hand_saying(&self, user: UserId, text: &str) -> Message {
        let found = |_: &Discord| self.hands_of(user).pop().filter(|hand| hand.text().contains(text));
        self.discord.wait_until(&format!("a hand saying {text}"), found).await
    }

    /// One of these people whose hand shows that it is their turn, with that hand.
    pub fn whose_turn(&self, people: &[UserId]) -> Option<(UserId, Message)> {
        let hands = people.iter().filter_map(|&user| Some((user, self.hands_of(user).pop()?)));
        hands.into_iter().find(|(_, hand)| !ways_on(hand).is_empty())
    }

    pub async fn turn(&self, people: &[UserId]) -> (UserId, Message) {
        self.discord.wait_until("someone's turn", |_| self.whose_turn(people)).await
    }

    /// Presses a legal card, or a tab to find one.
    pub async fn play_from(&self, user: UserId, hand: &Message) -> Answer {
        let answer = self.discord.press(user, hand, &self.pick(hand, &ways_on(hand)).label).await;
        self.was_slowed(&answer).await;
        answer
    }

    pub async fn play_card(&self, user: UserId, label: &str) -> Answer {
        let pressable = |hand: &Message| hand.button(label).is_some_and(|button| !button.disabled);
        let hand = self.discord.wait_until(label, |_| self.hands_of(user).pop().filter(pressable)).await;
        self.discord.press(user, &hand, label).await
    }

    /// The next turn, or `None` once the channel shows `end`.
    pub async fn turn_before(&self, people: &[UserId], end: &str) -> Option<(UserId, Message)> {
        let next = |_: &Discord| match self.transcript().contains(end) {
            true => Some(None),
            false => self.whose_turn(people).map(Some),
        };
        self.discord.wait_until(&format!("a turn or {end}"), next).await
    }

    /// The same people in another channel of the server, from now on.
    pub fn move_to_new_channel(&mut self) {
        self.channel = self.discord.add_channel(self.guild);
    }

    pub async fn play_until(&self, people: &[UserId], end: &str) {
        while let Some((user, hand)) = self.turn_before(people, end).await {
            self.play_from(user, &hand).await;
        }
    }
}
