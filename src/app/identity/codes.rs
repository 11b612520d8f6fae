//! Codes that can't be guessed, and survive being typed or pasted.

use rand::seq::IndexedRandom;

use crate::people::tidied;

/// Crockford's, which leaves out the letters that look like digits. Each sign holds five bits.
const SIGNS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

const ROOM: usize = 16;
/// Short enough to type. It works once and for minutes, and guesses are limited.
pub(super) const PASS: usize = 10;
pub(super) const SECRET: usize = 40;

/// From the operating system's chance, even under a test's script.
pub(super) fn new_code(length: usize) -> String {
    SIGNS.choose_iter(&mut rand::rng()).into_iter().flatten().take(length).map(|&sign| char::from(sign)).collect()
}

pub(in crate::app) fn new_room_code() -> String {
    new_code(ROOM)
}

/// The key of a guest, or of a place that a room makes. It is not the room's code, which can change, and which an
/// export must not give away.
pub(in crate::app) fn new_place_key() -> String {
    new_code(ROOM)
}

/// Drops spaces, dashes and the full stop that a chat app took for part of the link.
pub(in crate::app) fn read_code(typed: &str) -> String {
    let signs = tidied(typed).replace('o', "0").replace(['i', 'l'], "1");
    signs.chars().filter(char::is_ascii_alphanumeric).collect()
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
