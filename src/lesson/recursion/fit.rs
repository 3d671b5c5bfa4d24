//! Finding the program that made some moves.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use super::program::{Argument, Base, Part, Print, Recursion, Roles, Statement};
use crate::puzzle::Claim;

/// No program that prints every move gets this far.
const MOST_DISKS: u32 = 64;

/// A program of the right length that makes so many right moves goes on to make them all.
const TELLING_MOVES: usize = 7;

/// What a program printed for one tower.
pub struct Sample<'a> {
    pub(crate) disks: u32,
    pub(crate) moves: u64,
    /// All of them, or the first few thousand.
    pub(crate) opening: &'a [Claim],
}

/// The right programs, then those with one wrong part, then those with two.
static PROGRAMS: LazyLock<Vec<Recursion>> = LazyLock::new(|| {
    let right = [Base::StopAtZero, Base::MoveAtOne(Print::RIGHT)]
        .map(|base| Recursion { base, ..Recursion::RIGHT });
    let mistakes = mistakes();
    let mut programs = right.to_vec();
    for program in right {
        for &(part, mistake) in &mistakes {
            let once = program.with(part, mistake);
            let later = mistakes.iter().filter(|(other, _)| *other > part);
            programs.push(once);
            programs.extend(later.map(|&(other, mistake)| once.with(other, mistake)));
        }
    }
    programs.sort_by_cached_key(|&program| (program.wrong_parts().count(), oddities(program)));
    programs
});

/// The program with the fewest wrong parts, up to two, that makes exactly these moves.
pub fn fit(samples: &[Sample], roles: Roles) -> Option<Recursion> {
    let is_telling = samples.iter().any(|sample| sample.disks >= 3 && sample.moves > 0);
    if !is_telling || !samples.iter().all(Sample::could_be_made) {
        return None;
    }
    let starts_right = samples.iter().all(|sample| sample.starts_right(roles));
    let candidates = if starts_right { &[Recursion::RIGHT] } else { &PROGRAMS[..] };
    candidates
        .iter()
        .copied()
        .find(|&program| samples.iter().all(|sample| sample.is_made_by(program, roles)))
}

impl Sample<'_> {
    /// A quick test of the length: every program makes about n moves, or near a multiple of 2^(n-1).
    fn could_be_made(&self) -> bool {
        let is_linear = self.moves <= u64::from(self.disks) + 1;
        let is_doubling = || {
            [0, 1]
                .iter()
                .any(|extra| self.moves.saturating_add(*extra).trailing_zeros() + 1 >= self.disks)
        };
        (1..=MOST_DISKS).contains(&self.disks) && (is_linear || is_doubling())
    }

    fn starts_right(&self, roles: Roles) -> bool {
        let right = Recursion::RIGHT.opening(self.disks, roles, TELLING_MOVES);
        let made = self.opening.iter().take(TELLING_MOVES).map(|claim| claim.pegs());
        Recursion::RIGHT.length(self.disks) == self.moves.into()
            && made.eq(right.into_iter().map(Some))
    }

    fn is_made_by(&self, program: Recursion, roles: Roles) -> bool {
        if program.length(self.disks) != self.moves.into() {
            return false;
        }
        let mut matched = 0;
        if !self.opening.is_empty() {
            let _ = program.run(self.disks, roles, &mut |pegs| {
                let is_same = self.opening[matched].pegs() == Some(pegs);
                matched += usize::from(is_same);
                if is_same && matched < self.opening.len() {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            });
        }
        matched == self.opening.len()
    }
}

