//! Hangman in line mode.

use super::picture::Size;
use super::typed::{self, Command};
use crate::cli::CommonOptions;
use crate::hangman::game::{Action, Board, Event, Flow, Help, Mode, Phase, Prompt, Refusal};
use crate::hangman::session::{Report, Session};
use crate::hangman::settings::Picture;
use crate::hangman::wording::{self, DisplayOptions};
use crate::i18n::msg;
use crate::terminal::{self, Console, Tone};

struct Lines<'a> {
    session: &'a mut Session,
    console: Console,
    display: DisplayOptions,
    is_for_screen_reader: bool,
    /// The price of `?` that was last told in this round.
    told_price: Option<Help>,
    was_interrupted: bool,
}

/// Plays on from the events that began the first round.
pub fn play(
    session: &mut Session,
    first_events: &[Event],
    options: &CommonOptions,
) -> Result<(), terminal::Error> {
    let mut lines = Lines {
        console: Console::open(options.color)?,
        display: DisplayOptions {
            is_lowercase: !session.display().is_spelling,
            ..session.display()
        },
        session,
        is_for_screen_reader: options.screen_reader,
        told_price: None,
        was_interrupted: false,
    };
    lines.welcome();
    lines.show(first_events);
    let played = lines.play();
    // A signal must not take a lesson's score with it.
    if played.is_err() && lines.flow().view().keeps_score {
        let events = lines.session.act(Action::Quit).unwrap_or_default();
        lines.show(&events);
    }
    played.and(lines.console.flush())
}

