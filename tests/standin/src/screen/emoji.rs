//! A custom emoji.

/// A custom emoji that the application owns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Emoji {
    pub id: u64,
    pub name: String,
    /// The file as it was uploaded.
    pub image: Vec<u8>,
}
