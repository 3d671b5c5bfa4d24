//! A scene as an animated GIF.

use std::io;

use rustc_hash::FxHashMap;
use tiny_skia::{Color, Pixmap};

use super::fonts::Fonts;
use super::layout::Layout;
use super::palette::{CARD, Colour, DISK, INK, WOOD, mix, tint};
use super::panel::Panels;
use super::raster;
use crate::error::Result;

/// How far each frame of a move is along its three legs.
const FLIGHT: [f32; 9] = [0.3, 0.7, 1.0, 1.2, 1.5, 1.8, 2.0, 2.35, 2.75];
const MOST_PIXELS: f32 = 5e5;

// In hundredths of a second.
const FLIGHT_DELAY: u16 = 4;
const LANDED_DELAY: u16 = 35;
const STILL_DELAY: u16 = 150;

pub fn gif(panels: &Panels, fonts: &Fonts) -> Result<Vec<u8>> {
    let layout = Layout::new(panels);
    let scale = (MOST_PIXELS / (layout.size[0] * layout.size[1])).sqrt().min(2.0);
    let (mut pixmap, mut film) = (raster::canvas(layout.size, scale)?, Film::new(panels));
    let (width, height) = (pixmap.width() as u16, pixmap.height() as u16);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, film.palette.as_flattened())
        .map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
    for (index, panel) in panels.all.iter().enumerate() {
        let flies = index > 0 && panel.last.is_some();
        let rests = !flies || index + 1 == panels.all.len();
        let flight = FLIGHT.iter().filter(|_| flies).map(|&along| (Some(along), FLIGHT_DELAY));
        for (flight, delay) in
            flight.chain([(None, if rests { STILL_DELAY } else { LANDED_DELAY })])
        {
            let mut shapes = Vec::new();
            layout.draw(panel, [0.0, 0.0], flight, &mut shapes);
            // A GIF has no soft edges, so the card fills the frame instead of having round corners.
            pixmap.fill(Color::from_rgba8(CARD[0], CARD[1], CARD[2], 255));
            raster::paint(&shapes, fonts, scale, &mut pixmap);
            encoder
                .write_frame(&gif::Frame { delay, ..film.frame(&pixmap) })
                .map_err(io::Error::other)?;
        }
    }
    Ok(encoder.into_inner().map_err(io::Error::other)?)
}

/// Turns whole pictures into frames that hold only what changed.
struct Film {
    /// The first entry stands for "as before".
    palette: Vec<Colour>,
    nearest: FxHashMap<Colour, u8>,
    previous: Vec<[u8; 4]>,
}

impl Film {
    /// The scene's flat colours, and the blends that smoothing makes between them.
    fn new(panels: &Panels) -> Self {
        let mut pairs = vec![(CARD, INK), (CARD, WOOD), (CARD, DISK), (DISK, INK)];
        for accent in panels.all.iter().map(|panel| panel.tone.colour()) {
            if !pairs.contains(&(CARD, accent)) {
                pairs.extend([(CARD, accent), (tint(accent), INK), (WOOD, accent)]);
            }
        }
        let blends = |&(from, to)| (0..12u8).map(move |step| mix(from, to, f32::from(step) / 11.0));
        let palette = [CARD].into_iter().chain(pairs.iter().flat_map(blends)).take(256).collect();
        Self { palette, nearest: FxHashMap::default(), previous: Vec::new() }
    }

    fn frame(&mut self, pixmap: &Pixmap) -> gif::Frame<'static> {
        let (pixels, width) = (pixmap.data().as_chunks::<4>().0, pixmap.width() as usize);
        self.previous.resize(pixels.len(), [0; 4]);
        let row = |y: usize| y * width..(y + 1) * width;
        let mut changed =
            (0..pixmap.height() as usize).filter(|&y| pixels[row(y)] != self.previous[row(y)]);
        let top = changed.next().unwrap_or(0);
        let bottom = changed.next_back().unwrap_or(top);
        let band = top * width..(bottom + 1) * width;
        let buffer = band.map(|at| match std::mem::replace(&mut self.previous[at], pixels[at]) {
            before if before == pixels[at] => 0,
            _ => self.index([pixels[at][0], pixels[at][1], pixels[at][2]]),
        });
        gif::Frame {
            buffer: buffer.collect(),
            top: top as u16,
            width: width as u16,
            height: (bottom + 1 - top) as u16,
            transparent: Some(0),
            dispose: gif::DisposalMethod::Keep,
            ..gif::Frame::default()
        }
    }

    fn index(&mut self, colour: Colour) -> u8 {
        let distance = |other: Colour| {
            (0..3).map(|i| u32::from(colour[i].abs_diff(other[i])).pow(2)).sum::<u32>()
        };
        let search = || (1..self.palette.len()).min_by_key(|&index| distance(self.palette[index]));
        *self.nearest.entry(colour).or_insert_with(|| search().unwrap_or(1) as u8)
    }
}
