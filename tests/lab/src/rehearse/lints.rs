//! The checkers of the release's own files.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xtask::assets::Generated;
use xtask::project::Target;
use xtask::report::Report;
use xtask::tools::{self, Tool};
use xtask::verify::unpacked::Unpacked;

const MANDOC: Tool = Tool { program: "mandoc", install: "apt-get install mandoc" };
const ZIZMOR: Tool = Tool { program: "zizmor", install: "pip install zizmor" };
const ACTIONLINT: Tool =
    Tool { program: "actionlint", install: "micromamba install -c conda-forge actionlint" };

const WORKFLOWS: &str = ".github/workflows";
const RELEASE: &str = ".github/workflows/release.yml";
const VERIFY: &str = ".github/workflows/verify.yml";
const INSTALLERS: [&str; 2] = [".github/install", ".ci/install-tools"];

pub fn check(report: &mut Report, linux: &Unpacked) {
    report.check("actionlint, zizmor and time limits on the workflows", lint_workflows());
    report.check("each target is built and verified", each_target_has_a_runner());
    let waits = tools::read(RELEASE).and_then(|workflow| publishing_waits(&workflow));
    report.check("only a tag publishes, and only after every check", waits);
    report.check("every tool has one version", tools_are_pinned());
    report.check("mandoc -Tlint", lint_man_pages(&linux.files));
}

fn lint_workflows() -> Result<String> {
    let files = tools::shell().read_dir(WORKFLOWS)?;
    ZIZMOR.command()?.args(["--offline", "--strict-collection"]).args(&files).run()?;
    for file in &files {
        // actionlint 1.7 knows only the older way to name a workflow of the same repository.
        let text = tools::read(file)?.replace("uses: $/", "uses: ./");
        ACTIONLINT.command()?.arg("-stdin-filename").arg(file).arg("-").stdin(&text).run()?;
        let [jobs, limits] =
            ["\n    runs-on:", "\n    timeout-minutes:"].map(|key| text.matches(key).count());
        ensure!(jobs > 0 && jobs == limits, "a job in {} has no time limit", file.display());
    }
    Ok(format!("{} workflows", files.len()))
}

fn each_target_has_a_runner() -> Result<String> {
    let matrix = |file| {
        let text = tools::read(file)?;
        let rows = text.lines().filter_map(|line| line.trim().strip_prefix("- { target: "));
        anyhow::Ok(rows.map(str::to_owned).collect::<Vec<_>>())
    };
    let (built, targets) = (matrix(RELEASE)?, Target::all()?);
    ensure!(built == matrix(VERIFY)?, "{RELEASE} and {VERIFY} have different runners");
    let names = built.iter().filter_map(|row| row.split(',').next());
    ensure!(names.eq(targets.iter().map(Target::name)), "dist-workspace.toml has other targets");
    Ok(format!("{} targets", targets.len()))
}

fn publishing_waits(workflow: &str) -> Result<String> {
    let (before, publish) = workflow.split_once("\n  publish:\n").context("no job publishes")?;
    let (_, jobs) = before.split_once("\njobs:\n").context("there are no jobs")?;
    let names = jobs.lines().filter_map(|line| line.strip_prefix("  ")?.strip_suffix(':'));
    let names: Vec<_> = names.filter(|name| !name.starts_with([' ', '#'])).collect();
    // Any other condition, such as `always()`, could let it run after a failure or without a tag.
    let start = format!("    needs: [{}]\n    if: github.event_name == 'push'\n", names.join(", "));
    ensure!(publish.starts_with(&start), "the job `publish` must start with:\n{start}");
    ensure!(!before.contains("branches"), "a push to a branch would publish");
    ensure!(!before.contains(": write"), "another job may write");
    ensure!(!before.contains("continue-on-error"), "a failure would be ignored");
    for step in ["cargo xtask release --check", "full: true", "verify.yml"] {
        ensure!(jobs.contains(step), "no job has `{step}`");
    }
    Ok(format!("it needs {}", names.join(", ")))
}

fn tools_are_pinned() -> Result<String> {
    let mut files = tools::shell().read_dir(WORKFLOWS)?;
    files.extend(INSTALLERS.map(PathBuf::from));
    for file in &files {
        is_pinned(&tools::read(file)?).with_context(|| format!("in {}", file.display()))?;
    }
    Ok(format!("{} files", files.len()))
}

/// zizmor sees to the actions. Debian's and Ubuntu's packages are those of the system's release.
fn is_pinned(script: &str) -> Result<()> {
    for line in script.lines().map(str::trim).filter(|line| !line.starts_with('#')) {
        let moves = ["latest", "stable", "rustup update"].iter().any(|word| line.contains(word));
        let lacks_version = line.contains("cargo install") && !line.contains("--version");
        let lacks_digest = line.starts_with("image:") && !line.contains("@sha256:");
        let packages = line.strip_prefix("once ").and_then(|step| step.split_once("_packages "));
        // conda_packages takes a folder's name first.
        let is_loose = packages.is_some_and(|(step, names)| {
            names.split(' ').skip(step.ends_with("conda").into()).any(|name| !name.contains('='))
        });
        ensure!(!(moves || lacks_version || lacks_digest || is_loose), "not pinned: {line}");
    }
    let downloads = script.lines().filter(|line| line.contains("curl -")).count();
    ensure!(downloads == script.matches("sha256sum --check").count(), "a download has no checksum");
    Ok(())
}

fn lint_man_pages(archive: &Path) -> Result<String> {
    let pages: Vec<_> = Generated::man_pages()?.into_iter().map(|page| page.path).collect();
    tools::command_in(archive, MANDOC.path()?).arg("-Tlint").args(&pages).run()?;
    Ok(format!("{} pages", pages.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_to_publish_too_soon_is_noticed() {
        let workflow = tools::read(RELEASE).unwrap();
        publishing_waits(&workflow).unwrap();
        for (right, wrong) in [
            (", verify]", "]"),
            ("if: github.event_name == 'push'", "if: always()"),
            ("\n  verify:\n", "\n  sign:\n    needs: build\n  verify:\n"),
            ("    tags:", "    branches:"),
            ("contents: read", "contents: write"),
            ("full: true", "full: false"),
        ] {
            assert!(publishing_waits(&workflow.replace(right, wrong)).is_err(), "{wrong}");
        }
    }

    #[test]
    fn each_kind_of_unpinned_tool_is_noticed() {
        tools_are_pinned().unwrap();
        for line in [
            "cargo install --locked cargo-deny",
            "rustup update stable",
            "runs-on: ubuntu-latest",
            "image: rust:1.95-bookworm",
            "curl --fail https://example.com/tool-1.2",
            "once tools conda_packages tools cargo-deny actionlint=1.7.12",
            "once python python_packages zizmor",
        ] {
            assert!(is_pinned(line).is_err(), "{line}");
        }
    }
}
