//! Plain shapes, which SVG, PNG and GIF all draw.

use unicode_width::UnicodeWidthStr;

use super::palette::{CARD, Colour, EDGE};

pub type Point = [f32; 2];

#[derive(PartialEq)]
pub enum Shape {
    Box {
        corner: Point,
        size: Point,
        radius: f32,
        fill: Colour,
    },
    /// `at` is on the baseline, at the text's start or its middle.
    Text {
        at: Point,
        size: f32,
        is_centred: bool,
        fill: Colour,
        text: String,
    },
    /// A cubic Bézier curve.
    Curve {
        points: [Point; 4],
        width: f32,
        stroke: Colour,
    },
    Triangle {
        points: [Point; 3],
        fill: Colour,
    },
}

pub struct Drawing {
    pub size: Point,
    /// What the figure shows, for those who cannot see it.
    pub description: String,
    pub shapes: Vec<Shape>,
}

/// An upper estimate, since an SVG's font is the viewer's choice.
pub fn text_width(text: &str, size: f32) -> f32 {
    let broad = text.chars().filter(|c| c.is_uppercase() || matches!(c, 'm' | 'w' | '→')).count();
    (text.width() as f32 * 0.58 + broad as f32 * 0.3) * size
}

/// Adds shapes relative to a panel's corner.
pub struct Pen<'a> {
    pub origin: Point,
    pub shapes: &'a mut Vec<Shape>,
}

impl Pen<'_> {
    fn place(&self, [x, y]: Point) -> Point {
        [self.origin[0] + x, self.origin[1] + y]
    }

    /// The background, with a thin edge.
    pub fn card(&mut self, size: Point) {
        self.rounded([0.0, 0.0], size, 10.0, EDGE);
        self.rounded([1.0, 1.0], size.map(|side| side - 2.0), 9.0, CARD);
    }

    pub fn rounded(&mut self, corner: Point, size: Point, radius: f32, fill: Colour) {
        self.shapes.push(Shape::Box { corner: self.place(corner), size, radius, fill });
    }

    pub fn text(&mut self, at: Point, size: f32, is_centred: bool, fill: Colour, text: String) {
        if !text.is_empty() {
            self.shapes.push(Shape::Text { at: self.place(at), size, is_centred, fill, text });
        }
    }

    pub fn curve(&mut self, points: [Point; 4], stroke: Colour) {
        self.shapes.push(Shape::Curve {
            points: points.map(|p| self.place(p)),
            width: 2.0,
            stroke,
        });
    }

    pub fn triangle(&mut self, points: [Point; 3], fill: Colour) {
        self.shapes.push(Shape::Triangle { points: points.map(|p| self.place(p)), fill });
    }
}
