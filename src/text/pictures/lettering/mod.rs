//! Turns text into outlines that fit a given width. No text reaches a picture's SVG, so none can break it.

mod cleaning;
mod layout;
mod outline;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use resvg::tiny_skia::{Path, PathSegment, Rect};
use unicode_script::UnicodeScript;
use unicode_segmentation::UnicodeSegmentation;

use self::{
    cleaning::{clean, is_bidi_control},
    layout::{EM, Fallbacks, Layouter},
};
use super::fonts::Font;

// These measures are at the size `EM`.
/// From the baseline up to the middle of a capital.
const CAPITAL_MIDDLE: f32 = 365.0;
/// How far ink may reach above or below that middle.
const MAX_REACH: f32 = 900.0;
/// Text shrinks to this fraction of its size before any of it is cut.
const SMALLEST_SCALE: f32 = 0.8;

/// Whether this machine has a font for every letter and digit of the text.
pub fn can_draw(text: &str) -> bool {
    Typesetter::new().can_draw(text)
}

/// A line of text, as outlines.
pub struct Lettering {
    outline: Option<Path>,
    scale: f32,
}

impl Lettering {
    fn new(outline: Option<Path>, size: f32) -> Lettering {
        // Text that reaches too far up or down is scaled to fit.
        let ink = outline.as_ref().map(Path::bounds);
        let reach = ink.map_or(0.0, |ink| (-ink.top() - CAPITAL_MIDDLE).max(ink.bottom() + CAPITAL_MIDDLE));
        Lettering { outline, scale: size / EM * MAX_REACH / reach.max(MAX_REACH) }
    }

    pub fn width(&self) -> f32 {
        self.ink().map_or(0.0, |ink| ink.width() * self.scale)
    }

    /// The SVG for the line, with its capitals centred on `middle`.
    pub fn to_svg(&self, left: f32, middle: f32, fill: &str) -> String {
        let Some(outline) = &self.outline else { return String::new() };
        let steps = outline.segments().map(|segment| match segment {
            PathSegment::MoveTo(to) => format!("M{:.0} {:.0}", to.x, to.y),
            PathSegment::LineTo(to) => format!("L{:.0} {:.0}", to.x, to.y),
            PathSegment::QuadTo(by, to) => format!("Q{:.0} {:.0} {:.0} {:.0}", by.x, by.y, to.x, to.y),
            PathSegment::CubicTo(by, then, to) => {
                format!("C{:.0} {:.0} {:.0} {:.0} {:.0} {:.0}", by.x, by.y, then.x, then.y, to.x, to.y)
            }
            PathSegment::Close => "Z".into(),
        });
        let steps: String = steps.collect();

        let scale = self.scale;
        let x = left - outline.bounds().left() * scale;
        let y = (middle + CAPITAL_MIDDLE * scale).round();
        format!(r#"<path transform="translate({x} {y}) scale({scale})" fill="{fill}" d="{steps}"/>"#)
    }

    /// The bounds of what is drawn, before scaling.
    fn ink(&self) -> Option<Rect> {
        self.outline.as_ref().map(Path::bounds)
    }

    fn shrunk_to(mut self, max_width: f32) -> Lettering {
        if self.width() > max_width {
            self.scale *= max_width / self.width();
        }
        self
    }
}

/// Typesets the text of one picture, and holds the font files that it needs until it is dropped.
pub struct Typesetter {
    layouter: Layouter,
    /// A cache, since a picture repeats its numbers and typesets each name twice.
    outlines: HashMap<String, Option<Path>>,
}

impl Typesetter {
    pub fn new() -> Typesetter {
        Typesetter::with_fallbacks(Font::installed)
    }

    fn with_fallbacks(fallbacks: Fallbacks) -> Typesetter {
        Typesetter { layouter: Layouter::new(fallbacks), outlines: HashMap::new() }
    }

    /// Typesets the game's own words, shrunk or cut to `max_width`.
    pub fn line(&mut self, text: &str, size: f32, max_width: f32) -> Lettering {
        let text = self.layouter.drawable(&clean(text));
        let whole = self.typeset(&text, size);
        if whole.width() * SMALLEST_SCALE <= max_width {
            return whole.shrunk_to(max_width);
        }

        // Parley has no ellipsis. Each cut is typeset anew, since a letter's shape depends on what follows it.
        let mut cut = |end: usize| self.typeset(&format!("{}…", text[..end].trim_end()), size * SMALLEST_SCALE);
        let ends: Vec<_> = text.grapheme_indices(true).map(|(start, _)| start).collect();
        let fitting = ends.partition_point(|&end| cut(end).width() <= max_width);
        let longest_fitting = ends[..fitting].last().copied().unwrap_or(0);
        cut(longest_fitting).shrunk_to(max_width)
    }

    /// Typesets a user's name, or `fallback` if too little of it has a font.
    pub fn name(&mut self, name: &str, fallback: &str, size: f32, max_width: f32) -> Lettering {
        let name = clean(&name.replace(is_bidi_control, ""));
        let drawn = self.layouter.drawable(&name);

        let (kept, lost): (Vec<_>, Vec<_>) = name
            .chars()
            .filter(|character| character.is_alphabetic())
            .partition(|&character| drawn.contains(character));
        // A lost ornament from another script does no harm, but a lost letter of the name's own misspells it.
        let is_misspelt = lost.iter().any(|lost| kept.iter().any(|kept| kept.script() == lost.script()));

        let lettering = self.line(&name, size, max_width);
        if is_misspelt || lost.len() > kept.len() || lettering.outline.is_none() {
            self.line(fallback, size, max_width)
        } else {
            lettering
        }
    }

    fn can_draw(&self, text: &str) -> bool {
        text.split_whitespace().map(clean).all(|word| {
            let drawn = self.layouter.drawable(&word);
            word.matches(char::is_alphanumeric).eq(drawn.matches(char::is_alphanumeric))
        })
    }

    fn typeset(&mut self, text: &str, size: f32) -> Lettering {
        let outline = self.outlines.entry(text.into()).or_insert_with(|| outline::trace(&self.layouter.lay_out(text)));
        Lettering::new(outline.clone(), size)
    }
}
