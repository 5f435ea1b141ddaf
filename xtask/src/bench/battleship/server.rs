//! The memory of `battleship serve` when it is sent far more games than it keeps.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};

use crate::report::Report;
use crate::tools;

const GAMES: usize = 100_000;
const MOST_MB: f64 = 100.0;

pub fn run(report: &mut Report) -> Result<()> {
    let mut server = Command::new(tools::release_program("battleship")?)
        .args(["serve", "--port", "0", "--no-open"])
        .stdout(Stdio::piped())
        .spawn()?;
    let peak = peak_memory_mb(&mut server);
    server.kill()?;
    server.wait()?;
    let (what, peak) = (format!("battleship serve, {GAMES} new games: under {MOST_MB} MB"), peak?);
    report.target(what, format!("{peak:.1} MB"), peak < MOST_MB);
    Ok(())
}

fn peak_memory_mb(server: &mut Child) -> Result<f64> {
    let mut line = String::new();
    BufReader::new(server.stdout.as_mut().context("no output pipe")?).read_line(&mut line)?;
    let url = line.trim().strip_prefix("Listening on ").context("the server did not start")?;
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    for _ in 0..GAMES {
        agent.post(format!("{url}/api/games")).send("{}")?.body_mut().read_to_vec()?;
    }
    testkit::peak_memory_mb(server.id())
}
