//! Tic-tac-toe in line mode. For a screen reader, it leaves the pictures out.

use super::flow::{Action, Event, Menu, Prompt};
use super::input::{self, Typed};
use super::session::{Session, Update};
use super::{picture, wording};
use crate::cli::CommonOptions;
use crate::i18n::msg;
use crate::terminal::{self, Console, Notice, Tone};

struct Printer {
    console: Console,
    screen_reader: bool,
}

pub fn play(
    session: &mut Session,
    opening: &[Update],
    options: &CommonOptions,
) -> Result<(), terminal::Error> {
    let console = Console::open(options.color)?;
    let mut printer = Printer { console, screen_reader: options.screen_reader };
    printer.show(opening);
    while let Some(prompt) = session.prompt() {
        printer.introduce(&prompt);
        let Some(updates) = printer.ask(session, &prompt)? else { break };
        printer.show(&updates);
    }
    printer.console.flush()
}

impl Printer {
    /// Asks until an answer is taken. `None` is Ctrl-C or the end of input.
    fn ask(
        &mut self,
        session: &mut Session,
        prompt: &Prompt,
    ) -> Result<Option<Vec<Update>>, terminal::Error> {
        while let Some(typed) = self.console.ask(&wording::question(prompt))? {
            match input::parse(prompt, &typed) {
                // Help needs no page of its own here: it is printed, and the question comes again.
                Ok(Typed::Action(Action::Help)) => self.show_instructions(),
                Ok(Typed::Action(action)) => match session.act(action, || self.announce_wait()) {
                    Ok(updates) => return Ok(Some(updates)),
                    Err(refusal) => self.console.say(wording::refusal(&refusal)),
                },
                Ok(Typed::Board) => match session.view() {
                    Some(view) if self.screen_reader => self.say_all(wording::position(&view)),
                    Some(view) => self.show_picture(picture::board(&view.board)),
                    None => {}
                },
                Err(bad) => self.console.say(wording::bad_input(&bad, &typed)),
            }
        }
        Ok(None)
    }

    fn announce_wait(&mut self) {
        self.console.say_parts([]);
        self.console.say(Tone::Strong.on(msg!("tictactoe-title-sheet")));
        // The next question reports an output that has failed.
        let _ = self.console.flush();
    }

    /// What goes above a question, and is not said again after a refusal.
    fn introduce(&mut self, prompt: &Prompt) {
        let Some(heading) = wording::heading(prompt) else { return };
        self.console.say_parts([]);
        let has_logo = matches!(
            prompt,
            Prompt::Menu(Menu::Start | Menu::Main(_) | Menu::AfterGame(_))
                | Prompt::Instructions(_)
                | Prompt::WinCount(_)
        );
        if has_logo && !self.screen_reader {
            picture::logo().for_each(|row| self.console.say(row));
            self.console.say_parts([]);
        }
        self.console.say(Tone::Strong.on(heading));
        match prompt {
            Prompt::Menu(menu) => self.show_menu(*menu),
            Prompt::Instructions(_) => self.show_instructions(),
            _ => self.say_all(wording::notes(prompt)),
        }
    }

    fn show_menu(&mut self, menu: Menu) {
        for (number, choice) in (1..).zip(menu.choices()) {
            let label = Tone::Plain.on(wording::choice(choice));
            self.console.say_parts([Tone::Accent.on(format!("  {number} ")), label]);
        }
        if menu == Menu::Start {
            self.say_all([msg!("tictactoe-note-guest")]);
        }
    }

    fn show_instructions(&mut self) {
        let mut paragraphs = wording::instructions();
        if self.screen_reader {
            return self.say_all(paragraphs);
        }
        paragraphs.push(msg!("tictactoe-instructions-examples"));
        self.say_all([textwrap::fill(&paragraphs.join("\n\n"), 72)]);
        self.show_picture(picture::examples());
    }

    fn show(&mut self, updates: &[Update]) {
        for update in updates {
            if let Some(notice) = wording::update(update) {
                self.console.say(notice);
            }
            match update {
                Update::Event(Event::Board(board)) if !self.screen_reader => {
                    self.show_picture(picture::board(board));
                }
                Update::Event(Event::Began { starter, .. }) if self.screen_reader => {
                    self.say_all([wording::empty_board(starter.size)]);
                }
                Update::Event(Event::Played(name, cell)) if self.screen_reader => {
                    self.say_all([msg!("tictactoe-played", name = name, cell = cell)]);
                }
                _ => {}
            }
        }
    }

    fn show_picture(&mut self, rows: Vec<Vec<Notice>>) {
        for row in [Vec::new()].into_iter().chain(rows).chain([Vec::new()]) {
            self.console.say_parts(row);
        }
    }

    fn say_all(&mut self, lines: impl IntoIterator<Item = String>) {
        for line in lines {
            self.console.say(Tone::Plain.on(line));
        }
    }
}
