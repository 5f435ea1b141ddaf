//! XML from inside a zip file, a piece at a time, so that its size costs no memory.

use std::io::{BufReader, Read, Take};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::hangman::import::error::Cause;
use crate::hangman::import::limits::{Budget, DEEPEST};

/// The parser keeps the name of each open element.
const LONGEST_NAME: usize = 1024;

/// Elements are known by their names without a prefix.
pub enum Piece<'a> {
    Start(&'a Element<'a>),
    End(&'a str),
    Text(&'a str),
}

pub struct Element<'a>(BytesStart<'a>);

impl Element<'_> {
    pub fn is(&self, name: &str) -> bool {
        self.0.local_name().as_ref() == name
    }

    pub fn name(&self) -> &str {
        self.0.local_name().into_inner()
    }

    pub fn attribute(&self, name: &str) -> Option<String> {
        self.attributes(name).next()
    }

    /// The values of the attributes of this name, whatever their prefix.
    pub fn attributes(&self, name: &str) -> impl Iterator<Item = String> {
        let mut all = self.0.attributes();
        all.with_checks(false);
        let named =
            all.map_while(Result::ok).filter(move |found| found.key.local_name().as_ref() == name);
        named.map(|found| html_escape::decode_html_entities(&found.value).into_owned())
    }

    /// A count, which is 1 unless the attribute says otherwise.
    pub fn count(&self, name: &str) -> usize {
        self.attribute(name).map_or(1, |count| count.parse().unwrap_or(usize::MAX).max(1))
    }
}

/// Hands each piece to `take`, but for those inside the elements that are `left_out`.
pub fn read(
    source: impl Read,
    format: &'static str,
    budget: Budget,
    left_out: &[&str],
    mut take: impl FnMut(Piece) -> Result<(), Cause>,
) -> Result<(), Cause> {
    let limit = budget.total();
    let mut reader: Reader<BufReader<Take<_>>> =
        Reader::from_reader(BufReader::new(source.take(0)));
    reader.config_mut().expand_empty_elements = true;
    let mut buffer = Vec::new();
    let mut depth = 0;
    let mut left_out_from = None;
    loop {
        buffer.clear();
        reader.get_mut().get_mut().set_limit(limit as u64);
        let event = reader.read_event_into(&mut buffer);
        if reader.get_ref().get_ref().limit() == 0 {
            return Err(Cause::UnpacksTooLarge { limit });
        }
        match event.map_err(Cause::damaged(format))? {
            Event::Start(tag) => {
                depth += 1;
                if depth > DEEPEST || tag.name().as_ref().len() > LONGEST_NAME {
                    return Err(Cause::TooDeep);
                }
                let element = Element(tag);
                if left_out_from.is_none() && left_out.iter().any(|name| element.is(name)) {
                    left_out_from = Some(depth);
                } else if left_out_from.is_none() {
                    take(Piece::Start(&element))?;
                }
            }
            Event::End(tag) => {
                match left_out_from {
                    None => take(Piece::End(tag.local_name().as_ref()))?,
                    Some(start) if start == depth => left_out_from = None,
                    Some(_) => {}
                }
                depth -= 1;
            }
            Event::Eof if depth == 0 => return Ok(()),
            Event::Eof => {
                let cut_short = std::io::Error::from(std::io::ErrorKind::UnexpectedEof);
                return Err(Cause::damaged(format)(cut_short));
            }
            _ if left_out_from.is_some() => {}
            Event::Text(text) => take(Piece::Text(&text.xml10_content()))?,
            Event::CData(text) => take(Piece::Text(&text.xml10_content()))?,
            Event::GeneralRef(name) => {
                let reference = format!("&{};", name.xml10_content());
                take(Piece::Text(&html_escape::decode_html_entities(&reference)))?;
            }
            _ => {}
        }
    }
}
