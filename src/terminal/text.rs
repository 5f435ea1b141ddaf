//! Making other people's text safe to show, and reading the answers that all games share.

use crate::i18n::msg;

const LONGEST_QUOTE: usize = 30;

/// What was typed, in quotes and cut short, for use in a refusal.
pub(crate) fn quoted(typed: &str) -> String {
    match typed.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => msg!("quoted", text = format!("{}...", &typed[..end])),
        None => msg!("quoted", text = typed),
    }
}

/// Reads an answer to a yes-or-no question: `y`, `n`, or the language's own words for them.
pub(crate) fn parse_yes_or_no(typed: &str) -> Option<bool> {
    let typed = typed.to_lowercase();
    let is_in = |words: String| words.split_whitespace().any(|word| word == typed);
    match typed.as_str() {
        "y" => Some(true),
        "n" => Some(false),
        _ if is_in(msg!("answers-yes")) => Some(true),
        _ if is_in(msg!("answers-no")) => Some(false),
        _ => None,
    }
}

/// Reads a key at such a question. On the full screen it needs no Enter, in any game.
pub(crate) fn yes_or_no_key(key: char) -> Option<bool> {
    parse_yes_or_no(&key.to_string())
}

/// The language's own words that [`parse_yes_or_no`] takes.
pub(super) fn words_for_yes_and_no() -> Vec<String> {
    let lists = [msg!("answers-yes"), msg!("answers-no")];
    lists.iter().flat_map(|words| words.split_whitespace()).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_quote_is_cut_between_characters() {
        assert_eq!(quoted(&"é".repeat(30)), format!("\"{}\"", "é".repeat(30)));
        assert_eq!(quoted(&"é".repeat(31)), format!("\"{}...\"", "é".repeat(30)));
    }

    #[test]
    fn a_quote_has_the_languages_marks_and_no_escape_code() {
        assert_eq!(quoted(" 007\x1b"), "\" 007\u{fffd}\"");
        assert_eq!(crate::i18n::in_language("fr", || quoted("oui")), "« oui »");
    }
}
