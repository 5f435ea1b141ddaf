//! The message catalogue: every sentence that a player reads comes from `messages/en/`.
//!
//! An entry is `key = text`, continued by lines indented four spaces. `{name}` stands for an
//! argument, and `key[1] = text` is the form to use when the argument `count` is 1. A message is
//! found by searching the text, so nothing is parsed at start-up.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, fs, io};

use crate::exit::Failure;
use crate::terminal::printable;

const ENGLISH: &[&str] = &[
    include_str!("../messages/en/common.txt"),
    include_str!("../messages/en/hangman.txt"),
    #[cfg(feature = "tictactoe")]
    include_str!("../messages/en/tictactoe.txt"),
    #[cfg(feature = "battleship")]
    include_str!("../messages/en/battleship.txt"),
];
const CATALOGUE_FILES: [&str; 4] = ["common.txt", "hangman.txt", "tictactoe.txt", "battleship.txt"];
const INDENT: &str = "    ";

static TRANSLATION: OnceLock<String> = OnceLock::new();

/// Words a message: `msg!("hangman-miss", letter = 'z')`.
macro_rules! msg {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::messages::render($key, &[$((stringify!($name), &$value)),*])
    };
}
pub(crate) use msg;

/// The folder of the language that the player chose in place of English.
pub(crate) fn language_folder() -> Option<PathBuf> {
    env::var_os("HANGMAN_GAMES_LANGUAGE").filter(|path| !path.is_empty()).map(PathBuf::from)
}

/// Loads the chosen language's catalogue. Whatever it leaves out stays English.
pub(crate) fn load_language() -> Result<(), Failure> {
    let Some(folder) = language_folder() else { return Ok(()) };
    fs::read_dir(&folder).map_err(|cause| unreadable_language(&folder, &cause))?;
    let mut catalogue = String::new();
    for path in CATALOGUE_FILES.map(|name| folder.join(name)).iter().filter(|path| path.exists()) {
        catalogue.push('\n');
        catalogue.push_str(&read_language_file(path)?);
    }
    TRANSLATION.get_or_init(|| catalogue);
    Ok(())
}

/// Reads one UTF-8 file of a language, whichever editor saved it.
pub(crate) fn read_language_file(path: &Path) -> Result<String, Failure> {
    let text = fs::read_to_string(path).map_err(|cause| unreadable_language(path, &cause))?;
    Ok(text.trim_start_matches('\u{feff}').lines().flat_map(|line| [line, "\n"]).collect())
}

fn unreadable_language(path: &Path, cause: &io::Error) -> Failure {
    Failure::Usage(msg!("language-unreadable", path = path.display(), cause = cause))
}

/// Fills in a message. Arguments lose their control characters here, whoever typed them.
pub(crate) fn render(key: &str, arguments: &[(&str, &dyn Display)]) -> String {
    let argument = |wanted: &str| {
        arguments.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value.to_string())
    };
    let counted_key = argument("count").map(|count| format!("{key}[{count}]"));
    let template = (TRANSLATION.get().map(String::as_str).into_iter())
        .chain(ENGLISH.iter().copied())
        .find_map(|catalogue| {
            let counted = counted_key.as_ref().and_then(|key| find(catalogue, key));
            counted.or_else(|| find(catalogue, key))
        });
    debug_assert!(template.is_some(), "no message is called {key}");
    fill(template.as_deref().unwrap_or(key), argument)
}

fn find(catalogue: &str, key: &str) -> Option<String> {
    let label = format!("\n{key} =");
    let start = memchr::memmem::find(catalogue.as_bytes(), label.as_bytes())? + label.len();
    let mut lines = catalogue[start..].lines();
    let first = lines.next()?;
    let rest = lines.map_while(|line| line.strip_prefix(INDENT).or(line.is_empty().then_some("")));
    let lines: Vec<&str> = [first].into_iter().chain(rest).collect();
    Some(lines.join("\n").trim().to_owned())
}

fn fill(template: &str, argument: impl Fn(&str) -> Option<String>) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('}').and_then(|(name, rest)| Some((argument(name)?, rest))) {
            Some((value, rest)) => text.extend([&printable(&value), rest]),
            None => text.extend(["{", piece]),
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_runs_on_through_indented_and_empty_lines() {
        let catalogue = "\nab = no\na =\n    one\n\n      two\n\nb = no\n";
        assert_eq!(find(catalogue, "a").as_deref(), Some("one\n\n  two"));
        assert_eq!(find(catalogue, "c"), None);
    }

    #[test]
    fn an_argument_is_never_read_as_a_template_or_an_escape_code() {
        let argument = |name: &str| (name == "a").then(|| "{a}\x1b".to_owned());
        assert_eq!(fill("{a} {b}", argument), "{a}\u{fffd} {b}");
    }
}
