//! The invisible Unicode characters that keep left-to-right pieces whole in right-to-left text.

use unicode_bidi::{Direction, get_base_direction};

use crate::people::Language;

pub const LEFT_TO_RIGHT_ISOLATE: char = '\u{2066}';
/// Opens an isolate that takes its direction from its first letter.
pub const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const END_ISOLATE: char = '\u{2069}';
pub const RIGHT_TO_LEFT_MARK: char = '\u{200f}';

pub const fn is_right_to_left(language: Language) -> bool {
    matches!(language, Language::Dhivehi | Language::Urdu)
}

/// Whether all the text's letters are inside isolates, so it would run from left to right by default.
pub fn has_no_direction(text: &str) -> bool {
    text.contains(END_ISOLATE) && get_base_direction(text) == Direction::Mixed
}

/// Wraps text so that it and its surroundings don't affect each other's direction.
pub fn isolate(opening: char, text: &str) -> String {
    format!("{opening}{text}{END_ISOLATE}")
}
