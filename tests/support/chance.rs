//! Naming the seed or the deal. The bot reads both from a file, and people's choices follow the same seed.

use std::{env, fs, path::PathBuf, sync::LazyLock};

use bondi::internals::cards::Hand;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use regex::Regex;
use serde_json::{Value, json};
use standin::{Button, Message, UserId};

use super::{Scene, cards_in};

static TURN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#""(?:play|pick|take)":\[?(\d+)"#).unwrap());

pub fn number_from(variable: &str, default: u64) -> u64 {
    env::var(variable).map_or(default, |text| text.parse().unwrap_or_else(|_| panic!("{variable} is not a number")))
}

/// For every scene that names none.
pub fn default_seed() -> u64 {
    number_from("BONDI_TEST_SEED", 1)
}

pub fn turn_of(hand: &Message) -> Option<u64> {
    hand.buttons().into_iter().find_map(|button| TURN.captures(&button.custom_id)?[1].parse().ok())
}

impl Scene {
    pub fn chance_file(&self) -> PathBuf {
        self.folder.path().join("chance.json")
    }

    /// Decides all seating, deals and choices from now on.
    pub fn set_seed(&self, seed: u64) {
        self.seed.set(seed);
        self.write_chance(json!({ "seed": seed }));
    }

    /// Every match that starts from now on is first dealt these hands.
    pub fn stack_hands(&self, hands: &[&str]) {
        let hands: Vec<Hand> = hands.iter().map(|hand| cards_in(hand)).collect();
        self.write_chance(json!({ "seed": self.seed.get(), "hands": hands }));
    }

    /// Starts a match with these hands, and has everyone fetch theirs. The people take the first seats in this order,
    /// computer players the rest, and seat 0 leads. Later rounds follow the seed.
    pub async fn deal_hands(&self, people: &[UserId], options: Value, house_rules: &[(&str, &str)], hands: &[&str]) {
        self.stack_hands(hands);
        match options["solo"] == true {
            true => drop(self.start(people[0], options).await),
            false => self.deal(people, options, house_rules).await,
        }
        self.sees("is dealt").await;
        self.set_seed(self.seed.get());
        self.fetch_hands(people).await;
    }

    /// One of the hand's buttons. The choice varies with the turn, or the same cards could go round for ever.
    pub fn pick<'a>(&self, hand: &Message, ways: &[&'a Button]) -> &'a Button {
        ways.choose(&mut Xoshiro256PlusPlus::seed_from_u64(self.seed.get() << 32 | turn_of(hand).unwrap_or(0))).unwrap()
    }

    /// By renaming, so that the bot never reads half of it.
    fn write_chance(&self, script: Value) {
        let draft = self.chance_file().with_extension("draft");
        fs::write(&draft, script.to_string()).unwrap();
        fs::rename(draft, self.chance_file()).unwrap();
    }
}
