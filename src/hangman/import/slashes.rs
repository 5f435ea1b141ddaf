//! Word cells with a slash, which mostly stands between two answers.

use super::cell::without_notes;

const MOST_ALTERNATIVES: usize = 16;
/// The most letters in the `el` of `el turista`, or the `to` of `to begin`.
const LONGEST_PARTICLE: usize = 3;
/// German textbooks mark where a verb comes apart: `ab/holen`.
const VERB_PREFIXES: [&str; 22] = [
    "ab", "an", "auf", "aus", "bei", "dar", "durch", "ein", "fern", "fest", "her", "hin", "los",
    "mit", "nach", "statt", "teil", "um", "vor", "weg", "zu", "zurück",
];
/// These end as an infinitive does, and are what a prefix is paired with: `vor/neben`.
const NO_VERBS: [&str; 9] =
    ["einen", "gegen", "geschlossen", "hinten", "neben", "oben", "offen", "unten", "zwischen"];

/// `sofa/couch` is `sofa` and `couch`, and `el/la turista` is `el turista` and `la turista`.
pub fn alternatives(cell: &str) -> Vec<String> {
    let has_articles = |start: &str| start.contains('/') && start.split('/').all(is_particle);
    match cell.split_once(' ') {
        Some((articles, nouns)) if has_articles(articles) => {
            let nouns: Vec<&str> = nouns.split('/').take(MOST_ALTERNATIVES).collect();
            let articles = articles.split('/').take(MOST_ALTERNATIVES).enumerate();
            articles
                .map(|(index, article)| format!("{article} {}", nouns[index.min(nouns.len() - 1)]))
                .collect()
        }
        _ => cell.split('/').take(MOST_ALTERNATIVES).map(str::to_owned).collect(),
    }
}

/// Whether the slash may be inside one answer, as in `to give/make a speech`. It is not in
/// `to rest/take a break`, and only a reader can tell the two apart.
pub fn may_be_inside(cell: &str) -> bool {
    let [first, second, ..] = &alternatives(cell)[..] else { return false };
    let is_tight = !first.ends_with(' ');
    let [first, second] = [first, second].map(|text| text.split_whitespace().collect::<Vec<_>>());
    let are_unlike = match (&first[..], &second[..]) {
        ([one, ..], [other, _, ..]) if one != other => {
            second.len() > first.len().max(2)
                || first.len() > 1 && is_particle(one) != is_particle(other)
        }
        _ => false,
    };
    is_tight && are_unlike || joined_verb(cell).is_some()
}

/// Whether a column marks its verbs with slashes. One such cell may be chance.
pub fn mark_verbs(cells: &[&str]) -> bool {
    cells.iter().filter_map(|cell| joined_verb(without_notes(cell).trim())).nth(1).is_some()
}

/// `abholen` for `ab/holen`, also at the end of a phrase.
pub fn joined_verb(cell: &str) -> Option<String> {
    let (start, verb) = cell.split_once('/')?;
    let verb = verb.trim_start();
    let is_infinitive = verb.chars().all(char::is_lowercase)
        && ["en", "eln", "ern"].iter().any(|ending| verb.ends_with(ending))
        && !NO_VERBS.contains(&verb);
    let has_prefix = start.rsplit(' ').next().is_some_and(|last| VERB_PREFIXES.contains(&last));
    (has_prefix && is_infinitive).then(|| [start, verb].concat())
}

fn is_particle(text: &str) -> bool {
    (1..=LONGEST_PARTICLE).contains(&text.chars().count()) && text.chars().all(char::is_alphabetic)
}
