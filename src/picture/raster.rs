//! Shapes as pixels.

use std::io;
use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, OutlineCurve};
use tiny_skia::{FillRule, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::Scene;
use super::layout::{Drawing, Point, Shape};
use super::palette::Colour;
use crate::error::{Error, Result};
use crate::notation::PegNames;
use crate::puzzle::Peg;

/// Twice the size is sharp on a slide, but a large sheet gets less so as to stay within this.
const MOST_PIXELS: f32 = 16e6;

static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(dejavu::sans::regular()).expect("the built-in font is valid")
});

pub fn with_drawable_names(scene: &Scene) -> Scene {
    let is_drawable = |name: &str| name.chars().all(|c| FONT.glyph_id(c).0 != 0);
    let pegs = Peg::all(scene.panels[0].position.pegs());
    let names = pegs.clone().map(|peg| scene.names.of(peg));
    if names.clone().all(|name| is_drawable(&name)) {
        return scene.clone();
    }
    let names =
        names.zip(pegs).map(|(name, peg)| if is_drawable(&name) { name } else { peg.to_string() });
    Scene { names: PegNames::new(names).unwrap_or_default(), panels: scene.panels.clone() }
}

pub fn png(drawing: &Drawing) -> Result<Vec<u8>> {
    let [width, height] = drawing.size;
    let scale = (MOST_PIXELS / (width * height)).sqrt().min(2.0);
    let mut pixmap = canvas(drawing.size, scale)?;
    paint(&drawing.shapes, scale, &mut pixmap);
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header().map_err(io::Error::from)?;
    writer.write_image_data(&pixmap.take_demultiplied()).map_err(io::Error::from)?;
    writer.finish().map_err(io::Error::from)?;
    Ok(file)
}

pub fn canvas([width, height]: Point, scale: f32) -> Result<Pixmap> {
    Pixmap::new((width * scale).ceil() as u32, (height * scale).ceil() as u32)
        .ok_or_else(|| Error::TooLarge("the figure is too large".into()))
}

pub fn paint(shapes: &[Shape], scale: f32, pixmap: &mut Pixmap) {
    let transform = Transform::from_scale(scale, scale);
    for shape in shapes {
        let Some((path, [red, green, blue])) = outline(shape) else { continue };
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, 255);
        pixmap.fill_path(&path, &paint, FillRule::Winding, transform, None);
    }
}

fn outline(shape: &Shape) -> Option<(Path, Colour)> {
    let mut path = PathBuilder::new();
    match *shape {
        Shape::Box { corner: [left, top], size: [width, height], radius, fill } => {
            let (right, bottom) = (left + width, top + height);
            // How far from its corner a control point lies when a curve follows a quarter circle.
            let near = radius * 0.448;
            path.move_to(left + radius, top);
            path.line_to(right - radius, top);
            path.cubic_to(right - near, top, right, top + near, right, top + radius);
            path.line_to(right, bottom - radius);
            path.cubic_to(right, bottom - near, right - near, bottom, right - radius, bottom);
            path.line_to(left + radius, bottom);
            path.cubic_to(left + near, bottom, left, bottom - near, left, bottom - radius);
            path.line_to(left, top + radius);
            path.cubic_to(left, top + near, left + near, top, left + radius, top);
            Some((path.finish()?, fill))
        }
        Shape::Text { at: [x, y], size, is_centred, fill, ref text } => {
            let (advance, scale) = (glyphs(text, &mut path), size / FONT.units_per_em()?);
            let left = if is_centred { x - advance * scale / 2.0 } else { x };
            Some((
                path.finish()?.transform(Transform::from_row(scale, 0.0, 0.0, -scale, left, y))?,
                fill,
            ))
        }
        Shape::Curve { points: [start, a, b, end], width, stroke } => {
            path.move_to(start[0], start[1]);
            path.cubic_to(a[0], a[1], b[0], b[1], end[0], end[1]);
            Some((path.finish()?.stroke(&Stroke { width, ..Stroke::default() }, 2.0)?, stroke))
        }
        Shape::Triangle { points: [first, rest @ ..], fill } => {
            path.move_to(first[0], first[1]);
            rest.iter().for_each(|&[x, y]| path.line_to(x, y));
            Some((path.finish()?, fill))
        }
    }
}

/// Adds the text's outlines, in font units, and gives its width.
fn glyphs(text: &str, path: &mut PathBuilder) -> f32 {
    let mut x = 0.0;
    for glyph in text.chars().map(|c| FONT.glyph_id(c)) {
        let mut pen = None;
        for curve in FONT.outline(glyph).map(|outline| outline.curves).unwrap_or_default() {
            let (OutlineCurve::Line(start, end)
            | OutlineCurve::Quad(start, _, end)
            | OutlineCurve::Cubic(start, _, _, end)) = curve;
            if pen.replace(end) != Some(start) {
                path.move_to(x + start.x, start.y);
            }
            match curve {
                OutlineCurve::Line(..) => path.line_to(x + end.x, end.y),
                OutlineCurve::Quad(_, a, _) => path.quad_to(x + a.x, a.y, x + end.x, end.y),
                OutlineCurve::Cubic(_, a, b, _) => {
                    path.cubic_to(x + a.x, a.y, x + b.x, b.y, x + end.x, end.y)
                }
            }
        }
        x += FONT.h_advance_unscaled(glyph);
    }
    x
}
