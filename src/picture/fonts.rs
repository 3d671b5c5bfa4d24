//! The built-in font, and the system's for letters that it lacks.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use ab_glyph::{Font, FontArc, FontRef, FontVec};
use fontdb::{Database, FaceInfo, Style, Weight};

/// Each system's usual sans-serif for Korean. They have most Japanese and Chinese letters too.
const PREFERRED: [&str; 4] =
    ["Malgun Gothic", "Apple SD Gothic Neo", "Noto Sans CJK KR", "NanumGothic"];

static BUILT_IN: LazyLock<FontArc> = LazyLock::new(|| {
    FontArc::try_from_slice(dejavu::sans::regular()).expect("the built-in font is valid")
});

/// Listing these takes a while, so a figure in Latin letters never does.
static SYSTEM: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

/// The fonts for one figure, the built-in one first.
pub struct Fonts {
    fonts: Vec<FontArc>,
    /// The letters that none of them has.
    pub missing: BTreeSet<char>,
}

impl Fonts {
    pub fn for_text(text: &str) -> Self {
        let built_in = Self::built_in(text);
        if built_in.missing.is_empty() { built_in } else { built_in.completed_from(&SYSTEM) }
    }

    pub fn built_in(text: &str) -> Self {
        let missing = text.chars().filter(|&letter| !has(&*BUILT_IN, letter)).collect();
        Self { fonts: vec![BUILT_IN.clone()], missing }
    }

    fn completed_from(mut self, installed: &Database) -> Self {
        let mut faces: Vec<&FaceInfo> = installed.faces().collect();
        faces.sort_by_key(|face| (oddness(face), &face.post_script_name));
        for face in faces {
            if self.missing.is_empty() {
                break;
            }
            let useful =
                installed.with_face_data(face.id, |data, index| self.if_useful(data, index));
            if let Some(font) = useful.flatten() {
                self.missing.retain(|&letter| !has(&font, letter));
                self.fonts.push(font);
            }
        }
        self
    }

    /// A copy of the font, if it has a missing letter.
    fn if_useful(&self, data: &[u8], index: u32) -> Option<FontArc> {
        let font = FontRef::try_from_slice_and_index(data, index).ok()?;
        self.missing.iter().find(|&&letter| has(&font, letter))?;
        Some(FontVec::try_from_vec_and_index(data.into(), index).ok()?.into())
    }

    pub fn can_draw(&self, text: &str) -> bool {
        !text.chars().any(|letter| self.missing.contains(&letter))
    }

    pub fn for_letter(&self, letter: char) -> &FontArc {
        self.fonts.iter().find(|font| font.glyph_id(letter).0 != 0).unwrap_or(&self.fonts[0])
    }
}

/// A colour emoji has a glyph but no outline to fill.
fn has(font: &impl Font, letter: char) -> bool {
    let glyph = font.glyph_id(letter);
    glyph.0 != 0 && (letter.is_whitespace() || font.outline(glyph).is_some())
}

/// How unlike the built-in font a face is likely to look.
fn oddness(face: &FaceInfo) -> impl Ord {
    let is_family = |name: &&str| face.families.iter().any(|(family, _)| family == name);
    let preference = PREFERRED.iter().position(is_family).unwrap_or(PREFERRED.len());
    let is_sans =
        face.post_script_name.contains("Sans") || face.post_script_name.contains("Gothic");
    (face.style != Style::Normal, face.weight.0.abs_diff(Weight::NORMAL.0), preference, !is_sans)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_installed_font_supplies_only_the_letters_that_it_has() {
        let mut installed = Database::new();
        installed.load_font_data(dejavu::serif::regular().to_vec());
        // Of the DejaVu fonts, only the serif has the mathematical italic A, and none has Hangul.
        let built_in = Fonts::built_in("A \u{1D434} 가");
        assert_eq!(built_in.missing, ['가', '\u{1D434}'].into());
        let completed = built_in.completed_from(&installed);
        assert_eq!(completed.missing, ['가'].into());
        assert!(has(completed.for_letter('\u{1D434}'), '\u{1D434}'));
    }
}
