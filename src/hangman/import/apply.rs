//! Step three: each row gives words, or is skipped for a reason. Whatever is dropped is reported.

use super::cell::{self, before_comment, is_marker, is_number};
use super::collect::Collector;
use super::csv_file::plain_cell;
use super::error::Cause;
use super::layout::{Layout, Shape};
use super::limits::{Allowance, HEADER_COLUMNS, LONGEST_CLUE};
use super::names::is_exact_header;
use super::options::Role;
use super::outcome::{Outcome, Status};
use super::report::{Cut, Note, Report, Skip, excerpt};
use super::table::{Row, Table};
use super::word_cell::{Parsed, WordParser};
use crate::hangman::game::{Letters, Word};
use crate::hangman::words::{Details, Entry, Vocabulary};

/// Reads the rows of one table into a list.
pub struct RowReader<'a> {
    layout: &'a Layout,
    /// The cells of the last header row.
    names: Vec<&'a str>,
    /// The topic of rows that have none. Empty, unless several sheets are read.
    sheet: &'a str,
    collector: &'a mut Collector,
    allowance: &'a mut Allowance,
    report: &'a mut Report,
    /// The line and the status of the row that is being read.
    line: usize,
    status: Status,
    words: WordParser<'a>,
    /// For each column, whether its unused text has been reported.
    is_reported: Vec<bool>,
}

