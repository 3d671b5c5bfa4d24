//! Where everything goes: a scene as plain shapes, which SVG, PNG and GIF all draw.

use std::num::NonZeroUsize;

use unicode_width::UnicodeWidthStr;

use super::palette::{CARD, Colour, EDGE, INK, PLAIN_DISKS, RESTING_DISKS, WOOD, tint};
use super::panel::{Panel, Panels};
use crate::language::{Message, Voice};
use crate::puzzle::{Disk, Peg};

const PADDING: f32 = 16.0;
const GUTTER: f32 = 10.0;
const TITLE_SIZE: f32 = 15.0;
const NOTE_SIZE: f32 = 13.0;
/// Room above the pegs for the arrow, or a disk in flight.
const SKY: f32 = 36.0;
const BASE: f32 = 5.0;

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

/// The measures that all of a scene's panels share.
pub struct Layout<'a> {
    voice: &'a Voice,
    pub size: Point,
    column: f32,
    disk_height: f32,
    widest_disk: f32,
    disks: u32,
    sky_top: f32,
    floor: f32,
}

/// Which cards go on a sheet, and how.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sheet {
    pub columns: Option<NonZeroUsize>,
    /// Just this card, at the size that it has among the others.
    pub only: Option<usize>,
}

impl Sheet {
    pub fn cards(self, panels: &Panels) -> &[Panel] {
        self.only.map_or(&panels.all, |index| &panels.all[index..=index])
    }
}

pub fn sheet(panels: &Panels, sheet: Sheet) -> Drawing {
    let cards = sheet.cards(panels);
    let layout = Layout::new(panels);
    let ([width, height], count) = (layout.size.map(|side| side + GUTTER), cards.len());
    // As near as can be to the shape of a slide, without leaving many holes in the last row.
    let misfit = |&columns: &usize| {
        let rows = count.div_ceil(columns);
        let aspect = columns as f32 * width / (rows as f32 * height);
        ((aspect / 1.6).ln().abs() * 100.0) as usize + (rows * columns - count) * 300 / count
    };
    let columns = sheet.columns.map_or_else(
        || (1..=count).min_by_key(misfit).unwrap_or(1),
        |wanted| wanted.get().min(count),
    );
    let mut shapes = Vec::new();
    for (index, panel) in cards.iter().enumerate() {
        let origin = [(index % columns) as f32 * width, (index / columns) as f32 * height];
        Pen { origin, shapes: &mut shapes }.card(layout.size);
        layout.draw(panel, origin, None, &mut shapes);
    }
    let position = cards[0].position.to_string();
    Drawing {
        size: [columns as f32 * width - GUTTER, count.div_ceil(columns) as f32 * height - GUTTER],
        description: panels.voice.say(&Message::FigureDescription { position }),
        shapes,
    }
}

/// An upper estimate, since an SVG's font is the viewer's choice.
pub fn text_width(text: &str, size: f32) -> f32 {
    let broad = text.chars().filter(|c| c.is_uppercase() || matches!(c, 'm' | 'w' | '→')).count();
    (text.width() as f32 * 0.58 + broad as f32 * 0.3) * size
}

impl<'a> Layout<'a> {
    pub fn new(Panels { all: panels, voice }: &'a Panels) -> Self {
        let (disks, pegs) = (panels[0].position.disks(), panels[0].position.pegs());
        let disk_height = if disks <= 12 { 19.0 } else { 13.0 };
        let widest_disk = (46.0 + 12.0 * disks as f32).min(110.0 + 3.0 * disks as f32);
        let captions = panels.iter().flat_map(|panel| {
            [text_width(&panel.title(voice), TITLE_SIZE), text_width(&panel.note(voice), NOTE_SIZE)]
        });
        let caption = captions.fold(0.0, f32::max);
        let labels = Peg::all(pegs).map(|peg| text_width(&voice.label(peg), NOTE_SIZE));
        let column =
            (labels.fold(widest_disk, f32::max) + 12.0).max(caption / f32::from(pegs)).ceil();
        let has_arrows = panels.iter().any(|panel| panel.arrow.is_some());
        let sky_top = match (caption > 0.0, has_arrows) {
            (true, _) => 56.0,
            (false, true) => PADDING / 2.0,
            (false, false) => PADDING - SKY,
        };
        let floor = sky_top + SKY + disk_height * disks.max(1) as f32 + 10.0;
        let size = [column * f32::from(pegs) + 2.0 * PADDING, floor + BASE + 30.0];
        Self { voice, size, column, disk_height, widest_disk, disks, sky_top, floor }
    }

