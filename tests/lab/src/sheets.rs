//! `cargo lab sheets`: the Sheets client and its stand-in, judged by Google's own libraries.
//!
//! Two computers make every call that the client has. Python then checks those calls against the
//! discovery document, and reads the result with gspread. All of it stays on loopback.

use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};
use testkit::sheets::{Fault, SHEET_ID, StandIn};
use xshell::Cmd;
use xtask::report::Report;
use xtask::tools;

use crate::games;
use crate::python::Venv;

pub fn run() -> Result<()> {
    let venv = Venv::install("tests/sheets")?;
    let stand_in = StandIn::start()?;
    let scratch = tempfile::tempdir()?;
    let key = scratch.path().join("key.json");
    tools::write(&key, stand_in.key_file())?;
    exercise(&stand_in, scratch.path())?;

    let requests = stand_in.requests().into_iter().filter(|request| request.path != "/token");
    let requests = requests.map(|request| {
        json!({ "method": request.method, "path": request.path, "query": request.query, "body": request.body })
    });
    let requests = requests.collect::<Value>().to_string();
    let wanted = json!([
        ["Ada", "=ada@example.com", 1],
        ["Zoë", "+zoe@example.com", 0],
        ["Ada", "=ada@example.com", 2]
    ]);

    let read = |command: &Cmd| Ok(command.read()?);
    let mut report = Report::default();
    venv.lint(&mut report);
    let discovery = read(&venv.python("discovery.py").stdin(requests));
    report.check("requests match the discovery document", discovery);
    let gspread = venv.python(&format!("read_back.py {} {SHEET_ID}", stand_in.url()));
    let read_back = read(&gspread.arg(key).stdin(wanted.to_string()));
    report.check("gspread reads what was written", read_back);
    report.finish()
}

fn exercise(stand_in: &StandIn, scratch: &Path) -> Result<()> {
    let program = games::debug_program("tictactoe")?;
    let run = |computer: &str, arguments: &str, input: &str| {
        (tools::command_in(scratch, &program).args(arguments.split(' ')))
            .env("TICTACTOE_DATA_DIR", computer)
            .env("TICTACTOE_SHEETS_URL", stand_in.url())
            .stdin(input)
            .run()
    };
    let connect = format!("sheets connect {SHEET_ID} --key key.json");
    let (game, win) =
        ("--player =ada@example.com --vs human --first me", "a1\nb1\na2\nb2\na3\n1\n");
    for account in ["Ada =ada@example.com", "Zoë +zoe@example.com", "Zz zz@example.com"] {
        run("one", &format!("accounts add {account}"), "")?;
    }
    // This makes the client ask whether its tab was added after all.
    stand_in.fail_once(":batchUpdate", Fault::ReplyLost);
    run("one", &connect, "")?;
    run("two", &connect, "")?;
    // Each plays apart, so that no sync is still under way when the next begins.
    for (computer, wins) in [("one", 1), ("two", 2)] {
        run(computer, "sheets disconnect", "")?;
        run(computer, game, &win.repeat(wins))?;
        run(computer, "accounts remove zz@example.com", "")?;
        run(computer, &connect, "")?;
    }
    Ok(())
}
