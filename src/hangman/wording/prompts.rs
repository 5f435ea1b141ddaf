//! The words for what the player is asked, and for why an answer is refused.

use super::display_options::DisplayOptions;
use super::spelling;
use crate::hangman::game::reverse::Contradiction;
use crate::hangman::game::word::LENGTHS;
use crate::hangman::game::{Help, Mode, Prompt, Refusal};
use crate::i18n::msg;
use crate::terminal::{Notice, Tone, quoted};

/// What the player needs to know before the first answer to `prompt`.
pub fn opening(display: DisplayOptions, prompt: Prompt) -> String {
    match display.mode {
        _ if prompt == Prompt::Secret => msg!("hangman-opening-friend"),
        _ if display.is_spelling => msg!("hangman-spell-opening"),
        // Here the letters of "stop" would be four guesses.
        _ if display.is_instant => msg!("hangman-opening-instant"),
        Mode::Normal | Mode::Daily | Mode::Friend => msg!("hangman-opening"),
        Mode::Classic => msg!("hangman-opening-classic"),
        Mode::Evil => msg!("hangman-opening-evil"),
        Mode::Reverse => msg!("hangman-opening-reverse"),
    }
}

/// How to play, in paragraphs that are not yet broken into lines.
pub fn how_to_play() -> String {
    paragraphs(&msg!("hangman-how-to-play"))
}

/// Joins the lines of each paragraph.
pub fn paragraphs(text: &str) -> String {
    let joined: Vec<String> = text.split("\n\n").map(|lines| lines.replace('\n', " ")).collect();
    joined.join("\n\n")
}

pub fn prompt(prompt: Prompt) -> String {
    match prompt {
        Prompt::Secret => msg!("hangman-ask-secret"),
        Prompt::Guess => msg!("hangman-ask-guess"),
        Prompt::Spell => msg!("hangman-spell-ask"),
        Prompt::Copy => msg!("hangman-spell-ask-copy"),
        Prompt::Length => msg!("hangman-ask-length"),
        Prompt::Answer => msg!("hangman-ask-answer"),
        Prompt::PlayersWord => msg!("hangman-ask-players-word"),
        Prompt::PlayAgain => msg!("play-again"),
        Prompt::NextRound => msg!("hangman-ask-next-round"),
        Prompt::Practise => msg!("hangman-ask-practise"),
        Prompt::GoOn => msg!("hangman-ask-go-on"),
    }
}

pub fn help_price(help: Help) -> String {
    match help {
        Help::FreeClue => msg!("hangman-price-clue"),
        Help::LetterForALife => msg!("hangman-price-letter"),
        Help::Hangman => msg!("hangman-spell-price"),
    }
}

pub fn refusal(refusal: &Refusal, typed: &str, display: DisplayOptions) -> Notice {
    let (min, max) = (LENGTHS.start(), LENGTHS.end());
    let is_command = is_other_command(typed);
    let typed = quoted(typed);
    Tone::Caution.on(match refusal {
        Refusal::NotLetters { .. } if display.is_instant => {
            msg!("hangman-not-a-key", typed = typed)
        }
        Refusal::NotLetters { .. } | Refusal::NotOneLetter | Refusal::WrongLength { .. }
            if is_command =>
        {
            msg!("hangman-not-a-command", typed = typed)
        }
        Refusal::NotALength | Refusal::NotAnAnswer | Refusal::Contradiction(_) if is_command => {
            msg!("hangman-not-a-command-reverse", typed = typed)
        }
        Refusal::NotLetters { a_to_z: true } => msg!("hangman-not-a-to-z", typed = typed),
        Refusal::NotLetters { a_to_z: false } => msg!("hangman-not-letters", typed = typed),
        Refusal::NotOneLetter => msg!("hangman-not-one-letter", typed = typed),
        Refusal::WrongLength { given, wanted } => {
            msg!("hangman-wrong-length", typed = typed, given = given, wanted = wanted)
        }
        Refusal::Repeat => msg!("hangman-repeat", typed = typed),
        Refusal::WrongArticle => msg!("hangman-wrong-article", typed = typed),
        Refusal::NotAWord => msg!("hangman-spell-not-a-word"),
        Refusal::UnknownArticle => msg!("hangman-spell-word-alone"),
        Refusal::NeedsArticle => msg!("hangman-spell-needs-article"),
        Refusal::NotCopied(segments) => spelling::compared(segments),
        Refusal::NoHelp => msg!("hangman-no-help"),
        Refusal::LastLife => msg!("hangman-last-life"),
        Refusal::UnplayableWord(cause) => msg!("hangman-bad-secret", cause = cause),
        Refusal::NotALength => msg!("hangman-not-a-length", typed = typed, min = min, max = max),
        Refusal::NotAnAnswer => msg!("hangman-not-an-answer", typed = typed),
        Refusal::Contradiction(why) => {
            msg!("hangman-contradiction", typed = typed, cause = contradiction(why))
        }
        Refusal::NoAnswerToUndo => msg!("hangman-nothing-to-undo"),
        Refusal::NothingToUndo => msg!("hangman-no-move-to-undo"),
        Refusal::NoUndo => msg!("hangman-no-undo"),
        Refusal::NoMatch => msg!("hangman-no-match"),
        Refusal::NoSuchTeam => msg!("hangman-no-such-team"),
        Refusal::OtherAnswer => msg!("hangman-other-answer", typed = typed),
        Refusal::NotYesOrNo => msg!("not-yes-or-no", typed = typed),
        Refusal::NotNow if is_command => msg!("hangman-not-a-command-now", typed = typed),
        Refusal::NotNow => msg!("hangman-not-now", typed = typed),
    })
}

/// Whether this is what other programs take for leaving or for help.
fn is_other_command(typed: &str) -> bool {
    let typed = typed.to_lowercase();
    let translated = msg!("hangman-other-commands");
    ["quit", "exit", "help"].into_iter().chain(translated.split(' ')).any(|word| word == typed)
}

fn contradiction(why: &Contradiction) -> String {
    match why {
        Contradiction::NoSuchPosition { length } => {
            msg!("hangman-no-such-position", length = length)
        }
        Contradiction::PatternLength { length } => msg!("hangman-pattern-length", length = length),
        Contradiction::Taken { position, letter } => {
            msg!("hangman-position-taken", position = position, letter = letter)
        }
        Contradiction::NotSaidBefore { position, letter } => {
            msg!("hangman-not-said-before", position = position, letter = letter)
        }
        Contradiction::NoLetterLeft => msg!("hangman-no-letter-left"),
    }
}
