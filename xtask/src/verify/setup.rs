//! `hangman setup` writes its files, and `--remove` takes all of them away again.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use super::home::Home;
use super::runner::{QEMU, Runner};
use super::unpacked::Unpacked;
use crate::project::PROGRAMS;

pub fn check(release: &Unpacked) -> Result<String> {
    let home = Home::with_awkward_name(".local/bin")?;
    install_by_hand(release, &home)?;
    let hangman = home.programs.join(release.target.executable("hangman"));
    let run = |arguments: &[&str]| {
        let command = match release.runner {
            // Wine has a home of its own, in its prefix.
            Runner::Wine | Runner::Nowhere => release.runner.command(&hangman, home.path())?,
            Runner::Qemu => home.command(&[], QEMU.path()?).arg(&hangman),
            _ => home.command(&[], &hangman),
        };
        anyhow::Ok(command.args(arguments).read()?)
    };
    let before = home.contents()?;
    let written = paths(&run(&["setup"])?, "Wrote ");
    ensure!(written.len() >= PROGRAMS.len(), "setup wrote only {written:?}");
    let is_written = release.runner == Runner::Wine || home.contents()? != before;
    ensure!(is_written, "setup named files, but wrote none");
    let removed = paths(&run(&["setup", "--remove"])?, "Removed ");
    ensure!(removed == written, "setup wrote {written:?}, but removed {removed:?}");
    let after = home.contents()?;
    let changed: Vec<_> = after.symmetric_difference(&before).collect();
    ensure!(changed.is_empty(), "afterwards the home folder differs in {changed:?}");
    Ok(format!("{} files came and went", written.len()))
}

/// Does what docs/install.md says to do with an archive.
pub fn install_by_hand(release: &Unpacked, home: &Home) -> Result<()> {
    for program in PROGRAMS {
        crate::tools::shell().copy_file_to_dir(release.program(program), &home.programs)?;
    }
    Ok(())
}

fn paths(output: &str, verb: &str) -> BTreeSet<String> {
    output.lines().filter_map(|line| line.strip_prefix(verb)).map(str::to_owned).collect()
}
