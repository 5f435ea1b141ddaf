//! Word's documents. Each table is a part, the items of lists are one, and other paragraphs another.

mod grid;
mod styles;
mod text;

use std::io::Read;

use grid::Grid;
use styles::Kind;
pub use styles::Styles;
use text::Paragraph;

use super::xml::{self, Element, Piece};
use super::{emphasis, headwords};
use crate::hangman::import::document::{Body, Document, Lines, Part};
use crate::hangman::import::error::{Cause, Refused};
use crate::hangman::import::limits::{Budget, OVERHEAD, PART_OVERHEAD};
use crate::hangman::import::outline::Outline;
use crate::hangman::import::report::{Note, Report};

/// Text that a reader sees elsewhere, and settings that are old or hold tab stops.
const LEFT_OUT: [&str; 5] = ["Fallback", "rt", "tabs", "pPrChange", "rPrChange"];
/// So many paragraphs for each list or table are about it, and more are a list of their own.
const MOST_ABOUT: usize = 3;

pub fn document(
    source: impl Read,
    styles: Styles,
    budget: Budget,
    report: &mut Report,
) -> Result<Document<'static>, Cause> {
    let mut reader = Reader { styles, ..Reader::default() };
    let mut left = budget;
    let mut root = None;
    xml::read(source, ".docx", budget, &LEFT_OUT, |piece| {
        let bytes = match piece {
            // The main part of a presentation is found in the same way.
            Piece::Start(element) if !*root.get_or_insert(element.is("document")) => {
                return Err(Cause::Refused(Refused::Other));
            }
            Piece::Start(element) => reader.start(element),
            Piece::Text(text) if reader.story.paragraph.is_in_text() => reader.add(text),
            Piece::Text(_) => 0,
            Piece::End(name) => reader.end(name),
        };
        left.spend(bytes)
    })?;
    Ok(reader.finish(report))
}

/// Each method gives the number of bytes that it added.
#[derive(Default)]
struct Reader {
    styles: Styles,
    tables: Vec<Part<'static>>,
    items: Lines<'static>,
    paragraphs: Lines<'static>,
    outline: Outline,
    /// The first line of each table, and of each run of items.
    blocks: Vec<usize>,
    /// Paragraphs and rows so far. A document has no lines, so these are counted.
    line: usize,
    story: Story,
    /// A text box begins in the middle of a paragraph, which goes on after it.
    interrupted: Vec<Story>,
    /// For each open change or form field, whether its text is deleted or only a placeholder.
    hidden: Vec<bool>,
}

/// The document's own text, or that of a text box.
#[derive(Default)]
struct Story {
    paragraph: Paragraph,
    grid: Grid,
    /// A table inside a table is only the text of its cell.
    table_depth: usize,
}

impl Reader {
    fn start(&mut self, element: &Element) -> usize {
        match element.name() {
            "txbxContent" => self.interrupted.push(std::mem::take(&mut self.story)),
            "del" | "moveFrom" => self.hidden.push(true),
            "sdt" => self.hidden.push(false),
            "showingPlcHdr" => {
                self.hidden.pop();
                self.hidden.push(styles::is_on(element));
            }
            "tbl" => {
                self.story.table_depth += 1;
                self.blocks.push(self.line + 1);
                return OVERHEAD;
            }
            _ if self.story.table_depth == 1 => self.story.grid.start(element),
            _ => {}
        }
        let sign = self.story.paragraph.start(element, &self.styles);
        sign.map_or(0, |sign| self.add(&sign.to_string()))
    }

    fn add(&mut self, text: &str) -> usize {
        if !self.hidden.contains(&true) {
            self.story.paragraph.add(text);
        }
        text.len()
    }

    fn end(&mut self, name: &str) -> usize {
        let Story { paragraph, grid, table_depth } = &mut self.story;
        paragraph.end(name);
        match (name, *table_depth) {
            ("txbxContent", _) => self.story = self.interrupted.pop().unwrap_or_default(),
            ("del" | "moveFrom" | "sdt", _) => drop(self.hidden.pop()),
            ("p", 0) => return self.end_paragraph(),
            ("p", _) => {
                grid.add_paragraph(&paragraph.finish().unwrap_or_default().0);
                return 1;
            }
            ("tc", 1) => {
                grid.add_paragraph(&paragraph.take_text());
                return grid.end_cell();
            }
            ("tr", 1) => {
                self.line += 1;
                return grid.end_row(self.line);
            }
            ("tbl", 1) => {
                *table_depth = 0;
                let heading = self.outline.above(self.line);
                self.tables.push(Part::under(heading, std::mem::take(grid).finish()));
                return PART_OVERHEAD + heading.len();
            }
            ("tbl", _) => *table_depth = table_depth.saturating_sub(1),
            _ => {}
        }
        0
    }

    fn end_paragraph(&mut self) -> usize {
        let Some((text, kind)) = self.story.paragraph.finish() else { return 0 };
        self.line += 1;
        let lines = match kind {
            Kind::Heading => {
                self.outline.add(self.line, &emphasis::plain(&text));
                return PART_OVERHEAD;
            }
            Kind::Item => {
                if self.items.numbers.last() != Some(&(self.line - 1)) {
                    self.blocks.push(self.line);
                }
                &mut self.items
            }
            Kind::Paragraph => &mut self.paragraphs,
        };
        let filled = text.lines().filter(|line| !emphasis::plain(line).trim().is_empty());
        filled.clone().for_each(|line| lines.push(self.line, line));
        (filled.count() * 2 + 1) * OVERHEAD
    }

    fn finish(mut self, report: &mut Report) -> Document<'static> {
        // The document may end in a paragraph whose mark is deleted.
        self.end_paragraph();
        let Self { tables: mut parts, mut items, mut paragraphs, mut outline, blocks, .. } = self;
        for lines in [&mut items, &mut paragraphs] {
            lines.text = emphasis::resolved(&lines.text).into();
        }
        parts.push(Part::unnamed(Body::Lines(items)));
        let rows: usize = parts.iter().map(Part::len).sum();
        let count = paragraphs.numbers.len();
        let is_aside = count < rows && count <= MOST_ABOUT * blocks.len();
        if is_aside {
            as_headings(&paragraphs, &blocks, &mut outline, report);
        } else if let Some(words) = headwords::part(&outline, &paragraphs).filter(|_| rows == 0) {
            return Document::of_format(".docx", vec![words]);
        }
        parts.push(Part { is_aside, ..Part::unnamed(Body::Lines(paragraphs)) });
        parts.sort_by_cached_key(Part::first_line);
        Document { outline, ..Document::of_format(".docx", parts) }
    }
}

/// A few paragraphs among lists and tables are no words. A short one above a block is its heading.
fn as_headings(paragraphs: &Lines, blocks: &[usize], outline: &mut Outline, report: &mut Report) {
    for (line, text) in paragraphs.filled() {
        let next_block = blocks.get(blocks.partition_point(|&start| start <= line));
        if next_block.is_some_and(|&start| start <= line + 2) && Outline::could_head(text) {
            outline.add(line, text);
        } else {
            report.note(Note::OtherText { line });
        }
    }
}
