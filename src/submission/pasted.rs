//! The code in a text that has more than code.

use super::notebook;

/// It keeps a notebook's cells apart in an editor.
const CELL_MARK: &str = "# --- cell ---";
/// Of strings and comments that may span lines.
const OPENERS: [&str; 4] = ["\"\"\"", "'''", "/*", "=begin"];

/// That of a notebook, or of a message with fences, and its extension if the text tells. `None` for
/// a text that is only code.
pub fn code_within(text: &str) -> Option<(String, &'static str)> {
    if text.trim_start().starts_with('{') {
        let (code, cells) = notebook::code(text).ok()?;
        return Some((with_marks(&code, &cells), "py"));
    }
    let lines: Vec<&str> = text.lines().collect();
    let is_a_fence = |line: &&str| line.trim_start().starts_with("```");
    let blocks = lines.split(is_a_fence).skip(1).step_by(2).map(|block| block.join("\n") + "\n");
    // A message may quote the output too, and the program is the longer.
    let longest = blocks.max_by_key(|block| (block.contains('('), block.len()))?;
    // Fences within a program's own string or comment are left as they are.
    let outside = lines.split(is_a_fence).step_by(2).flatten();
    let is_code = outside.into_iter().any(|line| OPENERS.iter().any(|mark| line.contains(mark)));
    (!is_code).then_some((longest, ""))
}

fn with_marks(code: &str, cells: &[usize]) -> String {
    let marked = |(line, number): (&str, usize)| match cells.contains(&number) {
        true => format!("{CELL_MARK}\n{line}\n"),
        false => format!("{line}\n"),
    };
    code.lines().zip(1..).map(marked).collect()
}

/// The line at which each cell begins, in code that was taken from a notebook.
pub fn cells_in(code: &str) -> Vec<usize> {
    code.lines().zip(1..).filter(|&(line, _)| line == CELL_MARK).map(|(_, number)| number).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_program_is_taken_from_a_message_or_a_notebook() {
        let code = |text| code_within(text).map(|(code, _)| code);
        assert_eq!(code("Here:\n```python\ngo(3)\n```\n```\n1 3\n1 2\n```").unwrap(), "go(3)\n");
        let cells = code(r#"{"cells": [{"cell_type": "code", "source": "go(3)"}]}"#).unwrap();
        assert_eq!((&*cells, cells_in(&cells)), ("# --- cell ---\ngo(3)\n", vec![1]));
        assert_eq!([code("go(3)"), code("\"\"\"\n```\ngo(3)\n```\n\"\"\"")], [None, None]);
        assert_eq!(code("'''\n```\ngo(3)\n```\n'''\ngo(4)"), None);
    }
}
