//! The student's own source in the Code view, as far as reading it goes.

use hanoikit::Error;
use hanoikit::front::judge;
use hanoikit::front::language::{Localizer, Message};
use hanoikit::front::recursion::source::{Fix, Opinion, Reason, Source, Syntax};
use hanoikit::front::trace::{self, SourceMoment};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::board::board;
use crate::trial;

#[derive(Deserialize)]
pub struct File {
    pub text: String,
    /// Empty where the text's form is to tell its language.
    ending: String,
}

impl File {
    fn syntax(&self) -> Syntax {
        Syntax::of(&self.ending).unwrap_or_else(|| Syntax::of_text(&self.text))
    }

    /// What the reports call it.
    pub fn name(&self) -> String {
        let ending = if self.ending == "mjs" { "mjs" } else { self.syntax().extensions[0] };
        format!("program.{ending}")
    }

    fn read(&self) -> Result<Source, Error> {
        Source::read(&self.text, Some(self.syntax()))
    }

    pub fn reading(&self, localizer: &Localizer) -> Result<Value, Error> {
        let source = self.read()?;
        let opinion = source.opinion(None);
        let (status, found) = match &opinion {
            Opinion::Right { .. } => ("unchecked", None),
            Opinion::Wrong { fix, .. } => ("wrong", fix.as_ref()),
            Opinion::Unsure { .. } => ("unsure", None),
        };
        let notes = [Message::CodeWasRead, Message::NotChecked];
        let language =
            |syntax: Syntax| json!({ "name": syntax.name, "ending": syntax.extensions[0] });
        Ok(json!({
            "status": status,
            "headline": localizer.say(&source.headline(&opinion)),
            "notes": notes.iter().filter(|_| status != "unsure").map(|it| localizer.say(it)).collect::<Value>(),
            "fix": found.map(|one| fix(one, &Message::FixWasNotRun, localizer)),
            "language": language(source.syntax),
            "languages": Syntax::ALL.map(language),
            "canRun": trial::toolchain(&self.name()).is_some(),
        }))
    }

    /// The code alone, if the text is a notebook or a message.
    pub fn unwrapped(&self) -> Value {
        let is_a_source_file = self.ending != "ipynb" && Syntax::of(&self.ending).is_some();
        let code = judge::code_within(&self.text).filter(|_| !is_a_source_file);
        json!(code.map(|(text, ending)| json!({ "text": text, "ending": ending })))
    }

    /// What reading says of its run at a step, or at its end if the step is past that.
    pub fn moment(&self, disks: u32, step: usize, localizer: &Localizer) -> Result<Value, Error> {
        let Some(traced) = self.read()?.trace(disks) else { return Ok(Value::Null) };
        let localizer = &localizer.clone().naming(traced.names.clone());
        // Only a run can show that a program solves the puzzle.
        let read = SourceMoment { is_solved: false, ..trace::source_moment(&traced, step) };
        Ok(moment(&read, &self.text, localizer))
    }
}

pub fn moment(moment: &SourceMoment, text: &str, localizer: &Localizer) -> Value {
    json!({
        "step": moment.step.to_string(),
        "length": moment.length.to_string(),
        "caption": moment.panel.title(localizer),
        "isSolved": moment.is_solved,
        "board": board(&moment.panel, localizer),
        "calls": moment.calls,
        "running": moment.line.and_then(|line| text.lines().nth(line - 1)),
        "line": moment.line,
    })
}

/// `standing` says whether it has been seen to pass.
pub fn fix(fix: &Fix, standing: &Message, localizer: &Localizer) -> Value {
    let reason = |Reason { line, message, .. }: &Reason| {
        format!("{}: {}", localizer.say(&Message::AtLine { line: *line }), localizer.say(message))
    };
    json!({
        "reasons": fix.reasons.iter().map(reason).collect::<Value>(),
        "lines": fix.lines(),
        "changes": fix.changes,
        "text": fix.text,
        "standing": localizer.say(standing),
    })
}

/// Whether a text that was given as an answer is a program.
pub fn is_one(text: &[u8]) -> bool {
    const MAX_BYTES: usize = 100_000;
    text.len() <= MAX_BYTES
        && Source::read(&String::from_utf8_lossy(text), None).is_ok_and(|it| it.name().is_some())
}
