//! Working out how a file is laid out: its delimiter, and which cells are words, clues and topics.

use super::marker::{after_bare_number, before_comment, is_marker, without_marker};
use super::rows::{Cell, DELIMITERS, Rows};
use super::{Reading, Unusable};

/// How far down a header is looked for, in rows that hold anything.
const HEADER_ROWS: usize = 100;
/// How far to the right.
pub(super) const HEADER_COLUMNS: usize = 256;
/// How many lines, from the first that has a delimiter, decide which one is in use.
const VOTING_LINES: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Columns {
    pub(super) word: usize,
    pub(super) clue: Option<usize>,
    pub(super) topic: Option<usize>,
    /// How many columns the header has.
    pub(super) width: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// A header says what is where.
    Named(Columns),
    /// After this many empty columns and any numbering, a word and then its clue.
    WordThenClue { margin: usize },
    /// Every cell is a word.
    AllWords,
}

pub(super) struct Layout<'a> {
    /// The rows below the header, or all of them.
    pub(super) rows: Rows<'a>,
    pub(super) shape: Shape,
    /// Whether lines are numbered with no dot after the number.
    pub(super) bare_numbers: bool,
    /// About how many words there are.
    pub(super) size: usize,
}

pub(super) fn detect<'a>(
    text: &'a str,
    readings: &mut Vec<Reading>,
) -> Result<Layout<'a>, Unusable> {
    if !text.bytes().any(|byte| byte.is_ascii_digit() || DELIMITERS.contains(&byte)) {
        // One column with no numbers leaves nothing to find out but its header.
        let rows = Rows::new(text, DELIMITERS[0]);
        let rows = find_header(rows.clone()).map_or(rows, |header| header.below);
        let size = memchr::memchr_iter(b'\n', text.as_bytes()).count();
        return Ok(Layout { rows, shape: Shape::AllWords, bare_numbers: false, size });
    }
    let headers =
        DELIMITERS.into_iter().filter_map(|delimiter| find_header(Rows::new(text, delimiter)));
    // `Word` alone is a header under any delimiter, and is best read under the one in use.
    let usual = Rows::new(text, usual_delimiter(text));
    let Some(header) =
        find_header(usual.clone()).into_iter().chain(headers).min_by_key(|header| header.line)
    else {
        let survey = Survey::of(usual.clone());
        let shape = survey.shape(readings);
        return Ok(survey.layout(usual, shape));
    };
    if header.titles > 0 {
        readings.push(Reading::Header { line: header.line });
    }
    let columns = header.columns(readings)?;
    Ok(Survey::of(header.below.clone()).layout(header.below, Shape::Named(columns)))
}

/// No word holds a delimiter, so the one that most often follows a line's first word is in use.
fn usual_delimiter(text: &str) -> u8 {
    let first =
        |part: &str| part.bytes().find_map(|byte| DELIMITERS.iter().position(|&own| own == byte));
    // One before the word, as in `1,cat`, only breaks ties: it may be the tab after a bullet.
    let mut votes = [(0_usize, 0_usize); DELIMITERS.len()];
    let [tab, semicolon, comma] = DELIMITERS;
    let first_use = memchr::memchr3(tab, semicolon, comma, text.as_bytes()).unwrap_or(text.len());
    let lines = text[text[..first_use].rfind('\n').unwrap_or(0)..].lines().map(str::trim);
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')).take(VOTING_LINES) {
        let line = before_comment(line).unwrap_or(line);
        let from_word = without_marker(line).trim_start_matches(|c: char| !c.is_alphabetic());
        if let Some(index) = first(from_word) {
            votes[index].0 += 1;
        } else if let Some(index) = first(line) {
            votes[index].1 += 1;
        }
    }
    DELIMITERS
        .into_iter()
        .zip(votes)
        .rev()
        .max_by_key(|&(_, votes)| votes)
        .map_or(b'\t', |(delimiter, _)| delimiter)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Name {
    Word,
    Clue,
    Topic,
}

impl Name {
    fn exact(cell: &str) -> Option<Self> {
        let names = [("word", Self::Word), ("clue", Self::Clue), ("topic", Self::Topic)];
        names.into_iter().find_map(|(text, name)| cell.eq_ignore_ascii_case(text).then_some(name))
    }

    fn loose(cell: &str) -> Option<Self> {
        match cell.trim_end_matches(':').to_ascii_lowercase().trim_end_matches('s') {
            "word" => Some(Self::Word),
            "clue" | "hint" | "meaning" | "definition" => Some(Self::Clue),
            "topic" | "category" | "theme" => Some(Self::Topic),
            _ => None,
        }
    }
}

