//! A class, a contest system's checker, and figures for a lesson.

use std::fs;

use tempfile::{TempDir, tempdir};

use crate::{hanoi, shell};

const SENTENCES: &str = "--names A,B,C --template 'Move disk {disk} from {from} to {to}'";

fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

#[test]
fn a_class_has_a_row_for_each_file_whatever_its_program_does() {
    let right = include_str!("../../docs/examples/class/recursive.py");
    let folder = folder_of(&[
        ("가.py", right),
        ("=1+1.py", "while True: pass"),
        ("flood.py", "while True: print('x' * 999)"),
        ("arrows.py", &right.replace("from {start} to", "{start} ->")),
        ("essay.hwp", ""),
        (".DS_Store", ""),
    ]);
    let line = format!("$H test homework --disks 2..4 {SENTENCES} --time-limit 2 --csv *");
    let (status, out, _) = shell(folder.path(), &line);
    let rows: Vec<String> =
        out.lines().map(|row| row.split(',').take(3).collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(status, 1);
    assert_eq!(
        rows,
        [
            "\u{FEFF}file outcome input",
            "'=1+1.py time-limit 2",
            "arrows.py wrong-answer 2",
            "essay.hwp not-run ",
            "flood.py output-limit 2",
            "가.py accepted ",
        ]
    );
}

#[test]
fn homework_without_a_format_takes_any_wording_and_any_shortest_list() {
    let folder = folder_of(&[
        ("by-b.py", "print('A to B, then A to D, then B to D')"),
        ("by-c.py", "print('1 -> 3\\n1 -> 4\\n3 -> 4')"),
        ("long.py", "print('1 2\\n2 3\\n1 4\\n3 4')"),
    ]);
    let (_, out, _) = shell(folder.path(), "$H test homework --disks 2 --pegs 4 --json .");
    let outcomes: Vec<serde_json::Value> = out
        .lines()
        .map(|row| serde_json::from_str::<serde_json::Value>(row).unwrap()["outcome"].clone())
        .collect();
    assert_eq!(outcomes, ["accepted", "accepted", "wrong-answer"]);
}

#[test]
fn each_protocol_has_its_own_statuses() {
    for (output, testlib, kattis) in [
        ("3\n1 2\n1 3\n2 3\n", 0, 42),
        ("3\n1 3\n1 2\n3 2\n", 1, 43),
        ("3\n1 2\n1 3\n2 3\n3\n1 2\n1 3\n2 3\n", 1, 43),
        ("", 1, 43),
        ("3\n1 -> 2\n1 -> 3\n2 -> 3\n", 2, 43),
    ] {
        let folder = folder_of(&[("in", "2\n"), ("out", output)]);
        let status = |args| shell(folder.path(), &format!("$H validate 11729 {args}")).0;
        assert_eq!(status("--protocol testlib in out"), testlib, "{output}");
        assert_eq!(status("--protocol kattis in unread . < out"), kattis, "{output}");
        assert!(fs::read(folder.path().join("judgemessage.txt")).unwrap().len() > 1);
    }
}

#[test]
fn a_checkers_own_failure_is_no_verdict() {
    let folder = folder_of(&[("in", "2\n"), ("bad", "21\n"), ("out", "")]);
    for args in ["11729 bad out", "11729 in missing", "11729 in", "1 in out"] {
        let line = format!("$H validate --protocol testlib {args}");
        assert_eq!(shell(folder.path(), &line).0, 3, "{args}");
    }
}

#[test]
fn a_figure_never_replaces_its_own_input() {
    let folder = folder_of(&[("a.txt", "1 3\n")]);
    let (status, ..) = shell(folder.path(), "$H draw 1 --moves a.txt -o ./a.txt");
    assert_eq!(status, 2);
    assert_eq!(fs::read_to_string(folder.path().join("a.txt")).unwrap(), "1 3\n");
}

#[test]
fn each_card_can_have_a_file() {
    let folder = folder_of(&[]);
    let (_, files, _) = shell(folder.path(), "$H draw 2 -o '{step}.svg' && ls");
    assert_eq!(files, "0.svg\n1.svg\n2.svg\n3.svg\n");
}

#[test]
fn a_range_of_counts_has_a_line_for_each_size() {
    assert_eq!(hanoi("count 3..5 --pegs 4", "").1, "3 5\n4 9\n5 13\n");
}

#[test]
fn a_template_allows_a_prompt_but_no_other_words() {
    let right = include_str!("../../docs/examples/class/recursive.py");
    let asks = right.replace("input()", "input('Welcome!\\nDisks: ')");
    let folder = folder_of(&[("asks.py", &asks), ("talks.py", &format!("{asks}print('Done')"))]);
    let status = |file| shell(folder.path(), &format!("$H test homework {SENTENCES} {file}")).0;
    assert_eq!([status("asks.py"), status("talks.py")], [0, 1]);
}

#[test]
fn a_checker_takes_its_systems_whole_command_line() {
    let folder = folder_of(&[("in", "1\n"), ("out", "1\n<1 3\n"), ("stacks", "2 1 2\n0\n0\n")]);
    let run = |line: &str| shell(folder.path(), line);
    let (_, report, _) = run(
        "$H validate 11729 --protocol testlib --testset a --group 1 in out out r -appes; cat r",
    );
    let xml = roxmltree::Document::parse(&report).unwrap();
    assert_eq!(xml.root_element().attribute("outcome"), Some("wrong-answer"));
    assert_eq!(
        run("printf ' nO\\n\\n' | $H validate thathanoi --protocol kattis stacks a . float_tolerance 1e-6").0,
        42
    );
    assert_eq!(run("yes | $H validate 11729 in a . --protocol kattis").0, 43);
    let homework = "echo 1 >one; echo 1 2 | $H validate homework --protocol kattis one a . flag";
    assert_eq!(["--to 2", "--too 2"].map(|flag| run(&format!("{homework} {flag}")).0), [42, 3]);
}

#[test]
fn a_worksheet_is_as_large_as_its_key_and_gives_nothing_away() {
    for (kind, answer) in [("", "disk 1"), ("--phases", "hanoi("), ("--tree", "1→3")] {
        let folder = folder_of(&[]);
        let draw = |flag| {
            shell(folder.path(), &format!("$H draw 3 {kind} {flag} -o a.svg && cat a.svg")).1
        };
        let (key, blank) = (draw(""), draw("--blank"));
        assert_eq!(key.split('>').next(), blank.split('>').next());
        let drawn = |svg: &str| svg.rsplit("</title>").next().unwrap().contains(answer);
        assert!(drawn(&key) && !drawn(&blank), "{blank}");
    }
}

#[test]
fn the_graph_has_each_move_once_and_is_refused_past_its_size() {
    let folder = tempdir().unwrap();
    let count = |flags: &str, mark: &str| {
        let line = format!("$H draw 3 --graph {flags} -o g.dot && cat g.dot");
        shell(folder.path(), &line).1.lines().filter(|line| line.contains(mark)).count()
    };
    // Disk 1 can always move, and disk k wherever the smaller ones share a peg: 27 + 9 + 3.
    assert_eq!(count("", " -- "), 39);
    assert_eq!(count("--rules cyclic", " -> "), 39);
    let (status, picture, _) = shell(folder.path(), "$H draw 2 --graph -o g.svg && cat g.svg");
    assert_eq!(status, 0);
    assert!(roxmltree::Document::parse(&picture).is_ok());
    assert_eq!(shell(folder.path(), "$H draw 8 --graph -o g.svg").0, 2);
}

#[test]
fn an_answer_too_long_to_hold_is_the_checkers_own_failure() {
    let tower = (1..=45).rev().fold(String::from("45"), |stack, disk| format!("{stack} {disk}"));
    let input = format!("45\n{tower}\n0\n0\n0\n0\n{tower}\n");
    let folder = folder_of(&[("in", &input), ("out", "0\n")]);
    let (status, _, errors) = shell(folder.path(), "$H validate p1242 --protocol testlib in out");
    assert!(status == 3 && errors.contains("limit"), "{errors}");
}
