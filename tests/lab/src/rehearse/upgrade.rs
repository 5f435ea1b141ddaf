//! The shell installer, run over an installation of the last release.

use std::path::Path;

use anyhow::{Result, ensure};
use xtask::project::PROGRAMS;
use xtask::report::Report;
use xtask::tools::{self, cmd};
use xtask::verify::home::Home;
use xtask::verify::installers;
use xtask::verify::unpacked::Unpacked;

use super::cargo_install;
use super::installed::run_setup;
use crate::shells::Session;

const OLD_VERSION: &str = "0.3.0";
const OLD_COMMIT: &str = "031065a";

pub fn check(report: &mut Report, linux: &Unpacked) {
    let what = format!("an installation of {OLD_VERSION} is upgraded");
    let old = tools::root().join("target/rehearsal").join(OLD_VERSION);
    let is_built = old.join("bin/hangman").exists();
    let is_shallow =
        cmd!("git rev-parse --is-shallow-repository").read().is_ok_and(|a| a == "true");
    if is_built {
        report.check(what, upgrade(&old, linux));
    } else if is_shallow && cmd!("git cat-file -e {OLD_COMMIT}").run().is_err() {
        report.not_run(what, "this clone lacks the history. Run `git fetch --unshallow`");
    } else {
        report.check(what, build_old_version(&old).and_then(|()| upgrade(&old, linux)));
    }
}

fn build_old_version(root: &Path) -> Result<()> {
    let source = tempfile::tempdir()?;
    let source = source.path();
    let archive = cmd!("git archive {OLD_COMMIT}").output()?.stdout;
    // With the old dates of the files, cargo could take a build of newer ones for theirs.
    cmd!("tar --touch -x -C {source}").stdin(archive).run()?;
    let root = tools::shell().create_dir(root)?;
    Ok(cargo_install::install(&root).arg("--path").arg(source).run()?)
}

fn upgrade(old: &Path, linux: &Unpacked) -> Result<String> {
    let home = Home::new(".cargo/bin")?;
    let session = Session { home: &home, packages: None };
    let run = |name: &str, arguments: &str, input: &str| {
        anyhow::Ok(session.command(&[], name)?.args(arguments.split(' ')).stdin(input).read()?)
    };
    for &program in PROGRAMS {
        tools::shell().copy_file_to_dir(old.join("bin").join(program), &home.programs)?;
    }
    ensure!(run("hangman", "--version", "")?.ends_with(OLD_VERSION), "the old version is not old");
    run("tictactoe", "accounts add Ada ada@example.com", "")?;
    run("tictactoe", "--player ada@example.com --vs human --first me", "a1\nb1\na2\nb2\na3\n")?;
    let before_setup = home.contents()?;
    run_setup(session)?;
    let from_old_setup = &home.contents()? - &before_setup;

    installers::install(linux, &home)?;
    let before_new_setup = home.contents()?;
    let output = run_setup(session)?;
    let from_new_setup = &home.contents()? - &before_new_setup;
    for &program in PROGRAMS {
        let page = format!("{program}.6");
        let path = home.path().join(".cargo/share/man/man6").join(&page);
        let is_new = tools::read(&path)? == tools::read(linux.files.join("man").join(page))?;
        ensure!(is_new, "{} was not replaced:\n{output}", path.display());
    }
    let accounts = run("tictactoe", "accounts list", "")?;
    ensure!(accounts == "Ada\tada@example.com\t1", "tictactoe now lists {accounts:?}");

    run("hangman", "setup --remove", "")?;
    let left: Vec<_> =
        from_old_setup.union(&from_new_setup).filter(|path| path.is_file()).collect();
    ensure!(left.is_empty(), "setup --remove left {left:?}");
    Ok("new programs and pages, the win kept, and nothing left by setup --remove".to_owned())
}
