//! The settings that a lobby can change. To add one, add an entry to the `settings!` list.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::{
    Hints, Seating, Setup,
    typed::{OFF, ON, TypedValue, timer_as_typed},
};
use crate::{
    ai::Level,
    people::normalise_input,
    rules::{CutDraw, Direction, Draw, FirstTrick, MAX_SEATS, MIN_SEATS, Opening, Preset, Scoring, Take, Trump},
    table::Pace,
};

/// Why a change to a setting was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// The value is not one that this setting has.
    Value(Setting),
    /// The setting belongs to the other kind of scoring.
    OtherScoring(Setting),
    /// This preset can't be played with that many seats.
    Seats(Preset),
    /// Holds the number of people who are seated.
    FewerSeatsThanPeople(usize),
    OneDeckOnly(Preset),
    TooFewForTwoDecks,
    TooManyForOneDeck,
    /// Holds the longest timer that the community allows.
    TimerTooLong(Duration),
}

type Value<'a> = TypedValue<'a, SetupError>;

/// How one setting is offered, read and changed.
struct Definition {
    /// The values to offer in a menu. Empty for a setting that is typed into a form.
    choices: fn() -> Vec<String>,
    /// The current value, or `None` if the other settings make this one meaningless.
    get: fn(&Setup) -> Option<String>,
    /// Applies a value, or fails and changes nothing.
    set: fn(setup: &mut Setup, value: Value, people_seated: usize) -> Result<(), SetupError>,
}

/// Turns a list of `Name = Definition` into the enum [`Setting`] and its method `definition`.
macro_rules! settings {
    ($($name:ident = $definition:expr,)*) => {
        /// One entry of the house rules. Its values are text, so that menus, forms and options share one check.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        pub enum Setting {
            $($name,)*
        }

        impl Setting {
            fn definition(self) -> Definition {
                match self {
                    $(Setting::$name => $definition,)*
                }
            }
        }
    };
}

