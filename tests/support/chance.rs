//! Makes a test repeatable by fixing its seed or its deal.
//!
//! The bot reads both from the scene's chance file, and the people's choices of card follow the same seed.

use std::{env, fs, path::PathBuf, sync::LazyLock};

use bondi::internals::cards::Hand;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use regex::Regex;
use serde_json::{Value, json};
use standin::{Button, Message, UserId};

use super::{Scene, cards_in};

/// Captures the turn number in a button's id.
static TURN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#""(?:play|pick|take)":\[?(\d+)"#).unwrap());

/// Reads a number from an environment variable.
pub fn env_number(variable: &str, default: u64) -> u64 {
    let Ok(text) = env::var(variable) else { return default };
    text.parse().unwrap_or_else(|_| panic!("{variable} is not a number"))
}

/// The seed of every scene that sets none itself.
pub fn default_seed() -> u64 {
    env_number("BONDI_TEST_SEED", 1)
}

/// The number of the turn that a hand's buttons are for.
pub fn turn_of(hand: &Message) -> Option<u64> {
    hand.buttons().into_iter().find_map(|button| TURN.captures(&button.custom_id)?[1].parse().ok())
}

impl Scene {
    pub fn chance_file(&self) -> PathBuf {
        self.folder.path().join("chance.json")
    }

    /// Sets the seed that decides all seating, deals and choices from now on.
    pub fn set_seed(&self, seed: u64) {
        self.seed.set(seed);
        self.write_chance_file(json!({ "seed": seed }));
    }

    /// Stacks the deck: every match that starts from now on has these hands as its first deal.
    pub fn stack_hands(&self, hands: &[&str]) {
        let hands: Vec<Hand> = hands.iter().map(|hand| cards_in(hand)).collect();
        self.write_chance_file(json!({ "seed": self.seed.get(), "hands": hands }));
    }

    /// Starts a match with these hands, and has everyone fetch theirs. The people take the first seats in this order,
    /// computer players take the rest, and seat 0 leads. Later rounds follow the seed.
    pub async fn deal_hands(&self, people: &[UserId], options: Value, house_rules: &[(&str, &str)], hands: &[&str]) {
        self.stack_hands(hands);
        if options["solo"] == true {
            self.start(people[0], options).await;
        } else {
            self.deal(people, options, house_rules).await;
        }
        self.wait_for_post("is dealt").await;

        // This unstacks the deck for later matches.
        self.set_seed(self.seed.get());
        self.fetch_hands(people).await;
    }

    /// Picks one of a hand's buttons. The choice varies with the turn, or the same cards could go round for ever.
    pub fn pick_button<'a>(&self, hand: &Message, buttons: &[&'a Button]) -> &'a Button {
        let turn = turn_of(hand).unwrap_or(0);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed.get() << 32 | turn);
        buttons.choose(&mut rng).unwrap()
    }

    /// Replaces the file by renaming a draft, so that the bot never reads half of it.
    fn write_chance_file(&self, contents: Value) {
        let draft = self.chance_file().with_extension("draft");
        fs::write(&draft, contents.to_string()).unwrap();
        fs::rename(draft, self.chance_file()).unwrap();
    }
}
