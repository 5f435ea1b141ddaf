//! The bytes of a word list, from a file or from the text area.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::error::Cause;
use super::limits::FILE_LIMIT;

/// The bytes are kept for another reading, since a pipe can be read only once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// Empty for text that was typed or pasted.
    pub path: PathBuf,
    pub(super) bytes: Arc<Vec<u8>>,
}

impl File {
    /// Reads a file. A pipe is waited for until it ends.
    pub(super) fn read(path: &Path) -> Result<Self, Cause> {
        Ok(Self::new(path, read(path)?))
    }

    pub fn typed(text: &str) -> Self {
        Self::new(Path::new(""), text.into())
    }

    /// Of `path`, only the extension has a say in the reading.
    pub(super) fn new(path: &Path, bytes: Vec<u8>) -> Self {
        Self { path: path.to_owned(), bytes: Arc::new(bytes) }
    }

    /// The text, if it was typed or pasted.
    pub fn typed_text(&self) -> Option<&str> {
        self.path.as_os_str().is_empty().then(|| str::from_utf8(&self.bytes).ok())?
    }

    pub(super) fn extension(&self) -> String {
        self.path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }
}

fn read(path: &Path) -> Result<Vec<u8>, Cause> {
    let found = fs::metadata(path).map_err(Cause::Unreadable)?;
    if found.is_dir() {
        return Err(Cause::Folder);
    } else if found.len() > FILE_LIMIT as u64 {
        return Err(Cause::TooLarge);
    }
    // A pipe or a device does not tell its size, so one byte more must show that it goes on.
    let mut bytes = Vec::new();
    let file = fs::File::open(path).map_err(Cause::Unreadable)?;
    file.take(FILE_LIMIT as u64 + 1).read_to_end(&mut bytes).map_err(Cause::Unreadable)?;
    if bytes.len() > FILE_LIMIT { Err(Cause::TooLarge) } else { Ok(bytes) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_read_up_to_the_limit_and_no_further() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let of_size = |size| {
            file.as_file().set_len(size).unwrap();
            read(file.path()).map(|bytes| bytes.len())
        };
        assert!(matches!(of_size(16_777_216), Ok(16_777_216)));
        assert!(matches!(of_size(16_777_217), Err(Cause::TooLarge)));
    }
}
