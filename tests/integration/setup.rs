//! `setup` in a scratch home. The rehearsal goes on to run `man` and real shells on the result.

use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Instant;
use std::{fs, thread};

use tempfile::TempDir;

use crate::support::{Ran, Run, THANKS};

const MAN_PAGE: &str = ".cargo/share/man/man6/hangman.6";
const BASH: &str = ".local/share/bash-completion/completions/hangman.bash";
const FISH: &str = ".config/fish/completions/hangman.fish";
const BASH_CONFIG: &str = if cfg!(target_os = "macos") { "~/.bash_profile" } else { "~/.bashrc" };

/// A home with hangman installed as `cargo install` would.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        // A hard link needs the same file system. A copy could still be open in another test's child.
        let home = Self(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        fs::create_dir_all(home.path(".cargo/bin")).unwrap();
        fs::hard_link(env!("CARGO_BIN_EXE_hangman"), home.path(".cargo/bin/hangman")).unwrap();
        home
    }

    pub fn path(&self, inside: &str) -> PathBuf {
        self.0.path().join(inside)
    }

    fn hangman(&self) -> Run {
        Run::new(self.path(".cargo/bin/hangman"))
            .env("HOME", self.0.path())
            .env("PATH", self.path(".cargo/bin"))
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.hangman().args(arguments).without_input()
    }

    pub fn write(&self, inside: &str, text: &str) {
        fs::create_dir_all(self.path(inside).parent().unwrap()).unwrap();
        fs::write(self.path(inside), text).unwrap();
    }

    fn read(&self, inside: &str) -> String {
        fs::read_to_string(self.path(inside)).unwrap()
    }
}

pub fn contents(path: &Path) -> Vec<PathBuf> {
    let inside = fs::read_dir(path)
        .into_iter()
        .flatten()
        .flatten()
        .flat_map(|entry| contents(&entry.path()));
    let mut all: Vec<PathBuf> = inside.chain([path.to_owned()]).collect();
    all.sort();
    all
}

#[test]
fn setup_writes_what_generate_prints_and_remove_takes_it_all_back() {
    let home = Home::new();
    let before = contents(home.0.path());
    let first = home.run("setup");
    first
        .mentions(MAN_PAGE)
        .mentions("fpath=(")
        .mentions("$PROFILE")
        .never_shows("export")
        .never_shows(THANKS);
    for (file, what) in [(MAN_PAGE, "man"), (BASH, "bash"), (FISH, "fish")] {
        assert_eq!(home.read(file), home.run(&format!("generate {what}")).stdout);
    }
    assert_eq!(home.run("setup").stdout, first.stdout);
    assert_eq!(home.run("setup --remove").values("Removed ").len(), first.values("Wrote ").len());
    assert_eq!(contents(home.0.path()), before);
    home.run("setup --remove").mentions("Nothing to remove");
}

#[cfg(feature = "battleship")]
#[test]
fn setup_covers_the_programs_beside_it() {
    let home = Home::new();
    fs::hard_link(env!("CARGO_BIN_EXE_battleship"), home.path(".cargo/bin/battleship")).unwrap();
    home.run("setup").mentions("battleship.6").never_shows("tictactoe");
}

#[cfg(not(target_os = "macos"))]
#[test]
fn bash_is_given_a_line_only_if_its_folder_has_a_space() {
    let home = Home::new();
    let setup = |folder| {
        home.hangman()
            .env("BASH_COMPLETION_USER_DIR", home.path(folder))
            .args("setup")
            .without_input()
    };
    setup("my bash").mentions("for game in hangman.bash; do source '").mentions("/my bash/");
    if !home.path("").to_string_lossy().contains(' ') {
        setup("bash").never_shows(".bashrc");
    }
}

#[test]
fn files_that_others_wrote_or_changed_are_left_alone() {
    let home = Home::new();
    home.write(BASH, "theirs");
    home.run("setup").mentions("hangman.bash alone");
    home.write(FISH, "changed");
    home.run("setup").mentions("hangman.fish alone");
    home.run("setup --remove").mentions("hangman.fish alone");
    assert_eq!([home.read(BASH), home.read(FISH)], ["theirs", "changed"]);
    assert!(!home.path(MAN_PAGE).exists());
}

