//! The built-in players that the arena can seat.

use rand::Rng;

use super::{
    Effort, Level, baselines, memory::Memory, normal::should_break_loop, observation::Observation, random_card,
};
use crate::rules::{Move, SeatView};

/// One of the four levels, or one of the baselines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum BuiltInPlayer {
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

impl BuiltInPlayer {
    fn level(self) -> Option<Level> {
        match self {
            BuiltInPlayer::Easy => Some(Level::Easy),
            BuiltInPlayer::Normal => Some(Level::Normal),
            BuiltInPlayer::Hard => Some(Level::Hard),
            BuiltInPlayer::Ultra => Some(Level::Ultra),
            _ => None,
        }
    }

    pub fn choose(self, view: &SeatView, effort: Effort, rng: &mut impl Rng) -> Move {
        if let Some(level) = self.level() {
            return super::choose(level, view, effort, rng);
        }
        if self == BuiltInPlayer::Flat {
            return Move::Play(baselines::flat(view, rng));
        }
        if self == BuiltInPlayer::Random || should_break_loop(&view.public.board, rng) {
            return Move::Play(random_card(view.playable(), rng));
        }

        Move::Play(match self {
            BuiltInPlayer::Timid => baselines::timid(view),
            BuiltInPlayer::Voider => baselines::voider(&Observation::new(view, &Memory::of(&view.public))),
            _ => baselines::simple(&Observation::new(view, &Memory::of(&view.public))),
        })
    }

    pub fn wants_take(self, view: &SeatView, effort: Effort, rng: &mut impl Rng) -> bool {
        self.level().is_some_and(|level| super::wants_take(level, view, effort, rng))
    }
}
