//! Adds invisible characters to a message's text, so that Discord's clients draw its suits and its direction properly.

use unicode_bidi::{Direction, get_base_direction};

/// Without this variation selector the suits become emojis, and the black ones can't be told apart in dark mode.
const AS_TEXT: char = '\u{fe0e}';
const SUITS: [char; 4] = ['♠', '♥', '♦', '♣'];
/// Markup that works only at the very start of a line.
const LINE_STYLES: [&str; 2] = ["-# ", "- "];
const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
const RIGHT_TO_LEFT_MARK: char = '\u{200f}';
const END_OF_ISOLATE: char = '\u{2069}';

pub fn add_rendering_marks(text: &str) -> String {
    let mut output = String::with_capacity(text.len() + text.len() / 8);
    for line in text.split_inclusive('\n') {
        let style = LINE_STYLES.into_iter().find(|style| line.starts_with(style)).unwrap_or_default();
        let words = &line[style.len()..];

        output += style;
        output.extend(direction_mark(words));
        for piece in words.split_inclusive(SUITS) {
            output += piece;
            if piece.ends_with(SUITS) {
                output.push(AS_TEXT);
            }
        }
    }
    output
}

/// Some clients take a line's direction from its first letter, even that of an isolated name.
fn direction_mark(line: &str) -> Option<char> {
    if !line.contains(END_OF_ISOLATE) {
        return None;
    }
    Some(if get_base_direction(line) == Direction::Rtl { RIGHT_TO_LEFT_MARK } else { LEFT_TO_RIGHT_MARK })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suits_stay_text_and_a_name_does_not_turn_its_line_round() {
        for (text, output) in [
            ("plain\n\n10♣", "plain\n\n10♣\u{fe0e}"),
            ("👉 \u{2068}عائشة\u{2069} · 6 cards", "\u{200e}👉 \u{2068}عائشة\u{2069} · 6 cards"),
            ("a\n-# \u{2068}Aisha\u{2069} کی باری", "a\n-# \u{200f}\u{2068}Aisha\u{2069} کی باری"),
        ] {
            assert_eq!(add_rendering_marks(text), output);
        }
    }
}
