//! What follows a line's last move. It may name the disk, show the position or say anything at all,
//! but it may not hide another move.

use crate::answer::forms::position;
use crate::answer::forms::sentence::Clause;
use crate::answer::forms::{Parse, tone, tuple};
use crate::answer::lex::token::{Kind, Token, after};
use crate::answer::lex::vocabulary::Word;
use crate::answer::names::Names;
use crate::answer::statement::{Notation, Tone};
use crate::puzzle::Disk;

pub enum Remark {
    Harmless {
        disk: Option<Token>,
        position: Option<Vec<Vec<Disk>>>,
    },
    /// An ellipsis at this offset of the line stands for more moves.
    Gap(usize),
    Suspect,
}

pub fn read(tokens: &[Token], parse: &Parse, names: &Names, line: &str) -> Remark {
    let tail = &tokens[parse.length..];
    if tail.is_empty() {
        return Remark::Harmless { disk: None, position: None };
    }
    if let Some(ellipsis) = gap(tail).filter(|_| !trails_off(tokens, parse)) {
        return Remark::Gap(ellipsis.start);
    }
    let (position, words) = match position::find(tail) {
        Some(found) => {
            (found.stacks, [&tail[..found.range.start], &tail[found.range.end..]].concat())
        }
        None => (None, tail.to_vec()),
    };
    if !opens_well(&words, parse.notation) {
        return Remark::Suspect;
    }
    let mut disk = named_disk(&words);
    for (clause, own) in Clause::all(&words) {
        if gives_a_move(&clause, own) && !restates(&clause, parse, names, line) {
            return Remark::Suspect;
        }
        if clause.has_both_pegs() && !clause.is_several {
            disk = disk.or(clause.disks.first().copied());
        }
    }
    Remark::Harmless { disk, position }
}

/// The ellipsis of `A->C, ...` or `A->C  # ... and so on`.
fn gap(tail: &[Token]) -> Option<&Token> {
    let is_between =
        |t: &Token| t.is_separator() || matches!(t.kind, Kind::Hash | Kind::Open | Kind::Close);
    after(tail, is_between).first().filter(|token| token.kind == Kind::Ellipsis)
}

/// "Moving disk 1 from A to C..." leaves nothing out.
fn trails_off(tokens: &[Token], parse: &Parse) -> bool {
    matches!(tokens[parse.length - 1..], [peg, ellipsis] if peg.end == ellipsis.start)
        && tokens[0].is_word()
}

/// Whether the remark is clearly apart from the move, and not the rest of a longer, broken one.
fn opens_well(words: &[Token], notation: Notation) -> bool {
    let is_closing = |t: &Token| {
        t.is_separator() || t.is_a_number_suffix() || matches!(t.kind, Kind::Stop | Kind::Close)
    };
    let rest = after(words, is_closing);
    let Some(first) = rest.first() else { return true };
    let hides_a_tuple = || (0..rest.len()).any(|at| tuple::first(&rest[at..]).is_some());
    if notation.is_bare() {
        return match first.kind {
            Kind::Hash => true,
            Kind::Open => rest.get(1).is_some_and(is_wording),
            _ => first.is(Word::State),
        };
    }
    if (notation.is_bracketed() || notation == Notation::Calls)
        && hides_a_tuple()
        && !position::is_labelled(rest)
    {
        return false;
    }
    match first.kind {
        // "<- the largest disk"
        Kind::Junk => {
            rest.iter().any(is_wording) && !rest.iter().any(|t| t.is_value() && !t.is_disk())
        }
        Kind::Fraction | Kind::Hyphen | Kind::Question => false,
        Kind::Arrow => !rest.get(1).is_some_and(Token::is_value) || position::is_labelled(rest),
        _ if first.is_value() && !first.is_disk() => {
            words[0].kind == Kind::Separator('|')
                || rest.get(1).is_some_and(|next| next.kind == Kind::Colon || next.is_talk())
        }
        _ => true,
    }
}

fn is_wording(token: &Token) -> bool {
    token.is_word() || token.is_disk()
}

/// The disk of `A -> C (disk 2)`, `L -> R (B)` and `AからCへ円盤2を移動`.
fn named_disk(words: &[Token]) -> Option<Token> {
    use Word::{Filler, FromSuffix, ToSuffix, Verb};
    let is_between = |t: &Token| {
        t.is_separator()
            || matches!(t.kind, Kind::Open | Kind::Close | Kind::Hash | Kind::Colon | Kind::Mark)
            || matches!(t.kind, Kind::Word(Filler | FromSuffix | ToSuffix | Verb))
    };
    match after(words, is_between) {
        [disk, rest @ ..] if disk.is_disk() => {
            let says_more =
                rest.first().is_some_and(|next| !is_between(next) && next.kind != Kind::Stop);
            let is_state = rest.first().is_some_and(|next| next.kind == Kind::Colon);
            (!says_more && !is_state).then_some(*disk)
        }
        [letter, close] if matches!(letter.kind, Kind::Letter(_)) && close.kind == Kind::Close => {
            (words[0].kind == Kind::Open).then_some(*letter)
        }
        _ => None,
    }
}

/// A whole one, or half of one as a command.
fn gives_a_move(clause: &Clause, own: &[Token]) -> bool {
    let is_half =
        || clause.has_verb && clause.to.is_some() && tone::of_clause(own, clause) == Tone::Plain;
    !clause.is_several && (clause.has_both_pegs() || is_half())
}

/// Whether the clause is the line's last move said again.
fn restates(clause: &Clause, parse: &Parse, names: &Names, line: &str) -> bool {
    let last = parse.moves.last().and_then(|last| names.claim(last, parse.notation, line));
    last.is_some_and(|last| names.half(clause, parse.notation, line).fits(last))
}
