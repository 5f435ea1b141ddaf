//! Reading large word lists, and refusing those that are too large.

use std::fmt::Write as _;
use std::fs::File;
use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use xtask::process::Process;
use xtask::report::Report;
use xtask::tools::{self, cmd};

use super::piped::Piped;
use super::{median, milliseconds, small_files};
use crate::games;

const LIMIT: usize = 16 * 1024 * 1024;
const RUNS: usize = 7;
/// Ten times the size may cost this many times as much, and still count as in proportion.
const PROPORTION: f64 = 15.0;
const MAX_START_MS: f64 = 200.0;
const MAX_MEMORY_MB: f64 = 500.0;

/// How a list is written: the letters and the length of its words, and what follows each.
struct Form {
    name: &'static str,
    letters: &'static [u8],
    length: u32,
    ending: &'static [u8],
}

const A_TO_Z: &[u8] = b"abcdefghijklmnopqrstuvwxyz";
const PLAIN: Form = Form { name: "a word a line", letters: A_TO_Z, length: 8, ending: b"\n" };
const WITH_CLUES: Form =
    Form { name: "CSV with clues", ending: b",\"A clue, of a usual length\"\r\n", ..PLAIN };
/// The forms that hold the most words, and that grow the most as they are decoded.
const DENSEST: [Form; 4] = [
    Form { name: "Cyrillic words in Windows-1251", letters: b"\xe0\xe1\xe2\xe3\xe4\xe5\xe7\xe8\xea\xeb\xec\xed\xee\xef\xf0\xf1\xf2\xf3\xf7\xfb", length: 5, ..PLAIN },
    Form { name: "five-letter words", length: 5, ..PLAIN },
    Form { name: "one line of words", length: 5, ending: b",", ..PLAIN },
    Form {
        name: "accented words in Windows-1252",
        letters: b"aeiourstlndmcp\xe0\xe1\xe2\xe3\xe4\xe5\xe6\xe7\xe8\xe9\xea\xeb\xec\xed\xee\xef\xf0\xf1\xf2\xf3\xf4\xf5\xf6\xf8\xf9\xfa\xfb\xfc\xfd\xfe\xff",
        length: 4,
        ..PLAIN
    },
];

impl Form {
    /// As many different words as fit in `size` bytes.
    fn list(&self, size: usize) -> Vec<u8> {
        let base = self.letters.len();
        let line = |index: usize| {
            // A prime stride visits every word once, in no order.
            let number = index * 1_000_003;
            let word =
                (0..self.length).map(move |place| self.letters[number / base.pow(place) % base]);
            word.chain(self.ending.iter().copied())
        };
        (0..size / (self.length as usize + self.ending.len())).flat_map(line).collect()
    }
}

