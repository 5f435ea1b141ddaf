//! The table screen's state, and what input does to it.

use std::io::ErrorKind;
use std::path::{self, Path};

use super::action::{Action, Page, Question};
use super::dialog::Dialog;
use super::reading::{Correction, Line, Reading, roles};
use crate::hangman::files::{self, Existing};
use crate::hangman::import::{self, Cause, File, Loaded, Options, Role, RowSeparator, Separator};
use crate::hangman::ui::typed_path::typed_csv_path;
use crate::hangman::words::Language;
use crate::i18n::{file_error, msg};
use crate::terminal::{Arrow, Buttons, Input, Notice, Tone};

/// How many lines a turn of the wheel moves.
const WHEEL_LINES: usize = 3;

/// How the player left the table screen.
pub enum Finish {
    Use(Box<Loaded>),
    Cancel,
    /// Back to the text area, with the text that was typed.
    EditText(String),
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
    /// The answer to the last action.
    pub(super) notice: Option<Notice>,
    pub(super) buttons: Buttons<Action>,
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
            notice: None,
            buttons: Buttons::default(),
        })
    }

    /// Shows why the list was not taken.
    pub fn refuse(&mut self, cause: String) {
        self.notice = Some(Tone::Bad.on(cause));
    }

    pub fn handle(&mut self, input: &Input) -> Option<Finish> {
        if *input == Input::Interrupt {
            return Some(Finish::Cancel);
        } else if !matches!(input, Input::Hover(_) | Input::Redraw) {
            self.notice = None;
        }
        if let Input::Click(position) = input
            && let Some(action) = self.buttons.at(*position)
        {
            return self.act(action);
        }
        if self.dialog.is_some() {
            self.handle_in_dialog(input)
        } else {
            self.handle_in_table(input)
        }
    }

    pub(super) fn marked(&self) -> Line {
        self.reading.line(self.line).expect("a reading has rows, and the mark stays on one")
    }

    fn handle_in_table(&mut self, input: &Input) -> Option<Finish> {
        let header_rows = self.reading.sheet(self.marked().sheet).layout.header_rows;
        match input {
            Input::Escape => {
                let typed = self.reading.file.typed_text().map(str::to_owned);
                return Some(typed.map_or(Finish::Cancel, Finish::EditText));
            }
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
            Action::Open(Page::Ask(Question::FileName)) if self.reading.loaded().is_none() => {
                self.refuse(msg!("hangman-table-no-words"));
            }
            Action::Open(page) => {
                self.dialog = Some(Dialog::open(page, &self.reading, self.marked(), self.column));
            }
            Action::EditText => {
                return self.reading.file.typed_text().map(|text| Finish::EditText(text.into()));
            }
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
            Question::FileName => self.save(answer),
        }
    }

    fn correct(&mut self, correction: Correction) {
        let has_clue = roles(self.reading.sheet(self.marked().sheet)).contains(&Role::Clue);
        if correction == Correction::Swap && !has_clue {
            return self.refuse(msg!("hangman-table-no-clue-column"));
        }
        let is_other_sheet = matches!(correction, Correction::Sheet(_));
        self.show(self.reading.corrected(correction, self.marked(), self.column));
        if is_other_sheet {
            self.line = 0;
        }
    }

    /// From here on it is the saved file that is shown and played, so a command line can name it.
    fn save(&mut self, name: &str) {
        let Some(loaded) = self.reading.loaded() else { return };
        // A bare name is one in the list's own folder.
        let list = &self.reading.file.path;
        let folder = list.parent().filter(|_| list.is_file()).unwrap_or(Path::new(""));
        let path = folder.join(typed_csv_path(name));
        if let Err(cause) = files::write_whole(&path, &loaded.to_csv(), Existing::Keep) {
            self.refuse(if cause.kind() == ErrorKind::AlreadyExists {
                msg!("hangman-table-exists", path = path.display())
            } else {
                msg!("hangman-table-not-saved", path = path.display(), cause = file_error(&cause))
            });
            let page = Page::Ask(Question::FileName);
            self.dialog = Some(Dialog::open(page, &self.reading, self.marked(), self.column));
            return;
        }
        let in_full = path::absolute(&path).unwrap_or_else(|_| path.clone());
        self.notice = Some(Tone::Good.on(msg!("hangman-table-saved", path = in_full.display())));
        self.show(File::open(&path).and_then(|file| self.reading.of_file(file)));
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

    fn keep_mark_in_table(&mut self) {
        self.line = self.line.min(self.reading.line_count() - 1);
        let columns = roles(self.reading.sheet(self.marked().sheet)).len();
        self.column = self.column.min(columns.saturating_sub(1));
    }
}

fn with_rows(reading: Result<Reading, import::Error>) -> Result<Reading, import::Error> {
    let reading = reading?;
    if reading.review.sheets.iter().all(|sheet| sheet.table.is_empty()) {
        return Err(import::Error { path: reading.file.path, cause: Cause::Empty });
    }
    Ok(reading)
}
