//! Hangman in line mode.

use super::flow::{Action, Event, Flow, Help, Prompt, Refusal};
use super::game::round::Board;
use super::mode::Mode;
use super::picture::{Picture, Size};
use super::session::Session;
use super::settings::Settings;
use super::words::typing_hint;
use super::{typed, wording};
use crate::cli::CommonOptions;
use crate::i18n::msg;
use crate::terminal::{self, Console, Tone};

struct Lines {
    console: Console,
    screen_reader: bool,
    /// The price of `?` that was last told in this round.
    told_price: Option<Help>,
    was_interrupted: bool,
}

/// Plays on from the events that began the first round.
pub(super) fn play(
    session: &mut Session,
    first_events: &[Event],
    options: &CommonOptions,
) -> Result<(), terminal::Error> {
    let mut lines = Lines {
        console: Console::open(options.color)?,
        screen_reader: options.screen_reader,
        told_price: None,
        was_interrupted: false,
    };
    let settings = session.flow().settings().clone();
    let first_prompt = session.flow().prompt().unwrap_or(Prompt::Guess);
    lines.console.say(Tone::Strong.on(wording::title(&settings)));
    lines.say(wording::opening(&settings, first_prompt));
    if let Some(hint) = typing_hint(session.flow().letters(), false) {
        lines.say(hint);
    }
    lines.show(first_events, &settings);
    let mut guesser_was_told = first_prompt != Prompt::Secret;
    while let Some(prompt) = session.flow().prompt() {
        let (typed, action) = lines.ask(session.flow(), prompt)?;
        match action.and_then(|action| session.act(action)) {
            Ok(events) => {
                if !guesser_was_told && session.flow().prompt() == Some(Prompt::Guess) {
                    guesser_was_told = true;
                    lines.say(wording::opening(&settings, Prompt::Guess));
                }
                lines.show(&events, &settings);
            }
            Err(refusal) => {
                lines.console.say(wording::refusal(&refusal, &typed, &settings));
                if let (Refusal::Repeat, Some(board)) = (refusal, session.flow().view().board) {
                    lines.show_tally(board, &settings);
                }
            }
        }
    }
    lines.console.flush()
}

impl Lines {
    /// Gives what was typed, and what it means.
    fn ask(
        &mut self,
        flow: &Flow,
        prompt: Prompt,
    ) -> Result<(String, Result<Action, Refusal>), terminal::Error> {
        let price = flow.view().help;
        if let Some(help) = price.filter(|_| price != self.told_price) {
            self.say(wording::help_price(help));
        }
        self.told_price = price;
        let answer = match prompt {
            // Lines stay in view, so there is nothing to wait for. Scripts expect no more questions.
            Prompt::NextRound | Prompt::PlayersWord => {
                return Ok((String::new(), Ok(Action::Continue)));
            }
            Prompt::Secret => self.console.ask_unseen(&wording::prompt(prompt))?,
            _ => self.console.ask(&wording::prompt(prompt))?,
        };
        // A lesson asks nothing between rounds, so there the second Ctrl-C is what leaves it.
        let is_second = std::mem::replace(&mut self.was_interrupted, answer.is_none());
        let action = match &answer {
            Some(text) => typed::parse(flow, text),
            None if is_second || self.console.input_has_ended() => Ok(Action::EndOfInput),
            None => Ok(Action::Interrupt),
        };
        Ok((answer.unwrap_or_default(), action))
    }

    fn say(&mut self, text: String) {
        self.console.say(Tone::Plain.on(text));
    }

    fn show(&mut self, events: &[Event], settings: &Settings) {
        if events.iter().any(|event| matches!(event, Event::Board(_) | Event::Round(_))) {
            self.console.say_parts([]);
        }
        for event in events {
            if let Event::Board(board) = event {
                self.show_board(board, settings);
            } else if let Some(notice) = wording::event(event, settings) {
                self.console.say(notice);
            }
            if let Some(sentence) = wording::spoken(event).filter(|_| self.screen_reader) {
                self.say(sentence);
            }
        }
    }

    fn show_board(&mut self, board: &Board, settings: &Settings) {
        if self.screen_reader {
            self.say(msg!("hangman-word", word = wording::spelled_word(&board.slots)));
            return self.show_tally(board, settings);
        }
        if settings.mode != Mode::Classic {
            for row in settings.picture.rows(Size::Medium, board, settings.lives()) {
                self.console.say_parts(row);
            }
        }
        if let Some(guess) = wording::last_guess(board) {
            self.say(guess);
        }
        let word = wording::masked_word(&board.slots);
        self.console.say(Tone::Strong.on(msg!("hangman-word", word = word)));
        if settings.picture == Picture::None {
            self.say(msg!("hangman-spelled", word = wording::spelled_word(&board.slots)));
        }
        self.show_tally(board, settings);
    }

    fn show_tally(&mut self, board: &Board, settings: &Settings) {
        self.say(wording::lives(board, settings.mode));
        // A screen reader passes over a lone dash in silence.
        let nothing = if self.screen_reader { msg!("hangman-nothing") } else { "-".to_owned() };
        for line in wording::tried(board, &nothing) {
            self.console.say(line);
        }
    }
}
