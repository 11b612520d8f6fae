//! House rules in words: their names, and why a choice is refused.

use std::time::Duration;

use super::{Words, say};
use crate::{
    ai::Level,
    cards::Suit,
    people::PersonId,
    rules::{Preset, Scoring},
    table::{LobbyView, Pace, Seating, Setup, SetupError},
};

impl Words {
    pub fn preset_title(self, preset: Preset) -> String {
        match preset {
            Preset::Bondi => say!(self, "value-preset-bondi"),
            Preset::Getaway => say!(self, "value-preset-getaway"),
            Preset::Kazhutha => say!(self, "value-preset-kazhutha"),
            Preset::Donkey => say!(self, "value-preset-donkey"),
            Preset::Punjab => say!(self, "value-preset-punjab"),
        }
    }

    /// A preset's title with the game's other names, for a menu that has no line of help under each value.
    pub fn title_with_other_names(self, preset: Preset) -> String {
        match preset {
            Preset::Getaway => say!(self, "value-preset-getaway-names"),
            Preset::Punjab => say!(self, "value-preset-punjab-names"),
            Preset::Bondi | Preset::Kazhutha | Preset::Donkey => self.preset_title(preset),
        }
    }

    /// A round's number, with the number of rounds if the match has a fixed length.
    pub fn round(self, scoring: Scoring, number: u8) -> String {
        match scoring {
            Scoring::Losses { rounds } => say!(self, "round-of", number = number, rounds = rounds),
            Scoring::Penalty { .. } => say!(self, "round", number = number),
        }
    }

    pub fn suit(self, suit: Suit) -> String {
        say!(self, "suit", suit = suit.letter().to_string())
    }

    pub fn level(self, level: Level) -> String {
        match level {
            Level::Easy => say!(self, "value-level-easy"),
            Level::Normal => say!(self, "value-level-normal"),
            Level::Hard => say!(self, "value-level-hard"),
            Level::Ultra => say!(self, "value-level-ultra"),
        }
    }

    /// The people and then the computers, as `distinct_names` takes them. The names are not yet escaped.
    pub fn lobby_names(self, lobby: &LobbyView) -> Vec<(PersonId, String)> {
        let people = lobby.people.iter().map(|person| (person.id, person.name.to_string()));
        let computers = (1..=lobby.bots).map(|number| (PersonId::UNKNOWN, self.computer_name(number as u8)));
        people.chain(computers).collect()
    }

    /// `number` counts from 1.
    pub fn computer_name(self, number: u8) -> String {
        say!(self, "computer-name", number = number)
    }

    pub fn duration(self, duration: Duration) -> String {
        let total_seconds = duration.as_secs();
        let hours = total_seconds / 3600;
        let minutes = total_seconds / 60 % 60;
        let seconds = total_seconds % 60;

        let parts = [
            (hours > 0).then(|| say!(self, "duration-hours", count = hours)),
            (minutes > 0).then(|| say!(self, "duration-minutes", count = minutes)),
            (seconds > 0).then(|| say!(self, "duration-seconds", count = seconds)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// What a set-up has beyond the rules of the cards, as short phrases.
    pub fn table_summary(self, setup: &Setup) -> impl Iterator<Item = String> {
        let timer = match setup.timer() {
            Some(timer) => say!(self, "brief-timer", timer = self.duration(timer)),
            None => say!(self, "brief-no-timer"),
        };
        let level = say!(self, "brief-level", level = self.level(setup.level));
        let seating = (setup.seating == Seating::Listed).then(|| say!(self, "brief-seating-listed"));
        let pace = match setup.pace {
            Pace::Slow => Some(say!(self, "brief-pace-slow")),
            Pace::Normal => None,
            Pace::Fast => Some(say!(self, "brief-pace-fast")),
        };
        [timer, level].into_iter().chain(pace).chain(seating)
    }

    pub fn setup_error(self, error: SetupError) -> String {
        match error {
            SetupError::Value(setting) => {
                say!(self, "setup-value", setting = self.setting(setting), allowed = self.allowed_values(setting))
            }
            SetupError::OtherScoring(setting) => say!(self, "setup-other-scoring", setting = self.setting(setting)),
            SetupError::Seats(preset) => {
                let (fewest, most) = preset.seats().into_inner();
                let limits = say!(self, "setup-seats", title = self.preset_title(preset), fewest = fewest, most = most);
                format!("{limits} {}", say!(self, "setup-other-rules"))
            }
            SetupError::FewerSeatsThanPeople(count) => say!(self, "setup-fewer-seats", count = count),
            SetupError::OneDeckOnly(preset) => format!(
                "{} {}",
                say!(self, "setup-one-deck-only", title = self.preset_title(preset)),
                say!(self, "setup-other-rules")
            ),
            SetupError::TimerTooLong(longest) => say!(self, "setup-timer-too-long", time = self.duration(longest)),
            SetupError::TooFewForTwoDecks => {
                say!(self, "setup-too-few-for-two-decks", seats = Preset::SECOND_DECK_ALLOWED_FROM)
            }
            SetupError::TooManyForOneDeck => {
                say!(self, "setup-too-many-for-one-deck", seats = Preset::SECOND_DECK_NEEDED_FROM)
            }
        }
    }
}
