//! Step three: each row gives words, or is skipped for a reason.

use super::cell::{self, before_comment, is_marker, is_number};
use super::collect::{Added, Collector};
use super::csv_file::plain_cell;
use super::error::Cause;
use super::grammar::is_about_form;
use super::layout::{Layout, Shape};
use super::limits::{Budget, HEADER_COLUMNS, LONGEST_CLUE};
use super::names::is_exact_header;
use super::options::Role;
use super::outcome::{Outcome, Status};
use super::outline::Outline;
use super::report::{Cut, Note, Report, Skip, excerpt};
use super::table::{Row, Table};
use super::word_cell::{Parsed, WordParser};
use crate::hangman::game::{Letters, Word};
use crate::hangman::words::{Details, Entry, Vocabulary};

/// Reads the rows of one table into a list.
pub struct RowReader<'a> {
    layout: &'a Layout,
    has_clues: bool,
    /// The cells of the last header row.
    names: Vec<&'a str>,
    context: RowContext<'a>,
    /// The last heading among the rows, if those are topics.
    heading: Option<String>,
    collector: &'a mut Collector,
    budget: &'a mut Budget,
    report: &'a mut Report,
    /// The line and the status of the row that is being read.
    line: usize,
    status: Status,
    words: WordParser<'a>,
}

/// What gives a topic to a row that has none, and no heading in its own table.
#[derive(Clone, Copy)]
pub struct RowContext<'a> {
    /// The document's headings, if it has several.
    pub outline: Option<&'a Outline>,
    /// Empty, unless several sheets are read.
    pub sheet: &'a str,
}

/// Where the words of a table go.
pub struct Output<'a> {
    pub collector: &'a mut Collector,
    pub budget: &'a mut Budget,
    pub report: &'a mut Report,
}

/// The cells of one entry, as the file has them.
#[derive(Clone, Copy, Default)]
struct Cells<'a> {
    word: &'a str,
    clue: &'a str,
    topic: &'a str,
    vocabulary: &'a str,
    article: &'a str,
    translation: &'a str,
    answers: &'a str,
}

impl<'a> RowReader<'a> {
    pub fn new(
        table: &'a Table,
        layout: &'a Layout,
        context: RowContext<'a>,
        Output { collector, budget, report }: Output<'a>,
    ) -> Self {
        let header = layout.header_rows.checked_sub(1).and_then(|index| table.row(index));
        let names = header.into_iter().flat_map(Row::cells).take(HEADER_COLUMNS).collect();
        Self {
            words: WordParser::new(layout, collector.letters()),
            layout,
            has_clues: layout.has_clues(),
            names,
            context,
            heading: layout.has_topic_headings.then(String::new),
            collector,
            budget,
            report,
            line: 0,
            status: Status::Played,
        }
    }

    pub fn read(&mut self, index: usize, row: Row, is_left_out: bool) -> Result<Outcome, Cause> {
        let start = self.collector.len();
        self.line = row.line;
        self.status = Status::Played;
        if index < self.layout.header_rows {
            self.status = Status::Header;
        } else if is_left_out {
            self.status = Status::LeftOut;
        } else if row.is_comment() {
            self.pass_comment(row);
        } else if row.is_rule() {
            self.status = Status::Comment;
        } else if self.layout.headings.contains(&index) {
            self.take_heading(row);
        } else if self.repeats_header(row) {
            self.status = Status::Header;
        } else if self.layout.role(0) == Role::Words {
            self.take_each_cell(row)?;
        } else {
            self.take_row(row)?;
        }
        let words = start..self.collector.len();
        if words.is_empty() && self.status == Status::Played {
            self.status = Status::Repeat;
        }
        Ok(Outcome { words, status: self.status })
    }

    /// `# Week 1` is surely a comment. `#hashtag`, `#,a sign` and `# of legs,four` may be entries.
    fn pass_comment(&mut self, row: Row) {
        self.status = Status::Comment;
        let mut cells = row.filled().map(|(_, cell)| cell);
        let first = cells.next().unwrap_or_default();
        let has_more_cells = cells.next().is_some();
        let is_usual = match first.trim_start_matches('#') {
            "" => !has_more_cells,
            _ if has_more_cells && self.layout.header_rows > 0 => false,
            text => text.starts_with(char::is_whitespace),
        };
        if !is_usual {
            self.report.note(Note::Comment { line: row.line, text: excerpt(first) });
        }
    }

