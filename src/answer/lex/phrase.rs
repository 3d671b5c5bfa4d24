//! Tokens that belong together become one. "disk #2", "2번 원판" and "d2" all become the
//! number 2 with the noun `Disk`, so that no notation has to know the ways to say it.

use super::packed;
use super::token::{Kind, Noun, Token, after, has, kinds, tokenize};
use super::vocabulary::{Side, Size, Word};
use crate::answer::dialect::Dialect;

/// How many tokens a rule takes, and the one that they become, if any.
type Folded = (usize, Option<Token>);

/// Looks at the tokens still to come, after those that are done.
type Rule = fn(done: &[Token], rest: &[Token]) -> Option<Folded>;

/// The first that applies is used.
const RULES: [Rule; 10] = [
    aside,
    printed_call,
    idiom,
    in_all,
    amount,
    initialled,
    value_then_noun,
    noun_then_value,
    range,
    article,
];

pub fn phrases(text: &str, dialect: &Dialect) -> Vec<Token> {
    let tokens = packed::unpacked(tokenize(text, dialect), text, dialect);
    let mut done = Vec::with_capacity(tokens.len());
    let mut rest = &tokens[..];
    while let Some(&first) = rest.first() {
        let folded = fold(&done, rest);
        let (length, token) = folded.unwrap_or((1, Some(alone(first))));
        done.extend(token);
        rest = &rest[length..];
    }
    done
}

/// Most tokens are punctuation, plain words or nouns, with which few rules start.
fn fold(done: &[Token], rest: &[Token]) -> Option<Folded> {
    use Word::{Disk, From, Peg, To, Unknown, Verb};
    match kinds(rest) {
        [Some(Kind::Separator(_) | Kind::Colon | Kind::Stop | Kind::Close), _] => None,
        [Some(Kind::Word(Unknown | Verb | From | To)), Some(Kind::Open)] => {
            printed_call(done, rest)
        }
        [Some(Kind::Word(Unknown | Verb | From | To)), _] => None,
        [Some(Kind::Word(Disk | Peg)), Some(Kind::Number(_) | Kind::Letter(_))] => {
            noun_then_value(done, rest)
        }
        _ => RULES.iter().find_map(|rule| rule(done, rest)),
    }
}

/// A size or a disk's given name needs no noun.
fn alone(token: Token) -> Token {
    match token.kind {
        Kind::DiskName(_) | Kind::Word(Word::Size(_)) => named(token, Noun::Disk),
        _ => token,
    }
}

fn named(value: Token, noun: Noun) -> Token {
    Token { noun: Some(noun), ..value }
}

fn merged(tokens: &[Token], kind: Kind) -> Option<Folded> {
    let (first, last) = (tokens.first()?, tokens.last()?);
    Some((tokens.len(), Some(Token { kind, noun: None, start: first.start, end: last.end })))
}

fn noun(token: &Token) -> Option<Noun> {
    match token.kind {
        Kind::Word(Word::Disk) => Some(Noun::Disk),
        Kind::Word(Word::Peg) => Some(Noun::Peg),
        _ => None,
    }
}

/// The tokens between the bracket at the start and the next one, if that closes it.
fn bracketed(tokens: &[Token]) -> Option<&[Token]> {
    let (_, rest) = tokens.split_first().filter(|(open, _)| open.kind == Kind::Open)?;
    let length = rest.iter().position(|token| matches!(token.kind, Kind::Open | Kind::Close))?;
    (rest[length].kind == Kind::Close).then(|| &rest[..length])
}

