use std::sync::Arc;

use super::{Disk, IllegalMove, Move, Peg, Position, Rules, Support};

const NONE: u32 = u32::MAX;

/// A move as someone wrote it, whose pegs and disk need not exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    /// `NONE` if no disk is named, which keeps a claim to eight bytes.
    disk: u32,
    /// Counting from 1, or the code of a [`Support`].
    pub from: u16,
    pub to: u16,
}

impl Claim {
    /// The `from` of a move that is given as a disk and its target. No support has this code.
    pub const WHEREVER: u16 = u16::MAX;

    pub fn new(disk: Option<Disk>, from: u16, to: u16) -> Self {
        Self { disk: disk.map_or(NONE, |disk| disk.min(NONE - 1)), from, to }
    }

    pub fn disk(self) -> Option<Disk> {
        (self.disk != NONE).then_some(self.disk)
    }

    /// With the peg that its disk is on, if it names none to start from.
    pub fn starting_on(self, peg_of: impl FnOnce(Disk) -> Option<Peg>) -> Self {
        let peg = self.disk().filter(|_| self.from == Self::WHEREVER).and_then(peg_of);
        Self { from: peg.map_or(self.from, |peg| peg.number().into()), ..self }
    }

    pub fn pegs(self) -> Option<[Peg; 2]> {
        let peg = |number| Peg::new(u8::try_from(number).ok()?);
        Some([peg(self.from)?, peg(self.to)?])
    }

    /// Its pegs, if both exist in a puzzle with that many.
    pub fn pegs_among(self, pegs: u8) -> Option<[Peg; 2]> {
        self.pegs().filter(|both| both.iter().all(|peg| peg.number() <= pegs))
    }
}

/// A position that plays each move in constant time.
#[derive(Clone, PartialEq)]
pub struct Board {
    /// Each peg's disks among the smallest 64, one bit each. Nearly every move is theirs.
    small: Box<[u64]>,
    /// Each peg's other disks, bottom first.
    large: Arc<Large>,
    rules: Rules,
}

/// The disks past the 64th. They hardly ever move, so copies of a board share them until one does.
#[derive(Clone, PartialEq, Eq)]
struct Large {
    stacks: Vec<Vec<Disk>>,
    /// Each disk's peg, with the first peg for those that are small.
    places: Vec<Peg>,
}

impl Large {
    fn put(&mut self, disk: Disk, peg: Peg) {
        self.stacks[peg.index()].push(disk);
        self.places[disk as usize - 1] = peg;
    }
}

impl Board {
    pub fn new(position: &Position, rules: Rules) -> Self {
        let mut small = vec![0; position.pegs().into()].into_boxed_slice();
        let stacks = vec![Vec::new(); position.pegs().into()];
        let mut large = Large { stacks, places: vec![Peg::A; position.places().len()] };
        for (index, &peg) in position.places().iter().enumerate().rev() {
            match 1u64.checked_shl(index as u32) {
                Some(bit) => small[peg.index()] |= bit,
                None => large.put(index as Disk + 1, peg),
            }
        }
        Self { small, large: Arc::new(large), rules }
    }

    fn put(&mut self, disk: Disk, peg: Peg) {
        match 1u64.checked_shl(disk - 1) {
            Some(bit) => self.small[peg.index()] |= bit,
            None => Arc::make_mut(&mut self.large).put(disk, peg),
        }
    }

    fn top(&self, peg: Peg) -> Option<Disk> {
        match self.small[peg.index()] {
            0 => self.large.stacks[peg.index()].last().copied(),
            disks => Some(disks.trailing_zeros() + 1),
        }
    }

    fn take(&mut self, peg: Peg) {
        match &mut self.small[peg.index()] {
            0 => drop(Arc::make_mut(&mut self.large).stacks[peg.index()].pop()),
            disks => *disks &= *disks - 1,
        }
    }

    pub fn play(&mut self, claim: Claim) -> Result<Move, IllegalMove> {
        let claim = claim.starting_on(|disk| self.peg_of(disk));
        let pegs = [self.peg(claim.from)?, self.peg(claim.to)?];
        let layout = (self.rules, self.pegs());
        let legal = Move::legal(claim.disk(), pegs, layout, |peg| self.top(peg))?;
        self.take(legal.from);
        let is_as_claimed =
            self.has_on_top(legal.from, claim.from) && self.has_on_top(legal.to, claim.to);
        self.put(legal.disk, if is_as_claimed { legal.to } else { legal.from });
        if is_as_claimed { Ok(legal) } else { Err(IllegalMove::WrongSupport) }
    }

