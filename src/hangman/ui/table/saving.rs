//! Saving words that were typed or corrected. No file is ever replaced.

use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};

use ratatui::Frame;
use ratatui::text::Text;

use crate::hangman::files::{self, Existing};
use crate::hangman::import::Loaded;
use crate::hangman::ui::typed_path::typed_path_ending_in;
use crate::i18n::{file_error, msg, printable};
use crate::terminal::widgets::{self, take_bottom, take_top};
use crate::terminal::{Buttons, Field, Input, Menu, MenuItem, Notice, Tone};

/// A file that is still to be written.
pub struct Draft {
    bytes: Vec<u8>,
    ending: &'static str,
    /// The file that the words came from. It is empty if they were typed.
    origin: PathBuf,
}

impl Draft {
    pub fn text(text: &str) -> Self {
        Self { bytes: text.into(), ending: "txt", origin: PathBuf::new() }
    }

    /// The words that are played.
    pub fn csv(list: &Loaded) -> Self {
        Self { bytes: list.to_csv(), ending: "csv", origin: list.file.path.clone() }
    }

    /// Typed text is kept as it is, with any lines that are skipped, unless it was corrected.
    pub fn of(list: &Loaded) -> Self {
        let text = list.file.typed_text().filter(|_| !list.options.is_corrected);
        text.map_or_else(|| Self::csv(list), Self::text)
    }

    /// A bare name is one in the list's own folder.
    fn path(&self, name: &str) -> PathBuf {
        let folder = self.origin.parent().filter(|_| self.origin.is_file());
        folder.unwrap_or(Path::new("")).join(typed_path_ending_in(name, self.ending))
    }

    /// The list's own name, with a number after it if that is taken.
    fn free_name(&self) -> String {
        let stem = self.origin.file_stem().map(|stem| stem.to_string_lossy().into_owned());
        let stem = stem.unwrap_or_else(|| msg!("hangman-save-usual-name"));
        let mut name = stem.clone();
        let mut number = 1;
        while self.path(&name).exists() {
            number += 1;
            name = format!("{stem}-{number}");
        }
        name
    }
}

pub enum SaveAnswer {
    Saved(PathBuf),
    Discarded,
    Back,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Save,
    Back,
    Discard,
}

/// Letters go to the file's name, and the arrows to the choices under it.
pub struct SaveScreen {
    draft: Draft,
    heading: String,
    /// What the file is called if no name is typed.
    free_name: String,
    name: Field,
    menu: Menu<Choice>,
    can_go_back: bool,
    notice: Option<Notice>,
    buttons: Buttons<Input>,
}

impl SaveScreen {
    /// For a player who has asked to save.
    pub fn on_request(draft: Draft) -> Self {
        Self::new(draft, msg!("hangman-table-save"), &[Choice::Save, Choice::Back])
    }

    /// For a player who is about to leave the words.
    pub fn before_leaving(draft: Draft) -> Self {
        Self::new(draft, msg!("hangman-save-ask"), &[Choice::Save, Choice::Back, Choice::Discard])
    }

    /// For a player who has left them already, by quitting or for another list.
    pub fn after_leaving(draft: Draft) -> Self {
        Self::new(draft, msg!("hangman-save-ask-after"), &[Choice::Save, Choice::Discard])
    }

    fn new(draft: Draft, heading: String, choices: &[Choice]) -> Self {
        let item = |&choice| match choice {
            Choice::Save => MenuItem::new(msg!("hangman-save-save"), choice),
            Choice::Back => MenuItem::new(msg!("hangman-save-back"), choice),
            Choice::Discard => MenuItem::new(msg!("hangman-text-discard"), choice),
        };
        Self {
            free_name: draft.free_name(),
            draft,
            heading,
            name: Field::default(),
            menu: Menu::new(choices.iter().map(item)),
            can_go_back: choices.contains(&Choice::Back),
            notice: None,
            buttons: Buttons::default(),
        }
    }

    pub fn handle(&mut self, input: &Input) -> Option<SaveAnswer> {
        let choice = match input {
            Input::Click(position) if let Some(key) = self.buttons.at(*position) => {
                return self.handle(&key);
            }
            Input::Escape if self.can_go_back => Choice::Back,
            // Ctrl-C is often pressed several times, so it must not be an answer.
            Input::Escape | Input::Interrupt => {
                self.notice = Some(Tone::Caution.on(msg!("hangman-save-choose")));
                return None;
            }
            Input::Char(_) | Input::Paste(_) | Input::Backspace | Input::Clear => {
                self.name.edit(input);
                self.notice = None;
                return None;
            }
            _ => self.menu.handle(input)?,
        };
        match choice {
            Choice::Save => self.save().map(SaveAnswer::Saved),
            Choice::Back => Some(SaveAnswer::Back),
            Choice::Discard => Some(SaveAnswer::Discarded),
        }
    }

    fn path(&self) -> PathBuf {
        let typed = self.name.text().trim();
        self.draft.path(if typed.is_empty() { &self.free_name } else { typed })
    }

    fn save(&mut self) -> Option<PathBuf> {
        let path = self.path();
        let Err(cause) = files::write_whole(&path, &self.draft.bytes, Existing::Keep) else {
            return Some(path);
        };
        self.notice = Some(Tone::Bad.on(if cause.kind() == ErrorKind::AlreadyExists {
            msg!("hangman-table-exists", path = path.display())
        } else {
            msg!("hangman-table-not-saved", path = path.display(), cause = file_error(&cause))
        }));
        self.name = Field::default();
        None
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        self.buttons.clear();
        let is_roomy = widgets::is_roomy(frame.area());
        let gap = usize::from(is_roomy);
        let mut area = frame.area();
        if is_roomy {
            area = widgets::window(frame, &msg!("hangman-table-title"), "");
        }
        let choose = (msg!("hangman-table-key-choose"), Some(Input::Enter));
        let back = self.can_go_back.then(|| (msg!("hangman-table-key-back"), Some(Input::Escape)));
        let hints = [choose].into_iter().chain(back).chain([(msg!("hangman-key-move"), None)]);
        self.buttons.draw_keys(frame, take_bottom(&mut area, 1), hints);

        let heading = Text::from(widgets::wrapped([&Tone::Strong.on(&self.heading)], area.width));
        let place = take_top(&mut area, heading.height() + gap);
        frame.render_widget(heading, place);
        self.name.draw(frame, take_top(&mut area, 1 + gap), &msg!("hangman-table-ask-name"));
        let size = self.menu.size();
        let mut place = take_top(&mut area, usize::from(size.height) + gap);
        place.width = place.width.min(size.width);
        self.menu.draw(frame, place);

        let path = path::absolute(self.path()).unwrap_or_else(|_| self.path());
        let path = Tone::Plain.on(printable(&path.to_string_lossy()));
        let notes = widgets::wrapped([self.notice.as_ref().unwrap_or(&path)], area.width);
        frame.render_widget(Text::from(notes), area);
    }
}
