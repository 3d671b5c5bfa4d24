//! Text that shows where the disks are.

use std::ops::Range;

use crate::answer::lex::token::{Kind, Noun, Token, after, repeated};
use crate::answer::lex::vocabulary::Word;
use crate::puzzle::Disk;

pub struct Found {
    /// Its place among the tokens.
    pub range: Range<usize>,
    /// `None` if some disks are left out.
    pub stacks: Option<Vec<Vec<Disk>>>,
}

/// The first position: `[[3,2],[1],[]]`, `[3, 2] [1] []` or `A: [3, 2], B: [1], C: []`.
pub fn find(tokens: &[Token]) -> Option<Found> {
    tokens.iter().find(|token| token.kind == Kind::Open)?;
    let mut at = 0;
    while at < tokens.len() {
        let (stacks, length) = repeated(&tokens[at..], stack);
        if could_be_stacks(&stacks) {
            let row = at..at + length;
            let is_whole = tokens[row.clone()].iter().all(|token| token.kind != Kind::Ellipsis);
            let stacks = is_whole.then_some(stacks);
            return Some(Found { range: with_brackets(row, tokens), stacks });
        }
        at += length.max(1);
    }
    None
}

/// `[3, 2]` or `A: [3, 2]`, and the tokens after it.
fn stack(tokens: &[Token]) -> Option<(Vec<Disk>, &[Token])> {
    let inner = match tokens {
        [open, inner @ ..] if open.kind == Kind::Open => inner,
        [peg, colon, open, inner @ ..] if is_a_label(peg, colon) && open.kind == Kind::Open => {
            inner
        }
        _ => return None,
    };
    let rest =
        after(inner, |t| matches!(t.kind, Kind::Number(1..) | Kind::Separator(_) | Kind::Ellipsis));
    let (_, following) = rest.split_first().filter(|(close, _)| close.kind == Kind::Close)?;
    let disks = inner[..inner.len() - rest.len()].iter().filter_map(Token::bare_number);
    Some((disks.collect(), following))
}

fn is_a_label(peg: &Token, colon: &Token) -> bool {
    colon.kind == Kind::Colon && peg.is_value() && !peg.is_disk() && peg.bare_number().is_none()
}

fn with_brackets(row: Range<usize>, tokens: &[Token]) -> Range<usize> {
    let is_opened = tokens[..row.start].last().is_some_and(|token| token.kind == Kind::Open);
    let is_closed = tokens.get(row.end).is_some_and(|token| token.kind == Kind::Close);
    if is_opened && is_closed { row.start - 1..row.end + 1 } else { row }
}

/// Three or more stacks that hold no disk twice. A list of moves repeats its numbers, unless it is
/// short and has many pegs; then only its rising order tells it apart.
fn could_be_stacks(stacks: &[Vec<Disk>]) -> bool {
    if stacks.len() < 3 {
        return false;
    }
    let mut disks = stacks.concat();
    disks.sort_unstable();
    let is_repeating = disks.windows(2).any(|pair| pair[0] == pair[1]);
    let is_falling = stacks.iter().all(|stack| stack.is_sorted_by(|below, above| below > above));
    let has_no_move = stacks.iter().any(Vec::is_empty);
    has_no_move || (!is_repeating && (is_falling || stacks.iter().any(|stack| stack.len() == 1)))
}

/// Whether some peg is followed by its disks, as in `Peg 1: 3 2` and `A=[3], B=[2, 1]`.
pub fn is_labelled(tokens: &[Token]) -> bool {
    let labels_a_stack = |[peg, colon, first]: &[Token; 3]| {
        let is_named = peg.noun == Some(Noun::Peg) || peg.is(Word::State);
        (is_named && colon.kind == Kind::Colon)
            || (is_a_label(peg, colon) && (first.kind == Kind::Open || first.is_value()))
    };
    tokens.array_windows().any(labels_a_stack)
}