/// Brackets that add nothing to the value or word before them: "left (Rod A)", "B (the spare)", "을(를)".
fn aside(done: &[Token], rest: &[Token]) -> Option<Folded> {
    let (inner, before) = (bracketed(rest)?, done.last()?);
    let is_plain = |token: &Token| match token.kind {
        Kind::Word(Word::Side(_)) => before.is_value(),
        Kind::Word(Word::Size(_) | Word::Verb | Word::Many | Word::All) => false,
        _ => token.is_word(),
    };
    let dropped = Some((inner.len() + 2, None));
    let mut others = inner.iter().filter(|token| !is_plain(token));
    let Some(&value) = others.next() else { return dropped.filter(|_| !inner.is_empty()) };
    if others.next().is_some() || !value.is_value() || !before.is_value() {
        return None;
    }
    if before.is_disk() {
        // "disk A (1)" names the disk twice, and both are verified. The 1 of "d2 (1)" is a plan's cost.
        let is_a_cost = matches!([before.kind, value.kind], [Kind::Number(_), Kind::Number(_)]);
        return (inner.len() == 1 && !is_a_cost).then(|| (3, Some(named(value, Noun::Disk))));
    }
    // Only at the end, as in "left to right (B)", may a lone value be the disk.
    let is_a_peg = before.noun.is_some() || matches!(before.kind, Kind::Word(_));
    let goes_on = inner.len() == 1 && rest.len() > 3;
    dropped.filter(|_| has(inner, Word::Peg) || (is_a_peg && goes_on))
}

/// `hanoi(3, A, C, B)`: the recursion's name, or any name with more than a move's three arguments.
fn printed_call(done: &[Token], rest: &[Token]) -> Option<Folded> {
    let [name, open, ..] = rest else { return None };
    let is_named = matches!(name.kind, Kind::Word(_) | Kind::Letter(_)) && name.end == open.start;
    let arguments = bracketed(&rest[1..]).filter(|_| is_named)?;
    let count = arguments.split(Token::is_separator).count();
    let is_move = name.is(Word::Verb)
        || (name.is(Word::Disk) && done.last().is_some_and(|t| t.is(Word::Verb)));
    let least = if is_move { 4 } else { 3 };
    merged(&rest[..arguments.len() + 3], Kind::Call)
        .filter(|_| count >= least || name.is(Word::Recursion))
}

/// The 모두 of "모두 7회" means "in all", and not "all the disks".
fn in_all(_: &[Token], rest: &[Token]) -> Option<Folded> {
    let [all, number, times, following @ ..] = rest else { return None };
    let is_a_count = number.bare_number().is_some() && times.is(Word::Times);
    let applies = all.is(Word::Many) && is_a_count && following.first().and_then(noun).is_none();
    merged(&rest[..1], Kind::Word(Word::Total)).filter(|_| applies)
}

fn idiom(_: &[Token], rest: &[Token]) -> Option<Folded> {
    use Word::{Bottom, FromSuffix, Located, Nth, To, ToSuffix, Top};
    let word = |at: usize| match rest.get(at)?.kind {
        Kind::Word(word) => Some(word),
        Kind::Arrow | Kind::Hyphen => Some(To),
        _ => None,
    };
    let size = |size| {
        let (length, token) = merged(&rest[..2], Kind::Word(Word::Size(size)))?;
        Some((length, token.map(alone)))
    };
    match (word(0)?, word(1)?, word(2)) {
        (Top | Bottom, To, Some(Top | Bottom)) => Some((3, None)),
        (Word::Size(_), Word::Peg, Some(Word::From)) => merged(&rest[..2], Kind::Several),
        (ToSuffix, Located, _) => merged(&rest[..2], Kind::Word(FromSuffix)),
        (Nth(nth), Word::Size(Size::Smallest(_)), _) => size(Size::Smallest(nth)),
        (Nth(nth), Word::Size(Size::Largest(_)), _) => size(Size::Largest(nth)),
        _ => None,
    }
}

/// "3 disks", "a 3-disk tower", "the top 3" and "3개" say how many disks, not which.
fn amount(done: &[Token], rest: &[Token]) -> Option<Folded> {
    use Kind::{Hyphen, Letter, Number};
    let before = done.last().map(|token| token.kind);
    let count = match rest[0].kind {
        Number(count) => count,
        Kind::Word(Word::Numeral(count)) => count.into(),
        // Any number, as in "n-1".
        Letter(b'n' | b'N') if rest.get(1)?.kind == Hyphen => {
            return merged(rest.get(..3)?, Kind::Several);
        }
        _ => return None,
    };
    let length = match (before, kinds(&rest[1..])) {
        (Some(Kind::Word(Word::Ordinal)), _) => return None,
        (_, [Some(Kind::Word(Word::Counter | Word::Many)), _]) => 2,
        (_, [Some(Hyphen), Some(Kind::Word(Word::Disk))]) => 3,
        (Some(Kind::Word(Word::Verb | Word::Top)), [Some(Kind::Word(Word::Disk)), _])
            if count == 1 =>
        {
            2
        }
        (Some(Kind::Word(Word::Top)), _) => 1,
        _ => return None,
    };
    merged(&rest[..length], if count == 1 { Kind::Word(Word::Filler) } else { Kind::Several })
}