/// Where the words of a table go.
pub struct Output<'a> {
    pub collector: &'a mut Collector,
    pub allowance: &'a mut Allowance,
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
        sheet: &'a str,
        Output { collector, allowance, report }: Output<'a>,
    ) -> Self {
        let header = layout.header_rows.checked_sub(1).and_then(|index| table.row(index));
        let names = header.into_iter().flat_map(Row::cells).take(HEADER_COLUMNS).collect();
        Self {
            words: WordParser::new(layout, collector.letters()),
            layout,
            names,
            sheet,
            collector,
            allowance,
            report,
            line: 0,
            status: Status::Played,
            is_reported: vec![false; table.width().min(HEADER_COLUMNS)],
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
        } else if self.layout.role(0) == Role::Words {
            self.take_each_cell(row)?;
        } else {
            self.take_row(row)?;
        }
        Ok(Outcome { words: start..self.collector.len(), status: self.status })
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

    fn take_each_cell(&mut self, row: Row) -> Result<(), Cause> {
        let mut last_word = None;
        for (column, cell) in row.filled() {
            let uncommented = before_comment(cell);
            let word = uncommented.unwrap_or(cell);
            if !(word.is_empty() || is_marker(word) || is_number(word)) {
                let is_named = matches!(self.layout.shape, Shape::WordsByTopic);
                let topic = self.names.get(column).copied().filter(|_| is_named);
                self.take(&Cells { word, topic: topic.unwrap_or_default(), ..Cells::default() })?;
                last_word = Some(word);
            }
            if uncommented.is_some() {
                let word = last_word.unwrap_or(word);
                let comment = &cell[cell.find('#').unwrap_or_default()..];
                self.report.shorten(Cut::Comment, row.line, &format!("{word} {comment}"), word);
                break;
            }
        }
        if last_word.is_none() {
            self.skip(row.filled().next().unwrap_or_default().1, Skip::NoWord);
        }
        Ok(())
    }

    fn take_row(&mut self, row: Row) -> Result<(), Cause> {
        let mut cells = self.sort_cells(row);
        if self.layout.header_rows > 0 && is_exact_header(row.cells()) {
            self.skip(cells.word, Skip::Header);
            return Ok(());
        } else if cells.word.is_empty() {
            self.skip(row.filled().next().unwrap_or_default().1, Skip::NoWord);
            return Ok(());
        } else if let Some(word) = before_comment(cells.word) {
            self.report.shorten(Cut::Comment, row.line, cells.word, word);
            return self.take(&Cells { word, ..Cells::default() });
        }
        let is_guess = self.layout.is_guess();
        if is_guess
            && cells.clue.is_empty()
            && let Some((word, clue)) = split_at_slipped_dash(cells.word)
        {
            cells = Cells { word, clue, ..cells };
        }
        let was_empty = self.collector.len() == 0;
        self.take(&cells)?;
        let opens_list = was_empty && self.collector.len() > 0;
        if opens_list && is_guess && cells.clue.is_empty() {
            self.report.note(Note::MaybeTitle { line: row.line });
        }
        Ok(())
    }

    /// Puts each cell where its column says, and reports those that have no place.
    fn sort_cells<'row>(&mut self, row: Row<'row>) -> Cells<'row> {
        let mut cells = Cells::default();
        let mut word_column = None;
        for (column, cell) in row.filled() {
            let role = match &self.layout.shape {
                Shape::Named(roles) => roles.get(column).copied().flatten(),
                &Shape::WordThenClue(usual) => {
                    // Without a header, some rows may be numbered and others not.
                    let word = *word_column.get_or_insert_with(|| {
                        if is_marker(cell) { column + 1 } else { usual.min(column) }
                    });
                    match column.checked_sub(word) {
                        None => Some(Role::Skip),
                        Some(0) => Some(Role::Word),
                        Some(1) => Some(Role::Clue),
                        Some(_) => None,
                    }
                }
                _ => Some(self.layout.role(column)),
            };
            match role {
                Some(Role::Word) => cells.word = cell,
                Some(Role::Clue) => cells.clue = cell,
                Some(Role::Topic) => cells.topic = cell,
                Some(Role::Vocabulary) if Vocabulary::named(cell).is_some() => {
                    cells.vocabulary = cell;
                }
                Some(Role::Article) => cells.article = cell,
                Some(Role::Translation) => cells.translation = cell,
                Some(Role::Answers) => cells.answers = cell,
                Some(Role::Skip | Role::Words) => {}
                Some(Role::Vocabulary) | None => self.ignore(column, cell),
            }
        }
        cells
    }

    fn ignore(&mut self, column: usize, cell: &str) {
        let is_past_header = !self.names.is_empty() && column >= self.names.len();
        if self.layout.is_guess() || is_past_header || column >= self.is_reported.len() {
            self.report.note(Note::ExtraCells { line: self.line });
        } else if !self.is_reported[column] && cell.contains(char::is_alphabetic) {
            self.is_reported[column] = true;
            self.report.ignore(column + 1, self.names.get(column).unwrap_or(&""));
        }
    }

    fn take(&mut self, cells: &Cells) -> Result<(), Cause> {
        let Parsed { word, answers, cuts } = match self.words.parse(cells.word) {
            Ok(parsed) => parsed,
            Err(cause) => {
                self.skip(cells.word, cause);
                return Ok(());
            }
        };
        for cut in cuts {
            self.report.shorten(cut, self.line, cells.word, word.written());
        }
        if has_turkish_i(word.written()) && word.letters() == Letters::default() {
            self.report.note(Note::DotlessI);
        }
        let entry = self.entry(cells, &word, &answers);
        let texts = [&*entry.word, &entry.clue, &entry.topic, entry.article(), entry.translation()];
        self.allowance.spend(texts.iter().map(|text| text.len()).sum())?;
        if !self.collector.add(&word, entry) {
            self.skip(word.written(), Skip::Duplicate);
        }
        Ok(())
    }

    fn skip(&mut self, text: &str, cause: Skip) {
        self.report.skip(self.sheet, self.line, text, cause);
        self.status.skip(cause);
    }

    fn entry(&mut self, cells: &Cells, word: &Word, answers: &[String]) -> Entry {
        let topic = if cells.topic.is_empty() { self.sheet } else { cells.topic };
        let topic = self.label(topic).to_lowercase();
        let clue = self.label(cells.clue);
        let answers = answers.iter().map(String::as_str).chain(cells.answers.split_terminator('/'));
        let details = Details {
            vocabulary: Vocabulary::named(cells.vocabulary),
            article: self.label(cells.article).into(),
            translation: self.label(cells.translation).into(),
            other_answers: other_answers(word, answers),
        };
        Entry::new(word.written(), &clue, &topic, details)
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
