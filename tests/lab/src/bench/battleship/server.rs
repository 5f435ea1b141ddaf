//! The memory of `battleship serve` when it is sent far more games than it keeps.

use std::io::BufRead;
use std::time::Duration;

use anyhow::{Context, Result};
use xtask::process::Process;
use xtask::report::Report;
use xtask::tools::cmd;

use crate::games;

const GAMES: usize = 100_000;
const MOST_MB: f64 = 100.0;

pub fn run(report: &mut Report) -> Result<()> {
    let peak = peak_memory_mb()?;
    let what = format!("battleship serve, {GAMES} new games: under {MOST_MB} MB");
    report.target(what, format!("{peak:.1} MB"), peak < MOST_MB);
    Ok(())
}

fn peak_memory_mb() -> Result<f64> {
    let battleship = games::release_program("battleship")?;
    let (server, _input, mut output) =
        Process::spawn(&cmd!("{battleship} serve --port 0 --no-open"))?;
    let mut line = String::new();
    output.read_line(&mut line)?;
    let url = line.trim().strip_prefix("Listening on ").context("the server did not start")?;
    let config = ureq::Agent::config_builder().proxy(None);
    let agent: ureq::Agent = config.timeout_global(Some(Duration::from_mins(1))).build().into();
    for _ in 0..GAMES {
        agent.post(format!("{url}/api/games")).send("{}")?.body_mut().read_to_vec()?;
    }
    testkit::peak_memory_mb(server.id())
}
