//! The words that matter in a sentence about a move. Another wording or language is added here.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Verb,
    Disk,
    /// Several disks, which makes a sentence a sub-goal rather than a move.
    Many,
    Peg,
    /// These come before their peg.
    From,
    To,
    /// "To" if the sentence already has its "from", and otherwise "from".
    On,
    /// These come after their peg.
    FromSuffix,
    ToSuffix,
    Step,
    /// Before a colon, introduces moves on the same line.
    Answer,
    /// Says that a number is the count of the moves.
    Total,
    /// Follows a number of things, as 개 and 个 do.
    Counter,
    /// 第, which makes the number after it a label rather than an amount.
    Ordinal,
    /// Turns "at A" into "that is at A", which is where a disk comes from.
    Located,
    /// A number in words.
    Numeral(u8),
    /// A peg told by its place: the first is 1, the middle one 0 and the last -1.
    Place(i8),
    Filler,
    /// Begins talk about moves rather than a move.
    Narration,
    Unknown,
}

const WORDS: &[(Word, &str)] = &[
    (
        Word::Verb,
        "move moved moving mv transfer take put place shift lift pick carry bring \
         이동 옮 移動 動か 移す 移し 移动 移 挪 搬 放",
    ),
    (
        Word::Disk,
        "disk disc ring plate piece block 원판 원반 디스크 고리 円盤 円板 ディスク 盤 \
         圆盘 圓盤 盘子 盤子 盘片 碟子 圆环 盘",
    ),
    (
        Word::Many,
        "disks discs rings plates pieces blocks all subtower substack recursively 들 모든 나머지 \
         すべて 全て 全部 残り 所有 其余",
    ),
    (
        Word::Peg,
        "peg rod tower pole stack post pillar column needle pin spindle stick 기둥 막대 장대 탑 말뚝 \
         柱子 柱 杭 棒 塔 座 杆 ポール ペグ 軸",
    ),
    (Word::From, "from off source src origin 从 從 由 自 출발 시작 移動元 起点"),
    (Word::To, "to onto into destination dest dst target 到 至 向 往 도착 목적 移動先 终点 目标"),
    (Word::On, "on"),
    (Word::FromSuffix, "에서부터 에서 으로부터 로부터 부터 から より"),
    (Word::ToSuffix, "으로 로 에 까지 へ に まで"),
    (Word::Step, "step turn phase part stage 단계 순서 회 手目 回目 手順 ステップ 步骤 步 次"),
    (Word::Answer, "answer moves steps solution sequence output result 정답 답 答え 解答 答案"),
    (Word::Total, "total count 총 횟수 回数 合計 共 总 總 次数 步数"),
    (Word::Counter, "개 个 個 枚"),
    (Word::Ordinal, "第"),
    (Word::Located, "있는 ある"),
    (Word::Place(1), "left leftmost first 왼쪽 左边 左侧 左"),
    (Word::Place(2), "second"),
    (Word::Place(3), "third"),
    (Word::Place(4), "fourth"),
    (Word::Place(0), "middle center centre 가운데 중간 中央 真ん中 中间 中"),
    (Word::Place(-1), "right rightmost 오른쪽 右边 右侧 右"),
    (
        Word::Filler,
        "the top of number no id size then now next finally lastly and we st nd rd th 번째 번 째 의 을 를 \
         위 番目 番 号 號 の を 的 将 將 把 上 编号为 编号",
    ),
    (Word::Narration, "this that it which if when after before so since because note here"),
];

const NUMERALS: &str = "one two three four five six seven eight nine ten eleven twelve";

static MEANINGS: LazyLock<FxHashMap<&str, Word>> = LazyLock::new(|| {
    let spellings = |&(word, all): &(Word, &'static str)| all.split(' ').map(move |s| (s, word));
    let numerals = NUMERALS.split(' ').zip((1..).map(Word::Numeral));
    WORDS.iter().flat_map(spellings).chain(numerals).collect()
});

/// The meaning of a whole word in Latin letters.
fn word(text: &str) -> Word {
    let mut lower = [0; 16];
    let known = lower.get_mut(..text.len()).and_then(|lower| {
        lower.copy_from_slice(text.as_bytes());
        lower.make_ascii_lowercase();
        MEANINGS.get(str::from_utf8(lower).ok()?)
    });
    known.copied().unwrap_or(Word::Unknown)
}

/// The first word of a Latin text and its length: all of it, or half of one such as `fromPeg`.
pub fn first_word(text: &str) -> (Word, usize) {
    let is_column = |&at: &usize| {
        text.is_char_boundary(at)
            && matches!(word(&text[..at]), Word::From | Word::To | Word::Disk | Word::Step)
            && matches!(word(&text[at..]), Word::Peg | Word::Filler)
    };
    let half = (word(text) == Word::Unknown).then(|| (2..text.len().min(12)).find(is_column));
    let length = half.flatten().unwrap_or(text.len());
    (word(&text[..length]), length)
}

/// The longest known word at the start of a text written without spaces, and its length.
pub fn prefix(text: &str) -> Option<(Word, usize)> {
    let ends = text.char_indices().take(4).map(|(at, c)| at + c.len_utf8());
    ends.filter_map(|end| Some((*MEANINGS.get(&text[..end])?, end))).last()
}
