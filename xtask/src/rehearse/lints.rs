//! The checkers of the release's own files.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::assets::Generated;
use crate::dist::DIST;
use crate::report::Report;
use crate::tools::{self, Tool};
use crate::verify::unpacked::Unpacked;

const MANDOC: Tool = Tool { program: "mandoc", install: "apt-get install mandoc" };
const ZIZMOR: Tool = Tool { program: "zizmor", install: "pip install zizmor" };
const ACTIONLINT: Tool =
    Tool { program: "actionlint", install: "micromamba install -c conda-forge actionlint" };

const WORKFLOWS: &str = ".github/workflows";
/// dist writes this one, so its style is not ours to fix.
const GENERATED: &str = ".github/workflows/release.yml";

pub fn check(report: &mut Report, linux: &Unpacked) {
    report.check("dist generate --check", generated_workflow_is_current());
    report.check("actionlint on dist's workflow", lint_generated_workflow());
    report.check("actionlint, zizmor and time limits on our workflows", lint_our_workflows());
    report.check("publishing waits for every check", publishing_waits());
    report.check("mandoc -Tlint", lint_man_pages(&linux.files));
}

fn generated_workflow_is_current() -> Result<String> {
    DIST.command()?.args(["generate", "--check"]).run()?;
    Ok(String::new())
}

fn lint_generated_workflow() -> Result<String> {
    // actionlint 1.7 knows only the older way to name a workflow of the same repository.
    let text = tools::read(GENERATED)?.replace("uses: $/", "uses: ./");
    let options = ["-shellcheck=", "-stdin-filename", GENERATED, "-"];
    Ok(ACTIONLINT.command()?.args(options).stdin(text).read()?)
}

fn lint_our_workflows() -> Result<String> {
    let mut files = tools::shell().read_dir(WORKFLOWS)?;
    files.retain(|file| !file.ends_with(GENERATED));
    ACTIONLINT.command()?.args(&files).run()?;
    ZIZMOR.command()?.args(["--offline", "--strict-collection"]).args(&files).run()?;
    for file in &files {
        let text = tools::read(file)?;
        let [jobs, limits] =
            ["\n    runs-on:", "\n    timeout-minutes:"].map(|key| text.matches(key).count());
        ensure!(jobs > 0 && jobs == limits, "a job in {} has no time limit", file.display());
    }
    Ok(format!("{} workflows", files.len()))
}

fn lint_man_pages(archive: &Path) -> Result<String> {
    let pages: Vec<_> = Generated::man_pages()?.into_iter().map(|page| page.path).collect();
    tools::command_in(archive, MANDOC.path()?).arg("-Tlint").args(&pages).run()?;
    Ok(format!("{} pages", pages.len()))
}

/// dist's jobs run `always()`, so one waits for another's success only if its `if` says so.
fn publishing_waits() -> Result<String> {
    let workflow = tools::read(GENERATED)?;
    let from = |job: &str| {
        let (_, rest) = workflow.split_once(&format!("\n  {job}:\n")).unwrap_or_default();
        rest
    };
    let condition = |job: &str| {
        let line = from(job).lines().find(|line| line.starts_with("    if:"));
        line.with_context(|| format!("the job {job} has no condition"))
    };
    for step in ["cargo xtask release --check", "cargo xtask ci"] {
        ensure!(from("build-local-artifacts").contains(step), "no build runs `{step}`");
    }
    for (job, needs) in [
        ("host", "build-local-artifacts"),
        ("host", "custom-packages"),
        ("announce", "host"),
        ("announce", "custom-verify"),
    ] {
        let success = format!("needs.{needs}.result == 'success'");
        ensure!(condition(job)?.contains(&success), "{job} ignores {needs}");
    }
    let count = |text: &str| text.matches("gh release create").count();
    ensure!(count(from("announce")) == 1 && count(&workflow) == 1, "another job publishes");
    // A job that is skipped does not hold up the release, so nothing may make dist skip one.
    let config = tools::read("dist-workspace.toml")?;
    ensure!(config.contains("\npublish-prereleases = true"), "a prerelease is not verified");
    ensure!(!config.contains("\nplan-jobs"), "a plan job that fails would skip the verify job");
    Ok(String::new())
}
