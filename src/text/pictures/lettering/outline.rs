//! Traces the glyphs of a laid-out line into one path.

use parley::Layout;
use resvg::tiny_skia::{Path, PathBuilder};
use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    instance::{LocationRef, NormalizedCoord, Size},
    outline::OutlinePen,
};

/// The baseline is at 0. Returns `None` for a line with no ink.
pub fn trace(layout: &Layout<()>) -> Option<Path> {
    let mut path = PathBuilder::new();
    let mut advance = 0.0;

    for run in layout.lines().flat_map(|line| line.runs()) {
        let Ok(font) = FontRef::from_index(run.font().data.data(), run.font().index) else { continue };
        let outlines = font.outline_glyphs();
        let size = Size::new(run.font_size());
        let axes: Vec<_> =
            run.normalized_coords().iter().map(|axis| NormalizedCoord::from_bits(axis.to_bits())).collect();

        // Glyph 0 is the box for what a font lacks, such as a mark from another script.
        for glyph in run.visual_clusters().flat_map(|cluster| cluster.glyphs()).filter(|glyph| glyph.id != 0) {
            if let Some(outline) = outlines.get(GlyphId::new(glyph.id)) {
                let mut pen = Pen { path: &mut path, x: advance + glyph.x, y: glyph.y };
                // A broken glyph is no reason to lose the rest.
                outline.draw((size, LocationRef::new(&axes)), &mut pen).ok();
            }
            advance += glyph.advance;
        }
    }
    path.finish()
}

/// Draws a glyph at its position. A font's y runs up, and a picture's down.
struct Pen<'a> {
    path: &'a mut PathBuilder,
    x: f32,
    y: f32,
}

impl OutlinePen for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, self.y - y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, self.y - y);
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        self.path.quad_to(self.x + control_x, self.y - control_y, self.x + x, self.y - y);
    }

    fn curve_to(&mut self, control_x: f32, control_y: f32, control2_x: f32, control2_y: f32, x: f32, y: f32) {
        self.path.cubic_to(
            self.x + control_x,
            self.y - control_y,
            self.x + control2_x,
            self.y - control2_y,
            self.x + x,
            self.y - y,
        );
    }

    fn close(&mut self) {
        self.path.close();
    }
}
