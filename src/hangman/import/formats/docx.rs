//! Word's documents. Each table is a part, the items of lists are one, and other paragraphs another.

use std::collections::HashMap;
use std::io::Read;

use super::xml::{self, Element, Piece};
use crate::hangman::import::document::{Body, Lines, Part};
use crate::hangman::import::error::Cause;
use crate::hangman::import::limits::{Allowance, HEADER_COLUMNS, OVERHEAD, PART_OVERHEAD};
use crate::hangman::import::report::excerpt;
use crate::hangman::import::table::Table;

/// Text that a reader does not see, or sees elsewhere, and the settings that hold tab stops.
const LEFT_OUT: [&str; 6] = ["del", "moveFrom", "Fallback", "rt", "tabs", "pPrChange"];

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    Paragraph,
    Item,
    Heading,
}

/// The kind of each style, by its id.
pub type Styles = HashMap<String, Kind>;

/// A style's id is in the writer's language, such as `Titre1`, but its name is English.
pub fn styles(source: impl Read, mut allowance: Allowance) -> Result<Styles, Cause> {
    let mut styles = Styles::new();
    let mut id = String::new();
    xml::read(source, ".docx", allowance, &[], |piece| {
        let Piece::Start(element) = piece else { return Ok(()) };
        if element.is("style") {
            id = element.attribute("styleId").unwrap_or_default();
        } else if element.is("name") {
            allowance.spend(id.len() + PART_OVERHEAD)?;
            styles.insert(id.clone(), kind_of(&element.attribute("val").unwrap_or_default()));
        }
        Ok(())
    })?;
    Ok(styles)
}

fn kind_of(style: &str) -> Kind {
    let style = style.to_ascii_lowercase();
    if ["heading", "title", "subtitle"].iter().any(|name| style.starts_with(name)) {
        Kind::Heading
    } else if style.starts_with("list") {
        Kind::Item
    } else {
        Kind::Paragraph
    }
}

pub fn parts(
    source: impl Read,
    styles: Styles,
    allowance: Allowance,
) -> Result<Vec<Part<'static>>, Cause> {
    let mut reader = Reader { styles, ..Reader::default() };
    let mut left = allowance;
    xml::read(source, ".docx", allowance, &LEFT_OUT, |piece| {
        let bytes = match piece {
            Piece::Start(element) => reader.start(element),
            Piece::Text(text) if reader.is_in_text => reader.add(text),
            Piece::Text(_) => 0,
            Piece::End(name) => reader.end(name),
        };
        left.spend(bytes)
    })?;
    let Reader { mut parts, items, paragraphs, .. } = reader;
    parts.extend([items, paragraphs].map(|lines| Part::unnamed(Body::Lines(lines))));
    parts.sort_by_cached_key(Part::first_line);
    Ok(parts)
}

/// Each method gives the number of bytes that it added.
#[derive(Default)]
struct Reader {
    styles: Styles,
    parts: Vec<Part<'static>>,
    items: Lines<'static>,
    paragraphs: Lines<'static>,
    heading: String,
    /// Paragraphs and rows so far. A document has no lines, so these are counted.
    line: usize,
    /// The paragraph or cell that is being read. A word is often split across its runs.
    text: String,
    kind: Kind,
    is_in_text: bool,
    /// A table inside a table is only the text of its cell.
    table_depth: usize,
    table: Table,
    row: Vec<String>,
    span: usize,
}

impl Reader {
    fn start(&mut self, element: &Element) -> usize {
        let is_outer_table = self.table_depth == 1;
        match element.name() {
            "t" => self.is_in_text = true,
            "tab" => return self.add("\t"),
            "br" | "cr" => return self.add("\n"),
            "noBreakHyphen" => return self.add("-"),
            // A text box begins in the middle of a paragraph.
            "txbxContent" => return self.end("p"),
            "pStyle" => {
                let id = element.attribute("val").unwrap_or_default();
                self.kind = self.styles.get(&id).copied().unwrap_or_else(|| kind_of(&id));
            }
            "numPr" if self.kind == Kind::Paragraph => self.kind = Kind::Item,
            "tbl" => self.table_depth += 1,
            "gridSpan" if is_outer_table => self.span = element.count("val").min(HEADER_COLUMNS),
            "gridBefore" if is_outer_table => {
                let count = element.attribute("val").and_then(|count| count.parse().ok());
                self.row.resize(count.unwrap_or(0_usize).min(HEADER_COLUMNS), String::new());
                return self.row.len();
            }
            _ => {}
        }
        0
    }

    fn add(&mut self, text: &str) -> usize {
        self.text.push_str(text);
        text.len()
    }

    fn end(&mut self, name: &str) -> usize {
        match (name, self.table_depth) {
            ("t", _) => self.is_in_text = false,
            ("p", 0) => return self.end_paragraph(),
            ("p", _) => {
                self.kind = Kind::Paragraph;
                return self.add("\n");
            }
            ("tc", 1) => {
                let span = std::mem::take(&mut self.span).max(1);
                self.row.push(std::mem::take(&mut self.text));
                self.row.resize(self.row.len() + span - 1, String::new());
                return span * size_of::<String>();
            }
            ("tr", 1) => {
                self.line += 1;
                self.table.push(self.line, self.row.drain(..));
            }
            ("tbl", 1) => {
                self.table_depth = 0;
                let table = std::mem::take(&mut self.table);
                self.parts.push(Part::under(&self.heading, Body::Cells(table)));
                return PART_OVERHEAD + self.heading.len();
            }
            ("tbl", _) => self.table_depth = self.table_depth.saturating_sub(1),
            _ => {}
        }
        0
    }

    fn end_paragraph(&mut self) -> usize {
        let text = std::mem::take(&mut self.text);
        self.line += 1;
        let lines = match std::mem::take(&mut self.kind) {
            Kind::Heading => {
                self.heading = excerpt(&text);
                return 0;
            }
            Kind::Item => &mut self.items,
            Kind::Paragraph => &mut self.paragraphs,
        };
        let filled = text.lines().filter(|line| !line.trim().is_empty());
        filled.clone().for_each(|line| lines.push(self.line, line));
        filled.count() * 2 * OVERHEAD
    }
}