/// Each way to get one part wrong, in a program that is otherwise right.
fn mistakes() -> Vec<(Part, Recursion)> {
    let right = Recursion::RIGHT;
    let odd_bases = [Base::StopAtOne, Base::MoveAtZero, Base::MoveAtOneAndGoOn];
    let bases = odd_bases.into_iter().chain(prints().map(Base::MoveAtOne));
    let calls = || triples(Argument::ALL).map(Some).chain([None]);
    let orders = triples([Statement::FirstCall, Statement::Move, Statement::SecondCall])
        .filter(are_distinct);
    let programs = (bases.map(|base| Recursion { base, ..right }))
        .chain(calls().map(|first_call| Recursion { first_call, ..right }))
        .chain(prints().map(Some).chain([None]).map(|print| Recursion { print, ..right }))
        .chain(calls().map(|second_call| Recursion { second_call, ..right }))
        .chain(orders.map(|order| Recursion { order, ..right }))
        .chain(
            triples(Argument::ALL)
                .filter(are_distinct)
                .map(|outer_call| Recursion { outer_call, ..right }),
        );
    programs.filter_map(|program| Some((program.wrong_parts().next()?, program))).collect()
}

fn prints() -> impl Iterator<Item = Print> {
    let pairs = || Argument::ALL.into_iter().flat_map(|from| Argument::ALL.map(|to| [from, to]));
    pairs().map(Print::Arguments).chain(pairs().filter(|[from, to]| from != to).map(Print::Fixed))
}

fn triples<T: Copy>(values: [T; 3]) -> impl Iterator<Item = [T; 3]> {
    (0..27).map(move |number| [number / 9, number / 3 % 3, number % 3].map(|digit| values[digit]))
}

fn are_distinct<T: PartialEq>([a, b, c]: &[T; 3]) -> bool {
    a != b && b != c && a != c
}

/// People do print the start and the goal in every call, but rarely two other fixed pegs.
fn oddities(program: Recursion) -> usize {
    let base = if let Base::MoveAtOne(print) = program.base { Some(print) } else { None };
    let is_odd = |print: &Print| matches!(print, Print::Fixed(pegs) if *pegs != [Argument::From, Argument::To]);
    [base, program.print].iter().flatten().filter(|print| is_odd(print)).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Peg;

    const ROLES: Roles = [Peg::B, Peg::C, Peg::A];

    fn moves(program: Recursion, disks: u32) -> Vec<Claim> {
        let claim =
            |[from, to]: [Peg; 2]| Claim::new(None, from.number().into(), to.number().into());
        program.opening(disks, ROLES, usize::MAX).into_iter().map(claim).collect()
    }

    fn sample(opening: &[Claim], disks: u32) -> Sample<'_> {
        Sample { disks, moves: opening.len() as u64, opening }
    }

    #[test]
    fn every_programs_length_is_that_of_its_run_and_passes_the_quick_test() {
        for (&program, disks) in PROGRAMS.iter().zip((1..=6).cycle()) {
            let made = moves(program, disks);
            assert_eq!(program.length(disks), made.len() as u128, "{program:?}");
            assert!(sample(&made, disks).could_be_made(), "{program:?}");
        }
    }

    #[test]
    fn three_disks_tell_which_one_part_is_wrong() {
        for &program in PROGRAMS.iter().filter(|program| program.wrong_parts().count() == 1) {
            let made = moves(program, 3);
            let found = fit(&[sample(&made, 3)], ROLES);
            let parts = |program: Recursion| program.wrong_parts().collect::<Vec<_>>();
            assert_eq!(found.map(parts), (!made.is_empty()).then(|| parts(program)), "{program:?}");
        }
    }

    #[test]
    fn a_program_that_starts_right_is_right() {
        // The pegs' roles repeat every six levels, so these sizes stand for all.
        for disks in 3..=10 {
            let start = |program: Recursion| {
                (program.length(disks), program.opening(disks, ROLES, TELLING_MOVES))
            };
            for &program in PROGRAMS.iter().filter(|&&one| start(one) == start(Recursion::RIGHT)) {
                assert!(moves(program, disks) == moves(Recursion::RIGHT, disks), "{program:?}");
            }
        }
    }

    #[test]
    fn one_changed_move_fits_no_program() {
        let mut made = moves(Recursion::RIGHT, 5);
        made[20] = made[19];
        assert_eq!(fit(&[sample(&made, 5)], ROLES), None);
    }
}
