//! What became of one program.

use serde::Serialize;

use super::failure;
use crate::judge::{Examination, Outcome};
use crate::language::{Message, Voice};

pub enum Finding {
    Examined(Box<Examination>),
    /// With the compiler's message.
    NotCompiled(String),
    /// With the reason, such as a missing compiler. Only a file among several gets this.
    NotRun(String),
}

#[derive(Serialize)]
struct Json<'a, H> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    passed: bool,
    input: Option<&'a str>,
    outcome: &'static str,
    hints: Vec<H>,
    #[serde(skip_serializing_if = "Option::is_none")]
    compiler: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
}

impl Finding {
    pub fn outcome(&self) -> Outcome {
        match self {
            Self::Examined(found) => found.trial.diagnosis.outcome,
            Self::NotCompiled(_) => Outcome::CompileError,
            Self::NotRun(_) => Outcome::NotRun,
        }
    }

    pub fn has_passed(&self) -> bool {
        self.outcome() == Outcome::Accepted
    }

    pub fn failing_input(&self) -> Option<&str> {
        let Self::Examined(found) = self else { return None };
        (!self.has_passed()).then_some(&found.trial.case.input)
    }

    /// The cause on one line. Empty if it passed with no advice.
    pub fn cause(&self, voice: &Voice) -> String {
        match self {
            Self::Examined(found) => {
                let diagnosis = &found.trial.diagnosis;
                let hints: Vec<String> =
                    diagnosis.hints.iter().map(|hint| hint.told(voice)).collect();
                if hints.is_empty() && !self.has_passed() {
                    failure::summary(diagnosis, voice)
                } else {
                    hints.join(". ")
                }
            }
            Self::NotCompiled(message) => {
                let first_error =
                    message.lines().find(|line| line.to_lowercase().contains("error"));
                first_error.map_or_else(
                    || voice.say(&Message::DoesNotCompile),
                    |line| crate::error::excerpt(line, 200),
                )
            }
            Self::NotRun(reason) => reason.clone(),
        }
    }

    pub fn json(&self, file: Option<&str>, voice: &Voice) -> String {
        let mut json = Json {
            file,
            passed: self.has_passed(),
            input: self.failing_input(),
            outcome: self.outcome().name(),
            hints: Vec::new(),
            compiler: None,
            error: None,
        };
        match self {
            Self::Examined(found) => {
                json.hints.extend(found.trial.diagnosis.hints.iter().map(|hint| hint.json(voice)))
            }
            Self::NotCompiled(message) => json.compiler = Some(message),
            Self::NotRun(reason) => json.error = Some(reason),
        }
        serde_json::to_string(&json).expect("all keys are strings")
    }
}
