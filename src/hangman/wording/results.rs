//! The results of a class, as lines of text and as the rows of a spreadsheet.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::hangman::error::ResultsFault;
use crate::hangman::import::limits::{FILE_LIMIT, MIB};
use crate::hangman::results::{
    Answer, ClassResults, Damage, DamageKind, MOST_FILES, Outcome, Problem, ProblemKind, Pupil,
    Score, WordResults,
};
use crate::i18n::{file_error, msg};
use crate::terminal::widgets::shortened;
use crate::terminal::{Notice, Tone, quoted};

/// So that one long name or answer does not push a whole table aside.
const WIDEST_TEXT: usize = 40;
const MOST_SPELLINGS_SHOWN: usize = 3;

/// For each homework a table of its pupils and a table of its words.
pub fn class_results(classes: &[ClassResults]) -> Vec<Notice> {
    classes.iter().map(one_class).collect::<Vec<_>>().join(&Notice::default())
}

fn one_class(class: &ClassResults) -> Vec<Notice> {
    let (pupils, words) = (class.pupils.len(), class.word_count);
    let title = msg!("results-heading", title = class.title, pupils = pupils, words = words);
    let pupil_header = [
        msg!("results-name"),
        msg!("results-first"),
        msg!("results-best"),
        msg!("results-attempts"),
    ];
    let word_header = [
        msg!("results-word"),
        msg!("results-missed-by"),
        msg!("results-with-help"),
        msg!("results-wrong-spellings"),
    ];
    let mut pupil_lines = aligned(pupil_header, class.pupils.iter().map(pupil_row));
    pupil_lines.extend(notes_on_names(class).map(|note| Tone::Caution.on(note)));
    let word_lines = aligned(word_header, class.words.iter().map(word_row));
    [vec![Tone::Accent.on(title)], pupil_lines, word_lines].join(&Notice::default())
}

fn pupil_row(pupil: &Pupil) -> [String; 4] {
    let result = pupil.result;
    [
        shortened(&name(pupil), WIDEST_TEXT),
        score(result.first_score(), result.word_count),
        score(result.best_score(), result.word_count),
        result.attempts.len().to_string(),
    ]
}

fn name(pupil: &Pupil) -> String {
    if pupil.names.is_empty() { msg!("results-no-name") } else { pupil.names.join(" / ") }
}

/// Such as `3/5 (1 with help)`.
fn score(score: Score, word_count: usize) -> String {
    let not_played = word_count - score.played();
    let details = [
        (score.with_help > 0).then(|| msg!("results-count-with-help", count = score.with_help)),
        (not_played > 0).then(|| msg!("results-count-not-played", count = not_played)),
    ];
    let details: Vec<String> = details.into_iter().flatten().collect();
    with_details(format!("{}/{word_count}", score.won()), &details)
}

fn with_details(text: String, details: &[String]) -> String {
    if details.is_empty() { text } else { format!("{text} ({})", details.join(", ")) }
}

fn notes_on_names(class: &ClassResults) -> impl Iterator<Item = String> {
    let renamed = class.pupils.iter().filter(|pupil| pupil.names.len() > 1);
    let renamed = renamed.map(|pupil| msg!("results-several-names", names = name(pupil)));
    let repeated = class.repeated_names();
    renamed.chain(repeated.map(|name| msg!("results-repeated-name", name = quoted(name))))
}

fn word_row(word: &WordResults) -> [String; 4] {
    let spelling = |&(text, count): &(&str, usize)| {
        let text = shortened(text, WIDEST_TEXT);
        if count > 1 { format!("{text} ({count})") } else { text }
    };
    let spellings = word.wrong_spellings.iter().take(MOST_SPELLINGS_SHOWN).map(spelling);
    [
        shortened(word.word, WIDEST_TEXT),
        format!("{}/{}", word.missed, word.answers.len()),
        word.with_help.to_string(),
        spellings.collect::<Vec<_>>().join(", "),
    ]
}

