//! The tags and phrases that say what a list is.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    Think,
    EndThink,
    Answer,
    EndAnswer,
}

impl Tag {
    /// The tag at the start of the text, and its length.
    pub(super) fn at(text: &[u8]) -> Option<(Self, usize)> {
        const TAGS: [(&str, Tag); 6] = [
            ("<think>", Tag::Think),
            ("</think>", Tag::EndThink),
            ("<thinking>", Tag::Think),
            ("</thinking>", Tag::EndThink),
            ("<answer>", Tag::Answer),
            ("</answer>", Tag::EndAnswer),
        ];
        let begins = |name: &str| {
            text.get(..name.len()).is_some_and(|t| t.eq_ignore_ascii_case(name.as_bytes()))
        };
        TAGS.into_iter().find(|(name, _)| begins(name)).map(|(name, tag)| (tag, name.len()))
    }
}

/// What a line says about the list after it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Intro {
    /// It ends with `moves =`.
    pub assigns: bool,
    pub says_final_answer: bool,
    pub portion: Option<Portion>,
}

/// The only moves that a list is said to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Portion {
    First,
    Last,
}

impl Intro {
    pub(super) fn of(line: &str) -> Self {
        const FINAL_ANSWER: [&str; 5] =
            ["final answer", "최종 답", "최종 정답", "最終回答", "最终答案"];
        let line = line.to_lowercase();
        let bare = line.trim_end_matches(|c: char| c.is_whitespace() || "*`$\\".contains(c));
        Self {
            assigns: bare.strip_suffix('=').is_some_and(|name| name.trim_end().ends_with("moves"))
                || bare.ends_with("\"moves\":"),
            says_final_answer: FINAL_ANSWER.iter().any(|phrase| line.contains(phrase)),
            portion: portion(bare.rsplit(". ").next().unwrap_or(bare)),
        }
    }
}

/// Finds "the first 10 moves" or "last few steps".
fn portion(sentence: &str) -> Option<Portion> {
    let words: Vec<&str> =
        sentence.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
    let is_amount = |word: &str| {
        word.bytes().all(|byte| byte.is_ascii_digit())
            || "few several two three four five six seven eight nine ten twenty"
                .split(' ')
                .any(|w| w == word)
    };
    words.windows(3).enumerate().find_map(|(at, phrase)| {
        let portion = match phrase[0] {
            "first" => Portion::First,
            "last" => Portion::Last,
            _ => return None,
        };
        let counts_moves =
            words[at + 2..].iter().take(4).find(|w| ["moves", "steps", "disks"].contains(w));
        (is_amount(phrase[1]) && counts_moves.is_some_and(|&noun| noun != "disks"))
            .then_some(portion)
    })
}
