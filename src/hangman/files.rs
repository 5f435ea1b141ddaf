//! Writing a file so that it is either whole or as it was before, whoever else is writing it.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use unicode_normalization::UnicodeNormalization;

/// What to do if there is a file of that name already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// Fail with [`ErrorKind::AlreadyExists`].
    Keep,
    Replace,
}

/// Writes `bytes` beside `path`, and then gives them its name. A failure leaves nothing behind.
pub fn write_whole(path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
    let lock = Lock::acquire(path)?;
    if existing == Existing::Keep && fs::symlink_metadata(path).is_ok() {
        return Err(ErrorKind::AlreadyExists.into());
    }
    lock.replace(bytes)
}

/// The right to change a file, which one game has at a time.
///
/// What is locked is a draft beside the file, which takes the file's place when it is written. A
/// file's draft always has the same name, so the next game clears away one that a kill has left.
pub struct Lock {
    path: PathBuf,
    draft_path: PathBuf,
    draft: Handle,
}

impl Lock {
    /// Waits for any other game that is changing the file. Fails if the folder cannot be written.
    pub fn acquire(path: &Path) -> io::Result<Self> {
        // A link is followed, so that it is the file that is replaced and not the link.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let checksum = crc32fast::hash(folded_name(&path).as_bytes());
        let draft_path = folder_of(&path).join(format!(".hangman-{checksum:08x}.tmp"));
        loop {
            let Some((file, is_ours)) = open_draft(&draft_path)? else { continue };
            unless_unsupported(file.lock())?;
            let draft = Handle::from_file(file)?;
            // While we waited, its owner may have renamed or removed it.
            if !is_at(&draft, &draft_path) {
                continue;
            }
            if is_ours {
                return Ok(Self { path, draft_path, draft });
            }
            fs::remove_file(&draft_path)?;
        }
    }

    /// The file's content, or `None` if it is not there. Fails if it could not be written.
    pub fn read(&self, most_bytes: usize) -> io::Result<Option<Vec<u8>>> {
        let file = match File::options().read(true).append(true).open(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            opened => opened?,
        };
        // It was the last game's draft, and Windows lets nobody read it until that game lets go.
        unless_unsupported(file.lock_shared())?;
        let mut bytes = Vec::new();
        if file.take(most_bytes as u64 + 1).read_to_end(&mut bytes)? > most_bytes {
            return Err(ErrorKind::FileTooLarge.into());
        }
        Ok(Some(bytes))
    }

    pub fn replace(self, bytes: &[u8]) -> io::Result<()> {
        let mut draft = self.draft.as_file();
        if let Ok(old) = fs::metadata(&self.path) {
            draft.set_permissions(old.permissions())?;
        }
        draft.write_all(bytes)?;
        draft.sync_all()?;
        fs::rename(&self.draft_path, &self.path)
    }

    /// Adds all of `bytes` to the end of the file, or none.
    pub fn append(&self, bytes: &[u8]) -> io::Result<()> {
        let mut file = File::options().append(true).open(&self.path)?;
        let length = file.metadata()?.len();
        file.write_all(bytes).or_else(|error| {
            // A full disk may have taken half of them.
            File::options().write(true).open(&self.path)?.set_len(length)?;
            Err(error)
        })
    }

    pub fn remove(self) -> io::Result<()> {
        fs::remove_file(&self.path)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if is_at(&self.draft, &self.draft_path) {
            // If this fails, the next game clears it away.
            let _ = fs::remove_file(&self.draft_path);
        }
    }
}

/// The draft, and whether we made it. `None` if another game's has just gone.
fn open_draft(path: &Path) -> io::Result<Option<(File, bool)>> {
    let others = match File::create_new(path) {
        Ok(file) => return Ok(Some((file, true))),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => fs::symlink_metadata(path),
        Err(error) => return Err(error),
    };
    let opened = others.and_then(|found| {
        if !found.is_file() {
            return Err(ErrorKind::PermissionDenied.into());
        }
        // Some network drives lock only what is open for writing, which another user's cannot be.
        File::options().read(true).write(true).open(path).or_else(|_| File::open(path))
    });
    match opened {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        opened => Ok(Some((opened?, false))),
    }
}

fn is_at(file: &Handle, path: &Path) -> bool {
    Handle::from_path(path).is_ok_and(|found| found == *file)
}

/// A drive that has no locks can still serve one game at a time.
fn unless_unsupported(locked: io::Result<()>) -> io::Result<()> {
    locked.or_else(|error| if error.kind() == ErrorKind::Unsupported { Ok(()) } else { Err(error) })
}

