//! What a language counts as one letter, from the table in `words/alphabets.tsv`.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use super::typing;

const TABLE: &str = include_str!("../../../words/alphabets.tsv");
const A_TO_Z: &str = "abcdefghijklmnopqrstuvwxyz";

/// They look like letters with an accent, but no language takes them for the plain ones.
const NEVER_FOLDED: &str = "йїўѓќ";

/// A language's letters. The default is a-z, with every Latin accent folded away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Letters {
    country: &'static str,
    alphabet: &'static str,
    typing_aids: &'static str,
    accented: &'static str,
    indefinite_articles: &'static str,
}

impl Letters {
    pub fn of(code: &str) -> Option<Self> {
        rows().find_map(|(listed, letters)| (listed == code).then_some(letters))
    }

    /// The codes of the languages in the table.
    pub fn codes() -> impl Iterator<Item = &'static str> {
        rows().map(|(code, _)| code)
    }

    /// The internet domain of the language's main country.
    pub fn country(self) -> Option<&'static str> {
        Some(self.country).filter(|country| !country.is_empty())
    }

    /// The alphabet, in its order.
    pub fn in_order(self) -> impl Iterator<Item = char> {
        if self.alphabet.is_empty() { A_TO_Z } else { self.alphabet }.chars()
    }

    /// The letters that words are written with besides the alphabet, such as `é` and `ß`.
    pub fn accented(self) -> impl Iterator<Item = char> {
        self.accented.chars()
    }

    /// `ein` for `das`. The article is written as a word list has it.
    pub fn indefinite_article(self, article: &str) -> Option<&'static str> {
        let mut pairs = self.indefinite_articles.split(',').filter_map(|pair| pair.split_once('='));
        pairs.find_map(|(definite, indefinite)| (definite == article).then_some(indefinite))
    }

    /// What to type on an English keyboard for each letter that it lacks: `("n~", 'ñ')`.
    pub fn typing_aids(self) -> impl Iterator<Item = (&'static str, char)> {
        self.typing_aids.split_whitespace().filter_map(|aid| {
            let mut chars = aid.chars();
            let letter = chars.next_back()?;
            Some((chars.as_str(), letter))
        })
    }

    /// Turns each typing aid into its letter.
    pub fn compose(self, typed: &str) -> String {
        typing::compose(typed, self.typing_aids())
    }

    pub fn lowercase(self, text: &str) -> String {
        if self.has_dotless_i() {
            text.replace('I', "ı").replace('İ', "i").to_lowercase()
        } else {
            text.to_lowercase()
        }
    }

    /// The guess that stands for a written letter, which may be a capital.
    pub fn guess_for(self, written: char) -> char {
        if written == 'I' && self.has_dotless_i() {
            return 'ı';
        }
        if written.is_ascii() {
            return written.to_ascii_lowercase();
        }
        let letter = written.to_lowercase().next().unwrap_or(written);
        if self.alphabet.contains(letter) || NEVER_FOLDED.contains(letter) {
            return letter;
        }
        match without_accents(letter) {
            'ß' => 's',
            'œ' => 'o',
            // Outside Turkish, capitals cannot tell the two apart.
            'ı' => 'i',
            // The forms that Greek and Hebrew use at the end of a word.
            'ς' => 'σ',
            'ך' => 'כ',
            'ם' => 'מ',
            'ן' => 'נ',
            'ף' => 'פ',
            'ץ' => 'צ',
            // A Japanese or Chinese keyboard can type a-z twice as wide.
            wide @ 'ａ'..='ｚ' => wide.nfkc().next().unwrap_or(wide),
            plain => plain,
        }
    }

    /// The guesses that spell a written letter: `ß` is `ss`, and `œ` is `oe`.
    pub fn spell(self, written: char) -> impl Iterator<Item = char> {
        let second = match written {
            'ß' | 'ẞ' => Some('s'),
            'œ' | 'Œ' => Some('e'),
            _ => None,
        };
        std::iter::once(self.guess_for(written)).chain(second)
    }

    fn has_dotless_i(self) -> bool {
        self.alphabet.contains('ı')
    }
}

fn rows() -> impl Iterator<Item = (&'static str, Letters)> {
    TABLE.lines().filter(|line| !line.starts_with('#')).map(|line| {
        let mut cells = line.split('\t');
        let mut next = || cells.next().unwrap_or_default();
        let code = next();
        let letters = Letters {
            country: next(),
            alphabet: next(),
            typing_aids: next(),
            accented: next(),
            indefinite_articles: next(),
        };
        (code, letters)
    })
}

fn without_accents(letter: char) -> char {
    let mut base = None;
    let mut only_accents = true;
    decompose_canonical(letter, |part| match base {
        None => base = Some(part),
        Some(_) => only_accents &= is_combining_mark(part),
    });
    // A Korean syllable comes apart too, but into letters, and is guessed whole.
    base.filter(|_| only_accents).unwrap_or(letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_keeps_its_own_letters_and_folds_the_rest() {
        for (code, written, guesses) in [
            ("", "ÑáäåçİıI", "naaaciii"),
            ("", "йЙёςךםןףץ", "ййеσכמנפצ"),
            ("", "한ßœøł", "한ssoeøł"),
            ("", "Ｃａｔ", "cat"),
            ("es", "Ñáü", "ñau"),
            ("de", "ÄöüßẞÉ", "äöüsssse"),
            ("fr", "éçïŒ", "ecioe"),
            ("sv", "åäöé", "åäöe"),
            ("fi", "åäö", "åäö"),
            ("da", "ÆØÅé", "æøåe"),
            ("no", "æøå", "æøå"),
            ("pl", "ĄĆĘŁŃÓŚŹŻ", "ąćęłńóśźż"),
            ("tr", "IİıiÇĞÖŞÜâ", "ıiıiçğöşüa"),
            ("ru", "Ёёй", "еей"),
        ] {
            let letters = Letters::of(code).unwrap_or_default();
            let spelled: String = written.chars().flat_map(|c| letters.spell(c)).collect();
            assert_eq!(spelled, guesses, "{code}");
        }
    }

    #[test]
    fn the_table_names_each_language_and_its_country() {
        assert!(Letters::codes().any(|code| code == "sv"));
        assert_eq!(Letters::of("sv").unwrap().country(), Some("se"));
        assert_eq!(Letters::default().country(), None);
    }

    #[test]
    fn every_latin_letter_can_be_typed_on_an_english_keyboard() {
        assert!(rows().all(|(_, letters)| !letters.alphabet.is_empty()));
        for (code, letters) in rows().filter(|(_, letters)| letters.alphabet.starts_with('a')) {
            let keys: String = letters.typing_aids().map(|(keys, _)| keys).collect();
            let extra: String = letters.in_order().filter(|letter| !letter.is_ascii()).collect();
            assert!(keys.is_ascii(), "{code}");
            assert_eq!(letters.compose(&keys), extra, "{code}");
            assert_eq!(letters.lowercase(&letters.compose(&keys.to_uppercase())), extra, "{code}");
        }
    }
}
