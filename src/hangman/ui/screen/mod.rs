//! Hangman on the full screen.

mod alphabet;
mod app;
mod big_letters;
mod game;
mod input;
mod keys;
mod large;
mod news;
mod panels;
mod pixels;
mod scene;
mod small_font;
mod state;
mod status;
#[cfg(test)]
mod tests;
mod word;
mod wordless;

use self::app::App;
use self::wordless::Ending;
pub use self::wordless::WordlessList;
use crate::hangman::game::Event;
use crate::hangman::session::Session;
use crate::terminal::{self, Color, FRAME_TIME, Screen};

/// Plays on from the events that began the first round.
pub fn play(
    session: &mut Session,
    first_events: Vec<Event>,
    color: Color,
) -> Result<(), terminal::Error> {
    play_on(Screen::open(color)?, App::new(session, first_events))
}

/// Lets the player put a list right, and plays it. `session` stays empty if they cancel.
pub fn play_after_table(
    mut list: WordlessList,
    session: &mut Option<Session>,
    color: Color,
) -> Result<(), terminal::Error> {
    let mut screen = Screen::open(color)?;
    loop {
        screen.draw(|frame| list.draw(frame))?;
        match list.handle(&screen.next_input()?) {
            None => {}
            Some(Ending::Cancelled) => return Ok(()),
            Some(Ending::Started(started, events)) => {
                return play_on(screen, App::without_table(session.insert(*started), events));
            }
        }
    }
}

fn play_on(mut screen: Screen, mut app: App) -> Result<(), terminal::Error> {
    let played = run(&mut screen, &mut app);
    // A signal must not take a lesson's score with it, nor the words that were typed.
    if played.is_err() {
        app.sum_up();
        screen.leave_behind([app.typed_lines(), app.last_results()].concat());
    }
    played
}

fn run(screen: &mut Screen, app: &mut App) -> Result<(), terminal::Error> {
    while app.is_running() {
        let is_speaking = app.follow_voice();
        screen.draw(|frame| app.draw(frame))?;
        let input = if is_speaking || app.is_animating() {
            screen.input_within(FRAME_TIME)?
        } else {
            Some(screen.next_input()?)
        };
        match input {
            Some(input) => app.handle(&input),
            None => app.next_frame(),
        }
        if let Some(text) = app.take_text_to_copy() {
            screen.copy(&text);
        }
        screen.leave_behind(app.last_results());
    }
    Ok(())
}
