//! The menus, questions and notes that open on top of the table.

use super::action::{Action, Page, Question, ROLES};
use super::reading::{Correction, Line, Reading};
use crate::hangman::import::{Charset, RowSeparator, Separator, Split};
use crate::hangman::wording::{role_choice, role_name, separator_name, split_name};
use crate::i18n::msg;
use crate::terminal::{Field, Menu, MenuItem};

/// The fewest header rows that the menu goes up to. It also reaches the marked row.
const OFFERED_HEADER_ROWS: usize = 9;
const MOST_OFFERED_HEADER_ROWS: usize = 200;
const ENCODINGS: [&str; 19] = [
    "utf-8",
    "utf-16le",
    "windows-1252",
    "macintosh",
    "windows-1250",
    "iso-8859-2",
    "windows-1251",
    "koi8-r",
    "x-mac-cyrillic",
    "windows-1253",
    "windows-1254",
    "windows-1255",
    "windows-1256",
    "windows-1257",
    "windows-874",
    "shift_jis",
    "gbk",
    "big5",
    "euc-kr",
];

pub enum Dialog {
    Menu { title: String, menu: Menu<Action> },
    Question { question: Question, field: Field },
    Notes { scroll: usize },
}

impl Dialog {
    pub fn open(page: Page, reading: &Reading, line: Line, column: usize) -> Self {
        let options = &reading.options;
        let sheet = reading.sheet(line.sheet);
        let automatic = || msg!("hangman-table-automatic");
        let (title, items, present) = match page {
            Page::Notes => return Self::Notes { scroll: 0 },
            Page::Ask(question) => return Self::Question { question, field: Field::default() },
            Page::More => {
                let menu = Menu::new(more(reading, line, column));
                return Self::Menu { title: msg!("hangman-table-more"), menu };
            }
            Page::Role => {
                let items = ROLES.map(|role| correct(role_choice(role), Correction::Role(role)));
                let present = Correction::Role(sheet.layout.role(column));
                (msg!("hangman-table-column", number = column + 1), items.to_vec(), present)
            }
            Page::HeaderRows => {
                let most = line.row.map_or(0, |row| row + 1).max(sheet.layout.header_rows);
                let most = most.clamp(OFFERED_HEADER_ROWS, MOST_OFFERED_HEADER_ROWS);
                let count =
                    |rows: usize| correct(rows.to_string(), Correction::HeaderRows(Some(rows)));
                let mut items: Vec<_> = (0..=most.min(sheet.table.len())).map(count).collect();
                items.push(correct(automatic(), Correction::HeaderRows(None)));
                let present = Correction::HeaderRows(Some(sheet.layout.header_rows));
                (msg!("hangman-table-header-rows"), items, present)
            }
            Page::Separator => {
                let present = Correction::Separator(options.separator.clone());
                (msg!("hangman-table-separator"), separators(), present)
            }
            Page::RowSeparator => {
                let present = Correction::RowSeparator(options.row_separator.clone());
                (msg!("hangman-table-row-separator"), row_separators(), present)
            }
            Page::Sheet => {
                let mut items = vec![correct(msg!("hangman-table-all"), Correction::Sheet(None))];
                for name in &reading.review.sheet_names {
                    items.push(correct(name.clone(), Correction::Sheet(Some(name.clone()))));
                }
                (msg!("hangman-table-sheet"), items, Correction::Sheet(options.sheet.clone()))
            }
            Page::Encoding => {
                let mut items = vec![correct(automatic(), Correction::Encoding(None))];
                for encoding in ENCODINGS.iter().filter_map(|name| Charset::named(name)) {
                    items.push(correct(encoding.to_string(), Correction::Encoding(Some(encoding))));
                }
                (msg!("hangman-table-encoding"), items, Correction::Encoding(options.encoding))
            }
        };
        let present = Action::Correct(present);
        let marked = items.iter().position(|(_, action)| *action == present).unwrap_or_default();
        let items = items.into_iter().map(|(label, action)| MenuItem::new(label, action));
        Self::Menu { title, menu: Menu::new(items).marking(Some(marked)) }
    }
}

fn correct(label: String, correction: Correction) -> (String, Action) {
    (label, Action::Correct(correction))
}

fn separators() -> Vec<(String, Action)> {
    let texts = ["\t", ",", ";", "|", " - ", ":", "="].map(|text| Separator::Text(text.to_owned()));
    let mut items = vec![correct(msg!("hangman-table-automatic"), Correction::Separator(None))];
    for separator in
        texts.into_iter().chain([Separator::Space, Separator::Newline, Separator::None])
    {
        let name = split_name(&Split::At(separator.clone()));
        items.push(correct(name, Correction::Separator(Some(separator))));
    }
    items.push((msg!("hangman-table-other-text"), Action::Open(Page::Ask(Question::Separator))));
    items
}

