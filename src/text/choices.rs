//! Settings and their values, as menus name and explain them.

use super::{Words, say};
use crate::{
    ai::Level,
    people::{CardDisplay, Face, Feed, GuestPolicy, Language, Pings, Preference, Switch},
    rules::{CutDraw, Direction, Draw, FirstTrick, Opening, Preset, Take, Trump},
    table::{Hints, Pace, Seating, Setting},
};

/// One value of a setting, as a menu shows it.
pub struct Choice {
    pub label: String,
    /// A line to go under the label.
    pub help: Option<String>,
}

impl Choice {
    pub const fn plain(label: String) -> Choice {
        Choice { label, help: None }
    }

    const fn explained(label: String, help: String) -> Choice {
        Choice { label, help: Some(help) }
    }
}

impl Words {
    pub fn setting(self, setting: Setting) -> String {
        match setting {
            Setting::Preset => say!(self, "setting-preset"),
            Setting::Seats => say!(self, "setting-seats"),
            Setting::Level => say!(self, "setting-level"),
            Setting::Timer => say!(self, "setting-timer"),
            Setting::Pace => say!(self, "setting-pace"),
            Setting::Scoring => say!(self, "setting-scoring"),
            Setting::Rounds => say!(self, "setting-rounds"),
            Setting::Target => say!(self, "setting-target"),
            Setting::RoundLimit => say!(self, "setting-round-limit"),
            Setting::Handicap => say!(self, "setting-handicap"),
            Setting::Decks => say!(self, "setting-decks"),
            Setting::Opening => say!(self, "setting-opening"),
            Setting::FirstTrick => say!(self, "setting-first-trick"),
            Setting::Draw => say!(self, "setting-draw"),
            Setting::CutDraw => say!(self, "setting-cut-draw"),
            Setting::Seating => say!(self, "setting-seating"),
            Setting::Take => say!(self, "setting-take"),
            Setting::Direction => say!(self, "setting-direction"),
            Setting::Trump => say!(self, "setting-trump"),
            Setting::Hints => say!(self, "setting-hints"),
        }
    }

    /// What may be typed for the setting.
    pub fn allowed_values(self, setting: Setting) -> String {
        match setting {
            Setting::Timer => say!(self, "setting-timer-help"),
            Setting::Target => say!(self, "setting-target-help"),
            Setting::RoundLimit => say!(self, "setting-round-limit-help"),
            _ => self.list(setting.values()),
        }
    }

