//! Takes out of text what a picture never shows.

use unicode_bidi::{BidiClass, bidi_class};

/// More than any picture has room for.
const MOST_CHARACTERS: usize = 400;
/// Enough for a Hindi syllable or vowelled Arabic, and too few for a tower.
const MOST_MARKS: usize = 3;

pub fn steers_direction(sign: char) -> bool {
    matches!(sign, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn steers_joining(sign: char) -> bool {
    matches!(sign, '\u{200c}' | '\u{200d}')
}

/// Controls, fillers, variation selectors and emoji. Fonts have some emoji as outlines, but too few to look right.
fn is_never_drawn(sign: char) -> bool {
    let filler =
        matches!(sign, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}' | '\u{fff9}'..='\u{fffc}');
    let emoji = matches!(sign, '\u{fe00}'..='\u{fe0f}' | '\u{20e3}' | '\u{1f1e6}'..='\u{1faff}');
    filler || emoji || sign.is_control() || (bidi_class(sign) == BidiClass::BN && !steers_joining(sign))
}

/// The text on one line, without what is never drawn.
pub fn clean(text: &str) -> String {
    let mut marks = 0;
    let signs = text.chars().map(|sign| if sign.is_whitespace() { ' ' } else { sign });
    let kept = signs.filter(|&sign| !is_never_drawn(sign)).filter(|&sign| {
        if !steers_joining(sign) && !steers_direction(sign) {
            marks = if bidi_class(sign) == BidiClass::NSM { marks + 1 } else { 0 };
        }
        marks <= MOST_MARKS
    });
    let kept: String = kept.take(MOST_CHARACTERS).collect();
    let words = kept.split(' ').map(|word| word.trim_start_matches(steers_joining));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
