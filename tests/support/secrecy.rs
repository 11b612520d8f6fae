//! Follows every version of every message, and fails on a card that its readers may not know yet.

use bondi::internals::{
    cards::{Card, Hand},
    rules::{Move, Round},
};
use regex::Regex;
use standin::{Message, UserId};

use super::{Scene, StoredRound, cards_in, chance::turn_of};

pub struct Watcher {
    seating: Vec<Option<UserId>>,
    seen: usize,
    /// The round that the public messages have got to.
    public_round: usize,
    round_number: Regex,
    emoji_name: Regex,
    pub cards_checked: usize,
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

/// A turn counts deals and moves.
fn round_of_its_buttons(hand: &Message, rounds: &[StoredRound]) -> Option<usize> {
    let (turn, mut last_turn) = (turn_of(hand)?, 0);
    let has_it = |stored: &StoredRound| {
        last_turn += 1 + stored.round.moves().len() as u64;
        turn <= last_turn
    };
    Some(rounds.iter().position(has_it)? + 1)
}

impl Watcher {
    pub async fn new(scene: &Scene) -> Watcher {
        // Earlier messages, in other channels, are about other matches.
        let is_here = |message: &Message| message.channel == scene.channel;
        let first_seen = scene.discord.history().iter().position(is_here).unwrap_or(0);
        let round_number = Regex::new(r"Round (\d+)").unwrap();
        Watcher {
            seating: scene.seating().await,
            seen: first_seen,
            public_round: 1,
            round_number,
            emoji_name: Regex::new(r"(\w{2,3})_v\d").unwrap(),
            cards_checked: 0,
        }
    }

    /// Call it before each press, while the table waits: the log then says exactly what is public.
    pub async fn check(&mut self, scene: &Scene) {
        let messages = scene.discord.history_from(self.seen);
        self.seen += messages.len();
        let rounds = scene.stored_rounds().await;
        for message in &messages {
            assert_eq!(self.leaks(message, &rounds), Hand::EMPTY, "hidden cards in\n{message}");
        }
    }

    fn pictures_in(&self, text: &str) -> Hand {
        self.emoji_name.captures_iter(text).map(|found| found[1].parse::<Card>().unwrap()).collect()
    }

    pub fn leaks(&mut self, message: &Message, rounds: &[StoredRound]) -> Hand {
        let text = message.text();
        let named = self.round_number.captures(&text).map(|found| found[1].parse::<usize>().unwrap());
        let allowed = match (message.only_for, named.or_else(|| round_of_its_buttons(message, rounds))) {
            (Some(_), None) => Hand::EMPTY,
            (Some(user), Some(number)) => {
                let seat = self.seating.iter().position(|&seated| seated == Some(user));
                let StoredRound { round, held } = &rounds[number - 1];
                known_to_all(round).plus(seat.map_or(Hand::EMPTY, |seat| held[seat]))
            }
            (None, _) => {
                self.public_round = named.unwrap_or(self.public_round);
                let next = rounds.get(self.public_round).filter(|_| text.contains("Next deal's handicap"));
                known_to_all(&rounds[self.public_round - 1].round)
                    .plus(next.map_or(Hand::EMPTY, |it| handicap(&it.round)))
            }
        };
        let buttons = message.buttons().into_iter().map(|button| format!("{} {}", button.label, button.custom_id));
        let pictured = message.buttons().into_iter().filter_map(|button| button.emoji.clone());
        let all = buttons.chain(pictured).fold(text.clone(), |all, one| all + " " + &one);
        let shown = cards_in(&all).union(self.pictures_in(&all)).distinct();
        self.cards_checked += shown.len();
        shown.minus(allowed)
    }
}