    /// `value` is as `Setup::get` gives it. `None` for a number, which needs no words.
    pub fn setting_value(self, setting: Setting, value: &str) -> Option<Choice> {
        Some(match setting {
            Setting::Preset => {
                let preset = value.parse().ok()?;
                Choice::explained(self.preset_title(preset), self.preset_help(preset))
            }
            Setting::Level => {
                let level = value.parse().ok()?;
                Choice::explained(self.level(level), self.level_help(level))
            }
            Setting::Timer => match humantime::parse_duration(value) {
                Ok(timer) => Choice::plain(self.duration(timer)),
                Err(_) => Choice::plain(self.switch(Switch::Off)),
            },
            Setting::Pace => Choice::plain(match value.parse().ok()? {
                Pace::Slow => say!(self, "value-pace-slow"),
                Pace::Normal => say!(self, "value-pace-normal"),
                Pace::Fast => say!(self, "value-pace-fast"),
            }),
            Setting::Scoring => match value {
                "losses" => {
                    Choice::explained(say!(self, "value-scoring-losses"), say!(self, "value-scoring-losses-help"))
                }
                "penalty" => {
                    Choice::explained(say!(self, "value-scoring-penalty"), say!(self, "value-scoring-penalty-help"))
                }
                _ => return None,
            },
            Setting::Opening => match value.parse().ok()? {
                Opening::Any => {
                    Choice::explained(say!(self, "value-opening-any"), say!(self, "value-opening-any-help"))
                }
                Opening::Ace => {
                    Choice::explained(say!(self, "value-opening-ace"), say!(self, "value-opening-ace-help"))
                }
            },
            Setting::FirstTrick => match value.parse().ok()? {
                FirstTrick::Ordinary => Choice::explained(
                    say!(self, "value-first-trick-ordinary"),
                    say!(self, "value-first-trick-ordinary-help"),
                ),
                FirstTrick::Safe => {
                    Choice::explained(say!(self, "value-first-trick-safe"), say!(self, "value-first-trick-safe-help"))
                }
            },
            Setting::Draw => match value.parse().ok()? {
                Draw::Never => Choice::explained(say!(self, "value-draw-never"), say!(self, "value-draw-never-help")),
                Draw::Duel => Choice::explained(say!(self, "value-draw-duel"), say!(self, "value-draw-duel-help")),
                Draw::Always => {
                    Choice::explained(say!(self, "value-draw-always"), say!(self, "value-draw-always-help"))
                }
            },
            Setting::CutDraw => match value.parse().ok()? {
                CutDraw::Loses => Choice::plain(say!(self, "value-cut-draw-loses")),
                CutDraw::PicksUp => Choice::plain(say!(self, "value-cut-draw-picks-up")),
            },
            Setting::Seating => match value.parse().ok()? {
                Seating::Shuffled => Choice::plain(say!(self, "value-seating-shuffled")),
                Seating::Listed => Choice::plain(say!(self, "value-seating-listed")),
            },
            Setting::Take => match value.parse().ok()? {
                Take::Off => Choice::plain(self.switch(Switch::Off)),
                Take::Leader => {
                    Choice::explained(say!(self, "value-take-leader"), say!(self, "value-take-leader-help"))
                }
                Take::Anyone => {
                    Choice::explained(say!(self, "value-take-anyone"), say!(self, "value-take-anyone-help"))
                }
            },
            Setting::Direction => match value.parse().ok()? {
                Direction::Clockwise => Choice::plain(say!(self, "value-direction-clockwise")),
                Direction::Anticlockwise => Choice::plain(say!(self, "value-direction-anticlockwise")),
            },
            Setting::Hints => match value.parse().ok()? {
                Hints::Solo => Choice::explained(say!(self, "value-hints-solo"), say!(self, "value-hints-solo-help")),
                Hints::On => Choice::plain(self.switch(Switch::On)),
                Hints::Off => Choice::plain(self.switch(Switch::Off)),
            },
            Setting::Trump => match value.parse().ok()? {
                Trump::Off => Choice::plain(self.switch(Switch::Off)),
                Trump::Forced => {
                    Choice::explained(say!(self, "value-trump-forced"), say!(self, "value-trump-forced-help"))
                }
                Trump::Optional => {
                    Choice::explained(say!(self, "value-trump-optional"), say!(self, "value-trump-optional-help"))
                }
            },
            Setting::Handicap | Setting::RoundLimit => Choice::plain(self.switch(value.parse().ok()?)),
            Setting::Seats | Setting::Rounds | Setting::Target | Setting::Decks => return None,
        })
    }

    pub fn preference(self, preference: Preference) -> String {
        match preference {
            Preference::Language => say!(self, "setting-language"),
            Preference::Pings => say!(self, "setting-pings"),
            Preference::Cards => say!(self, "setting-cards"),
            Preference::ConfirmCards => say!(self, "setting-confirm-cards"),
            Preference::PlayForced => say!(self, "setting-play-forced"),
            Preference::Voids => say!(self, "setting-voids"),
            Preference::Leaderboard => say!(self, "setting-board"),
            Preference::Face => say!(self, "setting-face"),
        }
    }

