//! "Class results": the tables grow as results are pasted.

use std::mem;

use ratatui::Frame;
use ratatui::layout::{Alignment, Rect};
use ratatui::text::Text;

use super::{files, homework};
use crate::hangman::files::Existing;
use crate::hangman::results::{Damage, DamageKind, Inbox, find};
use crate::hangman::session::{Session, save_class_table, save_missed_words};
use crate::hangman::ui::scroll::{self, Scrolled};
use crate::hangman::ui::typed_path::typed_path;
use crate::hangman::wording;
use crate::i18n::msg;
use crate::terminal::widgets::{self, take_bottom, take_top};
use crate::terminal::{Buttons, Field, Input, Menu, MenuItem, Notice, Tone, quoted};

#[derive(Default)]
pub struct ResultsScreen {
    inbox: Inbox,
    /// What was not counted, and then the tables.
    lines: Vec<Notice>,
    /// Keys that are no whole result yet. On Windows a paste arrives as keys.
    typed: String,
    step: Step,
    /// What came of the last thing that was done.
    notice: Option<Notice>,
    scroll: usize,
    buttons: Buttons<Input>,
}

#[derive(Default)]
enum Step {
    #[default]
    Pasting,
    /// Every letter may be part of a paste, so the commands are behind Esc.
    Choosing(Menu<Choice>),
    Naming(Output, Field),
    Closed,
}

#[derive(Clone, Copy)]
enum Choice {
    GoOn,
    Save(Output),
    Leave,
}

#[derive(Clone, Copy)]
enum Output {
    Table,
    MissedWords,
}

impl ResultsScreen {
    pub fn is_open(&self) -> bool {
        !matches!(self.step, Step::Closed)
    }

    pub fn handle(&mut self, input: &Input, session: &Session) {
        if let Input::Click(position) = input
            && let Some(key) = self.buttons.at(*position)
        {
            return self.handle(&key, session);
        }
        let goes_back = matches!(input, Input::Escape | Input::Interrupt);
        match &mut self.step {
            Step::Pasting if goes_back => self.step = self.commands(),
            Step::Pasting => self.collect(input),
            Step::Choosing(_) | Step::Naming(..) if goes_back => self.step = Step::Pasting,
            Step::Choosing(menu) => match menu.handle(input) {
                Some(Choice::GoOn) => self.step = Step::Pasting,
                Some(Choice::Save(output)) => self.step = Step::Naming(output, Field::default()),
                Some(Choice::Leave) => self.step = Step::Closed,
                None => {}
            },
            &mut Step::Naming(output, ref mut field) => {
                if let Some(name) = field.edit(input).filter(|name| !name.is_empty()) {
                    self.save(output, &name, session);
                }
            }
            Step::Closed => {}
        }
    }

    /// With no result there is nothing to save, and nothing to lose.
    fn commands(&mut self) -> Step {
        if self.inbox.classes().is_empty() {
            return Step::Closed;
        }
        self.notice = None;
        Step::Choosing(Menu::new([
            MenuItem::new(msg!("results-go-on"), Choice::GoOn),
            MenuItem::new(msg!("results-save-table"), Choice::Save(Output::Table)),
            MenuItem::new(msg!("results-save-missed"), Choice::Save(Output::MissedWords)),
            MenuItem::new(msg!("results-leave"), Choice::Leave),
        ]))
    }

    fn collect(&mut self, input: &Input) {
        match input {
            Input::Paste(text) => {
                self.typed += text;
                self.take_typed();
            }
            Input::Enter if self.unfinished().is_some() => self.typed.push('\n'),
            Input::Enter => self.take_typed(),
            Input::Char(typed) => {
                self.typed.push(*typed);
                if *typed == ']' && !find(&self.typed).is_empty() && self.unfinished().is_none() {
                    self.take_typed();
                }
            }
            Input::Tab => self.typed.push(' '),
            Input::Backspace => _ = self.typed.pop(),
            Input::Clear => self.typed.clear(),
            _ => _ = scroll::handle(input, &mut self.scroll),
        }
    }

