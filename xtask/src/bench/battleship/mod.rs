//! battleship: the shots that the computer needs, and the memory that its server holds.

mod density;
mod server;

use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use hangman_games::battleship::{Level, Trial};

use crate::report::Report;

/// Games have the seeds from 0 up. Tune on seeds from 1,000,000,000 up, so that these stay fair.
const GAMES: u64 = 100_000;
const MOST_SHOTS: f64 = 44.3;
const SLOWEST_SHOT: Duration = Duration::from_millis(50);
const WORTH_RETIMING: Duration = Duration::from_millis(1);

pub fn run(report: &mut Report) -> Result<()> {
    let computer = |fleet, level| measure(fleet, |trial| play(trial, level));
    let peer = |fleet| {
        measure(fleet, |trial| {
            density::play(trial);
            Duration::ZERO
        })
    };
    report.figure("battleship easy, random fleets", computer(Trial::random_fleet, Level::Easy));
    report.figure("battleship medium, random fleets", computer(Trial::random_fleet, Level::Medium));
    let random = computer(Trial::random_fleet, Level::Hard);
    let what = format!("battleship hard, random fleets: at most {MOST_SHOTS} shots");
    report.target(what, &random, random.mean <= MOST_SHOTS);
    report.figure("plain density, random fleets", peer(Trial::random_fleet));
    let edge = computer(Trial::edge_fleet, Level::Hard);
    report.figure("battleship hard, edge fleets", &edge);
    report.figure("plain density, edge fleets", peer(Trial::edge_fleet));

    let slowest = random.slowest.max(edge.slowest);
    let what = format!("battleship hard, slowest shot: at most {SLOWEST_SHOT:?}");
    report.target(what, format!("{slowest:.2?}"), slowest <= SLOWEST_SHOT);
    let stalled = random.slowest_with_stalls.max(edge.slowest_with_stalls);
    report.figure("the same before slow games were timed again", format!("{stalled:.2?}"));
    server::run(report)
}

/// Lets the computer sink the fleet, and gives the time of its slowest shot.
fn play(trial: &mut Trial, level: Level) -> Duration {
    let mut slowest = Duration::ZERO;
    while !trial.is_over() {
        let start = Instant::now();
        trial.let_computer_fire(level);
        slowest = slowest.max(start.elapsed());
    }
    slowest
}

struct Shots {
    mean: f64,
    standard_error: f64,
    slowest: Duration,
    slowest_with_stalls: Duration,
}

impl std::fmt::Display for Shots {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{:.3} ± {:.3} shots", self.mean, self.standard_error)
    }
}

/// Plays every game, on all cores. `sink` gives the time of its slowest shot.
fn measure(fleet: fn(u64) -> Trial, sink: impl Fn(&mut Trial) -> Duration + Sync) -> Shots {
    let game = |seed| {
        let mut trial = fleet(seed);
        let slowest = sink(&mut trial);
        // A busy machine can stall any shot. A seed repeats every shot, so one that is slow in
        // itself is slow again.
        let again = if slowest > WORTH_RETIMING { sink(&mut fleet(seed)) } else { slowest };
        (trial.shots() as f64, (slowest.min(again), slowest))
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let share = |first| (0..GAMES).skip(first).step_by(cores).map(game).collect::<Vec<_>>();
    let (shots, times): (Vec<f64>, Vec<(Duration, Duration)>) = thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|first| scope.spawn(move || share(first))).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("no game panics")).unzip()
    });
    let count = GAMES as f64;
    let mean = shots.iter().sum::<f64>() / count;
    let variance = shots.iter().map(|shots| (shots - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let (retimed, first): (Vec<Duration>, Vec<Duration>) = times.into_iter().unzip();
    let [slowest, slowest_with_stalls] =
        [retimed, first].map(|times| times.into_iter().max().unwrap_or_default());
    Shots { mean, standard_error: (variance / count).sqrt(), slowest, slowest_with_stalls }
}
