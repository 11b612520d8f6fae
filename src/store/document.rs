//! Reading and writing stored JSON documents, each of which carries a format number.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{StoreError, error::Result};
use crate::{
    people::Preferences,
    rules::Ruleset,
    table::{SavedTable, Setup},
    tournament::Tournament,
};

/// A value that is stored as a JSON object.
///
/// A field with a default can be added freely. Any other change needs a new `FORMAT`, and a migration to it.
pub trait Document: Serialize + DeserializeOwned {
    /// What error messages call the document.
    const NAME: &'static str;
    const FORMAT: u32;
}

impl Document for SavedTable {
    const NAME: &'static str = "table";
    const FORMAT: u32 = 2;
}

impl Document for Tournament {
    const NAME: &'static str = "tournament";
    const FORMAT: u32 = 1;
}

impl Document for Preferences {
    const NAME: &'static str = "preference";
    const FORMAT: u32 = 1;
}

impl Document for Ruleset {
    const NAME: &'static str = "ruleset";
    const FORMAT: u32 = 1;
}

impl Document for Setup {
    const NAME: &'static str = "set-up";
    const FORMAT: u32 = 1;
}

#[derive(Serialize)]
struct WithFormat<'a, T> {
    format: u32,
    #[serde(flatten)]
    document: &'a T,
}

#[derive(Deserialize)]
struct Header {
    /// Releases up to 0.2.0 wrote no format number, which reads as 1.
    format: Option<u32>,
}

pub fn write_document<T: Document>(document: &T) -> String {
    to_json(&WithFormat { format: T::FORMAT, document })
}

pub(super) fn read_document<T: Document>(json: &str) -> Result<T> {
    let header: Header = from_json(T::NAME, json)?;
    if header.format.unwrap_or(1) == T::FORMAT {
        from_json(T::NAME, json)
    } else {
        Err(StoreError::Unreadable(T::NAME))
    }
}

/// JSON with no format number, for passing many rows to SQLite as one value. `from_json` reads such rows back.
pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have only string keys")
}

pub(super) fn from_json<T: DeserializeOwned>(what: &'static str, json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|_| StoreError::Unreadable(what))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::people::Pings;

    #[test]
    fn a_document_is_read_only_in_its_own_format() {
        let pings = |json: &str| read_document::<Preferences>(json).ok().map(|preferences| preferences.pings);
        let written = write_document(&Preferences { pings: Pings::Never, ..Preferences::default() });
        assert!(written.starts_with(r#"{"format":1,"pings":"never""#), "{written}");
        assert_eq!([pings(&written), pings(r#"{"pings":"never"}"#)], [Some(Pings::Never); 2]);
        assert_eq!(pings(r#"{"format":2,"pings":"never"}"#), None);
    }
}
