//! A figure's words, as far as this machine's fonts can draw them.

use super::fonts::Fonts;
use super::panel::Panels;
use crate::language::Language;
use crate::puzzle::{Peg, PegNames};

/// The panels in words that the fonts have: English in place of a language whose letters are
/// missing, and a peg's number in place of such a name.
pub fn drawable(panels: &Panels) -> (Panels, Fonts) {
    let fonts = Fonts::for_text(&words(panels));
    (within(panels, &fonts), fonts)
}

fn within(panels: &Panels, fonts: &Fonts) -> Panels {
    let label = |peg| {
        let name = panels.voice.label(peg);
        if fonts.can_draw(&name) { name } else { peg.to_string() }
    };
    // A number may clash with another peg's name, and then all are numbered.
    let names = PegNames::new(pegs(panels).map(label)).unwrap_or_default();
    let mut drawable =
        Panels { all: panels.all.clone(), voice: panels.voice.clone().naming(names) };
    if !fonts.can_draw(&words(&drawable)) {
        drawable.voice = drawable.voice.speaking(Language::English);
    }
    drawable
}

pub fn words(panels: &Panels) -> String {
    let voice = &panels.voice;
    let captions = panels.all.iter().flat_map(|panel| [panel.title(voice), panel.note(voice)]);
    captions.chain(pegs(panels).map(|peg| voice.label(peg))).collect()
}

fn pegs(panels: &Panels) -> impl Iterator<Item = Peg> {
    Peg::all(panels.all[0].position.pegs())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Voice;
    use crate::picture::panel::Panel;

    #[test]
    fn without_a_font_korean_becomes_english_and_numbers() {
        let voice = Voice::new(Language::Korean).naming("A,가운데,C".parse().unwrap());
        let panels = Panels { all: vec![Panel::start("1//".parse().unwrap())], voice };
        assert_eq!(words(&panels), "시작A가운데C");
        assert_eq!(words(&within(&panels, &Fonts::built_in(&words(&panels)))), "StartA2C");
    }
}