/// Whether a row names two or more of `Word`, `Clue` and `Topic`.
pub(super) fn is_header(cells: &[Cell]) -> bool {
    names_two(cells, Name::exact)
}

fn names_two(cells: &[Cell], name_of: fn(&str) -> Option<Name>) -> bool {
    let mut names = cells.iter().filter_map(|cell| name_of(&cell.text));
    names.next().is_some_and(|first| names.any(|other| other != first))
}

struct Header<'a> {
    cells: Vec<Cell<'a>>,
    line: usize,
    titles: usize,
    below: Rows<'a>,
}

fn find_header(mut rows: Rows) -> Option<Header> {
    let mut titles = 0;
    while titles < HEADER_ROWS {
        let line = rows.next_row()?;
        let cells: Vec<Cell> = rows.by_ref().take(HEADER_COLUMNS).collect();
        let filled: Vec<&str> =
            cells.iter().map(|cell| &*cell.text).filter(|text| !text.is_empty()).collect();
        // Excel's `sep=;` is no row of the list.
        if filled.first().is_none_or(|first| first.starts_with("sep=")) {
            continue;
        }
        let opens_list = || match filled[..] {
            [only] => Name::exact(only) == Some(Name::Word),
            _ => {
                names_two(&cells, Name::loose)
                    && filled.iter().all(|text| Name::loose(text).is_some())
            }
        };
        if is_header(&cells) || titles == 0 && opens_list() {
            return Some(Header { cells, line, titles, below: rows });
        }
        titles += 1;
    }
    None
}

impl Header<'_> {
    fn columns(&self, readings: &mut Vec<Reading>) -> Result<Columns, Unusable> {
        let mut column_of = |name| {
            let named = |name_of: fn(&str) -> Option<Name>| {
                self.cells
                    .iter()
                    .enumerate()
                    .filter(move |(_, cell)| name_of(&cell.text) == Some(name))
            };
            if let Some((_, twin)) = named(Name::exact).nth(1) {
                return Err(Unusable::ColumnTwice { line: self.line, name: twin.text.to_string() });
            }
            let found = named(Name::exact).next().or_else(|| {
                let loose = named(Name::loose).next()?;
                readings.push(Reading::LooseHeader { line: self.line });
                Some(loose)
            });
            Ok(found.map(|(index, _)| index))
        };
        let (word, clue, topic) =
            (column_of(Name::Word)?, column_of(Name::Clue)?, column_of(Name::Topic)?);
        readings.dedup();
        let word = word.ok_or(Unusable::NoWordColumn { line: self.line })?;
        Ok(Columns { word, clue, topic, width: self.cells.len() })
    }
}

/// What all the rows have in common.
#[derive(Default)]
struct Survey {
    rows: usize,
    cells: usize,
    widest: usize,
    /// The fewest empty cells before a row's first.
    margin: Option<usize>,
    bare_numbered: usize,
    has_phrase: bool,
}

impl Survey {
    fn of(mut rows: Rows) -> Self {
        let mut survey = Self::default();
        while rows.next_row().is_some() {
            let mut width = 0;
            for (index, cell) in rows.by_ref().enumerate() {
                let uncommented = before_comment(&cell.text);
                let text = uncommented.unwrap_or(&cell.text);
                if !(text.is_empty() || width == 0 && is_marker(text)) {
                    let unnumbered = after_bare_number(text).filter(|_| width == 0);
                    survey.bare_numbered += usize::from(unnumbered.is_some());
                    survey.has_phrase = survey.has_phrase
                        || without_marker(unnumbered.unwrap_or(text)).contains(char::is_whitespace);
                    width += 1;
                }
                if !text.is_empty() {
                    survey.margin = Some(survey.margin.map_or(index, |margin| margin.min(index)));
                }
                if uncommented.is_some() {
                    break;
                }
            }
            survey.rows += usize::from(width > 0);
            survey.cells += width;
            survey.widest = survey.widest.max(width);
        }
        survey
    }

    fn shape(&self, readings: &mut Vec<Reading>) -> Shape {
        match self.widest {
            0 | 1 => Shape::AllWords,
            3.. if !self.has_phrase => {
                readings.push(Reading::AllCellsAreWords);
                Shape::AllWords
            }
            _ => {
                readings.push(Reading::SecondColumnIsClue);
                Shape::WordThenClue { margin: self.margin.unwrap_or_default() }
            }
        }
    }

    fn layout<'a>(&self, rows: Rows<'a>, shape: Shape) -> Layout<'a> {
        let size = if shape == Shape::AllWords { self.cells } else { self.rows };
        Layout { rows, shape, bare_numbers: self.bare_numbered * 2 > self.rows.max(2), size }
    }
}
