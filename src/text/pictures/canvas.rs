//! The card-table look that the large pictures share, and the step from SVG to PNG.

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Options, Resolvers, Tree},
};

use super::lettering::Lettering;

/// A phone shows this at under half size, so no text is smaller than 20.
pub const WIDTH: f32 = 720.0;

pub const FELT: &str = "#0f5138";
pub const DARK_FELT: &str = "#0a3d2a";
pub const LIGHT_FELT: &str = "#2a7356";
pub const WHITE: &str = "#ffffff";
pub const PALE: &str = "#b9dcc9";
pub const GOLD: &str = "#ffcf4d";
pub const INK: &str = "#2b2205";
pub const SILVER: &str = "#dbe2e8";
pub const BRONZE: &str = "#e3a06a";
pub const RED: &str = "#d4362b";

pub const TROPHY: &str = r#"<path d="M-14 -21H14V-8C14 1 9 6 3 8V13H8L12 21H-12L-8 13H-3V8C-9 6 -14 1 -14 -8Z"/>
    <path d="M-13 -15H-21C-21 -6 -18 -1 -10 1M13 -15H21C21 -6 18 -1 10 1" fill="none" stroke="currentColor"
        stroke-width="3.5" stroke-linejoin="round"/>"#;

/// Which part of a line of text is at the given `x`.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// A picture in the making. When it is mirrored, `x` runs from the right, but text and marks keep their own way round.
pub struct Canvas {
    svg: String,
    mirrored: bool,
}

impl Canvas {
    pub fn new(height: f32, mirrored: bool) -> Canvas {
        let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}">"#);
        let mut canvas = Canvas { svg, mirrored };
        canvas.panel((0.0, 0.0), (WIDTH, height), 28.0, LIGHT_FELT);
        canvas.panel((4.0, 4.0), (WIDTH - 8.0, height - 8.0), 24.0, FELT);
        canvas
    }

    /// Adds SVG as it is, never mirrored.
    pub fn add(&mut self, shapes: &str) {
        self.svg.push_str(shapes);
    }

    pub fn panel(&mut self, (x, y): (f32, f32), (width, height): (f32, f32), radius: f32, fill: &str) {
        let x = self.left_edge(x, width);
        self.add(&format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>"#));
    }

    /// Adds shapes that are drawn around their own origin.
    pub fn mark(&mut self, (x, y): (f32, f32), shapes: &str, colour: &str) {
        let x = self.left_edge(x, 0.0);
        self.add(&format!(r#"<g transform="translate({x} {y})" color="{colour}" fill="{colour}">{shapes}</g>"#));
    }

    /// Writes lettering whose capitals are centred on `y`.
    pub fn write(&mut self, lettering: &Lettering, (x, y): (f32, f32), anchor: Anchor, fill: &str) {
        let start = match anchor {
            Anchor::Start => x,
            Anchor::Middle => x - lettering.width() / 2.0,
            Anchor::End => x - lettering.width(),
        };
        self.add(&lettering.shape(self.left_edge(start, lettering.width()), y, fill));
    }

    pub fn png(mut self) -> Vec<u8> {
        self.add("</svg>");
        render(&self.svg)
    }

    fn left_edge(&self, x: f32, width: f32) -> f32 {
        if self.mirrored { WIDTH - x - width } else { x }
    }
}

pub fn render(svg: &str) -> Vec<u8> {
    let tree = Tree::from_str(svg, &Options::default(), &Resolvers::default())
        .expect("text is outlines by now, so the SVG holds only our own shapes");
    let size = tree.size().to_int_size();
    let mut pixmap = Pixmap::new(size.width(), size.height()).expect("a picture has a modest size");
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    pixmap.encode_png().expect("writing to memory does not fail")
}
