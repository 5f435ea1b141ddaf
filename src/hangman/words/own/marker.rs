//! What people put around a word in a list: a number or bullet before it, a comment after it.

const BULLETS: &[char] =
    &['-', '*', '+', '•', '◦', '▪', '■', '●', '○', '‣', '·', '–', '—', '☐', '✓', '➢', '\u{f0b7}'];

/// Whether a cell holds only a number or a bullet.
pub(super) fn is_marker(cell: &str) -> bool {
    !cell.is_empty()
        && (cell.bytes().all(|byte| byte.is_ascii_digit()) || without_marker(cell).is_empty())
}

/// `1. cat`, `(2) cat`, `c) cat` and `- cat` all become `cat`.
pub(super) fn without_marker(cell: &str) -> &str {
    // Nearly every cell starts with two letters, and a large list should not pay for the rest.
    if cell.bytes().take(2).all(|byte| byte.is_ascii_alphabetic()) {
        return cell;
    }
    if let Some(rest) = cell.strip_prefix(BULLETS) {
        return rest.trim_start();
    }
    let label = cell.strip_prefix(['(', '[']).unwrap_or(cell);
    let after_number = label.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_number.len() < label.len() {
        let dashed = || {
            after_number.trim_start().strip_prefix(['-', '–']).filter(|rest| rest.starts_with(' '))
        };
        after_number
            .strip_prefix(".)")
            .or_else(|| after_number.strip_prefix(['.', ')', ']', ':']))
            .or_else(dashed)
    } else {
        let after_letter = label.strip_prefix(|c: char| c.is_ascii_alphabetic());
        let rest = after_letter.and_then(|rest| rest.strip_prefix(['.', ')']));
        rest.filter(|rest| rest.is_empty() || rest.starts_with(char::is_whitespace))
    };
    rest.map_or(cell, str::trim_start)
}

/// `3 cat` without its number. Only the other lines can tell that from `3 musketeers`.
pub(super) fn after_bare_number(cell: &str) -> Option<&str> {
    let rest = cell
        .strip_prefix(|c: char| c.is_ascii_digit())?
        .trim_start_matches(|c: char| c.is_ascii_digit());
    rest.starts_with(char::is_whitespace).then(|| rest.trim_start())
}

/// What stands before a `#` comment, if the cell has one. `C#` has none.
pub(super) fn before_comment(cell: &str) -> Option<&str> {
    let before = &cell[..cell.bytes().position(|byte| byte == b'#')?];
    (before.is_empty() || before.ends_with(char::is_whitespace)).then(|| before.trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markers_go_and_words_stay() {
        for cell in
            ["1. cat", "12)cat", "(3) cat", "4 - cat", "5.) cat", "b. cat", "•\tcat", "-cat", "cat"]
        {
            assert_eq!(without_marker(cell), "cat", "{cell}");
        }
        for cell in ["a.m", "x-ray", "3-d", "3 musketeers", "(cat)"] {
            assert_eq!(without_marker(cell), cell);
        }
    }
}
