//! What a program can check about an entry. Whether it is a good one takes a reader.

use std::collections::HashSet;

use anyhow::Result;
use hangman_games::hangman::WordTools;
use xtask::tools;

use super::blocked::Blocked;
use super::entry::{Entry, VOCABULARIES, tokens};
use super::{ENGLISH, articles};

const LONGEST_CLUE: usize = 70;
/// A shorter word is inside many others by chance, as "go" is in "good".
const SHORTEST_TELLING_PART: usize = 4;
/// English endings. Longest first, so that the most is taken off.
const SUFFIXES: [&str; 26] = [
    "ation", "ness", "ment", "less", "able", "ible", "ing", "ion", "ful", "ous", "ive", "ish",
    "ist", "ity", "ies", "ied", "est", "ed", "er", "or", "ly", "al", "ic", "es", "s", "y",
];
/// They begin or end many words without hinting at any.
const SMALL_WORDS: [&str; 7] = ["with", "that", "from", "some", "here", "over", "under"];

pub(super) struct Standards {
    code: String,
    pub(super) tools: WordTools,
    pub(super) topics: Vec<String>,
    pub(super) blocked: Blocked,
}

impl Standards {
    pub(super) fn load(code: &str) -> Result<Self> {
        Ok(Self {
            code: code.to_owned(),
            tools: WordTools::new(code).map_err(anyhow::Error::from_boxed)?,
            topics: tools::read("words/en/topics.txt")?.lines().map(str::to_owned).collect(),
            blocked: Blocked::load(code)?,
        })
    }

    fn is_english(&self) -> bool {
        self.code == ENGLISH
    }

    /// One line for each faulty entry.
    pub(super) fn faults(&self, entries: &[Entry]) -> Vec<String> {
        let (mut words, mut clues) = (HashSet::new(), HashSet::new());
        let faults = entries.iter().filter_map(|entry| {
            let fault = if !words.insert(self.tools.spelling(&entry.word)) {
                "is a duplicate".to_owned()
            } else if !entry.clue.is_empty() && !clues.insert(tokens(&entry.clue)) {
                "its clue is used twice".to_owned()
            } else {
                self.fault(entry)?
            };
            Some(format!("{}: {fault}", entry.word))
        });
        faults.collect()
    }

    fn fault(&self, entry: &Entry) -> Option<String> {
        let Entry { word, topic, clue, vocabulary, .. } = entry;
        Some(if !self.is_one_word(word) {
            "is not one word in the language's letters (a-z for English)".to_owned()
        } else if let Some(fault) = self.blocked.fault(word).or_else(|| self.blocked.fault(clue)) {
            fault
        } else if !self.topics.contains(topic) {
            format!("its topic, \"{topic}\", is not in words/en/topics.txt")
        } else if !VOCABULARIES.contains(&vocabulary.as_str()) {
            format!("its vocabulary is not one of {}", VOCABULARIES.join(", "))
        } else {
            self.clue_fault(entry).or_else(|| articles::fault(&self.code, entry))?
        })
    }

    fn is_one_word(&self, word: &str) -> bool {
        // As in grand-mère and aujourd'hui.
        let joiners: &[char] = if self.is_english() { &[] } else { &['-', '\''] };
        let parts: Vec<&str> = word.split(joiners).collect();
        let is_a_to_z = word.bytes().skip(1).all(|byte| byte.is_ascii_lowercase());
        !parts.contains(&"")
            && self.tools.is_one_word(&parts.concat())
            && (is_a_to_z || !self.is_english())
    }

    fn clue_fault(&self, Entry { word, clue, .. }: &Entry) -> Option<String> {
        let (lowercase, parts, tokens) = (word.to_lowercase(), tokens(word), tokens(clue));
        let is_plain =
            |c: char| c == ' ' || c.is_ascii_graphic() || !self.is_english() && !c.is_control();
        Some(if tokens.is_empty() {
            "its clue is missing".to_owned()
        } else if clue.chars().count() > LONGEST_CLUE {
            format!("its clue is longer than {LONGEST_CLUE} characters")
        } else if !clue.chars().all(is_plain) {
            "its clue is not plain text (ASCII for English)".to_owned()
        } else if tokens.windows(parts.len()).any(|run| run == parts) {
            "it stands in its own clue".to_owned()
        } else {
            let token = tokens.iter().find(|token| self.gives_away(token, &lowercase))?;
            format!("\"{token}\" in its clue gives it away")
        })
    }

    /// Whether a word of a clue holds the word, shares its stem, or is one half of it.
    fn gives_away(&self, token: &str, word: &str) -> bool {
        let is_half = token.chars().count() >= SHORTEST_TELLING_PART
            && !SMALL_WORDS.contains(&token)
            && (word.starts_with(token) || word.ends_with(token));
        let holds = word.chars().count() >= SHORTEST_TELLING_PART && token.contains(word);
        let shares_stem =
            if self.is_english() { stem(token) == stem(word) } else { overlaps(token, word) };
        holds || is_half || shares_stem
    }
}