    fn take_heading(&mut self, row: Row) {
        self.status = Status::Heading;
        if let Some(heading) = &mut self.heading {
            let cells: Vec<&str> = row.filled().map(|(_, cell)| cell).collect();
            *heading = excerpt(&cells.join(" "));
        }
    }

    /// As it does at the top of each page, or of each list that was pasted below another.
    fn repeats_header(&self, row: Row) -> bool {
        let is_same = self.names.len() > 1 && row.cells().eq(self.names.iter().copied());
        is_same || self.layout.header_rows > 0 && is_exact_header(row.cells())
    }

    fn take_each_cell(&mut self, row: Row) -> Result<(), Cause> {
        let mut has_word = false;
        for (column, cell) in row.filled() {
            let uncommented = before_comment(cell);
            let word = uncommented.unwrap_or(cell);
            if !(word.is_empty() || is_marker(word) || is_number(word)) {
                let is_named = matches!(self.layout.shape, Shape::WordsByTopic);
                let topic = self.names.get(column).copied().filter(|_| is_named);
                self.take(&Cells { word, topic: topic.unwrap_or_default(), ..Cells::default() })?;
                has_word = true;
            }
            if uncommented.is_some() {
                break;
            }
        }
        if !has_word {
            self.skip(row.filled().next().unwrap_or_default().1, Skip::NoWord);
        }
        Ok(())
    }

    fn take_row(&mut self, row: Row) -> Result<(), Cause> {
        let (mut cells, overflow) = self.sort_cells(row);
        if cells.word.is_empty() {
            self.skip(row.filled().next().unwrap_or_default().1, Skip::NoWord);
            return Ok(());
        } else if let Some(word) = before_comment(cells.word) {
            return self.take(&Cells { word, ..Cells::default() });
        }
        if self.layout.is_guess()
            && cells.clue.is_empty()
            && let Some((word, clue)) = split_at_slipped_dash(cells.word)
        {
            cells = Cells { word, clue, ..cells };
        }
        // A clue in the last column goes on in the cells after it, for want of quotation marks.
        let whole_clue;
        if !overflow.is_empty() {
            if self.ends_with_clue() && (self.layout.has_loose_commas || cells.clue.is_empty()) {
                let parts =
                    [cells.clue].into_iter().chain(overflow).filter(|part| !part.is_empty());
                whole_clue = parts.collect::<Vec<_>>().join(", ");
                cells.clue = &whole_clue;
            } else {
                self.report.note(Note::ExtraCells { line: self.line });
            }
        }
        self.take(&cells)
    }

    /// How many columns the table has. A row may have more cells.
    fn width(&self) -> usize {
        match &self.layout.shape {
            Shape::Named(roles) => roles.len(),
            &Shape::WordThenClue { width, .. } => width,
            _ => usize::MAX,
        }
    }

    fn ends_with_clue(&self) -> bool {
        self.width().checked_sub(1).is_some_and(|last| self.layout.role(last) == Role::Clue)
    }

