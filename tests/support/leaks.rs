//! Reads every version of every message, and fails the test on a card that the message's readers may not know yet.

use bondi::internals::{
    cards::{Card, Hand},
    rules::{Move, Round},
};
use regex::Regex;
use standin::{Message, UserId};

use super::{Scene, StoredRound, cards_in, chance::turn_of};

/// Checks the messages of one match for leaked cards.
pub struct LeakChecker {
    seating: Vec<Option<UserId>>,
    /// How much of Discord's message history has been checked or skipped.
    messages_seen: usize,
    /// The number of the round that the public messages have reached.
    public_round: usize,
    round_number: Regex,
    emoji_name: Regex,
    /// How many cards the checked messages showed, so that a test can tell that the check found any.
    pub cards_checked: usize,
}

impl LeakChecker {
    pub async fn new(scene: &Scene) -> LeakChecker {
        // Earlier messages, in other channels, are about other matches.
        let is_here = |message: &Message| message.channel == scene.channel;
        let earlier_messages = scene.discord.history().iter().position(is_here).unwrap_or(0);

        LeakChecker {
            seating: scene.seating().await,
            messages_seen: earlier_messages,
            public_round: 1,
            round_number: Regex::new(r"Round (\d+)").unwrap(),
            emoji_name: Regex::new(r"(\w{2,3})_v\d").unwrap(),
            cards_checked: 0,
        }
    }

    /// Checks the messages since the last call.
    /// Call it before each press, while the table waits: the stored log then says exactly which cards are public.
    pub async fn check(&mut self, scene: &Scene) {
        let messages = scene.discord.history_from(self.messages_seen);
        self.messages_seen += messages.len();

        let rounds = scene.stored_rounds().await;
        for message in &messages {
            assert_eq!(self.leaks(message, &rounds), Hand::EMPTY, "hidden cards in\n{message}");
        }
    }

    /// The cards that a message shows and should not.
    pub fn leaks(&mut self, message: &Message, rounds: &[StoredRound]) -> Hand {
        let text = message.text();
        let named_round = self.round_number.captures(&text).map(|found| found[1].parse::<usize>().unwrap());

        let allowed = if let Some(user) = message.only_for {
            let round_number = named_round.or_else(|| round_of_buttons(message, rounds));
            round_number.map_or(Hand::EMPTY, |number| self.known_to(user, &rounds[number - 1]))
        } else {
            self.public_round = named_round.unwrap_or(self.public_round);
            self.allowed_in_public(&text, rounds)
        };

        let shown = self.cards_shown(message);
        self.cards_checked += shown.len();
        shown.minus(allowed)
    }

    fn known_to(&self, user: UserId, stored: &StoredRound) -> Hand {
        let seat = self.seating.iter().position(|&seated| seated == Some(user));
        let own_cards = seat.map_or(Hand::EMPTY, |seat| stored.held[seat]);
        known_to_all(&stored.round).plus(own_cards)
    }

    fn allowed_in_public(&self, text: &str, rounds: &[StoredRound]) -> Hand {
        let this_round = &rounds[self.public_round - 1];
        let announced_round = rounds.get(self.public_round).filter(|_| text.contains("Next deal's handicap"));
        let next_handicap = announced_round.map_or(Hand::EMPTY, |next| handicap(&next.round));
        known_to_all(&this_round.round).plus(next_handicap)
    }

    /// Every card in a message's text, and in its buttons' labels, ids and emojis.
    fn cards_shown(&self, message: &Message) -> Hand {
        let mut parts = vec![message.text()];
        for button in message.buttons() {
            parts.push(button.label.clone());
            parts.push(button.custom_id.clone());
            parts.extend(button.emoji.clone());
        }
        let text = parts.join(" ");

        let as_emojis: Hand =
            self.emoji_name.captures_iter(&text).map(|found| found[1].parse::<Card>().unwrap()).collect();
        cards_in(&text).union(as_emojis).distinct()
    }
}

fn handicap(round: &Round) -> Hand {
    round.deal().handicap.iter().flat_map(|handicap| handicap.cards()).collect()
}

fn known_to_all(round: &Round) -> Hand {
    let played = round.moves().iter().filter_map(|step| match *step {
        Move::Play(card) | Move::Draw(card) => Some(card),
        Move::Take(_) => None,
    });
    played.collect::<Hand>().plus(handicap(round))
}

/// The number of the round that a hand's buttons are for. Their turn number counts the match's deals and moves.
fn round_of_buttons(hand: &Message, rounds: &[StoredRound]) -> Option<usize> {
    let turn = turn_of(hand)?;
    let mut last_turn = 0;
    for (index, stored) in rounds.iter().enumerate() {
        last_turn += 1 + stored.round.moves().len() as u64;
        if turn <= last_turn {
            return Some(index + 1);
        }
    }
    None
}
