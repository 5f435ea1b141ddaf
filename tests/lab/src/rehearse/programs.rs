//! What the released programs contain and weigh, and that they play alike everywhere.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use object::Object;
use testkit::Pty;
use xtask::project::PROGRAMS;
use xtask::report::Report;
use xtask::tools::{self, cmd};
use xtask::verify::runner::Runner;
use xtask::verify::scratch_root::UNSHARE;
use xtask::verify::trial;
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

pub fn check(report: &mut Report, linux: &Unpacked, releases: &[&Unpacked], full: bool) {
    for release in releases {
        let mut plays = |place: &str, printed| {
            report.check(format!("{}: plays {place}", release.target), same_games(linux, printed));
        };
        if release.runner == Runner::Native {
            plays("in an empty root", play_in_root(release, None));
            let printed = old_glibc().and_then(|libraries| play_in_root(release, Some(&libraries)));
            plays("in a root with glibc 2.28", printed);
        } else {
            plays(&release.runner.to_string(), trial::run(&release.files, release.runner));
        }
        let what = format!("{}: names no folder of this machine", release.target);
        report.check(what, names_no_folder(release));
    }
    report.check("hangman is stripped", is_stripped(linux));
    if !full {
        return report.not_run("what the optimised hangman holds and weighs", super::NEEDS_FULL);
    }
    report.check("hangman has no network or database code", hangman_is_offline(linux));
    report.check(format!("hangman takes at most {MAX_DISK_MB} MB on disk"), disk(linux));
    report.check(format!("hangman takes at most {MAX_MEMORY_MB} MB of memory"), memory(linux));
}

/// Checks that a seed gave the games that it gives in Linux's archive.
pub fn same_games(linux: &Unpacked, printed: Result<String>) -> Result<String> {
    let (printed, expected) = (printed?, trial::run(&linux.files, Runner::Native)?);
    ensure!(printed == expected, "the same seed gave other games:\n{printed}");
    Ok("the same games as Linux's archive, and a stored win".to_owned())
}

/// Plays in a root that has only the programs, and perhaps a folder of libraries.
fn play_in_root(linux: &Unpacked, libraries: Option<&Path>) -> Result<String> {
    let scratch = tempfile::tempdir()?;
    let root = scratch.path();
    let programs: Vec<_> = PROGRAMS.iter().map(|name| linux.program(name)).collect();
    cmd!("cp -a {libraries...} {programs...} {root}").run()?;
    trial::run_with(&|name| {
        let unshare = UNSHARE.command()?.args(["--map-root-user", "--root"]);
        Ok(unshare.arg(root).arg(format!("/{name}")))
    })
}

fn old_glibc() -> Result<PathBuf> {
    let libraries = env::var_os("OLD_GLIBC_ROOT").map(|root| Path::new(&root).join("lib64"));
    libraries.filter(|folder| folder.join("libc-2.28.so").exists()).context(
        "glibc 2.28 is missing. Install conda-forge's sysroot_linux-64=2.28, \
         and set OLD_GLIBC_ROOT to its sysroot",
    )
}

fn contains(release: &Unpacked, program: &str, text: &str) -> Result<bool> {
    let bytes = tools::read_bytes(release.program(program))?;
    Ok(memchr::memmem::find(&bytes, text.as_bytes()).is_some())
}

fn names_no_folder(release: &Unpacked) -> Result<String> {
    let folders = [tools::root().to_owned(), tools::cargo_home()?, env::var("HOME")?.into()];
    for &name in PROGRAMS {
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

/// Losing this setting would show only as a bigger file.
fn is_stripped(linux: &Unpacked) -> Result<String> {
    let bytes = tools::read_bytes(linux.program("hangman"))?;
    let file = object::File::parse(&*bytes)?;
    ensure!(file.symbols().next().is_none(), "it still has its symbols");
    Ok(String::new())
}

fn disk(linux: &Unpacked) -> Result<String> {
    let bytes = fs::metadata(linux.program("hangman"))?.len();
    ensure!(bytes <= MAX_DISK_MB * 1_000_000, "{bytes} bytes");
    Ok(format!("{} kB", bytes / 1000))
}

/// A round with a second language's messages and translations takes the most.
fn memory(linux: &Unpacked) -> Result<String> {
    let mut figures = Vec::new();
    for (interface, lives, again) in
        [("en", "Lives", "Play again?"), ("de", "Leben", "Noch mal spielen?")]
    {
        let options = ["--seed", "7", "--interface", interface];
        let mut game =
            Pty::spawn(&tools::command(linux.program("hangman")).args(options).into(), 80, 24)?;
        game.wait_for(lives)?
            .press("q\rj\rz\rx\rv\rk\rw\rf\rb\rg\rh\rm\rp\rd\ru\rc\r")?
            .wait_for(again)?;
        let megabytes = testkit::peak_memory_mb(game.process_id()?)?;
        ensure!(megabytes <= MAX_MEMORY_MB, "{megabytes:.1} MB with --interface {interface}");
        figures.push(format!("{megabytes:.1} MB"));
    }
    Ok(format!(
        "{} with German translations, after a round on the full screen",
        figures.join(", and ")
    ))
}
