//! battleship: the shots that the computer needs, and the memory that its server holds.

mod density;
mod server;

use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use hangman_games::battleship::{Level, Trial};
use xtask::report::Report;

/// Games have the seeds from 0 up. Tune on seeds from 1,000,000,000 up, so that these stay fair.
const GAMES: u64 = 100_000;
/// The games for a figure that needs less precision.
const FEWER_GAMES: u64 = 15_000;
const MOST_SHOTS_RANDOM: f64 = 44.3;
const MOST_SHOTS_EDGE: f64 = 41.5;
const SLOWEST_SHOT: Duration = Duration::from_millis(50);
const WORTH_RETIMING: Duration = Duration::from_millis(5);

/// Draws a fleet from a seed.
type Fleets = fn(u64) -> Trial;

pub fn run(report: &mut Report) -> Result<()> {
    for level in [Level::Easy, Level::Medium] {
        let shots = measure(Trial::random_fleet, FEWER_GAMES, |trial| play(trial, level));
        report.figure(format!("battleship {level}, random fleets"), shots);
    }
    // Without a limit of its own, `hard` must do no worse than the peer.
    let habits: [(&str, Fleets, u64, Option<f64>); 4] = [
        ("random", Trial::random_fleet, GAMES, Some(MOST_SHOTS_RANDOM)),
        ("edge", Trial::edge_fleet, FEWER_GAMES, Some(MOST_SHOTS_EDGE)),
        ("never touching", Trial::apart_fleet, FEWER_GAMES, None),
        ("cluster", Trial::cluster_fleet, 2 * FEWER_GAMES, None),
    ];
    let (mut slowest, mut stalled) = (Duration::ZERO, Duration::ZERO);
    for (habit, fleets, games, limit) in habits {
        let hard = measure(fleets, games, |trial| play(trial, Level::Hard));
        let peer = measure(fleets, games, |trial| {
            density::play(trial);
            Duration::ZERO
        });
        let most = limit.unwrap_or(peer.mean);
        let what = format!("battleship hard, {habit} fleets: at most {most:.2} shots");
        report.target(what, &hard, hard.mean <= most);
        report.figure(format!("plain density, {habit} fleets"), peer);
        slowest = slowest.max(hard.slowest);
        stalled = stalled.max(hard.slowest_with_stalls);
    }

    let what = format!("battleship hard, slowest shot: at most {SLOWEST_SHOT:?}");
    report.target(what, format!("{slowest:.2?}"), slowest <= SLOWEST_SHOT);
    report.figure("the same before slow games were timed again", format!("{stalled:.2?}"));
    server::run(report)
}

/// Lets the computer sink the fleet, and returns the time of its slowest shot.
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
    games: u64,
    mean: f64,
    standard_error: f64,
    slowest: Duration,
    slowest_with_stalls: Duration,
}

impl std::fmt::Display for Shots {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            formatter,
            "{:.3} ± {:.3} shots in {} games",
            self.mean, self.standard_error, self.games
        )
    }
}

/// Plays every game, on all cores. `sink` returns the time of its slowest shot.
fn measure(fleet: Fleets, games: u64, sink: impl Fn(&mut Trial) -> Duration + Sync) -> Shots {
    let game = |seed| {
        let mut trial = fleet(seed);
        let slowest = sink(&mut trial);
        // A busy machine can stall any shot. A seed repeats every shot, so one that is slow in
        // itself is slow again.
        let again = if slowest > WORTH_RETIMING { sink(&mut fleet(seed)) } else { slowest };
        (trial.shots() as f64, (slowest.min(again), slowest))
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let share = |first| (0..games).skip(first).step_by(cores).map(game).collect::<Vec<_>>();
    let (shots, times): (Vec<f64>, Vec<(Duration, Duration)>) = thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|first| scope.spawn(move || share(first))).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("no game panics")).unzip()
    });
    let count = games as f64;
    let mean = shots.iter().sum::<f64>() / count;
    let variance = shots.iter().map(|shots| (shots - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let (retimed, first): (Vec<Duration>, Vec<Duration>) = times.into_iter().unzip();
    let [slowest, slowest_with_stalls] =
        [retimed, first].map(|times| times.into_iter().max().unwrap_or_default());
    Shots { games, mean, standard_error: (variance / count).sqrt(), slowest, slowest_with_stalls }
}
