//! What is typed from habit after a key that needs no Enter: an Enter, or the rest of "yes" or "no".

use crate::terminal::{Input, words_for_yes_and_no};

/// About a second.
const FRAMES: u8 = 14;

/// Holds back the keys that may finish a word, until it is clear whether they do.
#[derive(Default)]
pub struct Habit {
    /// The key that needed no Enter, and the keys held back since.
    typed: String,
    frames_left: u8,
}

impl Habit {
    pub fn after(key: char) -> Self {
        Self { typed: key.to_string(), frames_left: FRAMES }
    }

    pub fn is_waiting(&self) -> bool {
        self.frames_left > 0
    }

    /// The inputs that count, now that `input` has come.
    pub fn filter(&mut self, input: &Input) -> Vec<Input> {
        if !self.is_waiting() || matches!(input, Input::Hover(_) | Input::Redraw) {
            return vec![input.clone()];
        }
        if let Input::Char(key) = input {
            let typed = format!("{}{key}", self.typed);
            if answers().any(|answer| answer.starts_with(&typed.to_lowercase())) {
                *self = Self { typed, frames_left: FRAMES };
                return Vec::new();
            }
        }
        let mut inputs = self.end();
        if *input != Input::Enter || !inputs.is_empty() {
            inputs.push(input.clone());
        }
        inputs
    }

    /// Takes in what is typed after the game has ended, up to an Enter or a pause.
    pub fn swallow(&mut self, input: &Input) {
        match input {
            Input::Enter | Input::Interrupt => *self = Self::default(),
            Input::Hover(_) | Input::Redraw => {}
            _ => self.frames_left = FRAMES,
        }
    }

    /// The inputs that count, now that a frame has passed.
    pub fn next_frame(&mut self) -> Vec<Input> {
        self.frames_left = self.frames_left.saturating_sub(1);
        if self.is_waiting() { Vec::new() } else { self.end() }
    }

    /// Gives up the keys that were held back, unless they did finish a word.
    fn end(&mut self) -> Vec<Input> {
        let typed = std::mem::take(self).typed;
        if answers().any(|answer| answer == typed.to_lowercase()) {
            return Vec::new();
        }
        typed.chars().skip(1).map(Input::Char).collect()
    }
}

fn answers() -> impl Iterator<Item = String> {
    words_for_yes_and_no().into_iter().chain(["yes", "no"].map(str::to_owned))
}
