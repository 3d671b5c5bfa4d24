//! The tags and phrases that say what a list is.

use crate::answer::lex::token::{Kind, Token, after};
use crate::answer::lex::vocabulary::Word;
use crate::answer::statement::{Intro, Portion, Tag};

const TAGS: [(&str, Tag); 11] = [
    ("<think>", Tag::Think),
    ("</think>", Tag::EndThink),
    ("<thinking>", Tag::Think),
    ("</thinking>", Tag::EndThink),
    ("[THINK]", Tag::Think),
    ("[/THINK]", Tag::EndThink),
    ("<|channel|>analysis", Tag::Think),
    ("<|channel|>commentary", Tag::EndThink),
    ("<|channel|>final", Tag::EndThink),
    ("<answer>", Tag::Answer),
    ("</answer>", Tag::EndAnswer),
];

/// The tag at the start of the text, and its length.
pub fn tag(text: &[u8]) -> Option<(Tag, usize)> {
    text.first().filter(|first| b"<[".contains(first))?;
    let begins = |name: &str| {
        text.get(..name.len()).is_some_and(|t| t.eq_ignore_ascii_case(name.as_bytes()))
    };
    TAGS.iter().find(|(name, _)| begins(name)).map(|&(name, tag)| (tag, name.len()))
}

pub fn intro(text: &str, tokens: &[Token]) -> Intro {
    let ends_with_colon = tokens.last().is_some_and(|last| last.kind == Kind::Colon);
    let assigns = match tokens {
        [.., name, sign] if ends_with_colon && name.is(Word::Moves) => {
            sign.text(text) == "=" || text[name.end..].starts_with('"')
        }
        _ => false,
    };
    let is_final_answer =
        |[last, answer]: &[Token; 2]| last.is(Word::Last) && answer.is(Word::Answer);
    let begins_with_answer = matches!(
        after(tokens, |token| matches!(token.kind, Kind::Hash | Kind::Mark)),
        [word, colon, ..] if colon.text(text) == ":" && word.text(text).eq_ignore_ascii_case("answer")
    );
    let last_sentence =
        tokens.rsplit(|token| token.kind == Kind::Stop).find(|words| !words.is_empty());
    Intro {
        assigns,
        says_final_answer: begins_with_answer || tokens.array_windows().any(is_final_answer),
        corrects: (0..tokens.len()).any(|at| corrects(text, &tokens[at..])),
        is_sub_goal: false,
        gives_nothing: ends_with_empty_list(tokens),
        is_heading: ends_with_colon || text.trim_start().starts_with(['#', '*']),
        portion: last_sentence.and_then(portion),
    }
}

/// Whether the tokens begin with "Sorry", "try again" or "start over", but not with "rather than".
fn corrects(text: &str, tokens: &[Token]) -> bool {
    let is_among = |at: usize, words: [&str; 2]| {
        tokens.get(at).is_some_and(|token| {
            words.iter().any(|word| token.text(text).eq_ignore_ascii_case(word))
        })
    };
    (tokens[0].is(Word::Corrects) && !is_among(1, ["than", "of"]))
        || (is_among(0, ["try", "start"]) && is_among(1, ["again", "over"]))
}

/// `[]`, "Answer: []" or "The answer is [].".
fn ends_with_empty_list(tokens: &[Token]) -> bool {
    let mut backwards =
        tokens.iter().rev().map(|token| token.kind).skip_while(|&kind| kind == Kind::Stop);
    backwards.next() == Some(Kind::Close)
        && backwards.next() == Some(Kind::Open)
        && matches!(backwards.next(), None | Some(Kind::Colon | Kind::Word(Word::Is)))
}

/// Finds "the first 10 moves" or "last few steps".
fn portion(sentence: &[Token]) -> Option<Portion> {
    (0..sentence.len()).find_map(|at| {
        let [which, amount, rest @ ..] = &sentence[at..] else { return None };
        let portion = match which.kind {
            Kind::Word(Word::Nth(1)) => Portion::First,
            Kind::Word(Word::Last) => Portion::Last,
            _ => return None,
        };
        let is_amount =
            matches!(amount.kind, Kind::Number(_) | Kind::Word(Word::Numeral(_) | Word::Few));
        let near = &rest[..rest.len().min(5)];
        let (noun, following) =
            after(near, |t| !t.is(Word::Moves) && !t.is(Word::Many)).split_first()?;
        // "The first 2 moves free the disk" tells of them, and introduces nothing.
        let is_subject =
            at <= 1 && following.first().is_some_and(|verb| verb.is_talk() && !verb.is(Word::Is));
        let introduces = !is_subject || sentence.last()?.kind == Kind::Colon;
        (is_amount && noun.is(Word::Moves) && introduces).then_some(portion)
    })
}