#[test]
fn setup_prints_the_line_to_add_where_it_cannot_finish() {
    let home = Home::new();
    let programs = home.path(".cargo/bin").canonicalize().unwrap();
    let export = format!("  export PATH='{}':\"$PATH\"", programs.display());
    let setup = |shell| {
        home.hangman().env("PATH", "/usr/bin").env("SHELL", shell).args("setup").without_input()
    };
    setup("/bin/zsh")
        .mentions(&format!("{BASH_CONFIG}:\n{export}"))
        .mentions(&format!("~/.zshrc:\n{export}"))
        .mentions(&format!("config.fish:\n  set -gx PATH '{}':", programs.display()))
        .never_shows(".profile");
    setup("/bin/dash").mentions(&format!("~/.profile:\n{export}"));
    home.hangman()
        .env("MANPATH", "/usr/share/man")
        .args("setup")
        .without_input()
        .mentions("export MANPATH=");
    home.hangman()
        .env("MANPATH", "/usr/share/man:")
        .args("setup")
        .without_input()
        .never_shows("export");
}

#[test]
fn the_man_page_goes_to_the_home_if_it_cannot_go_beside_the_programs() {
    let home = Home::new();
    home.write(".cargo/share", "a file in the way");
    home.run("setup").mentions(".local/share/man/man6/hangman.6").mentions("export MANPATH=");
}

#[test]
fn setup_honours_the_users_folders_and_links() {
    let home = Home::new();
    fs::create_dir_all(home.path("linked/bin")).unwrap();
    std::os::unix::fs::symlink(home.path(".cargo/bin/hangman"), home.path("linked/bin/hangman"))
        .unwrap();
    let run = home
        .hangman()
        .env("PATH", home.path("linked/bin"))
        .env("BASH_COMPLETION_USER_DIR", home.path("b"));
    let ran = run.env("XDG_CONFIG_HOME", home.path("c")).args("setup").without_input();
    ran.mentions("/linked/share/man/")
        .mentions("/b/completions/")
        .mentions("/c/fish/")
        .never_shows("export");
}

#[test]
fn a_failed_setup_names_the_file_and_can_still_be_taken_back() {
    let home = Home::new();
    home.write(".config", "a file in the way");
    let before = contents(home.0.path());
    home.run("setup").fails(1, "hangman.fish").mentions(MAN_PAGE);
    home.run("setup --remove");
    assert_eq!(contents(home.0.path()), before);
}

impl Home {
    /// A later `setup` takes every file as its own, and `--remove` leaves no file behind.
    #[track_caller]
    fn recovers(&self) {
        self.run("setup").mentions(MAN_PAGE).mentions("Open a new shell").never_shows("alone");
        self.is_cleared();
    }

    #[track_caller]
    fn is_cleared(&self) {
        self.run("setup --remove").never_shows("alone");
        let files: Vec<_> =
            contents(self.0.path()).into_iter().filter(|path| path.is_file()).collect();
        assert_eq!(files, [self.path(".cargo/bin/hangman")]);
    }
}

#[test]
fn a_write_that_fails_half_way_is_an_error_and_strands_nothing() {
    for (blocks, set_up_again) in [(0, true), (2, true), (2, false), (12, false)] {
        let home = Home::new();
        let mut run = Run::new("sh").env("HOME", home.0.path());
        run.command.args(["-c", &format!("ulimit -f {blocks}; exec ~/.cargo/bin/hangman setup")]);
        run.without_input().fails(1, "too large");
        if set_up_again { home.recovers() } else { home.is_cleared() }
    }
}

#[test]
fn a_kill_after_any_number_of_files_strands_nothing() {
    for files in 1..10 {
        let home = Home::new();
        let mut run = home.hangman().args("setup");
        let mut child = run.command.stdout(Stdio::null()).spawn().unwrap();
        let written = || contents(home.0.path()).iter().filter(|path| path.is_file()).count();
        let deadline = Instant::now() + testkit::TIMEOUT;
        while written() <= files && child.try_wait().unwrap().is_none() {
            assert!(Instant::now() < deadline);
        }
        child.kill().unwrap();
        child.wait().unwrap();
        if files % 2 == 0 { home.recovers() } else { home.is_cleared() }
    }
}

#[test]
fn runs_at_once_all_succeed() {
    for commands in [["setup"; 3], ["setup", "setup --remove", "setup"]].repeat(2) {
        let home = Home::new();
        thread::scope(|scope| {
            for command in commands {
                let home = &home;
                scope.spawn(move || {
                    let ran = home.run(command);
                    assert_eq!(ran.never_shows("alone").status, Some(0), "{}", ran.stderr);
                });
            }
        });
        home.is_cleared();
    }
}

#[test]
fn a_renamed_home_or_a_lost_receipt_strands_nothing() {
    let (old, new) = (Home::new(), Home::new());
    old.run("setup");
    fs::remove_dir_all(new.0.path()).unwrap();
    fs::rename(old.0.path(), new.0.path()).unwrap();
    new.is_cleared();
    new.run("setup");
    fs::remove_file(new.path(".local/share/hangman-games/setup-receipt.txt")).unwrap();
    new.recovers();
}
