//! Writing a file so that it is either whole or as it was before.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

/// What to do if there is a file of that name already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// Fail with [`ErrorKind::AlreadyExists`].
    Keep,
    Replace,
}

/// Writes `bytes` beside `path`, and then gives them its name. A failure leaves nothing behind.
pub fn write_whole(path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
    // A link is followed, so that it is the file that is replaced and not the link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    // tempfile's own way to make a file would let nobody else read it.
    let mut file =
        tempfile::Builder::new().make_in(folder_of(&path), |name| fs::File::create_new(name))?;
    // Through the plain file, an error does not name the temporary one.
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    if existing == Existing::Keep {
        file.persist_noclobber(&path)?;
        return Ok(());
    }
    if let Ok(old) = fs::metadata(&path) {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.persist(&path)?;
    Ok(())
}

/// The content of a file that we are about to write, or `None` if it can be made but is not there.
///
/// So a name that cannot be written is an error now, and not after a lesson.
pub fn read_to_change(path: &Path, most_bytes: u64) -> io::Result<Option<Vec<u8>>> {
    let found = match fs::metadata(path) {
        Ok(found) => found,
        Err(error) if error.kind() == ErrorKind::NotFound && names_a_file(path) => {
            return tempfile::tempfile_in(folder_of(path)).map(|_| None);
        }
        Err(error) => return Err(error),
    };
    if !found.is_file() {
        return Err(ErrorKind::AlreadyExists.into());
    } else if found.len() > most_bytes {
        return Err(ErrorKind::FileTooLarge.into());
    }
    fs::File::options().append(true).open(path)?;
    fs::read(path).map(Some)
}

/// Whether it ends in a name, unlike `lists/`, and is no link that leads nowhere.
fn names_a_file(path: &Path) -> bool {
    let ends_in_name = !path.to_string_lossy().ends_with(std::path::is_separator);
    ends_in_name && path.file_name().is_some() && !path.is_symlink()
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
        assert_eq!(read_to_change(&path, 9).unwrap(), None);
        write_whole(&path, b"one", Existing::Keep).unwrap();
        let refused = write_whole(&path, b"two", Existing::Keep).unwrap_err();
        assert_eq!(refused.kind(), ErrorKind::AlreadyExists);
        assert_eq!(read_to_change(&path, 9).unwrap().unwrap(), b"one");
        write_whole(&path, b"three", Existing::Replace).unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"three");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_name_that_cannot_be_written_is_an_error_beforehand() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("long.csv"), "0123456789").unwrap();
        for name in ["", "new/", "nowhere/list.csv", "long.csv", &"n".repeat(300)] {
            assert!(read_to_change(&folder.path().join(name), 9).is_err(), "{name}");
        }
    }
}
