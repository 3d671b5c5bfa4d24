//! A list spells the same few moves again and again, so each spelling is parsed only once.

use rustc_hash::FxHashMap;

use super::Notation;
use crate::puzzle::Claim;

const MOST_SPELLINGS: usize = 4096;
const MOST_SPELLING_BYTES: usize = 256;
const SHORT_SLOTS: usize = 256;

/// The moves read so far in one notation, by their text up to and with a terminator.
pub struct Memo {
    pub notation: Notation,
    pub terminator: u8,
    all: FxHashMap<Box<[u8]>, Claim>,
    /// Spellings of under eight bytes again, each as one number. Empty until a list proves long.
    short: Vec<(u64, Claim)>,
}

impl Memo {
    pub fn new(notation: Notation, terminator: u8) -> Self {
        Self { notation, terminator, all: FxHashMap::default(), short: Vec::new() }
    }

    pub fn learn(&mut self, spelling: &[u8], claim: Claim) {
        let is_one_piece = memchr::memchr(self.terminator, spelling) == Some(spelling.len() - 1);
        if is_one_piece && spelling.len() <= MOST_SPELLING_BYTES && self.all.len() < MOST_SPELLINGS
        {
            self.all.insert(spelling.into(), claim);
        }
    }

    /// Reads known spellings from the start of the text, and tells how many bytes they take.
    pub fn recall(&mut self, text: &[u8], claims: &mut Vec<Claim>) -> usize {
        let mut at = 0;
        loop {
            let near = &text[at..text.len().min(at + MOST_SPELLING_BYTES)];
            let spelling = memchr::memchr(self.terminator, near).map(|end| &near[..=end]);
            let Some((spelling, &claim)) = spelling.and_then(|s| self.all.get_key_value(s)) else {
                return at;
            };
            claims.push(claim);
            let length = spelling.len();
            if length < 8 && (!self.short.is_empty() || claims.len() > SHORT_SLOTS) {
                let key = spelling.iter().rfold(0, |key, &byte| key << 8 | u64::from(byte));
                // A key has a zero byte, so none matches an empty slot.
                self.short.resize(SHORT_SLOTS, (u64::MAX, claim));
                self.short[slot(key)] = (key, claim);
                at += self.recall_short(&text[at + length..], length, claims);
            }
            at += length;
        }
    }

    /// Guesses that the next spellings are as long as the last, so that finding one need not wait
    /// for the end of the one before.
    fn recall_short(&self, text: &[u8], length: usize, claims: &mut Vec<Claim>) -> usize {
        let Some(short) = self.short.first_chunk::<SHORT_SLOTS>() else { return 0 };
        let mask = u64::MAX >> (64 - 8 * length);
        let (mut at, mut found) = (0, [short[0].1; 64]);
        loop {
            let mut count = 0;
            while count < found.len()
                && let Some(&word) = text.get(at..).and_then(<[u8]>::first_chunk)
                && let key = u64::from_le_bytes(word) & mask
                && let (known, claim) = short[slot(key)]
                && known == key
            {
                (found[count], count, at) = (claim, count + 1, at + length);
            }
            claims.extend_from_slice(&found[..count]);
            if count < found.len() {
                return at;
            }
        }
    }
}

fn slot(key: u64) -> usize {
    (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 56) as usize
}
