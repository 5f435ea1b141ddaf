//! The Windows programs' full screen, compared cell by cell with Linux's.
//!
//! Wine's console passes keys on, but garbles escape codes. So relay.c gives the program that
//! console for input, and copies its output to a file. `script` does the same on Linux. This proves
//! the bytes that the Windows build writes and the keys that it reads, not how Windows draws them.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Result, bail};
use testkit::{Pty, Screen};
use xshell::Cmd;
use xtask::report::Report;
use xtask::tools::{self, Tool};
use xtask::verify::runner::wine;
use xtask::verify::unpacked::Unpacked;

use self::Step::{AltGr, Paste, Type};

const MINGW: Tool =
    Tool { program: "x86_64-w64-mingw32-gcc", install: "apt-get install gcc-mingw-w64-x86-64" };
const SCRIPT: Tool = Tool { program: "script", install: "apt-get install bsdutils" };

const COLUMNS: u16 = 80;
const ROWS: u16 = 24;
const TIMEOUT: Duration = Duration::from_mins(1);
/// How long both screens must stay still to count as finished.
const STILL: Duration = Duration::from_millis(300);
/// Long enough that a busy machine does not bring two keys together, as in a paste.
const BETWEEN_KEYS: Duration = Duration::from_millis(300);

const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const BACKSPACE: &str = "\x7f";
const CTRL_C: &str = "\x03";

/// Something that the player does, which changes the screen.
#[derive(Clone, Copy, Debug)]
enum Step {
    /// Keys, with a pause after each as in typing.
    Type(&'static [&'static str]),
    /// Text that Linux gets as a paste, and Windows as keys all at once.
    Paste(&'static str),
    /// `AltGr` and Q, which types nothing, then `AltGr` with a key that types this letter.
    AltGr(char),
}

struct Scene {
    program: &'static str,
    options: &'static str,
    claim: &'static str,
    steps: &'static [Step],
}

const SCENES: [Scene; 5] = [
    Scene {
        program: "hangman",
        options: "--seed 5",
        claim: "draws Linux's screens",
        steps: &[
            Type(&["e"]),
            Type(&["\r"]),
            Type(&["x"]),
            Type(&[BACKSPACE]),
            Type(&["z", "\r"]),
            Type(&["1", "\r"]),
            Type(&[CTRL_C]),
        ],
    },
    Scene {
        program: "hangman",
        options: "--seed 5 --instant",
        claim: "takes no guess and no Enter from a paste",
        steps: &[Type(&["e"]), Paste("ab\rcd\r"), Type(&["\r"]), Type(&[CTRL_C])],
    },
    Scene {
        program: "hangman",
        options: "--seed 5 --instant",
        claim: "guesses only what AltGr types",
        steps: &[AltGr('z'), Type(&[CTRL_C])],
    },
    Scene {
        program: "tictactoe",
        options: "--seed 5 --vs unbeatable --first me",
        claim: "draws Linux's screens",
        steps: &[Type(&["b", "2", "\r"]), Type(&[DOWN]), Type(&["z", "9", "\r"])],
    },
    Scene {
        program: "battleship",
        options: "--seed 5",
        claim: "draws Linux's screens",
        steps: &[Type(&[RIGHT]), Type(&[DOWN]), Type(&["\r"]), Paste("random"), Type(&["\r"])],
    },
];

pub fn check(report: &mut Report, linux: &Unpacked, windows: &[&Unpacked]) {
    for release in windows {
        for scene in &SCENES {
            let what = format!("{}: {} {}", release.target, scene.program, scene.claim);
            let programs = [linux.program(scene.program), release.program(scene.program)];
            report.check(what, compare(programs, scene));
        }
    }
}

fn compare(programs: [PathBuf; 2], scene: &Scene) -> Result<String> {
    let Scene { program: name, options, steps, .. } = scene;
    let scratch = tempfile::tempdir()?;
    let (folder, relay) = (scratch.path(), scratch.path().join("relay.exe"));
    MINGW.command()?.args(["tests/lab/src/rehearse/relay.c", "-o"]).arg(&relay).run()?;
    for program in programs {
        tools::shell().copy_file_to_dir(program, folder)?;
    }
    let on_linux = (tools::command_in(folder, SCRIPT.path()?).env("SHELL", "/bin/sh")).args([
        "--quiet",
        "--flush",
        "--command",
        &format!("exec ./{name} {options}"),
        "linux",
    ]);
    let on_windows = wine(folder)?.arg(relay).args(["windows", &format!("{name}.exe {options}")]);
    let mut both = [
        Recording::start(on_linux, &folder.join("linux"))?,
        Recording::start(on_windows, &folder.join("windows"))?,
    ];

    let mut shown = next_screen(&both, &[])?;
    for step in *steps {
        act(*step, &mut both)?;
        shown = next_screen(&both, &shown).map_err(|error| error.context(format!("{step:?}")))?;
    }
    for recording in &mut both {
        recording.terminal.press(CTRL_C)?.finish()?;
        let screen = recording.screen();
        if screen.alternate_screen() || !screen.contents().contains("Thanks for playing!") {
            bail!("Ctrl-C left this screen:\n{}", screen.contents());
        }
    }
    Ok(format!("{} screens, colours included; Ctrl-C quits", steps.len() + 1))
}

fn act(step: Step, [linux, windows]: &mut [Recording; 2]) -> Result<()> {
    match step {
        Type(keys) => {
            for key in keys {
                linux.terminal.press(key)?;
                windows.terminal.press(key)?;
                thread::sleep(BETWEEN_KEYS);
            }
        }
        Paste(text) => {
            linux.terminal.press(&format!("\x1b[200~{text}\x1b[201~"))?;
            windows.terminal.press(text)?;
        }
        AltGr(letter) => {
            linux.terminal.press(&letter.to_string())?;
            // No terminal can send AltGr, so relay.c presses it when this file appears.
            let draft = windows.output.with_file_name("draft");
            fs::write(&draft, letter.to_string())?;
            fs::rename(&draft, draft.with_file_name("alt-gr"))?;
        }
    }
    Ok(())
}

/// Waits until both show the same full screen, other than `last`, and returns it.
fn next_screen(both: &[Recording; 2], last: &[Vec<u8>]) -> Result<Vec<Vec<u8>>> {
    let cells = |screen: &Screen| screen.rows_formatted(0, COLUMNS).collect::<Vec<_>>();
    let (deadline, mut before) = (Instant::now() + TIMEOUT, Vec::new());
    loop {
        let [linux, windows] = both.each_ref().map(Recording::screen);
        let now = cells(&linux);
        let is_drawn = linux.alternate_screen() && !linux.contents().trim().is_empty();
        if is_drawn && now == cells(&windows) && now == before && now != last {
            return Ok(now);
        }
        if Instant::now() > deadline {
            bail!("Linux shows:\n{}\nWindows shows:\n{}", linux.contents(), windows.contents());
        }
        before = now;
        thread::sleep(STILL);
    }
}

/// A program that takes keys from a terminal, and whose output goes to a file.
struct Recording {
    terminal: Pty,
    output: PathBuf,
}

impl Recording {
    fn start(command: Cmd, output: &Path) -> Result<Self> {
        let command = command.env("TICTACTOE_DATA_DIR", output.with_extension("data"));
        Ok(Self { terminal: Pty::spawn(&command.into(), COLUMNS, ROWS)?, output: output.into() })
    }

    fn screen(&self) -> Screen {
        let mut parser = vt100::Parser::new(ROWS, COLUMNS, 0);
        parser.process(&fs::read(&self.output).unwrap_or_default());
        parser.screen().clone()
    }
}
