//! From settings to the words that they allow.

use std::rc::Rc;

use crate::hangman::error::Error;
use crate::hangman::game::word::LENGTHS;
use crate::hangman::game::{Level, Words};
use crate::hangman::import::{self, Loaded};
use crate::hangman::settings::{WordChoice, most_like};
use crate::hangman::wording;
use crate::hangman::words::{Entry, Filter, Language, NoWord, WithSynonyms, WordList, topics};
use crate::i18n::{self, ENGLISH};

/// Where the words come from.
#[derive(Clone)]
pub struct Source {
    pub language: Language,
    pub file: Option<Loaded>,
}

/// The words of a list that the settings allow. There is at least one.
pub struct Selection {
    pub list: WordList,
    /// In the list's order.
    pub indices: Vec<usize>,
}

impl Selection {
    /// The list as the core deals from it. Where the first answer is the mark, a synonym is free.
    pub fn words(&self, is_spelling: bool) -> Rc<dyn Words> {
        let list = self.list.clone();
        if is_spelling { Rc::new(WithSynonyms(list)) } else { Rc::new(list) }
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.indices.iter().map(|&index| &self.list.entries()[index])
    }
}

impl Source {
    pub fn open(words: &WordChoice) -> Result<Self, Error> {
        let language = Language::chosen(words.language.as_deref())?;
        let load = |path| import::load(path, &words.reading, &language);
        Ok(Self { file: words.file.as_deref().map(load).transpose()?, language })
    }

    /// The same file, read in the letters of another language.
    pub fn in_language(&self, code: Option<&str>) -> Result<Self, Error> {
        let language = Language::chosen(code)?;
        let file = self.file.as_ref().map(|file| file.in_language(&language));
        Ok(Self { language, file: file.transpose()? })
    }

    /// The list that `words` plays from.
    pub fn list(&self, words: &WordChoice) -> Result<WordList, Error> {
        match self.file.as_ref().filter(|_| words.file.is_some()) {
            Some(file) => Ok(file.list.clone()),
            None => Ok(self.language.words()?),
        }
    }

    /// The words that `words` allows, of this level or of all.
    pub fn select(&self, words: &WordChoice, level: Option<Level>) -> Result<Selection, Error> {
        let list = self.list(words)?;
        let shortest = words.min_length.unwrap_or(*LENGTHS.start());
        let filter = Filter {
            level,
            topics: words.meant_topics().into_iter().map(|topic| topic.name).collect(),
            vocabulary: words.vocabulary,
            lengths: shortest..=words.max_length.unwrap_or(usize::MAX),
        };
        match filter.apply(&list, &self.language.proportions()?) {
            Ok(indices) => Ok(Selection { list, indices }),
            Err(mut cause) => Err(Error::NoWord {
                similar_topic: suggest_topics(&mut cause, &list),
                cause: Box::new(cause),
                notes: self.file.as_ref().map(wording::notes).unwrap_or_default(),
            }),
        }
    }
}

/// Makes `cause` offer topics that the player can read, and gives the one that they may have meant.
fn suggest_topics(cause: &mut NoWord, list: &WordList) -> Option<String> {
    let NoWord::OfTopic { topic, topics: offered } = cause else { return None };
    let mut known = offered.clone();
    if let Some(language) = list.language() {
        let named_in = |code| topics::all().map(move |topic| topics::name_in(code, topic));
        *offered = named_in(i18n::chosen().unwrap_or(ENGLISH)).collect();
        offered.sort();
        known.extend(named_in(language));
    }
    most_like(topic, offered.iter().chain(&known).map(String::as_str)).map(str::to_owned)
}