// A setting's key is its name in kebab-case, such as `round-limit`. Editors list the settings in this order.
settings![
    Preset = Definition {
        choices: || strings(Preset::ALL.map(Preset::name)),
        get: |setup| Some(setup.preset().name().to_owned()),
        set: |setup, value, people_seated| {
            let preset: Preset = value.parse()?;
            let (min_seats, max_seats) = preset.seats().into_inner();
            if people_seated > max_seats {
                return Err(SetupError::Seats(preset));
            }
            setup.seats = setup.seats.clamp(min_seats, max_seats);
            setup.rules = setup.rules.with_preset(preset);
            Ok(())
        },
    },
    Seats = Definition {
        choices: || strings(MIN_SEATS..=MAX_SEATS),
        get: |setup| Some(setup.seats.to_string()),
        set: |setup, value, people_seated| {
            let seats = value.parse()?;
            if !setup.preset().seats().contains(&seats) {
                return Err(SetupError::Seats(setup.preset()));
            }
            if seats < people_seated {
                return Err(SetupError::FewerSeatsThanPeople(people_seated));
            }
            setup.seats = seats;
            Ok(())
        },
    },
    Level = Definition {
        choices: || strings(Level::VARIANTS),
        get: |setup| Some(name_of(setup.level)),
        set: |setup, value, _| value.parse_into(&mut setup.level),
    },
    Timer = Definition {
        choices: Vec::new,
        get: |setup| Some(timer_as_typed(setup.timer())),
        set: |setup, value, _| {
            let seconds = value.or_off(Value::seconds)?;
            if let Some(longest) = setup.longest_timer()
                && seconds.is_none_or(|seconds| seconds > longest.as_secs())
            {
                return Err(SetupError::TimerTooLong(longest));
            }
            setup.timer_seconds = seconds;
            Ok(())
        },
    },
    Pace = Definition {
        choices: || strings(Pace::VARIANTS),
        get: |setup| Some(name_of(setup.pace)),
        set: |setup, value, _| value.parse_into(&mut setup.pace),
    },
    Scoring = Definition {
        choices: || strings(["losses", "penalty"]),
        get: |setup| match setup.rules.scoring {
            Scoring::Losses { .. } => Some("losses".to_owned()),
            Scoring::Penalty { .. } => Some("penalty".to_owned()),
        },
        set: |setup, value, _| {
            match (value.text, setup.rules.scoring) {
                // Choosing the current kind again keeps its rounds or target.
                ("losses", Scoring::Losses { .. }) | ("penalty", Scoring::Penalty { .. }) => {}
                ("losses", _) => setup.rules.scoring = Scoring::LOSSES,
                ("penalty", _) => setup.rules.scoring = Scoring::PENALTY,
                _ => return Err(value.error),
            }
            Ok(())
        },
    },
    Rounds = Definition {
        choices: || strings(Scoring::ROUND_COUNTS),
        get: |setup| match setup.rules.scoring {
            Scoring::Losses { rounds } => Some(rounds.to_string()),
            Scoring::Penalty { .. } => None,
        },
        set: |setup, value, _| {
            let Scoring::Losses { rounds } = &mut setup.rules.scoring else {
                return Err(SetupError::OtherScoring(Setting::Rounds));
            };
            *rounds = value.among(Scoring::ROUND_COUNTS)?;
            Ok(())
        },
    },
    Target = Definition {
        choices: Vec::new,
        get: |setup| match setup.rules.scoring {
            Scoring::Penalty { target, .. } => Some(target.to_string()),
            Scoring::Losses { .. } => None,
        },
        set: |setup, value, _| {
            let Scoring::Penalty { target, .. } = &mut setup.rules.scoring else {
                return Err(SetupError::OtherScoring(Setting::Target));
            };
            *target = value.among(Scoring::TARGETS)?;
            Ok(())
        },
    },
    RoundLimit = Definition {
        choices: Vec::new,
        get: |setup| match setup.rules.scoring {
            Scoring::Penalty { round_limit: Some(limit), .. } => Some(limit.to_string()),
            Scoring::Penalty { round_limit: None, .. } => Some(OFF.to_owned()),
            Scoring::Losses { .. } => None,
        },
        set: |setup, value, _| {
            let Scoring::Penalty { round_limit, .. } = &mut setup.rules.scoring else {
                return Err(SetupError::OtherScoring(Setting::RoundLimit));
            };
            *round_limit = value.or_off(|value| value.among(Scoring::ROUND_LIMITS))?;
            Ok(())
        },
    },
    Handicap = Definition {
        choices: || strings([ON, OFF]),
        get: |setup| Some(String::from(if setup.rules.handicap { ON } else { OFF })),
        set: |setup, value, _| {
            setup.rules.handicap = value.switch()?;
            Ok(())
        },
    },
    Decks = Definition {
        choices: || strings(["1", "2"]),
        get: |setup| Some(setup.ruleset().decks.to_string()),
        set: |setup, value, _| {
            let decks = value.among(1..=2)?;
            let preset = setup.preset();
            if preset.decks(setup.seats).contains(&decks) {
                setup.rules.decks = decks;
                Ok(())
            } else if decks == 1 {
                Err(SetupError::TooManyForOneDeck)
            } else if preset.decks(MAX_SEATS).contains(&decks) {
                Err(SetupError::TooFewForTwoDecks)
            } else {
                Err(SetupError::OneDeckOnly(preset))
            }
        },
    },
    Opening = Definition {
        choices: || strings(Opening::VARIANTS),
        get: |setup| Some(name_of(setup.rules.opening)),
        set: |setup, value, _| value.parse_into(&mut setup.rules.opening),
    },
    FirstTrick = Definition {
        choices: || strings(FirstTrick::VARIANTS),
        get: |setup| Some(name_of(setup.rules.first_trick)),
        set: |setup, value, _| value.parse_into(&mut setup.rules.first_trick),
    },
    Draw = Definition {
        choices: || strings(Draw::VARIANTS),
        get: |setup| Some(name_of(setup.rules.draw)),
        set: |setup, value, _| value.parse_into(&mut setup.rules.draw),
    },
    CutDraw = Definition {
        choices: || strings(CutDraw::VARIANTS),
        get: |setup| (setup.rules.draw != Draw::Never).then(|| name_of(setup.rules.cut_draw)),
        set: |setup, value, _| value.parse_into(&mut setup.rules.cut_draw),
    },
    Take = Definition {
        choices: || strings(Take::VARIANTS),
        get: |setup| Some(name_of(setup.rules.take)),
        set: |setup, value, _| value.parse_into(&mut setup.rules.take),
    },
    Direction = Definition {
        choices: || strings(Direction::VARIANTS),
        get: |setup| Some(name_of(setup.rules.direction)),
        set: |setup, value, _| value.parse_into(&mut setup.rules.direction),
    },
    Trump = Definition {
        choices: || strings(Trump::VARIANTS),
        get: |setup| Some(name_of(setup.rules.trump)),
        set: |setup, value, _| value.parse_into(&mut setup.rules.trump),
    },
    Hints = Definition {
        choices: || strings(Hints::VARIANTS),
        get: |setup| Some(name_of(setup.hints)),
        set: |setup, value, _| value.parse_into(&mut setup.hints),
    },
    Seating = Definition {
        choices: || strings(Seating::VARIANTS),
        get: |setup| Some(name_of(setup.seating)),
        set: |setup, value, _| value.parse_into(&mut setup.seating),
    },
];

fn strings(values: impl IntoIterator<Item: ToString>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

fn name_of(variant: impl Into<&'static str>) -> String {
    variant.into().to_owned()
}

impl Setting {
    /// The values to offer in a menu. Empty for a setting that is typed into a form.
    pub fn values(self) -> Vec<String> {
        (self.definition().choices)()
    }
}

impl Setup {
    /// The setting's value as `set` accepts it, or `None` if the other settings make it meaningless.
    pub fn get(&self, setting: Setting) -> Option<String> {
        (setting.definition().get)(self)
    }

    /// Changes one setting, or fails and changes nothing.
    pub fn set(&mut self, setting: Setting, value: &str, people_seated: usize) -> Result<(), SetupError> {
        let value = Value { text: &normalise_input(value), error: SetupError::Value(setting) };
        (setting.definition().set)(self, value, people_seated)
    }

    /// Whether `set` would accept the value.
    pub(in crate::table) fn check(
        &self,
        setting: Setting,
        value: &str,
        people_seated: usize,
    ) -> Result<(), SetupError> {
        let mut copy = *self;
        copy.set(setting, value, people_seated)
    }

    /// The menu values of the setting that `set` would accept now.
    pub fn possible_values(&self, setting: Setting, people_seated: usize) -> Vec<String> {
        let mut values = setting.values();
        values.retain(|value| self.check(setting, value, people_seated).is_ok());
        values
    }

    /// Sets the community's limit on the turn timer from typed text.
    pub fn set_longest_timer(&mut self, value: &str) -> Result<(), SetupError> {
        let value = Value { text: &normalise_input(value), error: SetupError::Value(Setting::Timer) };
        let seconds = value.or_off(Value::seconds)?;
        self.limit_timer(seconds.map(Duration::from_secs));
        Ok(())
    }
}
