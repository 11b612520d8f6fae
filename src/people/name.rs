//! Names that people type for themselves.

use std::sync::Arc;

/// The longest name in characters, which is the same as Discord's.
pub const LONGEST_NAME: usize = 32;

/// Whether the character can change the direction of the text around it.
const fn is_bidi_control(character: char) -> bool {
    matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text on one line, with single spaces and no bidirectional control characters.
pub fn on_one_line(text: &str) -> String {
    let without_controls: String = text.chars().filter(|&character| !is_bidi_control(character)).collect();
    let words = without_controls
        .split(|character: char| character.is_whitespace() || character.is_control())
        .filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// Cleans up a typed name. `None` if it is too long, or has no letter or digit.
pub fn parse_name(typed: &str) -> Option<Arc<str>> {
    // The Hangul fillers count as letters, and are blank.
    let is_blank = |character| {
        matches!(character, '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' | '\u{200b}' | '\u{2060}' | '\u{feff}')
    };
    let name = on_one_line(&typed.replace(is_blank, ""));

    let is_valid = name.chars().count() <= LONGEST_NAME && name.contains(char::is_alphanumeric);
    is_valid.then(|| name.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_tidied_or_refused() {
        for (typed, name) in
            [(" Aisha\n\tAli ", "Aisha Ali"), ("\u{202e}Zo\u{200b}ya", "Zoya"), ("<b>عائشة", "<b>عائشة")]
        {
            assert_eq!(parse_name(typed).as_deref(), Some(name));
        }
        for typed in ["", " \u{200f}", "\u{3164}", "...", &"a".repeat(33)] {
            assert_eq!(parse_name(typed), None, "{typed:?}");
        }
    }
}
