//! `cargo xtask verify`: uses one target's archive, installer and packages as a user would.
//!
//! The release workflow runs this on each target's own system, on the files that it is about to
//! publish. On Linux, Wine and qemu can take the place of the other systems.

mod archive;
mod dependencies;
mod details;
pub mod home;
pub mod installers;
mod linking;
pub mod package_managers;
pub mod runner;
pub mod scratch_root;
pub mod setup;
pub mod trial;
pub mod unpacked;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};

use self::unpacked::Unpacked;
use crate::packages::Format;
use crate::report::Report;
use crate::target::{System, Target};
use crate::{dist, project};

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
    Dependencies,
    Sbom,
    Details,
    Trial,
    Installer,
    Setup,
    Deb,
    Rpm,
    Binstall,
    Homebrew,
    Scoop,
}

impl Check {
    /// The checks that run without being named.
    pub fn usual(target: &Target) -> impl Iterator<Item = Self> {
        Self::value_variants().iter().copied().filter(|check| check.is_usual_for(target))
    }

    fn is_usual_for(self, target: &Target) -> bool {
        match self {
            Self::Details => target.is_windows() && project::HAS_WINDOWS_DETAILS,
            Self::Setup => project::SETUP.is_some(),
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
        None => Check::usual(&target).for_each(|check| run_check(&mut report, &release, check)),
    }
    report.finish()
}

pub fn run_check(report: &mut Report, release: &Unpacked, check: Check) {
    let (what, outcome) = match check {
        Check::Checksum => ("the checksum matches", archive::checksum(release)),
        Check::Contents => ("the archive is complete", archive::contents(release)),
        Check::Links => ("every link leads somewhere", archive::links(release)),
        Check::Linking => {
            ("is position-independent, and needs no extra library", linking::check(release))
        }
        Check::Details => ("has icons and version details", details::check(release)),
        Check::Dependencies => ("each program lists its dependencies", dependencies::list(release)),
        Check::Sbom => ("the SBOM has those dependencies", dependencies::sbom(release)),
        Check::Trial => ("the programs work", trial::check(&release.files, release.runner)),
        Check::Installer => ("the installer works", installers::check(release)),
        Check::Setup => ("its setup can be undone", setup::check(release)),
        Check::Deb => ("the .deb works", package_managers::deb_or_rpm(release, Format::Deb)),
        Check::Rpm => ("the .rpm works", package_managers::deb_or_rpm(release, Format::Rpm)),
        Check::Binstall => ("cargo binstall would find it", package_managers::binstall(release)),
        Check::Homebrew => ("Homebrew installs it", package_managers::homebrew(release)),
        Check::Scoop => ("Scoop installs it", package_managers::scoop(release)),
    };
    report.check(format!("{}: {what}", release.target), outcome);
}
