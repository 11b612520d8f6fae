//! What a lobby can choose, and which choices it refuses.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::{
    Sitting,
    typed::{SWITCH, Typed, timer_as_typed},
};
use crate::{
    ai::Level,
    people::tidied,
    rules::{
        CutDraw, Direction, Draw, FirstTrick, MAX_SEATS, MIN_SEATS, Opening, Preset, Ruleset, Scoring, Take, Ties,
        Trump,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    /// Its deck count is a wish, which `ruleset` fits to the table's final size.
    rules: Ruleset,
    pub seats: usize,
    pub level: Level,
    timer_seconds: Option<u64>,
    pub hints: Hints,
    pub seating: Seating,
    /// Dealt at once against computer players, with no lobby.
    pub solo: bool,
    /// A solo game has a timer only if one was asked for when it was started.
    timer_was_asked_for: bool,
    /// The community's limit, in seconds. With one, the timer can't be off.
    #[serde(skip_serializing_if = "Option::is_none")]
    longest_timer: Option<u64>,
    /// The table had a list of invitees, so a rematch is for those who played.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub by_invitation: bool,
    /// A tournament runs the table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sitting: Option<Sitting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Hints {
    /// Only where one person plays.
    Solo,
    On,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Seating {
    Shuffled,
    /// In the lobby's order, with the computer players last.
    Listed,
}

/// One entry of the house rules. Its values are text, so that menus, forms and options share one check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    Preset,
    Seats,
    Level,
    Timer,
    Scoring,
    Rounds,
    Target,
    RoundLimit,
    Handicap,
    Decks,
    Opening,
    FirstTrick,
    Draw,
    CutDraw,
    Take,
    Direction,
    Trump,
    Hints,
    Seating,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// The value is not one that this setting has.
    Value(Setting),
    /// The setting belongs to the other kind of scoring.
    OtherScoring(Setting),
    Seats(Preset),
    FewerSeatsThanPeople(usize),
    OneDeckOnly(Preset),
    TooFewForTwoDecks,
    TooManyForOneDeck,
    /// With the longest that the community allows.
    TimerTooLong(Duration),
}

impl Setting {
    /// The values to offer in a menu. None for a setting that is typed into a form.
    pub fn values(self) -> Vec<String> {
        let names = |names: &[&str]| names.iter().map(ToString::to_string).collect();
        match self {
            Setting::Preset => names(&Preset::ALL.map(Preset::name)),
            Setting::Seats => (MIN_SEATS..=MAX_SEATS).map(|seats| seats.to_string()).collect(),
            Setting::Level => names(Level::VARIANTS),
            Setting::Scoring => names(&["losses", "penalty"]),
            Setting::Rounds => Scoring::ROUND_COUNTS.map(|rounds| rounds.to_string()).into(),
            Setting::Decks => names(&["1", "2"]),
            Setting::Opening => names(Opening::VARIANTS),
            Setting::FirstTrick => names(FirstTrick::VARIANTS),
            Setting::Draw => names(Draw::VARIANTS),
            Setting::CutDraw => names(CutDraw::VARIANTS),
            Setting::Seating => names(Seating::VARIANTS),
            Setting::Take => names(Take::VARIANTS),
            Setting::Direction => names(Direction::VARIANTS),
            Setting::Trump => names(Trump::VARIANTS),
            Setting::Handicap => names(SWITCH),
            Setting::Hints => names(Hints::VARIANTS),
            Setting::Timer | Setting::Target | Setting::RoundLimit => Vec::new(),
        }
    }
}

impl Default for Setup {
    fn default() -> Setup {
        let seats = 4;
        let rules = Preset::default().ruleset(seats);
        Setup {
            rules,
            seats,
            level: Level::default(),
            timer_seconds: Some(60),
            hints: Hints::Solo,
            seating: Seating::Shuffled,
            solo: false,
            timer_was_asked_for: false,
            longest_timer: None,
            by_invitation: false,
            sitting: None,
        }
    }
}

impl Setup {
    /// For playing one round of these rules to its end, alone.
    pub(super) fn for_one_round(rules: Ruleset, seats: usize, level: Level) -> Setup {
        let rules = Ruleset { scoring: Scoring::Losses { rounds: 1 }, handicap: false, ..rules };
        Setup { rules, seats, level, solo: true, ..Setup::default() }
    }

    /// The most rounds that a tournament's table plays. Penalty scoring needs a limit there.
    pub fn rounds_in_a_sitting(&self) -> u8 {
        self.rules.scoring.round_limit().unwrap_or(3)
    }

    /// For a tournament's table of so many people, who have played some of their rounds already.
    pub fn for_sitting(mut self, sitting: Option<Sitting>, people: usize, rounds_played: u8) -> Setup {
        let left = self.rounds_in_a_sitting().saturating_sub(rounds_played).max(1);
        match &mut self.rules.scoring {
            Scoring::Losses { rounds } => *rounds = left,
            Scoring::Penalty { round_limit, .. } => *round_limit = Some(left),
        }
        let seats = people.max(*self.preset().seats().start());
        Setup { seats, hints: Hints::Off, seating: Seating::Listed, solo: false, by_invitation: false, sitting, ..self }
    }

    pub const fn preset(&self) -> Preset {
        self.rules.preset
    }

    pub fn ruleset(&self) -> Ruleset {
        let decks = self.preset().decks(self.seats);
        let decks = self.rules.decks.clamp(*decks.start(), *decks.end());
        // Ties are no choice of a lobby's, however long ago its set-up was saved.
        Ruleset { decks, ties: Ties::ByPlaces, ..self.rules }
    }

    pub fn timer(&self) -> Option<Duration> {
        self.timer_seconds.filter(|_| !self.solo || self.timer_was_asked_for).map(Duration::from_secs)
    }

    pub fn longest_timer(&self) -> Option<Duration> {
        self.longest_timer.filter(|_| !self.solo).map(Duration::from_secs)
    }

    /// Takes the limit as it is typed.
    pub fn set_longest_timer(&mut self, value: &str) -> Result<(), SetupError> {
        let seconds =
            Typed { text: &tidied(value), error: SetupError::Value(Setting::Timer) }.or_off(Typed::seconds)?;
        self.limit_timer(seconds.map(Duration::from_secs));
        Ok(())
    }

    /// Shortens the timer if it must. A solo game holds nobody up, so it is free of the limit.
    pub fn limit_timer(&mut self, longest: Option<Duration>) {
        self.longest_timer = longest.map(|longest| longest.as_secs());
        if let Some(longest) = self.longest_timer.filter(|_| !self.solo) {
            self.timer_seconds = Some(self.timer_seconds.map_or(longest, |seconds| seconds.min(longest)));
        }
    }

    /// The setting's value as `set` takes it, or `None` if the other settings leave it no meaning.
    pub fn get(&self, setting: Setting) -> Option<String> {
        let rules = self.ruleset();
        let name = |name: &'static str| name.to_owned();
        let switch = |on: bool| name(SWITCH[usize::from(!on)]);
        Some(match (setting, rules.scoring) {
            (Setting::Preset, _) => name(rules.preset.name()),
            (Setting::Seats, _) => self.seats.to_string(),
            (Setting::Level, _) => name(self.level.into()),
            (Setting::Timer, _) => timer_as_typed(self.timer()),
            (Setting::Scoring, Scoring::Losses { .. }) => name("losses"),
            (Setting::Scoring, Scoring::Penalty { .. }) => name("penalty"),
            (Setting::Rounds, Scoring::Losses { rounds }) => rounds.to_string(),
            (Setting::Target, Scoring::Penalty { target, .. }) => target.to_string(),
            (Setting::RoundLimit, Scoring::Penalty { round_limit, .. }) => {
                round_limit.map_or(switch(false), |limit| limit.to_string())
            }
            (Setting::Rounds | Setting::Target | Setting::RoundLimit, _) => return None,
            (Setting::Handicap, _) => switch(rules.handicap),
            (Setting::Decks, _) => rules.decks.to_string(),
            (Setting::Opening, _) => name(rules.opening.into()),
            (Setting::FirstTrick, _) => name(rules.first_trick.into()),
            (Setting::Draw, _) => name(rules.draw.into()),
            (Setting::CutDraw, _) if rules.draw == Draw::Never => return None,
            (Setting::CutDraw, _) => name(rules.cut_draw.into()),
            (Setting::Seating, _) => name(self.seating.into()),
            (Setting::Take, _) => name(rules.take.into()),
            (Setting::Direction, _) => name(rules.direction.into()),
            (Setting::Trump, _) => name(rules.trump.into()),
            (Setting::Hints, _) => name(self.hints.into()),
        })
    }

    /// Those of the setting's values that `set` would take now.
    pub fn possible_values(&self, setting: Setting, people: usize) -> Vec<String> {
        setting.values().into_iter().filter(|value| { *self }.set(setting, value, people).is_ok()).collect()
    }

    /// Changes one setting at a table where `people` are seated, or changes nothing.
    pub fn set(&mut self, setting: Setting, value: &str, people: usize) -> Result<(), SetupError> {
        let value = Typed { text: &tidied(value), error: SetupError::Value(setting) };
        let rules = &mut self.rules;
        match (setting, &mut rules.scoring) {
            (Setting::Preset, _) => self.set_preset(value.parse()?, people)?,
            (Setting::Seats, _) => self.set_seats(value.parse()?, people)?,
            (Setting::Decks, _) => self.set_decks(value.among(1..=2)?)?,
            (Setting::Level, _) => self.level = value.parse()?,
            (Setting::Timer, _) => self.set_timer(value.or_off(Typed::seconds)?)?,
            (Setting::Hints, _) => self.hints = value.parse()?,
            (Setting::Scoring, scoring) => match (value.text, *scoring) {
                ("losses", Scoring::Losses { .. }) | ("penalty", Scoring::Penalty { .. }) => {}
                ("losses", _) => *scoring = Scoring::LOSSES,
                ("penalty", _) => *scoring = Scoring::PENALTY,
                _ => return Err(value.error),
            },
            (Setting::Rounds, Scoring::Losses { rounds }) => *rounds = value.among(Scoring::ROUND_COUNTS)?,
            (Setting::Target, Scoring::Penalty { target, .. }) => *target = value.among(Scoring::TARGETS)?,
            (Setting::RoundLimit, Scoring::Penalty { round_limit, .. }) => {
                *round_limit = value.or_off(|value| value.among(Scoring::ROUND_LIMITS))?;
            }
            (Setting::Rounds | Setting::Target | Setting::RoundLimit, _) => {
                return Err(SetupError::OtherScoring(setting));
            }
            (Setting::Handicap, _) => rules.handicap = value.switch()?,
            (Setting::Opening, _) => rules.opening = value.parse()?,
            (Setting::FirstTrick, _) => rules.first_trick = value.parse()?,
            (Setting::Draw, _) => rules.draw = value.parse()?,
            (Setting::CutDraw, _) => rules.cut_draw = value.parse()?,
            (Setting::Seating, _) => self.seating = value.parse()?,
            (Setting::Take, _) => rules.take = value.parse()?,
            (Setting::Direction, _) => rules.direction = value.parse()?,
            (Setting::Trump, _) => rules.trump = value.parse()?,
        }
        Ok(())
    }

    fn set_timer(&mut self, seconds: Option<u64>) -> Result<(), SetupError> {
        let is_passed = |longest: &Duration| seconds.is_none_or(|seconds| seconds > longest.as_secs());
        if let Some(longest) = self.longest_timer().filter(is_passed) {
            return Err(SetupError::TimerTooLong(longest));
        }
        self.timer_seconds = seconds;
        Ok(())
    }

    fn set_preset(&mut self, preset: Preset, people: usize) -> Result<(), SetupError> {
        let (fewest, most) = preset.seats().into_inner();
        if people > most {
            return Err(SetupError::Seats(preset));
        }
        self.seats = self.seats.clamp(fewest, most);
        self.rules = self.rules.moved_to(preset);
        Ok(())
    }

    fn set_seats(&mut self, seats: usize, people: usize) -> Result<(), SetupError> {
        if !self.preset().seats().contains(&seats) {
            return Err(SetupError::Seats(self.preset()));
        }
        if seats < people {
            return Err(SetupError::FewerSeatsThanPeople(people));
        }
        self.seats = seats;
        Ok(())
    }

    fn set_decks(&mut self, decks: u8) -> Result<(), SetupError> {
        let preset = self.preset();
        match decks {
            _ if preset.decks(self.seats).contains(&decks) => self.rules.decks = decks,
            1 => return Err(SetupError::TooManyForOneDeck),
            _ if preset.decks(MAX_SEATS).contains(&decks) => return Err(SetupError::TooFewForTwoDecks),
            _ => return Err(SetupError::OneDeckOnly(preset)),
        }
        Ok(())
    }
}

/// The options of `/bondi start` and `bondi play`, as they were given.
#[derive(Default)]
pub struct Choices {
    pub rules: Option<String>,
    pub rounds: Option<String>,
    pub seats: Option<String>,
    pub level: Option<String>,
    pub timer: Option<String>,
}

impl Choices {
    pub fn apply_to(&self, mut setup: Setup) -> Result<Setup, SetupError> {
        // A server's house rules belong to its own preset.
        if let Some(rules) = self.rules.as_ref().filter(|rules| rules.parse() != Ok(setup.preset())) {
            setup.rules = setup.preset().ruleset(MIN_SEATS);
            setup.set(Setting::Preset, rules, 1)?;
        }
        let length = match setup.rules.scoring {
            Scoring::Losses { .. } => Setting::Rounds,
            Scoring::Penalty { .. } => Setting::RoundLimit,
        };
        let Choices { rounds, seats, level, timer, .. } = self;
        setup.timer_was_asked_for = timer.is_some();
        for (setting, value) in
            [(length, rounds), (Setting::Seats, seats), (Setting::Level, level), (Setting::Timer, timer)]
        {
            value.iter().try_for_each(|value| setup.set(setting, value, 1))?;
        }
        Ok(setup)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(changes: &[(Setting, &str)]) -> Result<Setup, SetupError> {
        let mut setup = Setup::default();
        changes.iter().try_for_each(|&(setting, value)| setup.set(setting, value, 1)).map(|()| setup)
    }

    #[test]
    fn every_menu_value_reads_back() {
        for &setting in Setting::VARIANTS.iter().filter(|&&setting| setting != Setting::Seats) {
            for value in setting.values() {
                let start = [(Setting::Preset, "getaway"), (Setting::Seats, "7"), (Setting::Scoring, "losses")];
                let mut setup = after(&start).unwrap();
                assert_eq!(setup.set(setting, &value, 1), Ok(()));
                assert_eq!(setup.get(setting), Some(value));
            }
        }
    }

    #[test]
    fn timers_are_typed_in_many_ways() {
        let seconds = |text| after(&[(Setting::Timer, text)]).map(|setup| setup.timer_seconds);
        for (text, expected) in [
            ("15", 15),
            (" 90 s", 90),
            ("5M", 300),
            ("2 minutes", 120),
            ("1h 30m", 5400),
            ("۹۰", 90),
            ("٤٥s", 45),
            ("१२०", 120),
        ] {
            assert_eq!(seconds(text), Ok(Some(expected)), "{text}");
        }
        assert_eq!(seconds("Off"), Ok(None));
        for text in ["14", "25h", "-1", "soon", ""] {
            assert_eq!(seconds(text), Err(SetupError::Value(Setting::Timer)), "{text}");
        }
    }

    #[test]
    fn a_combination_that_cannot_be_played_is_refused_with_its_reason() {
        use Setting::{Decks, Rounds, Seats, Target};
        let getaway = (Setting::Preset, "thulla");
        for (changes, reason) in [
            (vec![(Seats, "8")], SetupError::Seats(Preset::Bondi)),
            (vec![getaway, (Seats, "2")], SetupError::Seats(Preset::Getaway)),
            (vec![(Seats, "7"), (Decks, "2")], SetupError::OneDeckOnly(Preset::Bondi)),
            (vec![getaway, (Seats, "6"), (Decks, "2")], SetupError::TooFewForTwoDecks),
            (vec![getaway, (Seats, "9"), (Decks, "1")], SetupError::TooManyForOneDeck),
            (vec![(Rounds, "4")], SetupError::Value(Rounds)),
            (vec![(Target, "9")], SetupError::OtherScoring(Target)),
            (vec![getaway, (Target, "31")], SetupError::Value(Target)),
        ] {
            assert_eq!(after(&changes), Err(reason));
        }
        let mut crowded = after(&[getaway, (Seats, "9")]).unwrap();
        assert_eq!(crowded.set(Setting::Preset, "bondi", 8), Err(SetupError::Seats(Preset::Bondi)));
        assert_eq!(crowded.set(Seats, "7", 8), Err(SetupError::FewerSeatsThanPeople(8)));
    }

    #[test]
    fn picking_a_preset_keeps_the_house_rules() {
        let house = [(Setting::Rounds, "5"), (Setting::Take, "leader")];
        let with_preset = |preset| after(&[&house[..], &[(Setting::Preset, preset)]].concat()).unwrap();
        assert_eq!(Ok(with_preset("bondi")), after(&house));
        let expected =
            Ruleset { take: Take::Leader, scoring: Scoring::Losses { rounds: 5 }, ..Preset::Donkey.ruleset(4) };
        assert_eq!(with_preset("donkey").ruleset(), expected);
        let started = Choices { rules: Some("donkey".into()), ..Choices::default() }.apply_to(with_preset("bondi"));
        assert_eq!(started.unwrap().ruleset(), Preset::Donkey.ruleset(4));
    }

    #[test]
    fn only_values_that_can_be_had_are_on_offer() {
        assert_eq!(Setup::default().possible_values(Setting::Seats, 3), ["3", "4", "5", "6", "7"]);
        assert_eq!(Setup::default().possible_values(Setting::Decks, 1), ["1"]);
    }

    #[test]
    fn a_solo_game_has_a_timer_only_if_it_was_started_with_one() {
        let timer = |timer: Option<&str>| {
            let choices = Choices { timer: timer.map(String::from), ..Choices::default() };
            choices.apply_to(Setup { solo: true, ..Setup::default() }).unwrap().timer()
        };
        assert_eq!([None, Some("60"), Some("off")].map(timer), [None, Some(Duration::from_secs(60)), None]);
    }

    #[test]
    fn the_deck_count_follows_the_table_size() {
        let decks = |changes| after(changes).unwrap().ruleset().decks;
        assert_eq!(decks(&[(Setting::Preset, "donkey"), (Setting::Seats, "9")]), 2);
        assert_eq!(decks(&[(Setting::Preset, "donkey"), (Setting::Seats, "9"), (Setting::Seats, "8")]), 1);
    }

    proptest::proptest! {
        #![proptest_config(crate::fuzz::seeded())]
        #[test]
        fn any_typed_value_is_taken_or_changes_nothing(text in crate::fuzz::damaged(&["1h 30m", "18446744073709551615s 1000ms", "90", "off", "getaway", "13"])) {
            for &setting in Setting::VARIANTS {
                let mut setup = Setup::default();
                match setup.set(setting, &text, 1) {
                    Ok(()) => assert_eq!({ setup }.set(setting, &setup.get(setting).unwrap(), 1), Ok(())),
                    Err(_) => assert_eq!(setup, Setup::default()),
                }
            }
        }
    }
}
