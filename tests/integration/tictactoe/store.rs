//! The store's file, when things go wrong around it. `cargo lab soak` does more of this.

use std::io::Write;
use std::process::Stdio;
use std::{fs, thread};

use super::{Computer, STARTER_WINS, kill_after, tictactoe};

/// Written by version 0.1.0. Every later version must open it, so it is never made again.
const FORMAT_1: &[u8] = include_bytes!("../../fixtures/tictactoe-format-1.db");
/// Where the file's header keeps the last byte of `user_version`, and of `application_id`.
const FORMAT_BYTE: usize = 63;
const APPLICATION_BYTE: usize = 71;

fn holding(bytes: &[u8]) -> Computer {
    let computer = Computer::with(&[]);
    fs::write(computer.store(), bytes).unwrap();
    computer
}

fn patched(place: usize, byte: u8) -> Vec<u8> {
    let mut bytes = FORMAT_1.to_vec();
    bytes[place] = byte;
    bytes
}

#[test]
fn a_format_1_store_opens_and_counts_on() {
    let computer = holding(FORMAT_1);
    assert_eq!(computer.totals(), ["Ada 3", "Zoë 0"]);
    computer.win("ada", 1).shows("Wins: 4");
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_left_as_it_is() {
    for (bytes, cause) in [
        (b"x".to_vec(), "is damaged"),
        (b"a shopping list".repeat(100), "is damaged"),
        (FORMAT_1[..5000].to_vec(), "is damaged"),
        (patched(FORMAT_1.len() - 4096, 0xff), "is damaged"),
        (patched(APPLICATION_BYTE, 0), "is damaged"),
        (patched(FORMAT_BYTE, 2), "is from a newer version: it has format 2"),
    ] {
        let computer = holding(&bytes);
        for arguments in
            ["accounts list", "accounts add Cy c@b.org", "--player a@b.org", "sheets sync"]
        {
            computer.run(arguments).without_input().fails(1, cause).warns("tictactoe.db");
        }
        let guest = computer.run("").typing([""; 6]);
        guest.mentions(cause).mentions("play as a guest").mentions("move:").ends_cleanly();
        assert_eq!(fs::read(computer.store()).unwrap(), bytes);
    }
}

#[test]
fn a_data_folder_that_is_a_file_is_an_error() {
    let run = tictactoe().file("data", "").args("accounts add Ada ada@example.com");
    run.without_input().fails(1, "the account store cannot be used");
}

#[test]
fn twenty_games_at_once_lose_no_win() {
    let computer = Computer::with(&["Ada"]);
    thread::scope(|scope| {
        for _ in 0..20 {
            scope.spawn(|| computer.win("ada", 1).ends_cleanly().status);
        }
    });
    assert_eq!(computer.totals(), ["Ada 20"]);
}

#[test]
fn a_kill_just_after_the_announcement_loses_nothing() {
    let computer = Computer::with(&["Ada"]);
    let mut run = computer.game("ada");
    let mut game = run.command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    writeln!(game.stdin.as_ref().unwrap(), "{}", STARTER_WINS.join("\n")).unwrap();
    let output = game.stdout.take().unwrap();
    kill_after(&mut game, output, "Ada wins!");
    assert_eq!(computer.totals(), ["Ada 1"]);
}

#[cfg(unix)]
mod unix {
    use std::fs::Permissions;
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use super::*;
    use crate::support::Run;

    const PROGRAM: &str = env!("CARGO_BIN_EXE_tictactoe");
    const GAME: &str = "--player ada@example.com --vs human --first me";
    const NOBODY: u32 = 65534;

    #[test]
    fn the_store_is_private_and_in_the_users_data_folder() {
        let home = tempfile::tempdir().unwrap();
        let run = tictactoe().env("TICTACTOE_DATA_DIR", "").env("HOME", home.path());
        run.args("accounts add Ada ada@example.com").without_input().mentions("Added");
        let store = home.path().join(".local/share/hangman-games/tictactoe.db");
        assert_eq!(fs::metadata(store).unwrap().mode() & 0o777, 0o600);
    }

    #[test]
    fn a_read_only_folder_is_an_error_and_the_win_is_not_announced() {
        let mut computer = Computer::with(&[]);
        // Root can write anywhere, so another user plays. Root's temporary folder may be private.
        let is_root = fs::metadata(computer.folder.path()).unwrap().uid() == 0;
        if is_root {
            computer.folder = tempfile::tempdir_in("/tmp").unwrap();
        }
        fs::write(computer.store(), FORMAT_1).unwrap();
        let (folder, copy) = (computer.folder.path(), computer.folder.path().join("tictactoe"));
        // Another user may not be able to reach the build. A copy made by this process could
        // still be open in a sibling test's child, and then could not be run.
        assert!(Command::new("cp").arg(PROGRAM).arg(&copy).status().unwrap().success());
        for (path, mode) in [(&*computer.store(), 0o666), (&copy, 0o555), (folder, 0o555)] {
            fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
        }
        let mut run = Run::new(copy).env("TICTACTOE_DATA_DIR", folder).args(GAME);
        run.command.current_dir(folder);
        if is_root {
            run.command.uid(NOBODY);
        }
        let ran = run.typing(STARTER_WINS);
        fs::set_permissions(folder, Permissions::from_mode(0o700)).unwrap();
        ran.fails(1, "read-only").never_shows("Ada wins!").mentions("could not be counted");
        assert_eq!(fs::read(computer.store()).unwrap(), FORMAT_1);
    }

    /// A limit on the size of files fails each write as a full disk does, and needs no root.
    #[test]
    fn a_full_disk_is_an_error_and_the_win_is_not_announced() {
        let computer = holding(FORMAT_1);
        let mut run = Run::new("sh").env("TICTACTOE_DATA_DIR", computer.folder.path());
        run.command.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" \"$@\"", PROGRAM]);
        // A coverage build would leave a profile that the limit has cut short.
        let run = run.env("LLVM_PROFILE_FILE", "/dev/null").args(GAME);
        run.typing(STARTER_WINS).fails(1, "full").never_shows("Ada wins!");
        assert_eq!(computer.totals(), ["Ada 3", "Zoë 0"]);
    }
}
