//! A picture that is repainted only where its shapes change. Most frames move one disk.

use tiny_skia::{Color, IntRect, Pixmap, Transform};

use super::drawing::Shape;
use super::fonts::Fonts;
use super::palette::CARD;
use super::raster::Outline;

pub struct Canvas<'a> {
    fonts: &'a Fonts,
    scale: f32,
    whole: IntRect,
    shown: Vec<Placed>,
}

struct Placed {
    shape: Shape,
    outline: Outline,
    /// The pixels that it can touch.
    area: IntRect,
}

/// A part of the picture, freshly painted.
pub struct Patch {
    pub area: IntRect,
    pub pixels: Pixmap,
}

impl<'a> Canvas<'a> {
    pub fn new(whole: IntRect, scale: f32, fonts: &'a Fonts) -> Self {
        Self { fonts, scale, whole, shown: Vec::new() }
    }

    /// Shows these shapes in place of the last, and gives the parts that may differ.
    pub fn show(&mut self, shapes: Vec<Shape>) -> Vec<Patch> {
        let mut old = std::mem::take(&mut self.shown);
        let mut changed = Vec::from_iter(old.is_empty().then_some(self.whole));
        for shape in shapes {
            if let Some(kept) = old.iter().position(|placed| placed.shape == shape) {
                self.shown.push(old.remove(kept));
            } else if let Some(placed) = self.place(shape) {
                add(&mut changed, placed.area);
                self.shown.push(placed);
            }
        }
        old.iter().for_each(|gone| add(&mut changed, gone.area));
        changed.into_iter().filter_map(|area| self.paint(area)).collect()
    }

    fn place(&self, shape: Shape) -> Option<Placed> {
        let outline = Outline::of(&shape, self.fonts)?;
        let bounds =
            outline.path.bounds().transform(Transform::from_scale(self.scale, self.scale))?;
        let area = bounds.outset(1.0, 1.0)?.round_out()?.intersect(&self.whole)?;
        Some(Placed { shape, outline, area })
    }

    fn paint(&self, area: IntRect) -> Option<Patch> {
        let mut pixels = Pixmap::new(area.width(), area.height())?;
        // A GIF has no soft edges, so the card fills the frame instead of having round corners.
        pixels.fill(Color::from_rgba8(CARD[0], CARD[1], CARD[2], 255));
        let transform = Transform::from_scale(self.scale, self.scale)
            .post_translate(-area.x() as f32, -area.y() as f32);
        for placed in self.shown.iter().filter(|placed| placed.area.intersect(&area).is_some()) {
            placed.outline.fill(&mut pixels, transform);
        }
        Some(Patch { area, pixels })
    }
}

/// Adds an area to the list, as part of one that it overlaps if there is one.
fn add(areas: &mut Vec<IntRect>, area: IntRect) {
    match areas.iter_mut().find(|other| other.intersect(&area).is_some()) {
        Some(other) => *other = around(*other, area),
        None => areas.push(area),
    }
}

pub fn around(a: IntRect, b: IntRect) -> IntRect {
    IntRect::from_ltrb(
        a.left().min(b.left()),
        a.top().min(b.top()),
        a.right().max(b.right()),
        a.bottom().max(b.bottom()),
    )
    .unwrap_or(a)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::palette::{INK, WOOD};

    const SIDE: u32 = 60;

    /// One box stays, and another passes over it.
    fn shapes(left: f32) -> Vec<Shape> {
        let block = |corner, fill| Shape::Box { corner, size: [14.0, 8.0], radius: 0.0, fill };
        vec![block([20.0, 20.0], WOOD), block([left, 24.0], INK)]
    }

    fn paste(picture: &mut Pixmap, patches: &[Patch]) {
        for Patch { area, pixels } in patches {
            let (paint, as_is) = (Default::default(), Transform::identity());
            picture.draw_pixmap(area.x(), area.y(), pixels.as_ref(), &paint, as_is, None);
        }
    }

    #[test]
    fn the_patches_add_up_to_a_fresh_painting() {
        let fonts = Fonts::built_in("");
        let canvas = || Canvas::new(IntRect::from_xywh(0, 0, SIDE, SIDE).unwrap(), 1.0, &fonts);
        let blank = || Pixmap::new(SIDE, SIDE).unwrap();
        let (mut kept, mut patched) = (canvas(), blank());
        for left in [2.5, 10.5, 25.0, 25.0, 55.5, 3.0] {
            paste(&mut patched, &kept.show(shapes(left)));
            let mut fresh = blank();
            paste(&mut fresh, &canvas().show(shapes(left)));
            assert!(patched == fresh, "at {left}");
        }
    }
}
