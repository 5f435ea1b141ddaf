//! `cargo lab workflows`: actionlint and zizmor, and the rules of our own that they cannot know.

use anyhow::{Context, Result, ensure};
use saphyr::{LoadableYamlNode, Yaml};
use xtask::report::Report;
use xtask::target::Target;
use xtask::tools::{self, Tool};

const ZIZMOR: Tool = Tool { program: "zizmor", install: "pip install zizmor" };
const ACTIONLINT: Tool =
    Tool { program: "actionlint", install: "micromamba install -c conda-forge actionlint" };

const FOLDER: &str = ".github/workflows";
const RELEASE: &str = ".github/workflows/release.yml";
const VERIFY: &str = ".github/workflows/verify.yml";

pub fn run() -> Result<()> {
    let mut report = Report::default();
    report.check("actionlint, zizmor and time limits", lint());
    report.check("each target is built and verified", each_target_has_a_runner());
    let waits = publishing_waits(&tools::read(RELEASE)?);
    report.check("only a tag publishes, and only after every check", waits);
    report.finish()
}

fn lint() -> Result<String> {
    let files = tools::shell().read_dir(FOLDER)?;
    ZIZMOR.command()?.args(["--offline", "--strict-collection"]).args(&files).run()?;
    for file in &files {
        // actionlint 1.7 knows only the older way to name a workflow of the same repository.
        let text = tools::read(file)?.replace("uses: $/", "uses: ./");
        ACTIONLINT.command()?.arg("-stdin-filename").arg(file).arg("-").stdin(&text).run()?;
        for (name, job) in entries(&parse(&text)?, "jobs") {
            let has = |key| job.contains_mapping_key(key);
            ensure!(has("uses") || has("timeout-minutes"), "the job {name} has no time limit");
        }
    }
    Ok(format!("{} workflows", files.len()))
}

fn each_target_has_a_runner() -> Result<String> {
    let targets = Target::all()?;
    for (file, job) in [(RELEASE, "build"), (VERIFY, "verify")] {
        let text = tools::read(file)?;
        let workflow = parse(&text)?;
        let rows = get(&workflow, &["jobs", job, "strategy", "matrix", "include"]);
        let rows = rows.and_then(Yaml::as_sequence).into_iter().flatten();
        let names = rows.filter_map(|row| get(row, &["target"])?.as_str());
        ensure!(names.eq(targets.iter().map(Target::name)), "{file} has other targets");
    }
    Ok(format!("{} targets", targets.len()))
}

fn publishing_waits(text: &str) -> Result<String> {
    let workflow = parse(text)?;
    let publish = get(&workflow, &["jobs", "publish"]).context("no job publishes")?;
    let pushes = get(&workflow, &["on"]).map(|on| entries(on, "push")).unwrap_or_default();
    ensure!(matches!(pushes[..], [("tags", _)]), "a push of more than a tag would publish");
    // Any other condition, such as `always()`, could let it run after a failure or without a tag.
    let condition = get(publish, &["if"]).and_then(Yaml::as_str);
    ensure!(condition == Some("github.event_name == 'push'"), "it publishes if {condition:?}");
    let full = get(&workflow, &["jobs", "checks", "with", "full"]).and_then(Yaml::as_bool);
    ensure!(full == Some(true), "the checks are not the full ones");
    ensure!(!may_write(&workflow), "every job may write");

    let waits_for = needs(publish);
    for (name, job) in entries(&workflow, "jobs") {
        if name == "publish" || needs(job).contains(&"publish") {
            continue;
        }
        ensure!(waits_for.contains(&name), "publishing does not wait for {name}");
        ensure!(!may_write(job), "{name} may write before the release is checked");
        let steps = get(job, &["steps"]).and_then(Yaml::as_sequence).into_iter().flatten();
        let is_lenient = steps.chain([job]).any(|it| it.contains_mapping_key("continue-on-error"));
        ensure!(!is_lenient, "a failure in {name} would be ignored");
    }
    for name in ["ready", "checks", "verify"] {
        ensure!(waits_for.contains(&name), "publishing does not wait for {name}");
    }
    Ok(format!("it needs {}", waits_for.join(", ")))
}

fn needs<'a>(job: &'a Yaml) -> Vec<&'a str> {
    let Some(needs) = get(job, &["needs"]) else { return Vec::new() };
    let several = needs.as_sequence().into_iter().flatten();
    several.chain([needs]).filter_map(Yaml::as_str).collect()
}

fn may_write(workflow_or_job: &Yaml) -> bool {
    entries(workflow_or_job, "permissions").iter().any(|(_, level)| level.as_str() == Some("write"))
}

fn parse(text: &str) -> Result<Yaml<'_>> {
    Yaml::load_from_str(text)?.pop().context("the workflow is empty")
}

fn get<'a, 'text>(node: &'a Yaml<'text>, path: &[&str]) -> Option<&'a Yaml<'text>> {
    path.iter().try_fold(node, |node, key| node.as_mapping_get(key))
}

/// The keys and values of the mapping under `key`.
fn entries<'a, 'text>(node: &'a Yaml<'text>, key: &str) -> Vec<(&'a str, &'a Yaml<'text>)> {
    let pairs = get(node, &[key]).and_then(Yaml::as_mapping).into_iter().flatten();
    pairs.filter_map(|(key, value)| Some((key.as_str()?, value))).collect()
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
            ("\n  package:\n", "\n  package:\n    continue-on-error: true\n"),
            ("    tags:", "    branches:"),
            ("contents: read", "contents: write"),
            ("full: true", "full: false"),
        ] {
            assert!(publishing_waits(&workflow.replace(right, wrong)).is_err(), "{wrong}");
        }
    }
}
