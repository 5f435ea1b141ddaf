//! Turns a terminal's bytes into events.
//!
//! terminput reads each escape code. crossterm's own reader is not used, because it leaves input
//! unread after 1 KiB, and waits for ever for a paste or an escape code that never ends.

use ratatui::crossterm::event::{Event, KeyCode};

use super::input::LONGEST_PASTE;

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";

#[derive(Default)]
pub(super) struct Decoder {
    /// The bytes of an event that is not complete yet.
    pending: Vec<u8>,
}

impl Decoder {
    /// Whether an event has begun and not ended.
    pub(super) fn is_waiting(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Decodes one read. `more` tells whether further bytes are already there.
    pub(super) fn feed(&mut self, bytes: &[u8], more: bool) -> Vec<Event> {
        let mut events: Vec<Event> = bytes.iter().filter_map(|&byte| self.push(byte)).collect();
        // The Esc key and Alt keys look like the start of a code, but nothing follows them.
        if !more && matches!(self.pending[..], [ESC] | [ESC, _] | [.., CTRL_C]) {
            events.extend(self.give_up());
        }
        events
    }

    /// Stops waiting for the end of an event, and gives what can be made of it.
    pub(super) fn give_up(&mut self) -> Vec<Event> {
        let mut pending = std::mem::take(&mut self.pending);
        let interrupt = pending.pop_if(|last| *last == CTRL_C).and_then(|last| self.push(last));
        let event = match pending.strip_prefix(PASTE_START) {
            Some(text) => Some(Event::Paste(String::from_utf8_lossy(text).into_owned())),
            None => (pending == [ESC]).then(|| Event::Key(KeyCode::Esc.into())),
        };
        event.into_iter().chain(interrupt).collect()
    }

    fn push(&mut self, byte: u8) -> Option<Event> {
        self.pending.push(byte);
        if self.pending.len() > LONGEST_PASTE {
            // The last bytes stay, to find the end by.
            self.pending.remove(LONGEST_PASTE - PASTE_START.len());
        }
        let parsed = match self.pending[..] {
            [ESC, ESC] => {
                self.pending.pop();
                return Some(Event::Key(KeyCode::Esc.into()));
            }
            // Codes that carry a string, such as a window title, would be read as typed letters.
            [ESC, b']' | b'P' | b'_' | b'^', .., BELL]
            | [ESC, b']' | b'P' | b'_' | b'^', .., ESC, b'\\']
            | [ESC, b'(' | b')', _] => None,
            [ESC] | [ESC, b']' | b'P' | b'_' | b'^' | b'(' | b')', ..] => return None,
            _ => match terminput::Event::parse_from(&self.pending) {
                Ok(None) => return None,
                parsed => parsed.ok().flatten(),
            },
        };
        self.pending.clear();
        terminput_crossterm::to_crossterm(parsed?).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::terminal::{Arrow, Input};

    fn inputs(events: Vec<Event>) -> Vec<Input> {
        events.into_iter().filter_map(Input::from_event).collect()
    }

    #[test]
    fn an_event_may_be_split_between_reads() {
        let mut decoder = Decoder::default();
        let bytes = "é\x1b[A\x1b]0;title\x1b\\\x1b(B\x1b\x1b[200~a b\x1b[201~".bytes();
        let events = bytes.flat_map(|byte| decoder.feed(&[byte], true)).collect();
        let paste = Input::Paste("a b".to_owned());
        assert_eq!(
            inputs(events),
            [Input::Char('é'), Input::Arrow(Arrow::Up), Input::Escape, paste]
        );
    }

    #[test]
    fn the_keys_of_a_text_area_and_the_wheel_are_read() {
        use Input::{BackTab, Delete, End, Home, PageDown, PageUp, Tab, WheelDown, WheelUp};
        let bytes = b"\x1b[H\x1b[F\x1b[3~\x1b[5~\x1b[6~\t\x1b[Z\x1b[<64;1;1M\x1b[<65;1;1M";
        assert_eq!(
            inputs(Decoder::default().feed(bytes, false)),
            [Home, End, Delete, PageUp, PageDown, Tab, BackTab, WheelUp, WheelDown]
        );
    }

    #[test]
    fn a_paste_of_a_megabyte_arrives_whole() {
        let bytes = format!("\x1b[200~{}\x1b[201~", "cat\tchat\r".repeat(120_000));
        let found = inputs(Decoder::default().feed(bytes.as_bytes(), false));
        assert!(found == [Input::Paste("cat\tchat\n".repeat(120_000))]);
    }

    #[test]
    fn ctrl_c_ends_any_code_that_never_would() {
        for start in ["\x1b[200~abc", "\x1b]0;abc", "\x1b[1;", "\x1bP"] {
            let mut decoder = Decoder::default();
            decoder.feed(start.as_bytes(), false);
            assert_eq!(inputs(decoder.feed(&[CTRL_C], false)).pop(), Some(Input::Interrupt));
            assert!(!decoder.is_waiting());
        }
    }

    #[test]
    fn a_huge_paste_is_cut_and_still_ends() {
        let bytes = format!("\x1b[200~{}\x1b[201~b", "a".repeat(LONGEST_PASTE + 100));
        let found = inputs(Decoder::default().feed(bytes.as_bytes(), false));
        assert!(
            matches!(&found[..], [Input::Paste(text), Input::Char('b')] if text.len() < LONGEST_PASTE)
        );
    }
}