/// `d1` is a disk, and `P1` and `T1` are pegs.
fn initialled(_: &[Token], rest: &[Token]) -> Option<Folded> {
    let [initial, number, ..] = rest else { return None };
    let noun = match initial.kind {
        Kind::Letter(b'd' | b'D') => Noun::Disk,
        Kind::Letter(b'p' | b'P' | b't' | b'T') => Noun::Peg,
        _ => return None,
    };
    let is_joined = number.bare_number().is_some() && initial.end == number.start;
    is_joined.then_some((2, Some(Token { start: initial.start, ..named(*number, noun) })))
}

/// "1번 원판", "the left peg", "the largest disk", "A柱".
fn value_then_noun(_: &[Token], rest: &[Token]) -> Option<Folded> {
    let (&value, others) = rest.split_first()?;
    let is_adjective =
        matches!(value.kind, Kind::Word(Word::Nth(_) | Word::Side(_) | Word::Size(_)));
    if !value.is_value() && !is_adjective {
        return None;
    }
    let is_numbered =
        others.first().is_some_and(|next| next.is_a_number_suffix() || next.is(Word::Counter));
    let [next, following @ ..] = after(&others[usize::from(is_numbered)..], |t| t.is(Word::Of))
    else {
        return None;
    };
    let noun = noun(next)?;
    let length = rest.len() - following.len();
    let own = after(following, |t| matches!(t.kind, Kind::Colon | Kind::Hash)).first();
    let has_own_value =
        own.is_some_and(|own| own.is_value() && (!is_adjective || own.start == following[0].start));
    let kind = match (value.kind, noun) {
        (Kind::Word(Word::Side(Side::Middle)), Noun::Disk) => Kind::Word(Word::Size(Size::Medium)),
        (Kind::Word(Word::Side(_)), Noun::Disk) | (Kind::Word(Word::Size(_)), Noun::Peg) => {
            return None;
        }
        // "A의 원판" is a disk of peg A.
        (Kind::Letter(_) | Kind::PegName(_), Noun::Disk)
            if length > 2 || value.kind == Kind::Letter(b'a') =>
        {
            return None;
        }
        (kind, _) => kind,
    };
    match (is_numbered || !has_own_value, is_adjective, noun) {
        (true, ..) => Some((length, Some(named(Token { kind, ..value }, noun)))),
        // In "the largest disk 3", the noun is left to serve the second value too.
        (false, true, Noun::Disk) => Some((1, Some(named(Token { kind, ..value }, noun)))),
        // In "the left peg A", the label is the surer of the two.
        (false, true, Noun::Peg)
            if matches!(following[0].kind, Kind::Letter(_) | Kind::Number(_)) =>
        {
            Some((1, None))
        }
        (false, true, Noun::Peg) => Some((length, Some(named(value, noun)))),
        (false, false, _) => None,
    }
}

/// "disk 1", "Disk #1", "disk of size one", `"disk": 1`, "peg (A)".
fn noun_then_value(_: &[Token], rest: &[Token]) -> Option<Folded> {
    let (first, others) = rest.split_first()?;
    let noun = noun(first)?;
    let is_between = |t: &Token| {
        t.is(Word::Filler) || t.kind == first.kind || matches!(t.kind, Kind::Hash | Kind::Colon)
    };
    let others = after(others, is_between);
    let (mut value, following) = match others {
        [open, value, close, following @ ..]
            if (open.kind, close.kind) == (Kind::Open, Kind::Close) =>
        {
            (*value, following)
        }
        [value, following @ ..] => (*value, following),
        [] => return None,
    };
    if let Kind::Word(Word::Numeral(number)) = value.kind {
        value.kind = Kind::Number(number.into());
    }
    // In "disk d1", "원판 1개" and "원판 1번 기둥에서", the value belongs with what follows it.
    let is_taken = initialled(&[], others).is_some()
        || following.first().is_some_and(|next| next.is(Word::Counter))
        || matches!(following, [suffix, peg, ..] if suffix.is_a_number_suffix() && peg.is(Word::Peg));
    let fits = value.is_value()
        && (noun == Noun::Peg || !matches!(value.kind, Kind::PegName(_) | Kind::Word(_)));
    (fits && !is_taken).then(|| (rest.len() - following.len(), Some(named(value, noun))))
}

