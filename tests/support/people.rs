//! What people do on Discord: run commands, read messages and press buttons. They use only what they can see.
//!
//! A "post" is a public message of the bot's. A "hand" is the private message that has a player's cards as buttons.

use std::sync::LazyLock;

use bondi::internals::cards::{Card, Hand};
use regex::Regex;
use serde_json::{Value, json};
use standin::{Answer, Button, Discord, Message, UserId};

use super::{Scene, eventually};

/// Matches a card as people read it (`10♥`), or as a button's id has it (`"TH"`).
static CARD: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"((?:10|[2-9JQKA])[♠♥♦♣])|"([2-9TJQKA][SHDC])""#).unwrap());

/// Every card that the text names.
pub fn cards_in(text: &str) -> Hand {
    let cards = CARD.captures_iter(text).map(|found| {
        let (_, [card]) = found.extract();
        card.parse::<Card>().unwrap()
    });
    cards.collect()
}

pub fn cards_on_buttons(hand: &Message) -> Hand {
    let labels: String = hand.buttons().iter().map(|button| &*button.label).collect();
    cards_in(&labels)
}

/// The hand's card buttons that are enabled.
pub fn legal_buttons(hand: &Message) -> Vec<&Button> {
    hand.buttons().into_iter().filter(|button| !button.disabled && !cards_in(&button.label).is_empty()).collect()
}

/// The buttons that move a turn on: the legal cards or, if a big hand's open suit has none, the other suits' tabs.
/// There are none if it is not this person's turn.
pub fn turn_buttons(hand: &Message) -> Vec<&Button> {
    let legal = legal_buttons(hand);
    if !legal.is_empty() || !hand.text().contains("Your turn") {
        return legal;
    }

    let is_tab = |button: &&Button| !button.disabled && button.label.starts_with(['♠', '♥', '♦', '♣']);
    hand.buttons().into_iter().filter(is_tab).collect()
}

impl Scene {
    /// Adds Discord users with these names.
    pub fn people<const N: usize>(&self, names: [&str; N]) -> [UserId; N] {
        names.map(|name| self.discord.add_user(name))
    }

    /// Makes everything from now on happen in a new channel of the same server.
    pub fn move_to_new_channel(&mut self) {
        self.channel = self.discord.add_channel(self.guild);
    }

    /// Runs `/bondi SUBCOMMAND` with no options.
    pub async fn run(&self, user: UserId, subcommand: &str) -> Answer {
        self.discord.command(user, self.channel, &format!("bondi {subcommand}"), json!({})).await
    }

    /// Runs `/bondi start`.
    pub async fn start(&self, user: UserId, options: Value) -> Answer {
        self.discord.command(user, self.channel, "bondi start", options).await
    }

    /// The first person opens a lobby, and the others join it. Returns the lobby's post from before they joined.
    pub async fn open_lobby(&self, people: &[UserId], mut options: Value) -> Message {
        // A stalled machine must not time anyone out.
        if self.is_on_real_time() && options["timer"].is_null() {
            options["timer"] = "24h".into();
        }
        self.start(people[0], options).await;

        let lobby = self.wait_for_button("Join").await;
        for &joiner in &people[1..] {
            self.discord.press(joiner, &lobby, "Join").await;
        }
        lobby
    }

    /// Opens a lobby for these people, sets each house rule (a setting's label and its value), and deals.
    pub async fn deal(&self, people: &[UserId], options: Value, house_rules: &[(&str, &str)]) {
        let host = people[0];
        let lobby = self.open_lobby(people, options).await;

        if !house_rules.is_empty() {
            let menu = self.discord.press(host, &lobby, "House rules").await;
            for &(setting, value) in house_rules {
                let answer = self.change_setting(host, menu.message(), setting, value).await;
                assert!(answer.contains('✅'), "{answer}");
            }
        }
        self.discord.press(host, &lobby, "Deal").await;
    }

    /// Picks a setting in a menu, and then picks or types its value. Returns what the menu says afterwards.
    pub async fn change_setting(&self, user: UserId, menu: &Message, setting: &str, value: &str) -> String {
        let menu = self.discord.message(menu.id).unwrap();
        let mut selects = menu.selects().into_iter();
        let settings = selects.find(|select| select.options.iter().any(|option| option.label == setting));
        let settings = settings.unwrap_or_else(|| panic!("no {setting} in {menu}"));
        let opened = self.discord.select(user, &menu, &settings.placeholder, &[setting]).await.message().clone();
        if opened.button("Type a value").is_none() {
            return self.discord.select(user, &opened, "Choose a value", &[value]).await.text();
        }

        // A bot that has had to defer its answer can no longer open a form, so the person presses again.
        let form = eventually(setting, async || self.discord.press(user, &opened, "Type a value").await.modal).await;
        self.discord.submit(user, &form, &[value]).await.text()
    }

