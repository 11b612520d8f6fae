//! Suits, ranks and cards, and how they are written and parsed.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A suit, in the order in which hands are sorted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

impl Suit {
    pub const ALL: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];

    pub const fn letter(self) -> char {
        ['S', 'H', 'D', 'C'][self as usize]
    }

    pub const fn symbol(self) -> char {
        ['♠', '♥', '♦', '♣'][self as usize]
    }

    pub const fn is_red(self) -> bool {
        matches!(self, Suit::Hearts | Suit::Diamonds)
    }

    /// Reads a letter in either case, or a filled or hollow symbol.
    pub fn from_char(character: char) -> Option<Suit> {
        match character.to_ascii_uppercase() {
            'S' | '♠' | '♤' => Some(Suit::Spades),
            'H' | '♥' | '♡' => Some(Suit::Hearts),
            'D' | '♦' | '♢' => Some(Suit::Diamonds),
            'C' | '♣' | '♧' => Some(Suit::Clubs),
            _ => None,
        }
    }
}

/// A rank, from 0 (the two) to 12 (the ace).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(pub(super) u8);

impl Rank {
    pub const KING: Rank = Rank(11);
    pub const ACE: Rank = Rank(12);
    const LETTERS: &str = "23456789TJQKA";

    pub const fn index(self) -> u8 {
        self.0
    }

    fn letter(self) -> char {
        Self::LETTERS.as_bytes()[usize::from(self.0)].into()
    }

    fn parse(text: &str) -> Option<Rank> {
        let letter = if text == "10" { "T" } else { text };
        let letter: char = letter.parse().ok()?;
        let index = Self::LETTERS.find(letter.to_ascii_uppercase())?;
        Some(Rank(index as u8))
    }
}

/// One card. The two copies in a double deck are equal. Cards sort by suit, then by rising rank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Card(u8);

impl Card {
    pub const ACE_OF_SPADES: Card = Card::new(Rank::ACE, Suit::Spades);

    /// Each suit has a 16-bit lane of a hand's bit set, so suit and rank are a shift and a mask.
    pub const fn new(rank: Rank, suit: Suit) -> Card {
        Card((suit as u8) << 4 | rank.0)
    }

    pub const fn suit(self) -> Suit {
        match self.0 >> 4 & 3 {
            0 => Suit::Spades,
            1 => Suit::Hearts,
            2 => Suit::Diamonds,
            _ => Suit::Clubs,
        }
    }

    pub const fn rank(self) -> Rank {
        Rank(self.0 & 15)
    }

    /// The form used in records and button ids, such as `TH`.
    pub fn code(self) -> String {
        String::from_iter([self.rank().letter(), self.suit().letter()])
    }

    pub(super) const fn bit(self) -> u64 {
        1 << self.0
    }

    /// The card's index in a hand's bit set.
    pub(crate) const fn bit_index(self) -> u8 {
        self.0
    }

    pub(crate) const fn from_bit_index(index: u32) -> Card {
        Card(index as u8)
    }
}

/// The form that players see, such as `10♥`.
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rank().letter() {
            'T' => write!(f, "10{}", self.suit().symbol()),
            letter => write!(f, "{letter}{}", self.suit().symbol()),
        }
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.code())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a card: write a rank (23456789TJQKA) and then a suit (SHDC), such as TH")]
pub struct ParseCardError(String);

/// Reads a card as people type it.
///
/// ```
/// # use bondi::internals::cards::Card;
/// let card: Card = "10♥".parse()?;
/// assert_eq!((card.code(), card.to_string()), ("TH".into(), "10♥".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Card, ParseCardError> {
        // Phone keyboards put a variation selector after a suit symbol.
        let mut characters = text.trim().trim_end_matches(['\u{fe0e}', '\u{fe0f}']).chars();
        let suit = characters.next_back().and_then(Suit::from_char);
        match (Rank::parse(characters.as_str().trim_end()), suit) {
            (Some(rank), Some(suit)) => Ok(Card::new(rank, suit)),
            _ => Err(ParseCardError(text.chars().take(24).collect())),
        }
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.code())
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Card, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::Hand;

    #[test]
    fn every_card_reads_back_from_both_of_its_forms() {
        for card in Hand::decks(1).iter() {
            assert_eq!(card.code().parse(), Ok(card));
            assert_eq!(card.to_string().parse(), Ok(card));
        }
    }

    #[test]
    fn typed_forms_read_as_the_same_card() {
        for text in ["10h", "th", " 10H ", "10♥\u{fe0f}", "T♡", "10 ♥"] {
            assert_eq!(text.parse::<Card>().map(Card::code), Ok("TH".into()));
        }
    }

    #[test]
    fn other_text_is_not_a_card() {
        for text in ["", "H", "1H", "11H", "23H", "AX", "HA", "♥"] {
            assert!(text.parse::<Card>().is_err(), "{text}");
        }
    }
}
