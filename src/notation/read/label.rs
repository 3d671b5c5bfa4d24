//! What comes before a line's content: bullets, heading marks and numbering.

use super::token::{Kind, Token, kinds};
use super::vocabulary::Word;

#[derive(Clone, Copy, Default)]
pub struct Label {
    pub step: Option<Token>,
    /// It has a heading's mark, or names a phase.
    pub is_heading: bool,
    /// It says "Step 2" or "Phase 2".
    pub is_worded: bool,
    pub is_phase: bool,
}

impl Label {
    /// The label, and the tokens after it: `- `, `### `, `1.`, `(1)`, `Step 1:`, `Move #1:`, `第1步`.
    pub fn split(mut tokens: &[Token]) -> (Self, &[Token]) {
        let mut label = Self::default();
        loop {
            let length = label.take(tokens);
            if length == 0 {
                return (label, tokens);
            }
            tokens = &tokens[length..];
        }
    }

    /// A line that is only "Move 2" or "2:" numbers the move after it, or else is part of a move.
    pub fn alone(tokens: &[Token]) -> Option<Self> {
        let (label, content) = Self::split(tokens);
        let (step, rest) = match content {
            [verb, step, rest @ ..] if verb.is(Word::Verb) => (step, rest),
            [step, colon, rest @ ..] if colon.kind == Kind::Colon => (step, rest),
            _ => return None,
        };
        let is_alone = step.bare_number().is_some() && rest.iter().all(|t| t.kind == Kind::Mark);
        is_alone.then_some(Self { step: Some(*step), is_worded: true, ..label })
    }

    /// That of its step.
    pub fn number(&self) -> Option<u64> {
        self.step?.bare_number().map(u64::from)
    }

    /// Takes one part of a label, and tells how many tokens that is.
    fn take(&mut self, tokens: &[Token]) -> usize {
        use Kind::{Close, Colon, Fraction, Hash, Junk, Mark, Number, Open, Separator, Stop};
        const STEP: Kind = Kind::Word(Word::Step);
        const PHASE: Kind = Kind::Word(Word::Phase);
        const VERB: Kind = Kind::Word(Word::Verb);
        let is_numbered = |at: usize| tokens.get(at).is_some_and(|token| token.noun.is_none());
        let ends = |at: usize| {
            usize::from(tokens.get(at).is_some_and(|t| matches!(t.kind, Colon | Stop | Close)))
        };
        // Anything that no pattern has stands for the end of the line.
        let (number, length) = match kinds::<5>(tokens).map(|kind| kind.unwrap_or(Kind::Call)) {
            [Hash, Number(_), Colon | Stop | Close, ..] => (1, 3),
            [Hash, Number(_), ..] if tokens[0].end == tokens[1].start => return 1,
            [Hash, ..] => {
                self.is_heading = true;
                return 1;
            }
            [Mark | Separator(_) | Colon, ..] => return 1,
            // "After move 1 (A->C)", and the brackets of "[Move 1:]".
            [Kind::Word(Word::Then), STEP | VERB, Number(_), Colon | Open, _] => (2, 3),
            [Open, STEP | VERB, Number(_), Colon | Close, _] => return 1,
            [Close, ..] if self.step.is_some() => return 1,
            // A speaker, as in "[agent]".
            [Open, Kind::Word(Word::Unknown | Word::Code), Close, ..] => return 3,
            [Fraction, Kind::Word(_) | Stop | Close, ..] => return 1 + ends(1),
            [PHASE, Number(_) | Kind::Letter(_) | Fraction, Colon | Stop | Open, ..]
            | [Kind::Word(Word::Ordinal), _, PHASE, ..] => {
                self.is_heading = true;
                self.is_worded = true;
                self.is_phase = true;
                return 2 + usize::from(tokens[2].kind != Open);
            }
            [STEP, Fraction, ..] => return 2 + ends(2),
            // "Move 1/7:"
            [STEP | VERB, Number(_), Junk, Number(_), Colon] => (1, 5),
            [STEP | VERB, Hash, Number(_), Colon | Stop | Close, _] => (2, 4),
            [VERB, Number(_), Colon | Stop | Close, ..] => (1, 3),
            [STEP, Number(_), ..] => (1, 2 + ends(2)),
            [Number(_), Stop | Close | STEP | PHASE, ..] => (0, 2),
            [Number(_), Kind::Word(Word::Times | Word::Numbered), Colon, ..] => (0, 3),
            [Number(_), Kind::Word(Word::Numbered), VERB, Colon, _] => (0, 4),
            [Kind::Word(Word::Ordinal), Number(_), STEP | Kind::Word(Word::Times), ..] => (1, 3),
            // In "[1]を", a particle makes the number a disk.
            [Open, Number(_), Close, ..]
                if !tokens
                    .get(3)
                    .is_some_and(|t| t.start == tokens[2].end && t.is(Word::Filler)) =>
            {
                (1, 3)
            }
            _ => return 0,
        };
        if !is_numbered(number) {
            return 0;
        }
        self.is_worded |= tokens[0].kind == STEP;
        self.step.get_or_insert(tokens[number]);
        length
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::read::dialect::Dialect;
    use crate::notation::read::phrase::phrases;

    fn split(text: &str) -> (Option<u32>, &str) {
        let tokens = phrases(text, &Dialect::for_tests());
        let (label, rest) = Label::split(&tokens);
        (label.step.and_then(|step| step.bare_number()), &text[rest[0].start..])
    }

    #[test]
    fn numbering_gives_the_step() {
        for label in
            ["4.", "- (4)", "### Step 4:", "Move #4:", "Move 4/7:", "第4步：", "4번째 이동:"]
        {
            assert_eq!(split(&format!("{label} A->C")), (Some(4), "A->C"), "{label}");
        }
    }

    #[test]
    fn a_disk_or_a_phase_is_no_step() {
        assert_eq!(split("1: A->C"), (None, "1: A->C"));
        assert_eq!(split("#1 | A->C"), (None, "1 | A->C"));
        assert_eq!(split("Phase 2: A->C"), (None, "A->C"));
    }
}