    /// `None` unless `value` is one of `Preference::values`.
    pub fn preference_value(self, preference: Preference, value: &str) -> Option<Choice> {
        let switch = |help| {
            let switch = value.parse().ok()?;
            Some(Choice { label: self.switch(switch), help: (switch == Switch::On).then_some(help) })
        };
        Some(match preference {
            Preference::Language => Choice::plain(match Language::parse_choice(value).ok()? {
                None => say!(self, "value-language-auto"),
                Some(Language::English) => say!(self, "value-language-en"),
                Some(Language::Dhivehi) => say!(self, "value-language-dv"),
                Some(Language::Hindi) => say!(self, "value-language-hi"),
                Some(Language::Urdu) => say!(self, "value-language-ur"),
            }),
            Preference::Pings => match value.parse().ok()? {
                Pings::AtOnce => Choice::plain(say!(self, "value-pings-at-once")),
                Pings::WhenSlow => {
                    Choice::explained(say!(self, "value-pings-when-slow"), say!(self, "value-pings-when-slow-help"))
                }
                Pings::Never => Choice::plain(say!(self, "value-pings-never")),
            },
            Preference::Cards => match value.parse().ok()? {
                CardDisplay::Pictures => Choice::plain(say!(self, "value-cards-pictures")),
                CardDisplay::Text => {
                    Choice::explained(say!(self, "value-cards-text"), say!(self, "value-cards-text-help"))
                }
            },
            Preference::ConfirmCards => switch(say!(self, "value-confirm-cards-on-help"))?,
            Preference::PlayForced => switch(say!(self, "value-play-forced-on-help"))?,
            Preference::Voids => switch(say!(self, "value-voids-on-help"))?,
            Preference::Leaderboard => match value {
                "shown" => Choice::plain(say!(self, "value-board-shown")),
                "hidden" => Choice::explained(say!(self, "value-board-hidden"), say!(self, "value-board-hidden-help")),
                _ => return None,
            },
            Preference::Face => {
                let face: &str = value.parse::<Face>().ok()?.into();
                Choice::plain(say!(self, "face-name", face = face))
            }
        })
    }

    pub fn feed(self, feed: Feed) -> Choice {
        match feed {
            Feed::Grouped => Choice::explained(say!(self, "value-feed-grouped"), say!(self, "value-feed-grouped-help")),
            Feed::EveryTrick => {
                Choice::explained(say!(self, "value-feed-every-trick"), say!(self, "value-feed-every-trick-help"))
            }
        }
    }

    pub fn guest_policy(self, policy: GuestPolicy) -> Choice {
        match policy {
            GuestPolicy::Allowed => {
                Choice::explained(say!(self, "value-guests-allowed"), say!(self, "value-guests-allowed-help"))
            }
            GuestPolicy::Forbidden => Choice::plain(say!(self, "value-guests-forbidden")),
        }
    }

    pub fn weekly_post(self, switch: Switch) -> Choice {
        match switch {
            Switch::Off => Choice::plain(self.switch(switch)),
            Switch::On => Choice::explained(self.switch(switch), say!(self, "value-weekly-post-help")),
        }
    }

    fn switch(self, switch: Switch) -> String {
        match switch {
            Switch::On => say!(self, "value-on"),
            Switch::Off => say!(self, "value-off"),
        }
    }

    fn preset_help(self, preset: Preset) -> String {
        match preset {
            Preset::Bondi => say!(self, "value-preset-bondi-help"),
            Preset::Getaway => say!(self, "value-preset-getaway-help"),
            Preset::Kazhutha => say!(self, "value-preset-kazhutha-help"),
            Preset::Donkey => say!(self, "value-preset-donkey-help"),
            Preset::Punjab => say!(self, "value-preset-punjab-help"),
        }
    }

    fn level_help(self, level: Level) -> String {
        match level {
            Level::Easy => say!(self, "value-level-easy-help"),
            Level::Normal => say!(self, "value-level-normal-help"),
            Level::Hard => say!(self, "value-level-hard-help"),
            Level::Ultra => say!(self, "value-level-ultra-help"),
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_value_on_offer_is_a_number_or_has_words() {
        let words = Words::default();
        for &setting in Setting::VARIANTS {
            for value in setting.values() {
                assert!(value.parse::<u8>().is_ok() || words.setting_value(setting, &value).is_some(), "{value}");
            }
        }
        for &preference in Preference::VARIANTS {
            for value in preference.values() {
                assert!(words.preference_value(preference, value).is_some(), "{value}");
            }
        }
    }
}
