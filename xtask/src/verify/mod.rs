//! `cargo xtask verify`: uses one target's archive, installer and packages as a player would.
//!
//! The release workflow runs this on each target's own system, on the files that it is about to
//! publish. The rehearsal runs it on Linux, with Wine and qemu in the place of the other systems.

mod archive;
mod details;
pub mod games;
pub mod home;
pub mod installers;
mod linking;
pub mod package_managers;
pub mod runner;
pub mod scratch_root;
pub mod setup;
pub mod unpacked;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};

use self::unpacked::Unpacked;
use crate::dist;
use crate::packages::Format;
use crate::project::{System, Target};
use crate::report::Report;

#[derive(Args)]
pub struct Options {
    /// The target. Default: this machine's
    #[arg(value_parser = Target::parse)]
    target: Option<Target>,
    /// The folder that has the archive, and all else that is published
    #[arg(long, default_value = dist::FOLDER)]
    folder: PathBuf,
    /// Run only this check
    #[arg(long)]
    only: Option<Check>,
}

#[derive(ValueEnum, Clone, Copy, PartialEq, Eq)]
pub enum Check {
    Checksum,
    Contents,
    Links,
    Linking,
    Details,
    Games,
    Installer,
    Setup,
    Deb,
    Rpm,
    Homebrew,
    Scoop,
}

impl Check {
    /// Whether it runs without being named.
    fn is_usual_for(self, target: &Target) -> bool {
        match self {
            Self::Details => target.is_windows(),
            Self::Deb | Self::Rpm => target.system() == System::Linux,
            // These change the machine's own package manager.
            Self::Homebrew | Self::Scoop => false,
            _ => true,
        }
    }
}

pub fn run(options: &Options) -> Result<()> {
    let target = options.target.clone().map_or_else(Target::native, Ok)?;
    let release = Unpacked::new(&std::path::absolute(&options.folder)?, &target)?;
    let mut report = Report::default();
    match options.only {
        Some(only) => run_check(&mut report, &release, only),
        None => check(&mut report, &release),
    }
    report.finish()
}

pub fn check(report: &mut Report, release: &Unpacked) {
    for &check in Check::value_variants().iter().filter(|it| it.is_usual_for(&release.target)) {
        run_check(report, release, check);
    }
}

pub fn run_check(report: &mut Report, release: &Unpacked, check: Check) {
    let (what, outcome) = match check {
        Check::Checksum => ("the checksum matches", archive::checksum(release)),
        Check::Contents => ("the archive is complete", archive::contents(release)),
        Check::Links => ("every link leads somewhere", archive::links(release)),
        Check::Linking => ("needs no extra library", linking::check(release)),
        Check::Details => ("has icons and version details", details::check(release)),
        Check::Games => ("each game plays", games::check(&release.files, release.runner)),
        Check::Installer => ("the installer works", installers::check(release)),
        Check::Setup => ("setup and setup --remove work", setup::check(release)),
        Check::Deb => ("the .deb plays", package_managers::deb_or_rpm(release, Format::Deb)),
        Check::Rpm => ("the .rpm plays", package_managers::deb_or_rpm(release, Format::Rpm)),
        Check::Homebrew => ("Homebrew installs it", package_managers::homebrew(release)),
        Check::Scoop => ("Scoop installs it", package_managers::scoop(release)),
    };
    report.check(format!("{}: {what}", release.target), outcome);
}
