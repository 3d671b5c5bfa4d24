use std::sync::LazyLock;

use crate::count::MoveCount;

/// Stands for the step in rendered text, so that the text can be cached. UTF-8 has no such byte.
pub const BLANK: u8 = 0xFF;

/// A step's last digits come from a table, and the others change only once in this many moves.
const LOW_STEPS: usize = 10_000;
const LOW_DIGITS: usize = 4;

// Copying a fixed number of bytes, and then overwriting the excess, needs no call to `memcpy`.
const PIECE_BYTES: usize = 48;
const HIGH_BYTES: usize = 16;
const LINE_BYTES: usize = PIECE_BYTES + HIGH_BYTES + LOW_DIGITS;

static LOW: LazyLock<Vec<[u8; LOW_DIGITS]>> = LazyLock::new(|| {
    let digits = |low: usize| [1000, 100, 10, 1].map(|place| b'0' + (low / place % 10) as u8);
    (0..LOW_STEPS).map(digits).collect()
});

/// Writes step numbers into the blanks of successive moves.
pub struct Steps {
    /// The last step's digits before its last four. Counting in place has no limit.
    high: Vec<u8>,
    low: usize,
    blanks_per_move: usize,
}

/// The offset of each blank in the text.
pub fn blanks(text: &[u8]) -> impl Iterator<Item = u32> {
    memchr::memchr_iter(BLANK, text).map(|offset| offset as u32)
}

impl Steps {
    pub fn after(skipped: &MoveCount, blanks_per_move: usize) -> Self {
        let digits = skipped.to_string();
        let (high, low) = digits.split_at(digits.len().saturating_sub(LOW_DIGITS));
        Self { high: high.into(), low: low.parse().expect("they are digits"), blanks_per_move }
    }

    /// The fewest bytes that filling adds to a move.
    pub fn least_growth(&self) -> usize {
        self.blanks_per_move
            * if self.high.is_empty() { 0 } else { self.high.len() + LOW_DIGITS - 1 }
    }

    /// Appends the text of some whole moves, with its [`blanks`] filled.
    pub fn fill(&mut self, text: &[u8], blanks: &[u32], out: &mut Vec<u8>) {
        let mut filled = 0;
        while filled < blanks.len() {
            let start = filled.checked_sub(1).map_or(0, |last| blanks[last] as usize + 1);
            filled += match self.fill_quickly(text, start, &blanks[filled..], out) {
                0 => {
                    out.extend_from_slice(&text[start..blanks[filled] as usize]);
                    self.write_step(filled % self.blanks_per_move == 0, out);
                    1
                }
                many => many,
            };
        }
        out.extend_from_slice(&text[blanks.last().map_or(0, |&last| last as usize + 1)..]);
    }

    fn write_step(&mut self, is_next: bool, out: &mut Vec<u8>) {
        if is_next {
            self.increment();
        }
        out.extend_from_slice(&self.high);
        match self.high.is_empty() {
            true => out.extend_from_slice(itoa::Buffer::new().format(self.low).as_bytes()),
            false => out.extend_from_slice(&LOW[self.low]),
        }
    }

    /// Fills blanks for as long as the high digits stay and the text between is short, and tells how many.
    fn fill_quickly(
        &mut self,
        text: &[u8],
        mut start: usize,
        blanks: &[u32],
        out: &mut Vec<u8>,
    ) -> usize {
        let width = self.high.len();
        let is_short = |length: usize| length <= PIECE_BYTES && start + PIECE_BYTES <= text.len();
        if self.blanks_per_move > 1
            || !(1..=HIGH_BYTES).contains(&width)
            || !is_short(blanks[0] as usize - start)
        {
            return 0;
        }
        let mut high = [0; HIGH_BYTES];
        high[..width].copy_from_slice(&self.high);
        let mut at = out.len();
        out.resize(at + text.len() - start + blanks.len() * (width + LOW_DIGITS) + LINE_BYTES, 0);
        let room = &mut out[..];
        let mut filled = 0;
        for (&blank, low) in blanks.iter().zip(&LOW[self.low + 1..]) {
            let length = blank as usize - start;
            let piece =
                text[start..].first_chunk::<PIECE_BYTES>().filter(|_| length <= PIECE_BYTES);
            let (Some(piece), Some(line)) = (piece, room[at..].first_chunk_mut::<LINE_BYTES>())
            else {
                break;
            };
            line[..PIECE_BYTES].copy_from_slice(piece);
            line[length..][..HIGH_BYTES].copy_from_slice(&high);
            line[length + width..][..LOW_DIGITS].copy_from_slice(low);
            at += length + width + LOW_DIGITS;
            start = blank as usize + 1;
            filled += 1;
        }
        out.truncate(at);
        self.low += filled;
        filled
    }

    fn increment(&mut self) {
        self.low = (self.low + 1) % LOW_STEPS;
        if self.low > 0 {
            return;
        }
        for digit in self.high.iter_mut().rev() {
            if *digit < b'9' {
                *digit += 1;
                return;
            }
            *digit = b'0';
        }
        self.high.insert(0, b'1');
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_are_right_across_every_carry_and_for_any_length_of_line() {
        for first in [0, 9_950, 19_950, 99_950, 10u128.pow(20) - 50] {
            for line in ["#,1\n", "Step # of #\n", &format!("{}#\n", "long ".repeat(10))] {
                let blank = |byte| if byte == b'#' { BLANK } else { byte };
                let text: Vec<u8> = line.repeat(100).bytes().map(blank).collect();
                let mut steps =
                    Steps::after(&first.to_string().parse().unwrap(), line.matches('#').count());
                let mut out = Vec::new();
                steps.fill(&text, &blanks(&text).collect::<Vec<_>>(), &mut out);
                let plainly = (1..=100).map(|step| line.replace('#', &(first + step).to_string()));
                assert_eq!(String::from_utf8(out).unwrap(), plainly.collect::<String>());
            }
        }
    }
}
