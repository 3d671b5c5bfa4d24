//! One student's work: a verdict on all their programs, and a report that can be sent to them.

use std::path::Path;

use anstream::adapter::strip_str;
use anyhow::{Result, anyhow};

use crate::cli::testing::config::{TestConfig, Tested};
use crate::cli::testing::row::{self, Row};
use crate::error::printable;
use crate::exec::Launcher;
use crate::judge::{Outcome, TestReport};
use crate::language::{Localizer, Message};
use crate::submission::export::{Program, Student, Topic, Work};

/// Each may take a while, and a student's work holds few.
const MAX_PROGRAMS: usize = 16;

pub struct Marked {
    /// Each with its file's name. The one that counts comes first, unless the work is `undecided`.
    programs: Vec<(String, Tested)>,
    undecided: Option<Tested>,
}

impl Marked {
    pub fn of(student: &Student, config: &TestConfig) -> Self {
        let runs_anything = matches!(config.exec.launcher, Launcher::Each(_));
        let work = student.work(config.exec.encoding, runs_anything);
        work.and_then(|work| Self::of_work(&work, config)).unwrap_or_else(|error| Self {
            programs: Vec::new(),
            undecided: Some(config.or_not_run(Err(error))),
        })
    }

    fn of_work(work: &Work, config: &TestConfig) -> Result<Self> {
        let all = work.programs()?;
        let no_source = || config.exec.localizer.say(&Message::NoSource { files: work.summary() });
        anyhow::ensure!(!all.is_empty(), no_source());
        let likely = all.iter().filter(|it| it.topic != Topic::Unknown).count();
        must_be_few(likely)?;

        let mut programs: Vec<(String, Tested)> = Vec::new();
        for (program, count) in all.iter().zip(1..) {
            // What shows no sign of the puzzle is run only so that no one's work is overlooked.
            if program.topic == Topic::Unknown
                && programs.iter().any(|it| it.1.report.is_accepted())
            {
                break;
            }
            must_be_few(count)?;
            let tested = test(program, work, config);
            if all.len() == 1 || is_about_the_puzzle(program.topic, &tested.report) {
                programs.push((name(program, &all, work), tested));
            }
        }
        programs.sort_by_key(|(_, tested)| tested.report.fix.is_none());
        let inputs = config.problem.cases().len();
        let undecided = disagreement(&programs, work)
            .map(|summary| Tested::from(TestReport::several_programs(summary, inputs)));
        Ok(Self { programs, undecided })
    }

    /// The file's name, and the verdict that counts.
    fn verdict(&self) -> (&str, &Tested) {
        match &self.undecided {
            Some(undecided) => ("", undecided),
            None => (&self.programs[0].0, &self.programs[0].1),
        }
    }

    pub fn report(&self) -> &TestReport {
        &self.verdict().1.report
    }

    /// `to_the_student` names no flag.
    pub fn row(&self, student: &Student, config: &TestConfig, to_the_student: &Localizer) -> Row {
        let (file, tested) = self.verdict();
        Row {
            advice: row::cause(&tested.report, to_the_student),
            was_kept_waiting: self.programs.iter().any(|(_, it)| it.may_have_been_starved()),
            ..tested.row(Some(student), file, config)
        }
    }

    pub fn text(&self, config: &TestConfig, to_the_student: &Localizer) -> String {
        let of_one = |(file, tested): &(String, Tested)| {
            let heading = to_the_student.say(&Message::YourFile { file: printable(file) });
            format!("{heading}\n{}", tested.text(config, to_the_student))
        };
        let mut parts = Vec::new();
        if !self.report().has_a_verdict() {
            parts.push(to_the_student.say(&Message::TeacherWillLook) + "\n");
        }
        parts.extend(self.undecided.iter().map(|it| it.text(config, to_the_student)));
        parts.extend(self.programs.iter().map(of_one));
        strip_str(&parts.join("\n")).to_string()
    }
}

fn must_be_few(programs: usize) -> Result<()> {
    let max = MAX_PROGRAMS;
    anyhow::ensure!(programs <= max, "there are more than the limit of {max} programs");
    Ok(())
}

/// With all the files beside it; or, if one of those may be what does not compile, with only its own.
fn test(program: &Program, work: &Work, config: &TestConfig) -> Tested {
    let with = |others| {
        let tested = config.test(&program.start, others);
        config.or_not_run(tested.map_err(|error| anyhow!(work.in_own_words(&format!("{error:#}")))))
    };
    let compiles = |tested: &Tested| !tested.report.has_not_compiled();
    let whole = with(Some(&program.others));
    if compiles(&whole) || program.others.is_empty() {
        return whole;
    }
    Some(with(None)).filter(compiles).unwrap_or(whole)
}

/// A file that only mentions the puzzle, runs, and shows no moves, is an IDE's or another exercise's.
fn is_about_the_puzzle(topic: Topic, report: &TestReport) -> bool {
    let has_run = matches!(report.outcome, Outcome::WrongAnswer | Outcome::NotRead);
    match topic {
        Topic::Recursion => true,
        Topic::Mention => report.shows_moves() || !has_run,
        Topic::Unknown => report.shows_moves(),
    }
}

/// Its file's name, with its folders if another has the same.
fn name(program: &Program, all: &[Program], work: &Work) -> String {
    let own = program.start.file_name();
    match all.iter().filter(|it| it.start.file_name() == own).count() {
        1 => Path::new(own.unwrap_or_default()).display().to_string(),
        _ => work.name_of(&program.start),
    }
}

/// Why no one verdict holds for them all.
fn disagreement(programs: &[(String, Tested)], work: &Work) -> Option<Message> {
    let verdict = |tested: &Tested| (tested.report.has_a_verdict(), tested.report.is_accepted());
    let Some((_, first)) = programs.first() else {
        return Some(Message::NoneIsThePuzzle { files: work.summary() });
    };
    let told = |(file, it): &(String, Tested)| format!("{file} ({})", it.report.outcome.name());
    let programs_differ = programs.iter().any(|(_, other)| verdict(other) != verdict(first));
    let files = programs.iter().map(told).collect::<Vec<_>>().join(", ");
    programs_differ.then_some(Message::ProgramsDiffer { files })
}
