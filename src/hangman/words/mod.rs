//! Where words come from: a language's lists or the player's own file, filtered and dealt.

mod deck;
mod filter;
mod language;
mod level;
mod list;
pub mod tooling;
mod wording;

pub use deck::{Deck, Order};
pub use filter::{Filter, NoWord};
pub use language::{Language, LanguageError, offered_topics};
pub use level::{Level, Proportions};
pub use list::{Offset, Vocabulary, WordList, first_cell};
pub use wording::typing_hint;
