//! Writing CSV whose cells stay text in a spreadsheet.

use crate::hangman::words::{Entry, WordList};

/// The columns of a saved list. Those after the first two are written only if they hold anything.
const COLUMNS: [&str; 7] =
    ["Word", "Clue", "Topic", "Vocabulary", "Article", "Translation", "Other answers"];

/// A cell that a spreadsheet takes as text, and not as a formula or the start of a quotation.
pub fn safe_cell(text: &str) -> String {
    if needs_apostrophe(text) { format!("'{text}") } else { text.to_owned() }
}

/// The same for a CSV file. 0.2.0 would take `# ` for a comment, and has written it so.
fn safe_csv_cell(text: &str) -> String {
    if text.starts_with("# ") { format!("'{text}") } else { safe_cell(text) }
}

/// Undoes [`safe_cell`], and what [`write_csv`] does to a cell.
pub fn plain_cell(cell: &str) -> &str {
    let is_guarded = |text: &&str| text.starts_with("# ") || needs_apostrophe(text);
    cell.strip_prefix('\'').filter(is_guarded).unwrap_or(cell)
}

fn needs_apostrophe(text: &str) -> bool {
    let rest = text.trim_start_matches('\'');
    rest.starts_with(['=', '+', '-', '@', '"']) || rest.len() < text.len() && rest.starts_with("# ")
}

/// A CSV file that any spreadsheet opens as text, and that reads back unchanged.
pub fn write_csv(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    write_after(&format!("{}\r\n", header.join(",")), rows)
}

/// The same for a file whose header has users' text too, and so is one of the rows.
pub fn write_rows(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    write_after("", rows)
}

fn write_after(header: &str, rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    // Without the byte order mark, Excel does not take the file for UTF-8.
    let start = format!("\u{feff}{header}").into_bytes();
    let mut writer = csv::WriterBuilder::new()
        .flexible(true)
        .quote_style(csv::QuoteStyle::Always)
        .terminator(csv::Terminator::CRLF)
        .from_writer(start);
    for row in rows {
        let cells = row.iter().map(|cell| safe_csv_cell(cell));
        writer.write_record(cells).expect("memory takes any row");
    }
    writer.into_inner().expect("memory takes any bytes")
}

/// All that a list holds, as a CSV file.
pub fn of_list(list: &WordList) -> Vec<u8> {
    let rows = || list.entries().iter().map(cells);
    let mut is_wanted = [false; COLUMNS.len()];
    is_wanted[..2].fill(true);
    for row in rows() {
        for (is_wanted, cell) in is_wanted.iter_mut().zip(row) {
            *is_wanted |= !cell.is_empty();
        }
    }
    let wanted = |row: [String; COLUMNS.len()]| -> Vec<String> {
        row.into_iter().zip(is_wanted).filter_map(|(cell, keep)| keep.then_some(cell)).collect()
    };
    let header = wanted(COLUMNS.map(str::to_owned));
    write_csv(&header.iter().map(String::as_str).collect::<Vec<_>>(), rows().map(wanted))
}

fn cells(entry: &Entry) -> [String; COLUMNS.len()] {
    let (word, clue, topic) = (entry.word(), entry.clue(), entry.topic());
    let vocabulary = entry.vocabulary().map(|level| level.to_string()).unwrap_or_default();
    let answers = entry.other_answers().join("/");
    [word, clue, topic, vocabulary.as_str(), entry.article(), entry.translation(), &answers]
        .map(str::to_owned)
}
