//! Where words come from: a language's lists or the player's own file, filtered and dealt.

mod deck;
mod filter;
mod language;
mod level;
mod list;
pub(super) mod own;

pub(super) use deck::{Deck, Order};
pub(super) use filter::{Filter, NoWord, levels};
pub(super) use language::{Language, english_topics};
pub(super) use level::{Level, Proportions};
pub(super) use list::{Place, WordList};
