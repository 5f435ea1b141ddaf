//! The text of a result. It is a stored format, which docs/homework.md defines.
//!
//! The values stand in square brackets, in a fixed order. The words between them are for people,
//! in any language, and only the checksum looks at them.

use percent_encoding::percent_decode_str;
use unicode_normalization::UnicodeNormalization;

use super::result::{Answer, Outcome, PupilResult, Score};
use crate::i18n::printable;

const VERSION: &str = "1";
const CHECKSUM_DIGITS: usize = 8;
/// The order of the lists of words.
const LISTS: [Outcome; 3] = [Outcome::WithoutHelp, Outcome::WithHelp, Outcome::Missed];
/// This many characters hold all of a first or last line.
const LONGEST_MARKER: usize = 32;

/// A result that cannot be counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    pub kind: DamageKind,
    /// The name that it shows. It may be empty.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageKind {
    NoStart,
    NoEnd,
    Changed,
    /// A later release's page wrote it.
    Newer,
}

/// `[hangman 1/3fa2c91e/7b01d4aa]` or `[/hangman 4cb33ef8]`.
enum Marker {
    Start(Start),
    End { checksum: String },
}

struct Start {
    version: String,
    homework_id: String,
    pupil_id: String,
}

/// A result whose end has not come yet.
struct Open<'a> {
    start: Start,
    /// Where it begins in the text.
    offset: usize,
    values: Vec<&'a str>,
}

/// Every result in `text`, whatever stands around it.
pub fn find(text: &str) -> Vec<Result<PupilResult, Damage>> {
    let mut found = Vec::new();
    let mut open: Option<Open> = None;
    let cut_off = |open: Open| Err(open.damage(DamageKind::NoEnd));
    for (offset, _) in text.match_indices('[') {
        let value = text[offset + 1..].split(['[', ']']).next().unwrap_or_default();
        match (marker(value), &mut open) {
            (Some(Marker::Start(start)), _) => {
                found.extend(open.replace(Open { start, offset, values: Vec::new() }).map(cut_off));
            }
            (Some(Marker::End { checksum }), Some(result)) => {
                found.push(result.close(&text[result.offset..offset], &checksum));
                open = None;
            }
            (Some(Marker::End { .. }), None) => {
                found.push(Err(Damage { kind: DamageKind::NoStart, name: String::new() }));
            }
            (None, Some(result)) => result.values.push(value),
            (None, None) => {}
        }
    }
    found.extend(open.map(cut_off));
    found
}

/// The characters that no e-mail program, spreadsheet or editor adds, drops or changes.
///
/// That leaves out spaces, line ends, `>`, quotes and dashes, and how an accent is encoded.
pub(super) fn stable_chars(text: &str) -> impl Iterator<Item = char> {
    text.nfd().filter(|c| match c {
        '0'..='9' | 'A'..='Z' | 'a'..='z' | '[' | ']' | '(' | ')' | ';' | '%' | '/' => true,
        '\u{2000}'..='\u{206f}' | '\u{3000}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => false,
        _ => *c >= '\u{c0}',
    })
}

pub(super) fn stable(text: &str) -> String {
    stable_chars(text).collect()
}

pub(super) fn checksum(text: &str) -> String {
    format!("{:08x}", crc32fast::hash(stable(text).as_bytes()))
}

fn marker(value: &str) -> Option<Marker> {
    let value: String = stable_chars(value).take(LONGEST_MARKER).collect();
    if let Some(rest) = value.strip_prefix("/hangman") {
        return Some(Marker::End { checksum: rest.get(..CHECKSUM_DIGITS)?.to_owned() });
    }
    let (version, ids) = value.strip_prefix("hangman")?.split_once('/')?;
    version.parse::<u16>().ok()?;
    let (homework_id, pupil_id) = ids.split_once('/').unwrap_or_default();
    Some(Marker::Start(Start {
        version: version.to_owned(),
        homework_id: homework_id.to_owned(),
        pupil_id: pupil_id.to_owned(),
    }))
}

impl Open<'_> {
    /// `text` is all of it before its end marker, which gave the checksum.
    fn close(&self, text: &str, given_checksum: &str) -> Result<PupilResult, Damage> {
        if self.start.version != VERSION {
            return Err(Damage { kind: DamageKind::Newer, name: String::new() });
        }
        let result = self.parse().filter(|_| checksum(text) == given_checksum);
        result.ok_or_else(|| self.damage(DamageKind::Changed))
    }

    fn damage(&self, kind: DamageKind) -> Damage {
        // A name with nothing after it may have been cut, and run on into other text.
        let name = if let [_title, name, _, ..] = self.values[..] { name } else { "" };
        Damage { kind, name: plain(name) }
    }

    fn parse(&self) -> Option<PupilResult> {
        let ([title, name], rest) = self.values.split_first_chunk()?;
        let (lists, rest) = rest.split_at_checked(LISTS.len())?;
        let (not_played, numbers) = rest.split_first()?;
        let mut answers = Vec::new();
        for (list, outcome) in lists.iter().zip(LISTS) {
            answers.extend(items(list).map(|item| answer(item, outcome)));
        }
        let word_count = answers.len() + number(not_played)?;
        let attempts: Vec<Score> = numbers.chunks(3).map(score).collect::<Option<_>>()?;
        let most_played = attempts.iter().map(|score| score.played()).max()?;
        (most_played <= word_count).then(|| PupilResult {
            homework_id: self.start.homework_id.clone(),
            pupil_id: self.start.pupil_id.clone(),
            title: plain(title),
            name: plain(name),
            word_count,
            answers,
            attempts,
        })
    }
}

/// The parts of `one; two (a; b); three`.
fn items(list: &str) -> impl Iterator<Item = &str> {
    let mut is_in_brackets = false;
    let parts = list.split(move |c| {
        is_in_brackets = c == '(' || is_in_brackets && c != ')';
        c == ';' && !is_in_brackets
    });
    parts.filter(|part| stable_chars(part).next().is_some())
}

fn answer(item: &str, outcome: Outcome) -> Answer {
    let mut parts = item.split(['(', ')']);
    let word = plain(parts.next().unwrap_or_default());
    let wrong_spellings = parts.flat_map(items).map(plain).collect();
    Answer { word, outcome, wrong_spellings }
}

fn score(numbers: &[&str]) -> Option<Score> {
    let [without_help, with_help, missed] = numbers else { return None };
    Some(Score {
        without_help: number(without_help)?,
        with_help: number(with_help)?,
        missed: number(missed)?,
    })
}

fn number(value: &str) -> Option<usize> {
    stable(value).parse::<u16>().ok().map(usize::from)
}

/// A value as it was before its journey, as far as that can be told, and safe to show.
fn plain(value: &str) -> String {
    let is_added = |c| matches!(c, '>' | '|' | '\u{200b}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    let value = value.replace(is_added, "");
    // A line is wrapped at a space, which it loses, or after a hyphen.
    let lines: Vec<&str> = value.lines().map(str::trim).collect();
    let joined = lines.join("\n").replace(" -\n", " - ").replace("-\n", "-");
    let one_line = joined.split_whitespace().collect::<Vec<_>>().join(" ");
    printable(&percent_decode_str(&one_line).decode_utf8_lossy().nfc().collect::<String>())
}
