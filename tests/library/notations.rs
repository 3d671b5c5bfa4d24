//! Every answer here is for two disks, whose solution is A to B, A to C, B to C.

use std::io::Read;

use hanoikit::check::Verdict;
use hanoikit::{Format, Listing};

use crate::writing::{FORMATS, written};
use crate::{assert_verdicts, checked, checker, solved, tower};

/// `{s}` is the step, `{d}` the disk, `{f}` and `{t}` pegs by number, `{F}` and `{T}` by letter.
fn spelled(pattern: &str, moves: [[usize; 3]; 3], separator: &str) -> String {
    let line = |(step, [disk, from, to]): (usize, [usize; 3])| {
        let numbers = [("{s}", step), ("{d}", disk), ("{f}", from), ("{t}", to)];
        let text =
            numbers.iter().fold(pattern.to_owned(), |text, (f, n)| text.replace(f, &n.to_string()));
        text.replace("{F}", &"ABC"[from - 1..from]).replace("{T}", &"ABC"[to - 1..to])
    };
    (1..).zip(moves).map(line).collect::<Vec<_>>().join(separator)
}

const RIGHT: [[usize; 3]; 3] = [[1, 1, 2], [2, 1, 3], [1, 2, 3]];

#[test]
fn each_wording_is_read_with_its_disk() {
    let patterns = include_str!("../data/wordings.txt").lines().skip(1);
    let misread = |pattern: &&str| {
        let verdict = |moves| checked(2, spelled(pattern, moves, "\n")).verdict();
        let on_wrong_disk =
            if pattern.contains("{d}") { Verdict::Illegal } else { Verdict::Optimal };
        (verdict(RIGHT), verdict([[1, 1, 2], [2, 1, 3], [2, 2, 3]]))
            != (Verdict::Optimal, on_wrong_disk)
    };
    assert_eq!(patterns.filter(misread).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_line_can_hold_any_number_of_moves() {
    for (pattern, separator) in [
        ("{f} {t}", ", "),
        ("{f},{t}", " "),
        ("{F}->{T}", " "),
        ("({f}, {t})", ", "),
        ("Move disk {d} from {F} to {T}", ". "),
        ("{d}번 원판을 {F}에서 {T}로 이동", ", "),
    ] {
        let detour = spelled(pattern, [[1, 1, 2], [1, 2, 3], [1, 3, 1]], separator) + separator;
        let report = checked(2, detour.repeat(700) + &spelled(pattern, RIGHT, separator));
        assert_eq!((report.verdict(), report.moves()), (Verdict::Longer, 2103), "{pattern}");
    }
}

#[test]
fn lists_and_tables_are_read() {
    assert_verdicts(
        "optimal",
        &[
            "[ [1, 2],\n  [1, 3], // the largest\n  [2, 3], ]",
            "[('A', 'B'), ('A', 'C'), ('B', 'C')]",
            "[(from: 1, to: 2), (from: 1, to: 3), (from: 2, to: 3)]",
            r#"{"moves": [{"to": 2, "from": 1}, {"to": 3, "from": 1}, {"to": 3, "from": 2}]}"#,
            "[Move 1 2,Move 1 3,Move 2 3]",
            r#"["A->B", "A->C", "B->C"]"#,
            "[1, 0, 1] first\n[2, 0, 2]\n[1, 1, 2]",
            "Homework\n\nTarget Peg;Notes;Source Peg\n2;a;1\n;;\n3;\"b;c\";1\n3;;2\n",
            "toPeg\tfromPeg\tdiskId\n2\t1\t1\n3\t1\t2\n3\t2\t1\n",
            "| # | Move | State |\n|-|-|-|\n| 0 | Start | 2,1 |\n| 1 | A → B | 2 |\n| 2 | A → C | |\n| 3 | B → C | |",
            "1.0,1.0,2.0\n2.0,1.0,3.0\n1.0,2.0,3.0\n",
            "left to middle\nleft to right\nmiddle to right",
            "n = 2\nA B\n[[2],[1],[]]\nA C\nPeg A: []\nState: B=[1], C=[2]\nB C\nTotal moves: 3",
            "The moves are A->B, A->C, B->C.",
            "3\r1 2\r1 3\r2 3\r",
        ],
    );
}

#[test]
fn nothing_that_looks_like_a_move_is_skipped_or_repaired() {
    let right = "1 2\n1 3\n2 3\n";
    for line in
        ["3 ?", "3 -1", "3 1.5", "3,,1", "1 3 1", "C -> A", "3 one", "Return disk 1 to A", "C <- A"]
    {
        assert_verdicts(
            "unreadable",
            &[&format!("{right}{line}\n"), &format!("1 2\n{line}\n1 3\n2 3\n")],
        );
    }
    assert_verdicts(
        "unreadable",
        &[
            "1 ?\n1 2\n1 3\n2 3\n",
            "1 2\n3\n1 3\n2 3\n",
            "A->B\nA->BA->C\nB->C\n",
            "[[1,2],[1,x1],[1,3],[2,3]]",
            "[[1,?],[1,2],[1,3],[2,3]]",
            "[[1,2],[1,3],[2,3],[1,3,1]]",
        ],
    );
    assert_verdicts(
        "no-moves",
        &["disk,from,to\n1,2,\n1,3,\n2,3,\n", "1 2 1 3 2 3\n", "A --1--> B\n"],
    );
    assert_verdicts("illegal", &["Move disk two from A to B", "to,from\n1,2\n1,3\n2,3"]);
}

#[test]
fn a_stated_count_must_be_right() {
    for count in ["4", "3.0", "3e0", "-1", "Total moves: 4", "4 moves", "총 이동 횟수: 4", "共4步"]
    {
        let right = "A B\nA C\nB C";
        assert_verdicts(
            "wrong-count",
            &[&format!("{count}\n{right}"), &format!("{right}\n{count}")],
        );
    }
}

#[test]
fn settings_settle_what_the_text_cannot() {
    let plain = || checker(&tower(2, 3));
    let template = |text: &str| Format::Template(text.parse().unwrap());
    for (checker, text) in [
        (plain().format(Format::Plain), "1 2 1 3 2 3"),
        (plain().format(template("{step}: {from} -> {to}")), "1: A->B\n2:  a -> c\n3: 2 -> 3"),
        (plain().format(template("{to}{from}")), "21\n31\n32"),
        (plain().names("S,A,D".parse().unwrap()), "s a\ns d\na d"),
        (plain().names("from,via,to".parse().unwrap()), "from via\nfrom to\nvia to"),
        (plain().first_peg(0), "0 1\n0 2\n1 2"),
    ] {
        assert_eq!(checker.check(text.as_bytes()).unwrap().verdict(), Verdict::Optimal, "{text}");
        assert!(!checked(2, text).verdict().is_solved(), "{text}");
    }
}

/// Hands over a few bytes at a time, as a pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.by_ref().take(7).read(buffer)
    }
}

#[test]
fn every_format_is_read_however_it_was_saved() {
    let solution = solved(&tower(30, 5));
    let report = |bytes: &[u8]| checker(solution.puzzle()).check(Trickle(bytes)).unwrap().to_json();
    for format in FORMATS {
        let text = written(Listing::new(&solution).format(format.parse().unwrap()));
        let windows = format!("\u{FEFF}{}", text.to_uppercase().replace('\n', " \r\n"));
        let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
        assert!(report(text.as_bytes()).contains("optimal"), "{format}");
        for saved in [windows.as_bytes(), &wide, text.replace('\n', "\r").as_bytes()] {
            assert_eq!(report(saved), report(text.as_bytes()));
        }
    }
}

#[test]
fn junk_is_no_solution() {
    for junk in [
        "[",
        "[#",
        "[[1,",
        "1 ",
        "9",
        "<think>",
        "(",
        "A->",
        "\u{0}\u{FF}",
        "원판 ",
        "Move disk 1 ",
        "```",
    ] {
        assert!(!checked(2, junk.repeat(20_000)).verdict().is_solved(), "{junk}");
    }
}