/// Stands in for stems where the endings are not known: "cien" is inside "doscientos", and
/// "durante" begins with all but the last letter of "durar".
fn overlaps(token: &str, word: &str) -> bool {
    let is_telling = |part: &str| part.chars().count() >= SHORTEST_TELLING_PART;
    let beginning = word.strip_suffix(char::is_alphabetic).unwrap_or(word);
    is_telling(token) && word.contains(token)
        || is_telling(beginning) && token.starts_with(beginning)
}

fn stem(word: &str) -> &str {
    let bare = SUFFIXES
        .iter()
        .find_map(|suffix| word.strip_suffix(suffix).filter(|rest| rest.len() >= 3))
        .unwrap_or(word);
    match bare.as_bytes() {
        [_, _, .., before, last] if before == last || b"ei".contains(last) => {
            &bare[..bare.len() - 1]
        }
        _ => bare,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_fault_is_found() {
        let standards = Standards {
            code: ENGLISH.to_owned(),
            tools: WordTools::new("en").unwrap(),
            topics: vec!["animals".to_owned()],
            blocked: Blocked::parse(ENGLISH, "beer [offensive] wrex").unwrap(),
        };
        let long = format!("dog\tanimals\t{}", "a".repeat(LONGEST_CLUE + 1));
        for (line, fault) in [
            ("cat\tanimals\tAnother clue", "duplicate"),
            ("DOG\tanimals\tIt barks", "a-z"),
            ("jerk\tanimals\tA sudden pull", "\"jerk\" is blocked"),
            ("pub\tanimals\tIt sells beers", "\"beers\" is blocked"),
            ("dog\tpets\tIt barks", "topic"),
            ("dog\t\tIt barks", "topic"),
            ("dog\tanimals\t", "missing"),
            (&long, "longer"),
            ("dog\tanimals\tIt \x1b barks", "ASCII"),
            ("kitten\tanimals\tIt purrs!", "used twice"),
            ("fish\tanimals\tA goldfish is one", "gives it away"),
            ("dog\tanimals\tDogs bark", "gives it away"),
            ("go\tanimals\tReady, steady, go!", "its own clue"),
            ("t-shirt\tanimals\tA light top", "one word"),
            ("swimmer\tanimals\tOne who is swimming", "gives it away"),
            ("rainbow\tanimals\tAn arc after rain", "gives it away"),
        ] {
            let entries = ["cat\tanimals\tIt purrs", line]
                .map(|line| Entry::parse(&format!("{line}\teveryday"), 0).unwrap());
            let faults = standards.faults(&entries);
            assert!(faults.len() == 1 && faults[0].contains(fault), "{line}: {faults:?}");
        }
    }

    #[test]
    fn other_languages_are_held_to_the_same() {
        let standards = Standards::load("de").unwrap();
        for (line, fault) in [
            ("Strasse\tanimals\tEin Weg\tbeginner", "duplicate"),
            ("E Mail\tanimals\tEin Brief\tbeginner", "one word"),
            ("Ba\u{308}r\tanimals\tEin Tier\tbeginner", "one word"),
            ("Glas\tanimals\tFür Bier\tbeginner", "\"bier\" is blocked"),
            ("Ball\tanimals\tEin Fußball ist einer\tbeginner", "gives it away"),
            ("Tür\tanimals\tMan öffnet sie\tbeginner\tla", "article"),
            ("Tür\tanimals\tMan öffnet sie\teasy", "vocabulary"),
        ] {
            let entries = ["Straße\tanimals\tDort fahren Autos\tbeginner", line];
            let faults = standards.faults(&entries.map(|line| Entry::parse(line, 0).unwrap()));
            assert!(faults.len() == 1 && faults[0].contains(fault), "{line}: {faults:?}");
        }
    }

    fn faults_in(code: &str, line: &str) -> Vec<String> {
        let entry = Entry::parse(&format!("{line}\tbeginner"), 0).unwrap();
        Standards::load(code).unwrap().faults(&[entry])
    }

    #[test]
    fn a_stem_gives_a_word_away_in_any_language() {
        for line in
            ["durar\tanimals\tSeguir durante un tiempo", "doscientos\tanimals\tCien y otro tanto"]
        {
            let faults = faults_in("es", line);
            assert!(faults.len() == 1 && faults[0].contains("gives it away"), "{faults:?}");
        }
    }

    #[test]
    fn a_short_word_may_be_inside_a_word_of_its_clue() {
        assert_eq!(faults_in("de", "Ei\tanimals\tEin Huhn legt es"), [""; 0]);
    }

    #[test]
    fn a_french_word_may_have_a_hyphen_or_an_apostrophe_inside() {
        for word in ["aujourd'hui", "d'accord", "grand-mère"] {
            assert_eq!(faults_in("fr", &format!("{word}\tanimals\tUn mot")), [""; 0]);
        }
        for (line, fault) in [
            ("grand-\tanimals\tUn mot", "one word"),
            ("grand mère\tanimals\tUn mot", "one word"),
            ("aujourd’hui\tanimals\tUn mot", "one word"),
            ("là-bas\tanimals\tPas ici, mais là-bas", "its own clue"),
        ] {
            let faults = faults_in("fr", line);
            assert!(faults.len() == 1 && faults[0].contains(fault), "{line}: {faults:?}");
        }
    }
}
