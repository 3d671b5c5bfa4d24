//! From a learning system's export to its gradebook.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::shell;
use crate::students::{folder_of, rows, zipped};

const RIGHT: &str = include_str!("../../docs/examples/class/recursive.py");
const NEAR: &str = include_str!("../../docs/examples/class/swapped.py");
const FUNCTION: &str =
    "def go(n, a, c):\n    if n: go(n - 1, a, 6 - a - c); print(a, c); go(n - 1, 6 - a - c, c)\n";
const MAIN: &str = "from tower import go\ngo(int(input()), 1, 3)\n";
const MARK: &str = "$H test --students c.zip --disks 1..4 --points 10,2.5";

fn export(files: &[(&str, &str)]) -> TempDir {
    let files: Vec<_> = files.iter().map(|(name, text)| (*name, text.as_bytes())).collect();
    folder_of(&[("c.zip", &zipped(&files))])
}

fn marks(files: &[(&str, &str)]) -> Vec<String> {
    rows(export(files).path(), &format!("{MARK} --json"), &["student", "id", "file", "points"])
}

fn moodle() -> TempDir {
    export(&[
        ("Student A_1_assignsubmission_file/a.py", RIGHT),
        ("Student A_1_assignsubmission_onlinetext/onlinetext.html", ""),
        ("Student B_2_assignsubmission_file/<b>.py", NEAR),
        ("Student C_3_assignsubmission_file/a.py", "input(); input()"),
        ("Student D_4_assignsubmission_file/a.py", RIGHT),
    ])
}

#[test]
fn canvas_files_get_their_own_names_back() {
    let files = [
        ("astudent_1_71_main-1.py", MAIN),
        ("astudent_1_72_tower-2.py", FUNCTION),
        ("bstudent_LATE_2_73_hanoi.py.txt", NEAR),
        ("cstudent_3_text.html", ""),
        ("by hand.py", RIGHT),
    ];
    let expected = [
        "astudent 1 main.py 10",
        "bstudent 2 hanoi.py 2.5",
        "by hand.py null by hand.py 10",
        "cstudent 3 null null",
    ];
    assert_eq!(marks(&files), expected);
}

#[test]
fn blackboards_receipt_names_the_student_and_each_attempt_is_tested() {
    let files = [
        ("W_3_s_a_attempt_2026-10-05-21-14-07.txt", "Name: Student A (s_a)\r\n"),
        ("W_3_s_a_attempt_2026-10-05-21-14-07_a.py", RIGHT),
        ("W_3_sb_attempt_2026-10-05-21-14-07_a.py", NEAR),
        ("W_3_sb_attempt_2026-10-06-21-14-07_a.py", RIGHT),
    ];
    assert_eq!(marks(&files), ["Student A s_a a.py 10", "sb sb null null"]);
}

#[test]
fn gradescope_has_a_row_for_each_of_a_team() {
    let metadata = "submission_1:\n  :submitters:\n  - :name: Student A\n    :sid: '007'\n  - :name: Student B\n    :sid: 8\n\
                    submission_2:\n  :submitters:\n  - :name: Student C\n    :sid:\n";
    let files = [("e/submission_1/a.py", RIGHT), ("e/submission_metadata.yml", metadata)];
    let expected = ["Student A 007 a.py 10", "Student B 8 a.py 10", "Student C null null null"];
    assert_eq!(marks(&files), expected);
}

#[test]
fn wrapping_folders_do_not_count_but_one_program_is_one_student() {
    let class = [("index.html", ""), ("e/w/a.py", RIGHT), ("e/w/b.py", "print(")];
    assert_eq!(marks(&class), ["a.py null a.py 10", "b.py null b.py 0"]);
    assert_eq!(marks(&[("e/a/main.py", MAIN), ("e/a/tower.py", FUNCTION)]), ["a null main.py 10"]);
    let one_essay = [("e/a/a.py", RIGHT), ("e/b/essay.pdf", "")];
    assert_eq!(marks(&one_essay), ["a null a.py 10", "b null null null"]);
}

#[test]
fn no_stray_file_turns_right_work_into_a_zero() {
    let in_c = "#include <stdio.h>\nvoid go(int n, int a, int c) { if (n) { go(n - 1, a, 6 - a - c); printf(\"%d %d\\n\", a, c); go(n - 1, 6 - a - c, c); } }\n";
    let whole = format!("{in_c}int main() {{ int n; scanf(\"%d\", &n); go(n, 1, 3); }}");
    let files = [
        ("1/go.c", in_c),
        ("1/main.c", "#include <stdio.h>\nint main() { puts(\"Hello, Hanoi\"); }"),
        ("2/q1.c", "int square(int n) { return n * n }"),
        ("2/q2.c", &whole),
        ("3/hanoi.py", NEAR),
        ("3/hanoi_final.py", RIGHT),
        ("4/q1.py", "1 / 0"),
        ("4/q2.py", "print(1)"),
    ];
    let expected = ["1 null go.c 10", "2 null q2.c 10", "3 null null null", "4 null null null"];
    assert_eq!(marks(&files), expected);
}