    /// The bot's public messages in the channel, oldest first.
    pub fn posts(&self) -> Vec<Message> {
        self.discord.public(self.channel).into_iter().filter(Message::is_from_bot).collect()
    }

    /// The text of all the posts in the channel.
    pub fn transcript(&self) -> String {
        self.posts().iter().map(Message::text).collect::<Vec<_>>().join("\n")
    }

    /// Waits for a post with this button, and returns the newest one.
    pub async fn wait_for_button(&self, label: &str) -> Message {
        self.discord.wait_until(label, |_| self.posts().into_iter().rfind(|post| post.button(label).is_some())).await
    }

    /// Waits for a post that contains this text, and returns the newest one.
    pub async fn wait_for_post(&self, text: &str) -> Message {
        self.discord.wait_until(text, |_| self.posts().into_iter().rfind(|post| post.text().contains(text))).await
    }

    /// Waits until this person sees a wanted message in the channel, public or private, and returns the oldest one.
    pub async fn wait_for_message(&self, user: UserId, what: &str, is_wanted: impl Fn(&Message) -> bool) -> Message {
        let find = |discord: &Discord| discord.view(user, self.channel).into_iter().find(&is_wanted);
        self.discord.wait_until(what, find).await
    }

    /// The person's hands in the channel, oldest first.
    pub fn hands_of(&self, user: UserId) -> Vec<Message> {
        let is_hand = |message: &Message| message.only_for.is_some() && message.button("Refresh").is_some();
        self.discord.view(user, self.channel).into_iter().filter(is_hand).collect()
    }

    /// Has each person run `/bondi hand`.
    pub async fn fetch_hands(&self, people: &[UserId]) {
        for &user in people {
            self.run(user, "hand").await;
        }
    }

    /// Waits until the person's newest hand contains this text.
    pub async fn wait_for_hand(&self, user: UserId, text: &str) -> Message {
        let find = |_: &Discord| self.hands_of(user).pop().filter(|hand| hand.text().contains(text));
        self.discord.wait_until(&format!("a hand saying {text}"), find).await
    }

    /// Whichever of these people has a hand that shows it is their turn, with that hand.
    pub fn whose_turn(&self, people: &[UserId]) -> Option<(UserId, Message)> {
        let mut hands = people.iter().filter_map(|&user| Some((user, self.hands_of(user).pop()?)));
        hands.find(|(_, hand)| !turn_buttons(hand).is_empty())
    }

    /// Waits until it is the turn of one of these people. Returns that person and their hand.
    pub async fn wait_for_turn(&self, people: &[UserId]) -> (UserId, Message) {
        self.discord.wait_until("someone's turn", |_| self.whose_turn(people)).await
    }

    /// Like `wait_for_turn`, but returns `None` once a post contains `end`.
    pub async fn next_turn_before(&self, people: &[UserId], end: &str) -> Option<(UserId, Message)> {
        let turn_or_end = |_: &Discord| {
            let has_ended = self.transcript().contains(end);
            if has_ended { Some(None) } else { self.whose_turn(people).map(Some) }
        };
        self.discord.wait_until(&format!("a turn or {end}"), turn_or_end).await
    }

    /// Presses one of the hand's legal cards, or a suit's tab to find one.
    pub async fn play_any_card(&self, user: UserId, hand: &Message) -> Answer {
        let button = self.pick_button(hand, &turn_buttons(hand));
        let answer = self.discord.press(user, hand, &button.label).await;
        self.wait_if_rate_limited(&answer).await;
        answer
    }

    /// Waits until the person's hand has this card, or any other button, enabled. Then presses it.
    pub async fn play_card(&self, user: UserId, label: &str) -> Answer {
        let is_enabled = |hand: &Message| hand.button(label).is_some_and(|button| !button.disabled);
        let hand = self.discord.wait_until(label, |_| self.hands_of(user).pop().filter(is_enabled)).await;
        self.discord.press(user, &hand, label).await
    }

    /// Has these people play their turns until a post contains `end`.
    pub async fn play_until(&self, people: &[UserId], end: &str) {
        while let Some((user, hand)) = self.next_turn_before(people, end).await {
            self.play_any_card(user, &hand).await;
        }
    }
}
