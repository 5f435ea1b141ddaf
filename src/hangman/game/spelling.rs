//! Spelling a whole word: whether an answer is right, and if not, what is wrong with it.
//!
//! Unlike in a guess, accents, spaces, hyphens and apostrophes count. Capitals and other
//! punctuation do not.

use unicode_normalization::UnicodeNormalization;

use super::article::{self, Article};
use super::difference::{self, Segment};
use super::secret::Secret;
use super::word;

/// The accents that Latin, Greek and Cyrillic letters take.
const ACCENTS: std::ops::RangeInclusive<char> = '\u{300}'..='\u{36f}';

/// An answer, with its mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub typed: String,
    /// The word, with an article if one was given or asked for.
    pub wanted: String,
    /// `None` if it is right.
    pub mistake: Option<Mistake>,
    /// Whether the word's capitals are not those of its list.
    pub has_other_capitals: bool,
}

/// All that is wrong with an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Accent,
    Article,
    Letters,
}

/// Why a line is not marked. It costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unmarked {
    /// It has no letter of the word's alphabet.
    NoLetters,
    /// It fits the clue, but another word is wanted.
    OtherAnswer,
    /// The word is right, but its article was asked for too.
    NeedsArticle,
    /// The word is right, but its list has no article to check the word before it against.
    UnknownArticle,
}

impl Attempt {
    /// Marks what a player typed. An article may always be given, and must then be right.
    pub fn mark(typed: &str, secret: &Secret, needs_article: bool) -> Result<Self, Unmarked> {
        let typed = article::without_gender(typed, secret);
        // The colon of a phrase is no typing aid, so the line gets a try as it stands.
        let plain = Self::mark_exactly(typed, secret, needs_article);
        if plain.as_ref().is_ok_and(Self::is_right) {
            return plain;
        }
        Self::mark_exactly(&secret.alphabet.compose(typed), secret, needs_article)
    }

    pub fn is_right(&self) -> bool {
        self.mistake.is_none()
    }

    /// The answer beside the word.
    pub fn difference(&self) -> Vec<Segment> {
        difference::segments(&self.typed, &self.wanted)
    }

    fn mark_exactly(typed: &str, secret: &Secret, needs_article: bool) -> Result<Self, Unmarked> {
        let typed = word::tidy(typed).unwrap_or_else(|_| typed.to_owned());
        let letters = secret.word.letters();
        if !word::spelling(&typed, letters).any(|letter| secret.alphabet.has(letter)) {
            return Err(Unmarked::NoLetters);
        }
        let (article, rest) = article::split_off(&typed, secret);
        if secret.is_other_answer(rest) {
            return Err(Unmarked::OtherAnswer);
        }
        let (given, listed) = (what_counts(rest), what_counts(secret.word.written()));
        let has_other_capitals = given != listed;
        let (given, listed) = (letters.lowercase(&given), letters.lowercase(&listed));
        let follows_word = given.split_once([' ', '\'']).is_some_and(|(_, rest)| rest == listed);
        if follows_word && secret.article.is_none() {
            return Err(Unmarked::UnknownArticle);
        }
        let lacks_article =
            needs_article && matches!(article, Article::Absent | Article::Indefinite);
        let mistake = match (given == listed, article) {
            (true, _) if lacks_article => return Err(Unmarked::NeedsArticle),
            (true, Article::Wrong) => Some(Mistake::Article),
            (true, _) => None,
            (false, Article::Wrong) => Some(Mistake::Letters),
            (false, _) if unaccented(&given).eq(unaccented(&listed)) => Some(Mistake::Accent),
            (false, _) => Some(Mistake::Letters),
        };
        let before = if lacks_article || article == Article::Wrong {
            article::definite(secret).into_iter().next().unwrap_or_default()
        } else {
            typed[..typed.len() - rest.len()].to_owned()
        };
        let wanted = before + secret.word.written();
        Ok(Self { typed, wanted, mistake, has_other_capitals })
    }
}

/// The text without its punctuation. `œ` is `oe`, since even French keyboards lack it.
fn what_counts(text: &str) -> String {
    let kept: String = text.chars().filter(|&c| !word::is_punctuation(c)).collect();
    let spaced = kept.split_whitespace().collect::<Vec<_>>().join(" ");
    spaced.replace('œ', "oe").replace('Œ', "Oe")
}

fn unaccented(text: &str) -> impl Iterator<Item = char> {
    text.nfd().filter(|c| !ACCENTS.contains(c))
}