#[test]
fn a_damaged_repeated_or_linked_file_costs_only_its_student() {
    let files =
        [("a/1.py", RIGHT), ("b/1.py", NEAR), ("b/2.py", RIGHT), ("c.py", "#@"), ("d.py", RIGHT)];
    let mut zip = zipped(&files.map(|(name, text)| (name, text.as_bytes())));
    while let Some(at) = zip.windows(6).position(|name| name == b"b/2.py") {
        zip[at + 2] = b'1';
    }
    let data = zip.windows(4).position(|name| name == b"c.py").unwrap() + 5;
    zip[data] ^= 1;
    let folder = folder_of(&[("c.zip", &zip), ("f/a.py", RIGHT.as_bytes())]);
    let outcomes = |line: &str| rows(folder.path(), line, &["outcome"]);
    assert_eq!(outcomes(&format!("{MARK} --json")), ["accepted", "not-run", "not-run", "accepted"]);
    assert_eq!(outcomes("ln -s a.py f/b.py; $H test --students f --json"), ["accepted", "not-run"]);
}

#[test]
fn a_gradebook_is_filled_in_however_it_was_saved() {
    let folder = moodle();
    let sheet = "ID;Name;Bewertung;Max;Feedback als Kommentar\r\nTeilnehmer/in2;Student B;;10,00;Gut\r\n\
                 Teilnehmer/in1;Student A;1;10,00;\r\nTeilnehmer/in3;Student C;7;10,00;\r\nTeilnehmer/in9;Student E;;10,00;\r\n";
    let wide: Vec<u8> =
        format!("\u{FEFF}{sheet}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [sheet.as_bytes(), &wide] {
        fs::write(folder.path().join("g.csv"), saved).unwrap();
        let (_, table, notes) =
            shell(folder.path(), &format!("{MARK} --gradebook g.csv --column bewertung"));
        let lines: Vec<_> = table.split("\r\n").collect();
        assert!(
            lines[1].starts_with("Teilnehmer/in2;Student B;2,5;10,00;\"Gut<br>&lt;b&gt;.py:3"),
            "{table}"
        );
        let rest = ["Teilnehmer/in1;Student A;10;10,00;", "Teilnehmer/in3;Student C;7;10,00;"];
        assert_eq!(lines[2..4], rest);
        assert!(
            ["C", "D", "E"].iter().all(|who| notes.contains(&format!("Student {who}"))),
            "{notes}"
        );
    }
}

#[test]
fn a_gradebook_that_cannot_be_filled_in_is_refused_before_anything_runs() {
    let folder = moodle();
    for (saved, cause) in [
        (&b"Identifier,Mark\nParticipant 1,"[..], "'Identifier', 'Mark'"),
        (b"Identifier,Grade\nParticipant 77,", "none of the export's students"),
        (b"Identifier,Grade\n\xC2\xFC 1,", "UTF-8"),
        (b"", "empty"),
    ] {
        fs::write(folder.path().join("g.csv"), saved).unwrap();
        let (status, table, error) =
            shell(folder.path(), &format!("{MARK} --gradebook g.csv --feedback notes"));
        assert!(status == 2 && table.is_empty() && error.contains(cause), "{error}");
        assert!(!folder.path().join("notes").exists());
    }
}

#[test]
fn a_teams_number_is_not_taken_for_a_participants() {
    let folder = export(&[("Team 1_2_assignsubmission_file/a.py", RIGHT)]);
    for team in ["Team 1", "Team_1", "Team: 1"] {
        let sheet =
            format!("Identifier,Group,Grade\nParticipant 1,{team},\nParticipant 2,Team 2,\n");
        fs::write(folder.path().join("g.csv"), &sheet).unwrap();
        assert_eq!(shell(folder.path(), &format!("{MARK} --gradebook g.csv")).1, sheet);
    }
}

