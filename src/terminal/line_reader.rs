//! Reading one line of input in bounded memory.

use std::io::{BufRead, Read};

/// The longest line that is kept, in bytes, without its ending.
pub(super) const LONGEST_LINE: usize = 64 * 1024;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum RawLine {
    /// Trimmed text.
    Text(String),
    /// What could be made out of a line that is not UTF-8.
    NotUtf8(String),
    /// The start of a line over the limit.
    TooLong(String),
    /// The input ended, or cannot be read.
    End,
}

pub(super) fn read_line(input: &mut impl BufRead) -> RawLine {
    let mut bytes = Vec::new();
    let room = (LONGEST_LINE + "\r\n".len()) as u64;
    if input.take(room).read_until(b'\n', &mut bytes).unwrap_or(0) == 0 {
        return RawLine::End;
    }
    let ended = bytes.pop_if(|last| *last == b'\n').is_some();
    bytes.pop_if(|last| *last == b'\r');
    // PowerShell starts what it pipes with a byte order mark.
    let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned();
    if bytes.len() > LONGEST_LINE {
        if !ended && input.skip_until(b'\n').is_err() {
            return RawLine::End;
        }
        RawLine::TooLong(text)
    } else if str::from_utf8(&bytes).is_ok() {
        RawLine::Text(text)
    } else {
        RawLine::NotUtf8(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_ending_or_none_ends_a_line() {
        let mut input = "\u{feff} a \r\nb\nc".as_bytes();
        for text in ["a", "b", "c"] {
            assert_eq!(read_line(&mut input), RawLine::Text(text.to_owned()));
        }
        assert_eq!(read_line(&mut input), RawLine::End);
    }

    #[test]
    fn the_limit_is_exact_and_the_next_line_survives() {
        for ending in ["\n", "\r\n"] {
            for excess in 0..4 {
                let text = "a".repeat(LONGEST_LINE + excess) + ending + "next\n";
                let mut input = text.as_bytes();
                assert_eq!(matches!(read_line(&mut input), RawLine::TooLong(_)), excess > 0);
                assert_eq!(read_line(&mut input), RawLine::Text("next".to_owned()));
            }
        }
    }
}
