use std::fmt;
use std::str::FromStr;

use super::{Disk, IllegalMove, MAX_DISKS, Move, Peg, Rules, limit_disks};
use crate::error::{Error, Result, invalid, quoted};

/// Where every disk is. It stores one peg per disk, so an illegal stack cannot be represented.
///
/// As text it lists each peg's disks, bottom first: `3,2/1/`, or `[[3,2],[1],[]]`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    places: Vec<Peg>,
    pegs: u8,
}

impl Position {
    /// The position with these disks on each peg, bottom first.
    ///
    /// # Errors
    ///
    /// Unless there are 3 to 255 pegs that hold each of the disks 1 to n once, larger below smaller.
    pub fn from_stacks(stacks: &[impl AsRef<[Disk]>]) -> Result<Self> {
        let pegs = peg_count(stacks.len())?;
        let disks: usize = stacks.iter().map(|stack| stack.as_ref().len()).sum();
        limit_disks(disks.try_into().unwrap_or(u32::MAX), MAX_DISKS, "a position")?;
        let mut places = vec![None; disks];
        for (peg, stack) in Peg::all(pegs).zip(stacks.iter().map(AsRef::as_ref)) {
            for &disk in stack {
                let index = disk.checked_sub(1).ok_or_else(|| {
                    invalid!("peg {peg} holds a disk 0, but the smallest disk is disk 1")
                })?;
                // A disk past the end leaves a hole, which is reported below.
                if places.get_mut(index as usize).and_then(|place| place.replace(peg)).is_some() {
                    return Err(invalid!("disk {disk} appears twice"));
                }
            }
            if let Some([below, above]) = stack.array_windows().find(|[below, above]| below < above)
            {
                return Err(invalid!(
                    "disk {above} lies on the smaller disk {below} on peg {peg}: list each peg bottom first"
                ));
            }
        }
        if let Some(index) = places.iter().position(Option::is_none) {
            return Err(invalid!("disk {} is missing", index + 1));
        }
        Ok(Self { places: places.into_iter().flatten().collect(), pegs })
    }

    pub(crate) fn from_places(places: Vec<Peg>, pegs: u8) -> Self {
        Self { places, pegs }
    }

    /// The number of disks.
    pub fn disks(&self) -> u32 {
        self.places.len() as u32
    }

    /// The number of pegs.
    pub fn pegs(&self) -> u8 {
        self.pegs
    }

    /// Each peg's disks, bottom first.
    pub fn stacks(&self) -> Vec<Vec<Disk>> {
        let mut stacks = vec![Vec::new(); self.pegs.into()];
        for (index, peg) in self.places.iter().enumerate().rev() {
            stacks[peg.index()].push(index as Disk + 1);
        }
        stacks
    }

    /// The peg that holds `disk`, if there is such a disk.
    pub fn peg_of(&self, disk: Disk) -> Option<Peg> {
        self.places.get(disk.checked_sub(1)? as usize).copied()
    }

    /// The top disk of `peg`, unless it is empty.
    pub fn top(&self, peg: Peg) -> Option<Disk> {
        self.places.iter().position(|&place| place == peg).map(|index| index as Disk + 1)
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// If the move is illegal, which leaves the position as it was.
    pub fn play(&mut self, claim: Move, rules: Rules) -> Result<(), IllegalMove> {
        Move::legal(Some(claim.disk), [claim.from, claim.to], (rules, self.pegs), |p| self.top(p))?;
        self.apply(claim);
        Ok(())
    }

    /// The move of `from`'s top disk to `to`, if that is legal.
    pub(crate) fn move_between(
        &self,
        from: Peg,
        to: Peg,
        rules: Rules,
    ) -> Result<Move, IllegalMove> {
        Move::legal(None, [from, to], (rules, self.pegs), |peg| self.top(peg))
    }

    /// Every move that can be played here, in order of their pegs.
    pub(crate) fn legal_moves(&self, rules: Rules) -> impl Iterator<Item = Move> {
        let tops: Vec<_> = Peg::all(self.pegs).map(|peg| self.top(peg)).collect();
        let layout = (rules, self.pegs);
        Peg::pairs(self.pegs)
            .filter_map(move |pair| Move::legal(None, pair, layout, |peg| tops[peg.index()]).ok())
    }

    /// Plays a move that is known to be legal.
    pub(crate) fn apply(&mut self, legal: Move) {
        self.places[legal.disk as usize - 1] = legal.to;
    }

    /// The peg of each disk, smallest first.
    pub(crate) fn places(&self) -> &[Peg] {
        &self.places
    }

    /// The peg that holds every disk, if there are disks and one does.
    pub(crate) fn tower_peg(&self) -> Option<Peg> {
        let peg = *self.places.first()?;
        // With no early exit inside a chunk, many places are compared at once.
        let is_on_it = |chunk: &[Peg]| chunk.iter().fold(true, |is, &place| is & (place == peg));
        self.places.chunks(256).all(is_on_it).then_some(peg)
    }

    pub(crate) fn has_shape_of(&self, other: &Self) -> bool {
        (self.disks(), self.pegs) == (other.disks(), other.pegs)
    }
}

pub(super) fn peg_count(pegs: usize) -> Result<u8> {
    let fitting = u8::try_from(pegs).ok().filter(|&pegs| pegs >= 3);
    fitting.ok_or_else(|| invalid!("a puzzle has 3 to 255 pegs, not {pegs}"))
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let stacks: Vec<Vec<Disk>> = if text.trim_start().starts_with('[') {
            serde_json::from_str(text).map_err(|_| {
                let wanted = "list each peg's disks, bottom first, as in [[3,2],[1],[]]";
                invalid!("{} is not a position: {wanted}", quoted(text))
            })?
        } else {
            peg_count(text.split('/').count())
                .map_err(|cause| invalid!("{cause}: write empty pegs too, as in 3,2/1/"))?;
            text.split('/').zip(1..).map(parse_stack).collect::<Result<_>>()?
        };
        Self::from_stacks(&stacks)
    }
}

fn parse_stack((text, peg): (&str, usize)) -> Result<Vec<Disk>> {
    if text.trim().is_empty() {
        return Ok(Vec::new());
    }
    let not_a_disk = |disk| invalid!("{} on peg {peg} is not a disk's number", quoted(disk));
    text.split(',').map(|disk| disk.trim().parse().map_err(|_| not_a_disk(disk))).collect()
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (peg, stack) in self.stacks().iter().enumerate() {
            f.write_str(if peg == 0 { "" } else { "/" })?;
            for (level, disk) in stack.iter().enumerate() {
                write!(f, "{}{disk}", if level == 0 { "" } else { "," })?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