#[test]
fn reports_name_no_flag_replace_nothing_and_fail_alone() {
    let folder = moodle();
    let path = |who: &str| {
        folder.path().join(format!("n/Student {who}_assignsubmission_file_feedback.txt"))
    };
    let line = format!("{MARK} --csv --feedback n");
    assert!(shell(folder.path(), &line).1.contains("--input"));
    let report = fs::read_to_string(path("C_3")).unwrap();
    assert!(report.contains("your teacher will look") && !report.contains("--"), "{report}");

    fs::write(path("A_1"), "edited").unwrap();
    assert_eq!(shell(folder.path(), &line).0, 2);
    assert_eq!(fs::read_to_string(path("A_1")).unwrap(), "edited");

    fs::remove_file(path("B_2")).and_then(|()| fs::create_dir(path("B_2"))).unwrap();
    let (status, table, _) = shell(folder.path(), &format!("{line} --force"));
    assert_eq!((status, table.lines().count()), (2, 5));
    assert!(fs::read_to_string(path("A_1")).unwrap().contains("accepted"));
}

#[test]
fn an_interrupted_run_keeps_its_rows_and_reports() {
    let folder = export(&[("a.py", RIGHT), ("b.py", "import time; time.sleep(60)")]);
    let line = format!(
        "{MARK} --json --time-limit 60 --feedback n >rows & until [ -s rows ]; do sleep 0.01; done; kill $!; wait; ls n; wc -l <rows"
    );
    assert!(shell(folder.path(), &line).1.split_whitespace().eq(["a.py.txt", "1"]));
}

#[test]
fn the_manuals_autograder_gives_gradescopes_results() {
    let script = include_str!("../../docs/examples/gradescope/run_autograder");
    for (source, score, words) in [(NEAR, 5, "hanoi.py:3"), ("input(); input()", 0, "your teacher")]
    {
        let folder =
            folder_of(&[("submission/hanoi.py", source.as_bytes()), ("results/.keep", b"")]);
        let root = folder.path().display().to_string();
        fs::write(folder.path().join("run"), script.replace("/autograder", &root)).unwrap();
        // Only root can become another user.
        let line = "mkdir source; cp $H source/hanoi; chmod -R a+rX .
                    [ $(id -u) = 0 ] || sed -i.old 's/^runuser -u nobody -- //' run; sh run; cat results/results.json";
        let (_, results, errors) = shell(folder.path(), line);
        let results: Value = serde_json::from_str(&results).expect(&errors);
        assert_eq!((&results["score"], &results["output_format"]), (&score.into(), &"text".into()));
        assert!(results["output"].as_str().unwrap().contains(words), "{results}");
    }
}

#[test]
fn odd_names_and_folders_lose_no_one() {
    let no_first_name = [
        (". A_1_assignsubmission_file/a.py", RIGHT),
        ("Student B_2_assignsubmission_file/a.py", RIGHT),
    ];
    assert_eq!(marks(&no_first_name), [". A 1 a.py 10", "Student B 2 a.py 10"]);
    let in_an_environment = [("1/p/a.py", RIGHT), ("1/p/pyvenv.cfg", ""), ("2/a.py", RIGHT)];
    assert_eq!(marks(&in_an_environment), ["1 null a.py 10", "2 null a.py 10"]);
}

#[test]
fn a_supplied_file_cannot_take_the_programs_place() {
    let right = RIGHT.as_bytes();
    let folder = folder_of(&[("c/hanoi_main.py", right), ("c/a.py", right), ("a.py", b"print(1)")]);
    for flags in ["--with c/hanoi_main.py", "--with c/a.py --run python3"] {
        let (status, _, errors) = shell(folder.path(), &format!("$H test {flags} a.py"));
        assert!(status == 2 && errors.contains("another name"), "{errors}");
    }
}

#[test]
fn a_command_finds_its_files_or_says_why_not() {
    let script = b"python3 $1";
    let folder = folder_of(&[
        ("c/tower.py", FUNCTION.as_bytes()),
        ("a.py", MAIN.as_bytes()),
        ("run.sh", script),
    ]);
    let run = |flags| {
        let line = format!("$H test a.py --disks 1..3 --run 'sh run.sh' --with c/tower.py {flags}");
        shell(folder.path(), &line)
    };
    let (status, _, errors) = run("");
    assert!(status == 2 && errors.contains("'run.sh' by its full path"), "{errors}");
    assert_eq!(["--with run.sh", "--with run.sh --no-sandbox"].map(|flags| run(flags).0), [0, 0]);
}

#[test]
fn programs_past_the_limit_are_not_passed_over() {
    let names: Vec<_> = (0..17).map(|at| format!("A_1_assignsubmission_file/{at}.py")).collect();
    let files: Vec<_> = names.iter().map(|name| (&**name, "print('hello')")).collect();
    let hints = rows(export(&files).path(), &format!("{MARK} --json"), &["outcome", "hint"]);
    assert_eq!(hints, ["not-run there are more than the limit of 16 programs"]);
}
