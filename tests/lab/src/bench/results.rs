//! How long `hangman results` takes for 1,000 results.

use std::fmt::Write;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use xtask::report::Report;
use xtask::tools;

use super::{median, milliseconds};
use crate::games;

const RUNS: usize = 9;
const PUPILS: usize = 1000;
const WORDS: usize = 20;

pub(super) fn run(report: &mut Report) -> Result<()> {
    let program = games::release_program("hangman")?;
    let folder = tempfile::tempdir()?;
    let mails = folder.path().join("mails");
    std::fs::create_dir(&mails)?;
    let mut form = "Time,Result\n".to_owned();
    for pupil in 0..PUPILS {
        let result = result(pupil);
        writeln!(form, "16:02,\"{result}\"")?;
        let quoted = result.replace('\n', "\n> ").replace('é', "=C3=A9");
        let mail = format!(
            "Content-Type: text/plain; charset=utf-8\n\
             Content-Transfer-Encoding: quoted-printable\n\n> {quoted}\n"
        );
        tools::write(mails.join(format!("{pupil}.eml")), mail)?;
    }
    tools::write(folder.path().join("form.csv"), form)?;

    for (input, name) in [("form.csv", "in one CSV file"), ("mails", "in as many e-mails")] {
        let times = (0..RUNS).map(|_| time_to_add_up(&program, folder.path(), input));
        let time = median(times.collect::<Result<_>>()?);
        let target = format!("1,000 results {name} take under a second");
        report.target(&target, format!("{time:.0} ms"), time < 1000.0);
    }
    Ok(())
}

/// Prints the class and writes its table, and gives the milliseconds.
fn time_to_add_up(program: &Path, folder: &Path, input: &str) -> Result<f64> {
    let mut hangman = Command::new(program);
    hangman.args(["results", input, "--table", "class.csv", "--force"]).current_dir(folder);
    let started = Instant::now();
    let output = hangman.output()?;
    let time = milliseconds(started.elapsed());
    let heading = format!("week12: {PUPILS} pupils, {WORDS} words");
    ensure!(output.stdout.starts_with(heading.as_bytes()), "not every result was counted");
    ensure!(output.status.success(), "the table was not written");
    Ok(time)
}

/// Two attempts, with a quarter of the words missed and misspelt in the first.
fn result(pupil: usize) -> String {
    let word = |index: usize| format!("word{}", (pupil + index) % WORDS);
    let won: Vec<String> = (5..WORDS).map(word).collect();
    let missed: Vec<String> = (0..5).map(|index| format!("{} (w{pupil})", word(index))).collect();
    let text = format!(
        "[hangman 1/3fa2c91e/{pupil:08x}]\nHomework: [week12]\nName: [Zoé {pupil}]\n\
         Without help: [{}]\nWith bought letters: []\nMissed: [{}]\nNot played yet: [0]\n\
         Attempt 1: [15] without help, [0] with bought letters, [5] missed\n\
         Attempt 2: [19] without help, [1] with bought letters, [0] missed\n",
        won.join("; "),
        missed.join("; "),
    );
    let covered = text.replace([' ', '\n', ':', ','], "").replace('é', "e\u{301}");
    format!("{text}[/hangman {:08x}]", crc32fast::hash(covered.as_bytes()))
}
