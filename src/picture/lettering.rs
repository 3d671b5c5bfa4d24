//! A figure's words, as far as this machine's fonts can draw them.

use super::fonts::Fonts;
use crate::language::{Language, Voice};
use crate::puzzle::{Peg, PegNames};

/// The fonts for a figure's `words`, and a voice that needs no letter that they lack: English in
/// place of such a language, and a peg's number in place of such a name.
pub fn drawable(voice: &Voice, pegs: u8, words: impl Fn(&Voice) -> String) -> (Voice, Fonts) {
    let fonts = Fonts::for_text(&words(voice));
    (within(&fonts, voice, pegs, words), fonts)
}

fn within(fonts: &Fonts, voice: &Voice, pegs: u8, words: impl Fn(&Voice) -> String) -> Voice {
    if fonts.missing.is_empty() {
        return voice.clone();
    }
    let label =
        |peg| Some(voice.label(peg)).filter(|name| fonts.can_draw(name)).unwrap_or(peg.to_string());
    // A number may clash with another peg's name, and then all are numbered.
    let voice = voice.clone().naming(PegNames::new(Peg::all(pegs).map(label)).unwrap_or_default());
    if fonts.can_draw(&words(&voice)) { voice } else { voice.speaking(Language::English) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::panel::{Panel, Panels};

    #[test]
    fn without_a_font_korean_becomes_english_and_numbers() {
        let voice = Voice::new(Language::Korean).naming("A,가운데,C".parse().unwrap());
        let panels =
            Panels { all: vec![Panel::start("1//".parse().unwrap())], voice: voice.clone() };
        let words = |voice: &Voice| panels.words(voice);
        assert_eq!(words(&voice), "시작A가운데C");
        assert_eq!(words(&within(&Fonts::built_in(&words(&voice)), &voice, 3, words)), "StartA2C");
    }
}
