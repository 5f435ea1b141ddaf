//! Playing one whole seeded game of each program, wherever it has to run.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::runner::Runner;
use crate::project::{Manifest, PROGRAMS};
use crate::tools;

/// Player 1 wins down column A.
pub const WIN: (&str, &str) =
    ("--player ada@example.com --vs human --first me", "a1\nb1\na2\nb2\na3\n");
pub const ADD_ACCOUNT: &str = "accounts add Ada ada@example.com";
pub const ACCOUNT_WITH_A_WIN: &str = "Ada\tada@example.com\t1";

/// Input that finishes a game whatever the seed, and the lines that can end it.
struct Script {
    arguments: &'static str,
    input: String,
    endings: &'static [&'static str],
}

fn script(program: &str) -> Result<Script> {
    let cells = |last_column, rows: u8| {
        ('a'..=last_column)
            .flat_map(move |column| (1..=rows).map(move |row| format!("{column}{row}")))
    };
    let lines = |lines: Vec<String>| lines.join("\n") + "\n";
    Ok(match program {
        "hangman" => Script {
            arguments: "--seed 7",
            input: lines("eariotnslcudpmhgbfywkvxzjq".chars().map(String::from).collect()),
            endings: &["You won!", "You lost."],
        },
        "tictactoe" => Script {
            arguments: "--seed 7 --vs unbeatable --board 5",
            input: lines(cells('e', 5).collect()),
            endings: &["Computer wins!", "It's a tie."],
        },
        "battleship" => Script {
            arguments: "--seed 7 --difficulty hard",
            input: lines(["random".to_owned()].into_iter().chain(cells('j', 10)).collect()),
            endings: &["You won!", "You lost."],
        },
        _ => bail!("add a game of {program} to {}", file!()),
    })
}

pub fn check(folder: &Path, runner: Runner) -> Result<String> {
    let count = play(folder, runner)?.len();
    Ok(format!("{count} games and a stored win, {runner}"))
}

/// Plays each program in `folder`, and returns what each printed.
pub fn play(folder: &Path, runner: Runner) -> Result<Vec<String>> {
    let scratch = tempfile::tempdir()?;
    let version = Manifest::read(tools::root())?.version;
    let run = |name: &str, arguments: &str, input: &str| {
        let command = runner.command(&folder.join(name), scratch.path())?;
        let command = command.env("TICTACTOE_DATA_DIR", "data").env("NO_COLOR", "1");
        anyhow::Ok(command.args(arguments.split(' ')).stdin(input).read()?)
    };
    let play = |name: &str| {
        let found = run(name, "--version", "")?;
        ensure!(found == format!("{name} {version}"), "{name} --version prints {found:?}");
        let Script { arguments, input, endings } = script(name)?;
        let output = run(name, arguments, &input)?;
        let finished = output.lines().any(|line| endings.contains(&line));
        ensure!(
            finished && output.ends_with("Thanks for playing!\n"),
            "{name} did not finish a game:\n{output}"
        );
        Ok(output)
    };
    let games = PROGRAMS.iter().map(|program| play(program)).collect::<Result<_>>()?;

    // SQLite is C that is compiled again for each target, so each must also keep a win.
    run("tictactoe", ADD_ACCOUNT, "")?;
    run("tictactoe", WIN.0, WIN.1)?;
    let accounts = run("tictactoe", "accounts list", "")?;
    ensure!(accounts == ACCOUNT_WITH_A_WIN, "tictactoe stored {accounts:?}");
    Ok(games)
}
