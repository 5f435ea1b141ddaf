//! The pipeline. All that is particular to one project is in [`project`], or read from Cargo.toml.

#![cfg_attr(test, allow(clippy::unwrap_used))]

pub mod address;
pub mod assets;
pub mod ci;
pub mod coverage;
pub mod dist;
mod links;
pub mod manifests;
pub mod metadata;
mod notices;
pub mod packages;
pub mod process;
pub mod project;
pub mod release;
pub mod report;
pub mod sbom;
pub mod target;
pub mod tools;
pub mod verify;

use std::process::ExitCode;

/// Runs a task in the root of the checkout, and prints its error.
///
/// This must be the first thing that a program does after it has read its arguments.
pub fn run_task(task: impl FnOnce() -> anyhow::Result<()>) -> ExitCode {
    let root = tools::root();
    forget_cargo_run();
    match std::env::set_current_dir(root).map_err(Into::into).and_then(|()| task()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Removes the variables that `cargo run` set. Some build scripts watch them, and would run again
/// each time that the xtask, not a person, calls cargo. xshell cannot hide them from a child.
#[allow(unsafe_code)]
fn forget_cargo_run() {
    let is_set_by_cargo =
        |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
    for (name, _) in std::env::vars_os() {
        if name.to_str().is_some_and(is_set_by_cargo) {
            // SAFETY: no other thread has started yet, so nothing else reads the environment.
            unsafe { std::env::remove_var(name) };
        }
    }
}
