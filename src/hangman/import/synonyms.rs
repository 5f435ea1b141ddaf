//! Word cells that hold several words with one meaning, as `felsig, steinig` does.

use super::cell::{without_marker, without_notes};
use super::grammar::without_grammar;
use super::names::folded;
use super::share::Share;

/// One such cell in a list is more likely a phrase: `ready, steady, go`.
const FEWEST_CELLS: usize = 2;
const MOST_PARTS: usize = 6;
/// The most letters in the `die` of `die Diele`, or the `to` of `to begin`.
const LONGEST_PARTICLE: usize = 3;
/// What people say to each other, without accents. A comma beside one of these is a pause.
const SPOKEN: [&str; 24] = [
    "yes", "no", "please", "thanks", "hello", "sorry", "oh", "well", "ja", "nein", "bitte",
    "danke", "hallo", "si", "favor", "gracias", "hola", "oui", "non", "merci", "bonjour", "grazie",
    "да", "нет",
];

/// Whether a column's commas stand between synonyms. In a list of phrases they do not, and where
/// most cells have them, as `go, went, gone` does, the whole run is what is taught.
pub fn are_in(cells: &[&str]) -> bool {
    let word = |cell: &&str| without_grammar(without_notes(without_marker(cell)).trim()).to_owned();
    let words: Vec<String> = cells.iter().map(word).collect();
    let runs = Share::of(&words, |word| split(word).is_some());
    let alone = Share::of(&words, |word| is_word(word));
    runs.count >= FEWEST_CELLS && !runs.is_most() && alone.is_many()
}

/// The parts of `text`, if it is several words that are written alike, and no sentence.
pub fn split(text: &str) -> Option<Vec<&str>> {
    let parts: Vec<&str> = text.splitn(MOST_PARTS, [',', ';']).map(str::trim).collect();
    let has_capital = |part: &str| part.starts_with(char::is_uppercase);
    let is_spoken = |part: &str| folded(part).split(' ').any(|word| SPOKEN.contains(&word));
    let is_like_the_first = |&part: &&str| {
        is_word(part) && has_capital(part) == has_capital(parts[0]) && !is_spoken(part)
    };
    let is_run = parts.len() > 1 && parts[0] != parts[1] && parts.iter().all(is_like_the_first);
    is_run.then_some(parts)
}

/// One word of several letters, which may have a short one before it.
fn is_word(text: &str) -> bool {
    let (particle, word) = text.split_once(' ').unwrap_or(("", text));
    particle.chars().count() <= LONGEST_PARTICLE
        && word.chars().nth(1).is_some()
        && particle.chars().chain(word.chars()).all(|c| c.is_alphabetic() || "-'’".contains(c))
}
