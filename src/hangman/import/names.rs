//! What a cell would mean as the name of a column.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::cell::without_notes;

/// No name is longer, in bytes.
const LONGEST: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Word,
    Clue,
    Topic,
    Language,
    /// A sentence with the word in it, which is the clue if there is no other.
    Example,
    /// A usual column that the game has no use for.
    Other,
}

static NAMES: LazyLock<HashMap<String, Name>> = LazyLock::new(|| {
    let (mut names, mut meaning) = (HashMap::new(), Name::Other);
    for line in include_str!("names.txt").lines().skip(1) {
        match line {
            "[word]" => meaning = Name::Word,
            "[clue]" => meaning = Name::Clue,
            "[topic]" => meaning = Name::Topic,
            "[language]" => meaning = Name::Language,
            "[example]" => meaning = Name::Example,
            "[other]" => meaning = Name::Other,
            _ => names.extend(line.split(", ").map(|name| (folded(name), meaning))),
        }
    }
    names
});

static GRAMMAR_TERMS: LazyLock<HashSet<String>> = LazyLock::new(|| {
    include_str!("grammar.txt")
        .lines()
        .skip(1)
        .flat_map(|line| line.split(", "))
        .map(folded)
        .collect()
});

impl Name {
    /// `Word`, `Clue` or `Topic`, which leave no doubt.
    pub fn exact(cell: &str) -> Option<Self> {
        let names = [("word", Self::Word), ("clue", Self::Clue), ("topic", Self::Topic)];
        names.into_iter().find_map(|(text, name)| cell.eq_ignore_ascii_case(text).then_some(name))
    }

    /// Any name of `names.txt`, also with a language: `French word`, `Meaning (English)`, `meaning_en`.
    pub fn loose(cell: &str) -> Option<Self> {
        if cell.len() > LONGEST {
            return None;
        }
        let text = folded(&without_notes(cell)).replace('_', " ");
        let text = text.trim_matches([' ', ':', '.', '*']);
        // `Word / phrase` offers two names for one thing.
        let offered =
            || text.split('/').map(|name| listed(name.trim())).collect::<Option<Vec<_>>>();
        listed(text).or_else(|| offered()?.first().copied()).or_else(|| {
            let (first, second) = text.split_once(' ')?;
            let is_code = |part: &str| cell.contains('_') && part.len() == "en".len();
            let name = |part| listed(part).or(is_code(part).then_some(Self::Language));
            match (name(first)?, name(second)?) {
                // `en_pl` is a detail of the column `en`, and no second language.
                (Self::Language, Self::Language) if listed(second).is_none() => None,
                (Self::Language, Self::Word) | (Self::Word, Self::Language) => Some(Self::Language),
                (Self::Language, name) | (name, Self::Language) => Some(name),
                _ => None,
            }
        })
    }
}

/// Whether a row names two or more of `Word`, `Clue` and `Topic`.
pub fn is_exact_header<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let mut names = cells.filter_map(Name::exact);
    names.next().is_some_and(|first| names.any(|other| other != first))
}

/// Whether it names a word class, a gender or a case, or is an article.
pub fn is_grammar_term(term: &str) -> bool {
    term.len() <= LONGEST && GRAMMAR_TERMS.contains(&folded(term))
}

/// In lower case, without accents.
pub fn folded(text: &str) -> String {
    let is_accent = |c: &char| is_combining_mark(*c) && *c < '\u{370}';
    text.to_lowercase().nfd().filter(|c| !is_accent(c)).collect()
}

fn listed(text: &str) -> Option<Name> {
    NAMES.get(text).or_else(|| NAMES.get(text.strip_suffix('s')?)).copied()
}