/// A workbook of words and clues, with shared strings as Excel writes them.
fn xlsx(rows: usize) -> Result<Vec<u8>> {
    let (mut strings, mut sheet) = (String::new(), String::new());
    let words = String::from_utf8(PLAIN.list(rows * (PLAIN.length as usize + 1)))?;
    for (index, word) in words.lines().enumerate() {
        let (row, first, second) = (index + 1, 2 * index, 2 * index + 1);
        write!(strings, "<si><t>{word}</t></si><si><t>Clue {row}, of a usual length</t></si>")?;
        write!(sheet, r#"<row r="{row}"><c r="A{row}" t="s"><v>{first}</v></c>"#)?;
        write!(sheet, r#"<c r="B{row}" t="s"><v>{second}</v></c></row>"#)?;
    }
    small_files::xlsx(&sheet, &strings, "")
}

/// 999-letter words that are nearly all one letter, which give `--evil` the most to keep apart.
fn long_words(size: usize) -> Vec<u8> {
    let word = |index: usize| {
        let mut word = vec![b'a'; 999];
        (word[index % 499], word[499 + index / 499]) = (b'b', b'c');
        word.into_iter().chain([b'\n'])
    };
    (0..size / 1000).flat_map(word).collect()
}

/// The median milliseconds to the first prompt, and the peak megabytes, for each list.
fn measure<const N: usize>(hangman: &Path, lists: [Vec<u8>; N]) -> Result<[(f64, f64); N]> {
    let folder = tempfile::tempdir()?;
    let mut runs: [(Vec<f64>, f64); N] = std::array::from_fn(|_| Default::default());
    for (index, list) in lists.into_iter().enumerate() {
        tools::write(folder.path().join(index.to_string()), list)?;
    }
    // They take turns, so that whatever else the machine does falls on all.
    for index in (0..N).cycle().take(N * RUNS) {
        let started = Instant::now();
        let game = Piped::start(hangman, &folder.path().join(index.to_string()), &[])?;
        runs[index].0.push(milliseconds(started.elapsed()));
        runs[index].1 = game.peak_memory_mb()?;
    }
    Ok(runs.map(|(times, megabytes)| (median(times), megabytes)))
}

fn growth(hangman: &Path, report: &mut Report) -> Result<()> {
    let text = |form: Form| {
        let line = form.length as usize + form.ending.len();
        (form.name, [10_000 * line, 1_000_000, 10_000_000].map(|size| form.list(size)))
    };
    let sample = xlsx(10_000)?;
    let rows_in_a_megabyte = 10_000 * 1_000_000 / sample.len();
    let workbooks = [sample, xlsx(rows_in_a_megabyte)?, xlsx(10 * rows_in_a_megabyte)?];
    for (name, lists) in [text(PLAIN), text(WITH_CLUES), (".xlsx", workbooks)] {
        let [(short, _), small, large] = measure(hangman, lists)?;
        let target = format!("10,000 rows, {name}: starts in under {MAX_START_MS} ms");
        report.target(target, format!("{short:.0} ms"), short < MAX_START_MS);
        for (what, unit, small, large) in
            [("time", "ms", small.0, large.0), ("memory", "MB", small.1, large.1)]
        {
            report.target(
                format!("10 MB, {name}: under {PROPORTION} times the {what} of 1 MB"),
                format!("{:.1} times ({small:.0} to {large:.0} {unit})", large / small),
                large / small < PROPORTION,
            );
        }
    }
    Ok(())
}

pub(super) fn run(report: &mut Report) -> Result<()> {
    let hangman = games::release_program("hangman")?;
    small_files::run(&hangman, report)?;
    growth(&hangman, report)?;
    let file = tempfile::NamedTempFile::new()?;
    let list = file.path();
    let densest = DENSEST.iter().map(|form| (form.name, form.list(LIMIT)));
    for (name, bytes) in densest.chain([("999-letter words", long_words(LIMIT))]) {
        tools::write(list, bytes)?;
        for options in [&["--difficulty", "hard"][..], &["--evil"]] {
            let mut game = Piped::start(&hangman, list, options)?;
            game.enter("a")?;
            let megabytes = game.peak_memory_mb()?;
            report.target(
                format!("16 MiB, {name}, {}: under {MAX_MEMORY_MB} MB", options.join(" ")),
                format!("{megabytes:.0} MB"),
                megabytes < MAX_MEMORY_MB,
            );
        }
    }
    File::create(list)?.set_len(1 << 32)?;
    for (what, path) in [("a file of 4 GiB", list), ("/dev/zero", Path::new("/dev/zero"))] {
        let started = Instant::now();
        // The end of its output is timed, because xshell notices an exit only every 64 ms.
        let refusal = cmd!("{hangman} --words {path}").ignore_status();
        let (_process, _, output) = Process::spawn(&refusal)?;
        std::io::read_to_string(output)?;
        let time = milliseconds(started.elapsed());
        let status = refusal.output()?.status;
        report.target(
            format!("{what}: refused in under 100 ms"),
            format!("{time:.0} ms"),
            status.code() == Some(2) && time < 100.0,
        );
    }
    Ok(())
}