fn row_separators() -> Vec<(String, Action)> {
    let mut items = vec![correct(separator_name("\n"), Correction::RowSeparator(None))];
    for text in ["\n\n", ";", ",", "|"] {
        items.push(correct(
            separator_name(text),
            Correction::RowSeparator(RowSeparator::named(text)),
        ));
    }
    items.push((msg!("hangman-table-other-text"), Action::Open(Page::Ask(Question::RowSeparator))));
    items
}

/// The parts of the reading that have a key of their own.
pub fn main_settings(reading: &Reading, line: Line) -> Vec<Setting> {
    let sheet = reading.sheet(line.sheet);
    let mut settings = vec![Setting {
        key: 'H',
        page: Page::HeaderRows,
        name: msg!("hangman-table-header-rows"),
        value: sheet.layout.header_rows.to_string(),
    }];
    if has_lines(reading, line) {
        // A plain list is split at tabs, of which it has none.
        let is_whole = sheet.table.width() == 1
            && sheet.split == Some(Split::Delimiter(b'\t'))
            && reading.options.separator.is_none();
        let split = sheet.split.as_ref().filter(|_| !is_whole);
        settings.push(Setting {
            key: 'S',
            page: Page::Separator,
            name: msg!("hangman-table-separator"),
            value: split_name(split.unwrap_or(&Split::At(Separator::None))),
        });
    }
    if reading.review.sheet_names.len() > 1 {
        settings.push(Setting {
            key: 'F',
            page: Page::Sheet,
            name: msg!("hangman-table-sheet"),
            value: reading.options.sheet.clone().unwrap_or_else(|| msg!("hangman-table-all")),
        });
    }
    settings
}

pub struct Setting {
    pub key: char,
    pub page: Page,
    pub name: String,
    pub value: String,
}

fn has_lines(reading: &Reading, line: Line) -> bool {
    let sheet = reading.sheet(line.sheet);
    sheet.split.is_some() || sheet.table.width() == 1 || reading.review.is_plain_text
}

/// All that the screen can do, for the mouse and for a screen too small to show every hint.
fn more(reading: &Reading, line: Line, column: usize) -> Vec<MenuItem<Action>> {
    let options = &reading.options;
    let open = |name: String, page| MenuItem::new(name, Action::Open(page));
    let correct = |name: String, correction| MenuItem::new(name, Action::Correct(correction));
    let role = role_name(reading.sheet(line.sheet).layout.role(column));
    let mut items = vec![
        open(msg!("hangman-table-column", number = column + 1), Page::Role).with_value(role),
        MenuItem::new(msg!("hangman-edit-cell"), Action::EditCell),
        MenuItem::new(msg!("hangman-edit-add-row"), Action::AddRow),
        MenuItem::new(msg!("hangman-edit-split"), Action::SplitColumn),
        MenuItem::new(msg!("hangman-edit-next-skipped"), Action::NextSkipped),
        MenuItem::new(msg!("hangman-edit-undo"), Action::Undo),
    ];
    for Setting { page, name, value, .. } in main_settings(reading, line) {
        items.push(open(name, page).with_value(value));
    }
    if has_lines(reading, line) {
        let value = separator_name(options.row_separator.as_ref().map_or("\n", |end| &end.0));
        items.push(open(msg!("hangman-table-row-separator"), Page::RowSeparator).with_value(value));
    }
    let is_typed = reading.file.typed_text().is_some();
    if let Some(encoding) = reading.review.encoding.filter(|_| !is_typed) {
        items
            .push(open(msg!("hangman-table-encoding"), Page::Encoding).with_value(encoding.name()));
    }
    if reading.can_borrow_clues() {
        let value =
            if options.borrow_clues { msg!("hangman-menu-on") } else { msg!("hangman-menu-off") };
        let switch = Correction::BorrowClues(!options.borrow_clues);
        items.push(correct(msg!("hangman-table-borrow-clues"), switch).with_value(value));
    }
    items.push(correct(msg!("hangman-table-swap"), Correction::Swap));
    items.push(correct(msg!("hangman-table-leave-out"), Correction::LeaveOut));
    items.push(open(msg!("hangman-table-notes"), Page::Notes));
    items.push(MenuItem::new(msg!("hangman-table-save"), Action::Save));
    if is_typed {
        items.push(MenuItem::new(msg!("hangman-table-edit"), Action::EditText));
    }
    items
}
