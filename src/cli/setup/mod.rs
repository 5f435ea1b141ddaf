//! `setup` and `setup --remove`: the man pages and completions, which no installer installs for us.

mod advice;
mod error;
mod installation;
mod places;
mod receipt;

use std::path::{Path, PathBuf};

use super::error::Error as CliError;
use super::man_page::man_pages;
use super::program::{Asset, Program};
use crate::i18n::msg;
use crate::terminal;
use error::Error;
use installation::{Installation, Outcome};
use places::Places;

const SHELLS: &[Asset] = if cfg!(windows) {
    &[Asset::Powershell]
} else {
    &[Asset::Bash, Asset::Zsh, Asset::Fish, Asset::Powershell]
};
/// Without a byte order mark, Windows PowerShell would not read a script as UTF-8.
const SCRIPT_START: &str = if cfg!(windows) { "\u{feff}" } else { "" };

type Report = Vec<(PathBuf, Outcome)>;

/// Installs the files of the running program and of each other one beside it.
pub(super) fn install(running: &Program, family: &[Program]) -> Result<(), CliError> {
    // Caught, this signal becomes an error of the write that passed `ulimit -f`.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    let mut report = Report::new();
    let advice = write_all(running, family, &mut report);
    print_report(&report)?;
    let advice = advice.map_err(CliError::fault)?.join("\n");
    Ok(terminal::print(&format!("\n{advice}\n{}\n", msg!("setup-done")))?)
}

/// Removes what [`install`] wrote.
pub(super) fn remove() -> Result<(), CliError> {
    let mut report = Report::new();
    let removed =
        Places::find().and_then(|places| Installation::open(&places)?.remove(&mut report));
    print_report(&report)?;
    removed.map_err(CliError::fault)?;
    let last = if report.is_empty() {
        msg!("setup-nothing-to-remove")
    } else {
        msg!("setup-remove-lines")
    };
    Ok(terminal::print(&(last + "\n"))?)
}

/// Writes every file, and gives the advice.
fn write_all(
    running: &Program,
    family: &[Program],
    report: &mut Report,
) -> Result<Vec<String>, Error> {
    let places = Places::find()?;
    let is_here =
        |program: &&Program| program.name == running.name || places.has_installed(program);
    let programs: Vec<&Program> = family.iter().filter(is_here).collect();
    let mut installation = Installation::open(&places)?;
    let mut write = |path: PathBuf, text: &str| {
        installation.write(&path, text).map(|outcome| report.push((path, outcome)))
    };
    let advice = if cfg!(unix) {
        let pages: Vec<_> =
            programs.iter().flat_map(|program| man_pages(program, family)).collect();
        let mut write_pages = |root: PathBuf| {
            for (page, text) in &pages {
                write(root.join(places.man_page(page)), text)?;
            }
            Ok::<_, Error>(root)
        };
        let man = write_pages(places.man_beside_programs())
            .or_else(|_| write_pages(places.man_in_home()))?;
        advice::for_unix(&places, &programs, &man)
    } else {
        advice::for_windows(&places)
    };
    for &shell in SHELLS {
        for program in &programs {
            let text = SCRIPT_START.to_owned() + &shell.generate(program, family);
            write(places.completions(shell).join(shell.file_name(program)), &text)?;
        }
    }
    installation.save()?;
    Ok(advice)
}

fn print_report(report: &Report) -> Result<(), terminal::Error> {
    report
        .iter()
        .try_for_each(|(path, outcome)| terminal::print(&(describe(path, *outcome) + "\n")))
}

fn describe(path: &Path, outcome: Outcome) -> String {
    match outcome {
        Outcome::Written => msg!("setup-wrote", path = path.display()),
        Outcome::Removed => msg!("setup-removed", path = path.display()),
        Outcome::LeftAlone => msg!("setup-left-alone", path = path.display()),
    }
}