/// Whether `path` is a plain file or could become one: unlike `lists/`, a device or a broken link.
pub fn is_file_name(path: &Path) -> bool {
    if fs::symlink_metadata(path).is_ok() {
        return path.is_file();
    }
    path.file_name().is_some() && !path.to_string_lossy().ends_with(std::path::is_separator)
}

/// A file that was named for two uses, of which one would spoil the other.
#[derive(Debug)]
pub struct NamedTwice(pub PathBuf);

/// Refuses two of `paths` that are one file, however they are spelt.
pub fn check_distinct<'a>(paths: impl IntoIterator<Item = &'a Path>) -> Result<(), NamedTwice> {
    let mut earlier: Vec<&Path> = Vec::new();
    for path in paths {
        if earlier.iter().any(|other| is_same_file(other, path)) {
            return Err(NamedTwice(path.to_owned()));
        }
        earlier.push(path);
    }
    Ok(())
}

/// Whether two paths lead to one file, or may do so once it is made.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    if one.exists() || other.exists() {
        // To compare a pipe we would have to open it, and that waits.
        let are_files = one.is_file() && other.is_file();
        return are_files && same_file::is_same_file(one, other).unwrap_or(one == other);
    }
    let folder =
        |path| fs::canonicalize(folder_of(path)).unwrap_or_else(|_| folder_of(path).into());
    folded_name(one) == folded_name(other) && folder(one) == folder(other)
}

/// A file's name without the differences that Windows, macOS and memory sticks ignore.
fn folded_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase().nfc().collect()
}

/// Fails now where [`write_whole`] would, as far as that can be told.
pub fn check_writable(path: &Path, existing: Existing) -> io::Result<()> {
    if path.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    } else if existing == Existing::Keep && path.exists() {
        return Err(ErrorKind::AlreadyExists.into());
    }
    Lock::acquire(path).map(drop)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_only_when_that_is_asked_for() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("list.csv");
        let read = |most_bytes| Lock::acquire(&path).unwrap().read(most_bytes);
        assert_eq!(read(3).unwrap(), None);
        write_whole(&path, b"one", Existing::Keep).unwrap();
        let refused = write_whole(&path, b"two", Existing::Keep).unwrap_err();
        assert_eq!(refused.kind(), ErrorKind::AlreadyExists);
        assert_eq!(read(3).unwrap().unwrap(), b"one");
        write_whole(&path, b"three", Existing::Replace).unwrap();
        assert_eq!(read(4).unwrap_err().kind(), ErrorKind::FileTooLarge);
        assert_eq!(fs::read(&path).unwrap(), b"three");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    #[cfg_attr(wine, ignore = "Wine 8 cannot replace an open file, as Windows 10 can")]
    fn writers_take_turns() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("count");
        let add_one = || {
            let lock = Lock::acquire(&path).unwrap();
            let before = lock.read(100).unwrap().unwrap_or_default();
            lock.replace(&[before, vec![1]].concat()).unwrap();
        };
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| (0..10).for_each(|_| add_one()));
            }
        });
        assert_eq!(fs::read(&path).unwrap().len(), 40);
    }

    #[test]
    fn the_draft_of_a_killed_game_is_cleared_away() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("list.csv");
        let draft_path = Lock::acquire(&path).unwrap().draft_path.clone();
        fs::write(draft_path, "half of a long file").unwrap();
        write_whole(&path, b"one", Existing::Keep).unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"one");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn one_file_is_known_under_any_name() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        fs::create_dir(at("inner")).unwrap();
        fs::write(at("old.csv"), "").unwrap();
        fs::write(at("inner/old.csv"), "").unwrap();
        fs::hard_link(at("old.csv"), at("hard.csv")).unwrap();
        #[cfg(unix)]
        for (target, link) in [("old.csv", "soft.csv"), ("inner", "door")] {
            std::os::unix::fs::symlink(at(target), at(link)).unwrap();
        }
        for (one, other, is_same) in [
            ("old.csv", "inner/../old.csv", true),
            ("old.csv", "hard.csv", true),
            ("old.csv", "soft.csv", cfg!(unix)),
            ("new.csv", "inner/.././new.csv", true),
            ("née.csv", "NE\u{301}E.CSV", true),
            ("inner/new.csv", "door/new.csv", cfg!(unix)),
            ("old.csv", "inner/old.csv", false),
            ("new.csv", "inner/new.csv", false),
            ("old.csv", "new.csv", false),
        ] {
            let paths = [at(one), at("third.csv"), at(other)];
            let checked = check_distinct(paths.iter().map(PathBuf::as_path));
            assert_eq!(checked.is_err(), is_same, "{one} {other}");
        }
    }
}