/// "disk 1 and disk 2", "disk 1-3".
fn range(done: &[Token], rest: &[Token]) -> Option<Folded> {
    let joins = matches!(rest[0].kind, Kind::Hyphen | Kind::Word(Word::And));
    let is_disk_next = matches!(
        (done.last()?.kind, rest.get(1)?.kind),
        (Kind::Number(_), Kind::Number(_))
            | (Kind::Letter(_), Kind::Letter(_))
            | (_, Kind::Word(Word::Disk))
    );
    merged(&rest[..1], Kind::Several)
        .filter(|_| joins && is_disk_next && done.last().is_some_and(Token::is_disk))
}

/// The "a" of "move a disk" and the "I" of "I move".
fn article(done: &[Token], rest: &[Token]) -> Option<Folded> {
    use Word::{Answer, Disk, Filler, Last, Least, Peg, Size, Total};
    let [Token { kind: Kind::Letter(letter), .. }, next, ..] = rest else { return None };
    let is_spaced = next.start > rest[0].end;
    let is_expected = done
        .last()
        .is_some_and(|t| matches!(t.kind, Kind::Arrow | Kind::Word(Word::From | Word::To)));
    let is_article = match (letter, next.kind) {
        (b'a', Kind::Word(Disk | Size(_) | Peg)) => true,
        _ if is_expected => false,
        (b'I', Kind::Word(word)) => !matches!(word, Word::To | Word::From) && next.is_word(),
        (b'a', _) if next.is_talk() => !next.is(Word::Is),
        (b'a', Kind::Word(Least | Total | Last | Answer)) => true,
        (b'a', Kind::Number(_)) => rest.get(2).is_some_and(|t| t.kind == Kind::Hyphen),
        _ => false,
    };
    merged(&rest[..1], Kind::Word(Filler)).filter(|_| is_article && is_spaced)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The values, with `d` or `p` for their nouns, and `*` for several disks.
    fn values(text: &str) -> String {
        let shown = |token: &Token| match (token.kind, token.noun) {
            (Kind::Several, _) => Some("*".into()),
            (Kind::Call, _) => Some("()".into()),
            (_, Some(Noun::Disk)) => Some(format!("d:{}", token.text(text))),
            (_, Some(Noun::Peg)) => Some(format!("p:{}", token.text(text))),
            _ => token.is_value().then(|| token.text(text).to_owned()),
        };
        phrases(text, &Dialect::for_tests()).iter().filter_map(shown).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_noun_claims_the_value_before_or_after_it() {
        assert_eq!(values("disk #2 from the left peg (L) to rod C"), "d:2 p:left p:C");
        assert_eq!(values("1번 기둥의 2번 원반을 3번 기둥으로"), "p:1 d:2 p:3");
        assert_eq!(values("A의 원판 1"), "A d:1");
        assert_eq!(values("4 disk 1 d2 P3"), "4 d:1 d:d2 p:P3");
        assert_eq!(values("the largest disk (D)"), "d:largest d:D");
    }

    #[test]
    fn an_amount_names_no_disk() {
        assert_eq!(values("Move 1 disk, I move a disk, 원판 1개"), "");
        assert_eq!(values("2 disks, n-1, a 3-disk tower, 2개"), "* * * *");
    }

    #[test]
    fn a_printed_call_is_one_token_but_a_move_is_not() {
        assert_eq!(values("hanoi(n=2, from=1, to=3) move(2, A, C, B)"), "() ()");
        assert_eq!(values("move_disk(1, A, C)"), "1 A C");
    }
}
