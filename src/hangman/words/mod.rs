//! The built-in lists: languages, levels, topics, filters and the word of the day.

pub mod daily;
mod entry;
mod filter;
mod language;
mod level;
mod list;
mod order;
mod solver;
mod synonyms;
#[cfg(feature = "lab")]
pub mod tooling;
pub mod topics;
mod translation;

pub use entry::{Details, Entry, Vocabulary};
pub use filter::{Filter, NoWord};
pub use language::{Language, LanguageError};
pub use level::Proportions;
pub use list::WordList;
pub use solver::solver;
pub use synonyms::WithSynonyms;
pub use translation::{Translated, translate};
