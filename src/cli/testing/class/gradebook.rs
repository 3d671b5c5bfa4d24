//! The teacher's own table, with the points filled in and nothing else changed.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use unicode_normalization::UnicodeNormalization;

use crate::Encoding;
use crate::cli::testing::row::Row;
use crate::error::{cannot_read, excerpt, printable};
use crate::language::Message;
use crate::notation::spreadsheet::{BOM, inert};
use crate::submission::export::{Export, System};

const MAX_BYTES: u64 = 64 << 20;
const USUAL_COLUMN: &str = "Grade";
/// Moodle's last column has one of these in its heading, if it is for comments.
const COMMENTS: [&str; 6] = ["feedback", "comment", "kommentar", "coment", "피드백", "코멘트"];

pub struct Gradebook {
    table: Table,
    system: System,
    ids: usize,
    points: usize,
    comments: Option<usize>,
}

/// As it was saved, so that it is written back in the same form.
struct Table {
    headings: Vec<String>,
    lines: Vec<Vec<String>>,
    separator: u8,
    has_a_bom: bool,
    has_crlf: bool,
}

impl Gradebook {
    /// Fails now for whatever would keep it from being filled in later.
    pub fn open(path: &Path, column: Option<&str>, export: &Export) -> Result<Self> {
        let table = Table::read(path).with_context(|| cannot_read(path))?;
        Self::new(table, column, export).with_context(|| path.display().to_string())
    }

    fn new(table: Table, column: Option<&str>, export: &Export) -> Result<Self> {
        let wanted = column.unwrap_or(USUAL_COLUMN);
        let points = match table.columns_called(wanted)[..] {
            [one] => one,
            [] => bail!("it has no column '{wanted}'; name one with --column: {}", table.listed()),
            _ => bail!("it has more than one column '{wanted}'"),
        };
        let has_ids = export.students.iter().any(|student| student.id.is_some());
        let system = export.system.filter(|_| has_ids).context(
            "it is filled in by id, and the export has none: that must come from Moodle, Canvas, \
             Blackboard or Gradescope, with its names unchanged. --csv gives a table of its own",
        )?;
        let ids = column_of_ids(&table, system, export).context(
            "it has none of the export's students: download both from the same assignment",
        )?;
        ensure!(ids != points, "the column '{wanted}' holds the students' ids");
        let last = table.headings.len() - 1;
        let is_for_comments =
            COMMENTS.iter().any(|it| table.headings[last].to_lowercase().contains(it));
        let comments =
            (system == System::Moodle && is_for_comments && last != points).then_some(last);
        Ok(Self { table, system, ids, points, comments })
    }

    /// Tells of whoever is left without a mark, but for those who have no points.
    pub fn fill(&mut self, rows: &[Row]) -> Vec<Message> {
        let mark = self.table.decimal_mark();
        let mut is_someones = vec![false; self.table.lines.len()];
        let mut absent = Vec::new();
        for row in rows {
            let places = self.lines_of(row);
            absent.extend(places.is_empty().then(|| printable(row.name())));
            for at in places {
                is_someones[at] = true;
                let (Some(points), line) = (&row.points, &mut self.table.lines[at]) else {
                    continue;
                };
                line[self.points] = points.to_string().replace('.', mark);
                if let Some(comments) = self.comments {
                    add_comment(&mut line[comments], &row.advice);
                }
            }
        }
        let lines = self.table.lines.iter().zip(is_someones);
        let without_work =
            lines.filter(|(line, is_someones)| !is_someones && !line[self.ids].is_empty());
        let who = |line: &[String]| excerpt(&line[..line.len().min(2)].join(" "), 80);
        let without_work: Vec<_> = without_work.map(|(line, _)| who(line)).collect();
        let notes = [
            absent.first().map(|_| Message::NotInTheGradebook { names: absent.join("; ") }),
            without_work.first().map(|_| Message::NoWorkFrom { names: without_work.join("; ") }),
        ];
        notes.into_iter().flatten().collect()
    }

    fn lines_of(&self, row: &Row) -> Vec<usize> {
        let lines = &self.table.lines;
        // A Moodle team's number may be some participant's too, whose line then lacks the team's name.
        let has_the_name =
            |line: &Vec<String>| line.iter().any(|cell| letters(cell).eq(letters(row.name())));
        let must_have_the_name = self.system == System::Moodle && lines.iter().any(has_the_name);
        let is_theirs = |&at: &usize| {
            row.id.as_ref().is_some_and(|id| is_the_id(&lines[at][self.ids], id, self.system))
                && (!must_have_the_name || has_the_name(&lines[at]))
        };
        (0..lines.len()).filter(is_theirs).collect()
    }

    pub fn text(&self) -> Result<String> {
        let Table { headings, lines, separator, has_a_bom, has_crlf } = &self.table;
        let line_end = if *has_crlf { csv::Terminator::CRLF } else { csv::Terminator::Any(b'\n') };
        let mut builder = csv::WriterBuilder::new();
        builder.delimiter(*separator).terminator(line_end).flexible(true);
        let mut writer = builder.from_writer(Vec::new());
        [headings].into_iter().chain(lines).try_for_each(|line| writer.write_record(line))?;
        Ok(String::from_iter(has_a_bom.then_some(BOM)) + &String::from_utf8(writer.into_inner()?)?)
    }
}

