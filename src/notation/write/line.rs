use crate::count::MoveCount;
use crate::notation::template::Piece;
use crate::notation::{Format, PegNames};
use crate::puzzle::{Move, Peg};

/// Renders single moves in one format.
pub struct Line {
    pieces: Vec<Piece>,
    pegs: Vec<String>,
    /// The last step in decimal. Counting in place is quicker than dividing, and has no limit.
    step: Vec<u8>,
}

impl Line {
    pub fn new(format: &Format, names: &PegNames, pegs: u8, skipped: &MoveCount) -> Self {
        let mut template = format.template();
        if !format.is_array() {
            template.push_text('\n');
        }
        let label = |peg: Peg| match format {
            Format::Json => peg.to_string(),
            Format::Triples => peg.index().to_string(),
            Format::Csv => csv_cell(names.of(peg)),
            _ => names.of(peg),
        };
        let numbered = template.pieces.contains(&Piece::Step);
        let step = if numbered { skipped.to_string().into_bytes() } else { Vec::new() };
        Self { pieces: template.pieces, pegs: Peg::all(pegs).map(label).collect(), step }
    }

    pub fn shows_steps(&self) -> bool {
        !self.step.is_empty()
    }

    pub fn shows_disks(&self) -> bool {
        self.pieces.contains(&Piece::Disk)
    }

    /// The fewest bytes that a move can take.
    pub fn least_bytes(&self) -> usize {
        let bytes = |piece: &Piece| match piece {
            Piece::Text(text) => text.len(),
            Piece::From | Piece::To => self.pegs.iter().map(String::len).min().unwrap_or(1),
            Piece::Step | Piece::Disk => 1,
        };
        self.pieces.iter().map(bytes).sum()
    }

    #[inline]
    pub fn render(&mut self, next: Move, out: &mut Vec<u8>) {
        if self.shows_steps() {
            increment(&mut self.step);
        }
        let mut digits = itoa::Buffer::new();
        for piece in &self.pieces {
            let bytes = match piece {
                Piece::Text(text) => text.as_bytes(),
                Piece::Step => &self.step,
                Piece::Disk => digits.format(next.disk).as_bytes(),
                Piece::From => self.pegs[next.from.index()].as_bytes(),
                Piece::To => self.pegs[next.to.index()].as_bytes(),
            };
            match bytes {
                // Most pieces are one byte, for which a call to memcpy costs more than the rest.
                [byte] => out.push(*byte),
                _ => out.extend_from_slice(bytes),
            }
        }
    }
}

fn increment(digits: &mut Vec<u8>) {
    for digit in digits.iter_mut().rev() {
        if *digit < b'9' {
            *digit += 1;
            return;
        }
        *digit = b'0';
    }
    digits.insert(0, b'1');
}

/// A name that stays one cell of text, even in a spreadsheet that would run it as a formula.
pub fn csv_cell(name: String) -> String {
    let name = if name.starts_with(['=', '+', '-', '@']) { format!("'{name}") } else { name };
    if name.contains([',', ';', '"']) { format!("\"{}\"", name.replace('"', "\"\"")) } else { name }
}