    /// Puts each cell where its column says, and gives those that are past the last column.
    fn sort_cells<'row>(&self, row: Row<'row>) -> (Cells<'row>, Vec<&'row str>) {
        let mut cells = Cells::default();
        let mut overflow = Vec::new();
        let shift = self.shift(row);
        for (column, cell) in row.filled() {
            let Some(column) = column.checked_add_signed(shift) else { continue };
            match self.layout.role(column) {
                _ if column >= self.width() && cell.starts_with('#') => break,
                _ if column >= self.width() => overflow.push(cell),
                Role::Word => cells.word = cell,
                Role::Clue => cells.clue = cell,
                Role::Topic => cells.topic = cell,
                Role::Vocabulary => cells.vocabulary = cell,
                Role::Article => cells.article = cell,
                Role::Translation => cells.translation = cell,
                Role::Answers => cells.answers = cell,
                Role::Skip | Role::Words => {}
            }
        }
        overflow.retain(|cell| cell.contains(char::is_alphabetic));
        (cells, overflow)
    }

    /// Without a header, some rows may be numbered and others not. This moves such a row into line.
    fn shift(&self, row: Row) -> isize {
        let Shape::WordThenClue { word, .. } = self.layout.shape else { return 0 };
        let Some((first, cell)) = row.filled().next() else { return 0 };
        let own = match first {
            _ if is_marker(cell) && first == word => first + 1,
            _ if !is_marker(cell) && self.layout.numbering.is_column => first.min(word),
            _ => word,
        };
        word.cast_signed() - own.cast_signed()
    }

    fn take(&mut self, cells: &Cells) -> Result<(), Cause> {
        let Parsed { word, answers, mut cut } = match self.words.parse(cells.word) {
            Ok(parsed) => parsed,
            Err(cause) => {
                self.skip(cells.word, cause);
                return Ok(());
            }
        };
        let mut cells = *cells;
        let both_clues;
        if let Some(note) = cell::closing_note(cells.word) {
            if self.layout.word_cells.have_clues && cells.clue.is_empty() {
                cells.clue = note;
            } else if self.layout.word_cells.have_clues && !is_about_form(note) {
                both_clues = format!("{note}; {}", cells.clue);
                cells.clue = &both_clues;
            } else if cells.clue.is_empty() && !self.has_clues && !is_about_form(note) {
                cut = cut.or(Some(Cut::Brackets));
            }
        }
        if let Some(cut) = cut {
            self.report.shorten(cut, self.line, cells.word, word.written());
        }
        if has_turkish_i(word.written()) && word.letters() == Letters::default() {
            self.report.note(Note::DotlessI);
        }
        let entry = self.entry(&cells, &word, &answers);
        let texts =
            [entry.word(), entry.clue(), entry.topic(), entry.article(), entry.translation()];
        self.budget.spend(texts.iter().map(|text| text.len()).sum())?;
        match self.collector.add(&word, entry) {
            Added::New | Added::Joined => {}
            Added::InOtherTopic => self.skip(word.written(), Skip::Duplicate),
            Added::TooLong => self.report.note(Note::LongClue { line: self.line }),
        }
        Ok(())
    }

    fn skip(&mut self, text: &str, cause: Skip) {
        self.report.skip(self.context.sheet, self.line, text, cause);
        if self.status == Status::Played {
            self.status = Status::Skipped(cause);
        }
    }

    /// The topic of a row that has none of its own.
    fn topic_around(&self) -> String {
        let RowContext { outline, sheet } = self.context;
        let marked = outline.map(|outline| outline.above(self.line));
        let headings = self.heading.as_deref().into_iter().chain(marked);
        // A heading such as `B` would give the first letter away.
        let topic = headings.map(cell::without_ornaments).find(|name| name.len() > 1);
        topic.unwrap_or(sheet).to_owned()
    }

    fn entry(&mut self, cells: &Cells, word: &Word, answers: &[String]) -> Entry {
        let topic = match cells.topic {
            "" => self.label(&self.topic_around()),
            own => self.label(own),
        };
        let clue = self.label(cells.clue);
        let answers = answers.iter().map(String::as_str).chain(cells.answers.split_terminator('/'));
        let details = Details {
            vocabulary: Vocabulary::named(cells.vocabulary),
            article: self.label(cells.article).into(),
            translation: self.label(cells.translation).into(),
            other_answers: other_answers(word, answers),
        };
        Entry::new(word.written(), &clue, &topic.to_lowercase(), details)
    }

    fn label(&mut self, cell: &str) -> String {
        if cell == "\"" {
            self.report.note(Note::Ditto { line: self.line });
        }
        let cell = plain_cell(cell);
        if cell.chars().count() <= LONGEST_CLUE {
            return cell::tidy_label(cell);
        }
        self.report.note(Note::LongClue { line: self.line });
        cell::tidy_label(&cell.chars().take(LONGEST_CLUE).collect::<String>())
    }
}

/// Those of `answers` that could be played in place of `word`.
fn other_answers<'a>(word: &Word, answers: impl Iterator<Item = &'a str>) -> Box<[Box<str>]> {
    let playable = answers.filter_map(|answer| Word::parse(answer, word.letters()).ok());
    let others = playable.filter(|answer| answer.as_str() != word.as_str());
    others.map(|answer| answer.written().into()).collect()
}

fn has_turkish_i(word: &str) -> bool {
    !word.is_ascii() && word.contains(['İ', 'ı'])
}

/// In a typed list, a dash may have slipped in for the separator.
fn split_at_slipped_dash(cell: &str) -> Option<(&str, &str)> {
    let (word, clue) = cell::SPACED_DASHES.iter().find_map(|dash| cell.split_once(dash))?;
    let is_in_note = word.rfind(['(', '[']) > word.rfind([')', ']']);
    (word.contains(char::is_alphabetic) && !is_in_note).then_some((word, clue))
}
