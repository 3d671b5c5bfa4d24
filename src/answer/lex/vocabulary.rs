//! Every word that the reader knows. Another wording or language is added here.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    // The words of a move.
    Verb,
    Disk,
    Peg,
    /// These come before their peg.
    From,
    To,
    /// "To" if the sentence already has its "from", and otherwise "from".
    On,
    /// The same as nouns, which a preposition overrules: "from the target peg C".
    Source,
    Target,
    /// These come after their peg.
    FromSuffix,
    ToSuffix,
    /// After a peg, says that the disk is from there, as 의 and の do.
    Of,
    /// Turns "at A" into "that is at A".
    Located,

    // Values in words.
    Numeral(u8),
    /// A peg by its place, or a disk by its size, counting from 1.
    Nth(u8),
    Side(Side),
    Size(Size),
    /// After a number, makes it a label, as 번째 and 号 do.
    Numbered,
    /// After a number, makes it an amount, as 개 and 个 do.
    Counter,
    /// 第, which makes the number after it a label.
    Ordinal,

    // Words about more than one move.
    /// Several disks, or the whole puzzle.
    Many,
    /// The same, but never what a number counts.
    All,
    /// Makes a move that names no disk that of a whole tower.
    Task,
    /// The spare peg, which only a whole tower's move has.
    Via,
    Top,
    Bottom,
    And,
    /// A name for the recursive function.
    Recursion,

    // Words about the list.
    Step,
    Phase,
    Moves,
    /// After a number, counts moves, as 회 and 次 do. 번 may also make it a label.
    Times,
    Total,
    Least,
    /// Makes a count that of only some of the moves.
    Some,
    Answer,
    Last,
    Few,

    // Words that tell what kind of line it is.
    /// Talk about what is not so.
    Maybe,
    /// Makes a sentence a statement, and no command.
    Is,
    /// The particle after what a sentence is about, as 는 and は are.
    Topic,
    /// Takes back what came before.
    Corrects,
    Then,
    Asks,
    /// Begins a statement in a program.
    Code,
    State,
    /// Makes a position the first one, rather than the present one.
    Landmark,

    Filler,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// Counting from the smallest, which is 1.
    Smallest(u8),
    Largest(u8),
    /// These name a disk only where there are up to three.
    Small,
    Medium,
    Large,
}

const WORDS: &[(Word, &str)] = &[
    (
        Word::Verb,
        "move moved moving mv action transfer take put place shift slide lift pick carry bring \
         이동 옮 옮기 옮겨 옮긴 옮깁 移動 動か 移す 移し 移动 移 挪 搬 放",
    ),
    (
        Word::Disk,
        "disk disc ring plate piece block size 원판 원반 디스크 고리 円盤 円板 ディスク 盤 \
         圆盘 圓盤 盘子 盤子 盘片 碟子 圆环 盘",
    ),
    (
        Word::Peg,
        "peg rod tower pole stack post pillar column needle pin spindle stick 기둥 막대 장대 탑 말뚝 \
         柱子 柱 杭 棒 塔 座 杆 ポール ペグ 軸",
    ),
    (Word::From, "from off 从 從 由 自"),
    (Word::To, "to onto into 到 至 向 往"),
    (Word::On, "on"),
    (Word::Source, "source src origin 출발 시작 移動元 起点"),
    (Word::Target, "destination dest dst target 도착 목적 移動先 终点 目标"),
    (Word::FromSuffix, "에서부터 에서 으로부터 로부터 부터 から より"),
    (Word::ToSuffix, "으로 로 에 까지 へ に まで"),
    (Word::Of, "의 の 的"),
    (Word::Located, "있는 ある"),
    (Word::Side(Side::Left), "left leftmost 왼쪽 左边 左侧 左"),
    (Word::Side(Side::Middle), "middle mid center centre 가운데 중간 中央 真ん中 中间 中"),
    (Word::Side(Side::Right), "right rightmost 오른쪽 右边 右侧 右"),
    (Word::Size(Size::Smallest(1)), "smallest tiniest"),
    (Word::Size(Size::Largest(1)), "largest biggest"),
    (Word::Size(Size::Small), "small smaller little 작은 小"),
    (Word::Size(Size::Medium), "medium"),
    (Word::Size(Size::Large), "large larger big bigger 큰 大"),
    (Word::Numbered, "st nd rd th 번째 째 番目 番 号 號"),
    (Word::Counter, "개 个 個 枚"),
    (Word::Ordinal, "第"),
    (
        Word::Many,
        "disks discs rings plates pieces blocks everything subtower substack recursively \
         원판들 원반들 모든 모두 나머지 すべて 全て 全部 残り 所有 其余",
    ),
    (
        Word::Via,
        "via using aux auxiliary spare helper temporary temp 보조 경유 거쳐 経由 借助 辅助",
    ),
    (
        Word::Task,
        "goal objective aim task problem process procedure pile format notation legend 목표 目標 ゴール",
    ),
    (Word::All, "all"),
    (Word::Top, "top topmost"),
    (Word::Bottom, "bottom"),
    (Word::And, "and through"),
    (Word::Recursion, "hanoi toh solve solving puzzle 하노이 ハノイ 汉诺"),
    (Word::Step, "step turn round 순서 手目 回目 手順 ステップ 步骤 步"),
    (Word::Phase, "phase part stage 단계 段階 阶段"),
    (Word::Moves, "moves steps movements actions"),
    (Word::Times, "회 번 回 次 手"),
    (Word::Total, "total count length cost 총 횟수 回数 手数 合計 共 总 總 次数 步数"),
    (Word::Least, "minimum minimal min least fewest optimal shortest 최소 最小 最少 最短"),
    (
        Word::Some,
        "remaining more fewer again another each every other additional extra far invalid illegal wasted 남은 剩下",
    ),
    (Word::Answer, "answer solution sequence plan output result 정답 답 답안 答え 回答 解答 答案"),
    (Word::Last, "last final 최종 最終 最终"),
    (
        Word::Few,
        "few several dozen thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty \
         fifty sixty seventy eighty ninety hundred thousand",
    ),
    (Word::Maybe, "if would might could may"),
    (Word::Is, "is are was were means represents denotes"),
    (Word::Topic, "는 은 は 为 為 是"),
    (
        Word::Corrects,
        "correction corrected revised redo restart retry mistake oops sorry wrong incorrect instead \
         rather actually thoughts 정정 수정 訂正 修正 更正",
    ),
    (Word::Then, "then now next finally lastly after afterwards"),
    (Word::Asks, "enter input type 입력 入力 输入"),
    (Word::Code, "print printf println puts cout console system def yield"),
    (Word::State, "state status position pegs rods towers stacks 상태 状態 状态"),
    (Word::Landmark, "initial start starting 초기"),
    (Word::Filler, "the of number no id we sized 을 를 위 맨 を 将 將 把 上 编号为 编号"),
];

