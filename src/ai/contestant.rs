use rand::Rng;

use super::{Effort, Level, memory::Memory, normal::breaks_habit, outlook::Outlook, random_card, yardsticks};
use crate::rules::{Move, SeatView};

/// Anyone whom the arena can seat: a level or a yardstick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Contestant {
    Easy,
    Normal,
    Hard,
    Ultra,
    Random,
    Simple,
    Flat,
    Timid,
    Voider,
}

impl Contestant {
    fn level(self) -> Option<Level> {
        match self {
            Contestant::Easy => Some(Level::Easy),
            Contestant::Normal => Some(Level::Normal),
            Contestant::Hard => Some(Level::Hard),
            Contestant::Ultra => Some(Level::Ultra),
            _ => None,
        }
    }

    pub fn choose(self, view: &SeatView, effort: Effort, rng: &mut impl Rng) -> Move {
        if let Some(level) = self.level() {
            return super::choose(level, view, effort, rng);
        }
        Move::Play(match self {
            Contestant::Flat => yardsticks::flat(view, rng),
            _ if self == Contestant::Random || breaks_habit(&view.public.board, rng) => {
                random_card(view.playable(), rng)
            }
            Contestant::Timid => yardsticks::timid(view),
            Contestant::Voider => yardsticks::voider(&Outlook::new(view, &Memory::of(&view.public))),
            _ => yardsticks::simple(&Outlook::new(view, &Memory::of(&view.public))),
        })
    }

    pub fn wants_take(self, view: &SeatView, effort: Effort, rng: &mut impl Rng) -> bool {
        self.level().is_some_and(|level| super::wants_take(level, view, effort, rng))
    }
}
