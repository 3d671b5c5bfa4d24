//! What each line of `data/lines.txt` does to a right answer.

use crate::checked;

fn section(name: &str) -> impl Iterator<Item = &'static str> {
    let (_, lines) = include_str!("../data/lines.txt").split_once(&format!("[{name}]\n")).unwrap();
    lines.lines().take_while(|line| !line.is_empty())
}

/// Whether the answer is still solved with the line within it, and with the line after it.
fn solved_with(line: &str) -> [bool; 2] {
    let texts = [
        format!("1. A->B\n2. A->C\n{line}\n3. B->C\n"),
        format!("1. A->B\n2. A->C\n3. B->C\n{line}\n"),
    ];
    texts.map(|text| checked(2, text).verdict().is_solved())
}

#[test]
fn a_line_that_holds_no_move_changes_nothing() {
    let spoiling: Vec<_> =
        section("harmless").filter(|line| solved_with(line) != [true; 2]).collect();
    assert!(spoiling.is_empty(), "{spoiling:#?}");
}

#[test]
fn a_line_that_could_be_a_move_is_played_or_stops_the_replay() {
    let hidden: Vec<_> = section("caught").filter(|line| solved_with(line) != [false; 2]).collect();
    assert!(hidden.is_empty(), "{hidden:#?}");
}
