//! Reads a stream of round records, and replays each to check it.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use serde::Deserialize;
use serde_json::Value;

use crate::{
    game::{Record, RecordError},
    rules::Round,
};

/// The limit on one record: far above any real round, and small enough to refuse a wrong file at once.
const MAX_RECORD_BYTES: u64 = 1 << 20;

/// Why a record was not read. `number` is the record's position in the stream, from 1.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("record {number}: {cause}")]
    Refused { number: usize, cause: RecordError },
    #[error("record {number}: it is not valid JSON ({cause}, counted from where it starts)")]
    Malformed { number: usize, cause: serde_json::Error },
    #[error("record {number}: {}", abridged(.cause))]
    Shape { number: usize, cause: serde_path_to_error::Error<serde_json::Error> },
    #[error("record {number}: it is larger than 1 MiB")]
    TooLarge { number: usize },
    #[error("record {number}: {cause}")]
    Io { number: usize, cause: io::Error },
}

/// Drops control characters from an error, and cuts the middle out of a long one. The error quotes what could not
/// be read, which can be a whole megabyte or hold a terminal's escape codes.
fn abridged(error: &impl ToString) -> String {
    const KEPT_AT_EACH_END: usize = 150;

    let chars = Vec::from_iter(error.to_string().chars().filter(|character| !character.is_control()));
    if chars.len() <= 2 * KEPT_AT_EACH_END {
        return chars.into_iter().collect();
    }

    let start = &chars[..KEPT_AT_EACH_END];
    let end = &chars[chars.len() - KEPT_AT_EACH_END..];
    start.iter().chain(&['…']).chain(end).collect()
}

/// Replays records that follow one another in a stream, reading no further than each one's end.
///
/// A record that is wrong is reported and the next is read. Broken JSON ends the stream.
pub struct RecordReader<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// The position of the latest record, from 1.
    number: usize,
    /// Whether an error has ended the stream.
    broken: bool,
}

impl<R: Read> RecordReader<R> {
    /// Takes UTF-8, or UTF-16 with a byte-order mark, which is what PowerShell writes.
    pub fn new(input: R) -> RecordReader<R> {
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        RecordReader { input: BufReader::new(decoded), number: 0, broken: false }
    }

    /// Skips white space, and the byte-order marks left by joining files. Returns false at the end of the input.
    fn find_record(&mut self) -> io::Result<bool> {
        loop {
            match self.input.fill_buf()?.first() {
                None => return Ok(false),
                Some(byte) if byte.is_ascii_whitespace() || "\u{feff}".as_bytes().contains(byte) => {
                    self.input.consume(1);
                }
                Some(_) => return Ok(true),
            }
        }
    }

    fn read(&mut self) -> Result<Option<Value>, ReadError> {
        let number = self.number;
        if !self.find_record().map_err(|cause| ReadError::Io { number, cause })? {
            return Ok(None);
        }

        let mut bounded = self.input.by_ref().take(MAX_RECORD_BYTES);
        match Value::deserialize(&mut serde_json::Deserializer::from_reader(&mut bounded)) {
            Ok(record) => Ok(Some(record)),
            Err(_) if bounded.limit() == 0 => Err(ReadError::TooLarge { number }),
            Err(cause) => Err(ReadError::Malformed { number, cause }),
        }
    }
}

impl<R: Read> Iterator for RecordReader<R> {
    type Item = Result<Round, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.broken {
            return None;
        }

        self.number += 1;
        let record = self.read().transpose()?;
        self.broken = record.is_err();

        let number = self.number;
        let record = record.and_then(|json| {
            serde_path_to_error::deserialize::<_, Record>(json).map_err(|cause| ReadError::Shape { number, cause })
        });
        Some(record.and_then(|record| record.replay().map_err(|cause| ReadError::Refused { number, cause })))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLES: &[&str] = &[
        r#"{"format":1,"rules":{"preset":"getaway","decks":1,"take":"anyone"},"hands":["AS 2H","2S 3H 4H","3S 5H 9C"],"leader":0,"moves":["AS","2S","3S","take 0"]}"#,
        r#"{"format":1,"hands":["AS KS","2S 10h"],"handicap":{"seat":0,"cards":"AS"},"moves":["AS","2S","draw 2S"]}"#,
    ];

    proptest::proptest! {
        #![proptest_config(crate::fuzz::seeded())]
        #[test]
        fn a_damaged_record_is_replayed_or_refused_in_a_few_words(text in crate::fuzz::damaged(SAMPLES)) {
            for record in RecordReader::new(text.as_bytes()) {
                match record {
                    Ok(round) => assert!(Record::of(&round).replay().is_ok_and(|again| again == round)),
                    Err(error) => assert!(error.to_string().len() < 1000),
                }
            }
        }
    }
}
