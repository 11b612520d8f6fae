//! The round record: the JSON form of one round, which `docs/records.md` describes.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::{
    cards::{Card, Hand},
    rules::{
        BoolOrName, CutDraw, Deal, DealError, Handicap, IllegalMove, Move, ParseMoveError, Preset, Round, Ruleset,
        Seat, Trump, UnknownPreset,
    },
};

/// The first format has `trump` as a boolean, and its `donkey` is today's `kazhutha` with optional trump.
const FIRST_FORMAT: u32 = 1;
const LATEST_FORMAT: u32 = 2;

/// One round as outside programs read and write it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a round record")]
pub struct Record {
    format: u32,
    #[serde(default)]
    rules: RecordRules,
    hands: Vec<Hand>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    leader: Option<Seat>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    handicap: Option<Handicap>,
    /// The moves are parsed as they are played, so that an error can name the move.
    #[serde(default)]
    moves: Vec<String>,
}

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"rules such as {"preset": "bondi"}"#)]
struct RecordRules {
    preset: Option<String>,
    decks: Option<u8>,
    opening: Option<String>,
    first_trick: Option<String>,
    draw: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cut_draw: Option<String>,
    take: Option<String>,
    direction: Option<String>,
    trump: Option<BoolOrName>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("it has format {0}, and this release reads formats {FIRST_FORMAT} and {LATEST_FORMAT}")]
    Format(u32),
    #[error("the option trump is true or false in format 1, and off, forced or optional in format 2")]
    Trump,
    #[error(transparent)]
    Preset(#[from] UnknownPreset),
    #[error("the option {name} is {value:?}, but must be one of: {}", .values.join(", "))]
    Option { name: &'static str, value: String, values: &'static [&'static str] },
    #[error(transparent)]
    Deal(#[from] DealError),
    #[error("nobody holds AS, so it needs a \"leader\"")]
    NoLeader,
    #[error("move {number}: {reason}")]
    Unreadable { number: usize, reason: ParseMoveError },
    #[error("move {number} ({step}): {reason}")]
    Illegal { number: usize, step: Move, reason: IllegalMove },
}

impl Record {
    /// The options are written out, so the record means the same whatever a preset's defaults are. It has the earliest
    /// format that can say them, which the most programs can read.
    pub fn of(round: &Round) -> Record {
        let rules = round.position().board.rules;
        let deal = round.deal();
        let name = |value: &str| Some(value.to_owned());

        let fits_first_format = rules.trump != Trump::Forced && rules.preset.vocabulary() != Preset::Donkey;
        let (format, trump) = if fits_first_format {
            (FIRST_FORMAT, BoolOrName::Bool(rules.trump == Trump::Optional))
        } else {
            (LATEST_FORMAT, BoolOrName::Name(<&str>::from(rules.trump).into()))
        };

        Record {
            format,
            rules: RecordRules {
                preset: name(rules.preset.name()),
                decks: Some(rules.decks),
                opening: name(rules.opening.into()),
                first_trick: name(rules.first_trick.into()),
                draw: name(rules.draw.into()),
                // Programs that know no such option refuse a record that has it.
                cut_draw: name(rules.cut_draw.into()).filter(|_| rules.cut_draw != CutDraw::Loses),
                take: name(rules.take.into()),
                direction: name(rules.direction.into()),
                trump: Some(trump),
            },
            hands: deal.hands.clone(),
            leader: Some(deal.leader),
            handicap: deal.handicap,
            moves: round.moves().iter().map(Move::to_string).collect(),
        }
    }

    /// Plays the record through, checking every move.
    pub fn replay(&self) -> Result<Round, RecordError> {
        if !(FIRST_FORMAT..=LATEST_FORMAT).contains(&self.format) {
            return Err(RecordError::Format(self.format));
        }

        let rules = self.rules.resolve(self.format, self.hands.len())?;
        let ace_holder = self.hands.iter().position(|hand| hand.contains(Card::ACE_OF_SPADES));
        let leader = self.leader.or(ace_holder.map(|seat| Seat(seat as u8)));
        let deal = Deal { hands: self.hands.clone(), leader: leader.unwrap_or_default(), handicap: self.handicap };
        let mut round = Round::new(rules, deal)?;
        // An invalid deal is reported before a missing leader.
        if leader.is_none() {
            return Err(RecordError::NoLeader);
        }

        for (number, text) in (1..).zip(&self.moves) {
            let step = text.parse().map_err(|reason| RecordError::Unreadable { number, reason })?;
            round.play(step).map_err(|reason| RecordError::Illegal { number, step, reason })?;
        }
        Ok(round)
    }
}

impl RecordRules {
    fn resolve(&self, format: u32, seats: usize) -> Result<Ruleset, RecordError> {
        let preset: Preset = self.preset.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        let base = match preset {
            Preset::Kazhutha | Preset::Donkey if format == FIRST_FORMAT => {
                Ruleset { trump: Trump::Optional, ..Preset::Kazhutha.ruleset(seats) }
            }
            _ => preset.ruleset(seats),
        };
        Ok(Ruleset {
            decks: self.decks.unwrap_or(base.decks),
            opening: parse_option("opening", &self.opening, base.opening)?,
            first_trick: parse_option("first_trick", &self.first_trick, base.first_trick)?,
            draw: parse_option("draw", &self.draw, base.draw)?,
            cut_draw: parse_option("cut_draw", &self.cut_draw, base.cut_draw)?,
            take: parse_option("take", &self.take, base.take)?,
            direction: parse_option("direction", &self.direction, base.direction)?,
            trump: self.trump(format)?.unwrap_or(base.trump),
            ..base
        })
    }

    fn trump(&self, format: u32) -> Result<Option<Trump>, RecordError> {
        let Some(written) = self.trump.clone() else { return Ok(None) };
        let fits_format = matches!(written, BoolOrName::Bool(_)) == (format == FIRST_FORMAT);
        match Trump::try_from(written) {
            Ok(trump) if fits_format => Ok(Some(trump)),
            _ => Err(RecordError::Trump),
        }
    }
}

fn parse_option<T: FromStr + VariantNames>(
    name: &'static str,
    text: &Option<String>,
    default: T,
) -> Result<T, RecordError> {
    let Some(text) = text else { return Ok(default) };
    let value = || text.chars().take(24).collect();
    text.trim().parse().map_err(|_| RecordError::Option { name, value: value(), values: T::VARIANTS })
}
