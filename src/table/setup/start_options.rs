//! The few settings that can be given in the command that starts a table.

use super::{Setting, Setup, SetupError};
use crate::rules::{MIN_SEATS, Scoring};

/// The options of `/bondi start` and `bondi play`, as they were given.
#[derive(Default, PartialEq)]
pub struct SetupOptions {
    pub rules: Option<String>,
    pub rounds: Option<String>,
    pub seats: Option<String>,
    pub level: Option<String>,
    pub timer: Option<String>,
    pub pace: Option<String>,
}

impl SetupOptions {
    pub fn apply_to(&self, mut setup: Setup) -> Result<Setup, SetupError> {
        // Only the host is seated so far.
        let people_seated = 1;

        // A server's house rules belong to its own preset, so choosing another preset drops them.
        if let Some(preset) = &self.rules
            && preset.parse() != Ok(setup.preset())
        {
            setup.rules = setup.preset().ruleset(MIN_SEATS);
            setup.set(Setting::Preset, preset, people_seated)?;
        }
        setup.timer_was_asked_for = self.timer.is_some();

        let rounds_setting = match setup.rules.scoring {
            Scoring::Losses { .. } => Setting::Rounds,
            Scoring::Penalty { .. } => Setting::RoundLimit,
        };
        let options = [
            (rounds_setting, &self.rounds),
            (Setting::Seats, &self.seats),
            (Setting::Level, &self.level),
            (Setting::Timer, &self.timer),
            (Setting::Pace, &self.pace),
        ];
        for (setting, value) in options {
            if let Some(value) = value {
                setup.set(setting, value, people_seated)?;
            }
        }
        Ok(setup)
    }
}