impl Lines<'_> {
    fn flow(&self) -> &Flow {
        self.session.flow()
    }

    fn welcome(&mut self) {
        self.console.say(Tone::Strong.on(wording::title(self.display)));
        self.say_opening();
        let view = self.flow().view();
        if view.teams.is_some() {
            self.say(msg!("hangman-line-match"));
        } else if view.keeps_score {
            self.say(msg!("hangman-line-lesson"));
        } else if self.display.mode == Mode::Normal && !self.display.is_spelling {
            self.say(msg!("hangman-line-invitation"));
        }
        if self.session.wanted().speak.is_some() {
            self.say(msg!("hangman-line-say"));
        }
        let typing_hint = if self.display.is_spelling {
            wording::accents_hint(&self.flow().alphabet())
        } else {
            wording::typing_hint(self.flow().letters(), false)
        };
        if let Some(hint) = typing_hint {
            self.say(hint);
        }
        self.show_reports();
    }

    fn say_opening(&mut self) {
        let prompt = self.flow().prompt().unwrap_or(Prompt::Guess);
        let has_hints = self.flow().view().help.is_some() && !self.display.is_spelling;
        if self.is_for_screen_reader && has_hints {
            self.say(msg!("hangman-opening-screen-reader"));
        } else {
            self.say(wording::opening(self.display, prompt));
        }
    }

    fn play(&mut self) -> Result<(), terminal::Error> {
        let mut is_guesser_told = self.flow().prompt() != Some(Prompt::Secret);
        while let Some(prompt) = self.flow().prompt() {
            let (typed, command) = self.ask(prompt)?;
            match command.and_then(|command| self.run(command)) {
                Ok(events) => {
                    if !is_guesser_told && self.flow().prompt() == Some(Prompt::Guess) {
                        is_guesser_told = true;
                        self.say_opening();
                    }
                    self.show(&events);
                }
                Err(refusal) => self.refuse(&refusal, &typed),
            }
            self.show_reports();
        }
        Ok(())
    }

    /// Gives what was typed, and what it means.
    fn ask(
        &mut self,
        prompt: Prompt,
    ) -> Result<(String, Result<Command, Refusal>), terminal::Error> {
        let price = self.flow().view().help;
        if let Some(help) = price.filter(|_| price != self.told_price) {
            self.say(wording::help_price(help));
        }
        self.told_price = price;
        let answer = match prompt {
            // Lines stay in view, so there is nothing to wait for. Scripts expect no more questions.
            Prompt::NextRound | Prompt::PlayersWord => {
                return Ok((String::new(), Ok(Command::Act(Action::Continue))));
            }
            Prompt::Secret => self.console.ask_unseen(&wording::prompt(prompt))?,
            _ => self.console.ask_with_news(&wording::prompt(prompt), || {
                let failure = self.session.poll_voice();
                failure.map(|report| report.map(|report| Tone::Bad.on(report.to_string())))
            })?,
        };
        // A lesson asks nothing between rounds, so there the second Ctrl-C is what leaves it.
        let is_second = std::mem::replace(&mut self.was_interrupted, answer.is_none());
        let command = match &answer {
            Some(text) => typed::parse(self.flow(), text),
            None if is_second || self.console.input_has_ended() => {
                Ok(Command::Act(Action::EndOfInput))
            }
            None => Ok(Command::Act(Action::Interrupt)),
        };
        Ok((answer.unwrap_or_default(), command))
    }

    /// Gives the events to show.
    fn run(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        match command {
            Command::Act(action) => return self.session.act(action),
            Command::ShowBoard => return Ok(self.flow().recap()),
            Command::SayWord => self.session.say_word(),
            Command::Instructions => {
                let parts =
                    [wording::how_to_play(), msg!("hangman-commands"), msg!("hangman-other-games")];
                self.say(parts.join("\n\n"));
            }
        }
        Ok(Vec::new())
    }

    fn refuse(&mut self, refusal: &Refusal, typed: &str) {
        self.console.say(wording::refusal(refusal, typed, self.display));
        if let Refusal::NotCopied(segments) = refusal
            && self.is_for_screen_reader
        {
            self.say(wording::spoken_differences(segments));
        }
        if *refusal == Refusal::Repeat
            && let Some(board) = self.flow().view().board.cloned()
        {
            self.show_tally(&board);
        }
    }

    fn say(&mut self, text: String) {
        self.console.say(Tone::Plain.on(text));
    }

    fn show_reports(&mut self) {
        for report in self.session.take_reports() {
            let tone = if matches!(report, Report::Failed(_)) { Tone::Bad } else { Tone::Plain };
            self.console.say(tone.on(report.to_string()));
        }
    }

    fn show(&mut self, events: &[Event]) {
        // An empty line comes before each turn, but after the praise for a copied word.
        let turn_start = usize::from(matches!(events.first(), Some(Event::Copied { .. })));
        let has_turn = events.iter().any(|event| {
            matches!(
                event,
                Event::Board(_) | Event::Round(_) | Event::Asked(_) | Event::NewWord { .. }
            )
        });
        for (index, event) in events.iter().enumerate() {
            if has_turn && index == turn_start {
                self.console.say_parts([]);
            }
            if let Event::Board(board) = event {
                self.show_board(board);
            } else if let Some(notice) = wording::event(event, self.display) {
                self.console.say(notice);
            }
            if let Some(sentence) = wording::spoken(event).filter(|_| self.is_for_screen_reader) {
                self.say(sentence);
            }
        }
        // Others can see how to write the word that they are to copy.
        let view = self.flow().view();
        let is_to_be_copied = self.is_for_screen_reader && view.phase == Phase::Correcting;
        if let Some(word) = view.solution.filter(|_| is_to_be_copied && !events.is_empty()) {
            self.say(wording::spelled_out(word));
        }
    }

    fn show_board(&mut self, board: &Board) {
        let slots = if self.display.is_lowercase { &board.slots } else { &board.written };
        if self.is_for_screen_reader {
            self.say(msg!("hangman-word", word = wording::spelled_word(slots)));
            return self.show_tally(board);
        }
        let picture = self.session.wanted().picture();
        if self.display.mode != Mode::Classic {
            for row in picture.rows(Size::Medium, board, self.flow().rules().lives) {
                self.console.say_parts(row);
            }
        }
        if let Some(guess) = wording::last_guess(board, self.display) {
            self.say(guess);
        }
        let word = wording::masked_word(slots);
        self.console.say(Tone::Strong.on(msg!("hangman-word", word = word)));
        if picture == Picture::None {
            self.say(msg!("hangman-spelled", word = wording::spelled_word(slots)));
        }
        self.show_tally(board);
    }

    fn show_tally(&mut self, board: &Board) {
        self.say(wording::lives(board, self.display.mode));
        // A screen reader passes over a lone dash in silence.
        let nothing =
            if self.is_for_screen_reader { msg!("hangman-nothing") } else { "-".to_owned() };
        for line in wording::tried(board, &nothing, self.display) {
            self.console.say(line);
        }
    }
}