const NUMERALS: &str = "one two three four five six seven eight nine ten eleven twelve";
const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth";

/// The longest word written without spaces.
const MAX_UNSPACED_LETTERS: usize = 4;

/// A word's bytes in lower case, as one number: far quicker to look up than text.
type Key = u128;

static MEANINGS: LazyLock<FxHashMap<Key, Word>> = LazyLock::new(|| {
    let spellings = |&(word, all): &(Word, &'static str)| all.split(' ').map(move |s| (s, word));
    let numerals = NUMERALS.split(' ').zip((1..).map(Word::Numeral));
    let ordinals = ORDINALS.split(' ').zip((1..).map(Word::Nth));
    let all = WORDS.iter().flat_map(spellings).chain(numerals).chain(ordinals);
    all.filter_map(|(spelling, word)| Some((key(spelling)?, word))).collect()
});

fn key(text: &str) -> Option<Key> {
    let append = |key: Key, byte: u8| key << 8 | Key::from(byte.to_ascii_lowercase());
    (text.len() <= size_of::<Key>()).then(|| text.bytes().fold(0, append))
}

fn known(text: &str) -> Option<Word> {
    MEANINGS.get(&key(text)?).copied()
}

fn meaning(text: &str) -> Word {
    known(text).unwrap_or(Word::Unknown)
}

/// Whether the letter could stand for left, middle or right.
pub fn is_initial(letter: u8) -> bool {
    b"LMRlmr".contains(&letter)
}

/// The meaning and length of a word between spaces, or of the first half of one such as `fromPeg`.
pub fn spaced(text: &str) -> (Word, usize) {
    use Word::{Disk, Filler, From, Peg, Source, Step, Target, To, Verb};
    let whole = meaning(text);
    if whole != Word::Unknown {
        return (whole, text.len());
    }
    if let Some(noun) = lettered(text) {
        return (noun, text.len() - 1);
    }
    let halves = |at| {
        let (first, second) = text.split_at_checked(at)?;
        matches!(meaning(second), Peg | Disk | Filler).then(|| (meaning(first), at))
    };
    let is_compound =
        |(first, _): &(Word, _)| matches!(first, From | To | Source | Target | Disk | Step | Verb);
    // The second half has two to six letters.
    let middles = text.len().saturating_sub(6).max(2)..text.len().saturating_sub(1);
    middles.filter_map(halves).find(is_compound).unwrap_or((whole, text.len()))
}

/// The noun of `pegA` or `diskB`, and of `pega`, as planners print it.
fn lettered(text: &str) -> Option<Word> {
    let (noun, letter) = text.split_at_checked(text.len() - 1)?;
    let stands_out = noun.ends_with(char::is_lowercase) && letter.starts_with(char::is_uppercase);
    if !stands_out && !noun.eq_ignore_ascii_case("peg") {
        return None;
    }
    known(noun).filter(|word| matches!(word, Word::Peg | Word::Disk))
}

/// The longest known word at the start of a text written without spaces, and its length.
pub fn unspaced(text: &str) -> Option<(Word, usize)> {
    let ends = text.char_indices().take(MAX_UNSPACED_LETTERS).map(|(at, c)| at + c.len_utf8());
    ends.filter_map(|end| Some((known(&text[..end])?, end))).last()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_spelling_has_two_meanings() {
        let listed = WORDS.iter().map(|(_, all)| *all).chain([NUMERALS, ORDINALS]);
        assert_eq!(listed.flat_map(|all| all.split(' ')).count(), MEANINGS.len());
    }

    #[test]
    fn a_compound_gives_its_first_half() {
        assert_eq!(spaced("FROM"), (Word::From, 4));
        assert_eq!(spaced("moveDisk"), (Word::Verb, 4));
        assert_eq!(spaced("rodC"), (Word::Peg, 3));
        assert_eq!(spaced("rode"), (Word::Unknown, 4));
        assert_eq!(spaced("topple"), (Word::Unknown, 6));
    }

    #[test]
    fn the_longest_unspaced_word_wins() {
        assert_eq!(unspaced("에서 C로"), Some((Word::FromSuffix, "에서".len())));
        assert_eq!(unspaced("들어서"), None);
    }
}
