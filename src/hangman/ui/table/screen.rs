//! The table screen's state, and what input does to it.

use std::path::{self, Path};

use super::action::{Action, Page, Question};
use super::cell_editor::CellEditor;
use super::dialog::Dialog;
use super::reading::{Correction, Line, Reading, roles};
use super::splitter::Splitter;
use crate::hangman::import::{self, Cause, File, Loaded, Options, Role, RowSeparator, Separator};
use crate::hangman::words::Language;
use crate::i18n::msg;
use crate::terminal::{Arrow, Buttons, Input, Notice, Tone};

/// How many lines a turn of the wheel moves.
const WHEEL_LINES: usize = 3;

/// How the player left the table screen.
pub enum Finish {
    Use(Box<Loaded>),
    Save(Box<Loaded>),
    Cancel,
    /// Back to the text area.
    EditText,
}

pub struct TableScreen {
    pub(super) reading: Reading,
    /// The marked line and column, and the first of each that is in view.
    pub(super) line: usize,
    pub(super) column: usize,
    pub(super) first_line: usize,
    pub(super) first_column: usize,
    /// How many lines were in view.
    pub(super) page: usize,
    pub(super) dialog: Option<Dialog>,
    pub(super) panel: Option<Panel>,
    /// How it was before each correction, with the latest last.
    history: Vec<Earlier>,
    /// The answer to the last action.
    pub(super) notice: Option<Notice>,
    pub(super) buttons: Buttons<Action>,
}

/// What stands under the table in place of the notes, and takes the keys.
pub enum Panel {
    Cell(CellEditor),
    /// The table shows what the split would give, so the real reading waits here.
    Split {
        splitter: Splitter,
        unsplit: Option<Box<Reading>>,
    },
}

struct Earlier {
    options: Options,
    line: usize,
    column: usize,
}

impl TableScreen {
    /// Fails if the file has no row to show.
    pub fn open(file: File, options: Options, language: Language) -> Result<Self, import::Error> {
        Ok(Self {
            reading: with_rows(Reading::new(file, options, language))?,
            line: 0,
            column: 0,
            first_line: 0,
            first_column: 0,
            page: 1,
            dialog: None,
            panel: None,
            history: Vec::new(),
            notice: None,
            buttons: Buttons::default(),
        })
    }

    /// Shows why the list was not taken.
    pub fn refuse(&mut self, cause: String) {
        self.notice = Some(Tone::Bad.on(cause));
    }

    /// The list as it is shown, unless it has no word.
    pub fn loaded(&self) -> Option<&Loaded> {
        self.reading.loaded()
    }

    pub fn typed_text(&self) -> Option<&str> {
        self.reading.file.typed_text()
    }

    /// Shows the typed text after a change to it, with the corrections that were made before.
    pub fn show_text(&mut self, text: &str) -> Result<(), import::Error> {
        self.reading = with_rows(self.reading.of_changed_text(text))?;
        self.history.clear();
        self.keep_mark_in_table();
        Ok(())
    }

    /// From here on it is the saved file that is shown and played, so a command line can name it.
    pub fn show_saved(&mut self, path: &Path) {
        let in_full = path::absolute(path).unwrap_or_else(|_| path.to_owned());
        self.notice = Some(Tone::Good.on(msg!("hangman-table-saved", path = in_full.display())));
        self.show(File::open(path).and_then(|file| self.reading.of_file(file)));
        self.history.clear();
    }

    pub fn handle(&mut self, input: &Input) -> Option<Finish> {
        if *input == Input::Interrupt && self.panel.is_none() {
            return Some(Finish::Cancel);
        } else if !matches!(input, Input::Hover(_) | Input::Redraw) {
            self.notice = None;
        }
        if let Input::Click(position) = input
            && let Some(action) = self.buttons.at(*position)
        {
            return self.act(action);
        }
        if self.panel.is_some() {
            self.handle_in_panel(input);
            None
        } else if self.dialog.is_some() {
            self.handle_in_dialog(input)
        } else {
            self.handle_in_table(input)
        }
    }

    pub(super) fn marked(&self) -> Line {
        self.reading.line(self.line).expect("a reading has rows, and the mark stays on one")
    }

    pub(super) fn handle_in_table(&mut self, input: &Input) -> Option<Finish> {
        let header_rows = self.reading.sheet(self.marked().sheet).layout.header_rows;
        match input {
            Input::Escape if self.typed_text().is_some() => return Some(Finish::EditText),
            Input::Escape => return Some(Finish::Cancel),
            Input::Enter => match self.reading.loaded() {
                Some(loaded) => return Some(Finish::Use(loaded.clone().into())),
                None => self.refuse(msg!("hangman-table-no-words")),
            },
            Input::Tab => self.correct(Correction::Swap),
            Input::Delete => self.correct(Correction::LeaveOut),
            Input::Char('+') => self.correct(Correction::HeaderRows(Some(header_rows + 1))),
            Input::Char('-') => {
                self.correct(Correction::HeaderRows(Some(header_rows.saturating_sub(1))));
            }
            Input::Char(typed) => return self.act(Action::of_char(*typed)?),
            Input::Arrow(Arrow::Up) => self.line = self.line.saturating_sub(1),
            Input::Arrow(Arrow::Down) => self.line += 1,
            Input::Arrow(Arrow::Left) => self.column = self.column.saturating_sub(1),
            Input::Arrow(Arrow::Right) => self.column += 1,
            Input::PageUp => self.scroll_up(self.page),
            Input::PageDown => self.scroll_down(self.page),
            Input::WheelUp => self.scroll_up(WHEEL_LINES),
            Input::WheelDown => self.scroll_down(WHEEL_LINES),
            Input::Home => self.line = 0,
            Input::End => self.line = usize::MAX,
            _ => {}
        }
        self.keep_mark_in_table();
        None
    }

