//! Korean particles, whose form depends on the last sound of the word before them.

/// Each particle after a consonant, and after a vowel.
const FORMS: [(&str, &str); 6] =
    [("을", "를"), ("이", "가"), ("은", "는"), ("과", "와"), ("으로", "로"), ("이어야", "여야")];

#[derive(Clone, Copy, PartialEq)]
enum Sound {
    Vowel,
    /// ㄹ, which takes 로 as a vowel does.
    Rieul,
    Consonant,
}

/// The form of `particle` that follows `word`. Either form may be asked for.
pub fn after(word: &str, particle: &str) -> Option<&'static str> {
    let is_wanted = |forms: &(&str, &str)| forms.0 == particle || forms.1 == particle;
    let (after_consonant, after_vowel) = FORMS.into_iter().find(is_wanted)?;
    Some(match last_sound(word) {
        Sound::Vowel => after_vowel,
        Sound::Rieul if after_vowel == "로" => after_vowel,
        Sound::Rieul | Sound::Consonant => after_consonant,
    })
}

/// Quotes and brackets are silent.
fn last_sound(word: &str) -> Sound {
    let spoken = word.trim_end_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    let mut backwards = spoken.chars().rev();
    let Some(last) = backwards.next() else { return Sound::Vowel };
    let is_in_a_word = backwards.next().is_some_and(|c| c.is_ascii_alphabetic());
    match last {
        '가'..='힣' => syllable(last),
        // 일, 칠, 팔; then 영 or 십, 삼, 육.
        '1' | '7' | '8' => Sound::Rieul,
        '0' | '3' | '6' => Sound::Consonant,
        'l' => Sound::Rieul,
        'm' | 'n' => Sound::Consonant,
        // The letter R is 알, but a word's last r is silent.
        'r' if !is_in_a_word => Sound::Rieul,
        'e' if spoken.ends_with("le") => Sound::Rieul,
        'g' if spoken.ends_with("ng") => Sound::Consonant,
        _ => Sound::Vowel,
    }
}

/// Unicode orders the syllables by their 28 endings, of which the first is none and the ninth ㄹ.
fn syllable(syllable: char) -> Sound {
    match (u32::from(syllable) - u32::from('가')) % 28 {
        0 => Sound::Vowel,
        8 => Sound::Rieul,
        _ => Sound::Consonant,
    }
}

#[cfg(test)]
mod tests {
    use super::after;

    #[test]
    fn a_particle_fits_the_word_before_it() {
        for (word, asked, fitting) in [
            ("원판", "를", "을"),
            ("막대", "을", "를"),
            ("기둥", "로", "으로"),
            ("출발", "으로", "로"),
            ("출발", "가", "이"),
            ("14", "이", "가"),
            ("13", "여야", "이어야"),
            ("7", "으로", "로"),
            ("10", "로", "으로"),
            ("`from`", "로", "으로"),
            ("`via`", "으로", "로"),
            ("middle", "와", "과"),
            ("R", "는", "은"),
            ("tower", "은", "는"),
        ] {
            assert_eq!(after(word, asked), Some(fitting), "{word}");
        }
        assert_eq!(after("원판", "에서"), None);
    }
}
