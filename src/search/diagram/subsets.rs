//! Sets of positions that leave a pair of pegs free. They are diagrams too, with a child for each of
//! the other pegs. On the leaves' level a set's number is its bits.

use super::rows::{Id, Index, Rows};
use super::shape::Shape;
use crate::search::meter::Halt;

#[derive(Default)]
pub struct Subsets {
    /// By level. That of the leaves is unused.
    levels: Vec<(Rows<Id>, Index)>,
}

impl Subsets {
    pub fn clear(&mut self, shape: impl Shape, levels: usize) -> Result<(), Halt> {
        self.levels.resize_with(levels, Default::default);
        for (rows, index) in &mut self.levels {
            index.clear(rows.count())?;
            rows.clear(shape.others());
        }
        Ok(())
    }

    /// Appends the number of the set for each row of `children`.
    #[inline(always)]
    pub fn join_all(
        &mut self,
        shape: impl Shape,
        level: usize,
        children: &[Id],
        ids: &mut Vec<Id>,
    ) -> Result<(), Halt> {
        let (rows, index) = &mut self.levels[level];
        index.intern_all(rows, children, shape.others(), ids)
    }

    #[inline(always)]
    pub fn children(&self, shape: impl Shape, level: usize, set: Id) -> &[Id] {
        self.levels[level].0.get(set, shape.others())
    }

    pub fn bytes(&self) -> usize {
        self.levels.iter().map(|(rows, index)| rows.bytes() + index.bytes()).sum()
    }
}

/// `set`, less as much of `other` as can be taken from it at no cost. That lets more requests merge;
/// taking it all, by descending both, was measured to be slower.
#[inline(always)]
pub fn less(level: usize, set: Id, other: Id) -> Id {
    let removed = if level == 0 || set == other { other } else { 0 };
    set & !removed
}