    /// Draws a panel. With `flight`, from 0 to 3, its last move is lifting, crossing or dropping.
    pub fn draw(&self, panel: &Panel, origin: Point, flight: Option<f32>, shapes: &mut Vec<Shape>) {
        let mut pen = Pen { origin, shapes };
        let (accent, width) = (panel.tone.colour(), self.size[0]);
        pen.text([PADDING, 27.0], TITLE_SIZE, false, INK, panel.title(self.voice));
        pen.text([PADDING, 46.0], NOTE_SIZE, false, accent, panel.note(self.voice));
        let pole_top = self.sky_top + SKY;
        for peg in Peg::all(panel.position.pegs()) {
            pen.rounded(
                [self.x(peg) - 2.0, pole_top],
                [4.0, self.floor - pole_top + 2.0],
                2.0,
                WOOD,
            );
            pen.text(
                [self.x(peg), self.floor + BASE + 17.0],
                NOTE_SIZE,
                true,
                INK,
                self.voice.label(peg),
            );
        }
        pen.rounded([PADDING, self.floor], [width - 2.0 * PADDING, BASE], 2.5, WOOD);
        if let Some([from, to]) = panel.arrow.filter(|_| flight.is_none()) {
            let (from, to, top, tip) =
                (self.x(from), self.x(to), self.sky_top - 4.0, pole_top - 3.0);
            let points = [[from, tip - 2.0], [from, top], [to, top], [to, tip - 8.0]];
            pen.curve(points, accent);
            pen.triangle([[to - 5.5, tip - 10.0], [to + 5.5, tip - 10.0], [to, tip]], accent);
        }
        let stacks = panel.position.stacks();
        for (peg, stack) in Peg::all(panel.position.pegs()).zip(&stacks) {
            for (level, &disk) in stack.iter().enumerate() {
                let mut centre = [self.x(peg), self.y(level)];
                if let Some((last, flight)) =
                    panel.last.zip(flight).filter(|(last, _)| last.disk == disk)
                {
                    let start = [self.x(last.from), self.y(stacks[last.from.index()].len())];
                    centre = self.in_flight(start, centre, flight);
                }
                let colours = match (panel.marks(disk), panel.tints(disk)) {
                    (true, _) => [accent, CARD],
                    (false, true) => [tint(accent), INK],
                    (false, false) => [resting_colour(panel, disk), INK],
                };
                self.disk(&mut pen, disk, centre, colours);
            }
        }
    }

    fn disk(&self, pen: &mut Pen, disk: Disk, [x, y]: Point, [fill, ink]: [Colour; 2]) {
        let share = if self.disks > 1 { (disk - 1) as f32 / (self.disks - 1) as f32 } else { 1.0 };
        let size = [30.0 + (self.widest_disk - 30.0) * share, self.disk_height - 1.0];
        pen.rounded([x - size[0] / 2.0, y - size[1] / 2.0], size, size[1] / 2.6, fill);
        let digits = (self.disk_height * 0.68).max(10.0).round();
        pen.text([x, y + digits * 0.36], digits, true, ink, disk.to_string());
    }

    fn in_flight(&self, start: Point, end: Point, flight: f32) -> Point {
        let altitude = self.sky_top + SKY - self.disk_height / 2.0 - 5.0;
        let corners = [start, [start[0], altitude], [end[0], altitude], end];
        let leg = (flight as usize).min(2);
        let share = flight - leg as f32;
        [0, 1]
            .map(|axis| corners[leg][axis] + (corners[leg + 1][axis] - corners[leg][axis]) * share)
    }

    fn x(&self, peg: Peg) -> f32 {
        PADDING + self.column * (peg.index() as f32 + 0.5)
    }

    fn y(&self, level: usize) -> f32 {
        self.floor - self.disk_height * (level as f32 + 0.5)
    }
}

fn resting_colour(panel: &Panel, disk: Disk) -> Colour {
    let colours: &[Colour] = if panel.marked.is_none() { &PLAIN_DISKS } else { &RESTING_DISKS };
    colours[(disk as usize - 1) % colours.len()]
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

    fn triangle(&mut self, points: [Point; 3], fill: Colour) {
        self.shapes.push(Shape::Triangle { points: points.map(|p| self.place(p)), fill });
    }
}
