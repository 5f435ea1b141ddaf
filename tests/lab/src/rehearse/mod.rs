//! `cargo lab rehearse`: builds the release, then uses it in every way that a player would.

mod broken;
mod build;
mod cargo_install;
mod full_screen;
mod installed;
mod manifests;
mod packages;
mod programs;
mod reproduce;
mod site;
mod upgrade;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use xtask::report::Report;
use xtask::target::{System, Target};
use xtask::verify::unpacked::Unpacked;
use xtask::verify::{self, Check};
use xtask::{dist, sbom, tools};

const NEEDS_FULL: &str = "needs --full";

#[derive(Args)]
pub struct Options {
    /// Which parts to run. Default: all. Without `build`, they use the files in target/distrib
    only: Vec<Part>,
    /// Take every target and every part, and optimise, as a release must
    #[arg(long)]
    full: bool,
    /// Take this target beside this machine's, and no other
    #[arg(long = "target", value_name = "TARGET", value_parser = Target::parse)]
    targets: Vec<Target>,
}

#[derive(ValueEnum, Clone, Copy, PartialEq, Eq)]
enum Part {
    Build,
    Verify,
    Programs,
    Shells,
    Packages,
    CargoInstall,
    Manifests,
    FullScreen,
    Site,
    Upgrade,
    Broken,
    Reproduce,
}

impl Part {
    fn needs_full(self) -> bool {
        !matches!(self, Self::Build | Self::Verify | Self::Programs | Self::Shells | Self::Packages)
    }
}

pub fn run(options: &Options) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "the rehearsal runs on Linux");
    let mut report = Report::default();
    let takes_all = options.full && options.targets.is_empty();
    let is_taken = |it: &Target| takes_all || it.is_native() || options.targets.contains(it);
    let (targets, others): (Vec<_>, Vec<_>) = Target::all()?.into_iter().partition(is_taken);
    for target in others {
        report.not_run(target, NEEDS_FULL);
    }
    let parts = if options.only.is_empty() { Part::value_variants() } else { &options.only };
    if parts.contains(&Part::Build) {
        build::run(&targets, options.full)?;
        if options.full {
            sbom::run()?;
            crate::site::run()?;
        }
    }
    let distrib = tools::root().join(dist::FOLDER);
    let releases = targets.iter().map(|target| Unpacked::new(&distrib, target));
    let releases = releases.collect::<Result<Vec<_>>>()?;

    for &part in parts.iter().filter(|part| **part != Part::Build) {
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
        Part::Build => {}
        Part::Verify => releases.iter().for_each(|release| run_verify(report, release, full)),
        Part::Programs => programs::check(report, linux, &runnable, full),
        Part::Shells => installed::check_downloads(report, linux, full),
        Part::Packages => packages::check(report, &linuxes),
        Part::CargoInstall => cargo_install::check(report, linux),
        Part::Manifests => manifests::check(report, releases)?,
        Part::FullScreen => full_screen::check(report, linux, &windows),
        Part::Site => site::check(report, linux),
        Part::Upgrade => upgrade::check(report, linux),
        Part::Broken => broken::check(report, linux, &windows, &macs),
        Part::Reproduce => reproduce::check(report, &runnable),
    }
    Ok(())
}

/// The checks of `cargo xtask verify`, as far as this machine can do them.
fn run_verify(report: &mut Report, release: &Unpacked, full: bool) {
    let target = &release.target;
    if target.system() == System::MacOs {
        for check in [Check::Linking, Check::Installer, Check::Binstall] {
            verify::run_check(report, release, check);
        }
        return report.not_run(format!("{target}: the other checks"), "they need a Mac");
    }
    for check in Check::usual(target) {
        if check == Check::Sbom && !full {
            report.not_run(format!("{target}: the SBOM"), NEEDS_FULL);
        } else {
            verify::run_check(report, release, check);
        }
    }
}