    /// The result whose end has not been typed yet.
    fn unfinished(&self) -> Option<Damage> {
        find(&self.typed).pop()?.err().filter(|damage| damage.kind == DamageKind::NoEnd)
    }

    /// Adds the results that were typed or pasted, or those in the file that was named.
    fn take_typed(&mut self) {
        let text = mem::take(&mut self.typed);
        let path = typed_path(&text);
        // A line such as `...` in an e-mail is no folder.
        if text.contains(char::is_alphanumeric) && (path.is_file() || path.is_dir()) {
            self.inbox.add_path(&path);
        } else if !self.inbox.add_text(&text) {
            let note = msg!("results-no-result-in", text = quoted(text.trim()));
            self.notice = (!text.trim().is_empty()).then(|| Tone::Caution.on(note));
            return;
        }
        let problems = self.inbox.problems().iter();
        self.lines = problems.map(|problem| Tone::Caution.on(problem.to_string())).collect();
        self.lines.extend(wording::class_results(&self.inbox.classes()));
        self.notice = None;
        self.scroll = 0;
    }

    fn save(&mut self, output: Output, name: &str, session: &Session) {
        let path = files::beside_list(session.wanted(), name, "csv");
        let saved = match output {
            Output::Table => save_class_table(&self.inbox, &path, Existing::Keep),
            Output::MissedWords => save_missed_words(&self.inbox, &path, session.source()),
        };
        self.notice = Some(match saved.map_err(homework::in_menu) {
            Ok(report) => {
                self.step = Step::Pasting;
                Tone::Good.on(report)
            }
            Err(error) => Tone::Caution.on(format!("{} {error}", msg!("error"))),
        });
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        self.buttons.clear();
        let mut area = frame.area();
        if widgets::is_roomy(area) {
            area = widgets::window(frame, &msg!("results-menu"), "");
        }
        let keys_row = take_bottom(&mut area, 1);
        let mut hints = self.draw_step(frame, &mut area);
        let lines = Scrolled::new(&self.lines, area.width, area.height.into());
        if lines.scrolls() && matches!(self.step, Step::Pasting) {
            hints.push((msg!("hangman-keys-scroll"), None));
        }
        let place = take_top(&mut area, lines.height());
        lines.draw(frame, place, Alignment::Left, &mut self.scroll, &mut self.buttons);
        self.buttons.draw_keys(frame, keys_row, hints);
    }

    /// Draws what is asked at the bottom of `area`, and gives the keys that answer it.
    fn draw_step(&mut self, frame: &mut Frame, area: &mut Rect) -> Vec<(String, Option<Input>)> {
        let back = (msg!("hangman-key-back"), Some(Input::Escape));
        let unfinished = self.unfinished().map(|damage| Tone::Caution.on(damage.to_string()));
        let (advice, hints) = match &mut self.step {
            Step::Choosing(menu) => {
                menu.draw(frame, take_bottom(area, menu.size().height.into()));
                (String::new(), vec![(msg!("hangman-key-choose"), Some(Input::Enter)), back])
            }
            Step::Naming(_, field) => {
                field.draw(frame, take_bottom(area, 1), ">");
                let confirm = (msg!("hangman-key-confirm"), Some(Input::Enter));
                (msg!("results-ask-name"), vec![confirm, back])
            }
            Step::Pasting | Step::Closed => {
                let mut last_line = Field::default();
                let text = self.typed.rsplit('\n').next().unwrap_or_default();
                last_line.edit(&Input::Paste(text.to_owned()));
                last_line.draw(frame, take_bottom(area, 1), ">");
                let done = (msg!("results-key-done"), Some(Input::Escape));
                // Once there are tables, they need the room.
                if self.lines.is_empty() {
                    (msg!("results-how"), vec![back])
                } else {
                    (String::new(), vec![done])
                }
            }
        };
        let notice = unfinished.or(self.notice.clone()).unwrap_or(Tone::Accent.on(advice));
        let notice = Text::from(widgets::wrapped([&notice], area.width));
        let place = take_bottom(area, notice.height());
        frame.render_widget(notice, place);
        hints
    }
}
