//! `cargo lab copy`: does what docs/shipping.md tells a reader to do, for tests/lab/example.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use xtask::packages::Format;
use xtask::report::Report;
use xtask::target::Target;
use xtask::tools::{self, BUILD_TIMEOUT, cmd};
use xtask::verify::scratch_root::ScratchRoot;

use crate::shells::{MAN, Session};

const EXAMPLE: &str = "tests/lab/example";
/// What the reader copies.
const PIPELINE: [&str; 2] = ["xtask", "dist-workspace.toml"];
/// What is typed, and what the Tabs in it must make of it.
const COMPLETIONS: [(&str, &str); 1] = [("greeter --comp\tfi\t", "greeter --completions fish")];

#[derive(Args)]
pub struct Options {
    /// More targets than this machine's. They build in seconds here, which helps to try a change
    #[arg(value_parser = Target::parse)]
    targets: Vec<Target>,
}

pub fn run(options: &Options) -> Result<()> {
    // Outside the checkout, so that none of our settings apply.
    let scratch = tempfile::tempdir()?;
    let project = scratch.path();
    make_project(project)?;

    let targets = [&[Target::native()?], options.targets.as_slice()].concat();
    let mut tasks: Vec<_> = targets.iter().map(|target| format!("dist {target}")).collect();
    tasks.extend(["installers", "packages", "sbom"].map(String::from));
    tasks.extend(targets.iter().map(|target| format!("verify {target}")));
    let mut report = Report::default();
    for task in tasks {
        let xtask = tools::command_in(project, "cargo").arg("xtask").args(task.split(' '));
        // This keeps the compiled crates from one run to the next.
        let xtask = xtask.env("CARGO_BUILD_BUILD_DIR", tools::target_folder().join("example"));
        let outcome = xtask.timeout(BUILD_TIMEOUT).run_echo().map(|()| String::new());
        report.check(format!("cargo xtask {task}"), outcome.map_err(Into::into));
    }
    report.check("after installing the .deb, man and Tab work", man_and_tab(project));
    report.finish()
}

/// The pipeline as it is, and then the example, whose only file in `xtask` is project.rs.
fn make_project(project: &Path) -> Result<()> {
    let pipeline = PIPELINE.map(|path| tools::root().join(path));
    // The lock file only saves choosing the versions again.
    cmd!("cp -R {pipeline...} Cargo.lock {project}").run()?;
    let own = tools::files_under(Path::new(EXAMPLE).join("xtask"))?;
    ensure!(own == [PathBuf::from("src/project.rs")], "the example changes {own:?}");
    cmd!("cp -R {EXAMPLE}/. {project}").run()?;
    let commit = "git init && git add . && git -c user.name=Ada -c user.email=ada@example.com \
                  -c commit.gpgSign=false commit --message Start";
    Ok(tools::command_in(project, "sh").args(["-c", commit]).run()?)
}

fn man_and_tab(project: &Path) -> Result<String> {
    let architecture = cmd!("dpkg --print-architecture").read()?;
    let deb = project.join(format!("target/distrib/greeter_1.0.0-1_{architecture}.deb"));
    let system = ScratchRoot::new(Format::Deb)?;
    system.install(&deb).context("cannot install the .deb")?;
    let session = Session { home: &system.home, packages: Some(&system.path) };
    let page = session.command(&[], MAN.path()?)?.arg("greeter").read()?;
    ensure!(page.contains("Whom to greet"), "`man greeter` shows:\n{page}");
    session.tab_completes(&COMPLETIONS, "", "autoload -Uz compinit; compinit -u")
}
