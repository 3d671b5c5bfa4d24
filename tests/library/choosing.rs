//! Which list of a longer text is judged. The answers are for two disks.

use crate::assert_verdicts;

/// `RIGHT` and `WRONG` stand for lists of three moves; the wrong one ends on peg B.
fn assert_chooses(verdict: &str, texts: &[&str]) {
    let fill = |text: &&str| {
        text.replace("RIGHT", "A->B\nA->C\nB->C").replace("WRONG", "A->C\nA->B\nC->B")
    };
    let texts: Vec<String> = texts.iter().map(fill).collect();
    assert_verdicts(verdict, &texts.iter().map(String::as_str).collect::<Vec<_>>());
}

#[test]
fn a_right_draft_does_not_save_a_wrong_answer() {
    assert_chooses(
        "wrong-peg",
        &[
            "RIGHT\nOn second thoughts:\nWRONG",
            "RIGHT\n</think>\nWRONG",
            "WRONG\n<think>\nRIGHT",
            "<answer>RIGHT</answer> or rather <answer>WRONG</answer>",
            "<answer>WRONG</answer> <answer>RIGHT",
            "<answer>WRONG</answer>\nFinal answer:\nRIGHT",
            "```\nRIGHT\n```\n## Final Answer\nHere it is:\nWRONG",
            "```\nRIGHT\n```\nNo, rather:\nWRONG",
            "[THINK]RIGHT[/THINK]WRONG",
            "<|channel|>analysis<|message|>RIGHT<|end|><|channel|>final<|message|>WRONG<|end|>",
            "RIGHT\nTotal moves: 3\nWRONG",
            "RIGHT\n\nFinal answer: AC, AB, CB",
            "RIGHT\n<answer>AC AB CB</answer>",
            "RIGHT\n\nmoves = [\"AC\", \"AB\", \"CB\"]",
            "RIGHT\nRather:\n- from: A\n  to: C\n- from: A\n  to: B\n- from: C\n  to: B",
            "RIGHT\nRespuesta final:\nMover de A a C\nMover de A a B\nMover de C a B",
            "RIGHT\n\n\\boxed{A->C, A->B, C->B}",
        ],
    );
    assert_chooses("unfinished", &["RIGHT\nFinal answer: A->C"]);
    assert_chooses("wrong-count", &["RIGHT\n모두 4회 이동했습니다."]);
    assert_chooses("no-moves", &["RIGHT\n\nFinal answer: []", "RIGHT\n<answer>[]</answer>"]);
    assert_chooses(
        "unreadable",
        &["RIGHT\n\nFinal answer:\nA ? B\n", "RIGHT\n<answer>1 2 1 3 2</answer>"],
    );
}

#[test]
fn pieces_of_one_list_are_joined() {
    assert_chooses(
        "optimal",
        &[
            "A->B\nThat frees the large one.\nA->C\n\nAlmost there.\n\nB->C",
            "```\n[[1,2],[1,3]]\n```\nand to finish\n```\n[[2,3]]\n```",
            "The first part takes 1 move:\nA->B\nSo far 1 move.\nThe rest:\nA->C\nB->C\nTotal moves: 3",
            "A->B\nPart 2 (A → C)\nA->C\n第三阶段：从B移到C\nB->C",
            "A->C\nNo, the parity is wrong.\nRIGHT",
            "1. Move n-1 disks from A to B\n2. Move disk 2 from A to C\n3. Move n-1 disks from B to C\n\nRIGHT",
        ],
    );
    assert_chooses(
        "unfinished",
        &[
            "1. A->B\n2. A->C\n3. B->C\n\nOne more.\n\n4. C->A",
            "```\nRIGHT\n```\nThen move disk 1 from C to A.",
            "RIGHT\n\n1. Move disk 1 from C to A",
        ],
    );
}

#[test]
fn a_bad_first_move_is_not_taken_for_a_draft() {
    assert_chooses(
        "illegal",
        &[
            "move(B, C)\nError: no disk\nmove(A, B)\nOk\nmove(A, C)\nOk\nmove(B, C)\nOk",
            "Moving 2 disks from A to C\nMove disk 2 from A to C\nRIGHT",
            "RIGHT\nMove 2 disks from A to C\nMove disk 2 from A to C",
            "B->C\n\nA->B, A->C, B->C",
            "Move disk 2\nRIGHT",
        ],
    );
    assert_chooses("optimal", &["B->C\nThat is how I write.\n\nA->B\nOk\nA->C\nOk\nB->C"]);
}

