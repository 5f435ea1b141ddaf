//! `cargo lab soak`: the checks of tictactoe that are too long for `cargo test`.

use std::io::{BufRead, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use std::{iter, thread};

use anyhow::{Context, Result, anyhow, ensure};
use hangman_games::tictactoe::{Level, Sparring};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;
use xshell::Cmd;
use xtask::process::Process;
use xtask::report::Report;
use xtask::tools;

use crate::games;

const GAMES: u64 = 10_000;
/// How often the third kind of opponent plays at random instead of perfectly.
const MISTAKE_RATE: f64 = 0.15;
const WRITERS: usize = 20;
const WINS_EACH: usize = 25;
const KILLS: usize = 200;
const EMAIL: &str = "ada@example.com";
/// Player 1 wins down column A, and chooses to play again.
const ONE_WIN: &str = "a1\nb1\na2\nb2\na3\n1\n";

pub fn run() -> Result<()> {
    // Only this process searches, so the program that stores the wins need not be optimised.
    let program = games::debug_program("tictactoe")?;
    let mut report = Report::default();
    report.check(format!("unbeatable loses none of {GAMES} games on 5x5"), unbeatable());
    report.check(format!("{WRITERS} games at once lose no win"), writers(&program));
    report.check(format!("{KILLS} kills lose no announced win"), kills(&program));
    report.finish()
}

fn unbeatable() -> Result<String> {
    let threads = thread::available_parallelism()?.get();
    // Some kinds of game take far longer, so each thread takes the next game when it is free.
    let next = AtomicU64::new(0);
    let shares = in_parallel(threads, || {
        let numbers = iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        numbers.take_while(|&number| number < GAMES).map(computer_wins).collect()
    })?;
    let won = shares.iter().flat_map(|share: &Vec<bool>| share).filter(|won| **won).count();
    Ok(format!("{won} won, {} tied", usize::try_from(GAMES)? - won))
}

/// Plays one game, whose number gives the opponent, the side and the seed. A loss is an error.
fn computer_wins(number: u64) -> Result<bool> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(number);
    let (mut position, mut computer_moves) = (Sparring::default(), number.is_multiple_of(2));
    loop {
        let level = match number % 3 {
            _ if computer_moves => Level::Unbeatable,
            0 => Level::Random,
            1 => Level::Casual,
            _ if rng.random_bool(MISTAKE_RATE) => Level::Random,
            _ => Level::Unbeatable,
        };
        let Some(next) = position.after_move_by(level, rng.random()) else { return Ok(false) };
        if next.is_won() {
            ensure!(computer_moves, "it lost game {number}: {next:?}");
            return Ok(true);
        }
        (position, computer_moves) = (next, !computer_moves);
    }
}

fn writers(program: &Path) -> Result<String> {
    let computer = Computer::new(program)?;
    let outputs =
        in_parallel(WRITERS, || Ok(computer.game().stdin(ONE_WIN.repeat(WINS_EACH)).read()?))?;
    let mut announced: Vec<usize> = outputs.iter().flat_map(|output| totals(output)).collect();
    announced.sort_unstable();
    let wins = WRITERS * WINS_EACH;
    ensure!(announced.iter().copied().eq(1..=wins), "the totals announced were {announced:?}");
    let stored = computer.wins()?;
    ensure!(stored == wins, "{stored} of {wins} wins are in the store");
    Ok(format!("{stored} of {wins} wins stored, each total announced once"))
}

fn kills(program: &Path) -> Result<String> {
    let computer = Computer::new(program)?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut stored, mut mid_write) = (0, 0);
    for kill in 1..=KILLS {
        let output = computer.play_and_kill(Duration::from_micros(rng.random_range(0..30_000)))?;
        mid_write += usize::from(computer.folder.path().join("tictactoe.db-journal").exists());
        let announced = totals(&output).last().unwrap_or(stored);
        stored = computer.wins().with_context(|| format!("after kill {kill}"))?;
        // The kill may fall between a win's commit and its announcement.
        ensure!(
            (announced..=announced + 1).contains(&stored),
            "after kill {kill}, {announced} wins were announced and {stored} stored"
        );
    }
    ensure!(stored > 0 && mid_write > 0, "no kill fell during a write, so nothing was shown");
    Ok(format!("{stored} wins stored; {mid_write} kills left a journal behind"))
}

fn totals(output: &str) -> impl Iterator<Item = usize> {
    output.lines().filter_map(|line| line.strip_prefix("Wins: ")?.parse().ok())
}

fn in_parallel<T: Send>(count: usize, work: impl Fn() -> Result<T> + Sync) -> Result<Vec<T>> {
    thread::scope(|scope| {
        let threads: Vec<_> = (0..count).map(|_| scope.spawn(&work)).collect();
        threads.into_iter().map(|thread| thread.join().map_err(|_| anyhow!("a panic"))?).collect()
    })
}

/// The program, and a store of its own with one account.
struct Computer {
    program: PathBuf,
    folder: TempDir,
}

impl Computer {
    fn new(program: &Path) -> Result<Self> {
        let computer = Self { program: program.to_owned(), folder: tempfile::tempdir()? };
        computer.command(&format!("accounts add Ada {EMAIL}")).read()?;
        Ok(computer)
    }

    fn command(&self, arguments: &str) -> Cmd {
        let command = tools::command(&self.program).args(arguments.split(' '));
        command.env("TICTACTOE_DATA_DIR", self.folder.path())
    }

    fn game(&self) -> Cmd {
        self.command(&format!("--player {EMAIL} --vs human --first me --color never"))
    }

    fn wins(&self) -> Result<usize> {
        let list = self.command("accounts list").read()?;
        Ok(list.trim_end().rsplit('\t').next().unwrap_or_default().parse()?)
    }

    /// Wins game after game until `delay` after the greeting, and gives all that was printed.
    fn play_and_kill(&self, delay: Duration) -> Result<String> {
        let (mut process, mut input, mut output) = Process::spawn(&self.game())?;
        thread::spawn(move || while input.write_all(ONE_WIN.as_bytes()).is_ok() {});
        let mut printed = String::new();
        output.read_line(&mut printed)?;
        thread::scope(|scope| {
            scope.spawn(|| output.read_to_string(&mut printed));
            thread::sleep(delay);
            process.kill()
        })?;
        Ok(printed)
    }
}
