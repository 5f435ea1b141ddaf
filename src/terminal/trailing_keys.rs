//! What is typed from habit after a key that needs no Enter: an Enter, or the rest of "yes" or "no".

use std::time::Duration;

use super::input::Input;
use super::text::words_for_yes_and_no;

/// How long a screen that moves shows each frame.
pub(crate) const FRAME_TIME: Duration = Duration::from_millis(70);
/// About a second.
const FRAMES: u8 = 14;
/// In Spanish, its first letter means yes. It is given back whole, so that it still quits.
const STOP: &str = "stop";

/// Holds back the keys that may finish a word, until it is clear whether they do.
#[derive(Default)]
pub(crate) struct TrailingKeys {
    /// The key that needed no Enter, and the keys held back since.
    typed: String,
    frames_left: u8,
}

impl TrailingKeys {
    pub(crate) fn after(key: char) -> Self {
        Self { typed: key.to_string(), frames_left: FRAMES }
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.frames_left > 0
    }

    /// The inputs that count, now that `input` has come.
    pub(crate) fn filter(&mut self, input: &Input) -> Vec<Input> {
        if !self.is_waiting() || matches!(input, Input::Hover(_) | Input::Redraw) {
            return vec![input.clone()];
        }
        if let Input::Char(key) = input {
            let typed = format!("{}{key}", self.typed);
            let lower = typed.to_lowercase();
            if STOP.starts_with(&lower) || answers().any(|answer| answer.starts_with(&lower)) {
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
    pub(crate) fn swallow(&mut self, input: &Input) {
        match input {
            Input::Enter | Input::Interrupt => *self = Self::default(),
            Input::Hover(_) | Input::Redraw => {}
            _ => self.frames_left = FRAMES,
        }
    }

    /// The inputs that count, now that a frame has passed.
    pub(crate) fn next_frame(&mut self) -> Vec<Input> {
        self.frames_left = self.frames_left.saturating_sub(1);
        if self.is_waiting() { Vec::new() } else { self.end() }
    }

    /// Gives up the keys that were held back, unless they did finish a word.
    fn end(&mut self) -> Vec<Input> {
        let typed = std::mem::take(self).typed;
        if answers().any(|answer| answer == typed.to_lowercase()) {
            return Vec::new();
        }
        let used = usize::from(!typed.eq_ignore_ascii_case(STOP));
        typed.chars().skip(used).map(Input::Char).collect()
    }
}

#[cfg(any(feature = "tictactoe", feature = "battleship"))]
impl TrailingKeys {
    /// Waits for the player, or for one frame while keys are held back. Gives the inputs that count.
    pub(crate) fn next_inputs(
        &mut self,
        screen: &mut super::screen::Screen,
    ) -> Result<Vec<Input>, super::error::Error> {
        if !self.is_waiting() {
            return Ok(vec![screen.next_input()?]);
        }
        Ok(match screen.input_within(FRAME_TIME)? {
            Some(input) => self.filter(&input),
            None => self.next_frame(),
        })
    }

    /// Waits before the program ends, so that the `o` of `no` does not reach the shell.
    pub(crate) fn wait_out(
        &mut self,
        screen: &mut super::screen::Screen,
    ) -> Result<(), super::error::Error> {
        while self.is_waiting() {
            match screen.input_within(FRAME_TIME)? {
                Some(input) => self.swallow(&input),
                None => drop(self.next_frame()),
            }
        }
        Ok(())
    }
}

fn answers() -> impl Iterator<Item = String> {
    words_for_yes_and_no().into_iter().chain(["yes", "no"].map(str::to_owned))
}