#[test]
fn a_later_list_of_half_moves_counts_unless_it_repeats_the_answer() {
    let later = |pegs: [char; 3]| {
        let [first, second, third] = pegs;
        format!(
            "RIGHT\nSo:\nMove disk 1 to {first}\nMove disk 2 to {second}\nMove disk 1 to {third}\n"
        )
    };
    assert_chooses("unreadable", &[&later(['C', 'B', 'B'])]);
    assert_chooses("optimal", &[&later(['B', 'C', 'C'])]);
}

#[test]
fn a_text_with_no_answer_says_what_looked_like_one() {
    let hint = |text| crate::checked(2, text).hints()[0].code();
    assert_eq!(hint("<think>\nA->B\nA->C"), "only-thinking");
    assert_eq!(hint("A->B\n</think>I give up."), "only-thinking");
    assert_eq!(hint("12\n13\n23\n"), "unknown-notation");
    assert_eq!(hint("3\n1 21 32 3\n"), "no-line-ends");
}

#[test]
fn steps_may_be_numbered_in_headings_of_their_own() {
    assert_chooses(
        "optimal",
        &[
            "### Move 1\nA->B\n\n### Move 2\nA->C\n\n### Move 3\nB->C",
            "1:\nA->B\n2:\nA->C\n3:\nB->C",
            "RIGHT\nTo check:\nAfter move 1 (A->B)\nAfter move 2 (A->C)\nAfter move 3 (B->C)",
            "\\text{Move 1: } A->B\n\\text{Move 2: } A->C\n\\text{Move 3: } B->C",
        ],
    );
    assert_chooses("unreadable", &["A->B\nMove 2\nA->C\nB->C", "RIGHT\nMove 1\n"]);
    assert_chooses("illegal", &["## Step 1\nB->C\nGood.\n## Step 2\nRIGHT"]);
}

#[test]
fn a_move_on_several_lines_is_read_to_its_last() {
    assert_eq!(crate::checked(1, "\r- from: A\n  to: C\n").lines(), Some(2..=3));
}

#[test]
fn what_was_left_out_is_listed() {
    let text = "A->C\nA->B\nOops.\n\nFinal answer:\nA->B\nA->C\nB->C\n\nThe key was to move disk 2 from A to C.";
    let report = crate::checked(2, text);
    assert_eq!((report.lines(), report.skipped().collect()), (Some(6..=8), vec![1..=2, 10..=10]));
    let many = crate::checked(2, "B->C\nNo.\n\n".repeat(50));
    assert_eq!(many.skipped().count(), 20);
}

