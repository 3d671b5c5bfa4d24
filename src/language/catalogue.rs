//! The languages, each with a [Fluent](https://projectfluent.org) file beside this one.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::particle;
use crate::error::{Error, Result, invalid, quoted};

type Catalogue = FluentBundle<FluentResource>;

/// A language for hints and captions. Parsed from and shown as its code, such as `ko`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `en`.
    #[default]
    English,
    /// `ko`.
    Korean,
}

impl Language {
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::Korean];

    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    fn source(self) -> &'static str {
        match self {
            Self::English => include_str!("en.ftl"),
            Self::Korean => include_str!("ko.ftl"),
        }
    }

    /// The catalogue's entry `id`, with its values filled in.
    pub(super) fn render(self, id: &str, values: &FluentArgs) -> String {
        let catalogue = self.catalogue();
        let pattern = catalogue.get_message(id).and_then(|message| message.value());
        let pattern = pattern.expect("a test compares the catalogues with the messages");
        let mut errors = Vec::new();
        let text = catalogue.format_pattern(pattern, Some(values), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text.into_owned()
    }

    /// Loaded on first use, so that a command that says nothing starts no slower.
    fn catalogue(self) -> &'static Catalogue {
        static LOADED: [OnceLock<Catalogue>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        LOADED[self as usize].get_or_init(|| self.load())
    }

    fn load(self) -> Catalogue {
        let locale = self.code().parse().expect("the code is a language tag");
        let resource = FluentResource::try_new(self.source().into()).expect("the file parses");
        let mut catalogue = Catalogue::new_concurrent(vec![locale]);
        // Terminals would print the marks that isolate right-to-left text.
        catalogue.set_use_isolating(false);
        catalogue.add_resource(resource).expect("no entry is repeated");
        catalogue.add_function("JOSA", with_particle).expect("no entry has the function's name");
        catalogue
    }
}

/// `JOSA($word, "을")` is the word with that Korean particle, in the form that fits it.
fn with_particle<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [word, FluentValue::String(wanted)] = arguments else { return FluentValue::Error };
    let word = match word {
        FluentValue::String(text) => text.clone(),
        FluentValue::Number(number) => number.as_string(),
        _ => return FluentValue::Error,
    };
    match particle::after(&word, wanted) {
        Some(particle) => format!("{word}{particle}").into(),
        None => FluentValue::Error,
    }
}

impl FromStr for Language {
    type Err = Error;

    /// Also takes a locale's name, such as `ko_KR.UTF-8` or `en-GB`.
    fn from_str(text: &str) -> Result<Self> {
        let code = text.trim().split(['_', '-', '.', '@']).next().unwrap_or_default();
        let found = Self::ALL.into_iter().find(|known| code.eq_ignore_ascii_case(known.code()));
        found.ok_or_else(|| {
            let codes = Self::ALL.map(Self::code).join(" or ");
            invalid!("unknown language {}: use {codes}", quoted(text))
        })
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.code())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::language::{Cause, Message};

    fn declared() -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
        Message::DECLARED.iter().chain(Cause::DECLARED).copied()
    }

    /// A sample for each field, which the rendered text must show or choose by.
    fn samples(fields: &[&'static str]) -> FluentArgs<'static> {
        fields.iter().map(|&field| (super::super::value::plain(field), "7")).collect()
    }

    fn rust_under(path: &Path) -> String {
        match fs::read_dir(path) {
            Ok(entries) => entries.map(|entry| rust_under(&entry.unwrap().path())).collect(),
            Err(_) if path.extension() == Some("rs".as_ref()) => fs::read_to_string(path).unwrap(),
            Err(_) => String::new(),
        }
    }

    #[test]
    fn each_catalogue_has_exactly_the_declared_messages() {
        let wanted: BTreeSet<&str> = declared().map(|(id, _)| id).collect();
        for language in Language::ALL {
            let entries =
                language.source().lines().filter(|line| line.starts_with(char::is_alphabetic));
            let ids: BTreeSet<&str> = entries.filter_map(|line| line.split(' ').next()).collect();
            let unmatched: Vec<_> = ids.symmetric_difference(&wanted).collect();
            assert!(unmatched.is_empty(), "{language}: {unmatched:?}");
        }
    }

    #[test]
    fn each_message_renders_from_its_own_values_and_names_no_flag() {
        for language in Language::ALL {
            for (id, fields) in declared() {
                let text = language.render(id, &samples(fields));
                assert!(!text.contains("--") && !text.contains("JOSA"), "{language}: {text}");
                assert!(fields.is_empty() || text.contains('7'), "{language}: {id} shows no value");
            }
        }
    }

    #[test]
    fn each_message_is_used() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let code = rust_under(&root.join("src")) + &rust_under(&root.join("bindings/web/rust"));
        let words = code.split(|c: char| !c.is_alphanumeric() && c != ':');
        let paths: BTreeSet<&str> = words.collect();
        for (kind, all) in [("Message", Message::DECLARED), ("Cause", Cause::DECLARED)] {
            for (id, _) in all {
                assert!(paths.contains(&*format!("{kind}::{id}")), "{kind}::{id} is never said");
            }
        }
    }

    #[test]
    fn a_locale_gives_its_language() {
        for locale in ["ko", "KO", "ko_KR.UTF-8", "ko-KR", "ko.eucKR"] {
            assert_eq!(locale.parse::<Language>().unwrap(), Language::Korean);
        }
        assert!("kok_IN".parse::<Language>().is_err());
    }
}
