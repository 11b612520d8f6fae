//! Removes from text the characters that a picture never shows.

use unicode_bidi::{BidiClass, bidi_class};

/// Text is cut to this length, which is more than any picture has room for.
const MOST_CHARACTERS: usize = 400;
/// The most combining marks on one letter: enough for a Hindi syllable or vowelled Arabic, but not for a tall stack.
const MOST_MARKS: usize = 3;

pub fn is_bidi_control(character: char) -> bool {
    matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn is_join_control(character: char) -> bool {
    matches!(character, '\u{200c}' | '\u{200d}')
}

/// Controls, fillers, variation selectors and emoji. Fonts have some emoji as outlines, but too few to look right.
fn is_never_drawn(character: char) -> bool {
    let is_filler =
        matches!(character, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}' | '\u{fff9}'..='\u{fffc}');
    let is_emoji = matches!(character, '\u{fe00}'..='\u{fe0f}' | '\u{20e3}' | '\u{1f1e6}'..='\u{1faff}');
    is_filler
        || is_emoji
        || character.is_control()
        || (bidi_class(character) == BidiClass::BN && !is_join_control(character))
}

/// The text on one line, without what is never drawn.
pub fn clean(text: &str) -> String {
    let characters = text.chars().map(|character| if character.is_whitespace() { ' ' } else { character });
    let drawn = characters.filter(|&character| !is_never_drawn(character));

    let mut marks_in_a_row = 0;
    let within_mark_limit = drawn.filter(|&character| {
        if !is_join_control(character) && !is_bidi_control(character) {
            let is_mark = bidi_class(character) == BidiClass::NSM;
            marks_in_a_row = if is_mark { marks_in_a_row + 1 } else { 0 };
        }
        marks_in_a_row <= MOST_MARKS
    });
    let kept: String = within_mark_limit.take(MOST_CHARACTERS).collect();

    let words = kept.split(' ').map(|word| word.trim_start_matches(is_join_control));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
