//! The words that both board games obey wherever a move or a choice is typed.

/// A typed word that is never a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Quit,
    Help,
    /// Shows the position again, in words for a screen reader.
    Board,
    Undo,
}

impl Command {
    /// Reads a whole word, in any case. The words are the same in every language.
    ///
    /// hangman needs a slash before them, so that form works too.
    pub(crate) fn parse(typed: &str) -> Option<Self> {
        match typed.trim().to_ascii_lowercase().as_str() {
            "stop" | "quit" => Some(Self::Quit),
            "help" | "/help" | "?" => Some(Self::Help),
            "board" | "/board" => Some(Self::Board),
            "undo" | "/undo" => Some(Self::Undo),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_word_is_a_command() {
        use Command::{Board, Help, Quit, Undo};
        let commands = ["stop", " QUIT ", "Help", "?", "board"].map(Command::parse);
        assert_eq!(commands, [Quit, Quit, Help, Help, Board].map(Some));
        let commands = ["/help", "/board", "/undo", "Undo"].map(Command::parse);
        assert_eq!(commands, [Help, Board, Undo, Undo].map(Some));
        assert_eq!(["", "q", "stops", "help me"].map(Command::parse), [None; 4]);
    }
}
