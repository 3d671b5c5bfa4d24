//! One row of a batch.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;

use super::chat;
use crate::answer::Reading;
use crate::error::{Context, Result, invalid, quoted};
use crate::puzzle::{PegNames, Place, Puzzle};

/// The fields stay loosely typed at first, so that an error can name the row's id and the field.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Row {
    pub id: Option<Box<RawValue>>,
    answer: Value,
    disks: Value,
    pegs: Value,
    start: Value,
    from: Value,
    goal: Value,
    to: Value,
    rules: Value,
    first_peg: Value,
    names: Value,
    disk_names: Value,
}

impl Row {
    /// All that its checker depends on.
    pub fn task(&self) -> [&Value; 10] {
        let Self {
            id: _,
            answer: _,
            disks,
            pegs,
            start,
            from,
            goal,
            to,
            rules,
            first_peg,
            names,
            disk_names,
        } = self;
        [disks, pegs, start, from, goal, to, rules, first_peg, names, disk_names]
    }

    pub fn take_reply(&mut self) -> Result<String> {
        match self.answer.take() {
            Value::String(text) => Ok(text),
            Value::Array(messages) => chat::reply(&messages),
            _ => Err(invalid!("\"answer\" must be a string, or a list of chat messages")),
        }
    }

    /// The batch's, but for what the row says itself.
    pub fn reading(&self, shared: &Reading) -> Result<Reading> {
        let mut reading = shared.clone();
        reading.first_peg = number("first_peg", &self.first_peg)?.or(reading.first_peg);
        if let Some(names) = list("names", &self.names)? {
            reading.names = PegNames::new(names).within("\"names\"")?;
        }
        reading.disk_names = list("disk_names", &self.disk_names)?.unwrap_or(reading.disk_names);
        Ok(reading)
    }

    pub fn puzzle(&self, names: &PegNames) -> Result<Puzzle> {
        let disks = number("disks", &self.disks)?;
        let mut builder = Puzzle::builder(disks.ok_or_else(|| invalid!("\"disks\" is missing"))?);
        if let Some(pegs) = number("pegs", &self.pegs)? {
            builder = builder.pegs(pegs);
        }
        if let Some(start) = place([("start", &self.start), ("from", &self.from)], names)? {
            builder = builder.start(start);
        }
        if let Some(goal) = place([("goal", &self.goal), ("to", &self.to)], names)? {
            builder = builder.goal(goal);
        }
        let rules = parsed("rules", &self.rules, |text| names.rules(text))?;
        builder.rules(rules.unwrap_or_default()).build()
    }
}

/// The text of a row's answer.
pub fn reply_in(row: &str) -> Result<String> {
    object::<Row>(row.as_bytes())?.take_reply()
}

pub fn object<T: DeserializeOwned>(text: &[u8]) -> Result<T> {
    const RULE: &str = "each line must be one JSON object";
    if !text.trim_ascii_start().starts_with(b"{") {
        return Err(invalid!("{RULE}, not {}", quoted(&String::from_utf8_lossy(text))));
    }
    let leniently = |error| serde_json::from_slice(&made_strict(text)).map_err(|_| error);
    serde_json::from_slice(text).or_else(leniently).map_err(|error| {
        invalid!("{RULE} ({})", error.to_string().replace("at line 1 column", "at column"))
    })
}

/// Python writes two things that strict JSON lacks: `NaN`, which becomes null, and halves of
/// surrogate pairs, as when a reply is cut in an emoji. Those become spaces.
fn made_strict(mut text: &[u8]) -> Vec<u8> {
    let (mut strict, mut in_string) = (Vec::with_capacity(text.len()), false);
    while let [first, ..] = text {
        let is_here = |word: &&str| !in_string && text.starts_with(word.as_bytes());
        let (kept, length): (&[u8], _) = match text {
            _ if let Some(word) = ["NaN", "Infinity", "-Infinity"].into_iter().find(is_here) => {
                (b"null", word.len())
            }
            [b'\\', b'u', b'd' | b'D', b'8'..=b'f', _, _, ..] => {
                let is_pair = |pair: &&[u8]| {
                    serde_json::from_slice::<char>(&[b"\"", *pair, b"\""].concat()).is_ok()
                };
                text.get(..12).filter(is_pair).map_or((b" ", 6), |pair| (pair, 12))
            }
            [b'\\', _, ..] => (&text[..2], 2),
            _ => (&text[..1], 1),
        };
        in_string ^= *first == b'"';
        strict.extend(kept);
        text = &text[length..];
    }
    strict
}

/// A whole number, also as `3.0` or `"3"`, which is how data frames and spreadsheets export one.
fn number<T: std::str::FromStr>(name: &str, value: &Value) -> Result<Option<T>> {
    let Some(text) = text_of(value) else { return Ok(None) };
    let number = text.trim().parse().map_err(|_| {
        invalid!("\"{name}\" must be a whole number within its limit, not {}", quoted(&text))
    })?;
    Ok(Some(number))
}

/// Two fields that mean the same.
fn place(fields: [(&str, &Value); 2], names: &PegNames) -> Result<Option<Place>> {
    let [one, other] = fields.map(|(name, value)| parsed(name, value, |text| names.place(text)));
    match (one?, other?) {
        (Some(one), Some(other)) if one != other => {
            Err(invalid!("\"{}\" and \"{}\" differ", fields[0].0, fields[1].0))
        }
        (one, other) => Ok(one.or(other)),
    }
}

/// A list of names, also as one text with commas.
fn list(name: &str, value: &Value) -> Result<Option<Vec<String>>> {
    let item = |value: &Value| text_of(value).filter(|_| value.is_string() || value.is_number());
    let items = match value {
        Value::Null => return Ok(None),
        Value::String(text) => Some(text.split(',').map(String::from).collect()),
        Value::Array(items) => items.iter().map(item).collect(),
        _ => None,
    };
    items.map(Some).ok_or_else(|| invalid!("\"{name}\" must be a list of names"))
}

fn parsed<T>(name: &str, value: &Value, parse: impl Fn(&str) -> Result<T>) -> Result<Option<T>> {
    text_of(value)
        .map(|text| parse(&text).map_err(|cause| invalid!("\"{name}\": {cause}")))
        .transpose()
}

fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::Null => None,
        Value::String(text) => Some(text.clone()),
        _ => Some(value.as_f64().map_or_else(|| value.to_string(), |number| number.to_string())),
    }
}