    /// The peg that one end of a claim is on.
    fn peg(&self, end: u16) -> Result<Peg, IllegalMove> {
        let number = match Support::of(end) {
            Some(Support::Disk(disk)) => return self.peg_of(disk).ok_or(IllegalMove::WrongSupport),
            Some(Support::Floor(number)) => number,
            None => end,
        };
        u8::try_from(number).ok().and_then(Peg::new).ok_or(IllegalMove::NoSuchPeg)
    }

    fn peg_of(&self, disk: Disk) -> Option<Peg> {
        Peg::all(self.pegs()).find(|&peg| self.holds(peg, disk))
    }

    fn holds(&self, peg: Peg, disk: Disk) -> bool {
        match 1u64.checked_shl(disk.wrapping_sub(1)) {
            Some(bit) => self.small[peg.index()] & bit != 0,
            None => {
                self.large.stacks[peg.index()].binary_search_by(|other| disk.cmp(other)).is_ok()
            }
        }
    }

    fn pegs(&self) -> u8 {
        self.large.stacks.len() as u8
    }

    /// Whether the peg's top is what that end of a claim says, if it says.
    fn has_on_top(&self, peg: Peg, end: u16) -> bool {
        match Support::of(end) {
            Some(Support::Disk(disk)) => self.top(peg) == Some(disk),
            Some(Support::Floor(_)) => self.top(peg).is_none(),
            None => true,
        }
    }

    /// Has `look` see the board after the claims that are legal from here, and how many those are.
    /// The board is left as it was.
    pub fn trying<T>(&mut self, claims: &[Claim], look: impl FnOnce(&Self, usize) -> T) -> T {
        let played: Vec<Move> = claims.iter().map_while(|&claim| self.play(claim).ok()).collect();
        let seen = look(self, played.len());
        for undone in played.iter().rev() {
            self.take(undone.to);
            self.put(undone.disk, undone.from);
        }
        seen
    }

    pub fn is_a_tower(&self) -> bool {
        Peg::all(self.pegs()).filter_map(|peg| self.top(peg)).count() == 1
    }

    /// Whether each peg has these disks, listed from either end.
    pub fn shows(&self, stacks: &[Vec<Disk>]) -> bool {
        stacks.len() == self.large.stacks.len()
            && Peg::all(self.pegs()).zip(stacks).all(|(peg, stack)| self.holds_just(peg, stack))
    }

    fn holds_just(&self, peg: Peg, stack: &[Disk]) -> bool {
        let is_in_order = stack.is_sorted_by(|a, b| a > b) || stack.is_sorted_by(|a, b| a < b);
        let height =
            self.small[peg.index()].count_ones() as usize + self.large.stacks[peg.index()].len();
        is_in_order && stack.len() == height && stack.iter().all(|&disk| self.holds(peg, disk))
    }

    /// Plays up to the first illegal claim, and tells how many went well and why no more did.
    pub fn play_all(&mut self, claims: &[Claim]) -> (usize, Option<IllegalMove>) {
        let mut played = 0;
        loop {
            played += self.play_plainly_legal(&claims[played..]);
            match claims.get(played).map(|&claim| self.play(claim)) {
                Some(Ok(_)) => played += 1,
                outcome => return (played, outcome.and_then(Result::err)),
            }
        }
    }

    /// The hot loop: plays small disks' moves for as long as nothing needs explaining.
    fn play_plainly_legal(&mut self, claims: &[Claim]) -> usize {
        let small = &mut *self.small;
        let rules = self.rules;
        let pegs = small.len();
        let is_played = |claim: &&Claim| {
            let [from, to] =
                [claim.from, claim.to].map(|number| usize::from(number).wrapping_sub(1));
            if from >= pegs || to >= pegs {
                return false;
            }
            let leaving = small[from];
            let landing = small[to];
            // With disks 3 and 4, 0b1100: all but the top is 0b1000, and the top and any smaller 0b0111.
            let rest = leaving & leaving.wrapping_sub(1);
            let up_to_top = leaving ^ leaving.wrapping_sub(1);
            // If the pegs are one, the disk is in its own way.
            let is_legal = leaving != 0
                && landing & up_to_top == 0
                && (claim.disk == NONE || claim.disk == leaving.trailing_zeros() + 1)
                && (matches!(rules, Rules::Classic)
                    || rules.allows(Peg::from_index(from), Peg::from_index(to), pegs as u8));
            if is_legal {
                small[from] = rest;
                small[to] = landing | (leaving ^ rest);
            }
            is_legal
        };
        claims.iter().take_while(is_played).count()
    }

    pub fn position(&self) -> Position {
        let mut places = self.large.places.clone();
        for peg in Peg::all(self.pegs()) {
            let mut disks = self.small[peg.index()];
            while disks != 0 {
                places[disks.trailing_zeros() as usize] = peg;
                disks &= disks - 1;
            }
        }
        Position::from_places(places, self.pegs())
    }
}
