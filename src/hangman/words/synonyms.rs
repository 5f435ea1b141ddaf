//! Words that mean the same, so that a right answer to a translation is never marked wrong.

use super::list::WordList;
use crate::hangman::game::{Letters, Secret, Words};

/// A list in which the built-in words that share a word's English are its other answers.
pub struct WithSynonyms(pub WordList);

impl Words for WithSynonyms {
    fn letters(&self) -> Letters {
        self.0.letters()
    }

    fn written(&self, index: usize) -> &str {
        self.0.written(index)
    }

    fn secret(&self, index: usize) -> Secret {
        let Self(list) = self;
        let mut secret = list.secret(index);
        if list.language().is_some() {
            let entry = &list.entries()[index];
            let same =
                list.entries().iter().filter(|other| other.translation() == entry.translation());
            secret
                .other_answers
                .extend(same.filter(|&other| other != entry).map(|other| list.word(other)));
        }
        secret
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hangman::words::Language;

    #[test]
    fn the_other_spelling_of_a_word_is_another_answer() {
        let words = WithSynonyms(Language::english().words().unwrap());
        let grey = words.0.entries().iter().position(|entry| entry.word() == "grey").unwrap();
        assert!(words.secret(grey).is_other_answer("gray"));
        assert!(!words.secret(grey).is_other_answer("green"));
    }
}
