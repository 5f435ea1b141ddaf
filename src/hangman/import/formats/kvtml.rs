//! KVTML, the vocabulary files of KDE's hangman and flashcard programs.
//!
//! Version 1 has `<e><o>word</o><t>clue</t></e>`. Version 2 has an `<entry>` of `<translation>`s,
//! each with a `<text>` and perhaps a `<comment>`.

use quick_xml::Reader;
use quick_xml::events::Event;

use crate::hangman::import::error::Cause;
use crate::hangman::import::options::Role;
use crate::hangman::import::table::{Columns, Table};

pub fn is_kvtml(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains("<kvtml")
}

pub fn table(text: &str) -> Result<Table, Cause> {
    read(text).map_err(Cause::damaged("KVTML"))
}

fn read(text: &str) -> quick_xml::Result<Table> {
    let mut table = Table::with_columns(Columns::Known(vec![Role::Word, Role::Clue]));
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let (mut path, mut line, mut counted) = (Vec::<String>::new(), 1, 0);
    let mut entry = Entry::default();
    loop {
        match reader.read_event()? {
            Event::Start(tag) => {
                let name = tag.name().as_ref().to_owned();
                if matches!(&*name, "e" | "entry") {
                    let end = usize::try_from(reader.buffer_position()).unwrap_or(text.len());
                    line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..end]).count();
                    (counted, entry) = (end, Entry::default());
                }
                entry.languages += usize::from(matches!(&*name, "o" | "t" | "translation"));
                if entry.languages > 3 && matches!(&*name, "t" | "translation") {
                    entry.others.push(' ');
                }
                path.push(name);
            }
            Event::Text(part) => entry.add(&path, &part.xml10_content()),
            Event::CData(part) => entry.add(&path, &part.xml10_content()),
            Event::GeneralRef(name) => {
                let reference = format!("&{};", name.xml10_content());
                entry.add(&path, &html_escape::decode_html_entities(&reference));
            }
            Event::End(_) => {
                if matches!(path.pop().as_deref(), Some("e" | "entry")) {
                    table.push(line, std::mem::take(&mut entry).cells());
                }
            }
            Event::Eof => {
                let unclosed = path.pop().map(quick_xml::errors::IllFormedError::MissingEndTag);
                return unclosed.map_or(Ok(table), |error| Err(error.into()));
            }
            _ => {}
        }
    }
}

#[derive(Default)]
struct Entry {
    /// How many of its languages have begun.
    languages: usize,
    word: String,
    comment: String,
    translation: String,
    /// The languages after the second.
    others: String,
}

impl Entry {
    /// The word, the clue, and then what is not used.
    fn cells(self) -> [String; 4] {
        let Self { word, comment, translation, others, .. } = self;
        if comment.trim().is_empty() {
            [word, translation, String::new(), others]
        } else {
            [word, comment, translation, others]
        }
    }

    /// Takes a piece of text that stands inside the elements of `path`.
    fn add(&mut self, path: &[String], text: &str) {
        let [.., parent, name] = path else { return };
        let field = match (parent.as_str(), name.as_str(), self.languages) {
            ("e", "o", 1) | ("translation", "text", 1) => &mut self.word,
            ("translation", "comment", 1) => &mut self.comment,
            ("e", "t", 2) | ("translation", "text", 2) => &mut self.translation,
            ("e", "t", _) | ("translation", "text", _) => &mut self.others,
            _ => return,
        };
        field.push_str(text);
    }
}
