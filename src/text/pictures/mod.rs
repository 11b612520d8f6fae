//! The pictures, as PNG files. Drawing blocks, so call these off the async threads.

mod canvas;
mod chart;
mod faces;
mod fonts;
mod lettering;
mod podium;
mod standings;

pub use canvas::LayoutDirection;
pub use chart::rating_chart;
pub use faces::{FACES_VERSION, card};
pub use podium::{BondiCaptions, Caption, podium};
pub use standings::{StandingRow, standings};

use super::{Words, say};

/// The language to draw in: that of `words`, or English on a machine that has no font for it.
pub fn drawable_words(words: Words) -> Words {
    if lettering::can_draw(&say!(words, "standings-title")) { words } else { Words::default() }
}
