//! `cargo xtask browser`: lints and type-checks battleship's page, and plays it in Chromium.

use std::process::Command;

use anyhow::{Context, Result};
use clap::Args;
use serde_json::Value;

use crate::tools::{self, Succeed, Tool};

const FOLDER: &str = "tests/browser";
const PAGE: &str = "src/battleship/web/page";
const SCREENSHOT: &str = "docs/images/battleship.png";

const NODE: Tool = Tool { program: "node", install: "apt-get install nodejs" };
const NPM: Tool = Tool { program: "npm", install: "apt-get install npm" };
const CHROMIUM: Tool = Tool { program: "chromium", install: "apt-get install chromium" };

#[derive(Args)]
pub struct Options {
    /// Also take the screenshot of docs/battleship.md again
    #[arg(long)]
    screenshot: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let (node, chromium) = (NODE.path()?, CHROMIUM.path()?);
    NPM.command()?
        .args(["ci", "--ignore-scripts", "--no-audit", "--no-fund"])
        .current_dir(FOLDER)
        .run()?;
    let installed = |name: &str| {
        let mut command = Command::new(&node);
        command.arg(format!("{FOLDER}/node_modules/.bin/{name}"));
        command
    };
    let rules = format!("{FOLDER}/eslint.config.js");
    installed("eslint").args(["--config", &rules, "--max-warnings", "0", PAGE, FOLDER]).run()?;
    installed("tsc").args(["--project", FOLDER]).run()?;

    let program = debug_program()?;
    let in_browser = |arguments: &[&str]| {
        let mut command = Command::new(&node);
        command.args(arguments).env("BATTLESHIP", &program).env("CHROMIUM", &chromium).run()
    };
    in_browser(&["--test", "--test-reporter=spec", &format!("{FOLDER}/page.test.js")])?;
    if options.screenshot {
        in_browser(&[&format!("{FOLDER}/screenshot.js"), SCREENSHOT])?;
    }
    Ok(())
}

/// Builds `battleship`, and gives the path that cargo reports for it.
fn debug_program() -> Result<String> {
    let build =
        "build --package hangman-games --bin battleship --message-format json-render-diagnostics";
    let messages = tools::cargo(build).read()?;
    let executable = |line: &str| {
        Some(serde_json::from_str::<Value>(line).ok()?["executable"].as_str()?.to_owned())
    };
    messages.lines().find_map(executable).context("cargo built no program")
}
