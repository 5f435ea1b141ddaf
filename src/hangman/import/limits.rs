//! How much a file may hold. A few bytes can stand for gigabytes, so the limits follow its size.

use super::error::Cause;

pub const MIB: usize = 1024 * 1024;
pub const FILE_LIMIT: usize = 16 * MIB;
/// For the files inside an .ods or a .docx, which are read a piece at a time.
pub const UNPACKED_LIMIT: usize = 256 * MIB;
/// How deep lists and objects, or XML elements, may be inside each other.
pub const DEEPEST: usize = 100;
/// The most characters that are kept of a clue or a topic.
pub const LONGEST_CLUE: usize = 500;
/// How far down a header is looked for, in rows that hold anything.
pub const HEADER_ROWS: usize = 100;
/// More lines above a header may be a list of their own.
pub const MOST_TITLES: usize = 3;
/// How far to the right.
pub const HEADER_COLUMNS: usize = 256;

/// A file's text may be this many times its size. A file under 1 MiB counts as 1 MiB.
const GROWTH: usize = 8;
/// What a row or a value costs beside its text, in bytes.
pub const OVERHEAD: usize = 8;
/// What a sheet or a list costs beside its rows.
pub const PART_OVERHEAD: usize = 128;

/// The bytes of text that one file may still give.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    total: usize,
    spent: usize,
}

impl Budget {
    pub fn for_file(size: usize) -> Self {
        Self { total: size.max(MIB) * GROWTH, spent: 0 }
    }

    pub fn total(self) -> usize {
        self.total
    }

    pub fn spend(&mut self, bytes: usize) -> Result<(), Cause> {
        self.spent = self.spent.saturating_add(bytes);
        if self.spent > self.total {
            Err(Cause::UnpacksTooLarge { limit: self.total })
        } else {
            Ok(())
        }
    }
}
