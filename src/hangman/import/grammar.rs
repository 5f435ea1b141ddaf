//! What a dictionary writes after a word: its endings, its gender, its class and its sound.

use super::names::{folded, is_grammar_term};

/// The most letters in an ending such as `-innen`.
const LONGEST_ENDING: usize = 6;
/// So many first letters show that two words are forms of one.
const STEM: usize = 3;

/// `Lampe, -n`, `Baum ¨-e`, `warten auf + Akk`, `Hund, der`, `run v.` and `cat /kæt/` lose their ends.
pub fn without_grammar(text: &str) -> &str {
    let gaps = text.match_indices([',', ';', ' ', '+']).map(|(at, _)| at);
    let mut ends = gaps.take_while(|&at| at < 200).map(|at| text.split_at(at));
    let found = ends.find(|(word, rest)| word.contains(char::is_alphabetic) && follows(word, rest));
    found.map_or(text, |(word, _)| word.trim_end())
}

/// Whether `rest` is only about `word`.
fn follows(word: &str, rest: &str) -> bool {
    let has_comma = rest.starts_with([',', ';']);
    let rest = rest.trim_start_matches([',', ';']).trim_start();
    let first = rest.split([',', ' ']).next().unwrap_or_default();
    if let Some(case) = rest.strip_prefix('+') {
        let case = case.trim_start().split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        return case.chars().count() == 1 || is_grammar_term(case);
    }
    is_ending(first) && (has_comma || first.contains(char::is_alphabetic))
        || is_between_slashes(rest)
        || is_grammar(rest) && (has_comma || rest.ends_with('.') && is_abbreviated(rest))
        || has_comma && (is_other_form(word, rest) || ends_in_gender(rest))
        || has_comma && !word.contains(',') && are_bare_endings(rest)
}

/// The `a, um` of `bonus, a, um`, and the `e` of `petit, e`.
fn are_bare_endings(text: &str) -> bool {
    text.split(',').all(|ending| ["a", "ae", "e", "um"].contains(&ending.trim()))
}

/// `-n`, `¨-e`, `-¨er`, `"e` and `-`.
fn is_ending(text: &str) -> bool {
    let letters = text.trim_start_matches(['-', '–', '¨', '"', '~', '\u{308}']);
    let is_quotation = text.starts_with('"') && !text.contains('-') && letters.len() > "er".len();
    letters.len() < text.len()
        && !is_quotation
        && letters.split('/').next().unwrap_or_default().chars().count() <= LONGEST_ENDING
}

fn is_between_slashes(text: &str) -> bool {
    let inside = text.strip_prefix('/').and_then(|rest| rest.strip_suffix('/'));
    inside.is_some_and(|inside| !inside.starts_with(' '))
}

/// `adj.` is, and so is `n. pl.`, but the end of `It is a verb.` is not.
fn is_abbreviated(terms: &str) -> bool {
    let is_short = |term: &str| term.len() <= 3 || ["prep", "conj", "pron"].contains(&term);
    let is_article = |term: &str| ["der", "die", "das", "el", "la", "le", "het"].contains(&term);
    parts(terms)
        .all(|term| is_short(term) && !is_article(term) && !term.contains(char::is_uppercase))
}

/// As the forms after a Latin or Greek noun do: `amici, m.`
fn ends_in_gender(forms: &str) -> bool {
    forms.rsplit_once(',').is_some_and(|(form, last)| !form.contains(' ') && is_grammar(last))
}

/// `der Mann` and `die Männer`.
fn is_other_form(one: &str, other: &str) -> bool {
    let stem = |text: &str| {
        let (article, noun) = text.split_once(' ')?;
        let is_noun = article.len() <= "une".len() && noun.chars().all(char::is_alphabetic);
        is_noun.then(|| folded(noun).chars().take(STEM).collect::<String>())
    };
    !one.eq_ignore_ascii_case(other) && stem(one).is_some_and(|start| Some(start) == stem(other))
}

/// Whether it is nothing but terms such as `n.`, `adj/adv`, `der` or `transitive verb`.
pub fn is_grammar(text: &str) -> bool {
    parts(text).next().is_some() && parts(text).all(is_grammar_term)
}

/// Whether a note in brackets is grammar or a sound, as `pl. geese`, `-n` and `ɡuːs` are.
pub fn is_about_form(note: &str) -> bool {
    let first = note.split([' ', ':', ',']).next().unwrap_or_default();
    note.starts_with('+')
        || is_ending(first)
        || is_grammar(note)
        || first.ends_with('.') && is_grammar(first)
        || is_phonetic(note)
}

/// Whether it says only how a word sounds. `[kæt] a pet` says more.
pub fn is_phonetic(text: &str) -> bool {
    let is_sound = |c| matches!(c, '\u{250}'..='\u{2b8}' | 'ˈ' | 'ˌ' | 'ː');
    if text.starts_with(['/', '[']) {
        text.ends_with(['/', ']'])
    } else {
        text.contains(is_sound) && !text.contains(['[', '('])
    }
}

fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '.', ',', ';', '/', '&', '(', ')', '、']).filter(|part| !part.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grammar_goes() {
        for (text, word) in [
            ("die Lampe, -n", "die Lampe"),
            ("der Baum, ¨-e", "der Baum"),
            ("der Baum \"-e", "der Baum"),
            ("der Lehrer, -", "der Lehrer"),
            ("amigo, -a, -os", "amigo"),
            ("helfen + Dat.", "helfen"),
            ("warten auf+A", "warten auf"),
            ("Hund, der", "Hund"),
            ("amicus, amici, m.", "amicus"),
            ("λόγος, λόγου, ὁ", "λόγος"),
            ("longus, a, um", "longus"),
            ("petit, e", "petit"),
            ("run v., n.", "run"),
            ("cat /kæt/", "cat"),
            ("der Mann, die Männer", "der Mann"),
        ] {
            assert_eq!(without_grammar(text), word);
        }
    }

    #[test]
    fn phrases_stay() {
        for text in [
            "Yes, please",
            "go, went, gone",
            "an, the, a",
            "It is a verb.",
            "Never say die.",
            "Vitamin D.",
            "Say \"when\"",
            "salt + pepper",
            "C++",
            "sofa / couch",
            "cat - a pet",
            "oh dear, oh dear",
            "phrasal verb",
        ] {
            assert_eq!(without_grammar(text), text);
        }
    }
}
