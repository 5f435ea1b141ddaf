//! What must work after each way of installing into a home folder.

use anyhow::{Context, Result, ensure};
use xtask::assets::Generated;
use xtask::project::PACKAGE;
use xtask::report::Report;
use xtask::tools::{self, Tool};
use xtask::verify::home::{Home, POWERSHELL};
use xtask::verify::runner::Runner;
use xtask::verify::unpacked::Unpacked;
use xtask::verify::{installers, setup, trial};

use super::programs::same_games;
use crate::shells::{COMPLETIONS, MAN, Session};

const MANDOC: Tool = Tool { program: "mandoc", install: "apt-get install mandoc" };

pub fn check_downloads(report: &mut Report, linux: &Unpacked, full: bool) {
    report.check("the man pages pass mandoc's lint", lint_man_pages(linux));
    check(report, "archive", linux, || {
        let home = Home::with_awkward_name(".local/bin")?;
        setup::install_by_hand(linux, &home).map(|()| home)
    });
    if !full {
        // The programs are the archive's, and `verify` has run the installer.
        return report.not_run("shell installer: man and Tab", super::NEEDS_FULL);
    }
    check(report, "shell installer", linux, || {
        let home = Home::with_awkward_name(".cargo/bin")?;
        installers::install(linux, &home).map(|_| home)
    });
}

pub fn check(
    report: &mut Report,
    route: &str,
    linux: &Unpacked,
    install: impl FnOnce() -> Result<Home>,
) {
    let what = format!("{route}: installs and plays");
    let home = match install() {
        Ok(home) => home,
        Err(error) => return report.check(what, Err(error)),
    };
    report.check(what, same_games(linux, trial::run(&home.programs, Runner::Native)));
    let session = Session { home: &home, packages: None };
    report.check(format!("{route}: setup --remove leaves nothing"), removal_is_complete(session));
    report.check(format!("{route}: man finds our pages"), man_finds_our_pages(session));
    report.check(format!("{route}: Tab completes"), every_shell_completes(session));
}

fn lint_man_pages(linux: &Unpacked) -> Result<String> {
    let pages: Vec<_> = Generated::man_pages()?.into_iter().map(|page| page.path).collect();
    tools::command_in(&linux.files, MANDOC.path()?).arg("-Tlint").args(&pages).run()?;
    Ok(format!("{} pages", pages.len()))
}

pub fn run_setup(session: Session) -> Result<String> {
    Ok(session.command(&[], "hangman")?.arg("setup").read()?)
}

fn removal_is_complete(session: Session) -> Result<String> {
    let before = session.home.contents()?;
    ensure!(run_setup(session)? == run_setup(session)?, "a second setup did something else");
    let added = session.home.contents()?.len() - before.len();
    session.command(&[], "hangman")?.args(["setup", "--remove"]).run()?;
    let after = session.home.contents()?;
    let changed: Vec<_> = after.symmetric_difference(&before).collect();
    ensure!(added > 0 && changed.is_empty(), "the home folder differs in {changed:?}");
    Ok(format!("{added} files and folders came and went"))
}

fn man_finds_our_pages(session: Session) -> Result<String> {
    let page = session.command(&[], MAN.path()?)?.arg("hangman").read()?;
    ensure!(!page.contains(PACKAGE), "before setup, bsdgames' page should be the one found");
    run_setup(session)?;
    Ok(format!("ahead of bsdgames' page, {}", session.man_finds_our_pages()?))
}

fn every_shell_completes(session: Session) -> Result<String> {
    let output = run_setup(session)?;
    let advice = |start: &str| {
        let line = output.lines().map(str::trim).find(|line| line.starts_with(start));
        line.with_context(|| format!("no advice starts with {start:?} in:\n{output}"))
    };
    // Only a home with a space in its name may ask anything of a bash user.
    let has_space = session.home.path().to_string_lossy().contains(' ');
    let bash_line = if has_space { advice("for game")? } else { "" };
    let shells = session.tab_completes(&COMPLETIONS, bash_line, advice("fpath=")?)?;
    let expand = "(TabExpansion2 'hangman --dif' 13).CompletionMatches.CompletionText";
    let offered = (session.command(&[], POWERSHELL.path()?)?)
        .args(["-NoProfile", "-Command", &format!("{}; {expand}", advice("Get-ChildItem")?)])
        .read()?;
    ensure!(offered.contains("--difficulty"), "PowerShell offers {offered:?}");
    Ok(format!("{shells}; options in PowerShell"))
}
