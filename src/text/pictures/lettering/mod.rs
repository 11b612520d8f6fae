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
    cleaning::{clean, steers_direction},
    layout::{EM, Fallbacks, Layouter},
};
use super::fonts::Font;

// These measures are at the size `EM`.
/// From the baseline up to the middle of a capital.
const MIDDLE: f32 = 365.0;
/// How far ink may reach above or below that middle.
const REACH: f32 = 900.0;
/// Text shrinks to this part of its size before any of it is cut.
const SMALLEST: f32 = 0.8;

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
        let reach =
            outline.as_ref().map(Path::bounds).map_or(0.0, |ink| (-ink.top() - MIDDLE).max(ink.bottom() + MIDDLE));
        Lettering { outline, scale: size / EM * REACH / reach.max(REACH) }
    }

    pub fn width(&self) -> f32 {
        self.ink().map_or(0.0, |ink| ink.width() * self.scale)
    }

    /// The SVG for the line, with its capitals centred on `middle`.
    pub fn shape(&self, left: f32, middle: f32, fill: &str) -> String {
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
        let (steps, scale) = (steps.collect::<String>(), self.scale);
        let (x, y) = (left - outline.bounds().left() * scale, (middle + MIDDLE * scale).round());
        format!(r#"<path transform="translate({x} {y}) scale({scale})" fill="{fill}" d="{steps}"/>"#)
    }

    fn ink(&self) -> Option<Rect> {
        self.outline.as_ref().map(Path::bounds)
    }

    fn shrunk_to(mut self, room: f32) -> Lettering {
        if self.width() > room {
            self.scale *= room / self.width();
        }
        self
    }
}

/// Sets the text of one picture, and holds the font files that it needs until it is dropped.
pub struct Typesetter {
    layouter: Layouter,
    /// A picture repeats its numbers, and sets each name twice.
    outlines: HashMap<String, Option<Path>>,
}

impl Typesetter {
    pub fn new() -> Typesetter {
        Typesetter::with_fallbacks(Font::installed)
    }

    fn with_fallbacks(fallbacks: Fallbacks) -> Typesetter {
        Typesetter { layouter: Layouter::new(fallbacks), outlines: HashMap::new() }
    }

    /// Our own words, no wider than `room`.
    pub fn line(&mut self, text: &str, size: f32, room: f32) -> Lettering {
        let text = self.layouter.drawable(&clean(text));
        let whole = self.set(&text, size);
        if whole.width() * SMALLEST <= room {
            return whole.shrunk_to(room);
        }
        // Parley has no ellipsis. Each cut is set anew, since a letter's shape depends on what follows it.
        let mut cut = |end: usize| self.set(&format!("{}…", text[..end].trim_end()), size * SMALLEST);
        let ends: Vec<_> = text.grapheme_indices(true).map(|(start, _)| start).collect();
        let fitting = ends.partition_point(|&end| cut(end).width() <= room);
        cut(ends[..fitting].last().copied().unwrap_or(0)).shrunk_to(room)
    }

    /// A user's name, or `fallback` if too little of it has a font.
    pub fn name(&mut self, name: &str, fallback: &str, size: f32, room: f32) -> Lettering {
        let name = clean(&name.replace(steers_direction, ""));
        let drawn = self.layouter.drawable(&name);
        let (kept, lost): (Vec<_>, Vec<_>) =
            name.chars().filter(|sign| sign.is_alphabetic()).partition(|&sign| drawn.contains(sign));
        // A lost ornament from another script does no harm, but a lost letter of the name's own misspells it.
        let misspelt = lost.iter().any(|lost| kept.iter().any(|kept| kept.script() == lost.script()));
        let lettering = self.line(&name, size, room);
        if misspelt || lost.len() > kept.len() || lettering.outline.is_none() {
            self.line(fallback, size, room)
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

    fn set(&mut self, text: &str, size: f32) -> Lettering {
        let outline = self.outlines.entry(text.into()).or_insert_with(|| outline::trace(&self.layouter.lay_out(text)));
        Lettering::new(outline.clone(), size)
    }
}
