//! What the released programs contain and weigh, and that they play alike everywhere.

use std::{env, fs};

use anyhow::{Result, ensure};
use object::{Object, ObjectKind};
use testkit::Pty;
use xtask::project::PROGRAMS;
use xtask::report::Report;
use xtask::tools;
use xtask::verify::games;
use xtask::verify::runner::Runner;
use xtask::verify::unpacked::Unpacked;

const MAX_DISK_MB: u64 = 10;
const MAX_MEMORY_MB: f64 = 10.0;

/// Text that each kind of code leaves in a stripped program, and a program that must have it.
const TRACES: [(&str, &str); 5] = [
    ("SQLite format 3", "tictactoe"),
    ("rustls", "tictactoe"),
    ("failed to lookup address information", "tictactoe"),
    ("HTTP/1.1", "battleship"),
    ("tokio", "battleship"),
];

pub fn check(report: &mut Report, linux: &Unpacked, releases: &[&Unpacked]) {
    for release in releases {
        let runners = match release.runner {
            Runner::Native => vec![Runner::EmptyRoot, Runner::OldGlibcRoot],
            runner => vec![runner],
        };
        for runner in runners {
            let what = format!("{}: plays {runner}", release.target);
            report.check(what, same_games(linux, &release.files, runner));
        }
        let what = format!("{}: names no folder of this machine", release.target);
        report.check(what, names_no_folder(release));
    }
    report.check("hangman is stripped, and has a fixed address", link_settings(linux));
    report.check("hangman has no network or database code", hangman_is_offline(linux));
    report.check(format!("hangman takes at most {MAX_DISK_MB} MB on disk"), disk(linux));
    report.check(format!("hangman takes at most {MAX_MEMORY_MB} MB of memory"), memory(linux));
}

/// Checks that a seed gives the same games from the programs in `folder` as from Linux's archive.
pub fn same_games(linux: &Unpacked, folder: &std::path::Path, runner: Runner) -> Result<String> {
    let expected = games::play(&linux.files, Runner::Native)?;
    for (expected, actual) in expected.iter().zip(games::play(folder, runner)?) {
        ensure!(actual == *expected, "the same seed gave another game:\n{actual}");
    }
    Ok(format!("the same {} games as Linux's archive, and a stored win", expected.len()))
}

fn contains(release: &Unpacked, program: &str, text: &str) -> Result<bool> {
    let bytes = tools::read_bytes(release.program(program))?;
    Ok(memchr::memmem::find(&bytes, text.as_bytes()).is_some())
}

fn names_no_folder(release: &Unpacked) -> Result<String> {
    let folders = [tools::root().to_owned(), tools::cargo_home()?, env::var("HOME")?.into()];
    for name in PROGRAMS {
        ensure!(contains(release, name, "/cargo/registry/")?, "{name} has no paths to judge by");
        for folder in folders.iter().map(|folder| folder.display()) {
            ensure!(!contains(release, name, &format!("{folder}/"))?, "{name} names {folder}");
        }
    }
    Ok(String::new())
}

fn hangman_is_offline(linux: &Unpacked) -> Result<String> {
    for (trace, other) in TRACES {
        ensure!(
            contains(linux, other, trace)?,
            "{other} lacks {trace:?} too, so it proves nothing"
        );
        ensure!(!contains(linux, "hangman", trace)?, "hangman contains {trace:?}");
    }
    Ok(format!("none of {} traces that the other programs have", TRACES.len()))
}

/// Losing either would show only as a bigger file or a slower start.
fn link_settings(linux: &Unpacked) -> Result<String> {
    let bytes = tools::read_bytes(linux.program("hangman"))?;
    let file = object::File::parse(&*bytes)?;
    ensure!(file.symbols().next().is_none(), "it still has its symbols");
    ensure!(file.kind() == ObjectKind::Executable, "it is relocated at each start");
    Ok(String::new())
}

fn disk(linux: &Unpacked) -> Result<String> {
    let bytes = fs::metadata(linux.program("hangman"))?.len();
    ensure!(bytes <= MAX_DISK_MB * 1_000_000, "{bytes} bytes");
    Ok(format!("{} kB", bytes / 1000))
}

fn memory(linux: &Unpacked) -> Result<String> {
    let hangman = tools::command(linux.program("hangman")).args(["--seed", "7"]);
    let mut game = Pty::spawn(&hangman.into(), 80, 24)?;
    game.wait_for("Lives")?
        .press("q\rj\rz\rx\rv\rk\rw\rf\rb\rg\rh\rm\rp\rd\ru\rc\r")?
        .wait_for("Play again?")?;
    let megabytes = testkit::peak_memory_mb(game.process_id()?)?;
    ensure!(megabytes <= MAX_MEMORY_MB, "{megabytes:.1} MB");
    Ok(format!("{megabytes:.1} MB, after a round on the full screen"))
}
