use super::{Disk, IllegalMove, Move, Peg, Position, Rules};

const NONE: u32 = u32::MAX;

/// A move as someone wrote it, whose pegs and disk need not exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    /// `NONE` if no disk is named, which keeps a claim to eight bytes.
    disk: u32,
    /// Counting from 1.
    pub from: u16,
    pub to: u16,
}

impl Claim {
    pub fn new(disk: Option<Disk>, from: u16, to: u16) -> Self {
        Self { disk: disk.map_or(NONE, |disk| disk.min(NONE - 1)), from, to }
    }

    pub fn disk(self) -> Option<Disk> {
        (self.disk != NONE).then_some(self.disk)
    }

    pub fn pegs(self) -> Option<[Peg; 2]> {
        let peg = |number| Peg::new(u8::try_from(number).ok()?);
        Some([peg(self.from)?, peg(self.to)?])
    }
}

/// A position that plays each move in constant time: every peg is a linked list of its disks.
#[derive(Clone)]
pub struct Board {
    tops: [u32; 256],
    /// The disk under each disk, by its number.
    below: Vec<u32>,
    pegs: u8,
    rules: Rules,
}

impl Board {
    pub fn new(position: &Position, rules: Rules) -> Self {
        let (mut tops, mut below) = ([NONE; 256], vec![NONE; position.places().len() + 1]);
        for (index, peg) in position.places().iter().enumerate().rev() {
            below[index + 1] = std::mem::replace(&mut tops[peg.index()], index as u32 + 1);
        }
        Self { tops, below, pegs: position.pegs(), rules }
    }

    #[inline(always)]
    pub fn play(&mut self, claim: Claim) -> Result<Move, IllegalMove> {
        let pegs = claim.pegs().ok_or(IllegalMove::NoSuchPeg)?;
        let top = |peg: Peg| Some(self.tops[peg.index()]).filter(|&disk| disk != NONE);
        let legal = Move::legal(claim.disk(), pegs, (self.rules, self.pegs), top)?;
        let below = &mut self.below[legal.disk as usize];
        self.tops[legal.from.index()] = std::mem::replace(below, self.tops[legal.to.index()]);
        self.tops[legal.to.index()] = legal.disk;
        Ok(legal)
    }

    /// Plays up to the first illegal claim, and tells how many went well and why no more did.
    pub fn play_all(&mut self, claims: &[Claim]) -> (usize, Option<IllegalMove>) {
        for (index, &claim) in claims.iter().enumerate() {
            if let Err(reason) = self.play(claim) {
                return (index, Some(reason));
            }
        }
        (claims.len(), None)
    }

    pub fn position(&self) -> Position {
        let mut places = vec![Peg::A; self.below.len() - 1];
        for peg in Peg::all(self.pegs) {
            let mut disk = self.tops[peg.index()];
            while disk != NONE {
                places[disk as usize - 1] = peg;
                disk = self.below[disk as usize];
            }
        }
        Position::from_places(places, self.pegs)
    }
}