/// A line for each row, with every column as wide as its widest cell.
fn aligned<const COLUMNS: usize>(
    header: [String; COLUMNS],
    rows: impl Iterator<Item = [String; COLUMNS]>,
) -> Vec<Notice> {
    let rows: Vec<_> = [header].into_iter().chain(rows).collect();
    let widths: [usize; COLUMNS] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].width()).max().unwrap_or_default()
    });
    let padded = |(cell, width): (&String, usize)| cell.clone() + &" ".repeat(width - cell.width());
    let lines = rows.iter().enumerate().map(|(index, row)| {
        let cells: Vec<String> = row.iter().zip(widths).map(padded).collect();
        let tone = if index == 0 { Tone::Strong } else { Tone::Plain };
        tone.on(cells.join("  ").trim_end())
    });
    lines.collect()
}

/// Pupils by words. Each homework has its own header, under an empty row.
pub fn class_spreadsheet(classes: &[ClassResults]) -> Vec<Vec<String>> {
    classes.iter().map(spreadsheet_rows).collect::<Vec<_>>().join(&vec![String::new()])
}

fn spreadsheet_rows(class: &ClassResults) -> Vec<Vec<String>> {
    // A score is several numbers, since a spreadsheet would take `3/5` for a date.
    let mut header = vec![
        msg!("results-homework"),
        msg!("results-name"),
        msg!("results-words"),
        msg!("results-first"),
        msg!("results-first-with-help"),
        msg!("results-first-played"),
        msg!("results-best"),
        msg!("results-best-with-help"),
        msg!("results-attempts"),
    ];
    header.extend(class.words.iter().map(|word| word.word.to_owned()));
    let rows = class.pupils.iter().enumerate().map(|(place, pupil)| {
        let (first, best) = (pupil.result.first_score(), pupil.result.best_score());
        let numbers = [
            class.word_count,
            first.won(),
            first.with_help,
            first.played(),
            best.won(),
            best.with_help,
            pupil.result.attempts.len(),
        ];
        let mut row = vec![class.title.to_owned(), name(pupil)];
        row.extend(numbers.map(|number| number.to_string()));
        row.extend(class.words.iter().map(|word| answer(word.answers.get(&place).copied())));
        row
    });
    [header].into_iter().chain(rows).collect()
}

fn answer(answer: Option<&Answer>) -> String {
    let Some(answer) = answer else { return msg!("results-cell-not-played") };
    let outcome = match answer.outcome {
        Outcome::WithoutHelp => msg!("results-cell-without-help"),
        Outcome::WithHelp => msg!("results-cell-with-help"),
        Outcome::Missed => msg!("results-cell-missed"),
    };
    with_details(outcome, &answer.wrong_spellings)
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let problem = match &self.kind {
            ProblemKind::Damaged(damage) => damage.to_string(),
            ProblemKind::NoResult => msg!("results-no-result"),
            ProblemKind::UnknownFormat => msg!("results-unknown-format"),
            ProblemKind::JoinedMails => msg!("results-joined-mails"),
            ProblemKind::TooLarge => msg!("results-too-large", mib = FILE_LIMIT / MIB),
            ProblemKind::TooManyFiles => msg!("results-too-many-files", most = MOST_FILES),
            ProblemKind::Unreadable(cause) => msg!("results-unreadable", cause = file_error(cause)),
        };
        if self.path.as_os_str().is_empty() {
            return formatter.write_str(&problem);
        }
        formatter.write_str(&msg!("results-in-file", path = self.path.display(), problem = problem))
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let cause = match self.kind {
            DamageKind::NoStart => msg!("results-no-start"),
            DamageKind::NoEnd => msg!("results-no-end"),
            DamageKind::Changed => msg!("results-changed"),
            DamageKind::Newer => msg!("results-newer"),
        };
        formatter.write_str(&if self.name.is_empty() {
            msg!("results-not-counted", cause = cause)
        } else {
            msg!("results-not-counted-of", name = quoted(&self.name), cause = cause)
        })
    }
}

impl fmt::Display for ResultsFault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::NoInput => msg!("results-no-input"),
            Self::NothingCounted => msg!("results-none"),
            Self::SomeUnread => msg!("results-some-unread"),
            Self::BadEnding(path) => msg!("results-bad-ending", path = path.display()),
            Self::HoldsResults(path) => msg!("results-holds-results", path = path.display()),
        })
    }
}