    fn handle_in_dialog(&mut self, input: &Input) -> Option<Finish> {
        match (self.dialog.as_mut()?, input) {
            (_, Input::Escape) | (Dialog::Notes { .. }, Input::Enter) => self.dialog = None,
            (Dialog::Menu { menu, .. }, _) => {
                let action = menu.handle(input)?;
                self.dialog = None;
                return self.act(action);
            }
            (Dialog::Question { question, field }, _) => {
                let question = *question;
                let answer = field.edit(input).filter(|answer| !answer.is_empty())?;
                self.answer(question, &answer);
            }
            (Dialog::Notes { scroll }, Input::Arrow(Arrow::Up) | Input::WheelUp) => {
                *scroll = scroll.saturating_sub(1);
            }
            (Dialog::Notes { scroll }, Input::Arrow(Arrow::Down) | Input::WheelDown) => {
                *scroll += 1;
            }
            (Dialog::Notes { .. }, _) => {}
        }
        None
    }

    fn act(&mut self, action: Action) -> Option<Finish> {
        match action {
            Action::Key(input) => return self.handle(&input),
            Action::Mark { line, column }
                if (line, column) == (Some(self.line), Some(self.column)) =>
            {
                self.edit_cell();
            }
            Action::Mark { line, column } => {
                self.line = line.unwrap_or(self.line);
                self.column = column.unwrap_or(self.column);
            }
            Action::Tick(line) => {
                self.line = line;
                self.correct(Correction::LeaveOut);
            }
            Action::AskRole(column) => {
                self.column = column;
                return self.act(Action::Open(Page::Role));
            }
            Action::Correct(correction) => self.correct(correction),
            Action::Open(page) => {
                self.dialog = Some(Dialog::open(page, &self.reading, self.marked(), self.column));
            }
            Action::EditCell => self.edit_cell(),
            Action::AddRow => self.add_row(),
            Action::SplitColumn => self.split_column(),
            Action::Sign(sign) => self.choose_sign(sign),
            Action::NextSkipped => match self.reading.skipped_after(self.line) {
                Some(line) => self.mark_word_of(line),
                None => self.notice = Some(Tone::Good.on(msg!("hangman-edit-none-skipped"))),
            },
            Action::Undo => self.undo(),
            Action::Save => match self.reading.loaded() {
                Some(loaded) => return Some(Finish::Save(loaded.clone().into())),
                None => self.refuse(msg!("hangman-table-no-words")),
            },
            Action::EditText => return Some(Finish::EditText),
        }
        self.keep_mark_in_table();
        None
    }

    fn answer(&mut self, question: Question, answer: &str) {
        self.dialog = None;
        match question {
            Question::Separator => self.correct(Correction::Separator(Separator::named(answer))),
            Question::RowSeparator => {
                self.correct(Correction::RowSeparator(RowSeparator::named(answer)));
            }
        }
    }

    pub(super) fn correct(&mut self, correction: Correction) {
        let has_clue = roles(self.reading.sheet(self.marked().sheet)).contains(&Role::Clue);
        if correction == Correction::Swap && !has_clue {
            return self.refuse(msg!("hangman-table-no-clue-column"));
        }
        let is_other_sheet = matches!(correction, Correction::Sheet(_));
        let Self { line, column, .. } = *self;
        let earlier = Earlier { options: self.reading.options.clone(), line, column };
        self.show(self.reading.corrected(correction, self.marked(), column));
        if self.reading.options != earlier.options {
            self.history.push(earlier);
        }
        if is_other_sheet {
            self.line = 0;
        }
    }

    fn undo(&mut self) {
        let Some(Earlier { options, line, column }) = self.history.pop() else {
            return self.refuse(msg!("hangman-edit-nothing-to-undo"));
        };
        (self.line, self.column) = (line, column);
        self.show(self.reading.with_options(options));
    }

    /// Marks a line, in the column of its word.
    pub(super) fn mark_word_of(&mut self, line: usize) {
        self.line = line;
        let roles = roles(self.reading.sheet(self.marked().sheet));
        self.column = roles.iter().position(|&role| role == Role::Word).unwrap_or_default();
    }

    /// Takes a new reading, or keeps the old one and says what is wrong with the new.
    fn show(&mut self, reading: Result<Reading, import::Error>) {
        match with_rows(reading) {
            Ok(reading) => self.reading = reading,
            Err(error) => self.refuse(error.to_string()),
        }
        self.keep_mark_in_table();
    }

    fn scroll_up(&mut self, lines: usize) {
        self.line = self.line.saturating_sub(lines);
        self.first_line = self.first_line.saturating_sub(lines);
    }

    fn scroll_down(&mut self, lines: usize) {
        self.line += lines;
        self.first_line += lines;
    }

    pub(super) fn keep_mark_in_table(&mut self) {
        self.line = self.line.min(self.reading.line_count() - 1);
        let columns = roles(self.reading.sheet(self.marked().sheet)).len();
        self.column = self.column.min(columns.saturating_sub(1));
    }
}

pub(super) fn with_rows(reading: Result<Reading, import::Error>) -> Result<Reading, import::Error> {
    let reading = reading?;
    if reading.review.sheets.iter().all(|sheet| sheet.table.is_empty()) {
        return Err(import::Error::new(&reading.file.path, Cause::Empty));
    }
    Ok(reading)
}
