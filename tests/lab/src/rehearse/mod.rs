//! `cargo lab rehearse`: builds the release, then uses it in every way that a player would.

mod broken;
mod cargo_install;
mod full_screen;
mod installed;
mod lints;
mod manifests;
mod packages;
mod programs;
mod reproduce;
mod shells;
mod upgrade;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use xtask::project::{System, Target};
use xtask::report::Report;
use xtask::verify::Check;
use xtask::verify::unpacked::Unpacked;
use xtask::{dist, tools, verify};

const NEEDS_FULL: &str = "needs --full";

#[derive(Args)]
pub struct Options {
    /// Which parts to run. Default: all
    only: Vec<Part>,
    /// Also build for Arm and macOS, optimise for Windows, and check what no game can break
    #[arg(long)]
    full: bool,
    /// Use the archives that `cargo xtask dist` has already built
    #[arg(long)]
    no_build: bool,
}

#[derive(ValueEnum, Clone, Copy)]
enum Part {
    Lints,
    Verify,
    Macos,
    Broken,
    Programs,
    FullScreen,
    Shells,
    Packages,
    Manifests,
    Upgrade,
    CargoInstall,
    Reproduce,
}

impl Part {
    fn needs_full(self) -> bool {
        matches!(self, Self::Macos | Self::Broken | Self::Reproduce)
    }
}

pub fn run(options: &Options) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "the rehearsal runs on Linux");
    let mut report = Report::default();
    let targets = dist::targets(!options.full)?;
    for target in Target::all()?.iter().filter(|target| !targets.contains(target)) {
        report.not_run(target, NEEDS_FULL);
    }
    if !options.no_build {
        dist::build_for_rehearsal(!options.full)?;
    }
    tools::timed("the installers, packages and manifests", || {
        dist::build_installers()?;
        xtask::packages::run()?;
        xtask::manifests::write(&targets)
    })?;
    let distrib = tools::root().join(dist::FOLDER);
    let releases = targets.iter().map(|target| Unpacked::new(&distrib, target));
    let releases = releases.collect::<Result<Vec<_>>>()?;

    for &part in if options.only.is_empty() { Part::value_variants() } else { &options.only } {
        let name = part.to_possible_value().context("the part is hidden")?.get_name().to_owned();
        if part.needs_full() && !options.full && options.only.is_empty() {
            report.not_run(name, NEEDS_FULL);
        } else {
            tools::timed(&name, || run_part(part, &mut report, &releases, options.full))?;
        }
    }
    report.finish()
}

fn run_part(part: Part, report: &mut Report, releases: &[Unpacked], full: bool) -> Result<()> {
    let of = |system| releases.iter().filter(|it| it.target.system() == system).collect::<Vec<_>>();
    let (linuxes, macs, windows) = (of(System::Linux), of(System::MacOs), of(System::Windows));
    let runnable = [linuxes.as_slice(), &windows].concat();
    let linux = releases.iter().find(|release| release.target.is_native());
    let linux = linux.context("no target is for this machine")?;
    match part {
        Part::Lints => lints::check(report, linux),
        Part::Verify => runnable.iter().for_each(|release| verify::check(report, release)),
        Part::Macos => check_without_running(report, &macs)?,
        Part::Broken => broken::check(report, linux, &windows, &macs),
        Part::Programs => programs::check(report, linux, &runnable),
        Part::FullScreen => full_screen::check(report, linux, &windows),
        Part::Shells => installed::check_downloads(report, linux, full),
        Part::Packages => packages::check(report, &linuxes),
        Part::Manifests => manifests::check(report, releases),
        Part::Upgrade => upgrade::check(report, linux),
        Part::CargoInstall => cargo_install::check(report, linux, full),
        Part::Reproduce => reproduce::check(report, &runnable),
    }
    Ok(())
}

fn check_without_running(report: &mut Report, macs: &[&Unpacked]) -> Result<()> {
    ensure!(!macs.is_empty(), "the macOS archives need --full");
    for release in macs {
        verify::run_check(report, release, Check::Linking);
        verify::run_check(report, release, Check::Installer);
        report.not_run(format!("{}: each game plays", release.target), "needs a Mac");
    }
    Ok(())
}
