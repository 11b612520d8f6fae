//! A file that someone downloads, under a name that tells it from their other downloads.

use crate::calendar::Day;

pub struct Export {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Such as `bondi-season-ramadan-2027-02-08.csv`. Only ASCII letters and digits of the subject are kept, since neither
/// an HTTP header nor Discord takes every character.
pub fn file_name(subject: &str, day: Day, extension: &str) -> String {
    let words = subject.split(|character: char| !character.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let subject = Vec::from_iter(words).join("-").to_ascii_lowercase();
    format!("bondi-{subject}-{day}.{extension}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_name_can_neither_leave_the_folder_nor_break_the_header() {
        let name = file_name("season ../Eid \"عید\"\r\n2", Day::constant(2027, 3, 9), "csv");
        assert_eq!(name, "bondi-season-eid-2-2027-03-09.csv");
    }
}
