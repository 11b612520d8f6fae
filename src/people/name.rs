//! Names that people type for themselves.

use std::sync::Arc;

/// In characters, as on Discord.
pub const LONGEST_NAME: usize = 32;

/// Whether it can turn the text around it the other way.
const fn steers_direction(sign: char) -> bool {
    matches!(sign, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text on one line, with single spaces and nothing that steers direction.
pub fn on_one_line(text: &str) -> String {
    let steady: String = text.chars().filter(|&sign| !steers_direction(sign)).collect();
    let words = steady.split(|sign: char| sign.is_whitespace() || sign.is_control()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// `None` if it is too long, or has no letter or digit to tell its bearer by.
pub fn read_name(typed: &str) -> Option<Arc<str>> {
    // The Hangul fillers count as letters, and are blank.
    let is_blank =
        |sign| matches!(sign, '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' | '\u{200b}' | '\u{2060}' | '\u{feff}');
    let name = on_one_line(&typed.replace(is_blank, ""));
    (name.chars().count() <= LONGEST_NAME && name.contains(char::is_alphanumeric)).then(|| name.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_tidied_or_refused() {
        for (typed, name) in
            [(" Aisha\n\tAli ", "Aisha Ali"), ("\u{202e}Zo\u{200b}ya", "Zoya"), ("<b>عائشة", "<b>عائشة")]
        {
            assert_eq!(read_name(typed).as_deref(), Some(name));
        }
        for typed in ["", " \u{200f}", "\u{3164}", "...", &"a".repeat(33)] {
            assert_eq!(read_name(typed), None, "{typed:?}");
        }
    }
}