/// The system's own; or, under another language's headings, the first that has the most of them.
fn column_of_ids(table: &Table, system: System, export: &Export) -> Option<usize> {
    let found_in = |&column: &usize| {
        let ids = export.students.iter().filter_map(|student| student.id.as_ref());
        ids.filter(|id| table.lines.iter().any(|line| is_the_id(&line[column], id, system))).count()
    };
    let mut columns = table.columns_called(system.id_heading());
    if columns.is_empty() {
        columns.extend(0..table.headings.len());
    }
    columns.into_iter().min_by_key(|it| Reverse(found_in(it))).filter(|it| found_in(it) > 0)
}

/// Moodle drops or changes the other characters of a name that it puts in a file's.
fn letters(name: &str) -> impl Iterator<Item = char> {
    name.nfc().filter(|letter| letter.is_alphanumeric())
}

/// Moodle puts a word before the number, and a spreadsheet drops a number's first zeros.
fn is_the_id(cell: &str, id: &str, system: System) -> bool {
    let cell = match system {
        System::Moodle => cell.trim_start_matches(|letter: char| !letter.is_ascii_digit()),
        _ => cell,
    };
    match (cell.trim().parse::<u128>(), id.parse::<u128>()) {
        (Ok(one), Ok(other)) => one == other,
        _ => cell.trim().eq_ignore_ascii_case(id),
    }
}

/// Moodle shows a comment as HTML.
fn add_comment(cell: &mut String, advice: &str) {
    let advice = printable(advice).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    if cell.is_empty() {
        *cell = inert(&advice);
    } else if !cell.contains(&advice) {
        *cell += &format!("<br>{advice}");
    }
}

impl Table {
    fn read(path: &Path) -> Result<Self> {
        ensure!(fs::metadata(path)?.is_file(), "it is not a regular file");
        let mut saved = Vec::new();
        File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut saved)?;
        ensure!(saved.len() as u64 <= MAX_BYTES, "a gradebook has at most {} MiB", MAX_BYTES >> 20);
        Self::parse(&saved)
    }

    fn parse(saved: &[u8]) -> Result<Self> {
        let text = Encoding::default().text(saved);
        let is_text = !text.contains([char::REPLACEMENT_CHARACTER, '\0']);
        ensure!(is_text, "it is not text in UTF-8 or UTF-16: save it as \"CSV UTF-8\"");
        let readings = [b',', b';', b'\t'].map(|separator| (separator, lines(&text, separator)));
        let widest = readings.into_iter().min_by_key(|(_, it)| Reverse(it.first().map(Vec::len)));
        let (separator, mut lines) = widest.expect("there is a separator");
        ensure!(!lines.is_empty(), "it is empty; a shell empties the file that `>` names");
        let headings = lines.remove(0);
        lines.iter_mut().for_each(|it| it.resize(it.len().max(headings.len()), String::new()));
        let has_a_bom = encoding_rs::Encoding::for_bom(saved).is_some();
        let has_crlf = text.split('\n').next().is_some_and(|first| first.ends_with('\r'));
        Ok(Self { headings, lines, separator, has_a_bom, has_crlf })
    }

    fn columns_called(&self, name: &str) -> Vec<usize> {
        let plain = |text: &str| text.trim().nfc().collect::<String>().to_lowercase();
        (0..self.headings.len()).filter(|&at| plain(&self.headings[at]) == plain(name)).collect()
    }

    fn listed(&self) -> String {
        let quoted = self.headings.iter().map(|heading| format!("'{}'", excerpt(heading, 200)));
        quoted.collect::<Vec<_>>().join(", ")
    }

    /// That of the numbers which it already holds.
    fn decimal_mark(&self) -> &'static str {
        // Among commas or tabs, `1,2` may be two groups and `1,000` a thousand.
        let are_decimals = |digits: &str| digits.len() == 2 || self.separator == b';';
        let has_a_comma = |cell: &String| {
            cell.split_once(',').is_some_and(|(_, digits)| are_decimals(digits))
                && cell.replace(',', ".").parse::<f64>().is_ok()
        };
        if self.lines.iter().flatten().any(has_a_comma) { "," } else { "." }
    }
}

fn lines(text: &str, separator: u8) -> Vec<Vec<String>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let records = builder.from_reader(text.as_bytes()).into_records().flatten();
    records.map(|record| record.iter().map(String::from).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_is_known_as_each_system_and_a_spreadsheet_write_it() {
        assert!(is_the_id("Teilnehmer/in123", "123", System::Moodle));
        assert!(!is_the_id("Participant 1123", "123", System::Moodle));
        assert!(is_the_id("123", "00123", System::Gradescope));
        assert!(!is_the_id("s123", "123", System::Blackboard));
    }

    #[test]
    fn a_comment_stays_text_and_is_added_once() {
        let mut cell = String::new();
        add_comment(&mut cell, "=a<b>");
        add_comment(&mut cell, "=a<b>");
        add_comment(&mut cell, "");
        assert_eq!(cell, "'=a&lt;b&gt;");
    }
}
