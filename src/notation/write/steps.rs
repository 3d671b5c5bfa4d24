use crate::count::MoveCount;

/// Stands for the step in rendered text, so that the text can be cached. UTF-8 has no such byte.
pub const BLANK: u8 = 0xFF;

/// Writes step numbers into the blanks of successive moves.
pub struct Steps {
    /// The last step in decimal. Counting in place is quicker than dividing, and has no limit.
    digits: Vec<u8>,
    blanks_per_move: usize,
}

impl Steps {
    pub fn after(skipped: &MoveCount, blanks_per_move: usize) -> Self {
        Self { digits: skipped.to_string().into_bytes(), blanks_per_move }
    }

    /// The fewest bytes that filling adds to a move.
    pub fn least_growth(&self) -> usize {
        self.blanks_per_move * (self.digits.len() - 1)
    }

    /// Appends the text of some whole moves, with its blanks filled.
    pub fn fill(&mut self, text: &[u8], out: &mut Vec<u8>) {
        let mut pieces = text.split(|&byte| byte == BLANK);
        out.extend_from_slice(pieces.next().unwrap_or_default());
        for (piece, blank) in pieces.zip((0..self.blanks_per_move).cycle()) {
            if blank == 0 {
                self.increment();
            }
            out.extend_from_slice(&self.digits);
            out.extend_from_slice(piece);
        }
    }

    fn increment(&mut self) {
        for digit in self.digits.iter_mut().rev() {
            if *digit < b'9' {
                *digit += 1;
                return;
            }
            *digit = b'0';
        }
        self.digits.insert(0, b'1');
    }
}