#[test]
fn asides_and_fragments_do_not_spoil_a_right_answer() {
    assert_chooses(
        "optimal",
        &[
            "A->B\n\n# next\n---\n-- and\nA->C\n### Step 3\nMove 2 disks from A to C:\nB->C",
            "A->B\n**Move the largest disk to C**\nA->C\nB->C",
            "把2个盘子从A移到C：\nRIGHT",
            "A에서 C로 원반 2개를 옮기는 과정:\nRIGHT",
            "RIGHT\nThe key step was:\nA->C",
            "RIGHT\nNumber of moves: 3\nTotal moves: 3",
            "RIGHT\n\nThis moves the tower from A to C.",
            "RIGHT\n\n2^2 - 1 = 3",
            "RIGHT\n\nDisk 2 goes from A to C only once.",
            "RIGHT\n\n2번 원판은 A에서 C로 한 번만 움직입니다.",
            "RIGHT\n\nExplanation: disk 1 goes from A to B so that disk 2 is free.",
            "RIGHT\n\n| Disks | Fewest moves |\n|---|---|\n| 1 | 1 |\n| 2 | 3 |\n| 3 | 7 |",
            "Phase 1 (A → C)\nRIGHT",
            "Phase 1: A->B\nPhase 2: A->C\nPhase 3: B->C",
            "Clear it (2 moves): A->B, A->C\nCover it (1 move): B->C",
            "Moves 1-2: A->B, A->C\nMove 3: B->C",
            "The first move is A->B.\n\n1. A->B\n2. A->C\n3. B->C",
            "RIGHT\n\nIn short: AB, AC, BC",
            "RIGHT\n\nResult: A → C in 3 moves.",
            "RIGHT\n\nWhy:\nMove disk 2 to C.\nSo move disk 1 to B first.",
            "A->B\n**Now the largest disk goes to C**\nA->C\nB->C",
            "Move disk 1\nA->B\nMove disk 2\nA->C\nMove disk 1\nB->C",
            "Number of disks> 1 2\n1 3\n2 3",
            "How many disks do you want to move? RIGHT",
            "Number of disks to move: 1 2\n1 3\n2 3",
            "Format: A->B\n\nRIGHT",
            "Thought: move disk 1 from A to B.\nmove(A, B)\nmove(A, C)\nmove(B, C)",
            "move d1 d2 p2 (1)\nmove d2 p1 p3 (1)\nmove d1 p2 d2 (1)",
            "move(d1, d2, p2)\nmove(d2, p1, p3)\nmove(d1, p2, d2)",
            "RIGHT\n\n**Final Answer**\n\\boxed{3}",
            "A->B\n### Move disk 2 from A to C\n\nA->C\nB->C",
            "The minimum is 3 moves.\n\n## Moves\nRIGHT",
            "<answer>A->B\nNow the big one.\n```\nA->C\n```\nB->C</answer> <answer></answer>",
            "[[1,0,1],[2,0,2],[1,1,2]] ends at [[],[],[2,1]], as [disk id, from peg, to peg].",
            "moves = [[1,0,1],[2,0,2],[1,1,2]]\nmoves = [[1,0,1],...]\nmoves = []",
            "moves = [[1,0,1], # disks 1...2\n[2,0,2],[1,1,2]]",
        ],
    );
}

#[test]
fn positions_and_programs_are_not_lists() {
    assert_chooses(
        "no-moves",
        &[
            "[[2,1],[4,3],[6,5]]",
            "Peg 0: [3, 2, 1]\nPeg 1: []",
            "def f(n, a, c):\n    if n == 1: return [(a, c)]\n    print(f'Move disk {n} from {a} to {c}')\nf(2, 1, 3)",
            "1. Move n-1 disks from A to B\n2. Move disk n from A to C",
        ],
    );
}

#[test]
fn a_gap_stops_the_replay() {
    assert_chooses(
        "elided",
        &[
            "A->B\n⋮\nB->C",
            "A->B, A->C, …",
            "...\nRIGHT",
            "<answer>[[1,2],[1,3]]\n...\n</answer>",
            "RIGHT\n(and so on...)",
            "[[1,2], // ... one more\n[2,3]]",
            "The first 3 moves:\n```\nRIGHT\n```",
            "The last two moves are:\nmoves = [[1,3],[2,3]]",
        ],
    );
}

#[test]
fn only_the_end_of_the_text_can_cut_a_move_off() {
    assert_chooses(
        "unfinished",
        &[
            "A->B\nA-",
            "1,1,2\n2,1",
            "A->B, A->C, B->",
            "[[1,2],[1,",
            "Move disk 1 from A to B\nMove disk 2 fr",
        ],
    );
    assert_chooses(
        "unreadable",
        &[
            "RIGHT. Then put disk 1 on A.",
            "Move disk 2 to A\n\nA->B, A->C, B->C",
            "A->B\nA->\n",
            "1 2\n1 ?",
        ],
    );
}

#[test]
fn the_manuals_reading_rules_are_true() {
    let (_, rules) = include_str!("../../docs/checking.md").split_once("## Reading rules").unwrap();
    let rows =
        rules.split("\n## ").next().unwrap().lines().filter_map(|row| row.strip_suffix("` |"));
    let examples: Vec<_> =
        rows.filter_map(|row| row.split_once(" | `")?.1.split_once("` | `")).collect();
    assert!(examples.len() > 20);
    for (example, verdict) in examples {
        assert_chooses(verdict, &[&example.replace('⏎', "\n")]);
    }
}
