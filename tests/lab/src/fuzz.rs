//! `cargo lab fuzz`: runs libFuzzer on each of the parsers that `src/fuzzing.rs` lists.

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use xtask::tools::{BUILD_TIMEOUT, Tool, cargo};

const FUZZ: Tool = Tool { program: "cargo-fuzz", install: "cargo install --locked cargo-fuzz" };
const SEEDS: &str = "tests/fuzz/seeds";

#[derive(Args)]
pub struct Options {
    /// The targets to fuzz, named as the folders of tests/fuzz/seeds are. Default: all
    targets: Vec<String>,
    /// How long to fuzz each
    #[arg(long, default_value_t = 180)]
    seconds: u32,
}

pub fn run(options: &Options) -> Result<()> {
    FUZZ.path()?;
    // The fuzzer is a package apart, which should still use the versions that ship.
    fs::copy("Cargo.lock", "tests/fuzz/Cargo.lock")?;
    let mut targets = options.targets.clone();
    if targets.is_empty() {
        for folder in fs::read_dir(SEEDS)? {
            targets.push(folder?.file_name().to_string_lossy().into_owned());
        }
        targets.sort();
    }
    for target in targets {
        let (seeds, corpus) = (format!("{SEEDS}/{target}"), format!("tests/fuzz/corpus/{target}"));
        fs::read_dir(&seeds).with_context(|| format!("{SEEDS} has no target {target}"))?;
        fs::create_dir_all(&corpus)?;
        println!("--- {target}");
        // The parsers have no unsafe code for a sanitizer to check, and without one stable Rust will do.
        cargo("fuzz run --fuzz-dir tests/fuzz --sanitizer none --codegen-units 16 parsers")
            .args([&corpus, &seeds, "--", "-verbosity=0", "-print_final_stats=1", "-timeout=10"])
            .arg(format!("-max_total_time={}", options.seconds))
            .env("FUZZ_TARGET", &target)
            .timeout(BUILD_TIMEOUT + Duration::from_secs(options.seconds.into()))
            .run_echo()
            .with_context(|| {
                format!("{target} failed. Once it is fixed, keep the input in {seeds}")
            })?;
    }
    Ok(())
}
