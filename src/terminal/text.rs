//! Making other people's text safe to show, and reading the answers that all games share.

const LONGEST_QUOTE: usize = 30;

/// Replaces whatever a terminal would obey instead of showing.
pub(crate) fn printable(text: &str) -> String {
    let obeyed =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(obeyed, "\u{fffd}")
}

/// What was typed, in quotes and cut short, for use in a refusal.
pub(crate) fn quoted(typed: &str) -> String {
    match typed.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("\"{}...\"", printable(&typed[..end])),
        None => format!("\"{}\"", printable(typed)),
    }
}

/// Reads an answer to `Play again? (y/n)`. Nothing but the one letter counts.
pub(crate) fn parse_yes_or_no(typed: &str) -> Option<bool> {
    match typed {
        "y" | "Y" => Some(true),
        "n" | "N" => Some(false),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_codes_and_direction_overrides_are_defused() {
        assert_eq!(printable("é\x1b[2J\u{9b}\u{202e}\n"), "é\u{fffd}[2J\u{fffd}\u{fffd}\u{fffd}");
    }

    #[test]
    fn a_long_quote_is_cut_between_characters() {
        assert_eq!(quoted(&"é".repeat(30)), format!("\"{}\"", "é".repeat(30)));
        assert_eq!(quoted(&"é".repeat(31)), format!("\"{}...\"", "é".repeat(30)));
    }
}
