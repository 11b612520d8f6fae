//! The invisible Unicode characters that keep left-to-right pieces whole in right-to-left text.

use unicode_bidi::{Direction, get_base_direction};

use crate::people::Language;

pub const LEFT_TO_RIGHT: char = '\u{2066}';
pub const FIRST_STRONG: char = '\u{2068}';
const END: char = '\u{2069}';
pub const RIGHT_TO_LEFT_MARK: char = '\u{200f}';

pub const fn is_right_to_left(language: Language) -> bool {
    matches!(language, Language::Dhivehi | Language::Urdu)
}

/// Whether it is made of isolated pieces, and so would run from left to right by default.
pub fn has_no_direction(text: &str) -> bool {
    text.contains(END) && get_base_direction(text) == Direction::Mixed
}

pub fn isolate(opening: char, text: &str) -> String {
    format!("{opening}{text}{END}")
}
