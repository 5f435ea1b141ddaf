//! Running a program and saying what it should have done, as a short chain.

use std::ffi::OsStr;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{fs, thread};

use tempfile::TempDir;

/// The name and path of each program.
pub const PROGRAMS: &[(&str, &str)] = &[
    ("hangman", env!("CARGO_BIN_EXE_hangman")),
    #[cfg(feature = "tictactoe")]
    ("tictactoe", env!("CARGO_BIN_EXE_tictactoe")),
    #[cfg(feature = "battleship")]
    ("battleship", env!("CARGO_BIN_EXE_battleship")),
];

/// The code of each built-in language.
pub fn languages() -> Vec<String> {
    let entries = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/words")).unwrap();
    let folders = entries.map(Result::unwrap).filter(|entry| entry.path().is_dir());
    folders.map(|folder| folder.file_name().into_string().unwrap()).collect()
}

pub const THANKS: &str = "Thanks for playing!";

/// A run that has not started. It has a scratch folder as its home and its working folder.
pub struct Run {
    pub command: Command,
    pub home: TempDir,
}

/// A run that has ended.
pub struct Ran {
    pub stdout: String,
    pub stderr: String,
    pub status: Option<i32>,
}

/// A run in a pseudo-terminal, which keeps its scratch folder alive.
#[cfg(unix)]
pub struct Live {
    pty: testkit::Pty,
    _home: TempDir,
}

impl Run {
    pub fn new(program: impl AsRef<OsStr>) -> Self {
        #[cfg(unix)]
        stop_ignoring_sigint();
        let home = tempfile::tempdir().unwrap();
        let mut command = Command::new(program);
        command.current_dir(home.path()).env("HOME", home.path()).env("APPDATA", home.path());
        for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "HANGMAN_GAMES_LANGUAGE", "MANPATH"]
        {
            command.env_remove(name);
        }
        for name in [
            "XDG_DATA_HOME",
            "XDG_CONFIG_HOME",
            "BASH_COMPLETION_USER_DIR",
            "ZDOTDIR",
            "SHELL",
            "LANGUAGE",
            "LC_ALL",
            "LC_MESSAGES",
            "LANG",
        ] {
            command.env_remove(name);
        }
        Self { command, home }
    }

    /// Adds arguments, separated by spaces.
    pub fn args(mut self, arguments: &str) -> Self {
        self.command.args(arguments.split_whitespace());
        self
    }

    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.command.env(name, value);
        self
    }

    /// Puts a file in the working folder.
    pub fn file(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        let path: PathBuf = self.home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    /// Runs with these lines as the whole input.
    pub fn typing(self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> Ran {
        self.piping(
            lines.into_iter().map(|line| line.as_ref().to_owned() + "\n").collect::<String>(),
        )
    }

    pub fn without_input(self) -> Ran {
        self.piping("")
    }

    pub fn piping(mut self, input: impl Into<Vec<u8>>) -> Ran {
        self.command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = self.command.spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
        // The program may end before it has read everything.
        thread::spawn(move || stdin.write_all(&input));
        let output = testkit::wait_with_output(child).unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            stdout: text(output.stdout),
            stderr: text(output.stderr),
            status: output.status.code(),
        }
    }

    /// Starts in a pseudo-terminal of this size.
    #[cfg(unix)]
    pub fn in_terminal(self, columns: u16, rows: u16) -> Live {
        Live { pty: testkit::Pty::spawn(&self.command, columns, rows).unwrap(), _home: self.home }
    }
}

/// A script's `cargo test &` ignores SIGINT, and so would each program. A handler is not inherited.
#[cfg(unix)]
fn stop_ignoring_sigint() {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        let always = std::sync::Arc::new(true.into());
        signal_hook::flag::register_conditional_default(libc::SIGINT, always).unwrap();
    });
}

impl Ran {
    /// Standard output has these whole lines, one after the other.
    #[track_caller]
    pub fn shows(&self, lines: &str) -> &Self {
        self.check(self.times(lines) > 0, &format!("should show {lines:?}"))
    }

