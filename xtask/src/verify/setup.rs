//! The project's setup command writes into the home folder, and its opposite leaves nothing there.

use anyhow::{Context, Result, ensure};

use super::home::Home;
use super::runner::{self, Runner};
use super::unpacked::Unpacked;
use crate::project::{PROGRAMS, SETUP};
use crate::tools;

pub fn check(release: &Unpacked) -> Result<String> {
    let (setup, undo) = SETUP.context("project.rs names no setup command")?;
    let home = Home::with_awkward_name(".local/bin")?;
    install_by_hand(release, &home)?;
    let run = |line: &str| {
        let (name, arguments) = line.split_once(' ').context("the command has no arguments")?;
        let program = home.programs.join(release.target.executable(name));
        let command = match release.runner {
            Runner::Native => home.command(&[], &program),
            Runner::Qemu(qemu) => home.command(&[], qemu.path()?).arg(&program),
            other => other.command(&program, home.path())?,
        };
        anyhow::Ok(command.args(arguments.split(' ')).run()?)
    };
    // Wine has a home of its own, which is complete once Wine has run.
    run(&format!("{} --version", PROGRAMS[0]))?;
    let contents = || match release.runner {
        Runner::Wine => tools::entries_under(&runner::wine_prefix().join("drive_c/users")),
        _ => home.contents(),
    };

    let before = contents()?;
    run(setup)?;
    let written = contents()?.difference(&before).count();
    ensure!(written > 0, "`{setup}` wrote nothing");
    run(undo)?;
    let changed = &contents()? ^ &before;
    ensure!(changed.is_empty(), "after `{undo}`, the home folder differs in {changed:?}");
    Ok(format!("{written} files and folders came and went"))
}

/// Copies the programs out of the archive, as a user would.
pub fn install_by_hand(release: &Unpacked, home: &Home) -> Result<()> {
    for &program in PROGRAMS {
        tools::shell().copy_file_to_dir(release.program(program), &home.programs)?;
    }
    Ok(())
}
