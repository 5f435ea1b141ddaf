//! The unbeatable computer's slowest move on 5x5, and the memory that it takes.

use std::collections::BTreeMap;
use std::process::Command;
use std::time::Instant;

use anyhow::Result;
use hangman_games::tictactoe::{Level, Sparring};
use testkit::{Pty, peak_memory_mb};
use xtask::report::Report;

use crate::games;

const SLOWEST_MS: f64 = 100.0;
const MOST_MB: f64 = 50.0;
const SAMPLED_GAMES: u64 = 300;

pub fn run(report: &mut Report) -> Result<()> {
    for (which, positions) in [("up to 3 stones", early()), ("4 stones or more, sampled", later())]
    {
        let times: Vec<f64> = (0..).zip(&positions).map(|(seed, at)| time_move(at, seed)).collect();
        let slowest = times.iter().copied().fold(0.0, f64::max);
        let mean = times.iter().sum::<f64>() / times.len() as f64;
        report.target(
            format!("tictactoe: slowest 5x5 move, {which}, under {SLOWEST_MS} ms"),
            format!("{slowest:.1} ms (mean {mean:.2} ms, {} positions)", times.len()),
            slowest < SLOWEST_MS,
        );
    }
    for (which, peak) in [
        ("this process over all those moves", peak_memory_mb(std::process::id())?),
        ("the program, replying to each opening", peak_of_program()?),
    ] {
        let what = format!("tictactoe: memory of {which}, under {MOST_MB} MB");
        report.target(what, format!("{peak:.1} MB"), peak < MOST_MB);
    }
    Ok(())
}

/// In milliseconds, from a cold start: the search keeps nothing between moves.
fn time_move(position: &Sparring, seed: u64) -> f64 {
    let start = Instant::now();
    std::hint::black_box(position.after_move_by(Level::Unbeatable, seed));
    start.elapsed().as_secs_f64() * 1000.0
}

/// Every position of up to three stones.
fn early() -> Vec<Sparring> {
    let layers = std::iter::successors(Some(vec![Sparring::default()]), |layer| {
        let next = layer.iter().flat_map(Sparring::successors);
        let distinct: BTreeMap<_, _> = next.map(|position| (position.stones(), position)).collect();
        Some(distinct.into_values().collect())
    });
    layers.take(4).flatten().collect()
}

/// The later positions of seeded games between casual players, which last longer than random ones.
fn later() -> Vec<Sparring> {
    let game = |number: u64| {
        let mut seeds = number * 100..;
        let positions = std::iter::successors(Some(Sparring::default()), move |position| {
            position.after_move_by(Level::Casual, seeds.next()?)
        });
        positions.skip(4).filter(|position| !position.successors().is_empty())
    };
    (0..SAMPLED_GAMES).flat_map(game).collect()
}

fn peak_of_program() -> Result<f64> {
    let mut command = Command::new(games::release_program("tictactoe")?);
    command.args("--vs unbeatable --board 5 --first me --seed 1".split(' '));
    let mut peak = 0.0_f64;
    for opening in ('a'..='e').flat_map(|column| (1..=5).map(move |row| format!("{column}{row}\r")))
    {
        let mut game = Pty::spawn(&command, 80, 24)?;
        game.wait_for("move:")?.press(&opening)?.wait_for("Computer plays")?;
        peak = peak.max(peak_memory_mb(game.process_id()?)?);
    }
    Ok(peak)
}
