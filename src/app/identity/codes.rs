//! Codes that can't be guessed, and survive being typed or pasted.

use rand::seq::IndexedRandom;

use crate::people::normalise_input;

/// Crockford's Base32, which leaves out the letters that look like digits. Each character holds five bits.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

const ROOM_LENGTH: usize = 16;
/// A pass is short enough to type. It works once and for minutes, and guesses are rate limited.
pub(super) const PASS: usize = 10;
/// A personal link lasts, so it is far too long to guess.
pub(super) const PERSONAL_LINK: usize = 26;
pub(super) const SECRET: usize = 40;
/// A television's code is typed with a remote control. It works once and for minutes, and tries are few.
const SCREEN_CODE: usize = 6;

/// Uses the operating system's randomness, even in a seeded test.
pub(super) fn new_code(length: usize) -> String {
    let mut rng = rand::rng();
    let characters = ALPHABET.choose_iter(&mut rng).into_iter().flatten();
    characters.take(length).map(|&byte| char::from(byte)).collect()
}

pub(in crate::app) fn new_room_code() -> String {
    new_code(ROOM_LENGTH)
}

pub(in crate::app) fn new_screen_code() -> String {
    new_code(SCREEN_CODE)
}

pub(in crate::app) fn new_screen_secret() -> String {
    new_code(SECRET)
}

/// The key of an anonymous person, or of a room's location. It is not the room's code, which can change, and which an
/// export must not give away.
pub(in crate::app) fn new_key() -> String {
    new_code(ROOM_LENGTH)
}

/// Drops spaces, dashes and the full stop that a chat app took for part of the link.
pub(in crate::app) fn read_code(typed: &str) -> String {
    let corrected = normalise_input(typed).replace('o', "0").replace(['i', 'l'], "1");
    corrected.chars().filter(char::is_ascii_alphanumeric).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_reads_the_same_however_it_was_typed() {
        for typed in ["a0b1c9", " A0B-1C9.", "aOb lc۹", "a0bIc9)"] {
            assert_eq!(read_code(typed), "a0b1c9");
        }
        let code = new_code(SECRET);
        assert_eq!((read_code(&code), code.len()), (code, SECRET));
    }
}
