//! The card-table look that the large pictures share, and the step from SVG to PNG.

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Options, Resolvers, Tree},
};

use super::lettering::Lettering;
use crate::text::Words;

/// The width of every large picture. A phone shows it at under half size, so no text is smaller than 20.
pub const WIDTH: f32 = 720.0;

pub const GREEN: &str = "#0f5138";
pub const DARK_GREEN: &str = "#0a3d2a";
pub const LIGHT_GREEN: &str = "#2a7356";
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

#[derive(Clone, Copy)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn at(x: f32, y: f32) -> Point {
    Point { x, y }
}

#[derive(Clone, Copy)]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

pub const fn size(width: f32, height: f32) -> Size {
    Size { width, height }
}

/// Which way `x` runs. A right-to-left layout is mirrored, but its text and icons are not.
#[derive(Clone, Copy)]
pub enum LayoutDirection {
    LeftToRight,
    RightToLeft,
}

impl LayoutDirection {
    pub fn of(words: Words) -> LayoutDirection {
        if words.is_right_to_left() { LayoutDirection::RightToLeft } else { LayoutDirection::LeftToRight }
    }
}

/// A picture that is being drawn, as SVG.
pub struct Canvas {
    svg: String,
    direction: LayoutDirection,
}

impl Canvas {
    pub fn new(height: f32, direction: LayoutDirection) -> Canvas {
        let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}">"#);
        let mut canvas = Canvas { svg, direction };
        canvas.panel(at(0.0, 0.0), size(WIDTH, height), 28.0, LIGHT_GREEN);
        canvas.panel(at(4.0, 4.0), size(WIDTH - 8.0, height - 8.0), 24.0, GREEN);
        canvas
    }

    /// Adds SVG as it is, never mirrored.
    pub fn add(&mut self, shapes: &str) {
        self.svg.push_str(shapes);
    }

    /// Adds a rounded rectangle.
    pub fn panel(&mut self, corner: Point, size: Size, radius: f32, fill: &str) {
        let Size { width, height } = size;
        let x = self.left_edge(corner.x, width);
        let y = corner.y;
        self.add(&format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>"#));
    }

    /// Adds shapes that are drawn around their own origin.
    pub fn icon(&mut self, centre: Point, shapes: &str, colour: &str) {
        let x = self.left_edge(centre.x, 0.0);
        let y = centre.y;
        self.add(&format!(r#"<g transform="translate({x} {y})" color="{colour}" fill="{colour}">{shapes}</g>"#));
    }

    /// Writes lettering whose capitals are centred on the position's `y`.
    pub fn write(&mut self, lettering: &Lettering, position: Point, anchor: Anchor, fill: &str) {
        let Point { x, y } = position;
        let start = match anchor {
            Anchor::Start => x,
            Anchor::Middle => x - lettering.width() / 2.0,
            Anchor::End => x - lettering.width(),
        };
        let left = self.left_edge(start, lettering.width());
        self.add(&lettering.to_svg(left, y, fill));
    }

    pub fn png(mut self) -> Vec<u8> {
        self.add("</svg>");
        render(&self.svg)
    }

    fn left_edge(&self, x: f32, width: f32) -> f32 {
        match self.direction {
            LayoutDirection::LeftToRight => x,
            LayoutDirection::RightToLeft => WIDTH - x - width,
        }
    }
}

/// Turns SVG into PNG.
pub fn render(svg: &str) -> Vec<u8> {
    let tree = Tree::from_str(svg, &Options::default(), &Resolvers::default())
        .expect("text is outlines by now, so the SVG holds only our own shapes");
    let size = tree.size().to_int_size();
    let mut pixmap = Pixmap::new(size.width(), size.height()).expect("a picture has a modest size");
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    pixmap.encode_png().expect("writing to memory does not fail")
}
