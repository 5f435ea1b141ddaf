//! The headings that a format marks, as Markdown and Word do.

use super::report::excerpt;

/// A document's headings, in order.
#[derive(Default)]
pub struct Outline {
    headings: Vec<Heading>,
}

#[derive(PartialEq, Eq)]
pub struct Heading {
    pub line: usize,
    pub text: String,
}

impl Outline {
    pub fn add(&mut self, line: usize, text: &str) {
        let place = self.headings.partition_point(|heading| heading.line <= line);
        self.headings.insert(place, Heading { line, text: excerpt(text.trim()) });
    }

    /// Whether a line above a list is its name, and not a sentence about it.
    pub fn could_head(line: &str) -> bool {
        !line.trim_end().ends_with(['.', '!', '?']) && line.split_whitespace().nth(5).is_none()
    }

    /// The last heading above a line.
    pub fn heading(&self, line: usize) -> Option<&Heading> {
        self.headings[..self.headings.partition_point(|heading| heading.line < line)].last()
    }

    /// The text of that heading, or else nothing.
    pub fn above(&self, line: usize) -> &str {
        self.heading(line).map_or("", |heading| &heading.text)
    }
}