    #[track_caller]
    pub fn shows_times(&self, lines: &str, times: usize) -> &Self {
        self.check(self.times(lines) == times, &format!("should show {lines:?} {times} times"))
    }

    /// Standard output has this text somewhere.
    #[track_caller]
    pub fn mentions(&self, text: &str) -> &Self {
        self.check(self.stdout.contains(text), &format!("should mention {text:?}"))
    }

    /// Standard output has this text nowhere.
    #[track_caller]
    pub fn never_shows(&self, text: &str) -> &Self {
        self.check(!self.stdout.contains(text), &format!("should never show {text:?}"))
    }

    #[track_caller]
    pub fn warns(&self, text: &str) -> &Self {
        self.check(self.stderr.contains(text), &format!("should warn of {text:?}"))
    }

    /// Status 0, with the thanks as the last line.
    #[track_caller]
    pub fn ends_cleanly(&self) -> &Self {
        self.check(
            self.status == Some(0) && self.stdout.lines().last() == Some(THANKS),
            "should end cleanly",
        )
    }

    /// Status 2, with an error that names `cause` and then the thanks, all on standard error.
    #[track_caller]
    pub fn is_refused(&self, cause: &str) -> &Self {
        self.fails(2, cause).check(
            self.stdout.is_empty() && self.stderr.lines().last() == Some(THANKS),
            "should thank",
        )
    }

    #[track_caller]
    pub fn fails(&self, status: i32, cause: &str) -> &Self {
        let failed = self.status == Some(status) && self.stderr.starts_with("error: ");
        self.check(failed, &format!("should fail with status {status}")).warns(cause)
    }

    /// The rest of each line of standard output that starts with `label`.
    pub fn values(&self, label: &str) -> Vec<&str> {
        self.stdout.lines().filter_map(|line| line.strip_prefix(label)).collect()
    }

    fn times(&self, lines: &str) -> usize {
        let (all, wanted): (Vec<&str>, Vec<&str>) =
            (self.stdout.lines().collect(), lines.lines().collect());
        all.windows(wanted.len()).filter(|window| *window == wanted).count()
    }

    #[track_caller]
    fn check(&self, holds: bool, expectation: &str) -> &Self {
        let Self { stdout, stderr, status } = self;
        assert!(
            holds,
            "{expectation}\n--- status {status:?}, stdout:\n{stdout}--- stderr:\n{stderr}"
        );
        self
    }
}

#[cfg(unix)]
impl Live {
    #[track_caller]
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.pty.press(keys).unwrap();
        self
    }

    /// Waits until `text` is on the screen.
    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.pty.wait_for(text).unwrap();
        self
    }

    /// Waits until a path is on the screen, over however many lines of a box its length needs.
    #[track_caller]
    pub fn shows_path(&mut self, path: &std::path::Path) -> &mut Self {
        let is_layout = |c: char| c.is_whitespace() || ('\u{2500}'..='\u{257f}').contains(&c);
        let path = path.display().to_string().replace(is_layout, "");
        let is_shown =
            |screen: &testkit::Screen| screen.contents().replace(is_layout, "").contains(&path);
        self.pty.wait_until(is_shown).unwrap();
        self
    }

    #[track_caller]
    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.pty.resize(columns, rows).unwrap();
        self
    }

    /// Status 0, the terminal as it was found, and the thanks as the last line.
    #[track_caller]
    pub fn ends_cleanly(&mut self) -> &mut Self {
        let status = self.pty.finish().unwrap();
        let text = self.pty.text();
        assert!(status.success() && self.pty.is_restored(), "{status}:\n{text}");
        assert_eq!(text.trim_end().lines().last(), Some(THANKS), "{text}");
        self
    }

    /// The terminal itself, for all that is not a common step.
    pub fn pty(&mut self) -> &mut testkit::Pty {
        &mut self.pty
    }
}
