//! A complete set of rule options, and each preset's values for them.

use serde::{Deserialize, Serialize};

use super::{CutDraw, Direction, Draw, FirstTrick, MIN_SEATS, Opening, Preset, Scoring, Take, Ties, Trump};

/// Every option of a match, resolved. Any option combines with any other.
///
/// ```
/// # use bondi::internals::rules::{Preset, Ruleset, Take};
/// let rules = Ruleset { take: Take::Leader, ..Preset::Getaway.ruleset(9) };
/// assert_eq!(rules.decks, 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ruleset {
    /// Chooses the table's words and the lobby's limits. Play depends only on the other fields.
    pub preset: Preset,
    pub decks: u8,
    pub opening: Opening,
    pub first_trick: FirstTrick,
    pub draw: Draw,
    #[serde(default = "cut_draw_before_it_was_an_option")]
    pub cut_draw: CutDraw,
    pub take: Take,
    pub direction: Direction,
    pub trump: Trump,
    pub scoring: Scoring,
    #[serde(default = "ties_before_they_were_broken")]
    pub ties: Ties,
    pub handicap: bool,
}

const fn cut_draw_before_it_was_an_option() -> CutDraw {
    CutDraw::Loses
}

const fn ties_before_they_were_broken() -> Ties {
    Ties::Shared
}

const BONDI: Ruleset = Ruleset {
    preset: Preset::Bondi,
    decks: 1,
    opening: Opening::Any,
    first_trick: FirstTrick::Ordinary,
    draw: Draw::Never,
    cut_draw: CutDraw::Loses,
    take: Take::Off,
    direction: Direction::Clockwise,
    trump: Trump::Off,
    scoring: Scoring::LOSSES,
    ties: Ties::ByPlaces,
    handicap: true,
};

const GETAWAY: Ruleset = Ruleset {
    preset: Preset::Getaway,
    opening: Opening::Ace,
    draw: Draw::Duel,
    scoring: Scoring::PENALTY,
    handicap: false,
    ..BONDI
};

const KAZHUTHA: Ruleset =
    Ruleset { preset: Preset::Kazhutha, draw: Draw::Never, direction: Direction::Anticlockwise, ..GETAWAY };

const DONKEY: Ruleset = Ruleset {
    preset: Preset::Donkey,
    first_trick: FirstTrick::Safe,
    draw: Draw::Always,
    trump: Trump::Forced,
    ..GETAWAY
};

const PUNJAB: Ruleset = Ruleset {
    preset: Preset::Punjab,
    first_trick: FirstTrick::Safe,
    draw: Draw::Always,
    take: Take::Anyone,
    ..GETAWAY
};

impl Ruleset {
    /// The other preset's rules, with every option kept that differs from this one's own preset.
    pub fn with_preset(self, preset: Preset) -> Ruleset {
        fn keep<T: PartialEq>(chosen: T, old: T, new: T) -> T {
            if chosen == old { new } else { chosen }
        }

        let old = self.preset.ruleset(MIN_SEATS);
        let new = preset.ruleset(MIN_SEATS);
        Ruleset {
            preset,
            decks: keep(self.decks, old.decks, new.decks),
            opening: keep(self.opening, old.opening, new.opening),
            first_trick: keep(self.first_trick, old.first_trick, new.first_trick),
            draw: keep(self.draw, old.draw, new.draw),
            cut_draw: keep(self.cut_draw, old.cut_draw, new.cut_draw),
            take: keep(self.take, old.take, new.take),
            direction: keep(self.direction, old.direction, new.direction),
            trump: keep(self.trump, old.trump, new.trump),
            scoring: keep(self.scoring, old.scoring, new.scoring),
            ties: new.ties,
            handicap: keep(self.handicap, old.handicap, new.handicap),
        }
    }
}

impl Preset {
    pub fn ruleset(self, seats: usize) -> Ruleset {
        let options = match self {
            Preset::Bondi => BONDI,
            Preset::Getaway => GETAWAY,
            Preset::Kazhutha => KAZHUTHA,
            Preset::Donkey => DONKEY,
            Preset::Punjab => PUNJAB,
        };
        Ruleset { decks: *self.decks(seats).start(), ..options }
    }
}
